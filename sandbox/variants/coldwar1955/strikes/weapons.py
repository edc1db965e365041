"""What each kind of nuclear weapon does, and who may have it."""

from typing import Final, NamedTuple

from sandbox.engine.state import State
from sandbox.rules.wording import counted
from sandbox.variants.coldwar1955.core.land import has_tech
from sandbox.variants.coldwar1955.core.names import CHINA
from sandbox.variants.coldwar1955.strikes.stockpile import stock

EMP: Final = "emp"
RADIATION: Final = "enhanced_radiation"


class Weapon(NamedTuple):
    name: str
    technology: str
    dice: int = 0
    hits_on: int = 0
    fallout_losses: int = 0
    fallout_turns: int = 0
    intercepts: int = 0
    """How many missiles it cancels as an anti-ballistic missile."""


ARSENAL: Final = {
    "standard": Weapon("standard", "standard_nuclear_weapon", 15, 4, 2, 2, 1),
    "salted": Weapon("salted", "salted_nuclear_weapon", 10, 4, 2, 10, 1),
    "thermonuclear": Weapon("thermonuclear", "thermonuclear_weapon", 30, 5, 1, 1, 3),
    RADIATION: Weapon("enhanced radiation", "enhanced_radiation_weapon", 30, 5, intercepts=5),
    EMP: Weapon("EMP", "nuclear_electromagnetic_pulse_weapon"),
}
_KNOWN_TO_SUPERPOWERS: Final = ("standard", "thermonuclear")


def is_unlocked(state: State, power: str, kind: str) -> bool:
    given = kind in _KNOWN_TO_SUPERPOWERS and power != CHINA
    return given or has_tech(state, power, ARSENAL[kind].technology)


def usable(state: State, power: str) -> dict[str, int]:
    """The stockpiled weapons that it knows how to use."""
    return {kind: n for kind, n in stock(state, power).items() if n and is_unlocked(state, power, kind)}


def weapons_text(kind: str, count: int) -> str:
    return counted(count, f"{ARSENAL[kind].name} weapon")
