"""Many futures at once: fans over the rounds, and estimates with their intervals."""

from collections.abc import Iterator, Mapping, Sequence
from math import ceil
from textwrap import shorten
from typing import NamedTuple

import plotly.graph_objects as go

from sandbox.draw.charts import FAINT, GRID, Spec, frame, label
from sandbox.draw.palette import Theme, swatch

_PANELS_IN_A_ROW = 3
_BANDS = (("p5", "p95", 0.14), ("p25", "p75", 0.26))


class Fan(NamedTuple):
    """One side's or power's quantiles after each round, under the names p5, p25, median, p75 and p95."""

    group: str
    rounds: Sequence[int]
    quantiles: Mapping[str, Sequence[float]]


class Estimate(NamedTuple):
    row: str
    group: str
    value: float
    low: float | None
    high: float | None


def shortened(name: str, width: int) -> str:
    """Keeps the end, where the names of a sweep differ."""
    return label(name if len(name) <= width else f"{name[: width // 3]}…{name[1 - 2 * width // 3 :]}")


def see_through(colour: str, opacity: float) -> str:
    return f"rgba({','.join(map(str, bytes.fromhex(colour[1:])))},{opacity})"


def _fan_traces(fan: Fan, key: str, theme: Theme) -> Iterator[Spec]:
    look, rounds, at = swatch(key), list(fan.rounds), fan.quantiles
    colour, shared = look.line.on(theme), {"type": "scatter", "legendgroup": fan.group, "showlegend": False}
    for low, high, opacity in _BANDS:
        outline = {"x": rounds + rounds[::-1], "y": [*at[high], *at[low][::-1]], "mode": "none"}
        yield (
            shared
            | outline
            | {"fill": "toself", "fillcolor": see_through(colour, opacity), "hoverinfo": "skip"}
        )
    yield shared | {
        "name": label(fan.group),
        "x": rounds,
        "y": list(at["median"]),
        "customdata": list(zip(at["p25"], at["p75"], at["p5"], at["p95"], strict=True)),
        "mode": "lines+markers",
        "line": {"color": colour, "width": 2},
        "marker": {"symbol": look.symbol, "size": 7},
        "cliponaxis": False,
        "hovertemplate": "<b>%{fullData.name} after round %{x}: %{y:.0f}</b>"
        "<br>Half of the runs: %{customdata[0]:.0f} to %{customdata[1]:.0f}"
        "<br>Nine in ten: %{customdata[2]:.0f} to %{customdata[3]:.0f}<extra></extra>",
    }


def _keys(colours: Mapping[str, str], theme: Theme) -> Iterator[Spec]:
    for group, key in colours.items():
        marker = {"symbol": swatch(key).symbol, "size": 10, "color": swatch(key).line.on(theme)}
        named = {"name": label(group), "legendgroup": group, "showlegend": True}
        yield {"type": "scatter", "x": [None], "y": [None], "mode": "markers", "marker": marker, **named}


def _layout(title: str, subtitles: Sequence[str], theme: Theme) -> Spec:
    return frame(label(title), "<br>".join(label(shorten(each, 130)) for each in subtitles), theme)


def _heading(text: str, axis: str) -> Spec:
    place = {"xref": f"x{axis} domain", "yref": f"y{axis} domain", "x": 0, "y": 1, "yanchor": "bottom"}
    return {"text": text, "showarrow": False, "xanchor": "left", **place}


