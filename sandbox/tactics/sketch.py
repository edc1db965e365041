"""Trying orders on a copy of the game before giving them."""

from __future__ import annotations

from collections.abc import Iterable

from sandbox.engine.runner import rehearse
from sandbox.engine.state import State
from sandbox.model.errors import IllegalOrder
from sandbox.model.orders import Army, Order, Selection
from sandbox.model.units import Group, tally
from sandbox.rules.movement.combat_move import loose_ends


def army_of(groups: Iterable[Group]) -> Army:
    return tuple(Selection(kind, count) for kind, count in tally(groups).items() if count)


class Sketch:
    """Orders that the rules have accepted, and the position they would lead to."""

    def __init__(self, state: State) -> None:
        self.state = state
        self.orders: list[Order] = []
        self._loose_ends: int | None = None

    def copy(self) -> Sketch:
        """The same orders so far, to go on from in another way."""
        other = type(self)(self.state)
        other.orders, other._loose_ends = list(self.orders), self._loose_ends
        return other

    def fork(self) -> Sketch:
        """A sketch for orders that stand or fall together: see `keep`."""
        return type(self)(self.state.trial())

    def add(self, *orders: Order) -> bool:
        """Add all of these orders or none, even if they leave business for later orders to finish."""
        trial = self.state.trial()
        try:
            for order in orders:
                rehearse(trial, order)
        except IllegalOrder:
            return False
        if not self.approves(trial):
            return False
        self.state, self._loose_ends = trial, None
        self.orders += orders
        return True

    def approves(self, trial: State) -> bool:
        """Whether to accept legal orders that led to this."""
        return True

    def keep(self, fork: Sketch) -> bool:
        """Take over a fork's orders, unless they would keep the phase from ending."""
        if not fork.orders or (fork.loose_ends and fork.loose_ends > self.loose_ends):
            return False
        self.state, self._loose_ends = fork.state, fork.loose_ends
        self.orders += fork.orders
        return True

    def attempt(self, *orders: Order) -> bool:
        """Add all of these orders, unless one is refused or they would keep the phase from ending."""
        fork = self.fork()
        return fork.add(*orders) and self.keep(fork)

    @property
    def loose_ends(self) -> int:
        if self._loose_ends is None:
            attacking = self.state.phase == "combat_move"
            self._loose_ends = sum(1 for _ in loose_ends(self.state)) if attacking else 0
        return self._loose_ends
