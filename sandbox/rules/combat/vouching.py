"""What a rule tells the odds solver about itself. A rule that says nothing is never assumed harmless:
its fire is asked for force by force, or its battles are sampled."""

from collections.abc import Callable
from typing import Any, Literal, TypeVar

from sandbox.engine.state import State
from sandbox.model.position import Battle

Function = TypeVar("Function", bound=Callable[..., Any])
Meaning = Literal["plain", "idle", "overrun", "lone guns", "doomed transports"]

MEANINGS: dict[Callable[..., Any], Meaning] = {}
NEEDS: dict[Callable[..., Any], frozenset[str]] = {}
CONDITIONS: dict[Callable[..., Any], Callable[[State, Battle], bool]] = {}


def plain(amendment: Function) -> Function:
    """An amendment of the fire plan that keeps fire a sum over units.

    In a round, a unit's shot may hang on its type, its side, the kind of battle and who has destroyers, but
    not on the place, the round or the other units. Opening volleys may hang on their targets and guns.
    """
    MEANINGS[amendment] = "plain"
    return amendment


def solved_as(meaning: Meaning) -> Callable[[Function], Function]:
    """A step or amendment that the solver has its own copy of: change both together.

    An "idle" step of the opening does nothing that bears on a battle between
    units that have made no move.
    """

    def note(function: Function) -> Function:
        MEANINGS[function] = meaning
        return function

    return note


def only_with(*kinds_or_traits: str) -> Callable[[Function], Function]:
    """A step or amendment that changes nothing in a battle unless such a unit is in its space."""

    def note(function: Function) -> Function:
        NEEDS[function] = frozenset(kinds_or_traits)
        return function

    return note


def only_when(holds: Callable[[State, Battle], bool]) -> Callable[[Function], Function]:
    """A step or amendment that changes nothing in a battle unless this holds when its rounds begin."""

    def note(function: Function) -> Function:
        CONDITIONS[function] = holds
        return function

    return note
