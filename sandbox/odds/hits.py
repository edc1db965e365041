"""The chances of a volley's hits."""

from collections.abc import Collection, Iterable
from functools import lru_cache

from sandbox.engine.state import State
from sandbox.rules.combat.fire import low_luck_power
from sandbox.rules.combat.fire_plan import Volley

Chances = tuple[float, ...]
"""Of 0, 1, 2, ..."""

NEGLIGIBLE = 1e-16


class NotExact(Exception):
    """Why the solver leaves a battle to the dice."""


def combined(parts: Iterable[Chances]) -> Chances:
    """The chances of the sum of independent counts."""
    total: Chances = (1.0,)
    for part in parts:
        sums = [0.0] * (len(total) + len(part) - 1)
        for one, first in enumerate(total):
            for other, second in enumerate(part, one):
                sums[other] += first * second
        while sums[-1] < 1e-30:
            sums.pop()
        total = tuple(sums)
    return total


@lru_cache(maxsize=1024)
def repeated(chances: Chances, number: int) -> Chances:
    if number < 2:
        return chances if number else (1.0,)
    return combined([repeated(chances, number // 2), repeated(chances, number - number // 2)])


def hit_chances(state: State, salvo: Volley, present: Collection[str]) -> dict[frozenset[str], Chances]:
    """For each set of victims, the chances of its hits. `present` are the enemy's target classes."""
    sides = salvo.sides
    if state.option("low_luck_aa" if salvo.anti_air else "low_luck"):
        powers: dict[frozenset[str], int] = {}
        for shot in salvo.shots:
            victims = shot.victims.intersection(present)
            powers[victims] = powers.get(victims, 0) + low_luck_power(shot, sides)
        return {
            victims: (*[0.0] * (power // sides), 1 - power % sides / sides, power % sides / sides)
            for victims, power in powers.items()
        }
    chances: dict[frozenset[str], Chances] = {}
    for shot in salvo.shots:
        miss, victims = max(0, 1 - shot.value / sides) ** shot.dice, shot.victims
        scored = repeated((miss, 1 - miss), shot.number)
        chances[victims] = combined([chances[victims], scored]) if victims in chances else scored
    return chances
