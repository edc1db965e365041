"""Figures over the rounds, with lines of play overlaid."""

from collections.abc import Iterator, Mapping, Sequence
from html import escape
from math import ceil, floor
from typing import Any, NamedTuple

import plotly.graph_objects as go

from sandbox.draw.palette import Shades, Theme, swatch

_PAPER = Shades("#ffffff", "#111111")
_INK = Shades("#24292f", "#e3e6ea")
_FAINT = Shades("#6a737d", "#9aa3ad")
_GRID = Shades("#e8eaed", "#2c3036")
_DASHES = ("solid", "7px,4px", "2px,3px", "12px,4px,2px,4px", "16px,6px", "7px,3px,2px,3px,2px,3px")
_LONGEST_LABEL = 28

Spec = dict[str, Any]


class Course(NamedTuple):
    """One line of play: its values by side or power at each `x`, which is the number of rounds played."""

    line: str
    style: int
    x: Sequence[float]
    moments: Sequence[str]
    values: Mapping[str, Sequence[int]]


class Panel(NamedTuple):
    title: str
    courses: Sequence[Course]
    thresholds: Mapping[int, str]


def _text(name: str, longest: int = 200) -> str:
    """Plotly reads tags and entities in any label, and formulas between dollar signs."""
    short = name if len(name) <= longest else f"{name[: longest // 2]}…{name[1 - longest // 2 :]}"
    return escape(short, quote=False).replace("$", "&#36;").replace("%", "&#37;")


def _stroke(course: Course, colour: str) -> Spec:
    lap, dash = divmod(course.style, len(_DASHES))
    return {"color": colour, "width": 2.4 / (1 + lap), "dash": _DASHES[dash]}


def _traces(panel: Panel, axis: str, colours: Mapping[str, str], theme: Theme) -> Iterator[Spec]:
    for course in panel.courses:
        # A marker at each round's end and at the line's own, so that a lone point shows too.
        sizes = [6 if x == round(x) else 0 for x in course.x[:-1]] + [10]
        for group, values in course.values.items():
            look = swatch(colours[group])
            colour, several = look.line.on(theme), len(panel.courses) > 1
            yield {
                "type": "scatter",
                "mode": "lines+markers",
                "name": _text(f"{group}, {course.line}" if several else group, 300),
                "meta": {"line": course.line, "group": group},
                "x": list(course.x),
                "y": list(values),
                "text": [_text(moment) for moment in course.moments],
                "xaxis": f"x{axis}",
                "yaxis": f"y{axis}",
                "line": _stroke(course, colour),
                "marker": {"symbol": look.symbol, "size": sizes, "opacity": 1, "line": {"width": 0}},
                "legendgroup": group,
                "showlegend": False,
                "cliponaxis": False,
                "hovertemplate": "<b>%{fullData.name}: %{y}</b><br>%{text}<extra></extra>",
            }


def _keys(courses: Sequence[Course], colours: Mapping[str, str], theme: Theme) -> Iterator[Spec]:
    """Empty traces that explain colours and dashes apart, since every pairing would swamp the legend."""
    empty = {"type": "scatter", "x": [None], "y": [None], "hoverinfo": "skip", "showlegend": True}
    for group, colour in colours.items():
        look = swatch(colour)
        marker = {"symbol": look.symbol, "size": 10, "color": look.line.on(theme)}
        yield empty | {"name": _text(group), "mode": "markers", "marker": marker, "legendgroup": group}
    for course in courses if len(courses) > 1 else ():
        name, stroke = _text(course.line, _LONGEST_LABEL), _stroke(course, _INK.on(theme))
        yield empty | {"name": name, "mode": "lines", "line": stroke, "legend": "legend2"}


