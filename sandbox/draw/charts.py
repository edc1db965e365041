"""Figures over the rounds, with lines of play overlaid."""

from collections.abc import Iterator, Mapping, Sequence
from html import escape
from math import ceil, floor
from textwrap import wrap
from typing import Any, NamedTuple

import plotly.graph_objects as go

from sandbox.draw.palette import Shades, Theme, swatch

_PAPER = Shades("#ffffff", "#111111")
_INK = Shades("#24292f", "#e3e6ea")
FAINT = Shades("#6a737d", "#9aa3ad")
GRID = Shades("#e8eaed", "#2c3036")
_GUIDE = Shades("#7a5fa6", "#b9a4de")
_DASHES = ("solid", "7px,4px", "2px,3px", "12px,4px,2px,4px", "16px,6px", "7px,3px,2px,3px,2px,3px")
_LEGEND_WIDTH = 16

Spec = dict[str, Any]


class Course(NamedTuple):
    """One line of play: its values by side or power at each `x`, which is the number of rounds played."""

    line: str
    style: int
    x: Sequence[float]
    moments: Sequence[str]
    values: Mapping[str, Sequence[float]]


class Panel(NamedTuple):
    title: str
    courses: Sequence[Course]
    thresholds: Mapping[int, str]


def label(name: str) -> str:
    """Plotly reads tags and entities in any label, and formulas between dollar signs."""
    return escape(name, quote=False).replace("$", "&#36;").replace("%", "&#37;")


def _legend_rows(name: str) -> list[str]:
    """At most two short rows, ending as the name does: that is where similar names differ."""
    rows = wrap(name, _LEGEND_WIDTH) or [name]
    return rows if len(rows) <= 2 else [rows[0], f"…{name[1 - _LEGEND_WIDTH :]}"]


def _stroke(course: Course, colour: str) -> Spec:
    lap, dash = divmod(course.style, len(_DASHES))
    return {"color": colour, "width": 2.2 / (1 + lap), "dash": _DASHES[dash]}


def _marker_sizes(course: Course, group: str) -> list[float]:
    """Markers end each round and the line, so a lone point shows. One that another covers is larger."""
    groups = list(course.values)
    later = [course.values[other] for other in groups[groups.index(group) + 1 :]]
    sizes = [6 if x == round(x) else 0 for x in course.x[:-1]] + [10]
    return [
        size + 7 * bool(size and any(values[at] == value for values in later))
        for at, (size, value) in enumerate(zip(sizes, course.values[group], strict=True))
    ]


