"""Cuts the terrain into small irregular cells, none of which straddles a coast or a national border."""

import numpy as np
from scipy import ndimage, sparse
from scipy.spatial import cKDTree

from .common import Floats, Ints
from .kernels import number_patches
from .terrain import WATER, Terrain

CELL = 8


class Mesh:
    def __init__(self, terrain: Terrain, rng: np.random.Generator) -> None:
        country = terrain.country
        self.circumference = country.shape[1] if terrain.wraps else 0
        self.cell_at: Ints = number_patches(_nearest_site(country.shape, rng) * (country.max() + 1) + country)
        cells = self.cell_at.ravel()
        self.area: Ints = np.bincount(cells)
        y, x = np.indices(country.shape).reshape(2, -1)
        self.xy: Floats = np.column_stack([np.bincount(cells, x), np.bincount(cells, y)]) / self.area[:, None]
        self.country: Ints = self._by_cell(country)
        self.water = self.country == WATER
        # The landmass or basin that each cell is part of.
        self.body: Ints = self._by_cell(number_patches((country == WATER).astype(np.int64)))

        grid = self.cell_at
        inside = self._contacts(grid[:, :-1], grid[:, 1:]) + self._contacts(grid[:-1], grid[1:])
        # Spaces meet across the seam but never grow across it, so it cuts none of them in two.
        contacts = inside + self._contacts(grid[:, 0], grid[:, -1]) if terrain.wraps else inside
        self.neighbours: tuple[Ints, Ints] = (inside.indptr, inside.indices.astype(np.int64))
        self.contacts: tuple[Ints, Ints, Floats] = (contacts.indptr, contacts.indices, contacts.data)

        self._cells = [np.flatnonzero(self.water == water) for water in (False, True)]
        self._trees = [cKDTree(self.xy[of_kind]) for of_kind in self._cells]

    def nearest_cell(self, xy: Floats, water: bool) -> int:
        return int(self._cells[int(water)][self._trees[int(water)].query(xy)[1]])

    def _by_cell(self, by_pixel: Ints) -> Ints:
        values = np.zeros(len(self.area), np.int64)
        values[self.cell_at] = by_pixel
        return values

    def _contacts(self, here: Ints, there: Ints) -> sparse.csr_array:
        """The length of contact between each two cells, over these pairs of pixels."""
        a, b = here[here != there], there[here != there]
        one_way = sparse.csr_array((np.ones(len(a)), (a, b)), shape=(len(self.area), len(self.area)))
        return one_way + one_way.T


def _nearest_site(shape: tuple[int, ...], rng: np.random.Generator) -> Ints:
    corners = np.mgrid[0 : shape[0] : CELL, 0 : shape[1] : CELL].reshape(2, -1)
    sites = np.minimum(corners + rng.integers(1, CELL, corners.shape), np.array(shape)[:, None] - 1)
    vacant = np.ones(shape, bool)
    vacant[tuple(sites)] = False
    y, x = ndimage.distance_transform_edt(vacant, return_distances=False, return_indices=True)
    site: Ints = y.astype(np.int64) * shape[1] + x
    return site
