"""The whole vocabulary of effects, with those that branch, and carrying one out."""

import re
from collections.abc import Iterable
from typing import Any, Final

from sandbox.engine import dice
from sandbox.engine.mechanic import Mechanic
from sandbox.engine.ruleset import Ruleset
from sandbox.engine.state import State
from sandbox.model.errors import BadInput
from sandbox.model.position import Frame
from sandbox.model.questions import Question
from sandbox.rules.reading import within
from sandbox.rules.turns import next_power
from sandbox.rules.wording import counted, listed
from sandbox.variants.coldwar1955.cards.grammar import LASTING, Clause, Parameter, Reader, Source, Vocabulary
from sandbox.variants.coldwar1955.cards.parameters import MAJOR, number
from sandbox.variants.coldwar1955.cards.political_effects import POLITICAL_EFFECTS
from sandbox.variants.coldwar1955.cards.rule_effects import CASH, RULE_EFFECTS
from sandbox.variants.coldwar1955.cards.unit_effects import REPLACE, SPLIT, UNIT_EFFECTS
from sandbox.variants.coldwar1955.core import effects as lasting
from sandbox.variants.coldwar1955.core.diplomacy import exists
from sandbox.variants.coldwar1955.statecraft.conquest import DISTURBED

mechanic = Mechanic("coldwar1955.card_effects")
for key in (LASTING, CASH, SPLIT, REPLACE):
    mechanic.cite(key)

EFFECTS: Final = Vocabulary(RULE_EFFECTS | POLITICAL_EFFECTS | UNIT_EFFECTS)
effect = EFFECTS.word

Branches = tuple[tuple[str, tuple[Clause, ...]], ...]


def read_duration(reader: Reader, value: Any) -> str:
    text = str(value)
    if text in ("permanent", "next turn", "next round"):
        return text
    if rounds := re.fullmatch(r"([1-9]\d{0,2}) rounds?", text):
        return counted(int(rounds[1]), "round")
    if text.startswith("next turn of "):
        return f"next turn of {MAJOR.read(reader, text.removeprefix('next turn of '))}"
    raise BadInput(
        f"`lasts` is permanent, 3 rounds, next turn, next turn of NATO or next round, not {value!r}."
    )


def _span(state: State, lasts: str) -> lasting.Span:
    if lasts == "next round":
        return lasting.next_round(state)
    if lasts == "next turn":
        return lasting.next_turn_of(state, next_power(state, state.mover) or next_power(state, ""))
    if lasts.startswith("next turn of "):
        power = lasts.removeprefix("next turn of ")
        return lasting.next_turn_of(state, power if power in state.rules.powers else state.mover)
    return (
        lasting.for_rounds(state, int(lasts.split()[0]))
        if lasts[:1].isdigit()
        else lasting.from_now_on(state)
    )


def queue(state: State, card: str, clauses: Iterable[Clause]) -> None:
    state.push(*(Frame("cards.effect", (card, *clause)) for clause in clauses))


@mechanic.step("cards.effect")
def carry_out(state: State, card: str, name: str, arguments: tuple[Any, ...], lasts: str) -> None:
    word, given = EFFECTS[name], []
    for parameter, argument in zip(word.parameters, arguments, strict=True):
        if parameter.must_exist and isinstance(argument, tuple):
            given.append(tuple(power for power in argument if exists(state, power)))
        elif parameter.must_exist and not exists(state, argument):
            state.log("card_effect", f"{argument} no longer exists, so part of {card} is skipped.", LASTING)
            return
        else:
            given.append(argument)
    places = [a for p, a in zip(word.parameters, arguments, strict=True) if p.is_place and a]
    state.extend_turn_mark(DISTURBED, *places)
    word.act(state, Source(card, _span(state, lasts)), *given)


def _outcome(rules: Ruleset, clauses: tuple[Clause, ...]) -> str:
    return listed(EFFECTS.phrases(rules, clauses)) or "nothing happens"


def _branches(reader: Reader, value: Any) -> Branches:
    if not isinstance(value, dict) or len(value) < 2 or not all(isinstance(k, str) and k for k in value):
        raise BadInput("it needs two or more options, each a label with its list of effects.")
    branches = []
    for label, entries in value.items():
        with within(f"option {label!r}"):
            branches.append((label, reader.effects(entries)))
    return tuple(branches)


def _say_choose(rules: Ruleset, power: str, branches: Branches) -> str:
    options = [f"{label} ({_outcome(rules, clauses)})" for label, clauses in branches]
    return f"{power} chooses: {listed(options, 'or')}"


@effect("choose", MAJOR, Parameter("options", _branches), says=_say_choose)
def choose(state: State, source: Source, power: str, branches: Branches) -> None:
    details = {label: _outcome(state.rules, clauses) for label, clauses in branches}
    limits, rule = {"options": list(details), "details": details}, state.rules.rule_id(LASTING)
    prompt = f"{source.card}: {_say_choose(state.rules, power, branches)}."
    answer = state.ask(Question(power, "card_choice", "choice", prompt, limits, branches[0][0], rule=rule))
    state.log("card_effect", f"{source.card}: {power} chooses {answer!r}.", LASTING, power=power)
    queue(state, source.card, dict(branches)[answer])


def _say_roll(rules: Ruleset, most: int, low: tuple[Clause, ...], high: tuple[Clause, ...]) -> str:
    return f"roll a die: on {most} or less {_outcome(rules, low)}, and otherwise {_outcome(rules, high)}"


_OUTCOME = Parameter("effects", lambda reader, value: reader.effects(value))


@effect("roll", number("highest face", 1, 5), _OUTCOME, _OUTCOME._replace(optional=True), says=_say_roll)
def roll(state: State, source: Source, most: int, low: tuple[Clause, ...], high: tuple[Clause, ...]) -> None:
    earlier = state.turn_marked("card rolls", 0)
    [face] = dice.roll(state, 1, f"card {earlier}", f"Roll 1 die for {source.card}.")
    state.mark_turn("card rolls", earlier + 1)
    dice.log_dice(
        state, f"{state.power} rolls {face} for {source.card}.", LASTING, "card", source.card, [face]
    )
    queue(state, source.card, low if face <= most else high)
