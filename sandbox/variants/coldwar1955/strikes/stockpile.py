"""Each major's nuclear weapons, which have no place on the map and which only it may count."""

from typing import Final

from sandbox.engine.state import State
from sandbox.variants.coldwar1955.core.names import NATO, PACT

WEAPONS: Final = ("standard", "salted", "thermonuclear", "enhanced_radiation", "emp")

_OPENING: Final = (4, 0, 2, 0, 0)
_EMPTY: Final = (0,) * len(WEAPONS)


def _mark(power: str) -> str:
    return f"secret of {power}: stockpile"


def stock(state: State, power: str) -> dict[str, int]:
    """The weapons of every kind that are ready to fire."""
    counts = state.marked(_mark(power), _OPENING if power in (NATO, PACT) else _EMPTY)
    return dict(zip(WEAPONS, counts, strict=True))


def change_stock(state: State, power: str, kind: str, n: int) -> None:
    """Add weapons or take them away, down to none. The caller logs it."""
    counts = stock(state, power)
    counts[kind] = max(0, counts[kind] + n)
    state.mark(_mark(power), tuple(counts.values()))


def clear(state: State, power: str) -> None:
    state.mark(_mark(power), _EMPTY)
