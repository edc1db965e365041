"""How far a side is ahead in each run: a steadier measure than who wins."""

from dataclasses import replace

import polars as pl

from sandbox.analysis.comparisons import Comparison, compare
from sandbox.analysis.summaries import Summaries
from sandbox.formats.names import Names

_UNITS = dict.fromkeys(("material", "production", "treasury", "unit_value"), "IPCs") | {
    "victory_cities": "cities"
}


class Leads(Summaries):
    def _side(self, side: str) -> str:
        sides = (team for line in self.lines for team in self._about(line).teams)
        return Names("side", dict.fromkeys(sides, ())).find(side)

    def leads(self, side: str) -> pl.DataFrame:
        """A side's figures less its strongest rival's, after each round of each run.

        `material` is units and cash together, so that saving counts the same as spending.
        """
        keys, ours = ["line", "run", "round"], pl.col("side") == self._side(side)
        totals = (
            self.scan("standings")
            .with_columns(material=pl.col("unit_value") + pl.col("treasury"))
            .group_by(*keys, "side")
            .agg(pl.col(*_UNITS).sum())
        )
        gaps = (pl.col(name).filter(ours).first() - pl.col(name).filter(~ours).max() for name in _UNITS)
        return self._collect(self._in_order(totals.group_by(keys).agg(gaps).drop_nulls(), "run", "round"))

    def compare(
        self, side: str, measure: str = "material", baseline: str | None = None, round: int | None = None
    ) -> Comparison:
        """The lines against a baseline, in one column of a side's `leads` after a round, or in "wins"."""
        side, round = self._side(side), self._round(round, self.lines)
        measure = Names("measure", dict.fromkeys([*_UNITS, "wins"], ())).find(measure)
        if measure == "wins":
            won = pl.col("winner").eq_missing(side) & (pl.col("round") <= round)
            rows = self.outcomes.filter(pl.col("status") != "failed").with_columns(wins=won)
            title = f"{side}: games won by round {round}"
        else:
            rows = self.leads(side).filter(round=round)
            title = f"{side}: lead in {measure.replace('_', ' ')} after round {round}"
        base = self.lines[self._place(baseline)]
        found = compare(rows, measure, base, title=title, unit=_UNITS.get(measure, ""))
        about = next(about for about in map(self._about, self.lines) if side in about.teams)
        return replace(found, _provenance=self.provenance(), _colour=about.colours[about.teams[side][0]])
