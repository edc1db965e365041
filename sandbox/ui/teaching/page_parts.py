"""What a page of a lesson is made of: the note, what happened with its dice, and the rules."""

import re
from collections.abc import Iterator
from itertools import groupby
from typing import Any

from sandbox.game.game import Game
from sandbox.game.teaching.pages import Change, Page
from sandbox.model.events import Event
from sandbox.rules.wording import counted
from sandbox.ui.markup import Html, join, tag
from sandbox.ui.pieces import die, emblem, event_line, section

_RULES_IN_FULL = 1
_ALIKE_SHOWN = 3
_OPTIONS_SHOWN = 8
_WHO_DECIDES = re.compile(r" \(who chooses:[^)]*\)")
"""The rule index's shorthand, which a beginner can do without."""
_FIGURES = {"treasury": "IPCs", "victory_cities": "victory cities"}


def _emphasised(line: str) -> Html:
    runs = re.split(r"\*\*(.+?)\*\*", line)
    return join(tag("b", run) if number % 2 else run for number, run in enumerate(runs))


def prose(text: str, look: str = "note") -> Html:
    """A teacher's words. Line breaks and **bold** are all the markup there is."""
    return (
        tag(f".{look}", (tag("p", _emphasised(line)) for line in text.split("\n") if line.strip()))
        if text
        else Html()
    )


def rule_card(game: Game, rule: str) -> Html:
    return tag(".law", tag("p", _WHO_DECIDES.sub("", game.rule_summary(rule))), tag("code", rule))


def _rules(page: Page) -> Html:
    cards = [rule_card(page.game, rule) for rule in page.rules]
    full = len(cards) if page.chosen_rules else 1 if page.refusal else _RULES_IN_FULL
    rest = tag("details.hint", tag("summary", f"{len(cards) - full} more"), cards[full:])
    title = "The rule" if len(cards) == 1 else "The rules"
    return section(title, cards[:full], rest if cards[full:] else None) if cards else Html()


def _told(game: Game, event: Event, *content: Html | str) -> Html:
    sign = emblem(game, event.power, 13) if event.power in game.owners else None
    return tag(".event", sign, tag(".grow", content), data_kind=event.kind)


def _throw(roll: dict[str, Any]) -> Html:
    value, sides = roll.get("value"), roll.get("sides", 6)
    dice = (die(n, "" if value is None else "hit" if n <= value else "miss", sides) for n in roll["dice"])
    return tag(".throw", tag(".dice", dice), tag("small", roll["label"]))


def _line(game: Game, event: Event) -> Html:
    if event.kind == "decision":
        return _told(game, event, event.text, " ", tag("span.answer", event.data["answer"]))
    if event.kind == "roll" and any("hits" in roll for roll in event.data["rolls"]):
        throws = tag(".throws", map(_throw, event.data["rolls"]))
        return _told(game, event, event.text.partition(" (")[0] + ".", throws)
    return event_line(game, event)


def _topic(event: Event) -> str:
    """When many territories change sides at once, each is followed by its units."""
    return "control" if event.kind == "converted" else event.kind


def _happenings(page: Page) -> Iterator[Html]:
    """A hit is told only while it has not become a loss."""
    last_loss = max((n for n, event in enumerate(page.events) if event.kind == "lost"), default=-1)
    told = [event for n, event in enumerate(page.events) if event.kind != "hit" or n > last_loss]
    for kind, alike in groupby(told, _topic):
        if kind == "battle_round":
            begun = (event for event in alike if event is not told[-1])
            yield join(tag(".round", f"Combat round {event.data['combat_round']}") for event in begun)
            continue
        lines = [_line(page.game, event) for event in alike]
        shown = len(lines) if kind == "roll" or len(lines) <= 2 * _ALIKE_SHOWN else _ALIKE_SHOWN
        rest = tag("details.hint", tag("summary", f"{len(lines) - shown} more like these"), lines[shown:])
        yield join(lines[:shown], rest if lines[shown:] else None)


def _change(game: Game, change: Change) -> Html:
    after = tag("b.gain" if change.after > change.before else "b.alarm", change.after)
    what = _FIGURES.get(change.figure, change.figure.replace("_", " "))
    return tag(
        "span.change", emblem(game, change.power, 13), tag("span", f"{what} {change.before} → ", after)
    )


def _on_offer(game: Game, option: dict[str, Any]) -> str:
    kind, label = game.unit_types().get(option.get("unit", "")), option["label"]
    return counted(option["max"], label, label.replace(kind.name, kind.plural, 1)) if kind else str(label)


def _open_question(page: Page) -> Html:
    game, question = page.game, page.game.pending
    if question is None or question.form not in ("choice", "pick") or question.kind == "continue":
        return Html()
    if page.when[:2] != (game.round, game.power):  # the next turn's first question is not this page's topic
        return Html()
    heading, prompt = f"{question.power} must now decide", tag("p.wording", question.prompt)
    if details := question.limits.get("details"):
        cards = (tag(".law", tag("b", option), tag("p", text)) for option, text in details.items())
        return section(heading, prompt, cards)
    options = question.limits["options"]
    labels = options if question.form == "choice" else [_on_offer(game, each) for each in options]
    shown = [*labels[:_ALIKE_SHOWN], "…"] if len(labels) > _OPTIONS_SHOWN else labels
    chips = tag(".chips", (tag("span.option", label) for label in shown))
    return section(heading, prompt, chips)


def page_body(page: Page) -> Html:
    game, lines = page.game, list(_happenings(page))
    refusal = (
        tag(".refused", tag("b", "Not allowed"), tag("p", page.refusal.reason)) if page.refusal else None
    )
    changes = tag(".chips", (_change(game, each) for each in page.changes)) if page.changes else None
    happened = section("What happens", lines, changes) if lines else None
    asking = _open_question(page) if (lines or page.note) and not refusal else None
    return join(prose(page.note), refusal, happened, asking, _rules(page))
