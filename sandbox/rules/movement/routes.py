"""Where a unit may go. Order checking, highlights and bots all read these functions."""

from collections.abc import Callable, Collection, Container, Hashable, Iterator, Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple

from sandbox.engine.mechanic import Mechanic, RuleFunction
from sandbox.engine.state import Refusal, State
from sandbox.model.units import ACTED, BLITZED, CAPTURED, DONE, ESCAPED, Unit
from sandbox.model.variant import Passage
from sandbox.rules.movement.decks import places_needed
from sandbox.rules.relations import allied, enemies_in, is_friendly, is_hostile, was_hostile
from sandbox.rules.wording import counted, listed, moves_left

mechanic = Mechanic("routes")
ADJACENCY = mechanic.cite("space.adjacency")
IMPASSABLE = mechanic.cite("space.neutrals")
DOMAINS = mechanic.cite("space.domains")
CANAL_TAKEN = mechanic.cite("canal.not_same_turn")
INERT = mechanic.cite("unit.complex_inert")
ALLOWANCE = mechanic.cite("move.allowance")
MUST_STOP = mechanic.cite("move.must_stop")
MUST_END_HOSTILE = mechanic.cite("move.must_end_hostile")
BLITZ_BLOCKED = mechanic.cite("move.blitz_blocked")
AA_STAYS_PUT = mechanic.cite("move.aa_no_combat_move")
CONTESTED_SPENT = mechanic.cite("move.contested_spent")
SUB_PASSAGE = mechanic.cite("move.sub_passage")
AIR_RANGE = mechanic.cite("air.shared_range")
WHOLE_MOVE = mechanic.cite("transport.whole_move")
UNLOADED = mechanic.cite("transport.unload_ends_turn")
TRANSPORT_STOPS = mechanic.cite("transport.stops_in_hostile")
JUST_CAPTURED = mechanic.cite("capture.aa_stays")
WHO_MOVES = mechanic.cite("noncombat.who")
NONCOMBAT_LAND = mechanic.cite("noncombat.land")
NONCOMBAT_SEA = mechanic.cite("noncombat.sea")
LANDING_GROUND = mechanic.cite("noncombat.landing_territory")
LANDING_DECK = mechanic.cite("noncombat.landing_carrier")

Route = tuple[str, ...]
"""Every space from start to end."""

OPEN_SKY = "open_sky"
"""The tag of an impassable space that aircraft may fly over."""

_SHORT_RANGE = 3


def attacking(state: State) -> bool:
    return state.position.phase == "combat_move"


@RuleFunction
def start_ban(state: State, unit: Unit, space: str) -> Refusal | None:
    """Why this unit cannot move at all just now."""
    profile = state.profile(unit)
    if not profile.move:
        return Refusal(INERT, f"{profile.plural} do not move.")
    if unit.flags & CAPTURED:
        return Refusal(JUST_CAPTURED, "it changed hands this turn.")
    if profile.domain == "sea" and unit.target:
        return Refusal(UNLOADED, f"it has unloaded into {unit.target} this turn.")
    if attacking(state):
        if profile.domain == "land" and "anti_air" in profile.traits:
            return Refusal(AA_STAYS_PUT, f"{profile.plural} move only in the noncombat move.")
        if unit.mission:
            return Refusal(ALLOWANCE, f"it already has its orders ({unit.mission}).")
    elif unit.flags & ACTED and profile.domain != "air":
        return Refusal(
            CONTESTED_SPENT if unit.flags & ESCAPED else WHO_MOVES, "it has moved or fought already."
        )
    if unit.flags & DONE and profile.domain == "land" and unit.came_from in state.board.seas:
        return Refusal(WHOLE_MOVE, "it has come ashore this turn, which takes a whole move.")
    if unit.flags & DONE:
        return Refusal(WHO_MOVES, "it has finished its move for this turn.")
    return None


