"""How far each space is from a set of goals."""

from collections.abc import Callable, Iterable, Mapping
from functools import lru_cache
from heapq import heapify, heappop, heappush
from math import inf

from sandbox.model.board import Board

FAR = 30.0
"""Stands for any distance that cannot be travelled."""


def spread(
    goals: Mapping[str, float], around: Callable[[str], Iterable[str]], step: float = 1, most: float = inf
) -> dict[str, float]:
    """The least, over the goals, of a goal's own number plus `step` for each border on the way to it."""
    found: dict[str, float] = {}
    queue = [(cost, space) for space, cost in goals.items()]
    heapify(queue)
    # The first way offered to a space is the cheapest, since costs leave the queue in rising order.
    offered = set[str]()
    while queue:
        cost, space = heappop(queue)
        if space not in found:
            found[space], onward = cost, cost + step
            for other in around(space) if cost < most else ():
                if other not in offered:
                    offered.add(other)
                    if other not in goals or onward < goals[other]:
                        heappush(queue, (onward, other))
    return found


class Ways:
    """The steps that can be taken from each space. They never change, so distances on them are remembered."""

    def __init__(self, around: Mapping[str, tuple[str, ...]]) -> None:
        self.around = around

    def spread(self, goals: Mapping[str, float], step: float = 1, most: float = inf) -> Mapping[str, float]:
        return _spread_on(self, tuple(goals.items()), step, most)


@lru_cache(maxsize=512)
def _spread_on(
    ways: Ways, goals: tuple[tuple[str, float], ...], step: float, most: float
) -> dict[str, float]:
    return spread(dict(goals), ways.around.__getitem__, step, most)


@lru_cache(maxsize=64)
def roads(board: Board, ground: frozenset[str]) -> Ways:
    """The ways over land that enter only this ground."""
    return Ways({a: tuple(filter(ground.__contains__, ends)) for a, ends in board.land_neighbours.items()})


@lru_cache(maxsize=64)
def lanes(board: Board, closed: frozenset[tuple[str, str]]) -> Ways:
    """The ways over the sea, without these steps from one zone to another."""
    return Ways(
        {a: tuple(b for b in ends if (a, b) not in closed) for a, ends in board.sea_neighbours.items()}
    )


@lru_cache(maxsize=4096)
def within(
    board: Board, start: str, reach: int, *, by_sea: bool = False, over_anything: bool = False
) -> dict[str, int]:
    """The steps to each space within reach by air or by sea, whoever holds what lies between."""
    around = board.sea_neighbours if by_sea else board.neighbours
    found, queue = {start: 0}, [start]
    for here in queue:
        for there in around[here] if found[here] < reach else ():
            if there not in found and (over_anything or there not in board.impassable):
                found[there] = found[here] + 1
                queue.append(there)
    return found
