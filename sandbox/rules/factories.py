"""Where new units can come from, and how many."""

from collections.abc import Sequence
from typing import NamedTuple

from sandbox.engine.mechanic import RuleFunction
from sandbox.engine.state import Refusal, State
from sandbox.model.units import DONE, Unit
from sandbox.rules.matching import Matching
from sandbox.rules.relations import economy_of, has_capital, held_all_turn

Demand = tuple[int, Sequence[str]]
"""A number of new units and the factories that could build them."""


class Depot(NamedTuple):
    """A place besides the factories where new units of some kinds appear, or in the sea zones beside it."""

    name: str
    """Unlike any territory's, and reads as in "the recruiting drive in Poland can place 2 more units"."""
    space: str
    room: int
    kinds: tuple[str, ...]


def facility_in(state: State, space: str, trait: str) -> Unit | None:
    types = state.rules.unit_types
    for unit, _ in state.position.units[space]:
        if trait in types[unit.kind].traits:
            return unit
    return None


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
    found, power, units = {}, state.power, state.position.units
    for space, owner in state.position.owner.items():
        if owner == power and units[space]:
            factory = facility_in(state, space, "factory")
            if factory and not factory.flags & DONE and held_all_turn(state, space):
                found[space] = output(state, space, factory)
    return found


def factories_of(state: State, economy: str) -> dict[str, int]:
    if not has_capital(state, economy):
        return {}
    return {s: n for s, n in factories(state).items() if economy_of(state, state.power, s) == economy}


@RuleFunction
def depots(state: State) -> Sequence[Depot]:
    """The mover's, with their room for the whole turn."""
    return ()


@RuleFunction
def factory_ban(state: State, kind: str, site: str) -> Refusal | None:
    """Why the factory there does not build this kind of unit."""
    return None


def sources(state: State, economy: str, kind: str) -> dict[str, str]:
    """The factories, largest first, and then the depots that could make such a unit, each with its space."""
    usable = factories_of(state, economy)
    largest_first = sorted(usable, key=lambda site: -usable[site])
    found = {site: site for site in largest_first if not factory_ban(state, kind, site)}
    return found | {depot.name: depot.space for depot in depots(state) if kind in depot.kinds}


def serving(state: State, space: str) -> tuple[str, ...]:
    """The territories from which new units can be put in a space."""
    return state.board.land_neighbours[space] if space in state.board.seas else (space,)


def builders(state: State, economy: str, space: str) -> tuple[str, ...]:
    """The factories of this treasury that can deliver to a space."""
    near = serving(state, space)
    return tuple(site for site in factories_of(state, economy) if site in near)


def schedule(state: State, demands: Sequence[Demand]) -> Matching[str]:
    """Fit these units in after those already placed, which come first in the result.

    A ship placed between two factories is tied to neither until it has to be.
    """
    room = factories(state) | {depot.name: depot.room for depot in depots(state)}
    return Matching([*state.turn_marked("placed", ()), *demands], room)


def room_left(state: State) -> dict[str, int]:
    """How many more units each factory can place this turn."""
    room = schedule(state, []).room
    return {site: room[site] for site in factories(state)}
