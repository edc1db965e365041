"""Charts that follow the game, with its lines overlaid."""

import json
from functools import partial

from ipywidgets import Output

from sandbox.game import charting
from sandbox.ui.controls import segments, toggle
from sandbox.ui.desk import Desk
from sandbox.ui.markup import Html, tag
from sandbox.ui.views.view import View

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

    def _title(self) -> str:
        """The chosen chart, unless it belongs to a variant that is no longer open."""
        return self.chart if self.chart in charting.charts_of(self.game) else next(iter(charting.CHARTS))

    def _lines(self) -> list[str]:
        return [line for line in self.game.lines if line not in self.hidden] or [self.game.line]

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
            segments("Chart", list(charting.charts_of(self.game)), self._title(), self.setter("chart")),
            segments("Chart by", {"side": "Sides", "power": "Powers"}, self.by, self.setter("by")),
            tag(".chips", chips) if len(lines) > 1 else None,
        )

    def update(self) -> None:
        wanted = (self._title(), self.by, self._lines(), self.desk.theme)
        if wanted == self._drawn:
            return
        self._drawn = wanted
        figure = charting.charts_of(self.game)[self._title()](
            self.game, lines=self._lines(), by=self.by, theme=self.desk.theme
        )
        spec = json.loads(figure.to_json()) | {"config": {"responsive": True, "displayModeBar": False}}
        spec["layout"].pop("width", None)
        spec["layout"].pop("height", None)
        spec["layout"] |= dict.fromkeys(("paper_bgcolor", "plot_bgcolor"), "rgba(0,0,0,0)")
        self.output.outputs = ({"output_type": "display_data", "metadata": {}, "data": {_PLOTLY: spec}},)
