"""Grows spaces from their anchors and prices the result."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from .board import Board
from .common import Bools, Floats, Ints, MapError
from .hints import HINTS_FILE, Hints
from .kernels import border_lengths, count_pieces, flood
from .mesh import Mesh
from .terrain import Terrain

GOOD_BORDER = 30  # a link should be drawn at least this long
CORNER = 20  # a shorter false border can be shrunk to a point
SEA_CORNER = 45  # the same between sea zones, whose borders are free to move
FOREIGN = 2.5  # distances count this much more in a country that a space does not name
SEA_ROOM = 2  # a sea zone wants this many times the room of a territory

# What each blemish costs, where a link that is not drawn costs about 2.
CRAMPED, EXCLAVE, BORDER_LENGTH = 2.0, 5.0, 1.5e-3
# Land has a real geography to keep, so the sea should give way first.
LAND_ANCHOR, SEA_ANCHOR = 0.12, 0.04
LAND_DRIFT, SEA_DRIFT = 1.2e-4, 1.2e-5  # per unit squared


class Anchors(NamedTuple):
    """Parallel arrays with one entry per anchor."""

    space: Ints
    root: Ints  # the cell that growth starts from
    xy: Floats
    home: Floats  # where the anchor was first placed

    def with_new(self, space: int, root: int, xy: Floats) -> "Anchors":
        return Anchors(
            np.append(self.space, space),
            np.append(self.root, root),
            np.vstack([self.xy, xy]),
            np.vstack([self.home, xy]),
        )

    def without(self, k: int) -> "Anchors":
        kept = np.arange(len(self.space)) != k
        return Anchors(self.space[kept], self.root[kept], self.xy[kept], self.home[kept])


@dataclass(frozen=True)
class Change:
    """A regrown group of neighbouring spaces, ready to be adopted."""

    anchors: Anchors
    label: Ints
    spaces: Ints
    borders: Floats
    area: Floats
    pieces: Ints


class Layout:
    """Which space each cell belongs to, with the measurements that the price depends on."""

    def __init__(self, board: Board, hints: Hints, terrain: Terrain, mesh: Mesh) -> None:
        self.board, self.mesh = board, mesh
        self._reluctance = np.where(terrain.at_home, 1.0, FOREIGN)
        self._must_touch, self._must_not_touch = board.linked.copy(), board.must_not_touch()
        for pair in hints.canals:
            a, b = map(board.names.index, pair)
            self._must_touch[a, b] = self._must_touch[b, a] = False
        self._corner = np.where(board.water & board.water[:, None], SEA_CORNER, CORNER)
        self._room = hints.room * np.where(board.water, SEA_ROOM, 1)
        for i, name in enumerate(board.names):
            self._room[i] = hints.spaces[name].room or self._room[i]

        space = np.array([anchor.space for anchor in terrain.anchors])
        xy = np.array([(anchor.x, anchor.y) for anchor in terrain.anchors], float)
        root = np.array([mesh.nearest_cell(at, board.water[i]) for i, at in zip(space, xy, strict=True)])
        self.anchors = Anchors(space, root, xy, xy)
        # Lakes and continents without an anchor keep a label that no space has.
        self.label: Ints = np.full(len(mesh.area), board.blank + 1)
        self._flood(self.label, np.ones(len(mesh.area), bool), self.anchors, np.ones(len(space), bool))

        everything = np.arange(board.blank + 1)
        grown = self._measure(self.anchors, self.label, everything, np.flatnonzero(self.label <= board.blank))
        self.borders, self.area, self.pieces = grown.borders, grown.area, grown.pieces
        for name, area in zip(board.names, self.area, strict=False):
            if not area:
                raise MapError(f"{HINTS_FILE}: {name}: no room; move its anchor away from the others")
        # Without this cap the search fakes borders with exclaves: one piece per landmass or basin.
        self._most_pieces = np.array([len(set(mesh.body[root[space == i]])) for i in everything])
        self._most_pieces[board.blank] = self.pieces[board.blank]

    def regrow(self, anchors: Anchors, disturbed: list[int]) -> Change | None:
        """Regrow these spaces and their neighbours. None if the anchors would leave any part unclaimed."""
        water = self.board.water
        chosen = np.zeros(self.board.blank + 2, bool)
        chosen[:-1] = ((self.borders[disturbed] > 0) & (water == water[disturbed, None])).any(axis=0)
        chosen[disturbed] = True
        vacant, label = chosen[self.label], self.label.copy()
        cells = np.flatnonzero(vacant)
        self._flood(label, vacant, anchors, chosen[anchors.space])
        return None if vacant.any() else self._measure(anchors, label, np.flatnonzero(chosen), cells)

    def extra_cost(self, change: Change) -> float:
        spaces = change.spaces
        before = self._cost(spaces, self.borders[spaces], self.area[spaces], self.pieces[spaces])
        after = self._cost(spaces, change.borders, change.area, change.pieces)
        return after - before + self._anchor_cost(change.anchors) - self._anchor_cost(self.anchors)

    def adopt(self, change: Change) -> None:
        self.anchors, self.label = change.anchors, change.label
        self.borders[change.spaces], self.borders[:, change.spaces] = change.borders, change.borders.T
        self.area[change.spaces], self.pieces[change.spaces] = change.area, change.pieces

    def faults(self) -> Floats:
        """The cost of each pair of spaces, with each space's own cost on the diagonal."""
        everything = np.arange(self.board.blank + 1)
        own = self._space_faults(everything, self.area, self.pieces)
        return self._pair_faults(everything, self.borders) + np.diag(own)

    def _cost(self, spaces: Ints, borders: Floats, area: Floats, pieces: Ints) -> float:
        pairs = self._pair_faults(spaces, borders) + BORDER_LENGTH * borders
        counted_twice = pairs[:, spaces].sum() / 2
        return float(pairs.sum() - counted_twice + self._space_faults(spaces, area, pieces).sum())

    def _anchor_cost(self, anchors: Anchors) -> float:
        drift = ((anchors.xy - anchors.home) ** 2).sum(axis=1)
        at_sea = self.board.water[anchors.space]
        return float(np.where(at_sea, SEA_ANCHOR + SEA_DRIFT * drift, LAND_ANCHOR + LAND_DRIFT * drift).sum())

    def _pair_faults(self, spaces: Ints, borders: Floats) -> Floats:
        missing = 1.0 * (borders == 0) + np.maximum(1 - borders / GOOD_BORDER, 0)
        false = 0.8 * (borders >= self._corner[spaces]) + np.sqrt(borders / self._corner[spaces]) / 3
        faults: Floats = missing * self._must_touch[spaces] + false * self._must_not_touch[spaces]
        return faults

    def _space_faults(self, spaces: Ints, area: Floats, pieces: Ints) -> Floats:
        cramped = CRAMPED * np.maximum(1 - area / self._room[spaces], 0) ** 2 * (spaces != self.board.blank)
        faults: Floats = cramped + EXCLAVE * np.maximum(pieces - self._most_pieces[spaces], 0)
        return faults

    def _flood(self, label: Ints, vacant: Bools, anchors: Anchors, active: Bools) -> None:
        mesh = self.mesh
        sources = (anchors.space[active], anchors.root[active], anchors.xy[active])
        flood(label, vacant, sources, (mesh.xy, mesh.country, mesh.water), mesh.neighbours, self._reluctance)

    def _measure(self, anchors: Anchors, label: Ints, spaces: Ints, cells: Ints) -> Change:
        row_of = np.full(self.board.blank + 2, -1)
        row_of[spaces] = np.arange(len(spaces))
        borders = border_lengths(label, cells, row_of, self.mesh.contacts)[:, :-1]
        area = np.bincount(row_of[label[cells]], self.mesh.area[cells], len(spaces)).astype(float)
        pieces = count_pieces(label, cells, row_of, self.mesh.neighbours)
        return Change(anchors, label, spaces, borders, area, pieces)