@RuleFunction
def passage_ban(state: State, unit: Unit, passage: Passage) -> Refusal | None:
    if unit.kind in passage.open_to:
        return None
    shut = [gate for gate in passage.gates if not allied(state, unit.power, state.position.opening[gate])]
    if not shut:
        return None
    key = CANAL_TAKEN if all(is_friendly(state, gate) for gate in shut) else passage.rule
    why = f"its side did not hold {listed(shut)} when the turn began"
    return Refusal(key, f"passage through the {passage.name} is closed, as {why}.")


@RuleFunction
def entry_ban(state: State, unit: Unit, here: str, there: str) -> Refusal | None:
    """Why this unit cannot step from one space into the next."""
    board, domain = state.board, state.rules.domain[unit.kind]
    if there in board.impassable and not (domain == "air" and OPEN_SKY in board.spaces[there].tags):
        return Refusal(IMPASSABLE, f"nothing may enter or cross {there}.")
    if domain == "air":
        return None
    if (domain == "sea") != (there in board.seas):
        why = "ships cannot enter" if domain == "sea" else "land units need a transport to enter"
        return Refusal(DOMAINS, f"{why} {there}.")
    if domain == "land":
        if not attacking(state) and is_hostile(state, there):
            return Refusal(NONCOMBAT_LAND, f"{there} is hostile, and this is the noncombat move.")
        return None
    if (passage := state.rules.passages.get((here, there))) and (shut := passage_ban(state, unit, passage)):
        return shut
    if not attacking(state) and "submarine" not in state.profile(unit).traits and is_hostile(state, there):
        return Refusal(NONCOMBAT_SEA, f"{there} is hostile, and this is the noncombat move.")
    return None


@RuleFunction
def may_blitz(state: State, unit: Unit) -> bool:
    return "blitz" in state.profile(unit).traits


@RuleFunction
def halt(state: State, unit: Unit, space: str) -> Refusal | None:
    """Why a unit that has entered this space must stop in it."""
    if state.rules.domain[unit.kind] == "air":
        return None
    traits = state.profile(unit).traits
    if space not in state.board.seas:
        if not (attacking(state) and was_hostile(state, space)):
            return None
        if not may_blitz(state, unit):
            return Refusal(MUST_STOP, f"it must stop in {space}, which is hostile.")
        if enemies_in(state, space):
            return Refusal(BLITZ_BLOCKED, f"it must stop in {space}, which has enemy units.")
    elif "submarine" in traits:
        if any("detect" in state.profile(enemy).traits for enemy, _ in enemies_in(state, space)):
            return Refusal(SUB_PASSAGE, f"it must stop in {space}, which has an enemy destroyer.")
    elif is_hostile(state, space):
        key = TRANSPORT_STOPS if "hold" in traits else MUST_STOP
        return Refusal(key, f"it must stop in {space}, which is hostile.")
    return None


@RuleFunction
def is_airfield(state: State, territory: str) -> bool:
    """Whether the mover's aircraft may land in this territory this turn."""
    return allied(state, state.power, state.position.opening[territory]) and is_friendly(state, territory)


@RuleFunction
def is_lodging(state: State, space: str) -> bool:
    """Whether the mover's units would only be guests there, who cannot set out on an attack."""
    return False


@RuleFunction
def runway_ban(state: State, plane: Unit, territory: str) -> Refusal | None:
    """Why this aircraft cannot use the ground there, whoever holds it."""
    return None


@RuleFunction
def may_be_halted(state: State, ship: Unit, zone: str) -> bool:
    """Whether another power gets to choose if this ship may pass through the zone."""
    return False


def first_challenge(state: State, unit: Unit, route: Route) -> int | None:
    """The index along the route of the first zone where the unit may be halted."""
    passed = range(0 if unit.came_from else 1, len(route) - 1)
    return next((index for index in passed if may_be_halted(state, unit, route[index])), None)


def faces_hostile_coast(state: State, zone: str) -> bool:
    return any(was_hostile(state, territory) for territory in state.board.land_neighbours[zone])


