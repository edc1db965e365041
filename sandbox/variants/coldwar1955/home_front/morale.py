"""The morale of NATO and the Pact, and the news that waits for their next survey."""

from typing import Final, NamedTuple

from sandbox.engine.state import State
from sandbox.variants.coldwar1955.core.names import NATO, PACT
from sandbox.variants.coldwar1955.home_front.facts import is_out

OPENING: Final = {PACT: 4, NATO: 6}
LOWEST: Final = 1
HIGHEST: Final = 10
PAR: Final = 5
"""Neither raises nor lowers income."""
CEASEFIRE_AT: Final = 2
SECESSION_AT: Final = 1


class Change(NamedTuple):
    """`key` cites the rule, and `cause` is what players are told."""

    amount: int
    cause: str
    key: str


def morale(state: State, power: str) -> int | None:
    """None for China, for minors, and for a power that is out of the game."""
    if power not in OPENING or is_out(state, power):
        return None
    return int(state.marked(f"morale of {power}", OPENING[power]))


def set_morale(state: State, power: str, level: int, changes: list[Change], key: str) -> None:
    """`changes` add up to the difference."""
    before = morale(state, power)
    state.mark(f"morale of {power}", level)
    course = "stays at" if level == before else f"goes from {before} to"
    causes = "; ".join(f"{change.amount:+} {change.cause}" for change in changes)
    rows = [[change.amount, change.cause, state.rules.rule_id(change.key)] for change in changes]
    text = f"The morale of {power} {course} {level} ({causes})."
    state.log("morale", text, key, power=power, before=before, morale=level, changes=rows)


def news(state: State, power: str) -> list[Change]:
    """What has happened since its last survey."""
    return [Change(*row) for row in state.marked(f"news for {power}", ())]


def report(state: State, power: str, change: Change) -> None:
    if power in OPENING:
        state.mark(f"news for {power}", tuple(map(tuple, (*news(state, power), change))))


def forget_news(state: State, power: str) -> None:
    state.mark(f"news for {power}", ())


def mood(state: State, power: str, n: int, cause: str) -> None:
    """A card's change to morale, which counts at the power's next survey."""
    report(state, power, Change(n, cause, "morale.cards"))
