"""Declaring war, and asking for the use of a canal."""

from functools import partial

from sandbox.ui.controls import button, primary, toggle
from sandbox.ui.forms.form import Form
from sandbox.ui.markup import Html, join, tag
from sandbox.ui.pieces import emblem, hint


class WarForm(Form):
    title = "Declare war"
    stays_open = False

    def wanted(self) -> bool:
        return bool(self.limits.get("may_declare_on"))

    def body(self) -> Html:
        cards = (
            toggle(
                f"War on {power}",
                power in self.picked,
                partial(self.counts.__setitem__, power, int(power not in self.picked)),
                tag("span.check"),
                emblem(self.game, power, 20),
                tag("span.grow.name", power),
                look="card",
            )
            for power in self.limits["may_declare_on"]
        )
        return join(hint("Declare before any unit moves."), cards)

    def footer(self) -> Html:
        declare = partial(self.desk.order, partial(self.game.declare_war, *self.picked))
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
