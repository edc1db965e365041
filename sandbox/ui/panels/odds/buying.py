"""The cheapest way to hold or take a space, and the best buy for a budget."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from sandbox.rules.wording import percent
from sandbox.ui.controls import button, dropdown, number_field
from sandbox.ui.desk import Desk, Marks, Panel
from sandbox.ui.gauges import LIVE_RUNS, chance_row
from sandbox.ui.markup import Html, join, tag
from sandbox.ui.pieces import hint, labelled, section, unit_icon

if TYPE_CHECKING:
    from sandbox.game.analysis.buying import Advice

_CHANCES = (0.5, 0.75, 0.9, 0.95, 0.99)


class BuyPage(Panel):
    title = "Buy"

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.space = ""
        self.game_changed()

    def game_changed(self) -> None:
        self.power, self.budget = self.game.power, self.game.treasury(self.game.power)
        self.advice: Advice | None = None

    def clicked(self, space: str) -> None:
        self.space, self.advice = space, None

    def _buy_for(self, power: str) -> None:
        self.power, self.budget, self.advice = power, self.game.treasury(power), None

    def marks(self) -> Marks:
        return Marks(self.space or None)

    def _cheapest(self, chance: float) -> None:
        self.advice = self.game.cheapest(self.space, chance, power=self.power, runs=2 * LIVE_RUNS)

    def _best(self) -> None:
        self.advice = self.game.best_buy(self.space, self.budget, power=self.power, runs=2 * LIVE_RUNS)

    def _answer(self, advice: Advice) -> Html:
        units = (
            tag(".fighters", unit_icon(self.game, advice.power, kind), tag("b", count), title=kind)
            for kind, count in advice.units.items()
        )
        rows = advice.table.select("cost", "chance", "units").rows()
        # Spending that makes no difference to be seen is left out.
        budgets = {percent(row[1]): row for row in reversed(rows)}
        budgets[percent(advice.chance)] = next(row for row in rows if row[0] == advice.cost)
        return join(
            tag(".fixture", tag(".ranks", units), tag("p", str(advice)), hint(advice.against)),
            section(
                f"The chance to {advice.to} it, by IPCs spent",
                (
                    chance_row(str(cost), chance, units, cost == advice.cost)
                    for cost, chance, units in sorted(budgets.values())
                ),
            ),
        )

    def body(self) -> Html:
        game = self.game
        chooser = self.space_chooser("Space to buy for", self.space)
        if not self.space:
            return join(
                chooser, hint("Or click one on the map: your own to hold it, or an enemy's to take it.")
            )
        aims = (
            button(f"Cheapest for {p:.0%}", partial(self._cheapest, p), f"{p:.0%}", look="chip")
            for p in _CHANCES
        )
        budget = number_field("Budget", self.budget, self.setter("budget"))
        return join(
            chooser,
            labelled("Units for", dropdown("Buyer", game.powers, self.power, self._buy_for)),
            labelled("Cheapest", tag(".chips", aims)),
            labelled("With IPCs", budget, button("Best buy", self._best, look="chip")),
            self._answer(self.advice) if self.advice else None,
        )
