"""A whole crossing as one order: find transports, load, sail and land."""

from collections import Counter
from typing import NamedTuple

from msgspec.structs import replace

from sandbox.engine.mechanic import Mechanic, RuleFunction
from sandbox.engine.state import Refusal, State
from sandbox.model.orders import Ferry
from sandbox.model.units import Unit
from sandbox.rules.movement import transports
from sandbox.rules.movement.routes import Route, attacking, end_ban, first_challenge, start_ban
from sandbox.rules.movement.search import surface_routes
from sandbox.rules.movement.travel import Leg, set_out, travel
from sandbox.rules.relations import is_hostile
from sandbox.rules.selection import select
from sandbox.rules.wording import army_text, listed

mechanic = Mechanic("ferry")

Waiting = dict[str, list[Unit]]
"""The units still to be shipped, by the space they are in."""


class Crossing(NamedTuple):
    ship: Unit
    route: Route
    aboard: list[Unit]
    pickups: list[tuple[int, str, Unit]]
    """The index along the route, the territory and the unit."""


@mechanic.order(Ferry, "combat_move", "noncombat_move")
def ferry(state: State, order: Ferry) -> None:
    zones = state.board.sea_neighbours[order.target]
    if order.target in state.board.seas or not zones or (order.zone and order.zone not in zones):
        coast = order.zone or "any sea zone"
        raise state.refuse(transports.ASSAULT, f"{order.target} is not a territory on the coast of {coast}.")
    zones = (order.zone,) if order.zone else zones
    waiting = _troops(state, order, zones)
    calm = tuple(zone for zone in zones if not is_hostile(state, zone))
    usable = zones if attacking(state) else calm
    for allowed in dict.fromkeys((calm, usable)):
        trial, left = state.trial(), {space: list(units) for space, units in waiting.items()}
        while any(left.values()) and (crossing := _best_crossing(trial, left, allowed, order.target)):
            if allowed != usable and _is_challenged(trial, crossing):
                break
            _cross(trial, crossing, left, order.target)
        if not any(left.values()):
            state.adopt(trial)
            return
    state.enforce(_barred_from_all(state, zones))
    stuck = [f"{army_text(state.rules, Counter(u.kind for u in us))} in {s}" for s, us in left.items() if us]
    reason = f"No free transport of {state.power} can take {listed(stuck)} to {order.target} this phase."
    raise state.refuse(transports.LOAD, reason)


def _barred_from_all(state: State, zones: tuple[str, ...]) -> Refusal | None:
    """Why no transport of the mover's may stop in these zones, if some can reach them."""
    bans = [
        end_ban(state, ship, route)
        for start in state.board.in_order(state.board.seas)
        for ship, _ in state.own_units(start)
        if "hold" in state.profile(ship).traits
        for route in surface_routes(state, ship, start)
        if route[-1] in zones
    ]
    return (
        Refusal(bans[0].key, f"No transport can land there: {bans[0].reason}")
        if bans and bans[0] and all(bans)
        else None
    )


def _troops(state: State, order: Ferry, zones: tuple[str, ...]) -> Waiting:
    waiting: Waiting = {}
    for source, army in order.units:
        at_sea = source in state.board.seas
        if at_sea:
            aboard = Counter[Unit]()
            for ship, count in state.units(source):
                for unit in transports.cargo_of(state, ship):
                    aboard[unit] += count
            groups = list(aboard.items())
        else:
            groups = state.own_units(source)

        def ban(unit: Unit, source: str = source, at_sea: bool = at_sea) -> Refusal | None:
            if state.rules.domain[unit.kind] != "land":
                return Refusal(transports.CAPACITY, "only land units travel by transport.")
            shores = [transports.shore_ban(state, unit, zone, order.target) for zone in zones]
            boarding = None if at_sea else transports.boarding_ban(state, unit, source)
            return boarding or (shores[0] if all(shores) else None)

        taken = select(state, army, groups, source, ban)
        waiting.setdefault(source, []).extend(unit for unit, count, _ in taken for _ in range(count))
    return waiting


def _is_challenged(state: State, crossing: Crossing) -> bool:
    gauntlet = any(is_hostile(state, zone) for zone in crossing.route[1:-1])
    return gauntlet or first_challenge(state, crossing.ship, crossing.route) is not None


