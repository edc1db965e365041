"""The order for a commando raid, and what a raid can be aimed at."""

from typing import Final

from sandbox.model.orders import Army, Order

COMPLEX: Final = "complex"
GENERAL: Final = "general"
BOMBS: Final = "bombs"
GUN: Final = "gun"
AIMS: Final = (COMPLEX, GENERAL, BOMBS, GUN)
"""In the order that a raid's damage is applied, and that its aim is chosen if none is named."""


class CommandoRaid(Order, frozen=True):
    name = "commando_raid"
    units: Army
    source: str
    target: str
    by: str = ""
    """One of "land", "sea" and "air". Empty takes the first of them that works."""
    aims: tuple[str, ...] = ()
    heroes_escort: bool = False
    via: tuple[str, ...] = ()
