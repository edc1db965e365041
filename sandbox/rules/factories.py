"""Where new units can come from, and how many."""

from collections.abc import Sequence

from sandbox.engine.mechanic import RuleFunction
from sandbox.engine.state import State
from sandbox.model.units import DONE, Unit
from sandbox.rules.matching import Matching
from sandbox.rules.relations import economy_of, has_capital, held_all_turn

Demand = tuple[int, Sequence[str]]
"""A number of new units and the factories that could build them."""


def facility_in(state: State, space: str, trait: str) -> Unit | None:
    types = state.rules.unit_types
    return next((unit for unit, _ in state.units(space) if trait in types[unit.kind].traits), None)


def facility_class(state: State, kind: str) -> str:
    """A territory holds one facility of each class."""
    return "factory" if "factory" in state.rules.unit_types[kind].traits else kind


@RuleFunction
def output(state: State, space: str, factory: Unit) -> int:
    """How many units this factory places in a turn."""
    return state.board.spaces[space].value


@RuleFunction
def factories(state: State) -> dict[str, int]:
    """The mover's usable factories and their output."""
    found = {}
    for space, owner in state.position.owner.items():
        if owner == state.power and held_all_turn(state, space):
            factory = facility_in(state, space, "factory")
            if factory and not factory.flags & DONE:
                found[space] = output(state, space, factory)
    return found


def factories_of(state: State, economy: str) -> dict[str, int]:
    if not has_capital(state, economy):
        return {}
    return {s: n for s, n in factories(state).items() if economy_of(state, state.power, s) == economy}


def builders(state: State, economy: str, space: str) -> tuple[str, ...]:
    """The factories of this treasury that can deliver to a space."""
    near = state.board.land_neighbours[space] if space in state.board.seas else (space,)
    return tuple(site for site in factories_of(state, economy) if site in near)


def schedule(state: State, demands: Sequence[Demand]) -> Matching[str]:
    """Fit these units in after those already placed, which come first in the result.

    A ship placed between two factories is tied to neither until it has to be.
    """
    return Matching([*state.turn_marked("placed", ()), *demands], factories(state))
