"""Groups of the mover's units that have no task yet."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import filterfalse

from sandbox.bots.general.survey import Survey
from sandbox.engine.state import State
from sandbox.model.orders import Move, Selection
from sandbox.model.units import Group, Unit
from sandbox.model.variant import UnitType
from sandbox.rules.movement.passing_fire import gauntlet
from sandbox.rules.movement.routes import Route, attacking, end_ban, is_lodging, start_ban
from sandbox.rules.movement.search import best_route, reach, reach_among, surface_routes
from sandbox.rules.movement.transports import cargo_of
from sandbox.rules.wording import moves_left, notes_on
from sandbox.tactics.distances import within
from sandbox.tactics.sketch import Sketch
from sandbox.variants.anniversary2.generals.staff import LEADER

CAPITAL_RISK = 0.08
FACTORY_RISK = 0.3


@dataclass(eq=False)
class Detachment:
    state: State
    space: str
    unit: Unit
    profile: UnitType
    count: int
    """How many are still free."""
    bounds: frozenset[str] | None = None
    """Where it must stay, if the capital may soon need it."""
    _flights: dict[str, Route] = field(default_factory=dict)

    @property
    def places(self) -> list[str]:
        """Where it may end this move, staying put included."""
        anywhere = [self.space, *self.routes]
        return [space for space in anywhere if not self.bounds or space in self.bounds] or anywhere

    @cached_property
    def routes(self) -> Mapping[str, Route]:
        if "hold" in self.profile.traits:
            return {route[-1]: route for route in reversed(self.voyages) if route[-1] != self.space}
        routes = reach(self.state, self.unit, self.space)
        return {end: route for end, route in routes.items() if not self._is_needless(route)}

    def _is_needless(self, route: Route) -> bool:
        """Only an attack is worth running past guns, and nothing a stay in a neutral or a wasteland."""
        state = self.state
        return not attacking(state) and (
            route[-1] in state.board.impassable
            or is_lodging(state, route[-1])
            or bool(gauntlet(state, self.unit, route))
        )

    @cached_property
    def voyages(self) -> list[Route]:
        """Every route of a ship, the one that stays put included."""
        routes = filterfalse(self._is_needless, surface_routes(self.state, self.unit, self.space))
        return [(self.space,), *(route for route in routes if not end_ban(self.state, self.unit, route))]

    @cached_property
    def passengers(self) -> list[Unit]:
        """The troops aboard one of these that could be landed."""
        return cargo_of(self.state, self.unit)

    def reaches(self, space: str) -> bool:
        if space == self.space:
            return True
        if space not in self.surroundings:
            return False
        if self.profile.domain != "air":
            return space in self.routes
        # An aircraft has too many routes to work them all out.
        if space not in self._flights:
            if attacking(self.state):
                route = best_route(self.state, self.unit, self.space, space) or ()
            else:
                # These flights are remembered, since they need not mind hazards.
                route = reach_among(self.state, self.unit, self.space, (space,)).get(space, ())
            self._flights[space] = () if route and self._is_needless(route) else route
        return bool(self._flights[space])

    @cached_property
    def surroundings(self) -> Mapping[str, int]:
        """Everything near enough to be in reach, whatever lies between."""
        state, domain = self.state, self.profile.domain
        steps = moves_left(state, self.unit)
        return within(state.board, self.space, steps, by_sea=domain == "sea", over_anything=domain == "air")

    def selection(self, count: int) -> Selection:
        whose = (self.unit.power,) if self.state.turn_marked("partners") else ()
        notes = (
            (*whose, *self.unit.badges) if self.profile.domain == "land" else notes_on(self.state, self.unit)
        )
        return Selection(self.unit.kind, count, notes)

    def move(self, count: int, target: str) -> Move:
        return Move((self.selection(count),), self.space, target, self.way_to(target))

    def way_to(self, target: str) -> Route:
        """Naming a route that is known already saves the rules a search."""
        return (self.routes if "routes" in vars(self) else self._flights).get(target, ())[1:]


def _columns(parts: Iterable[tuple[Detachment, int]], target: str) -> list[list[tuple[Detachment, int]]]:
    """The parts in columns, each of which can go to the target in one order."""
    columns: dict[tuple[str, Route, str], list[tuple[Detachment, int]]] = {}
    for each, count in parts:
        columns.setdefault((each.space, each.way_to(target), each.profile.domain), []).append((each, count))
    return list(columns.values())


def march(
    sketch: Sketch, parts: Iterable[tuple[Detachment, int]], target: str
) -> list[tuple[Detachment, int]]:
    """Move as many of these as the rules allow. Returns those that are there."""
    arrived = []
    for column in _columns(parts, target):
        leader = column[0][0]
        together = Move(tuple(e.selection(n) for e, n in column), leader.space, target, leader.way_to(target))
        if leader.space == target or sketch.add(together):
            arrived += column
        elif len(column) > 1:
            arrived += [(each, count) for each, count in column if sketch.add(each.move(count, target))]
    return arrived


def detachments(state: State) -> list[Detachment]:
    """Everything of the mover's that can still move, the cheapest first. A national leader stays at home."""
    power = state.power
    found = [
        Detachment(state, space, unit, state.profile(unit), count)
        for space, stack in state.position.units.items()
        for unit, count in stack
        if unit.power == power
        and moves_left(state, unit)
        and not start_ban(state, unit, space)
        and LEADER not in unit.badges
    ]
    return sorted(found, key=lambda each: each.profile.cost)


def groups_of(parts: Iterable[tuple[Detachment, int]]) -> list[Group]:
    counts: dict[Unit, int] = {}
    for detachment, count in parts:
        if count:
            counts[detachment.unit] = counts.get(detachment.unit, 0) + count
    return list(counts.items())


def leading(candidates: Sequence[Detachment], wanted: int) -> list[tuple[Detachment, int]]:
    """The first so many units of these."""
    parts = []
    for detachment in candidates:
        if count := min(wanted, detachment.count):
            parts.append((detachment, count))
            wanted -= count
    return parts


def garrison(
    survey: Survey, space: str, held: Sequence[Group], candidates: Sequence[Detachment], without: str = ""
) -> list[tuple[Detachment, int]]:
    """The fewest of the candidates that make a stronghold safe. If none do, only a capital is defended."""
    capital = space in survey.state.rules.capitals or survey.stakes.is_last_hope(space)
    base = [*held, *survey.recruits(space)]

    def risk(count: int) -> float:
        return survey.attack_on(space, [*base, *groups_of(leading(candidates, count))], without).capture

    low, high = 0, sum(each.count for each in candidates)
    limit = CAPITAL_RISK if capital else FACTORY_RISK
    if risk(0) <= limit:
        return []
    if (at_best := risk(high)) > limit:
        worth_a_stand = survey.is_own_capital(space) or at_best < (0.7 if capital else 0.6)
        return leading(candidates, high) if worth_a_stand else []
    while high - low > 1:
        middle = (low + high) // 2
        low, high = (low, middle) if risk(middle) <= limit else (middle, high)
    return leading(candidates, high)
