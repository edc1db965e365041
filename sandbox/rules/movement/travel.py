"""Carrying out a move along a route that has been checked."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import replace

from sandbox.engine.mechanic import Mechanic, RuleFunction
from sandbox.engine.state import State
from sandbox.model.units import ACTED, BLITZED, DONE, ESCAPED, Unit
from sandbox.rules.accounts import log_route
from sandbox.rules.capture import attack_made, capture
from sandbox.rules.movement.routes import Route, attacking, blitzed_through, escapes, route_cost
from sandbox.rules.relations import is_hostile
from sandbox.rules.wording import force_text, listed

mechanic = Mechanic("travel")
COMBAT_MOVE = mechanic.cite("move.attacks")
NONCOMBAT_MOVE = mechanic.cite("noncombat.who")


class Leg(NamedTuple):
    unit: Unit
    number: int
    route: Route


@RuleFunction
def arrived(state: State, unit: Unit, route: Route) -> Unit:
    """The unit as it is after travelling this route."""
    domain, flags = state.rules.domain[unit.kind], unit.flags
    if attacking(state):
        flags |= ACTED
        if domain == "sea" and escapes(state, unit, route[0]):
            flags |= ESCAPED
        if domain == "land" and blitzed_through(state, unit, route):
            flags |= BLITZED
    elif domain == "air":
        flags |= DONE
    return replace(unit, spent=unit.spent + route_cost(state, unit, route), flags=flags, came_from=route[-2])


@RuleFunction
def travel(state: State, legs: Sequence[Leg], mission: str = "", target: str = "") -> list[Unit]:
    """Move the units of one order, and return them as they now are."""
    moved = [arrived(state, leg.unit, leg.route) for leg in legs]
    if mission:
        moved = [replace(unit, mission=mission, target=target) for unit in moved]
    for leg, unit in zip(legs, moved, strict=True):
        state.remove(leg.route[0], leg.unit, leg.number)
        state.add(leg.route[-1], unit, leg.number)
    for route in dict.fromkeys(leg.route for leg in legs):
        log_move(state, [(leg.unit, leg.number) for leg in legs if leg.route == route], route, mission)
    for leg in legs:
        if attacking(state) and state.rules.domain[leg.unit.kind] == "land":
            for space in blitzed_through(state, leg.unit, leg.route):
                if is_hostile(state, space):
                    attack_made(state, space)
                    capture(state, space)
    return moved


@RuleFunction
def set_out(state: State, legs: Sequence[Leg], mission: str = "", target: str = "") -> list[Unit]:
    """Travel, where others may interfere: a ship that has yet to be let through has a `course`."""
    return travel(state, legs, mission, target)


def log_move(state: State, groups: Sequence[tuple[Unit, int]], route: Route, mission: str = "") -> None:
    way = f" by way of {listed(route[1:-1])}" if len(route) > 2 else ""
    purpose = f" ({mission})" if mission else ""
    text = f"{state.power} moves {force_text(state, groups)} from {route[0]} to {route[-1]}{way}{purpose}."
    key = COMBAT_MOVE if attacking(state) else NONCOMBAT_MOVE
    manner = mission or ("combat" if attacking(state) else "noncombat")
    log_route(state, groups, route, text, key, manner)
