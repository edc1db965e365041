"""Charts that follow the game, with its lines overlaid."""

import json
from functools import partial
from typing import TYPE_CHECKING

import plotly.graph_objects as go
from ipywidgets import Output

from sandbox.game import charting
from sandbox.ui.controls import segments, toggle
from sandbox.ui.desk import Desk
from sandbox.ui.markup import Html, tag
from sandbox.ui.views.view import View

if TYPE_CHECKING:
    from sandbox.analysis.study import Study

_FANS = ("Production", "Treasury", "Unit value", "Victory cities", "Morale")
_PLOTLY = "application/vnd.plotly.v1+json"


class ChartsView(View):
    title = "Charts"

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.chart = next(iter(charting.CHARTS))
        self.by: charting.By = "side"
        self.hidden: set[str] = set()
        # An Output, since plotly's own widget takes seconds to load.
        self.widget = self.output = Output().add_class("wb-chart")
        self._drawn: object = None

    def game_changed(self) -> None:
        self._drawn = None

    @property
    def _study(self) -> "Study | None":
        futures = self.desk.futures
        return futures.study if futures and futures.sheets else None

    def _titles(self) -> list[str]:
        titles = charting.charts_of(self.game)
        return [title for title in titles if title in _FANS or not (self.desk.fans and self._study)]

    def _title(self) -> str:
        """The chosen chart, unless it belongs to a variant that is no longer open."""
        return self.chart if self.chart in self._titles() else next(iter(charting.CHARTS))

    def _lines(self) -> list[str]:
        return [line for line in self.game.lines if line not in self.hidden] or [self.game.line]

    def _flip(self) -> None:
        self.desk.fans = not self.desk.fans

    def body(self) -> Html:
        lines, shown = self.game.lines, self._lines()
        chips = (
            toggle(
                f"Chart {line}", line in shown, partial(self.hidden.symmetric_difference_update, {line}), line
            )
            for line in lines
        )
        return tag(
            ".toolbar",
            segments("Chart", self._titles(), self._title(), self.setter("chart")),
            segments("Chart by", {"side": "Sides", "power": "Powers"}, self.by, self.setter("by")),
            toggle("Chart the futures", self.desk.fans, self._flip, "Futures") if self._study else None,
            tag(".chips", chips) if len(lines) > 1 and not (self.desk.fans and self._study) else None,
        )

    def update(self) -> None:
        study = self._study if self.desk.fans else None
        wanted = (self._title(), self.by, self._lines(), self.desk.theme, study)
        if wanted == self._drawn:
            return
        self._drawn = wanted
        if study:
            figure = study.fan_chart(self._title(), self.by, theme=self.desk.theme)
        else:
            draw = charting.charts_of(self.game)[self._title()]
            figure = draw(self.game, lines=self._lines(), by=self.by, theme=self.desk.theme)
        plot(self.output, figure)


def plot(output: Output, figure: go.Figure) -> None:
    """Show a figure at the size of the view."""
    spec = json.loads(figure.to_json()) | {"config": {"responsive": True, "displayModeBar": False}}
    spec["layout"].pop("width", None)
    spec["layout"].pop("height", None)
    spec["layout"] |= dict.fromkeys(("paper_bgcolor", "plot_bgcolor"), "rgba(0,0,0,0)")
    output.outputs = ({"output_type": "display_data", "metadata": {}, "data": {_PLOTLY: spec}},)
