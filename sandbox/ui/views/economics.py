"""Where the money came from and what it bought."""

from typing import TYPE_CHECKING

from ipywidgets import Output

from sandbox.ui.controls import segments, toggle
from sandbox.ui.desk import Desk
from sandbox.ui.markup import Html, join, tag
from sandbox.ui.pieces import hint
from sandbox.ui.views.charts import plot
from sandbox.ui.views.view import View

if TYPE_CHECKING:
    from sandbox.analysis.economics.measures import By

_MEASURES = ("Income", "Spending", "Capacity", "Purchases", "Gap", "Exchange", "Payback", "Efficiency")


class EconomicsView(View):
    title = "Economics"

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.measure = _MEASURES[0]
        self.by: By = "side"
        self.all_lines = False
        self.widget = self.output = Output().add_class("wb-chart")
        self._drawn: object = None

    def game_changed(self) -> None:
        self._drawn = None

    @property
    def _too_early(self) -> bool:
        """Only the prices say anything before a turn has ended."""
        begun = sum(turn.moment <= self.game.moment for turn in self.game.turn_starts)
        return begun < 2 and self.measure != "Efficiency" and not self.all_lines

    def body(self) -> Html:
        early = "Nothing to chart until a turn has ended. Play one, or press Bot plays this turn."
        return join(self._toolbar(), hint(early) if self._too_early else None)

    def _toolbar(self) -> Html:
        return tag(
            ".toolbar",
            segments("Economics", (*_MEASURES, "Comparison"), self.measure, self.setter("measure")),
            segments("Economics by", {"side": "Sides", "power": "Powers"}, self.by, self.setter("by"))
            if self.measure not in ("Gap", "Efficiency")
            else None,
            toggle("Economics of all lines", self.all_lines, self._flip, "All lines")
            if len(self.game.lines) > 1
            else None,
        )

    def _flip(self) -> None:
        self.all_lines = not self.all_lines

    def update(self) -> None:
        from sandbox.analysis.economics.overview import economics

        wanted = (self.measure, self.by, self.all_lines, self.desk.theme)
        if self._too_early:
            self._drawn, self.output.outputs = None, ()
        elif wanted != self._drawn:
            self._drawn = wanted
            books = economics(self.game.all_lines if self.all_lines else self.game)
            plot(self.output, books.chart(self.measure, self.by, self.desk.theme))