def fan_chart(
    title: str,
    subtitles: Sequence[str],
    panels: Mapping[str, Sequence[Fan]],
    colours: Mapping[str, str],
    theme: Theme,
) -> go.Figure:
    """A panel for each line, all on one scale."""
    columns = 2 if len(panels) == 4 else min(len(panels), _PANELS_IN_A_ROW)
    rows = ceil(len(panels) / columns)
    layout: Spec = _layout(title, subtitles, theme) | {
        "height": 190 + 230 * rows,
        "margin": {"l": 48, "r": 16, "t": 110, "b": 48},
        "grid": {"rows": rows, "columns": columns, "pattern": "independent", "xgap": 0.14, "ygap": 0.3},
    }
    fans = [fan for each in panels.values() for fan in each]
    rounds = [number for fan in fans for number in fan.rounds] or [0]
    values = [value for fan in fans for each in fan.quantiles.values() for value in each] or [0]
    traces, lines = list(_keys(colours, theme)), {"gridcolor": GRID.on(theme), "zeroline": False}
    for index, (line, own) in enumerate(panels.items()):
        axis, lowest = str(index + 1) if index else "", index >= len(panels) - columns
        caption = {
            "text": "After round" * lowest,
            "standoff": 6,
            "font": {"size": 12, "color": FAINT.on(theme)},
        }
        ticks = {"dtick": ceil((max(rounds) - min(rounds) + 1) / 11), "range": [min(rounds), max(rounds)]}
        layout[f"xaxis{axis}"] = lines | ticks | {"title": caption}
        layout[f"yaxis{axis}"] = lines | {"ticklabelstandoff": 6} | ({"matches": "y"} if index else {})
        layout[f"yaxis{axis}"] |= {"dtick": 1} if max(values) - min(values) < 10 else {}
        if len(panels) > 1:
            layout["annotations"].append(_heading(shortened(line, 100 // columns), axis))
        for fan in own:
            traces += (
                t | {"xaxis": f"x{axis}", "yaxis": f"y{axis}"}
                for t in _fan_traces(fan, colours[fan.group], theme)
            )
    return go.Figure({"data": traces, "layout": layout})


def interval_chart(
    title: str,
    subtitles: Sequence[str],
    estimates: Sequence[Estimate],
    colours: Mapping[str, str],
    theme: Theme,
    *,
    shares: bool,
    signed: bool = False,
) -> go.Figure:
    """A row for each line, with a dot and whiskers for each group. `signed` marks zero."""
    rows = list(dict.fromkeys(each.row for each in estimates))
    form = ("+" if signed else "") + (".1~%" if shares else ".1~f")
    traces = list(_keys(colours, theme))
    for place, (group, key) in enumerate(colours.items()):
        own, colour = [each for each in estimates if each.group == group], swatch(key).line.on(theme)
        ends = [(e.value, e.value) if e.low is None or e.high is None else (e.low, e.high) for e in own]
        whiskers = {
            "array": [high - each.value for each, (_, high) in zip(own, ends, strict=True)],
            "arrayminus": [each.value - low for each, (low, _) in zip(own, ends, strict=True)],
        }
        traces.append(
            {
                "type": "scatter",
                "mode": "markers",
                "name": label(group),
                "legendgroup": group,
                "showlegend": False,
                "x": [each.value for each in own],
                "y": [rows.index(each.row) + 0.8 * ((place + 0.5) / len(colours) - 0.5) for each in own],
                "error_x": whiskers | {"color": colour, "thickness": 2, "width": 0},
                "marker": {"symbol": swatch(key).symbol, "size": 10, "color": colour},
                "cliponaxis": False,
                "customdata": ends,
                "hovertemplate": f"<b>%{{fullData.name}}: %{{x:{form}}}</b><br>"
                f"%{{customdata[0]:{form}}} to %{{customdata[1]:{form}}}<extra></extra>",
            }
        )
    across: Spec = {"tickformat": form, "gridcolor": GRID.on(theme), "zeroline": signed}
    across |= (
        {"zerolinecolor": FAINT.on(theme), "rangemode": "tozero"} if signed else {"range": [-0.02, 1.02]}
    )
    layout = _layout(title, subtitles, theme) | {
        "height": 140 + max(len(rows) * (22 + 14 * len(colours)), 22 * len(colours) + 30),
        "margin": {"l": 16, "r": 16, "t": 100, "b": 40},
        "xaxis": across,
        "yaxis": {
            "tickvals": list(range(len(rows))),
            "ticktext": [shortened(row, 44) for row in rows],
            "range": [len(rows) - 0.5, -0.5],
            "minor": {"tick0": 0.5, "dtick": 1, "showgrid": True, "gridcolor": GRID.on(theme)},
            "showgrid": False,
            "zeroline": False,
            "automargin": True,
            "ticklabelstandoff": 10,
        },
    }
    return go.Figure({"data": traces, "layout": layout})
