"""The record of play."""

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
