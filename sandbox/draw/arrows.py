"""Curved arrows along routes, taking the short way across the seam."""

from functools import lru_cache
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from sandbox.draw.geometry import Box, Geometry, Points
from sandbox.draw.palette import colour_class
from sandbox.draw.scene import ArrowKind

_HEAD = "M1 0-11-6.5-8 0-11 6.5Z"
_HEAD_LENGTH = 8
_SHORTEST = 24
_STEPS = np.linspace(0, 1, 64)[:, None]


def _curve(stops: Points) -> Points:
    """A smooth line past the stops. A single hop bows to one side, clear of the hop back."""
    if len(stops) == 2:
        dx, dy = stops[1] - stops[0]
        stops = np.array([stops[0], stops.mean(0) + 0.2 * np.array([dy, -dx]), stops[1]])
    joints = [stops[0], *((a + b) / 2 for a, b in pairwise(stops[1:-1])), stops[-1]]
    return np.vstack(
        [
            (1 - _STEPS) ** 2 * start + 2 * _STEPS * (1 - _STEPS) * bend + _STEPS**2 * end
            for (start, end), bend in zip(pairwise(joints), stops[1:-1], strict=True)
        ]
    )


def arrow_markup(line: Points, kind: ArrowKind, colour: str, scale: float) -> tuple[str, str]:
    """The shaft and the head of an arrow along `line`, at a constant size on screen."""
    line = line * scale
    run = np.append(0, np.hypot(*np.diff(line, axis=0).T).cumsum())
    stations = np.linspace(0, max(run[-1] - _HEAD_LENGTH, 0), int(run[-1] / 8) + 2)
    shaft = np.c_[np.interp(stations, run, line[:, 0]), np.interp(stations, run, line[:, 1])]
    dx, dy = line[-1] - shaft[-1]
    d = "M" + " ".join(f"{x:.1f},{y:.1f}" for x, y in shaft.tolist())
    group = f'<g class="arrow {kind} {colour_class(colour)}" transform="scale({1 / scale:.5f})">'
    turn = f"translate({line[-1, 0]:.1f} {line[-1, 1]:.1f})rotate({np.degrees(np.arctan2(dy, dx)):.0f})"
    return (
        f'{group}<path class="casing" d="{d}"/><path class="shaft" d="{d}"/></g>',
        f'{group}<path class="head" transform="{turn}" d="{_HEAD}"/></g>',
    )


@lru_cache(maxsize=1024)
def draw_arrow(
    geometry: Geometry, boxes: tuple[Box, ...], kind: ArrowKind, colour: str, scale: float
) -> tuple[str, str]:
    """An arrow from the first label, past the others, to the edge of the last."""
    stops = np.array([box.centre for box in boxes])
    for previous, stop in pairwise(stops):
        stop[0] = geometry.nearest_copy(stop[0], previous[0])
    line = _curve(stops)

    def clear_of(end: int) -> NDArray[np.intp]:
        reach = np.array([boxes[end].width, boxes[end].height]) / 2 + 1 / scale
        return np.flatnonzero((abs(line - stops[end]) > reach).any(1))

    if len(outside := clear_of(-1)):
        line = line[: max(outside[-1] + 1, len(_STEPS) // 4)]
    # Between close labels the tail stays tucked under the first, so that there is an arrow to see.
    long_enough = np.flatnonzero(np.hypot(*(line - line[-1]).T) * scale > _SHORTEST)
    if len(outside := clear_of(0)) and len(long_enough):
        line = line[min(outside[0], long_enough[-1]) :]
    shifts = [0.0]
    if geometry.wraps:
        shifts += [geometry.width] * bool(line[:, 0].min() < 0)
        shifts += [-geometry.width] * bool(line[:, 0].max() > geometry.width)
    shafts, heads = zip(
        *(arrow_markup(line + np.array([dx, 0]), kind, colour, scale) for dx in shifts), strict=True
    )
    return "".join(shafts), "".join(heads)
