"""Odds from fighting a battle many times with the engine's own steps and seeded dice."""

from collections.abc import Hashable, Iterator
from copy import copy
from functools import lru_cache
from itertools import compress
from operator import is_not
from typing import Any

from msgspec.structs import replace

from sandbox.engine.ruleset import Ruleset
from sandbox.model.errors import BadInput
from sandbox.model.position import Position
from sandbox.model.questions import Question
from sandbox.odds.endings import Listed
from sandbox.odds.scratch import Account, Brief, Scratch

_MOST_STEPS = 100_000
_MOST_KEPT = 4_000


@lru_cache(maxsize=32)
def with_dice(rules: Ruleset, source: str) -> Ruleset:
    rules = copy(rules)
    rules.options = rules.options | {"dice": source}
    return rules


class _Rolling(Scratch):
    """Under manual dice it takes the seeded ones, which are the default, and so knows when it has rolled."""

    __slots__ = ("_root", "rolled")

    def __init__(self, rules: Ruleset, position: Position, brief: Brief) -> None:
        super().__init__(rules, position, brief)
        self.rolled, self._root = False, self

    def trial(self) -> "_Rolling":
        trial = _Rolling(self.rules, self.position.copy(), self.brief)
        trial._root = self._root
        return trial

    def ask(self, question: Question) -> Any:
        if question.form != "dice" or self.answers:
            return super().ask(question)
        self._root.rolled = True
        return question.default


def _changes(position: Position, start: Position) -> Hashable:
    """All that tells it from the start, but for the seed."""
    units = compress(position.units.items(), map(is_not, position.units.values(), start.units.values()))
    others = [
        (name, tuple(value.items()) if isinstance(value, dict) else value)
        for name in Position.__struct_fields__
        if name not in ("seed", "units") and (value := getattr(position, name)) is not getattr(start, name)
    ]
    return *units, *others


def fought(start: Scratch, account: Account, runs: int, seed: int) -> Iterator[Account]:
    """Each run's last account. What lies between two rolls is played once for all runs that pass that way."""
    rules = with_dice(start.rules, "manual")
    next_roll: dict[Hashable, tuple[Position, Account]] = {}
    for run in range(runs):
        # Games have seeds of zero and up, so no run repeats a game's own dice.
        own_seed = -1 - run - 1_000_003 * seed
        state, now = _Rolling(rules, replace(start.position.copy(), seed=own_seed), start.brief), account
        rolled_last: Hashable = ()
        state.rolled = True
        for _ in range(_MOST_STEPS):
            if state.rolled:
                state.rolled, rolled_last = False, (_changes(state.position, start.position), now)
                if rolled_last in next_roll:
                    position, now = next_roll[rolled_last]
                    state.position = replace(position.copy(), seed=own_seed)
            before = state.position.copy(), now
            if not now.outcome:
                state.step()
                now = now.after(state)
            if (state.rolled or before[1].outcome) and len(next_roll) < _MOST_KEPT:
                next_roll[rolled_last] = before
            if before[1].outcome:
                break
        else:
            raise BadInput(f"Under these rules the battle in {start.brief.space} does not end.")
        yield now


def sampled(start: Scratch, account: Account, runs: int, seed: int) -> Listed:
    listed = Listed(start.brief.takeable)
    for end in fought(start, account, runs, seed):
        listed.add(end.ending, 1 / runs, end.rounds)
    return listed
