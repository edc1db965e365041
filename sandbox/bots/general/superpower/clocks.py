"""Who is about to win."""

from random import Random

from sandbox.engine.state import State
from sandbox.rules.relations import allied
from sandbox.rules.victory import vigils
from sandbox.variants.coldwar1955.core.diplomacy import exists
from sandbox.variants.coldwar1955.home_front.victory import progress

NEVER = 99
ALARM = {1: 1, 2: 1, 3: 0.35}
"""Its chance of acting against a rival that many rounds from winning. Two is the last call to declare war."""
TO_HOLD = {1: 40, 2: 30, 3: 10, 4: 4}
"""What a territory that its clock needs adds, in IPCs, by the rounds that are left."""
TO_STOP = {1: 150, 2: 25, 3: 10, 4: 4}
"""The same, for one that would stop a rival's."""
MISSING = 24
"""What is shared among the territories whose loss keeps a clock from running."""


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


def clock_stakes(state: State) -> dict[str, float]:
    """What territories add to their worth because a victory clock turns on them."""
    found: dict[str, float] = {}
    for power, left, territories in vigils(state):
        missing = [space for space in territories if state.position.owner[space] != power]
        if power != state.power and allied(state, state.power, power):
            continue
        table = TO_HOLD if power == state.power else TO_STOP
        extra = MISSING / len(missing) if missing else table.get(max(1, left), 0)
        for space in (missing or territories) if extra else ():
            found[space] = found.get(space, 0) + extra
    return found
