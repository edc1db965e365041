"""Finding the routes that the rules allow. Order checking, highlights, threats and bots all use these."""

from collections.abc import Callable, Collection, Container, Hashable, Iterator, Mapping, Sequence
from typing import NamedTuple

from sandbox.engine.mechanic import RuleFunction
from sandbox.engine.state import Refusal, State
from sandbox.model.units import Unit
from sandbox.rules.movement.routes import (
    ALLOWANCE,
    DOMAINS,
    Route,
    attacking,
    blitzed_through,
    end_ban,
    entry_ban,
    halt,
    hazard,
    route_ban,
    start_ban,
)
from sandbox.rules.wording import moves_left

_SHORT_RANGE = 3


def surface_routes(
    state: State, unit: Unit, start: str, calls: frozenset[str] = frozenset()
) -> Sequence[Route]:
    """The routes that a land unit or ship can travel, whether or not it may end there. Shortest first.

    Beyond a short range there are too many. Of those with the same end that call at the same spaces
    of `calls`, and all blitz or all do not, only the best is then given.
    """
    return tuple(_travel(state, unit, start, calls))


class _Goal(NamedTuple):
    """Narrows a search to the routes that could end in one space within so many steps."""

    steps_to: Mapping[str, int]
    most: int

    def among(self, spaces: Sequence[str], steps_taken: int) -> list[str]:
        left = self.most - steps_taken
        return [space for space in spaces if self.steps_to[space] <= left]


def _goals(state: State, start: str, end: str, moves: int, *, by_air: bool) -> list[_Goal]:
    """The direct ways first, which are few and nearly always enough, and then the roundabout ones."""
    steps_to = state.board.steps_from(end, by_air=by_air)
    if start not in steps_to or steps_to[start] > moves:
        return []
    return [_Goal(steps_to, most) for most in sorted({steps_to[start], moves})]


def _travel(
    state: State, unit: Unit, start: str, calls: frozenset[str] = frozenset(), goal: _Goal | None = None
) -> Iterator[Route]:
    by_land, moves = start not in state.board.seas, moves_left(state, unit)
    if not moves or start_ban(state, unit, start):
        return
    around = state.board.land_neighbours if by_land else state.board.sea_neighbours
    may_step: dict[tuple[str, str], bool] = {}
    may_pass: dict[str, bool] = {}
    risks: dict[str, int] = {}

    def goes_on(way: Route) -> bool:
        if (here := way[-1]) not in may_pass:
            may_pass[here] = not halt(state, unit, here)
        return may_pass[here]

    def risk(way: Route) -> int:
        total = 0
        for space in way[1:]:
            if space not in risks:
                risks[space] = hazard(state, unit, space)
            total += risks[space]
        return total

    def is_new(route: Route) -> bool:
        blitzes = by_land and attacking(state) and bool(blitzed_through(state, unit, route))
        likeness = (route[-1], blitzes, calls and calls.intersection(route[1:]))
        if fresh := likeness not in seen:
            seen.add(likeness)
        return fresh

    seen: set[Hashable] = set()
    layer: list[Route] = [(start,)]
    for step in range(goal.most if goal else moves):
        going = list(filter(goes_on, layer)) if step or unit.came_from else layer
        if len(going) > 1:
            going.sort(key=risk)
        layer = []
        for way in going:
            here = way[-1]
            for there in goal.among(around[here], len(way)) if goal else around[here]:
                if (allowed := may_step.get((here, there))) is None:
                    allowed = may_step[here, there] = not entry_ban(state, unit, here, there)
                if allowed and (moves <= _SHORT_RANGE or is_new((*way, there))):
                    layer.append((*way, there))
        yield from layer


@RuleFunction
def flights(
    state: State, unit: Unit, start: str, reach: int, *, wary: bool = False, to: str = ""
) -> dict[str, Route]:
    """The shortest flight to each space within reach, `start` included. `wary` breaks ties by hazard.

    With `to`, the flights to other spaces may be left out.
    """
    if to:
        for goal in _goals(state, start, to, reach, by_air=True):
            if route := shortest_flights(state, unit, start, goal.most, wary=wary, goal=goal).get(to):
                return {to: route}
        return {}
    if wary:
        return shortest_flights(state, unit, start, reach, wary=True)
    key: Hashable
    if state.rules.amends(entry_ban) or state.rules.amends(halt) or unit.kind not in state.rules.aircraft:
        memo, key = state.memo(), (state.phase, unit, start, reach)
    else:
        # Nothing but the board bars the way of an aircraft.
        memo, key = state.board.flights, (start, reach)
    if key not in memo:
        memo[key] = shortest_flights(state, unit, start, reach)
    found: dict[str, Route] = memo[key]
    return found


