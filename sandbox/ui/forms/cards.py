"""Choosing an event card, and choosing what to research."""

from functools import partial
from itertools import groupby
from typing import Any

from sandbox.model.questions import Question
from sandbox.ui.controls import button, primary, toggle
from sandbox.ui.desk import Desk
from sandbox.ui.forms.answers import AnswerForm
from sandbox.ui.markup import Html, join, tag
from sandbox.ui.pieces import hint, sentence

_VERBS = {"play_card": "Play", "pass_card": "Give"}


def explained(desk: Desk, question: Question) -> dict[str, str]:
    """What the options of a choice mean, where it says so or they are cards in the hand."""
    if details := question.limits.get("details"):
        return dict(details)
    hand = desk.game.hand(question.power)
    return {option: hand[option] for option in question.limits["options"] if option in hand}


class CardForm(AnswerForm):
    def __init__(self, desk: Desk, question: Question) -> None:
        super().__init__(desk, question)
        self.cards = explained(desk, question)
        self.chosen: str = question.default

    def _card(self, name: str, text: str) -> Html:
        allowed = name in self.limits["options"]
        choose = partial(self.setter("chosen"), self.question.default if name == self.chosen else name)
        return toggle(
            f"Card: {name}",
            name == self.chosen,
            choose if allowed else None,
            tag("span.name", name),
            tag("span.wording", text),
            None if allowed else tag("small.alarm", "Cannot be played now"),
            look="card.playing",
        )

    def body(self) -> Html:
        return join(self._card(*card) for card in self.cards.items())

    def footer(self) -> Html:
        others = (o for o in self.limits["options"] if o not in self.cards and o != self.chosen)
        verb = _VERBS.get(self.question.kind, "Choose")
        return join(
            (button(sentence(option), partial(self.answer, option)) for option in others),
            primary(f"{verb} {self.chosen}", partial(self.answer, self.chosen)),
        )


class LaboratoryForm(AnswerForm):
    """One offer for each number of boxes that a line of the research chart could be advanced by."""

    def _offer(self, offer: dict[str, Any]) -> Html:
        chart = self.game.technology_chart
        gains = [chart[box] for box in offer["fills"] if box in chart]
        title = "Ask for aid" if offer["aid"] else f"{offer['boxes']} box{'es' * (offer['boxes'] > 1)}"
        return button(
            offer["label"],
            partial(self.answer, offer["label"]),
            tag("span.grow", title, (tag("small.gain", each.name) for each in gains)),
            None if offer["aid"] else tag("span.coin", offer["price"]),
            look="card",
            title=" ".join([f"{offer['label']}.", *(each.summary for each in gains)]),
        )

    def _line(self, line: str, offers: list[dict[str, Any]]) -> Html:
        risk = offers[0]["at_risk"]
        heading = tag(".row", tag("b.grow", line), tag("small", f"{risk} not yet secure") if risk else None)
        return tag(".offers", heading, tag(".pair", map(self._offer, offers)))

    def body(self) -> Html:
        lines = groupby(self.limits["offers"], lambda offer: offer["line"])
        return join(
            hint("The Research tab shows the whole chart."),
            (self._line(line, list(own)) for line, own in lines),
        )

    def footer(self) -> Html:
        return primary("End research", partial(self.answer, self.question.default))
