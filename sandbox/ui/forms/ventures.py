"""Ordering installations for a territory, courting neutrals, and surrender."""

from functools import partial
from typing import Any

from sandbox.model.questions import Question
from sandbox.ui.controls import button, primary, toggle
from sandbox.ui.desk import Desk, Marks
from sandbox.ui.forms.form import Form
from sandbox.ui.forms.statecraft import SpendingForm
from sandbox.ui.markup import Html, join, tag
from sandbox.ui.pieces import hint


class BuildForm(SpendingForm):
    title = "Build"

    def __init__(self, desk: Desk, question: Question) -> None:
        super().__init__(desk, question)
        self.plots: dict[str, dict[str, int]] = self.limits.get("may_build", {})
        self.kind = ""

    def wanted(self) -> bool:
        return bool(self.plots)

    def _affordable(self) -> dict[str, int]:
        return {space: price for space, price in self.plots.get(self.kind, {}).items() if price <= self.cash}

    def _card(self, kind: str) -> Html:
        name, prices = self.game.unit_types()[kind].name, self.plots[kind].values()
        span = f"{min(prices)} to {max(prices)}" if min(prices) < max(prices) else min(prices)
        choose = partial(self.setter("kind"), "" if kind == self.kind else kind)
        return toggle(
            f"Build {name}",
            kind == self.kind,
            choose,
            self.unit_face(kind, name, f"{span} IPCs"),
            look="card",
        )

    def body(self) -> Html:
        cards = (join(self._card(kind), self._sites() if kind == self.kind else None) for kind in self.plots)
        return join(cards, hint("It is paid for now, and appears with your new units."))

    def _sites(self) -> Html:
        chips = [
            button(
                f"Build in {space}",
                partial(self.clicked, space),
                space,
                tag("small", f"{price} IPCs"),
                look="chip.peaceful",
            )
            for space, price in self._affordable().items()
        ]
        return tag(".chips", chips) if chips else hint("No site is cheap enough.")

    def marks(self) -> Marks:
        return Marks(peaceful=tuple(self._affordable()))

    def clicked(self, space: str) -> None:
        if self.kind and space:
            self.game.build(self.kind, space)


class CourtForm(SpendingForm):
    title = "Neutrals"

    def __init__(self, desk: Desk, question: Question) -> None:
        super().__init__(desk, question)
        self.offers = {o["territory"]: o for o in self.limits.get("may_court", ()) if o["price"] <= self.cash}
        self.territory = ""

    def wanted(self) -> bool:
        return bool(self.offers)

    def clicked(self, space: str) -> None:
        self.territory = space if space in self.offers and space != self.territory else ""

    def marks(self) -> Marks:
        return Marks(self.territory or None, peaceful=tuple(self.offers))

    def _card(self, offer: dict[str, Any]) -> Html:
        space, rivals = (
            offer["territory"],
            ", ".join(self.game.owners[p].code for p in offer["may_interfere"]),
        )
        remark = offer["force"] + (f" · {rivals} may interfere" if rivals else "")
        return toggle(
            f"Court {space}",
            space == self.territory,
            partial(self.clicked, space),
            tag("span.grow", tag("span.name", space), tag("small", remark)),
            tag("span.coin", offer["price"], title="Price in IPCs"),
            look="card",
        )

    def body(self) -> Html:
        advice = hint("Pay now and roll when the turn ends. If it joins, you get its land and its army.")
        return join(advice, map(self._card, self.offers.values()))

    def footer(self) -> Html:
        if not self.territory:
            return Html()
        pay = partial(self.game.court, self.territory)
        return primary(
            "Pay to court", pay, f"Pay {self.offers[self.territory]['price']} to court {self.territory}"
        )


class SurrenderForm(Form):
    title = "Surrender"
    stays_open = False

    def wanted(self) -> bool:
        return bool(self.limits.get("may_surrender"))

    def body(self) -> Html:
        power = self.question.power
        warning = f"{power} leaves the game with its units and cash. Its land stays, open to the enemy."
        return join(hint(warning), button("Surrender", self.game.surrender, f"Surrender as {power}"))
