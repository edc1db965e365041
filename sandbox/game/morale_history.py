"""The course of each power's morale along some lines, ready to be charted."""

from collections.abc import Callable, Iterator, Sequence
from textwrap import wrap

from sandbox.draw.charts import Course, Panel
from sandbox.model.events import Event
from sandbox.model.position import Position
from sandbox.tables.definition import Record
from sandbox.variants.coldwar1955.core.names import NATO, PACT
from sandbox.variants.coldwar1955.home_front.morale import (
    CEASEFIRE_AT,
    HIGHEST,
    LOWEST,
    OPENING,
    SECESSION_AT,
)

TRACK = range(LOWEST, HIGHEST + 1)

_THRESHOLDS = {
    PACT: {SECESSION_AT: f"States may secede at {SECESSION_AT}"},
    NATO: {CEASEFIRE_AT: f"Must offer a ceasefire at {CEASEFIRE_AT} or less"},
}
_HOVER_WIDTH = 52

Timeline = Callable[[Event | Position, float], float]
"""The rounds played by a moment, given how much of its turn has gone."""


def morale_panels(records: Sequence[Record], timeline_of: Callable[[Record], Timeline]) -> list[Panel]:
    return [
        Panel(
            power,
            [_course(record, style, power, timeline_of(record)) for style, record in enumerate(records)],
            marks,
        )
        for power, marks in _THRESHOLDS.items()
    ]


def _course(record: Record, style: int, power: str, timeline: Timeline) -> Course:
    x, levels, moments = zip(*_points(record, power, timeline), strict=True)
    return Course(record.name, style, x, moments, {power: levels})


def _points(record: Record, power: str, timeline: Timeline) -> Iterator[tuple[float, int, str]]:
    x = next((timeline(event, 0) for _, event in record.events("turn")), 0)
    level, story = OPENING[power], "At the start"
    yield x, level, story
    for _, event in record.events("morale", "eliminated"):
        if event.power != power:
            continue
        x = max(x, timeline(event, 1 if event.phase == "morale" else 0.5))
        if event.kind == "eliminated":
            yield x, level, f"{story}\n{event.text}"
            return
        level = event.data["morale"]
        story = "\n".join([f"Round {event.round}, from {event.data['before']}", *_causes(event)])
        yield x, level, story
    # This point can lie on the last marker and take its hover, so it says the same.
    yield max(x, timeline(record.state.position, 0.5)), level, story


def _causes(event: Event) -> Iterator[str]:
    for amount, cause, _ in event.data["changes"]:
        yield from wrap(f"{amount:+} {cause}", _HOVER_WIDTH, subsequent_indent="     ")
