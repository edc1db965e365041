"""Shrinks short false borders to corners, because spaces that meet at a corner are not neighbours."""

from typing import TypeAlias

import networkx as nx
import numpy as np

from .board import Board
from .common import Floats
from .layout import CORNER, SEA_CORNER
from .tracing import OUTSIDE, Arc

SLACK = 1.6  # borders somewhat longer than the search aims for still shrink acceptably
BEND = 30  # how much of a coast or land border bends towards a moved junction

Junction: TypeAlias = tuple[float, float]


def shrink_false_borders(board: Board, arcs: list[Arc], seam: list[Arc], size: tuple[int, int]) -> list[Arc]:
    """Return the arcs that remain, bent to meet at the new corners."""
    width, height = size

    def ends(arc: Arc) -> list[Junction]:
        return [(x % width if seam else x, y) for x, y in arc.points[[0, -1]].tolist()]

    false = board.must_not_touch()

    def shrinks(arc: Arc) -> bool:
        limit = SEA_CORNER if board.water[arc.a] and board.water[arc.b] else CORNER
        return bool(false[arc.a, arc.b]) and len(arc.points) < SLACK * limit

    inner = [arc for arc in arcs if arc.a != OUTSIDE]
    coast = {end for arc in inner if board.water[arc.a] != board.water[arc.b] for end in ends(arc)}
    joined: nx.Graph[Junction] = nx.Graph()
    joined.add_edges_from((ends(arc)[0], ends(arc)[1]) for arc in inner + seam if shrinks(arc))
    shifts: dict[Junction, Floats] = {}
    for group in map(sorted, nx.connected_components(joined)):
        points = np.array(group)
        if seam and np.ptp(points[:, 0]) > width / 2:
            points[points[:, 0] > width / 2, 0] -= width
        on_frame = np.array([x in (0, width) or y in (0, height) for x, y in group])
        on_coast = np.array([end in coast for end in group])
        # The frame cannot bend at all, and a coast should bend as little as it can.
        firm = next(mask for mask in (on_frame & on_coast, on_frame, on_coast, ~on_coast) if mask.any())
        shifts.update(zip(group, points[firm].mean(axis=0) - points, strict=True))

    return [
        _bend(arc, [shifts.get(end, np.zeros(2)) for end in ends(arc)], board.water[[arc.a, arc.b]].all())
        for arc in inner
        if not shrinks(arc)
    ]


def _bend(arc: Arc, shifts: list[Floats], at_sea: bool | np.bool_) -> Arc:
    steps = len(arc.points) - 1
    pull = np.clip(1 - np.arange(steps + 1) / (steps if at_sea else min(steps, BEND)), 0, 1)[:, None]
    return arc._replace(points=np.round(arc.points + pull * shifts[0] + pull[::-1] * shifts[1], 3))