def shortest_flights(
    state: State,
    unit: Unit,
    start: str,
    reach: int,
    *,
    wary: bool = False,
    shunned: Collection[str] = (),
    goal: _Goal | None = None,
) -> dict[str, Route]:
    """A flight may end in a `shunned` space, but does not pass over one."""
    around = state.board.neighbours
    found: dict[str, Route] = {start: (start,)}
    layer = {start: 0}
    for step in range(1, reach + 1):
        following: dict[str, int] = {}
        for here in sorted(layer, key=layer.__getitem__) if wary else layer:
            for there in goal.among(around[here], step) if goal else around[here]:
                if there not in found and not entry_ban(state, unit, here, there):
                    found[there] = (*found[here], there)
                    if step < reach and there not in shunned and not halt(state, unit, there):
                        following[there] = layer[here] + hazard(state, unit, there) if wary else 0
        layer = following
    return found


def reach(state: State, unit: Unit, start: str) -> Mapping[str, Route]:
    """Each space where this unit may end a move now, with the best route there."""
    return reach_among(state, unit, start, state.board.spaces)


def reach_among(state: State, unit: Unit, start: str, ends: Container[str]) -> dict[str, Route]:
    """The part of `reach` that ends in these spaces."""
    flies = state.rules.domain[unit.kind] == "air"
    found: dict[str, Route] = {}
    for route in _sorties(state, unit, start).values() if flies else surface_routes(state, unit, start):
        end = route[-1]
        if end in ends and end not in found and end != start and not end_ban(state, unit, route):
            found[end] = route
    return found


def _sorties(state: State, plane: Unit, start: str, to: str = "") -> dict[str, Route]:
    if start_ban(state, plane, start) or (attacking(state) and plane.came_from and halt(state, plane, start)):
        return {}
    return flights(state, plane, start, moves_left(state, plane), wary=attacking(state), to=to)


def best_route(state: State, unit: Unit, start: str, end: str) -> Route | None:
    """What `reach` gives for one space, without finding the way to all the others."""
    if start == end:
        return None
    if state.rules.domain[unit.kind] == "air":
        flight = _sorties(state, unit, start, end).get(end)
        return flight if flight and not end_ban(state, unit, flight) else None
    for goal in _goals(state, start, end, moves_left(state, unit), by_air=False):
        for route in _travel(state, unit, start, goal=goal):
            if route[-1] == end and not end_ban(state, unit, route):
                return route
    return None


def shortest(state: State, start: str, end: str, allowed: Callable[[str, str], bool]) -> Route | None:
    found: dict[str, Route] = {start: (start,)}
    queue = [start]
    for here in queue:
        if here == end:
            return found[end]
        for there in state.board.neighbours[here]:
            if there not in found and allowed(here, there):
                found[there] = (*found[here], there)
                queue.append(there)
    return None


def find_route(state: State, unit: Unit, start: str, end: str, via: Sequence[str] = ()) -> Route | Refusal:
    """A legal route or, failing that, what is wrong with the most obvious one."""
    if refusal := start_ban(state, unit, start):
        return refusal
    if not via and (best := best_route(state, unit, start, end)):
        return best
    route: Route = (start,)
    for waypoint in (*via, end):
        if not (leg := _obvious_leg(state, unit, route[-1], waypoint)):
            return entry_ban(state, unit, "", waypoint) or Refusal(DOMAINS, f"it has no way to {waypoint}.")
        route += leg[1:]
    if len(route) == 1:
        return Refusal(ALLOWANCE, "it is there already. To go out and back, name the way with via.")
    if (
        not via
        and len(route) - 1 > (left := moves_left(state, unit)) + 1
        and left
        and state.rules.domain[unit.kind] == "land"
    ):
        by_sea = (
            " To ship it, use land()."
            if state.board.sea_neighbours[start] and state.board.sea_neighbours[end]
            else ""
        )
        return Refusal(
            ALLOWANCE, f"the way to {end} is {len(route) - 1} spaces, and it can move {left}.{by_sea}"
        )
    return route_ban(state, unit, route) or route


def _obvious_leg(state: State, unit: Unit, start: str, end: str) -> Route | None:
    domain = state.rules.domain[unit.kind]
    if end in state.board.neighbours[start]:
        return start, end
    open_way = shortest(state, start, end, lambda here, there: not entry_ban(state, unit, here, there))
    if open_way and len(open_way) - 1 <= moves_left(state, unit):
        return open_way
    any_way = shortest(
        state,
        start,
        end,
        lambda _, there: domain == "air" or (there in state.board.seas) == (domain == "sea"),
    )
    return any_way if any_way and len(any_way) - 1 <= moves_left(state, unit) else open_way or any_way
