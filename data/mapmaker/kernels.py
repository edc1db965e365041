"""The inner loops, compiled with numba."""

import heapq
from collections.abc import Callable
from typing import TypeVar, cast

import numba
import numpy as np

from .common import Bools, Floats, Ints

Function = TypeVar("Function", bound=Callable[..., object])


def compiled(function: Function) -> Function:
    return cast(Function, numba.njit(cache=True)(function))


@compiled
def number_patches(grid: Ints) -> Ints:
    """Number the connected patches of equal value."""
    height, width = grid.shape
    patch = np.full((height, width), -1, np.int32)
    count = 0
    for start in range(height * width):
        if patch[start // width, start % width] >= 0:
            continue
        stack = [(start // width, start % width)]
        patch[stack[0]] = count
        while stack:
            y, x = stack.pop()
            for v, u in ((y - 1, x), (y + 1, x), (y, x - 1), (y, x + 1)):
                if 0 <= v < height and 0 <= u < width and patch[v, u] < 0 and grid[v, u] == grid[y, x]:
                    patch[v, u] = count
                    stack.append((v, u))
        count += 1
    return patch


@compiled
def flood(
    label: Ints,
    vacant: Bools,
    anchors: tuple[Ints, Ints, Floats],
    cells: tuple[Floats, Ints, Bools],
    neighbours: tuple[Ints, Ints],
    reluctance: Floats,
) -> None:
    """Hand out the vacant cells, nearest anchor first, never across a coast. Updates `label` and `vacant`."""
    spaces, roots, positions = anchors
    xy, country, water = cells
    starts, others = neighbours
    best = np.full(len(label), np.inf)
    heap = [(0.0, int(roots[k]), k) for k in range(len(roots))]
    heapq.heapify(heap)
    while heap:
        _, cell, k = heapq.heappop(heap)
        if not vacant[cell]:
            continue
        vacant[cell], label[cell] = False, spaces[k]
        for j in range(starts[cell], starts[cell + 1]):
            other = others[j]
            if not vacant[other] or water[other] != water[cell]:
                continue
            squared = (xy[other, 0] - positions[k, 0]) ** 2 + (xy[other, 1] - positions[k, 1]) ** 2
            cost = squared * reluctance[spaces[k], country[other]] ** 2
            if cost < best[other]:
                best[other] = cost
                heapq.heappush(heap, (cost, other, k))


@compiled
def border_lengths(label: Ints, cells: Ints, row_of: Ints, contacts: tuple[Ints, Ints, Floats]) -> Floats:
    """How far each space that has a row borders every other. `cells` are all the cells of those spaces."""
    starts, others, lengths = contacts
    borders = np.zeros((row_of.max() + 1, len(row_of)))
    for cell in cells:
        for j in range(starts[cell], starts[cell + 1]):
            if label[others[j]] != label[cell]:
                borders[row_of[label[cell]], label[others[j]]] += lengths[j]
    return borders


@compiled
def count_pieces(label: Ints, cells: Ints, row_of: Ints, neighbours: tuple[Ints, Ints]) -> Ints:
    """How many separate pieces each space that has a row is in."""
    starts, others = neighbours
    seen = np.zeros(len(label), np.bool_)
    pieces = np.zeros(row_of.max() + 1, np.int64)
    for first in cells:
        if seen[first]:
            continue
        pieces[row_of[label[first]]] += 1
        stack = [np.int64(first)]
        while stack:
            cell = stack.pop()
            for j in range(starts[cell], starts[cell + 1]):
                if not seen[others[j]] and label[others[j]] == label[cell]:
                    seen[others[j]] = True
                    stack.append(np.int64(others[j]))
    return pieces
