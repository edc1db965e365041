"""The record of play."""

from collections.abc import Iterable, Iterator
from typing import Any

from msgspec import Struct


class Event(Struct, frozen=True, array_like=True):
    """One thing that happened. docs/tables.md lists the kinds and the `data` of each."""

    kind: str
    text: str
    round: int
    turn: int
    mover: str
    phase: str
    power: str
    space: str
    rule: str
    data: dict[str, Any]

    def __repr__(self) -> str:
        return f"[{self.round} {self.mover}] {self.text}"


def by_battle(events: Iterable[Event]) -> Iterator[tuple[int | None, Event]]:
    """Each event, with the number of the battle that it happened in. Several may be open at once."""
    begun, in_hand, open_in = 0, "", dict[str, int]()
    for event in events:
        if event.kind == "battle":
            open_in[event.space] = begun = begun + 1
        route = event.data["route"] if event.kind == "move" else ()
        in_hand = next((space for space in (*route[:1], event.space) if space in open_in), in_hand)
        before_it_opens = event.kind == "landing" and event.space not in open_in
        yield None if before_it_opens else open_in.get(in_hand), event
        if event.kind == "battle_end":
            open_in.pop(event.space, None)
