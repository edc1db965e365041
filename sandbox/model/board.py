"""The board: spaces and the borders between them."""

from collections.abc import Hashable, Iterable
from typing import Literal

from msgspec import Struct

MAX_SPACES = 5_000


class Space(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    name: str
    kind: Literal["land", "sea"]
    value: int = 0
    owner: str = ""
    """Who holds it in the setup."""
    original_owner: str = ""
    """Whom it is liberated to."""
    victory_city: str = ""
    tags: tuple[str, ...] = ()
    aliases: tuple[str, ...] = ()


class Board:
    """Spaces with their look-ups worked out once."""

    def __init__(self, spaces: Iterable[Space], links: Iterable[tuple[str, str]]) -> None:
        self.spaces = {space.name: space for space in spaces}
        self.links = tuple(links)
        self.seas = frozenset(name for name, space in self.spaces.items() if space.kind == "sea")
        self.territories = tuple(name for name in self.spaces if name not in self.seas)
        self.zones = tuple(name for name in self.spaces if name in self.seas)
        self.impassable = frozenset(self.tagged("impassable"))
        self.rank = {name: index for index, name in enumerate(self.spaces)}
        around: dict[str, set[str]] = {name: set() for name in self.spaces}
        for a, b in self.links:
            around[a].add(b)
            around[b].add(a)
        self.neighbours = {name: self.in_order(others) for name, others in around.items()}
        self.sea_neighbours = {
            name: tuple(other for other in others if other in self.seas)
            for name, others in self.neighbours.items()
        }
        self.land_neighbours = {
            name: tuple(other for other in others if other not in self.seas)
            for name, others in self.neighbours.items()
        }
        self.flights: dict[Hashable, dict[str, tuple[str, ...]]] = {}
        """The routes by air from a space within a range, for rules under which they never change."""
        self._steps: dict[tuple[str, bool], dict[str, int]] = {}

    def steps_from(self, start: str, *, by_air: bool = False) -> dict[str, int]:
        """The fewest steps to each space by land or by sea, or else by air, if nothing barred the way."""
        if (found := self._steps.get((start, by_air))) is None:
            surface = self.sea_neighbours if start in self.seas else self.land_neighbours
            around = self.neighbours if by_air else surface
            found, queue = {start: 0}, [start]
            for here in queue:
                for there in around[here]:
                    if there not in found:
                        found[there] = found[here] + 1
                        queue.append(there)
            self._steps[start, by_air] = found
        return found

    def in_order(self, names: Iterable[str]) -> tuple[str, ...]:
        """Board order, which makes every tie break the same way on every machine."""
        return tuple(sorted(names, key=self.rank.__getitem__))

    def tagged(self, tag: str) -> tuple[str, ...]:
        return tuple(name for name, space in self.spaces.items() if tag in space.tags)
