"""The board: spaces and the borders between them."""

from collections.abc import Iterable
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

    def in_order(self, names: Iterable[str]) -> tuple[str, ...]:
        """Board order, which makes every tie break the same way on every machine."""
        return tuple(sorted(names, key=self.rank.__getitem__))

    def tagged(self, tag: str) -> tuple[str, ...]:
        return tuple(name for name, space in self.spaces.items() if tag in space.tags)
