"""What the runs say, with intervals. Every table ends with the runs, bots and seed that made it."""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import Any, Literal

import polars as pl

from sandbox.analysis.estimates import mean_interval, paired_share_interval, share_interval
from sandbox.analysis.recording import MEASURES, Holding, holdings
from sandbox.analysis.results import Results
from sandbox.formats.notation import whole_number
from sandbox.model.errors import BadInput
from sandbox.tables.definition import Row

By = Literal["side", "power"]
QUANTILES = {"p5": 0.05, "p25": 0.25, "median": 0.5, "p75": 0.75, "p95": 0.95}
_INTERVAL = {"low": pl.Float64, "high": pl.Float64}
_SHARE = {"count": pl.Int64, "share": pl.Float64, **_INTERVAL, "runs": pl.Int64}


def _check_by(by: By) -> None:
    if by not in ("side", "power"):
        raise BadInput(f"Figures are by 'side' or by 'power', not by {by!r}.")


def _share(count: int, runs: int) -> Row:
    return count, count / runs if runs else None, *share_interval(count, runs), runs


class Summaries(Results):
    def _signed(self, rows: Iterable[Row], columns: dict[str, Any]) -> pl.DataFrame:
        """The rows, each of which starts with its line, between that line's factors and its provenance."""
        frame = pl.DataFrame(list(rows), schema={"line": pl.String, **columns}, orient="row")
        lines = self._line_table()
        factors = lines.columns[1 : lines.columns.index("variant")]
        joined = frame.join(lines.select("line", *factors, "bots", "seed"), on="line", maintain_order="left")
        return joined.select("line", *factors, *columns, "bots", "seed")

    @property
    def win_rates(self) -> pl.DataFrame:
        """The share of each line's runs that each side won, that are unfinished, and any drawn or failed."""
        outcome = pl.coalesce("winner", "status").alias("outcome")
        found = self._collect(self.scan("outcomes").group_by("line", outcome).len())
        counts = Counter({(line, outcome): count for line, outcome, count in found.iter_rows()})
        rare = [status for status in ("drawn", "failed") if status in found["outcome"]]
        rows = (
            (line, outcome, *_share(counts[line, outcome], self._played[line]))
            for line in self.lines
            for outcome in (*self._about(line).teams, "unfinished", *rare)
        )
        return self._signed(rows, {"outcome": pl.String, **_SHARE})

    def _figures(self, by: By, round: int | None = None) -> pl.LazyFrame:
        """A row for each run, round, side or power, and measure that the variant has."""
        _check_by(by)
        rows = self.scan("standings") if round is None else self.scan("standings").filter(round=round)
        # A sum of nulls is 0, and a variant without morale should have none.
        sums = (pl.when(pl.col(name).count() > 0).then(pl.col(name).sum()) for name in MEASURES)
        keys = ["line", "run", "round", by]
        return (
            rows.group_by(keys).agg(sums).unpivot(MEASURES, index=keys, variable_name="measure").drop_nulls()
        )

    def _sorted_rows(self, frame: pl.LazyFrame, by: By) -> list[dict[str, Any]]:
        teams = [self._about(line).teams for line in self.lines]
        who = [name for each in teams for team in each for name in ([team] if by == "side" else each[team])]

        def order(row: dict[str, Any]) -> Row:
            return (
                self.lines.index(row["line"]),
                MEASURES.index(row["measure"]),
                who.index(row[by]),
                row["round"],
            )

        return sorted(self._collect(frame).to_dicts(), key=order)

    def spread(self, by: By = "side") -> pl.DataFrame:
        """Each measure after each round: its mean with an interval, and the quantiles of the runs."""
        quantiles = {name: pl.col("value").quantile(q, "linear") for name, q in QUANTILES.items()}
        found = (
            self._figures(by).group_by("line", "measure", by, "round").agg(*_moments("value"), **quantiles)
        )
        rows = (
            (
                row["line"],
                row["measure"],
                row[by],
                row["round"],
                *_mean(row),
                *map(row.get, QUANTILES),
                row["runs"],
            )
            for row in self._sorted_rows(found, by)
        )
        keys = {"measure": pl.String, by: pl.String, "round": pl.Int64}
        figures = dict.fromkeys(("mean", "low", "high", *QUANTILES), pl.Float64)
        return self._signed(rows, keys | figures | {"runs": pl.Int64})

    def _round(self, round: int | None, lines: Iterable[str]) -> int:
        """By default the last that all these lines reach."""
        first = max(self._about(line).first_round for line in lines)
        last = min(self._experiment.last_round(self._place(line)) for line in lines)
        if first > last:
            raise BadInput("These lines have no round in common. Simulate more rounds.")
        return last if round is None else whole_number(round, "The round", first, last)

    def differences(
        self, baseline: str | None = None, by: By = "side", round: int | None = None
    ) -> pl.DataFrame:
        """Each line less the baseline, run by run on the same dice: in wins and each measure, after a round.

        The baseline is the first line unless named. A pair is left out if either of its runs failed.
        """
        base = self.lines[self._place(baseline)]
        if len(self.lines) < 2:
            raise BadInput("Differences need two lines or more: simulate({'base': game, 'bold': other}).")
        round = self._round(round, self.lines)
        figures = self._figures(by, round)
        pairs = figures.filter(pl.col("line") != base).join(
            figures.filter(line=base), on=["run", by, "measure"]
        )
        found = pairs.with_columns(gap=pl.col("value") - pl.col("value_right"))
        means = self._sorted_rows(found.group_by("line", "measure", by, "round").agg(_moments("gap")), by)
        rows: list[Row] = [
            *(self._win_differences(base, round) if by == "side" else ()),
            *((row["line"], base, row["measure"], row[by], round, *_mean(row), row["runs"]) for row in means),
        ]
        columns = dict.fromkeys(("baseline", "measure", by), pl.String) | {"round": pl.Int64}
        rows.sort(key=lambda row: self.lines.index(row[0]))
        return self._signed(rows, columns | {"difference": pl.Float64, **_INTERVAL, "runs": pl.Int64})

    def _win_differences(self, base: str, round: int) -> Iterator[Row]:
        winner = pl.when(pl.col("round") <= round).then(pl.col("winner"))
        ends = self.scan("outcomes").filter(pl.col("status") != "failed").select("line", "run", winner)
        pairs = ends.filter(pl.col("line") != base).join(ends.filter(line=base), on="run")
        counts = self._collect(pairs.group_by("line", "winner", "winner_right").len())
        for (line,), found in counts.partition_by("line", as_dict=True).items():
            cells, total = found.drop("line").rows(), int(found["len"].sum())
            for team in (team for team in self._about(line).teams if team in self._about(base).teams):
                gained = sum(count for here, there, count in cells if here == team != there)
                lost = sum(count for here, there, count in cells if there == team != here)
                interval = paired_share_interval(gained, lost, total)
                yield line, base, "wins", team, round, (gained - lost) / total, *interval, total

    def _holdings(self, line: str, round: int) -> tuple[dict[str, Counter[Holding]], int]:
        """In how many runs each holder has each territory after a round, and how many runs there are."""
        runs = self._collect(
            self.scan("outcomes").filter(pl.col("status") != "failed", line=line).select(pl.len())
        ).item()
        counts = {space: Counter({held: runs}) for space, held in holdings(self.start(line)._state()).items()}
        moves = self.scan("handovers").filter(pl.col("round") <= round, line=line)
        found = self._collect(moves.group_by("space", "holder", "side", "was_holder", "was_side").len())
        for space, holder, side, was_holder, was_side, count in found.iter_rows():
            counts[space][holder, side] += count
            counts[space][was_holder, was_side] -= count
        return {space: +held for space, held in counts.items()}, runs

    def control(self, by: By = "side", round: int | None = None) -> pl.DataFrame:
        """How often each side or power holds each territory after a round, by default each line's last."""
        _check_by(by)
        rows = []
        for line in self.lines:
            number = self._round(round, [line])
            spaces, runs = self._holdings(line, number)
            for space, held in spaces.items():
                counts = Counter[str | None]()
                for (holder, side), count in held.items():
                    counts[side or holder if by == "side" else holder] += count
                ranked = sorted(counts.items(), key=lambda item: (-item[1], item[0] or ""))
                rows += [(line, number, space, who, *_share(count, runs)) for who, count in ranked]
        return self._signed(rows, {"round": pl.Int64, "space": pl.String, by: pl.String, **_SHARE})


def _moments(column: str) -> list[pl.Expr]:
    """Sums of whole numbers, so that no digit of a result depends on the order in which runs came in."""
    value = pl.col(column)
    return [pl.len().alias("runs"), value.sum().alias("sum"), (value * value).sum().alias("squares")]


def _mean(row: dict[str, Any]) -> Row:
    runs, total = row["runs"], row["sum"]
    deviation = ((runs * row["squares"] - total**2) / (runs * (runs - 1))) ** 0.5 if runs > 1 else None
    return total / runs, *mean_interval(total / runs, deviation, runs)