def _round_axis(courses: Sequence[Course], theme: Theme) -> Spec:
    """Round N spans N - 1 to N, so its number stands between two grid lines."""
    first = floor(min(min(course.x) for course in courses))
    last = max(first + 1, ceil(max(max(course.x) for course in courses)))
    numbers = range(first + 1, last + 1, ceil((last - first) / 20))
    margin = (last - first) * 0.015
    return {
        "title": {"text": "Round", "standoff": 6, "font": {"size": 12, "color": _FAINT.on(theme)}},
        "range": [first - margin, last + margin],
        "tickvals": [number - 0.5 for number in numbers],
        "ticktext": [str(number) for number in numbers],
        "tickangle": 0,
        "showgrid": False,
        "zeroline": False,
        "automargin": True,
        "minor": {"tick0": 0, "dtick": numbers.step, "showgrid": True, "gridcolor": _GRID.on(theme)},
    }


def _value_axis(panel: Panel, theme: Theme) -> Spec:
    values = [value for course in panel.courses for each in course.values.values() for value in each]
    top = max(1, *values, *panel.thresholds)
    axis = {"range": [0, top * 1.12], "gridcolor": _GRID.on(theme), "zerolinecolor": _FAINT.on(theme)}
    return axis | {"automargin": True, "ticklabelstandoff": 4} | ({"dtick": 1} if top < 10 else {})


def _rule(theme: Theme, label: str, position: str, **where: object) -> Spec:
    font = {"size": 11, "color": _FAINT.on(theme)}
    return {
        "type": "line",
        "layer": "below",
        "line": {"color": _FAINT.on(theme), "width": 1},
        "label": {"text": _text(label), "textposition": position, "textangle": 0, "font": font},
        **where,
    }


def chart(
    title: str,
    subtitle: str,
    panels: Sequence[Panel],
    colours: Mapping[str, str],
    theme: Theme,
    cursor: float | None = None,
) -> go.Figure:
    """Panels side by side. `colours` holds a palette key for each side or power; `cursor` marks an `x`."""
    faint = {"size": 12, "color": _FAINT.on(theme)}
    legend = {"x": 1.02, "xanchor": "left", "tracegroupgap": 0, "itemdoubleclick": False}
    layout: Spec = {
        "template": {},
        "title": {
            "text": f"<b>{title}</b>",
            "subtitle": {"text": subtitle, "font": faint},
            "font": {"size": 16},
            "x": 0,
            "y": 1,
            "yanchor": "top",
            "pad": {"l": 14, "t": 16},
        },
        "font": {"family": "Arial, 'Liberation Sans', Helvetica, sans-serif", "color": _INK.on(theme)},
        "paper_bgcolor": _PAPER.on(theme),
        "plot_bgcolor": _PAPER.on(theme),
        "height": 400,
        "margin": {"l": 44, "r": 16, "t": 64 if len(panels) == 1 else 84, "b": 44},
        "hovermode": "closest",
        "legend": legend | {"y": 1, "yanchor": "top"},
        "legend2": legend
        | {"y": 0, "yanchor": "bottom", "itemwidth": 44, "itemclick": False}
        | {"title": {"text": "Lines", "font": faint}},
        "shapes": [],
        "annotations": [],
    }
    traces = list(_keys(panels[0].courses, colours, theme))
    for index, panel in enumerate(panels):
        axis = str(index + 1) if index else ""
        x, y, width = f"x{axis}", f"y{axis}", 1.06 / len(panels)
        domain = [index * width, min(1, (index + 1) * width - 0.06)]
        layout[f"xaxis{axis}"] = _round_axis(panel.courses, theme) | {"domain": domain, "anchor": y}
        layout[f"yaxis{axis}"] = _value_axis(panel, theme) | {"anchor": x}
        traces += _traces(panel, axis, colours, theme)
        for level, label in panel.thresholds.items():
            across = {"xref": f"{x} domain", "x0": 0, "x1": 1, "yref": y, "y0": level, "y1": level}
            layout["shapes"].append(_rule(theme, label, "start", **across))
        if cursor is not None:
            upright = {"xref": x, "x0": cursor, "x1": cursor, "yref": f"{y} domain", "y0": 0, "y1": 1}
            layout["shapes"].append(_rule(theme, "now", "end", **upright))
        if len(panels) > 1:
            above = {"xref": f"{x} domain", "x": 0, "yref": "paper", "y": 1, "yanchor": "bottom"}
            layout["annotations"].append({"text": _text(panel.title), "showarrow": False, **above})
    return go.Figure({"data": traces, "layout": layout})
