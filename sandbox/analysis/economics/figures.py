"""The economic measures as charts."""

from collections import defaultdict
from typing import Any

import plotly.graph_objects as go
import polars as pl

from sandbox.analysis.economics.measures import By, Measures
from sandbox.draw.bars import stacked_bars
from sandbox.draw.charts import Course, Panel, chart, label
from sandbox.draw.palette import THEMES, Theme
from sandbox.draw.row_bars import row_bars
from sandbox.formats.names import Names
from sandbox.model.errors import BadInput
from sandbox.tables.economy import UNIT_PURPOSES
from sandbox.tables.investments import KINDS

CHARTS = {
    "Income": "income",
    "Spending": "spending",
    "Capacity": "capacity",
    "Purchases": "purchases",
    "Gap": "gap",
    "Exchange": "exchange",
    "Payback": "payback",
    "Efficiency": "efficiency",
    "Comparison": "comparison",
}
_WAITS = ("Same round", "1 or 2 rounds", "3 or more", "Not paid back")
_COMPARED = {
    "opening_production": "Opening production",
    "opening_unit_value": "Opening unit value",
    "income": "Income a round",
    "spending": "Spending a round",
    "destroyed": "Destroyed a round",
    "lost": "Lost a round",
}
_MOST_UNITS = 11
col = pl.col


def _nested(rows: pl.DataFrame, *columns: str | pl.Expr) -> Any:
    """Dictionaries within dictionaries, keyed by all the columns but the last."""
    found: dict[Any, Any] = {}
    for *outer, key, value in rows.select(*columns).iter_rows():
        level = found
        for each in outer:
            level = level.setdefault(each, {})
        level[key] = round(level.get(key, 0) + value, 3)
    return found


