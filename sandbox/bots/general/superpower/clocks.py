"""Who is about to win."""

from random import Random

from sandbox.engine.state import State
from sandbox.rules.relations import allied
from sandbox.variants.coldwar1955.core.diplomacy import exists
from sandbox.variants.coldwar1955.home_front.victory import progress

NEVER = 99
ALARM = {1: 0.5, 2: 0.35, 3: 0.2}
"""Its chance of acting against a rival that many rounds from winning. Nerve makes games differ."""


def is_alarmed(rounds_left: int, random: Random) -> bool:
    return random.random() < ALARM.get(max(1, rounds_left), 0)


def rounds_to_win(state: State, power: str) -> int:
    """If nobody stops it. A power without a clock is a round away for each city that it lacks."""
    if not exists(state, power):
        return NEVER
    now = progress(state, power)
    if now.needed is None:
        return len(now.missing)
    return now.needed - (now.rounds or 0) + bool(now.setback or now.missing)


def leading_rival(state: State, power: str) -> tuple[int, str]:
    """The opposing major that is nearest to winning, and how many rounds away it is."""
    rivals = (other for other in state.rules.powers if not allied(state, power, other))
    return min(((rounds_to_win(state, rival), rival) for rival in rivals), default=(NEVER, ""))
