"""Finding room for each space's label: on its own ground, and never on top of another."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from sandbox.draw.geometry import Box, Geometry, Points
from sandbox.draw.labels import Label

_CELLS_PER_PITCH = 36
_MARGIN_CELLS = 36
_SPOTS_KEPT = 160
_GAP = 2.5  # between labels, in screen pixels
_ISLET = 0.13  # of an average space's area
_BLANK = -1


class Placed(NamedTuple):
    label: Label
    box: Box
    leader: tuple[float, float] | None  # the point of the space to draw a line to, if the label is off it


class _Spots(NamedTuple):
    """Centres for a label of one size, best first."""

    x: Points
    y: Points
    cost: Points


def _inside(rings: Sequence[Points], xs: Points, ys: Points) -> NDArray[np.bool_]:
    """Even-odd fill of the rings, sampled on a grid."""
    start, end = np.vstack(rings), np.vstack([np.roll(ring, -1, 0) for ring in rings])
    row, edge = np.nonzero((start[:, 1] <= ys[:, None]) != (end[:, 1] <= ys[:, None]))
    (x0, y0), (x1, y1) = start[edge].T, end[edge].T
    crossings = np.zeros((len(ys), len(xs) + 1), np.uint8)
    np.add.at(crossings, (row, np.searchsorted(xs, x0 + (ys[row] - y0) * (x1 - x0) / (y1 - y0))), 1)
    inside: NDArray[np.bool_] = crossings.cumsum(1, dtype=np.uint8)[:, :-1] % 2 == 1
    return inside


def _summed(values: NDArray[np.generic]) -> NDArray[np.float32]:
    return np.pad(values.astype(np.float32).cumsum(0).cumsum(1), ((1, 0), (1, 0)))


class _Site:
    """The ground in and around one space, with summed-area tables to price any rectangle at once."""

    def __init__(
        self, geometry: Geometry, name: str, own: NDArray[np.bool_], land: NDArray[np.bool_], cell: float
    ) -> None:
        self.geometry, self.cell = geometry, cell
        shape = geometry.shapes[name]
        self.anchor = shape.label
        rows, columns = np.nonzero(own)
        if geometry.wraps:
            this_side = abs(columns * cell - self.anchor[0]) < geometry.width / 2
            rows, columns = rows[this_side], columns[this_side]
        rows = np.append(rows, int(self.anchor[1] / cell))
        columns = np.append(columns, int(self.anchor[0] / cell))
        self.area = len(rows) * cell**2
        self.points = (np.c_[columns, rows] + 0.5) * cell
        self.top, self.left = max(rows.min() - _MARGIN_CELLS, 0), max(columns.min() - _MARGIN_CELLS, 0)
        window = np.s_[self.top : rows.max() + _MARGIN_CELLS, self.left : columns.max() + _MARGIN_CELLS]
        own, land = own[window], land[window]
        around = np.roll(own, 1, 0) | np.roll(own, -1, 0) | np.roll(own, 1, 1) | np.roll(own, -1, 1)
        self.island = not shape.water and (around & ~own & land).sum() < 0.25 * (around & ~own).sum()
        # A territory's label may hang over the sea and still be read as its own. A sea zone's may not.
        welcome = 0.15 if shape.water else 0.85 if self.island else 0.6
        self.own = _summed(own)
        self.water = _summed((~own & ~land) * welcome - land * 0.3 * shape.water)

    def spots(self, width: float, height: float) -> _Spots:
        low, high = self.points.min(0), self.points.max(0)
        half = np.array([width, height]) / 2
        reach = half + self.geometry.pitch / 16
        xs, ys = (np.linspace(low[i] - reach[i], high[i] + reach[i], 29) for i in (0, 1))
        x = np.clip(np.append(xs, self.anchor[0]), half[0], self.geometry.width - half[0])[None, :]
        y = np.clip(np.append(ys, self.anchor[1]), half[1], self.geometry.height - half[1])[:, None]
        own, water = (self._share(table, x, y, width, height) for table in (self.own, self.water))
        distance = np.hypot(x - self.anchor[0], y - self.anchor[1])
        if self.island and self.area < min(1.1 * width * height, _ISLET * self.geometry.pitch**2):
            # Beside a small island rather than hiding it, and below it if there is a choice.
            hidden = own * width * height / self.area
            gap = np.hypot(
                np.maximum(abs(x - self.anchor[0]) - half[0], 0),
                np.maximum(abs(y - self.anchor[1]) - half[1], 0),
            )
            cost = 1 - own - water + 0.5 * hidden + (1.3 * gap + 0.3 * distance) / self.geometry.pitch
            cost = cost - 0.2 + 0.03 * (y < self.anchor[1])
        else:
            cost = 1 - own - water + 0.12 * distance / np.sqrt(self.area) + 0.5 * (own < 0.15)
        best = np.argsort(cost, axis=None, kind="stable")[:_SPOTS_KEPT]
        row, column = np.unravel_index(best, cost.shape)
        return _Spots(x[0, column], y[row, 0], np.maximum(cost[row, column], 0))

    def _share(self, table: NDArray[np.float32], x: Points, y: Points, width: float, height: float) -> Points:
        def cells(centre: Points, size: float, origin: int) -> tuple[NDArray[np.int_], int]:
            count = max(round(size / self.cell), 1)
            return np.rint(centre / self.cell - count / 2).astype(int) - origin, count

        (left, columns), (top, rows) = cells(x, width, self.left), cells(y, height, self.top)
        x0, x1 = (np.clip(edge, 0, table.shape[1] - 1) for edge in (left, left + columns))
        y0, y1 = (np.clip(edge, 0, table.shape[0] - 1) for edge in (top, top + rows))
        total = table[y1, x1] - table[y0, x1] - table[y1, x0] + table[y0, x0]
        return np.asarray(total / (columns * rows), float)

    def leader(self, box: Box) -> tuple[float, float] | None:
        outside = np.maximum(abs(self.points - box.centre) - (box.width / 2, box.height / 2), 0).sum(1)
        return self.anchor if outside.min() > self.cell else None


class Placer:
    """Places labels on one geometry, remembering the best spots for each size of label."""

    def __init__(self, geometry: Geometry) -> None:
        cell = geometry.pitch / _CELLS_PER_PITCH
        xs, ys = (
            np.arange(cell / 2, size + cell, cell, dtype=float) for size in (geometry.width, geometry.height)
        )
        ground = np.full((len(ys), len(xs)), _BLANK, np.int16)
        for index, rings in enumerate(geometry.rings.values()):
            heights = np.concatenate([ring[:, 1] for ring in rings])
            rows = slice(*np.searchsorted(ys, [heights.min(), heights.max()]))
            ground[rows][_inside(rings, xs, ys[rows])] = index
        land = np.array([*(not shape.water for shape in geometry.shapes.values()), False])[ground]
        self._sites = {
            name: _Site(geometry, name, ground == index, land, cell)
            for index, name in enumerate(geometry.shapes)
        }
        self._spots = lru_cache(maxsize=8192)(_Site.spots)
        self._leader = lru_cache(maxsize=8192)(_Site.leader)

    def area(self, name: str) -> float:
        return self._sites[name].area

    def place(self, wishes: Sequence[tuple[str, Iterable[Label]]], scale: float) -> dict[str, Placed]:
        """Give each space in turn the best of its labels that has room, or none.

        A space's labels come fullest first. `scale` is in screen pixels per map unit.
        """
        taken = np.empty((4, len(wishes)))
        placed: dict[str, Placed] = {}
        for name, labels in wishes:
            site, best, lowest = self._sites[name], None, np.inf
            for label in labels:
                if label.loss >= lowest:
                    break
                width, height = label.width / scale, label.height / scale
                spots = self._spots(site, width, height)
                if spots.cost[0] > label.tolerance or label.loss + spots.cost[0] >= lowest:
                    continue
                free = _first_free(
                    spots, width + _GAP / scale, height + _GAP / scale, taken[:, : len(placed)]
                )
                if free is None or spots.cost[free] > label.tolerance:
                    continue
                if (cost := label.loss + spots.cost[free]) < lowest:
                    x, y = float(spots.x[free]), float(spots.y[free])
                    best, lowest = (label, Box(x - width / 2, y - height / 2, width, height)), cost
            if best:
                label, box = best
                taken[:, len(placed)] = (*box.centre, box.width / 2, box.height / 2)
                placed[name] = Placed(label, box, self._leader(site, box))
        return placed


def _first_free(spots: _Spots, width: float, height: float, taken: Points) -> int | None:
    x, y, reach_x, reach_y = taken[0], taken[1], taken[2] + width / 2, taken[3] + height / 2
    if not ((abs(x - spots.x[0]) < reach_x) & (abs(y - spots.y[0]) < reach_y)).any():
        return 0
    near = (abs(x - spots.x[0]) < reach_x + np.ptp(spots.x)) & (
        abs(y - spots.y[0]) < reach_y + np.ptp(spots.y)
    )
    clashes = (abs(x[near, None] - spots.x) < reach_x[near, None]) & (
        abs(y[near, None] - spots.y) < reach_y[near, None]
    )
    blocked = clashes.any(0)
    return None if blocked.all() else int(blocked.argmin())


@lru_cache(maxsize=8)
def placer_for(geometry: Geometry) -> Placer:
    return Placer(geometry)
