"""The chances of a volley's hits."""

from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from sandbox.engine.state import State
from sandbox.model.errors import BadInput
from sandbox.rules.combat.fire import low_luck_power
from sandbox.rules.combat.fire_plan import Volley

Chances = NDArray[np.float64]

NEGLIGIBLE = 1e-16
"""A chance that rounding would lose if it were added to 1."""


class NotExact(BadInput):
    """A battle that the solver does not model."""

    def __init__(self, reason: str) -> None:
        super().__init__(f"Exact odds are not available: {reason}")


@lru_cache(maxsize=8192)
def _binomial(number: int, chance: float) -> Chances:
    if number < 2:
        return np.array([1 - chance, chance] if number else [1.0])
    return np.convolve(_binomial(number // 2, chance), _binomial(number - number // 2, chance)).astype(float)


def combined(parts: list[Chances]) -> Chances:
    """The chances of the sum of independent counts."""
    total = np.ones(1)
    for part in parts:
        total = np.convolve(total, part).astype(float)
    return total


def hit_chances(state: State, salvo: Volley) -> dict[frozenset[str], Chances]:
    """For each set of victims, the chance of 0, 1, 2, ... hits."""
    low_luck = state.option("low_luck_aa" if salvo.anti_air else "low_luck")
    chances = {}
    for victims in dict.fromkeys(shot.victims for shot in salvo.shots):
        shots = [shot for shot in salvo.shots if shot.victims == victims]
        if low_luck:
            sure, rest = divmod(sum(map(low_luck_power, shots)), 6)
            chances[victims] = np.array([0.0] * sure + [1 - rest / 6, rest / 6])
        else:
            chances[victims] = combined(
                [_binomial(s.number, 1 - max(0, 1 - s.value / 6) ** s.dice) for s in shots]
            )
    return chances
