"""A power keeps its capital battleships in different zones, and likewise its flagship carriers."""

from collections import Counter
from collections.abc import Callable

from sandbox.engine.asking import choose
from sandbox.engine.mechanic import Mechanic
from sandbox.engine.runner import obey
from sandbox.engine.state import Refusal, State
from sandbox.model.orders import Order
from sandbox.model.position import Frame
from sandbox.model.units import WITHDRAWN, Unit
from sandbox.rules.mobilize import placement_ban
from sandbox.rules.movement.routes import Route, end_ban
from sandbox.rules.movement.search import reach
from sandbox.rules.movement.travel import Leg, set_out
from sandbox.rules.wording import counted

mechanic = Mechanic("anniversary2.spacing")
BATTLESHIPS = mechanic.cite("capital_ship.one_per_zone")
CARRIERS = mechanic.cite("flagship.one_per_zone")
PARTING = mechanic.cite("ruling.zone_limit")

mechanic.insert("noncombat_move", "spacing.part", before="noncombat.land_aircraft")


def _limit(state: State, kind: str) -> int:
    return state.rules.unit_types[kind].traits.get("per_zone", 0)


def _crowding(state: State, kind: str, zone: str, more: int) -> Refusal | None:
    """Why the zone cannot hold so many more of this kind of the mover's ships."""
    if not (limit := _limit(state, kind)):
        return None
    if (
        sum(n for ship, n in state.units(zone) if (ship.power, ship.kind) == (state.power, kind)) + more
        <= limit
    ):
        return None
    profile = state.rules.unit_types[kind]
    reason = f"{state.power} may have only {counted(limit, profile.name, profile.plural)} in {zone}."
    return Refusal(CARRIERS if "deck" in profile.traits else BATTLESHIPS, reason)


def _stations(state: State) -> Counter[tuple[str, str]]:
    kinds, counts = state.rules.having("per_zone"), Counter[tuple[str, str]]()
    for zone in state.board.zones:
        for ship, count in state.position.units[zone]:
            if ship.kind in kinds and ship.power == state.power:
                counts[ship.kind, zone] += count
    return counts


@mechanic.amend(end_ban)
def only_passing_through(
    base: Callable[..., Refusal | None], state: State, unit: Unit, route: Route
) -> Refusal | None:
    crowded = _crowding(state, unit.kind, route[-1], 1) if route[0] != route[-1] else None
    return crowded or base(state, unit, route)


@mechanic.amend(obey)
def nor_two_in_one_order(
    base: Callable[..., None], state: State, order: Order, handler: Callable[[State, Order], None]
) -> None:
    before = _stations(state)
    base(state, order, handler)
    for kind, zone in _stations(state) - before if before else ():
        state.enforce(_crowding(state, kind, zone, 0))


@mechanic.amend(placement_ban)
def nor_when_new(
    base: Callable[..., Refusal | None], state: State, kind: str, count: int, space: str
) -> Refusal | None:
    return base(state, kind, count, space) or _crowding(state, kind, space, count)


@mechanic.step("spacing.part")
def part_company(state: State) -> None:
    """Ships that an earlier retreat brought together part now, if one of them can still sail."""
    for kind, zone in _stations(state):
        ships = [ship for ship, _ in state.own_units(zone) if ship.kind == kind]
        if not _crowding(state, kind, zone, 0) or any(ship.flags & WITHDRAWN for ship in ships):
            continue
        for ship in ships:
            if routes := reach(state, ship, zone):
                prompt = f"The {state.profile(ship).plural} in {zone} must part. Where does one go?"
                there = choose(state, state.power, "part", prompt, list(routes), key=PARTING, space=zone)
                state.push(Frame("spacing.part"))
                set_out(state, [Leg(ship, 1, routes[there])])
                return
