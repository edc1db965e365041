"""Chances as bars, in panels side by side."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

import plotly.graph_objects as go

from sandbox.draw.charts import FAINT, GRID, Spec, frame, label
from sandbox.draw.palette import THEMES, Shades, Theme
from sandbox.model.errors import BadInput
from sandbox.rules.wording import percent

_GAIN, _LOSS, _PLAIN = (
    Shades("#2f6fb5", "#79b5f5"),
    Shades("#d9702b", "#f0a065"),
    Shades("#a9c4e2", "#3c5c80"),
)
_TOO_RARE = 1 / 300


class Bars(NamedTuple):
    title: str
    axis: str
    chances: Mapping[int, float]
    separate: bool = False
    """Each bar is a chance of its own, out of 100%, and not a part of one distribution."""
    notes: Mapping[int, str] = {}
    chosen: int | None = None


def _trace(bars: Bars, axis: str, theme: Theme) -> Spec:
    floor = 0 if bars.separate else max(bars.chances.values()) * _TOO_RARE
    shown = {value: chance for value, chance in bars.chances.items() if chance >= floor}
    looks = [_PLAIN if bars.chosen not in (None, value) else _LOSS if value < 0 else _GAIN for value in shown]
    return {
        "type": "bar",
        "x": list(shown),
        "y": list(shown.values()),
        "text": [label(percent(chance)) if bars.separate else "" for chance in shown.values()],
        "customdata": [label(bars.notes.get(value, "")) for value in shown],
        "textposition": "outside",
        "textfont": {"size": 11},
        "constraintext": "none",
        "cliponaxis": False,
        "marker": {"color": [look.on(theme) for look in looks], "line": {"width": 0}},
        "xaxis": f"x{axis}",
        "yaxis": f"y{axis}",
        "showlegend": False,
        "hovertemplate": "<b>%{x}: %{y:.1%}</b><br>%{customdata}<extra></extra>",
    }


def chance_chart(title: str, subtitle: str, panels: Sequence[Bars], theme: Theme) -> go.Figure:
    if theme not in THEMES:
        raise BadInput(f"The theme is 'light' or 'dark', not {theme!r}.")
    layout: Spec = frame(label(title), label(subtitle), theme) | {
        "height": 400,
        "margin": {"l": 48, "r": 16, "t": 100, "b": 48},
        "bargap": 0.15,
        "grid": {"rows": 1, "columns": len(panels), "pattern": "independent", "xgap": 0.14},
    }
    traces = []
    for index, bars in enumerate(panels):
        axis = str(index + 1) if index else ""
        traces.append(_trace(bars, axis, theme))
        caption = {"text": bars.axis, "standoff": 6, "font": {"size": 12, "color": FAINT.on(theme)}}
        layout[f"xaxis{axis}"] = {"title": caption, "zeroline": False}
        layout[f"yaxis{axis}"] = {"tickformat": ".0~%", "gridcolor": GRID.on(theme), "zeroline": False}
        if bars.separate:
            layout[f"xaxis{axis}"] |= {"type": "category"}
            layout[f"yaxis{axis}"] |= {"range": [0, 1.08]}
        corner = {"xref": f"x{axis} domain", "yref": "paper", "x": 0, "y": 1.02, "yanchor": "bottom"}
        layout["annotations"].append({"text": label(bars.title), "showarrow": False, **corner})
    return go.Figure({"data": traces, "layout": layout})