def _traces(panel: Panel, axis: str, colours: Mapping[str, str], theme: Theme) -> Iterator[Spec]:
    for course in panel.courses:
        for group, values in course.values.items():
            look = swatch(colours[group])
            colour, several = look.line.on(theme), len(panel.courses) > 1
            marker = {"symbol": look.symbol, "size": _marker_sizes(course, group), "opacity": 1}
            yield {
                "type": "scatter",
                "mode": "lines+markers",
                "name": label(f"{group}, {course.line}" if several else group),
                "meta": {"line": course.line, "group": group},
                "x": list(course.x),
                "y": list(values),
                "text": [label(moment) for moment in course.moments],
                "xaxis": f"x{axis}",
                "yaxis": f"y{axis}",
                "line": _stroke(course, colour),
                "marker": marker | {"line": {"width": 0}},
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
        yield empty | {"name": label(group), "mode": "markers", "marker": marker, "legendgroup": group}
    for course in courses if len(courses) > 1 else ():
        name, stroke = "<br>".join(map(label, _legend_rows(course.line))), _stroke(course, _INK.on(theme))
        yield empty | {"name": name, "mode": "lines", "line": stroke, "legend": "legend2"}


def _round_axis(courses: Sequence[Course], theme: Theme) -> Spec:
    """Round N spans N - 1 to N, so its number stands between two grid lines."""
    first = floor(min(min(course.x) for course in courses))
    last = max(first + 1, ceil(max(max(course.x) for course in courses)))
    numbers = range(first + 1, last + 1, ceil((last - first) / 20))
    margin = (last - first) * 0.025
    return {
        "title": {"text": "Round", "standoff": 6, "font": {"size": 12, "color": FAINT.on(theme)}},
        "range": [first - margin, last + margin],
        "tickvals": [number - 0.5 for number in numbers],
        "ticktext": [str(number) for number in numbers],
        "tickangle": 0,
        "showgrid": False,
        "zeroline": False,
        "automargin": True,
        "minor": {"tick0": 0, "dtick": numbers.step, "showgrid": True, "gridcolor": GRID.on(theme)},
    }


def _value_axis(panel: Panel, theme: Theme) -> Spec:
    """Fitted to the values, since lines of play often differ by little."""
    values = [value for course in panel.courses for each in course.values.values() for value in each]
    values += panel.thresholds
    low, high = min(values), max(values)
    margin = max((high - low) * 0.1, high * 0.04, 0.8)
    axis: Spec = {
        "range": [low - margin if low < 0 else max(low - margin, -margin / 3), high + margin],
        "gridcolor": GRID.on(theme),
    }
    axis |= {"zeroline": False, "automargin": True, "ticklabelstandoff": 4}
    return axis | ({"dtick": 1} if high - low + 2 * margin < 12 else {})


def _guide(theme: Theme, caption: str, line: Spec, place: Spec) -> tuple[Spec, Spec]:
    """A straight line to read the data against, and its caption."""
    colour = _GUIDE.on(theme)
    return (
        {"type": "line", "opacity": 0.45, "line": {"color": colour, "width": 2}, **line},
        {
            "text": label(caption),
            "showarrow": False,
            "yshift": 3,
            "font": {"size": 11, "color": colour},
            **place,
        },
    )


def _guides(panel: Panel, axis: str, cursor: float | None, theme: Theme) -> Iterator[tuple[Spec, Spec]]:
    for level, caption in panel.thresholds.items():
        axes = {"xref": f"x{axis} domain", "yref": f"y{axis}"}
        line: Spec = axes | {"x0": 0, "x1": 1, "y0": level, "y1": level}
        yield _guide(
            theme, caption, line, axes | {"x": 0.02, "y": level, "xanchor": "left", "yanchor": "bottom"}
        )
    if cursor is not None:
        axes = {"xref": f"x{axis}", "yref": f"y{axis} domain"}
        line = axes | {"x0": cursor, "x1": cursor, "y0": 0, "y1": 1}
        yield _guide(theme, "now", line, axes | {"x": cursor, "y": 0, "xanchor": "left", "yanchor": "bottom"})


def frame(title: str, subtitle: str, theme: Theme) -> Spec:
    """The layout that all charts share."""
    faint = {"size": 12, "color": FAINT.on(theme)}
    small = f"font-size:12px;color:{FAINT.on(theme)}"
    legend = {"x": 1.02, "xanchor": "left", "tracegroupgap": 0, "itemdoubleclick": False}
    return {
        "template": {},
        "title": {
            "text": f"<b>{title}</b><br><span style='{small}'>{subtitle}</span>",
            "font": {"size": 16},
            "x": 0,
            "y": 1,
            "yanchor": "top",
            "pad": {"l": 14, "t": 24},
        },
        "font": {"family": "Arial, 'Liberation Sans', Helvetica, sans-serif", "color": _INK.on(theme)},
        "paper_bgcolor": _PAPER.on(theme),
        "plot_bgcolor": _PAPER.on(theme),
        "hovermode": "closest",
        "legend": legend | {"y": 1, "yanchor": "top"},
        "legend2": legend
        | {"y": 0, "yanchor": "bottom", "itemwidth": 44, "itemclick": False}
        | {"title": {"text": "Lines", "font": faint}},
        "shapes": [],
        "annotations": [],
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
    legend_rows = len(colours) + sum(len(_legend_rows(course.line)) for course in panels[0].courses)
    layout: Spec = frame(title, subtitle, theme) | {
        "height": max(400, 150 + 20 * legend_rows),
        "margin": {"l": 44, "r": 16, "t": 64 if len(panels) == 1 else 84, "b": 44},
    }
    traces = list(_keys(panels[0].courses, colours, theme))
    for index, panel in enumerate(panels):
        axis = str(index + 1) if index else ""
        x, y, width = f"x{axis}", f"y{axis}", 1.06 / len(panels)
        domain = [index * width, min(1, (index + 1) * width - 0.06)]
        layout[f"xaxis{axis}"] = _round_axis(panel.courses, theme) | {"domain": domain, "anchor": y}
        layout[f"yaxis{axis}"] = _value_axis(panel, theme) | {"anchor": x}
        traces += _traces(panel, axis, colours, theme)
        for line, caption in _guides(panel, axis, cursor, theme):
            layout["shapes"].append(line)
            layout["annotations"].append(caption)
        if len(panels) > 1:
            above = {"xref": f"{x} domain", "x": 0, "yref": "paper", "y": 1, "yanchor": "bottom"}
            layout["annotations"].append({"text": label(panel.title), "showarrow": False, **above})
    return go.Figure({"data": traces, "layout": layout})
