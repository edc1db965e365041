"""What one treasury has chosen to buy so far."""

from collections import Counter
from collections.abc import Callable, Mapping
from copy import copy
from typing import Any

from sandbox.engine.state import State
from sandbox.model.questions import quota_room
from sandbox.model.units import Group, Unit
from sandbox.model.variant import UnitType


class Basket:
    def __init__(self, state: State, economy: str, limits: Mapping[str, Any]) -> None:
        prices: Mapping[str, int] = limits["prices"]
        self.cash: int = limits["treasuries"][economy]
        self.room: int = min(limits["room"][economy], 200)
        self.counts: Counter[str] = Counter()
        self.catalogue = [state.profile(Unit(state.power, kind)) for kind in prices]
        self._state, self._prices, self._limits = state, prices, limits

    def with_more(self, cash: int) -> "Basket":
        """A copy, to see what so much more money would buy."""
        richer = copy(self)
        richer.cash, richer.counts = self.cash + cash, Counter(self.counts)
        return richer

    def price(self, kind: UnitType) -> int:
        return self._prices[kind.id]

    def allows(self, kind: UnitType) -> bool:
        return "paired" not in kind.traits and quota_room(self._limits, kind.id, self.counts) > 0

    def best(self, domain: str, merit: Callable[[UnitType], float]) -> UnitType | None:
        """The unit with the most merit for its price, if any has some."""
        kinds = [
            kind for kind in self.catalogue if kind.domain == domain and merit(kind) > 0 and self.allows(kind)
        ]
        return max(kinds, key=lambda kind: merit(kind) / max(1, self.price(kind)), default=None)

    @property
    def footsoldier(self) -> UnitType | None:
        return self.best("land", lambda kind: kind.defense and kind.defense + 2)

    @property
    def aircraft(self) -> UnitType | None:
        return self.best("air", lambda kind: kind.attack + kind.defense)

    def take(self, kind: UnitType | None) -> bool:
        if kind is None or not self.allows(kind):
            return False
        if self.price(kind) > self.cash or self.room < (kind.domain != "facility"):
            return False
        self.counts[kind.id] += 1
        self.cash -= self.price(kind)
        self.room -= kind.domain != "facility"
        return True

    def groups(self, domain: str) -> list[Group]:
        state = self._state
        return [(Unit(state.power, k), n) for k, n in self.counts.items() if state.rules.domain[k] == domain]