@RuleFunction
def end_ban(state: State, unit: Unit, route: Route) -> Refusal | None:
    """Why a move cannot end where this route does. What later orders could still justify is let through."""
    end, profile = route[-1], state.profile(unit)
    at_sea = end in state.board.seas
    if not attacking(state):
        if profile.domain == "air" and at_sea and not places_needed(state, unit):
            return Refusal(LANDING_DECK, f"{profile.plural} cannot land at sea.")
        if profile.domain == "air" and not at_sea and not is_airfield(state, end):
            return Refusal(LANDING_GROUND, f"{end} was not friendly when the turn began.")
        return runway_ban(state, unit, end) if profile.domain == "air" and not at_sea else None
    if enemies_in(state, end) or was_hostile(state, end):
        return None
    if profile.domain == "land" and (unit.flags & BLITZED or blitzed_through(state, unit, route)):
        return None
    if profile.domain == "sea" and (
        escapes(state, unit, route[0])
        or faces_hostile_coast(state, end)
        or ("hold" in profile.traits and moves_left(state, unit) >= len(route))
    ):
        return None
    return Refusal(
        MUST_END_HOSTILE, f"there is nothing to attack in {end}. Move there in the noncombat move."
    )


def escapes(state: State, ship: Unit, start: str) -> bool:
    return bool(ship.flags & ESCAPED) or (not ship.came_from and is_hostile(state, start))


def crossed(unit: Unit, route: Route) -> Route:
    """The spaces passed through. A unit that moves a second time passes through where it had stopped."""
    return route[:-1] if unit.came_from else route[1:-1]


@RuleFunction
def blitzed_through(state: State, unit: Unit, route: Route) -> list[str]:
    return [space for space in crossed(unit, route) if was_hostile(state, space)]


@RuleFunction
def route_cost(state: State, unit: Unit, route: Route) -> int:
    """The movement that a route uses: never more than one for each step."""
    return len(route) - 1


@RuleFunction
def range_rule(state: State, unit: Unit) -> str:
    """The key of the rule that limits how far this unit goes now."""
    return AIR_RANGE if state.rules.domain[unit.kind] == "air" else ALLOWANCE


def route_ban(state: State, unit: Unit, route: Route) -> Refusal | None:
    """Why this unit cannot take exactly this route."""
    if refusal := start_ban(state, unit, route[0]):
        return refusal
    flies = state.rules.domain[unit.kind] == "air"
    for index, (here, there) in enumerate(pairwise(route)):
        if there not in state.board.neighbours[here]:
            return Refusal(ADJACENCY, f"{here} does not border {there}.")
        if index >= (left := moves_left(state, unit)) and route_cost(state, unit, route[: index + 2]) > left:
            way = f"the way to {route[-1]} is {counted(route_cost(state, unit, route), 'space')}"
            reason = f"{way}, and it can move {left}." if left else "it has no moves left."
            return Refusal(range_rule(state, unit), reason)
        passing = index or (unit.came_from and (attacking(state) or not flies))
        stopped = halt(state, unit, here) if passing else None
        if refusal := stopped or entry_ban(state, unit, here, there):
            return refusal
    return end_ban(state, unit, route)


@RuleFunction
def hazard(state: State, unit: Unit, space: str) -> int:
    """How much a route should avoid crossing this space, among routes of one length."""
    return state.rules.domain[unit.kind] != "air" and is_hostile(state, space)


@RuleFunction
def trespasses(state: State, route: Route) -> bool:
    """Whether a route is legal but makes a new enemy, so that no default takes it if there is another."""
    return False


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

    def onward(way: Route) -> Iterator[Route]:
        here = way[-1]
        for there in goal.among(around[here], len(way)) if goal else around[here]:
            if (step := (here, there)) not in may_step:
                may_step[step] = not entry_ban(state, unit, here, there)
            if may_step[step]:
                yield (*way, there)

    def goes_on(way: Route) -> bool:
        if (here := way[-1]) not in may_pass:
            may_pass[here] = not halt(state, unit, here)
        return may_pass[here]

    def risk(way: Route) -> int:
        for space in way[1:]:
            if space not in risks:
                risks[space] = hazard(state, unit, space)
        return sum(map(risks.__getitem__, way[1:]))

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
        layer = [route for way in going for route in onward(way) if moves <= _SHORT_RANGE or is_new(route)]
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
    memo, key = state.memo(), (state.phase, unit, start, reach)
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
