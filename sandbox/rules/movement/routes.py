"""Where a unit may go: the rules for starting, entering, stopping and ending a move."""

from itertools import pairwise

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
    if not attacking(state) and is_hostile(state, there) and "submarine" not in state.profile(unit).traits:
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
    at = state.position
    return not at.wars[state.power].isdisjoint(map(at.opening.get, state.board.land_neighbours[zone]))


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
