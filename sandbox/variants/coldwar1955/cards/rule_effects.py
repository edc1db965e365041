"""The effects on money, morale, research and stockpiles, and those that change the rules for a while."""

from collections.abc import Callable, Iterable, Mapping
from typing import Final

from sandbox.engine.ruleset import Ruleset
from sandbox.engine.state import State
from sandbox.model.errors import BadInput
from sandbox.rules.accounts import credit
from sandbox.rules.reading import one_of
from sandbox.rules.wording import counted, listed
from sandbox.variants.coldwar1955.cards.grammar import LASTING, Parameter, Source, Vocabulary
from sandbox.variants.coldwar1955.cards.parameters import (
    AMOUNT,
    COUNT,
    MAJOR,
    MAJORS,
    POWERS,
    TERRITORY,
    named,
)
from sandbox.variants.coldwar1955.cards.requirements import WITH_MORALE
from sandbox.variants.coldwar1955.core.effects import impose
from sandbox.variants.coldwar1955.home_front import morale
from sandbox.variants.coldwar1955.science.progress import fill_free
from sandbox.variants.coldwar1955.strikes.stockpile import WEAPONS, change_stock

RULE_EFFECTS: Final = Vocabulary()
effect = RULE_EFFECTS.word

CASH: Final = "income.cards"

Subjects = Mapping[str, Callable[[Ruleset], Iterable[str]] | None]
"""Names, each with what it can be narrowed to, if anything."""

NUMBERS: Final[Subjects] = {
    "conquest price": None,
    "conquest price for strict neutrals": None,
    "weapon prices": None,
    "secession roll": lambda rules: [state["name"] for state in rules.settings.own["states"]],
    "attack": lambda rules: rules.unit_types,
    "defense": lambda rules: rules.unit_types,
}
ACTIONS: Final[Subjects] = {
    "declare war": lambda rules: rules.owners,
    "declare war unprovoked": lambda rules: rules.owners,
    "make peace": lambda rules: rules.owners,
    "research": None,
    "give research aid": None,
    "buy weapons": None,
    "start a nuclear attack": None,
}


def _gains(amount: int, one: str) -> str:
    return f"{'loses' if amount < 0 else 'gains'} {counted(abs(amount), one)}"


@effect("cash", MAJOR, AMOUNT, says=lambda _, power, amount: f"{power} {_gains(amount, 'IPC')}")
def cash(state: State, source: Source, power: str, amount: int) -> None:
    if amount := max(amount, -state.position.treasury[power]):
        credit(state, power, amount, "card", f"{power} {_gains(amount, 'IPC')} for {source.card}.", CASH)


@effect("income", MAJOR, AMOUNT, says="{0} has {1} income", lasting=True)
def income(state: State, source: Source, power: str, amount: int) -> None:
    impose(state, power, "income", source.span, source.card, amount=amount)


@effect("mood", WITH_MORALE, AMOUNT, says="{0} gets {1} morale at its next survey")
def mood(state: State, source: Source, power: str, amount: int) -> None:
    morale.mood(state, power, amount, source.card)


@effect("value", TERRITORY, AMOUNT, says="{0} has {1} value", lasting=True)
def value(state: State, source: Source, territory: str, amount: int) -> None:
    impose(state, "", "value", source.span, source.card, amount=amount, subject=territory)


def _say_research(_: Ruleset, power: str, boxes: int) -> str:
    return f"{power} fills {counted(boxes, 'free research box', 'free research boxes')} in one line"


@effect("research", MAJOR, COUNT, says=_say_research)
def research(state: State, source: Source, power: str, boxes: int) -> None:
    fill_free(state, power, boxes, LASTING)


def _say_weapons(_: Ruleset, power: str, kind: str, amount: int) -> str:
    return f"{power} {_gains(amount, kind.replace('_', ' ') + ' weapon')}"


@effect("weapons", MAJOR, named("weapon", lambda _: WEAPONS), AMOUNT, says=_say_weapons)
def weapons(state: State, source: Source, power: str, kind: str, amount: int) -> None:
    change_stock(state, power, kind, amount)


def _check_subject(rules: Ruleset, subjects: Subjects, name: str, subject: str) -> None:
    if not subject:
        return
    if (known := subjects[name]) is None:
        raise BadInput(f"{name!r} cannot be narrowed to {subject!r}.")
    one_of(subject, known(rules), f"subject of {name!r}")


_SUBJECT = Parameter("subject", lambda _, value: str(value), optional=True)


def _say_modify(rules: Ruleset, powers: tuple[str, ...], number: str, amount: int, subject: str) -> str:
    about = rules.unit_types[subject].plural if subject in rules.unit_types else subject
    has = "has" if len(powers) == 1 else "have"
    return f"{listed(powers)} {has} {amount:+} to the {number}{f' of {about}' if about else ''}"


@effect(
    "modify",
    POWERS,
    named("rule number", lambda _: NUMBERS),
    AMOUNT,
    _SUBJECT,
    says=_say_modify,
    lasting=True,
    check=lambda rules, _, number, __, subject: _check_subject(rules, NUMBERS, number, subject),
)
def modify(
    state: State, source: Source, powers: tuple[str, ...], number: str, amount: int, subject: str
) -> None:
    for power in powers:
        impose(state, power, number, source.span, source.card, amount=amount, subject=subject)


def _say_forbid(_: Ruleset, powers: tuple[str, ...], action: str, subject: str) -> str:
    link = "with" if action == "make peace" else "on"
    return f"{listed(powers)} may not {action}{f' {link} {subject}' if subject else ''}"


@effect(
    "forbid",
    MAJORS,
    named("action", lambda _: ACTIONS),
    _SUBJECT,
    says=_say_forbid,
    lasting=True,
    check=lambda rules, _, action, subject: _check_subject(rules, ACTIONS, action, subject),
)
def forbid(state: State, source: Source, powers: tuple[str, ...], action: str, subject: str) -> None:
    for power in powers:
        impose(state, power, action, source.span, source.card, subject=subject)
