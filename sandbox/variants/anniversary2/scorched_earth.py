"""A power may dismantle its own guns and facilities in the noncombat move."""

from collections.abc import Callable
from typing import Any

from sandbox.engine.asking import further_limits
from sandbox.engine.mechanic import Mechanic
from sandbox.engine.state import Refusal, State
from sandbox.model.units import CAPTURED, Unit
from sandbox.rules.accounts import destroy
from sandbox.rules.movement import landing
from sandbox.rules.movement.orders import CARRIER_DUTY
from sandbox.rules.selection import select
from sandbox.variants.anniversary2.orders import Dismantle

mechanic = Mechanic("anniversary2.scorched_earth")
DISMANTLE = mechanic.cite("scorched.dismantle")
UNUSED = mechanic.cite("scorched.unused")
CAPTURED_NOW = mechanic.cite("ruling.scorched_used")

MECHANICS = (mechanic,)


def _ban(state: State, unit: Unit, space: str) -> Refusal | None:
    profile = state.profile(unit)
    if profile.domain != "facility" and not profile.traits.keys() & {"anti_air", "anti_ship"}:
        return Refusal(DISMANTLE, "only guns, complexes and build sites can be dismantled.")
    if unit.power != state.power:
        return Refusal(DISMANTLE, f"it belongs to {unit.power}.")
    if unit.flags & CAPTURED:
        return Refusal(CAPTURED_NOW, "it was captured this turn.")
    if (space, unit.kind) in state.turn_marked("repaired", ()):
        return Refusal(UNUSED, "it was repaired this turn.")
    if profile.domain != "facility" and (unit.flags or unit.came_from):
        return Refusal(UNUSED, "it has moved or fired this turn.")
    return None


@mechanic.order(Dismantle, "noncombat_move")
def dismantle(state: State, order: Dismantle) -> None:
    space, before = order.space, state.trial()
    taken = select(state, order.units, state.own_units(space), space, lambda unit: _ban(state, unit, space))
    destroy(state, space, [(unit, count) for unit, count, _ in taken], f"in {space}, dismantled", DISMANTLE)
    if (after := landing.plan(state)).lost > landing.plan(before).lost:
        reason = f"Without the carrier to be built there, {after.doomed(state)} would have nowhere to land."
        raise state.refuse(CARRIER_DUTY, reason)


@mechanic.amend(further_limits)
def what_may_go(base: Callable[..., dict[str, Any]], state: State) -> dict[str, Any]:
    if state.phase != "noncombat_move":
        return base(state)
    items = dict.fromkeys(
        (space, unit.kind)
        for space in state.board.territories
        for unit, _ in state.units(space)
        if unit.power == state.power and not _ban(state, unit, space)
    )
    return {**base(state), "dismantle": [{"space": space, "unit": kind} for space, kind in items]}
