"""The economic measures, as tidy tables. A game is one run; an experiment gives means over its runs."""

from collections.abc import Mapping, Sequence
from typing import Literal

import polars as pl

from sandbox.analysis.economics.sources import Source
from sandbox.analysis.estimates import mean_interval
from sandbox.model.errors import BadInput
from sandbox.rules.victory import team_of

By = Literal["side", "power"]
_RUN = ("line", "run")
col = pl.col


def _checked(by: By) -> By:
    if by not in ("side", "power"):
        raise BadInput(f"Figures are by 'side' or by 'power', not by {by!r}.")
    return by


def _ratio(above: str, below: str) -> pl.Expr:
    return pl.when(col(below) != 0).then(col(above) / col(below))


def _estimated(runs: pl.DataFrame, keys: Sequence[str]) -> pl.DataFrame:
    """The mean of `value` over the runs, with its 95% interval."""
    value = col("value")
    means = runs.group_by(keys, maintain_order=True).agg(value.mean(), spread=value.std(), runs=value.count())
    ends = [mean_interval(*row) for row in means.select("value", "spread", "runs").iter_rows()]
    bounds = pl.DataFrame(ends, schema={"low": pl.Float64, "high": pl.Float64}, orient="row")
    return means.select(*keys, "value").hstack(bounds)


