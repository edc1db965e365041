"""One transport's work for a phase: what it picks up along a route, and the orders that do it."""

from collections.abc import Callable, Iterator, Mapping, Sequence

from msgspec import Struct
from msgspec.structs import replace

from sandbox.bots.general.detachments import Detachment
from sandbox.engine.state import State
from sandbox.model.orders import Move, Selection
from sandbox.model.units import Unit
from sandbox.rules.movement.routes import Route
from sandbox.rules.movement.transports import fits, is_light, loading_ban
from sandbox.rules.wording import notes_on
from sandbox.tactics.sketch import army_of


class Lift(Struct, frozen=True):
    ship: Detachment
    route: Route
    pickups: tuple[tuple[int, Detachment], ...]
    """One for each unit: where along the route it boards, and the group it comes from."""

    @property
    def troops(self) -> list[Unit]:
        return self.ship.passengers + [source.unit for _, source in self.pickups]


def boarders(state: State, free: Sequence[Detachment]) -> dict[str, list[Detachment]]:
    """The troops that could board in each sea zone, the strongest first."""
    found: dict[str, list[Detachment]] = {}
    for each in sorted(
        free, key=lambda each: (-each.profile.attack, "landing_attack" not in each.profile.traits)
    ):
        if each.profile.domain == "land" and each.profile.attack and not each.unit.came_from:
            for zone in state.board.sea_neighbours[each.space]:
                found.setdefault(zone, []).append(each)
    return found


def loaded(
    ship: Detachment,
    route: Route,
    waiting: Mapping[str, Sequence[Detachment]],
    spare: Callable[[Detachment], int],
) -> Lift:
    """The ship filled from the shores of its route, with no more of a group than `spare` allows."""
    lift = _filled(ship, route, waiting, spare)
    if len(lift.pickups) != 1 or is_light(ship.state, lift.pickups[0][1].unit):
        return lift
    # Where a heavy unit fills a hold, two light ones are the better load.
    light = _filled(ship, route, waiting, lambda each: spare(each) * is_light(ship.state, each.unit))
    return light if len(light.pickups) > 1 else lift


def _filled(
    ship: Detachment,
    route: Route,
    waiting: Mapping[str, Sequence[Detachment]],
    spare: Callable[[Detachment], int],
) -> Lift:
    state, cargo, hold = ship.state, list(ship.unit.cargo), ship.profile.traits["hold"]
    pickups: list[tuple[int, Detachment]] = []
    for index, zone in enumerate(route):
        if zone not in waiting or len(cargo) >= hold:
            continue
        sources = [(source, left) for source in waiting[zone] if (left := spare(source)) > 0]
        if not sources or loading_ban(
            state, replace(ship.unit, came_from=route[index - 1]) if index else ship.unit, zone
        ):
            continue
        for source, left in sources:
            for _, taken in pickups:
                left -= taken is source
            while left > 0 and len(cargo) < hold and fits(state, ship.unit, (*cargo, source.unit)):
                cargo.append(source.unit)
                pickups.append((index, source))
                left -= 1
    return Lift(ship, route, tuple(pickups))


def lift_orders(lift: Lift, beach: str = "") -> Iterator[Move]:
    """Load, sail and, given a beach, land. Notes keep every order on the same ship."""
    state, ship, route, at = lift.ship.state, lift.ship.unit, lift.route, 0
    for index, source in (*lift.pickups, (len(route) - 1, None)):
        if index > at:
            this_one = Selection(ship.kind, 1, notes_on(state, ship))
            yield Move((this_one,), route[at], route[index], route[at + 1 : index])
            ship, at = replace(ship, spent=ship.spent + index - at), index
        if source:
            yield Move((source.selection(1),), source.space, route[at], aboard=notes_on(state, ship))
            ship = ship.carrying((*ship.cargo, source.unit))
    if beach:
        yield Move(army_of((unit, 1) for unit in lift.troops), route[-1], beach, aboard=notes_on(state, ship))


def spend(lift: Lift) -> None:
    lift.ship.count -= 1
    for _, source in lift.pickups:
        source.count -= 1
