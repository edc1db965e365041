"""Follows the borders of a raster, from junction to junction."""

from itertools import pairwise
from typing import NamedTuple

import numpy as np
import shapely
from scipy import ndimage

from .common import Floats, Ints

OUTSIDE = -1


class Arc(NamedTuple):
    """A run of unit steps between two labels, the lower one first."""

    points: Floats
    a: int
    b: int


def trace(raster: Ints) -> list[Arc]:
    grid = np.pad(raster, 1, constant_values=OUTSIDE)
    y, x = np.nonzero(grid[1:-1, :-1] != grid[1:-1, 1:])
    v, u = np.nonzero(grid[:-1, 1:-1] != grid[1:, 1:-1])
    steps = np.r_[np.c_[x, y, x, y + 1], np.c_[u, v, u + 1, v]].reshape(-1, 2, 2)
    if not len(steps):
        return []
    arcs = []
    for line in shapely.get_parts(shapely.line_merge(shapely.multilinestrings(shapely.linestrings(steps)))):
        points = np.array(line.coords)
        column, row = points[:2].min(axis=0).astype(int)
        before = grid[row + 1, column] if points[0, 0] == points[1, 0] else grid[row, column + 1]
        arcs.append(Arc(points, *sorted((int(grid[row + 1, column + 1]), int(before)))))
    return arcs


def trace_seam(raster: Ints) -> list[Arc]:
    """The borders between the left and right edges of a map that wraps, placed on the left edge."""
    sides = raster[:, [0, -1]]
    breaks = [0, *(np.flatnonzero((sides[1:] != sides[:-1]).any(axis=1)) + 1).tolist(), len(sides)]
    return [
        Arc(np.array([(0.0, y) for y in range(top, bottom + 1)]), *sorted(sides[top].tolist()))
        for top, bottom in pairwise(breaks)
    ]


def smooth(points: Floats, sigma: float) -> Floats:
    """Blur a line, keeping its ends."""
    pad = int(4 * sigma) + 1
    padded = np.pad(points, ((pad, pad), (0, 0)), "reflect", reflect_type="odd")
    blurred: Floats = ndimage.gaussian_filter1d(padded, sigma, axis=0)[pad:-pad]
    blurred[[0, -1]] = points[[0, -1]]
    return blurred
