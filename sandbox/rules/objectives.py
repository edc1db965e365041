"""National objectives: bonus income for conditions, each able to say what is still missing."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from sandbox.engine.mechanic import Mechanic, RuleFunction
from sandbox.engine.state import State
from sandbox.rules.accounts import credit
from sandbox.rules.politics import belligerent
from sandbox.rules.relations import allied, at_war, free_economies, has_capital
from sandbox.rules.wording import counted, listed

mechanic = Mechanic("objectives")
mechanic.insert("income", "objectives.pay", after="income.collect")

Need = Callable[[State, str], str]
"""Given the power, says what is missing, or nothing if the condition holds."""


class Objective(NamedTuple):
    key: str
    economy: str
    title: str
    bonus: int
    needs: tuple[Need, ...]
    each: Callable[[State], Sequence[str]] | None = None
    """Pays once for each of these territories that the power holds."""
    by_side: bool = False
    """Whether an ally's holding one of `each` counts."""
    once: bool = False


class Progress(NamedTuple):
    objective: Objective
    amount: int
    missing: list[str]


@RuleFunction
def objectives(state: State) -> Sequence[Objective]:
    return ()


def offering(name: str, offered: Sequence[Objective]) -> Mechanic:
    """A mechanic that puts these objectives in play."""
    added = Mechanic(name)
    for objective in offered:
        added.cite(objective.key)
    added.amend(objectives)(lambda base, state: (*base(state), *offered))
    return added


def progress(state: State, objective: Objective) -> Progress:
    power = state.rules.power_of[objective.economy]
    missing = [lack for need in objective.needs if (lack := need(state, power))]
    if not has_capital(state, objective.economy):
        missing.insert(0, "its capital")
    if objective.once and state.marked(objective.key):
        missing = ["already paid"]
    if not objective.each:
        return Progress(objective, 0 if missing else objective.bonus, missing)
    spaces = objective.each(state)
    lacking = _not_held(state, power, spaces, objective.by_side)
    amount = 0 if missing else objective.bonus * (len(spaces) - len(lacking))
    return Progress(objective, amount, [*missing, *([f"control of {_some_of(lacking)}"] if lacking else [])])


@mechanic.step("objectives.pay")
def pay(state: State) -> None:
    for objective in objectives(state):
        if objective.economy in free_economies(state) and (amount := progress(state, objective).amount):
            text = f"{objective.economy} gains {counted(amount, 'IPC')}: {objective.title}."
            credit(state, objective.economy, amount, "objective", text, objective.key)
            if objective.once:
                state.mark(objective.key)


def _not_held(state: State, power: str, spaces: Iterable[str], by_side: bool) -> list[str]:
    def holds(owner: str) -> bool:
        return owner == power or (by_side and owner in state.rules.powers and allied(state, power, owner))

    owner, parts = state.position.owner, state.rules.settings.parts
    gaps = (next((p for p in (space, *parts.get(space, ())) if not holds(owner[p])), "") for space in spaces)
    return [gap for gap in gaps if gap]


def _some_of(spaces: Sequence[str]) -> str:
    return listed([*spaces[:5], f"{len(spaces) - 5} more"] if len(spaces) > 6 else spaces)


def named(*spaces: str) -> Callable[[State], Sequence[str]]:
    return lambda state: spaces


def holds(*spaces: str, by_side: bool = False, at_least: int = 0) -> Need:
    def missing(state: State, power: str) -> str:
        lacking = _not_held(state, power, spaces, by_side)
        short = (at_least or len(spaces)) - len(spaces) + len(lacking)
        how_many = f"{short} of " if short < len(lacking) else ""
        return f"control of {how_many}{_some_of(lacking)}" if short > 0 else ""

    return missing


def holds_all(spaces: Callable[[State], Sequence[str]]) -> Need:
    return lambda state, power: holds(*spaces(state))(state, power)


def at_war_with_anyone(state: State, power: str) -> str:
    return "" if belligerent(state, power) else "being at war"


def at_war_with_any(*others: str) -> Need:
    def missing(state: State, power: str) -> str:
        return (
            "" if any(at_war(state, power, other) for other in others) else f"war with {listed(others, 'or')}"
        )

    return missing


def at_peace_with(other: str) -> Need:
    return lambda state, power: f"peace with {other}" if at_war(state, power, other) else ""


def land_unit_in(space: str) -> Need:
    def missing(state: State, power: str) -> str:
        there = any(u.power == power and state.rules.domain[u.kind] == "land" for u, _ in state.units(space))
        return "" if there else f"a land unit of its own in {space}"

    return missing
