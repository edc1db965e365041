"""A report as one HTML page that needs nothing but itself."""

import json
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

import plotly.graph_objects as go
from jinja2 import Environment, StrictUndefined, Template
from plotly.offline import get_plotlyjs

from sandbox.draw.palette import emblem_svg
from sandbox.draw.picture import Picture


class Cell(NamedTuple):
    text: object
    remark: str = ""
    colour: str = ""
    """For an emblem before the text."""


class Table(NamedTuple):
    title: str
    columns: Sequence[str]
    rows: Sequence[Sequence[Cell]]
    words: int = 1
    """How many of the first columns hold words. The others hold figures."""


class Chapter(NamedTuple):
    """A folded part of a log. Each line has a kind and a text."""

    title: str
    colour: str
    remark: str
    lines: Sequence[tuple[str, str]]


class Section(NamedTuple):
    title: str
    remark: str = ""
    tables: Sequence[Table] = ()
    pictures: Sequence[Picture] = ()
    charts: Sequence[go.Figure] = ()
    chapters: Sequence[Chapter] = ()


@cache
def _template() -> Template:
    environment = Environment(
        autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True
    )
    source = Path(__file__).with_suffix(".html").read_text(encoding="utf-8")
    return environment.from_string(source, globals={"emblem": emblem_svg, "specification": _specification})


def _specification(figure: go.Figure) -> Any:
    chart = json.loads(figure.to_json())
    chart["layout"].pop("width", None)
    chart["layout"] |= dict.fromkeys(("paper_bgcolor", "plot_bgcolor"), "rgba(0,0,0,0)")
    return chart


def page(
    title: str, lead: str, facts: Sequence[str], notices: Sequence[str], sections: Sequence[Section]
) -> bytes:
    shown = [each for each in sections if each.tables or each.pictures or each.charts or each.chapters]
    script = get_plotlyjs() if any(each.charts for each in shown) else ""
    text = _template().render(
        title=title, lead=lead, facts=facts, notices=notices, sections=shown, plotly=script
    )
    return text.encode(errors="replace")
