"""Moves, adds and drops anchors near wrong borders, keeping what agrees better with the board."""

import numpy as np
from scipy.spatial import cKDTree

from .common import Floats
from .layout import Anchors, Layout
from .mesh import CELL

TRIES_PER_FAULT = 10
REACHES = (5, 12, 30)  # typical lengths of a move
ADDS, DROPS = 0.35, 0.15  # shares of the edits; the rest are moves
TEMPERATURE = 0.03  # typical worsening accepted at the start; it falls to nothing


class Search:
    def __init__(self, layout: Layout, rng: np.random.Generator) -> None:
        self._layout, self._rng = layout, rng
        self._authored = len(layout.anchors.space)

    def run(self, steps: int) -> None:
        for step in range(0, steps, TRIES_PER_FAULT):
            if (pair := self._pick_fault()) is None:
                return
            spot = self._locate(*pair)
            for _ in range(min(TRIES_PER_FAULT, steps - step)):
                self._try_change(pair, spot, self._rng.exponential(TEMPERATURE * (1 - step / steps)))

    def _pick_fault(self) -> tuple[int, int] | None:
        faults = self._layout.faults()
        # No search can enlarge an island, so a cramped space needs a neighbour of its own kind.
        water = self._layout.board.water
        alone = np.flatnonzero(~((self._layout.borders > 0) & (water == water[:, None])).any(axis=1))
        faults[alone, alone] = 0
        pairs = np.argwhere(faults > 0)
        if not len(pairs):
            return None
        weight = faults[faults > 0] ** 1.5
        a, b = pairs[self._rng.choice(len(pairs), p=weight / weight.sum())]
        return int(a), int(b)

    def _locate(self, a: int, b: int) -> Floats:
        """A point of space b that is about as close to space a as any."""
        mesh, label = self._layout.mesh, self._layout.label
        in_a, in_b = mesh.xy[label == a], mesh.xy[label == b]
        gap = cKDTree(in_a, boxsize=[mesh.circumference, 0]).query(in_b)[0]
        spot: Floats = in_b[np.argmin(gap + self._rng.uniform(0, 2 * CELL, len(gap)))]
        return spot

    def _try_change(self, pair: tuple[int, int], spot: Floats, tolerance: float) -> None:
        layout = self._layout
        anchors, disturbed = layout.anchors, []
        reach = REACHES[self._rng.integers(len(REACHES))]
        for _ in range(self._rng.integers(1, 3)):
            if edit := self._edit(anchors, pair, spot, reach):
                anchors, space, cell = edit
                disturbed += [space, int(layout.label[cell])]
        if not disturbed or max(disturbed) > layout.board.blank:
            return
        change = layout.regrow(anchors, disturbed)
        if change and change.area.all() and layout.extra_cost(change) < tolerance:
            layout.adopt(change)

    def _edit(
        self, anchors: Anchors, pair: tuple[int, int], spot: Floats, reach: float
    ) -> tuple[Anchors, int, int] | None:
        """Change one anchor near the spot. Return the new anchors, and the space and cell affected."""
        board, mesh, rng = self._layout.board, self._layout.mesh, self._rng
        by_distance = np.argsort(np.hypot(*(anchors.xy - spot).T))
        k = int(by_distance[min(rng.geometric(0.22), len(by_distance)) - 1])
        space, jitter, kind = int(anchors.space[k]), rng.normal(0, reach, 2), rng.random()

        if kind < ADDS:
            if board.linked[pair] or pair[0] == pair[1]:
                space = pair[rng.integers(2)]
            if space == board.blank:
                return None  # new patches of blank water would hide faults, not mend them
            own = mesh.xy[self._layout.label == space]
            nearest = own[np.argmin(np.hypot(*(own - spot).T))]
            xy = spot + (nearest - spot) * rng.random() + jitter
            root = mesh.nearest_cell(xy, board.water[space])
            return anchors.with_new(space, root, xy), space, root

        if kind < ADDS + DROPS and k >= self._authored:
            return anchors.without(k), space, int(anchors.root[k])

        moved = anchors._replace(root=anchors.root.copy(), xy=anchors.xy.copy())
        moved.xy[k] += jitter
        moved.root[k] = mesh.nearest_cell(moved.xy[k], board.water[space])
        return moved, space, int(moved.root[k])