def _best_crossing(state: State, waiting: Waiting, zones: tuple[str, ...], target: str) -> Crossing | None:
    crossings = []
    coasts = (space for space, units in waiting.items() if units and space not in state.board.seas)
    quays = frozenset(zone for coast in coasts for zone in state.board.sea_neighbours[coast])
    for start in state.board.in_order(state.board.seas):
        for ship, _ in state.units(start):
            if "hold" not in state.profile(ship).traits or ship.course:
                continue
            routes: list[Route] = [(start,)]
            if state.commands(ship) and not start_ban(state, ship, start):
                routes += [
                    r
                    for r in surface_routes(state, ship, start, quays)
                    if r[-1] in zones and not end_ban(state, ship, r)
                ]
            elif start not in waiting:
                continue
            crossings += [_loading(state, ship, r, waiting, target) for r in routes if r[-1] in zones]

    def merit(crossing: Crossing) -> tuple[int, ...]:
        units = crossing.aboard + [unit for _, _, unit in crossing.pickups]
        heavy = sum(not transports.is_light(state, unit) for unit in units)
        hold = state.profile(crossing.ship).traits["hold"]
        return len(units), heavy, not _is_challenged(state, crossing), hold, -len(crossing.route)

    best = max(crossings, key=merit, default=None)
    return best if best and (best.aboard or best.pickups) else None


def _free_to_land(state: State, ship: Unit, zone: str, target: str) -> list[Unit]:
    aboard = transports.cargo_of(state, ship)
    return [unit for unit in aboard if not transports.unloading_ban(state, ship, unit, zone, target)]


def _like(units: list[Unit], wanted: list[Unit]) -> list[Unit]:
    """Those of the units that can stand for the wanted ones: of the same power and kind, one for one."""
    return [
        unit
        for power in dict.fromkeys(each.power for each in wanted)
        for unit in transports.share_of(
            [each for each in units if each.power == power],
            Counter(each.kind for each in wanted if each.power == power),
        )
    ]


def _loading(state: State, ship: Unit, route: Route, waiting: Waiting, target: str) -> Crossing:
    """What this ship could bring along this route."""
    ready = _free_to_land(state, ship, route[-1], target)
    on_the_way = [
        (index, source, unit)
        for source, units in waiting.items()
        if source not in state.board.seas and (index := _quay(state, ship, route, source)) is not None
        for unit in units
    ]
    cargo, pickups = list(ship.cargo), []
    for pickup in sorted(on_the_way, key=lambda each: transports.is_light(state, each[2])):
        if transports.fits(state, ship, (*cargo, pickup[2])):
            cargo.append(pickup[2])
            pickups.append(pickup)
    return Crossing(ship, route, _like(ready, waiting.get(route[0], [])), pickups)


def _quay(state: State, ship: Unit, route: Route, territory: str) -> int | None:
    """The first point on the route where the ship can load from this territory, before any blockade."""
    challenge = first_challenge(state, ship, route)
    for index, zone in enumerate(route if challenge is None else route[: challenge + 1]):
        there = replace(ship, came_from=route[index - 1]) if index else ship
        if (
            state.commands(ship)
            and territory in state.board.land_neighbours[zone]
            and not transports.loading_ban(state, there, zone)
        ):
            return index
    return None


def _cross(state: State, crossing: Crossing, waiting: Waiting, target: str) -> None:
    ship, route, at = crossing.ship, crossing.route, 0
    landing = list(crossing.aboard)
    for unit in crossing.aboard:
        waiting[route[0]].remove(_like(waiting[route[0]], [unit])[0])
    for index, source in sorted({(index, source) for index, source, _ in crossing.pickups}):
        if index > at:
            [ship], at = travel(state, [Leg(ship, 1, route[at : index + 1])]), index
        units = [unit for _, space, unit in crossing.pickups if space == source]
        ship = transports.embark(state, source, units, route[at], ship)
        transports.log_loading(state, [(unit, 1) for unit in units], source, route[at])
        for unit in units:
            waiting[source].remove(unit)
        landing += units
    if at < len(route) - 1:
        [ship] = set_out(state, [Leg(ship, 1, route[at:])])
    units = _like(_free_to_land(state, ship, route[-1], target), landing)
    if ship.course:
        staying = (Counter(ship.cargo) - Counter(units)).elements()
        bound = ship.carrying((*staying, *(replace(unit, target=target) for unit in units)))
        state.swap(route[-1 - len(ship.course)], ship, replace(bound, target=target))
    else:
        put_ashore(state, route[-1], ship, units, target)


@RuleFunction
def put_ashore(state: State, zone: str, ship: Unit, units: list[Unit], target: str) -> None:
    transports.disembark(state, zone, ship, units, target)
    transports.report_landing(state, [(unit, 1) for unit in units], zone, target)
