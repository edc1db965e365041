"""Submarines that hold their fire, or leave by submerging."""

from collections.abc import Callable

from sandbox.engine.mechanic import Mechanic
from sandbox.engine.state import State
from sandbox.model.units import size
from sandbox.rules.combat.forces import DEFENDER, current, force, has_trait, other
from sandbox.rules.combat.groups import air_units, by_power, having, set_aim
from sandbox.rules.combat.retreat import may_submerge, would_submerge
from sandbox.rules.selection import pick_units
from sandbox.rules.wording import force_text, rows
from sandbox.variants.classic_house.battle.parts import SHIP, SILENT, standing_targets
from sandbox.variants.classic_house.battle.values import is_outmatched

mechanic = Mechanic("classic_house.submarines")
HOLD_FIRE = mechanic.cite("sub.hold_fire")


def _is_hunted(state: State, side: str) -> bool:
    return has_trait(state, force(state, other(side)), "detect") or bool(air_units(state, other(side)))


@mechanic.step("hold_fire")
def hold_fire(state: State, side: str) -> None:
    """Those with nothing to fire at are not asked. By default outmatched defenders hide, if they can."""
    space = current(state).space
    for power, boats in by_power(having(state, force(state, side), "submarine")).items():
        silent = boats
        if standing_targets(state, side, {SHIP}):
            hides = side == DEFENDER and not _is_hunted(state, side) and is_outmatched(state, side)
            prompt = (
                f"Which submarines hold their fire in {space}? Only destroyers and aircraft can hit those."
            )
            usual = size(boats) * hides
            silent = pick_units(
                state, power, "hold_fire", prompt, boats, key=HOLD_FIRE, space=space, default=usual
            )
        set_aim(state, silent, SILENT)
        if silent:
            text = f"{power} holds the fire of {force_text(state, silent)} in {space}."
            state.log("targets", text, HOLD_FIRE, power=power, space=space, units=rows(silent))


@mechanic.amend(may_submerge)
def unless_hunted(base: Callable[..., bool], state: State, side: str) -> bool:
    return current(state).round > 0 and not _is_hunted(state, side)


@mechanic.amend(would_submerge)
def when_outmatched(base: Callable[..., bool], state: State, side: str, power: str) -> bool:
    return base(state, side, power) or is_outmatched(state, side)
