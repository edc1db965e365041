"""Morale over the rounds: a panel for each power, with the causes of every change on hover."""

from collections.abc import Mapping, Sequence

import plotly.graph_objects as go

from sandbox.draw.charts import Panel, chart
from sandbox.draw.palette import Theme


def morale_chart(
    panels: Sequence[Panel], colours: Mapping[str, str], track: range, theme: Theme, cursor: float | None
) -> go.Figure:
    """A course's moments may have several rows. Its last point only carries the level on to the end."""
    subtitle = "Point at a marker for the causes of the change"
    figure = chart("Morale", subtitle, panels, colours, theme, cursor)
    figure.update_yaxes(range=[track[0] - 1, track[-1] + 0.5], tickvals=list(track))
    paper, ink = figure.layout.paper_bgcolor, figure.layout.font.color
    figure.update_layout(hoverlabel={"align": "left", "bgcolor": paper, "font": {"color": ink}})
    for trace in figure.data:
        if trace.meta:
            trace.update(
                line_shape="hv",
                text=[moment.replace("\n", "<br>") for moment in trace.text],
                marker_size=[9] * (len(trace.x) - 1) + [0],
            )
    # Under their lines, where a level that rests on a threshold does not strike them out.
    for level_label in figure.select_annotations(lambda note: note.yref in ("y", "y2")):
        level_label.update(yanchor="top", yshift=-4)
    return figure
