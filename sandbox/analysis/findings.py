"""A figure with its uncertainty, in words that stay true whichever way it comes out."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from html import escape

import numpy as np
import polars as pl

from sandbox.analysis.estimates import mean_interval, share_interval
from sandbox.model.errors import BadInput
from sandbox.tables.columns import check_columns


@dataclass(frozen=True, repr=False)
class Estimate:
    """A mean or a share, and its 95% interval. A single run has no interval."""

    value: float
    low: float | None
    high: float | None
    runs: int
    unit: str = ""
    """Follows the figure. With "%" or "points", the figure is shown times 100."""
    signed: bool = False

    def sign(self, than: float = 0) -> int:
        """1 if the whole interval is above `than`, -1 if it is below, and otherwise 0."""
        if self.low is None or self.high is None:
            return 0
        return (self.low > than) - (self.high < than)

    def verdict(self, above: str, below: str, unclear: str, than: float = 0) -> str:
        """Whichever words the interval supports."""
        return {1: above, -1: below, 0: unclear}[self.sign(than)]

    def __neg__(self) -> "Estimate":
        low, high = (None if end is None else -end for end in (self.high, self.low))
        return replace(self, value=-self.value, low=low, high=high)

    def __format__(self, style: str) -> str:
        """`f"{estimate:short}"` leaves out the words "95% interval"."""
        if style not in ("", "short"):
            raise BadInput(f"An estimate's format is 'short' or nothing. For {style!r}, format its .value.")
        scale = 100 if self.unit in ("%", "points") else 1
        largest = max(abs(each or 0) for each in (self.value, self.low, self.high)) * scale
        digits = 0 if largest >= 20 or (scale > 1 and largest >= 5) else 1 if largest >= 2 else 2

        def figure(number: float) -> str:
            text = f"{number * scale:{'+' * self.signed}.{digits}f}" if number else "0"
            return text.replace("-", "\N{MINUS SIGN}") + "%" * (self.unit == "%")

        value = figure(self.value) + (f" {self.unit}" if self.unit not in ("", "%") else "")
        if self.low is None or self.high is None:
            return f"{value} (one run, so no interval)"
        return f"{value} ({'' if style else '95% interval: '}{figure(self.low)} to {figure(self.high)})"

    def __repr__(self) -> str:
        return format(self)


def estimate(values: Iterable[float | bool | None], unit: str = "", *, signed: bool = False) -> Estimate:
    """The mean of one number from each run, or the share of runs that are true. Nulls are left out."""
    try:
        given = values if isinstance(values, pl.Series) else pl.Series(list(values), strict=False)
    except TypeError:
        raise BadInput(f"An estimate needs one number from each run, not {values!r:.80}.") from None
    if (found := given.drop_nulls()).is_empty():
        raise BadInput("An estimate needs at least one run, and there are none.")
    if found.dtype == pl.Boolean:
        count = int(found.sum())
        low, high = share_interval(count, len(found))
        return Estimate(count / len(found), low, high, len(found), "%")
    if not found.dtype.is_numeric() or not (found := found.cast(pl.Float64)).is_finite().all():
        raise BadInput(f"An estimate needs one finite number from each run, not {found.to_list()!r:.80}.")
    numbers = found.to_numpy()
    mean, deviation = float(numbers.mean()), float(numbers.std(ddof=1)) if len(numbers) > 1 else None
    low, high = mean_interval(mean, deviation, len(numbers))
    return Estimate(mean, low, high, len(numbers), unit, signed)


def averages(table: pl.DataFrame, column: str, *by: str) -> pl.DataFrame:
    """An `estimate` of one column for each group of rows, with `low` and `high` for `plot`."""
    if not isinstance(table, pl.DataFrame) or not by:
        raise BadInput("averages takes a table, a column, and one or more columns to group by.")
    if missing := [name for name in (column, *by) if name not in table.columns]:
        raise BadInput(f"The table has no column {missing[0]!r}. It has: {', '.join(table.columns)}.")
    groups = table.drop_nulls(column).partition_by(by, as_dict=True)
    found = {key: estimate(rows[column]) for key, rows in groups.items()}
    schema = {name: table.schema[name] for name in by} | dict.fromkeys((column, "low", "high"), pl.Float64())
    rows = [(*key, each.value, each.low, each.high, each.runs) for key, each in found.items()]
    return pl.DataFrame(rows, schema | {"runs": pl.Int64()}, orient="row")


def slope(table: pl.DataFrame, x: str, y: str, unit: str = "") -> Estimate:
    """How much `y` rises for each 1 of `x`, on the straight line that fits the rows best.

    The rows must be independent, such as one for each run. Lines that share dice are not.
    """
    from scipy.special import stdtrit

    check_columns(table, numbers=(x, y))
    points = table.select(x=pl.col(x), y=pl.col(y)).cast(pl.Float64).drop_nulls().to_numpy()
    if len(points) < 3 or not np.isfinite(points).all() or not np.ptp(points[:, 0]):
        raise BadInput(f"A slope needs three rows of finite numbers or more, not all with the same {x}.")
    (rise, _), covariance = np.polyfit(points[:, 0], points[:, 1], 1, cov=True)
    margin = float(stdtrit(len(points) - 2, 0.975) * covariance[0, 0] ** 0.5)
    return Estimate(float(rise), float(rise) - margin, float(rise) + margin, len(points), unit)


@dataclass(frozen=True, repr=False)
class Finding:
    paragraphs: tuple[str, ...]

    def __repr__(self) -> str:
        return "\n\n".join(self.paragraphs)

    def _repr_html_(self) -> str:
        look = "max-width:52em;padding:4px 14px;border-left:4px solid #3f8fd0;background:#3f8fd014"
        text = "".join(f"<p style='margin:8px 0;text-align:left'>{escape(p)}</p>" for p in self.paragraphs)
        return f"<div class='tex2jax_ignore mathjax_ignore' style='{look}'>{text}</div>"


def say(*paragraphs: object) -> Finding:
    """Computed sentences, set off as prose in a notebook. Empty ones are left out."""
    return Finding(tuple(filter(None, (" ".join(str(each).split()) for each in paragraphs))))
