"""The requirements that a card can have."""

import re
from typing import Any, Final

from sandbox.engine.ruleset import Ruleset
from sandbox.engine.state import State
from sandbox.model.errors import BadInput
from sandbox.model.units import with_cargo
from sandbox.rules.reading import one_of
from sandbox.rules.wording import listed
from sandbox.variants.coldwar1955.cards import deck
from sandbox.variants.coldwar1955.cards.grammar import Card, Clause, Parameter, Reader, Vocabulary, as_played
from sandbox.variants.coldwar1955.cards.parameters import (
    ALIGNMENT,
    COUNT,
    MAJOR,
    MINOR,
    POWER,
    SPACE,
    TERRITORY,
    named,
    or_word,
    power_among,
)
from sandbox.variants.coldwar1955.core.diplomacy import exists
from sandbox.variants.coldwar1955.home_front.morale import OPENING, morale

REQUIREMENTS: Final = Vocabulary()
requirement = REQUIREMENTS.word

WITH_MORALE: Final = power_among("power with morale", lambda _: OPENING)
_COMPARISON = re.compile(r"(\d{1,2})(?: or (less|more))?")


def is_met(state: State, clause: Clause) -> bool:
    name, arguments, _ = clause
    return bool(REQUIREMENTS[name].act(state, *as_played(state, arguments)))


def unmet(state: State, card: Card) -> list[str]:
    """What keeps the mover from playing it, in words."""
    return REQUIREMENTS.phrases(state.rules, (each for each in card.requires if not is_met(state, each)))


@requirement("holds", POWER, TERRITORY, says="{0} holds {1}", says_not="{0} does not hold {1}")
def holds(state: State, power: str, territory: str) -> bool:
    return state.position.owner[territory] == power


@requirement("aligned", MINOR, ALIGNMENT, says="{0} is {1}", says_not="{0} is not {1}")
def aligned(state: State, minor: str, side: str) -> bool:
    return state.side(minor) == side and exists(state, minor)


@requirement(
    "at_war",
    POWER,
    or_word(POWER, "anyone"),
    says="{0} is at war with {1}",
    says_not="{0} is not at war with {1}",
)
def at_war(state: State, power: str, other: str) -> bool:
    enemies = [enemy for enemy in state.position.wars[power] if other in (enemy, "anyone")]
    return any(exists(state, enemy) for enemy in enemies) and exists(state, power)


def _comparison(_: Reader, value: Any) -> str:
    if not _COMPARISON.fullmatch(str(value)):
        raise BadInput(f"a comparison reads like '4', '4 or less' or '7 or more', not {value!r}.")
    return str(value)


@requirement("morale", WITH_MORALE, Parameter("comparison", _comparison), says="the morale of {0} is {1}")
def morale_is(state: State, power: str, comparison: str) -> bool:
    level, bound = morale(state, power) or 0, int(comparison.split()[0])
    return level == bound or comparison.endswith("less" if level < bound else "more")


_TECHNOLOGY = named(
    "technology",
    lambda rules: rules.settings.technologies,
    say=lambda rules, technology: rules.settings.technologies[technology].name,
)


@requirement("tech", MAJOR, _TECHNOLOGY, says="{0} has {1}", says_not="{0} does not have {1}")
def tech(state: State, power: str, technology: str) -> bool:
    return technology in state.position.techs[power]


@requirement("units", POWER, SPACE, says="{0} has units in {1}", says_not="{0} has no units in {1}")
def units(state: State, power: str, space: str) -> bool:
    there = with_cargo(state.units(space))
    return any(unit.power == power and state.rules.domain[unit.kind] != "facility" for unit, _ in there)


@requirement("round", COUNT, says="it is round {0} or later", says_not="round {0} has not begun")
def round_reached(state: State, number: int) -> bool:
    return state.position.round >= number


_CARD = Parameter("card", lambda reader, value: one_of(value, reader.card_names, "card"))


@requirement("played", _CARD, says='"{0}" has been played', says_not='"{0}" has not been played')
def played(state: State, card: str) -> bool:
    return any(each.card == card for each in deck.played(state))


@requirement("player", MAJOR, says="the player is {0}", says_not="the player is not {0}")
def player(state: State, power: str) -> bool:
    return state.mover == power


def _say_not(rules: Ruleset, clause: Clause) -> str:
    return REQUIREMENTS.phrase(rules, clause, negated=True)


@requirement("not", Parameter("requirement", lambda r, value: r.requirements([value])[0]), says=_say_not)
def negation(state: State, clause: Clause) -> bool:
    return not is_met(state, clause)


def _alternatives(reader: Reader, value: Any) -> tuple[Clause, ...]:
    if not (clauses := reader.requirements(value)):
        raise BadInput("it needs at least one requirement.")
    return clauses


def _say_any(rules: Ruleset, clauses: tuple[Clause, ...]) -> str:
    return f"({listed(REQUIREMENTS.phrases(rules, clauses), 'or')})"


@requirement("any", Parameter("requirements", _alternatives), says=_say_any)
def any_of(state: State, clauses: tuple[Clause, ...]) -> bool:
    return any(is_met(state, clause) for clause in clauses)
