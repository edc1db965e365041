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
            found[space] = cost
            for other in around(space) if cost < most else ():
                if other not in offered and other not in found:
                    offered.add(other)
                    heappush(queue, (cost + step, other))
    return found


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
