"""Measures the finished polygons against the board and assembles map.json."""

from dataclasses import dataclass

import msgspec
import numpy as np
import shapely
from shapely import affinity

from .board import Board
from .common import MapError, Shape
from .hints import HINTS_FILE
from .svg_paths import to_path

VISIBLE = 5  # a shorter border does not count as drawn
LABEL_ASPECT = 1.4  # a name over a row of badges is wider than it is tall
CONNECTOR_DEPTH = 5  # how far a connector reaches into each space


@dataclass(frozen=True)
class Drawing:
    size: tuple[int, int]
    wraps: bool
    shapes: list[Shape]  # in the board's order
    scenery: Shape


class Space(msgspec.Struct):
    water: bool
    label: tuple[int, int]
    d: str


class Line(msgspec.Struct):
    pair: tuple[str, str]
    d: str


class Stats(msgspec.Struct):
    edges: int
    edges_drawn: int
    borders: int
    false_borders: int


class Document(msgspec.Struct):
    size: tuple[int, int]
    wraps: bool
    spaces: dict[str, Space]
    scenery: str
    connectors: list[Line]
    barred: list[Line]
    stats: Stats


def assemble(board: Board, drawing: Drawing) -> Document:
    spaces = {}
    for name, water, shape in zip(board.names, board.water, drawing.shapes, strict=False):
        if not shape.area:
            raise MapError(f"{HINTS_FILE}: {name}: nothing of it is left on the map")
        clear = shape.difference(drawing.scenery)
        spaces[name] = Space(bool(water), _label_point(clear if clear.area else shape), to_path(shape))
    connectors, barred = _mismatches(board, drawing)
    links = int(np.triu(board.linked).sum())
    drawn = links - len(connectors)
    stats = Stats(edges=links, edges_drawn=drawn, borders=drawn + len(barred), false_borders=len(barred))
    return Document(drawing.size, drawing.wraps, spaces, to_path(drawing.scenery), connectors, barred, stats)


def _label_point(shape: Shape) -> tuple[int, int]:
    squeezed = affinity.scale(shape, 1 / LABEL_ASPECT, 1, origin=(0, 0))
    x, y = shapely.maximum_inscribed_circle(squeezed, 0.5).coords[0]
    return round(x * LABEL_ASPECT), round(y)


def _mismatches(board: Board, drawing: Drawing) -> tuple[list[Line], list[Line]]:
    """Return connectors for the links that are not borders, and the borders that are not links."""
    connectors, barred = [], []
    false, width = board.must_not_touch(), drawing.size[0]
    for a, shape in enumerate(drawing.shapes):
        copies = [shape, *(affinity.translate(shape, shift) for shift in (-width, width) if drawing.wraps)]
        for b, other in enumerate(drawing.shapes[a + 1 :], a + 1):
            pair, shared = (board.names[a], board.names[b]), _shared_border(copies, other)
            if false[a, b] and shared.length:
                barred.append(Line(pair, to_path(shared)))
            elif board.linked[a, b] and shared.length < VISIBLE:
                nearest = min(copies, key=other.distance)
                connectors.append(Line(pair, to_path(shapely.shortest_line(_core(nearest), _core(other)))))
    return connectors, barred


def _shared_border(copies: list[Shape], other: Shape) -> Shape:
    contacts = [copy.boundary & other.boundary for copy in copies if copy.intersects(other)]
    lines = [part for contact in contacts for part in shapely.get_parts(contact) if part.length]
    return shapely.line_merge(shapely.MultiLineString(lines))


def _core(shape: Shape) -> Shape:
    core = shape.buffer(-CONNECTOR_DEPTH)
    return shape if core.is_empty else core
