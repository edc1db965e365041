"""Lines against one another in one measure, run by run on the same dice."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

import polars as pl

from sandbox.analysis.estimates import paired_share_interval
from sandbox.analysis.findings import Estimate, estimate, say
from sandbox.draw.palette import Theme
from sandbox.formats.names import Names
from sandbox.model.errors import BadInput
from sandbox.rules.wording import listed
from sandbox.tables.columns import check_columns

if TYPE_CHECKING:
    import plotly.graph_objects as go

_FEW_RUNS = 10


def _quoted(line: str) -> str:
    return f"“{line}”"


@dataclass(frozen=True, repr=False, eq=False)
class Comparison:
    """`comparison[line]` is that line less the baseline, as an `Estimate`."""

    _rows: pl.DataFrame
    """The columns line, run and value."""
    baseline: str
    title: str
    unit: str
    _provenance: str = ""
    _colour: str = "blue"

    @property
    def lines(self) -> list[str]:
        return self._rows["line"].unique(maintain_order=True).to_list()

    def _line(self, name: str) -> str:
        return name if name in self.lines else Names("line", dict.fromkeys(self.lines, ())).exactly(name)

    def between(self, line: str, other: str) -> Estimate:
        """One line less another, over the runs that both have."""
        ours, theirs = (self._rows.filter(line=self._line(name)) for name in (line, other))
        pairs = ours.join(theirs, on="run").sort("run")
        if pairs.is_empty():
            raise BadInput(f"The lines {line!r} and {other!r} have no run in common.")
        gaps = pairs["value"].cast(pl.Float64) - pairs["value_right"].cast(pl.Float64)
        if pairs["value"].dtype != pl.Boolean:
            return estimate(gaps, self.unit, signed=True)
        gained, lost, runs = int((gaps > 0).sum()), int((gaps < 0).sum()), len(gaps)
        low, high = paired_share_interval(gained, lost, runs)
        return Estimate((gained - lost) / runs, low, high, runs, "points", signed=True)

    def __getitem__(self, line: str) -> Estimate:
        return self.between(line, self.baseline)

    @property
    def table(self) -> pl.DataFrame:
        """Each line but the baseline: its difference, the interval, and the verdict in a word."""
        found = {line: self[line] for line in self.lines if line != self.baseline}
        rows = [
            (line, e.value, e.low, e.high, e.runs, e.verdict("higher", "lower", "not distinguishable"))
            for line, e in found.items()
        ]
        figures = dict.fromkeys(("difference", "low", "high"), float)
        return pl.DataFrame(rows, {"line": str, **figures, "runs": int, "verdict": str}, orient="row")

    @property
    def best(self) -> str:
        """The line with the highest mean. `ranking` says whether that is more than luck."""
        return max(self.lines, key=lambda line: self[line].value)

    @property
    def ranking(self) -> str:
        """Which line is highest, which are clearly below it, and which cannot be told from it."""
        best = self.best
        clear = {line: self.between(best, line).sign() > 0 for line in self.lines if line != best}
        below, level = ([_quoted(line) for line in clear if clear[line] == want] for want in (True, False))
        if not below:
            return f"{_quoted(best)} has the highest average, but is not distinguishable from any other line."
        if not level:
            return (
                f"{_quoted(best)} is clearly ahead of {below[0] if len(below) == 1 else 'every other line'}."
            )
        return (
            f"{_quoted(best)} has the highest average. It is clearly ahead of {listed(below)}, "
            f"and not distinguishable from {listed(level, 'or')}."
        )

    def words(self, line: str) -> str:
        """One line against the baseline, in a sentence."""
        gap, name, base = self[line], _quoted(self._line(line)), _quoted(self.baseline)
        return f"{name} is {gap.verdict('above', 'below', 'not distinguishable from')} {base}: {gap}."

    def chart(self, theme: Theme = "light") -> go.Figure:
        """The differences as dots with whiskers."""
        from sandbox.draw import fans

        rows = self.table.select("line", pl.lit("Difference"), "difference", "low", "high").rows()
        shares = self._rows["value"].dtype == pl.Boolean or self.unit in ("%", "points")
        unit = f", in {self.unit}" if self.unit and not shares else ""
        subtitle = f"Each line less {_quoted(self.baseline)} on shared dice{unit}, with 95% intervals"
        figure = fans.interval_chart(
            self.title,
            (subtitle, self._provenance),
            [*map(fans.Estimate._make, rows)],
            {"Difference": self._colour},
            theme,
            shares=shares,
            signed=True,
        )
        return figure.update_traces(marker_symbol="circle").update_layout(showlegend=False)

    def _sentences(self) -> list[str]:
        others = [line for line in self.lines if line != self.baseline]
        few = min(self[line].runs for line in others) < _FEW_RUNS
        doubt = [f"With under {_FEW_RUNS} runs, even the interval is only a rough guide."] * few
        return [f"{self.title}:", *map(self.words, others), *doubt]

    def __repr__(self) -> str:
        return "\n".join(self._sentences())

    def _repr_html_(self) -> str:
        return say(*self._sentences())._repr_html_()


def compare(
    table: pl.DataFrame, column: str, baseline: str | None = None, *, title: str = "", unit: str = ""
) -> Comparison:
    """Compare lines in a column of numbers, or of true and false. `table` has a row for each line and run.

    The baseline is the first line unless named.
    """
    check_columns(table, others=("line", "run", column))
    rows = table.select(pl.col("line").cast(pl.String), "run", value=pl.col(column)).drop_nulls()
    if not (rows["value"].dtype.is_numeric() or rows["value"].dtype == pl.Boolean):
        raise BadInput(f"The column {column!r} must hold numbers, or true and false.")
    if (twice := rows.filter(pl.struct("line", "run").is_duplicated())).height:
        line, run, _ = twice.row(0)
        raise BadInput(f"Run {run} of {line!r} has several rows. Keep one, such as the last round's.")
    if len(lines := rows["line"].unique(maintain_order=True).to_list()) < 2:
        raise BadInput("A comparison needs two lines or more.")
    if baseline is not None and baseline not in lines:
        baseline = Names("line", dict.fromkeys(lines, ())).exactly(baseline)
    return Comparison(rows, baseline or lines[0], title or column.replace("_", " ").capitalize(), unit)
