"""Sharing out limited places: aircraft to decks, new units to factories, casualties to hits.

These problems are tiny and met on almost every order, where building a networkx graph costs far more
than solving them.
"""

from collections.abc import Hashable, Mapping, Sequence
from typing import Generic, TypeVar

Place = TypeVar("Place", bound=Hashable)


class Matching(Generic[Place]):
    """A largest assignment of demands, each a count and the places it accepts, to places with limited room.

    Earlier demands are served first and may be shifted, but never dropped, to make room for later ones.
    """

    def __init__(self, demands: Sequence[tuple[int, Sequence[Place]]], room: Mapping[Place, int]) -> None:
        self._accepts = [places for _, places in demands]
        self.room = dict(room)
        self.shares: list[dict[Place, int]] = [{} for _ in demands]
        self.crowded: list[Place] = []
        """The places where more room would serve more."""
        self.unserved = 0
        for index, (count, _) in enumerate(demands):
            seen: list[Place] = []
            while count and (served := self._serve(index, count, seen)):
                count -= served
                seen.clear()
            if count:
                self.unserved += count
                self.crowded += [place for place in seen if place not in self.crowded]

    def served(self, index: int) -> int:
        return sum(self.shares[index].values())

    def _serve(self, index: int, count: int, seen: list[Place]) -> int:
        for place in self._accepts[index]:
            if amount := min(count, self.room.get(place, 0)):
                self.room[place] -= amount
                return self._give(index, place, amount)
        for place in self._accepts[index]:
            if place in seen:
                continue
            seen.append(place)
            for other, share in enumerate(self.shares):
                if share.get(place) and (amount := self._serve(other, min(count, share[place]), seen)):
                    self._give(other, place, -amount)
                    return self._give(index, place, amount)
        return 0

    def _give(self, index: int, place: Place, amount: int) -> int:
        share = self.shares[index]
        share[place] = share.get(place, 0) + amount
        if not share[place]:
            del share[place]
        return amount