class Measures:
    def __init__(self, sources: Mapping[str, Source]) -> None:
        self._sources = sources
        self._kept: dict[str, pl.DataFrame] = {}
        self._powers = pl.DataFrame(
            [
                (line, power, team_of(source.game._state(), power), len(source.runs))
                for line, source in sources.items()
                for power in source.game._rules.powers
            ],
            schema=["line", "power", "side", "runs"],
            orient="row",
        )

    @property
    def lines(self) -> list[str]:
        return list(self._sources)

    def _rows(self, table: str) -> pl.DataFrame:
        """A table of every run, with each power's side and its line's number of runs."""
        if table not in self._kept:
            parts = (s.rows(table).with_columns(line=pl.lit(line)) for line, s in self._sources.items())
            self._kept[table] = pl.concat(parts).join(
                self._powers, on=["line", "power"], maintain_order="left"
            )
        return self._kept[table]

    def _means(self, rows: pl.DataFrame, keys: Sequence[str], *values: str) -> pl.DataFrame:
        """A run with no row counts as 0. Games keep their whole numbers."""
        averaged = any(source.provenance for source in self._sources.values())
        sums = [col(v).sum() / col("runs").first() if averaged else col(v).sum() for v in values]
        return rows.group_by("line", *keys, maintain_order=True).agg(sums)

    def _flow(self, flow: str, name: str, by: By) -> pl.DataFrame:
        rows = self._rows("cash_flows").filter(flow=flow).rename({"item": name})
        return self._means(rows, ["round", _checked(by), name], "amount")

    def income(self, by: By = "power") -> pl.DataFrame:
        """Each round's income by source. What raids, convoys and plunder take away is negative."""
        return self._flow("income", "source", by)

    def spending(self, by: By = "power") -> pl.DataFrame:
        """Each round's spending by purpose. Refunds are negative."""
        return self._flow("spending", "purpose", by)

    def reconciliation(self) -> pl.DataFrame:
        """Each power's cash in each round of each run. `unexplained` is what the flows leave over."""
        keys, amount = [*_RUN, "round", "power"], col("amount")
        sums = {flow: amount.filter(col("flow") == flow).sum() for flow in ("income", "spending")}
        flows = self._rows("cash_flows").group_by(keys).agg(**sums)
        books = self._rows("balances").join(flows, on=keys, how="left", maintain_order="left").fill_null(0)
        unexplained = col("closing") - col("opening") - col("income") + col("spending")
        return books.select(*keys, "side", "opening", *sums, "closing", unexplained=unexplained)

    def capacity(self, by: By = "power") -> pl.DataFrame:
        """Units built in each round, against the room for them. Turns without a limit are left out."""
        rows = self._rows("factory_use").drop_nulls("capacity")
        means = self._means(rows, ["round", _checked(by)], "capacity", "built")
        return means.with_columns(idle=col("capacity") - col("built"), used=_ratio("built", "capacity"))

    def purchases(self, by: By = "power") -> pl.DataFrame:
        """The units bought, and each kind's share of the money spent on units."""
        means = self._means(self._rows("purchases"), [_checked(by), "unit", "domain"], "count", "cost")
        return means.with_columns(share=col("cost") / col("cost").sum().over("line", by))

    def exchange(self, by: By = "power") -> pl.DataFrame:
        """The price of the units destroyed and lost in each round."""
        means = self._means(self._rows("exchanges"), ["round", _checked(by)], "destroyed", "lost")
        return means.with_columns(net=col("destroyed") - col("lost"), ratio=_ratio("destroyed", "lost"))

    def _by_round(self, by: By) -> pl.DataFrame:
        """Every run in every round of its line, with zeros once it has ended."""
        keys, books = [*_RUN, "round", _checked(by)], self.reconciliation()
        rounds = books.select("line", "round").unique(maintain_order=True)
        runs = books.select(*_RUN, by).unique(maintain_order=True)
        grid = runs.join(rounds, on="line", maintain_order="left_right")
        for rows, values in (
            (books, ["income", "spending"]),
            (self._rows("exchanges"), ["destroyed", "lost"]),
            (self._rows("factory_use").drop_nulls("capacity"), ["capacity", "built"]),
        ):
            grid = grid.join(
                rows.group_by(keys).agg(col(values).sum()), on=keys, how="left", maintain_order="left"
            )
        return grid.fill_null(0)

    def gap(self) -> pl.DataFrame:
        """How far each side is ahead of its best rival, in all income so far and in that less units lost."""
        keys = [*_RUN, "round", "side"]
        each = self._by_round("side").select(*keys, "income", income_less_losses=col("income") - col("lost"))
        totals = each.unpivot(index=keys, variable_name="measure").with_columns(
            col("value").cum_sum().over(*_RUN, "side", "measure", order_by="round")
        )
        value, rivals = col("value"), [*_RUN, "round", "measure"]
        best, second = value.max().over(rivals), value.top_k(2).min().over(rivals)
        leads = totals.with_columns(value - pl.when(value == best).then(second).otherwise(best))
        return _estimated(leads, ["line", "round", "side", "measure"]).rename({"value": "gap"})

    def investments(self) -> pl.DataFrame:
        """Each factory, conquest, raiding campaign and research programme, and the rounds it took to pay."""
        return self._rows("investments").select(*_RUN, "round", "power", "side", pl.nth(range(4, 10)))

    def payback(self, by: By = "power") -> pl.DataFrame:
        """For each kind of investment that cost something: how often it paid back, and how soon if it did."""
        rows = self._rows("investments").filter(col("cost") > 0)
        return rows.group_by("line", _checked(by), "kind", maintain_order=True).agg(
            (pl.len() / col("runs").first()).alias("count"),
            col("cost", "returned").mean(),
            paid_back=col("payback").is_not_null().mean(),
            median_rounds=col("payback").median(),
        )

    def efficiency(self, power: str | None = None) -> pl.DataFrame:
        """Each unit's strength per IPC, and its chances against the same money in a standard unit."""
        from sandbox.analysis.economics.efficiency import SCHEMA, efficiency_rows

        rows = []
        for line, source in self._sources.items():
            game = source.game
            buyer = game._rules.powers[0] if power is None else game._names.powers.find(power)
            techs = game._position.techs[buyer]
            rows += [(line, buyer, *row) for row in efficiency_rows(game._rules, buyer, techs)]
        return pl.DataFrame(rows, schema={"line": pl.String(), "power": pl.String(), **SCHEMA}, orient="row")

    def comparison(self, by: By = "side") -> pl.DataFrame:
        """The lines side by side: opening figures, and means for a round of play."""
        values = ["income", "spending", "destroyed", "lost", "capacity", "built"]
        keys, rounds = [*_RUN, _checked(by)], self._by_round(by)
        played = self._rows("factory_use").group_by(_RUN).agg(rounds=col("round").n_unique())
        sums = rounds.filter(col("round") > 0).group_by(keys, maintain_order=True).agg(col(values).sum())
        rates = sums.join(played, on=_RUN, maintain_order="left").select(*keys, col(values) / col("rounds"))
        opening = pl.concat(
            source.game.tables.turns.filter(turn=0).with_columns(line=pl.lit(line), run=pl.lit(1, pl.Int64))
            for line, source in self._sources.items()
        )
        opening = opening.drop("side").join(self._powers, on=["line", "power"], maintain_order="left")
        figures = col("production", "unit_value").sum().cast(pl.Float64).name.prefix("opening_")
        parts = opening.group_by(keys, maintain_order=True).agg(figures), rates
        long = pl.concat(part.unpivot(index=keys, variable_name="measure") for part in parts)
        return _estimated(long, ["line", by, "measure"])
