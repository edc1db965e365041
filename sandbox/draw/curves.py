"""Any table as curves, in the look of the other charts."""

from collections.abc import Iterator, Mapping
from itertools import cycle
from textwrap import shorten

import plotly.graph_objects as go
import polars as pl

from sandbox.draw.charts import FAINT, GRID, Spec, frame, label
from sandbox.draw.fans import see_through
from sandbox.draw.palette import Theme, swatch
from sandbox.model.errors import BadInput
from sandbox.tables.columns import check_columns

_COLOURS = ("blue", "orange", "green", "red", "violet", "teal", "brown", "gray", "tan")
_SYMBOLS = ("circle", "diamond", "square", "triangle-up", "x", "triangle-down")


def _heading(column: str) -> str:
    return label(column[:1].upper() + column[1:].replace("_", " "))


def _traces(
    rows: pl.DataFrame, x: str, y: str, name: str, key: str, symbol: str, theme: Theme
) -> Iterator[Spec]:
    colour, shared = swatch(key).line.on(theme), {"type": "scatter", "legendgroup": name}
    if {"low", "high"} <= set(rows.columns):
        band = rows.drop_nulls(["low", "high"])
        outline = {"x": [*band[x], *band[x].reverse()], "y": [*band["high"], *band["low"].reverse()]}
        fill = {"fill": "toself", "fillcolor": see_through(colour, 0.16), "mode": "none"}
        yield shared | outline | fill | {"hoverinfo": "skip", "showlegend": False}
    yield shared | {
        "name": label(name),
        "x": rows[x].to_list(),
        "y": rows[y].to_list(),
        "mode": "lines+markers" if rows.height <= 40 else "lines",
        "line": {"color": colour, "width": 2},
        "marker": {"symbol": symbol, "size": 7},
        "showlegend": bool(name),
        "cliponaxis": False,
    }


def plot(
    table: pl.DataFrame,
    x: str,
    y: str,
    by: str | None = None,
    *,
    title: str = "",
    subtitle: str = "",
    percent: bool = False,
    level: float | None = None,
    colours: Mapping[str, str] | None = None,
    theme: Theme = "light",
) -> go.Figure:
    """A curve of `y` against `x` for each value of `by`, in a band if the table has `low` and `high`.

    `level` draws a dashed line across. `colours` gives curves a colour by name, such as "red" or "#c4373f".
    """
    check_columns(table, numbers=(x, y), others=() if by is None else (by,))
    if table.is_empty():
        raise BadInput("There is nothing to plot, since the table has no rows.")
    curves = {("",): table} if by is None else table.partition_by(by, as_dict=True)
    traces: list[Spec] = []
    for ((name,), rows), usual, symbol in zip(curves.items(), cycle(_COLOURS), cycle(_SYMBOLS)):
        traces += _traces(rows.sort(x), x, y, str(name), (colours or {}).get(str(name), usual), symbol, theme)

    def axis(column: str) -> Spec:
        caption = {"text": _heading(column), "standoff": 8, "font": {"size": 12, "color": FAINT.on(theme)}}
        return {"title": caption, "gridcolor": GRID.on(theme), "zeroline": False, "automargin": True}

    steps = sorted(set(table[x].drop_nulls()))
    layout: Spec = frame(label(title) or _heading(y), label(shorten(subtitle, 130)), theme) | {
        "height": 400,
        "margin": {"l": 64, "r": 24, "t": 80, "b": 52},
        "xaxis": axis(x) | ({"tickvals": steps} if len(steps) <= 20 and table[x].dtype.is_integer() else {}),
        "yaxis": axis(y) | {"ticklabelstandoff": 6, "tickformat": ".1~%" if percent else ",.2~f"},
    }
    if by is not None:
        layout["legend"] |= {"title": {"text": _heading(by), "font": {"size": 12, "color": FAINT.on(theme)}}}
    if level is not None:
        stroke = {"color": FAINT.on(theme), "width": 1.2, "dash": "dash"}
        ends = {"xref": "paper", "x0": 0, "x1": 1, "y0": level, "y1": level}
        layout["shapes"].append({"type": "line", "line": stroke, **ends})
    return go.Figure({"data": traces, "layout": layout})
