"""Odds from fighting a battle many times with the engine's own steps and seeded dice."""

from collections.abc import Iterator
from copy import copy
from functools import lru_cache

from msgspec.structs import replace

from sandbox.engine.ruleset import Ruleset
from sandbox.engine.state import Asking
from sandbox.model.errors import BadInput
from sandbox.odds.endings import Listed
from sandbox.odds.scratch import Account, Scratch

_MOST_STEPS = 100_000


@lru_cache(maxsize=32)
def with_dice(rules: Ruleset, source: str) -> Ruleset:
    rules = copy(rules)
    rules.options = rules.options | {"dice": source}
    return rules


def _until_dice(start: Scratch, account: Account) -> tuple[Scratch, Account]:
    """What comes before the first roll is the same in every run."""
    state = Scratch(with_dice(start.rules, "manual"), start.position.copy(), start.brief)
    for _ in range(_MOST_STEPS):
        if account.outcome:
            break
        after = state.trial()
        try:
            after.step()
        except Asking:
            break
        state, account = after, account.after(after)
    return state, account


def fought(start: Scratch, account: Account, runs: int, seed: int) -> Iterator[Account]:
    """Each run's last account."""
    rules, (start, first) = with_dice(start.rules, "seeded"), _until_dice(start, account)
    for run in range(runs):
        # Games have seeds of zero and up, so no run repeats a game's own dice.
        position = replace(start.position.copy(), seed=-1 - run - 1_000_003 * seed)
        state, account, steps = Scratch(rules, position, start.brief), first, 0
        while not account.outcome:
            state.step()
            if state.events or not state.position.stack:
                account = account.after(state)
            if (steps := steps + 1) > _MOST_STEPS:
                raise BadInput(f"Under these rules the battle in {start.brief.space} does not end.")
        yield account


def sampled(start: Scratch, account: Account, runs: int, seed: int) -> Listed:
    listed = Listed(start.brief.takeable)
    for end in fought(start, account, runs, seed):
        listed.add(end.ending, 1 / runs, end.rounds)
    return listed
