"""What orders did when they were tried on a copy, so that giving them for real need not work it out again.

What an order does depends on the rules and the position alone. A rehearsal therefore serves only a position
equal to the one it began in. A bot's copy lacks the seed and the loaded dice, so an order that reads those is
not kept; and its open question is not brought up to date, which only rulings look into.
"""

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from sandbox.model.events import Event
from sandbox.model.orders import Order
from sandbox.model.position import Position

_KEPT = 256


class Rehearsal(Struct, frozen=True):
    order: Order
    """Held so that its id stays its own."""
    before: Position
    after: Position
    events: Sequence[Event]


class Rehearsals:
    def __init__(self) -> None:
        self._by_order: dict[int, Rehearsal] = {}
        self.draws = 0
        """How often the rules have turned to chance."""

    def keep(self, rehearsal: Rehearsal) -> None:
        """Its positions must be copies that nobody else holds."""
        if len(self._by_order) >= _KEPT:
            self._by_order.clear()
        self._by_order[id(rehearsal.order)] = rehearsal

    def take(self, order: Order, position: Position) -> tuple[Position, Sequence[Event]] | None:
        """What this very order leads to, if it was rehearsed in this position."""
        rehearsal = self._by_order.pop(id(order), None)
        if not rehearsal or _with_unseen_of(position, rehearsal.before) != position:
            return None
        return _with_unseen_of(position, rehearsal.after), rehearsal.events


def _with_unseen_of(real: Position, copy: Position) -> Position:
    return replace(copy, seed=real.seed, loaded_dice=real.loaded_dice, pending=real.pending)