class Figures(Measures):
    def chart(self, measure: str = "income", by: By = "side", theme: Theme = "light") -> go.Figure:
        """Draw income, spending, capacity, purchases, gap, exchange, payback, efficiency or comparison."""
        name = Names("chart", dict.fromkeys(CHARTS.values(), ())).find(measure)
        if theme not in THEMES:
            raise BadInput(f"The theme is 'light' or 'dark', not {theme!r}.")
        if by not in ("side", "power"):
            raise BadInput(f"A chart is by 'side' or by 'power', not by {by!r}.")
        figure: go.Figure = getattr(self, f"_draw_{name}")(by, theme)
        return figure

    def _caption(self, text: str) -> str:
        origins = {source.provenance for source in self._sources.values()} - {""}
        if not origins:
            return text
        return f"{text}. Means of {label(origins.pop()) if len(origins) == 1 else 'the runs of each line'}"

    def _row(self, group: str) -> pl.Expr:
        named = pl.format("{}, {}", "line", group) if len(self.lines) > 1 else col(group)
        return named.alias("row")

    def _in_turn_order(self, rows: pl.DataFrame, by: By) -> pl.DataFrame:
        groups = self._powers.select("line", by).unique(maintain_order=True)
        return groups.join(rows, on=["line", by], maintain_order="left_right")

    def _by_rounds(
        self, title: str, caption: str, rows: pl.DataFrame, order: list[str], by: By, theme: Theme
    ) -> go.Figure:
        """`rows` have an `item` and an `amount`. Items in `order` keep their colours from game to game."""
        amounts = _nested(rows, by, "line", "item", "round", "amount")
        panels = {
            group: {line: amounts.get(group, {}).get(line, {}) for line in self.lines}
            for group in self._powers[by].unique(maintain_order=True)
        }
        return stacked_bars(
            title, self._caption(caption), panels, list(dict.fromkeys([*order, *rows["item"]])), theme
        )

    def _draw_income(self, by: By, theme: Theme) -> go.Figure:
        rows = self.income(by).rename({"source": "item"})
        return self._by_rounds(
            "Income by source", "IPCs gained, or taken away", rows, ["Territory"], by, theme
        )

    def _draw_spending(self, by: By, theme: Theme) -> go.Figure:
        rows, order = self.spending(by).rename({"purpose": "item"}), list(UNIT_PURPOSES.values())
        return self._by_rounds("Spending by purpose", "IPCs paid", rows, order, by, theme)

    def _pair(self, rows: pl.DataFrame, by: By, **items: pl.Expr) -> pl.DataFrame:
        keys = ["line", "round", by]
        return rows.select(*keys, **items).unpivot(index=keys, variable_name="item", value_name="amount")

    def _draw_capacity(self, by: By, theme: Theme) -> go.Figure:
        rows = self._pair(self.capacity(by), by, Built=col("built"), Idle=col("idle"))
        caption = "Units placed, and room left idle"
        return self._by_rounds("Production against capacity", caption, rows, ["Built", "Idle"], by, theme)

    def _draw_exchange(self, by: By, theme: Theme) -> go.Figure:
        rows = self._pair(self.exchange(by), by, Destroyed=col("destroyed"), Lost=-col("lost"))
        order = ["Destroyed", "Lost"]
        return self._by_rounds(
            "Value destroyed and lost", "Price of the units, in IPCs", rows, order, by, theme
        )

    def _unit_names(self) -> pl.Expr:
        units = [unit for source in self._sources.values() for unit in source.game._rules.data.units]
        return col("unit").replace({unit.id: unit.name[:1].upper() + unit.name[1:] for unit in units})

    def _draw_purchases(self, by: By, theme: Theme) -> go.Figure:
        rows = self._in_turn_order(self.purchases(by), by).with_columns(self._unit_names())
        totals = rows.group_by("unit", maintain_order=True).agg(col("share").sum())
        kinds = totals.sort("share", descending=True, maintain_order=True)["unit"].to_list()
        shown = kinds[:_MOST_UNITS]
        series = pl.when(col("unit").is_in(shown)).then("unit").otherwise(pl.lit("Others"))
        panels = {"": _nested(rows, self._row(by), series, "share")}
        caption = self._caption("Share of the IPCs spent on units")
        return row_bars(
            "Purchase mix", caption, panels, shown + ["Others"] * (kinds != shown), theme, shares=True
        )

    def _draw_gap(self, _: By, theme: Theme) -> go.Figure:
        gaps = _nested(self.gap().sort("round"), "measure", "line", "side", "round", col("gap").round(1))
        panels = []
        for measure, title in (("income", "Income"), ("income_less_losses", "Income less units lost")):
            courses = []
            for style, (line, sides) in enumerate(gaps[measure].items()):
                rounds = list(next(iter(sides.values())))
                moments = [f"After round {number}" for number in rounds]
                values = {side: list(each.values()) for side, each in sides.items()}
                courses.append(Course(line, style, rounds, moments, values))
            panels.append(Panel(title, courses, {0: ""}))
        colours: dict[str, str] = {}
        for line, power, side in self._powers.select("line", "power", "side").iter_rows():
            colours.setdefault(side, self._sources[line].game._rules.owners[power].color)
        return chart("Cumulative gap", self._caption("IPCs ahead of the best rival"), panels, colours, theme)

    def _draw_payback(self, by: By, theme: Theme) -> go.Figure:
        rows = self._in_turn_order(self._rows("investments").filter(col("cost") > 0), by)
        panels: dict[str, Any] = {
            kind.capitalize(): defaultdict(lambda: defaultdict(float)) for kind in KINDS
        }
        for kind, row, wait, runs in rows.select("kind", self._row(by), "payback", "runs").iter_rows():
            panels[kind.capitalize()][row][_WAITS[3 if wait is None else (wait > 0) + (wait > 2)]] += 1 / runs
        caption = self._caption("Investments that cost something, by how soon they earned it back")
        return row_bars("Payback time", caption, panels, _WAITS, theme)

    def _draw_efficiency(self, _: By, theme: Theme) -> go.Figure:
        rows = self.efficiency().drop_nulls("against")
        rivals = " or ".join(
            rows.select(unit="against").select(self._unit_names())["unit"].unique(maintain_order=True)
        )
        rows = rows.with_columns(self._unit_names(), col("domain").replace(UNIT_PURPOSES))
        panels = {
            role: _nested(rows, self._row("unit"), "domain", col(trade).fill_null(0))
            for role, trade in (("Attacking", "attack_trade"), ("Defending", "defense_trade"))
        }
        caption = (
            f"The enemy's share of the losses, against equal IPCs of {label(rivals.lower())}. 50% is even"
        )
        series = list(UNIT_PURPOSES.values())[:3]
        return row_bars("Unit cost efficiency", caption, panels, series, theme, shares=True)

    def _draw_comparison(self, by: By, theme: Theme) -> go.Figure:
        found = _nested(self.comparison(by), "measure", self._row(by), "line", "value")
        panels = {title: found[measure] for measure, title in _COMPARED.items() if measure in found}
        return row_bars("Side by side", self._caption("In IPCs"), panels, self.lines, theme, legend=False)
