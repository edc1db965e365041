"""The arrays that describe a battle to the kernels.

A side is a list of *slots* in its order of loss; a ship with two hits fills two. A *force* is how many hits
each slot can still take. Forces are numbered, the attacker's first, and a set of slots is a bit mask.

numba's cache notices changes only in a kernel's own file. After changing this one, delete __pycache__.
"""

from collections.abc import Callable
from typing import Any, NamedTuple, TypeVar, cast

import numba
import numpy as np
from numba.extending import register_jitable
from numpy.typing import NDArray

Ints = NDArray[np.integer[Any]]
Floats = NDArray[np.float64]
Flags = NDArray[np.bool_]
Function = TypeVar("Function", bound=Callable[..., Any])

NEGLIGIBLE = 1e-16
"""A chance that rounding would lose if it were added to 1."""
MOST_SLOTS = 62

# Columns of `masks`. The first seven are also columns of `moves`.
ANY, FIRST_KIND, SECOND_KIND, EITHER_KIND = 0, 1, 2, 3  # the slots open to each kind of hit
DIVERS, RETREATERS, HELPLESS = 4, 5, 6
STRANDED, KEPT, DETECTORS, TROOPS = 7, 8, 9, 10
MOVES, MASKS = 7, 11

# The last column of a force.
DIVED, RETREATED, BROKE_OFF = 1, 2, 4

# What happens between the dice of two rounds.
ATTACKER_DIVES, DEFENDER_DIVES, SINK_DEFENDERS, SINK_ATTACKERS, OVERRUN_GUNS, RETREAT, NEXT_ROUND = range(7)

# A shot's level is 6 * (dice - 1) + value - 1, for up to three dice of which the best counts.
LEVELS = 18
LEVEL_CHANCE = np.array([1 - (1 - value / 6) ** dice for dice in (1, 2, 3) for value in range(1, 7)])
LEVEL_POWER = np.array([min(6, value + (dice > 1)) for dice in (1, 2, 3) for value in range(1, 7)])

# Entries of a tally.
ROUNDS, EFFORT = 0, 1
DEADLOCK = 2  # the chance of an end at which neither side can hit
MUDDLE = 3  # the chance that units leave while casualties have yet to fire back
MOST_EFFORT = 3e9


class Chain(NamedTuple):
    """The forces that two sides can be reduced to. Grids over it are [attacker, defender - `attackers`]."""

    attackers: int
    moves: Ints
    """[force, move]: the force after one hit of a kind, or after some of its units leave."""
    active: Ints
    """[force]: the slots still in the battle."""
    order: Ints
    """The forces, each before any that it can become."""
    masks: Ints
    """[side, column]"""
    interlude: Ints
    """The steps from one round's casualties, or from where the battle stands, to the next dice."""


class Fire(NamedTuple):
    """One round's dice. A regime is 1 if the attacker has a destroyer, plus 2 if the defender has."""

    dice: Ints
    """[force, regime, volley, kind of hit, level]. There is one regime if destroyers change nothing."""
    sudden: Flags
    """[regime, side]: whether the victims of the first of two volleys leave before the second."""
    low_luck: bool


_OPTIONS: dict[str, Any] = {"fastmath": {"contract", "reassoc", "nsz"}, "error_model": "numpy"}


def kernel(function: Function) -> Function:
    """Compiled on first use, and kept on disk if there is anywhere to write."""
    try:
        return cast(Function, numba.njit(cache=True, **_OPTIONS)(function))
    except RuntimeError:
        return cast(Function, numba.njit(**_OPTIONS)(function))


def helper(function: Function) -> Function:
    """For kernels to call. It may not allocate, which spares it counting references to its arrays."""
    return register_jitable(_nrt=False, no_cfunc_wrapper=True, **_OPTIONS)(function)
