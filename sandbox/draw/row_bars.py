"""Named rows of stacked bars, in panels that share their rows."""

from collections.abc import Mapping, Sequence
from math import ceil

import plotly.graph_objects as go

from sandbox.draw.bars import COLOURS
from sandbox.draw.charts import FAINT, GRID, Spec, frame, label
from sandbox.draw.fans import shortened
from sandbox.draw.palette import Theme

Rows = Mapping[str, Mapping[str, float]]
"""By row, then by series."""


def row_bars(
    title: str,
    subtitle: str,
    panels: Mapping[str, Rows],
    series: Sequence[str],
    theme: Theme,
    *,
    shares: bool = False,
    legend: bool = True,
) -> go.Figure:
    names = list(dict.fromkeys(name for rows in panels.values() for name in rows))
    columns = len(panels) if len(panels) <= 4 else 3
    tiers, form = ceil(len(panels) / columns), ".0%" if shares else ".3~r"
    height = max(300, 150 + 21 * len(series) * legend, 110 + tiers * (50 + 22 * len(names)))
    layout: Spec = frame(title, subtitle, theme) | {
        "height": height,
        "margin": {"l": 16, "r": 24, "t": 90, "b": 36},
        "barmode": "relative",
        "bargap": 0.25,
        "showlegend": legend,
        "uniformtext": {"mode": "hide", "minsize": 10},
        "grid": {"rows": tiers, "columns": columns, "pattern": "independent", "xgap": 0.12}
        | {"ygap": min(0.4, 130 / (height - 126))},
    }
    layout["legend"] |= {"traceorder": "normal"}
    colours = {name: COLOURS[index % len(COLOURS)] for index, name in enumerate(series)}
    key: Spec = {"type": "bar", "orientation": "h", "x": [None], "y": [None], "hoverinfo": "skip"}
    traces = [key | {"name": label(s), "legendgroup": s, "marker": {"color": c}} for s, c in colours.items()]
    for number, (heading, rows) in enumerate(panels.items()):
        axis = str(number + 1) if number else ""
        layout[f"xaxis{axis}"] = (
            {"gridcolor": GRID.on(theme), "zeroline": False, "rangemode": "tozero", "nticks": 4}
            | {"visible": bool(rows), "tickangle": 0}
            | ({"range": [0, 1], "tickformat": form, "dtick": 0.25} if shares else {})
        )
        layout[f"yaxis{axis}"] = {
            "tickvals": list(range(len(names))),
            "ticktext": [shortened(name, 36) for name in names],
            "range": [max(len(names), 2) - 0.5, -0.5],
            "showticklabels": number % columns == 0,
            "showgrid": False,
            "zeroline": False,
            "automargin": True,
            "ticklabelstandoff": 6,
        }
        inside = {"xref": f"x{axis} domain", "yref": f"y{axis} domain", "x": 0, "y": 1, "showarrow": False}
        inside |= {"xanchor": "left"}
        layout["annotations"].append(inside | {"text": f"<b>{label(heading)}</b>", "yanchor": "bottom"})
        if not rows:
            faint = {"font": {"color": FAINT.on(theme)}, "yanchor": "top"}
            layout["annotations"].append(inside | faint | {"text": "None so far"})
            traces.append(key | {"xaxis": f"x{axis}", "yaxis": f"y{axis}", "showlegend": False})
        traces += [
            {
                "type": "bar",
                "orientation": "h",
                "name": label(each),
                "meta": {"panel": heading, "series": each},
                "x": [rows[name][each] for name in held],
                "y": [names.index(name) for name in held],
                "customdata": [label(name) for name in held],
                "xaxis": f"x{axis}",
                "yaxis": f"y{axis}",
                "legendgroup": each,
                "showlegend": False,
                "marker": {"color": colours[each]},
                "texttemplate": f"%{{x:{form}}}",
                "textposition": "inside",
                "textangle": 0,
                "hovertemplate": f"<b>%{{fullData.name}}: %{{x:{form}}}</b><br>"
                "%{customdata}<extra></extra>",
            }
            for each in series
            if (held := [name for name in rows if each in rows[name]])
        ]
    return go.Figure({"data": traces, "layout": layout})
