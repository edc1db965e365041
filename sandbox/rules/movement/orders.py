"""The move order."""

from collections.abc import Sequence

from sandbox.engine.mechanic import Mechanic, RuleFunction
from sandbox.engine.state import State
from sandbox.model.orders import Army, Move
from sandbox.model.units import BOARDED, Group
from sandbox.rules.movement import landing, transports
from sandbox.rules.movement.routes import attacking
from sandbox.rules.movement.search import find_route
from sandbox.rules.movement.travel import Leg, set_out, travel
from sandbox.rules.selection import select
from sandbox.rules.wording import moves_left

mechanic = Mechanic("move_orders")
NO_SUICIDE = mechanic.cite("air.no_suicide")
RESERVED_CARRIER = mechanic.cite("air.reserved_carrier")
CARRIER_DUTY = mechanic.cite("noncombat.carrier_duty")


@mechanic.order(Move, "combat_move", "noncombat_move")
def move(state: State, order: Move) -> None:
    """Land units load before ships sail, and land after. So "1 transport, 2 infantry" is not needed."""
    seas, source, target = state.board.seas, order.source, order.target
    by_ship = source in seas or target in seas
    troops = tuple(s for s in order.units if by_ship and state.rules.domain[s.kind] == "land")
    others = tuple(s for s in order.units if s not in troops)
    if troops and source in seas and target in seas:
        reason = "Cargo moves with its transport, and cannot change ships. Move the transport instead."
        raise state.refuse(transports.ONE_TERRITORY, reason)
    if troops and source in seas:
        transports.unload(state, troops, source, target, order.aboard)
    elif troops:
        transports.load(state, troops, source, target, order.aboard)
    if others:
        send(state, legs_for(state, others, source, target, order.via))


@RuleFunction
def legs_for(state: State, army: Army, source: str, target: str, via: Sequence[str]) -> list[Leg]:
    def likely_meant(group: Group) -> tuple[bool, int, int]:
        """Ships just loaded, then those with cargo, then whatever has the least movement to spare."""
        unit = group[0]
        return not any(u.flags & BOARDED for u in unit.cargo), -len(unit.cargo), moves_left(state, unit)

    groups = sorted(state.own_units(source), key=likely_meant)
    taken = select(state, army, groups, source, lambda unit: find_route(state, unit, source, target, via))
    return [Leg(*each) for each in taken]


def send(state: State, legs: Sequence[Leg], mission: str = "", target: str = "") -> None:
    """Move units, unless that leaves more aircraft without a landing place than before."""
    before = state.trial()
    moved = set_out(state, legs, mission, target)
    waiting = any(unit.course for unit in moved)
    planes = [
        (leg.route[-1], unit)
        for leg, unit in zip(legs, moved, strict=True)
        if state.rules.domain[unit.kind] == "air"
    ]
    all_safe = all(landing.can_reach_land(state, plane, space) for space, plane in planes)
    if all_safe and not any("deck" in state.profile(leg.unit).traits for leg in legs):
        return
    meant = before.trial() if waiting else state
    if waiting:
        travel(meant, legs, mission, target)
    after = landing.plan(meant, "so_far")
    if after.lost and after.lost > landing.plan(before, "so_far").lost:
        key = CARRIER_DUTY if not attacking(state) else NO_SUICIDE if planes else RESERVED_CARRIER
        raise state.refuse(key, f"After that move, {after.doomed(state)} would have nowhere to land.")
