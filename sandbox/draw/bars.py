"""Amounts by round, stacked by source, in one small panel for each side or power."""

from collections.abc import Mapping, Sequence
from math import ceil

import plotly.graph_objects as go

from sandbox.draw.charts import FAINT, GRID, Spec, frame, label
from sandbox.draw.palette import Theme

Amounts = Mapping[str, Mapping[str, Mapping[int, int]]]
"""By line of play, then by source, then by round."""

_COLUMNS = 3
# The first six are told apart with any kind of colour blindness.
COLOURS: tuple[str, ...] = ("#4477aa", "#ccbb44", "#ee6677", "#66ccee", "#228833", "#aa3377")
COLOURS += ("#ee7733", "#999999", "#332288", "#44aa99", "#8c613c", "#c9a0dc")
_HATCHING = ("", "/", ".", "\\", "x", "-")


def stacked_bars(
    title: str, subtitle: str, panels: Mapping[str, Amounts], sources: Sequence[str], theme: Theme
) -> go.Figure:
    columns = min(len(panels), _COLUMNS)
    rows = ceil(len(panels) / columns)
    colours = {source: COLOURS[index % len(COLOURS)] for index, source in enumerate(sources)}
    lines = list(next(iter(panels.values())))
    rounds = [
        n for amounts in panels.values() for line in amounts.values() for each in line.values() for n in each
    ]
    first, last = min(rounds, default=1), max(rounds, default=1)
    layout: Spec = frame(title, subtitle, theme) | {
        "height": max(400, 90 + 150 * rows),
        "margin": {"l": 44, "r": 16, "t": 84, "b": 44},
        "barmode": "relative",
        "bargap": 0.25,
        "grid": {"rows": rows, "columns": columns, "pattern": "independent", "xgap": 0.14, "ygap": 0.4},
    }
    empty: Spec = {"type": "bar", "x": [None], "y": [None], "offsetgroup": "0", "hoverinfo": "skip"}
    traces = [
        empty | {"name": label(s), "legendgroup": s, "marker": {"color": c}} for s, c in colours.items()
    ]
    for index, line in enumerate(lines if len(lines) > 1 else ()):
        traces.append(
            empty | {"name": label(line), "legend": "legend2", "marker": _fill(FAINT.on(theme), index)}
        )
    for number, (group, amounts) in enumerate(panels.items()):
        axis = str(number + 1) if number else ""
        span = {"range": [first - 0.5, max(last, first + 2) + 0.5], "dtick": ceil((last - first + 1) / 10)}
        bottom = {"title": {"text": "Round", "standoff": 4}} if number >= len(panels) - columns else {}
        layout[f"xaxis{axis}"] = span | bottom | {"tick0": first}
        layout[f"yaxis{axis}"] = {
            "gridcolor": GRID.on(theme),
            "zerolinecolor": FAINT.on(theme),
            "matches": "y",
        }
        corner = {"xref": f"x{axis} domain", "yref": f"y{axis} domain", "x": 0, "y": 1, "yanchor": "bottom"}
        layout["annotations"].append({"text": f"<b>{label(group)}</b>", "showarrow": False, **corner})
        traces += [
            {
                "type": "bar",
                "name": label(f"{source}, {line}" if len(lines) > 1 else source),
                "meta": {"line": line, "group": group, "source": source},
                "x": list(by_round),
                "y": list(by_round.values()),
                "xaxis": f"x{axis}",
                "yaxis": f"y{axis}",
                "offsetgroup": str(index),
                "legendgroup": source,
                "showlegend": False,
                "marker": _fill(colours[source], index),
                "hovertemplate": "<b>%{fullData.name}: %{y}</b><br>Round %{x}<extra></extra>",
            }
            for index, (line, by_source) in enumerate(amounts.items())
            for source in sources
            if (by_round := by_source.get(source))
        ]
    return go.Figure({"data": traces, "layout": layout})


def _fill(colour: str, line: int) -> Spec:
    hatching = {"shape": _HATCHING[line % len(_HATCHING)], "fillmode": "overlay", "fgcolor": "white"}
    return {"color": colour, "pattern": hatching}
