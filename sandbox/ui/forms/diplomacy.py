"""Declaring war, and asking for the use of a canal."""

from functools import cached_property, partial

from sandbox.model.questions import Question
from sandbox.ui.controls import button, primary, segments, toggle
from sandbox.ui.desk import Desk, Marks
from sandbox.ui.forms.form import Form
from sandbox.ui.markup import Html, join, tag
from sandbox.ui.pieces import emblem, hint, section


class WarForm(Form):
    title = "Declare war"
    stays_open = False

    def __init__(self, desk: Desk, question: Question) -> None:
        super().__init__(desk, question)
        self.by = question.power

    @cached_property
    def _targets(self) -> dict[str, list[str]]:
        """Whom the power could declare on, and whom each minor that it sponsors could."""
        minors = (proxy["minor"] for proxy in self.limits.get("proxies", ()))
        sponsored = {minor: found for minor in minors if (found := self.game.proxy_targets(minor))}
        return {self.question.power: self.limits["may_declare_on"]} | sponsored

    def wanted(self) -> bool:
        return bool(self.limits.get("may_declare_on"))

    def _speak_for(self, power: str) -> None:
        self.by, self.counts = power, {}

    def _flip(self, power: str) -> None:
        self.counts[power] = int(power not in self.picked)

    def clicked(self, space: str) -> None:
        if (owner := self.game.owner(space) or "") in self._targets[self.by]:
            self._flip(owner)

    def marks(self) -> Marks:
        picked = self.picked
        return Marks(
            attack=tuple(s.name for s in self.game.scene.spaces if s.owner in picked) if picked else ()
        )

    def _card(self, power: str) -> Html:
        provoked = self.limits.get("provoked_by") if self.by == self.question.power else None
        cause = None if provoked is None else tag("small", "provoked" if power in provoked else "unprovoked")
        face = tag("span.check"), emblem(self.game, power, 20), tag("span.grow.name", power), cause
        return toggle(f"War on {power}", power in self.picked, partial(self._flip, power), face, look="card")

    def body(self) -> Html:
        game, targets = self.game, self._targets[self.by]
        minors = [
            toggle(
                f"War on {name}", name in self.picked, partial(self._flip, name), emblem(game, name, 13), name
            )
            for name in targets
            if name not in game.powers
        ]
        return join(
            segments("Declared by", list(self._targets), self.by, self._speak_for)
            if len(self._targets) > 1
            else None,
            hint("Declare before any unit moves.") if "move" in self.limits["orders"] else None,
            (self._card(power) for power in targets if power in game.powers),
            section("Minor powers", tag(".chips", minors)) if minors else None,
        )

    def footer(self) -> Html:
        by = None if self.by == self.question.power else self.by
        declare = partial(self.desk.order, partial(self.game.declare_war, *self.picked, by=by))
        return primary("Declare war", declare) if self.picked else Html()


class PassageForm(Form):
    title = "Ask passage"
    stays_open = False

    def wanted(self) -> bool:
        return bool(self.limits.get("may_ask_for"))

    def body(self) -> Html:
        asks = (
            button(f"Ask for the {name}", partial(self.desk.order, partial(self.game.ask_passage, name)))
            for name in self.limits["may_ask_for"]
        )
        return join(hint("A power at peace may open its canal or strait for this turn."), asks)
