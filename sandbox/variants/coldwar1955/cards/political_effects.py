"""The effects on alignments, control, war and peace."""

from typing import Final

from sandbox.engine.ruleset import Ruleset
from sandbox.engine.state import State
from sandbox.rules.relations import allied
from sandbox.variants.coldwar1955.cards.grammar import LASTING, Source, Vocabulary
from sandbox.variants.coldwar1955.cards.parameters import (
    ALIGNMENT,
    MAJOR,
    MINOR,
    POWER,
    RECEIVER,
    TERRITORY,
    named,
    or_word,
)
from sandbox.variants.coldwar1955.core import diplomacy
from sandbox.variants.coldwar1955.core.effects import impose
from sandbox.variants.coldwar1955.core.names import ALIGNMENTS
from sandbox.variants.coldwar1955.home_front.facts import is_out
from sandbox.variants.coldwar1955.movement import straits
from sandbox.variants.coldwar1955.statecraft import minors

POLITICAL_EFFECTS: Final = Vocabulary()
effect = POLITICAL_EFFECTS.word


@effect("align", MINOR, ALIGNMENT, says="{0} becomes {1}")
def align(state: State, source: Source, minor: str, side: str) -> None:
    if state.side(minor) != side:
        diplomacy.align(state, minor, side, LASTING)


def _say_found(_: Ruleset, minor: str, side: str, territory: str) -> str:
    return f"{minor} arises as a {ALIGNMENTS[side]} minor{f' that holds {territory}' if territory else ''}"


@effect(
    "found", MINOR._replace(must_exist=False), ALIGNMENT, TERRITORY._replace(optional=True), says=_say_found
)
def found(state: State, source: Source, minor: str, side: str, territory: str) -> None:
    align(state, source, minor, side)
    if territory:
        minors.cede(state, territory, minor, LASTING)


@effect("cede", TERRITORY, RECEIVER, says="{0} passes to {1}")
def cede(state: State, source: Source, territory: str, power: str) -> None:
    # A minor can be brought into being this way, but an eliminated major stays out.
    if not is_out(state, power):
        minors.cede(state, territory, power, LASTING)


@effect("war", POWER, POWER, says="{0} and {1} go to war")
def war(state: State, source: Source, one: str, other: str) -> None:
    for power, target in ((one, other), (other, one)):
        if not allied(state, power, target) and not diplomacy.has_declared(state, power, target):
            diplomacy.go_to_war(state, power, target, provoked=True, declared=False)


@effect("provoke", MAJOR, POWER, says="{0} may declare war on {1} as provoked", lasting=True)
def provoke(state: State, source: Source, power: str, target: str) -> None:
    impose(state, power, "provoked", source.span, source.card, amount=1, subject=target)


@effect("offer_peace", MINOR, says="{0} offers peace to the majors it is fighting")
def offer_peace(state: State, source: Source, minor: str) -> None:
    minors.offer_peace(state, minor)


@effect("open", TERRITORY, says="the units of North Vietnam may enter {0}")
def open_up(state: State, source: Source, territory: str) -> None:
    minors.open_to_north_vietnam(state, territory)


_PASSAGE = named("passage", lambda rules: [each.name for each in rules.settings.passages])


def _say_passage(_: Ruleset, passage: str, controller: str) -> str:
    return f"the {passage} is shut" if controller == "nobody" else f"{controller} controls the {passage}"


@effect("passage", _PASSAGE, or_word(POWER, "nobody"), says=_say_passage, lasting=True)
def passage(state: State, source: Source, name: str, controller: str) -> None:
    if controller == "nobody" or diplomacy.exists(state, controller):
        straits.set_controller(state, name, controller, source.span)
