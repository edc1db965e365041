"""Cold War 1955, a fan variant for three players."""

from collections.abc import Mapping
from typing import Any

from sandbox.engine.mechanic import Mechanic
from sandbox.rules.common import COMMON
from sandbox.variants.coldwar1955 import (
    battle,
    cards,
    economy,
    home_front,
    movement,
    science,
    statecraft,
    strikes,
)
from sandbox.variants.coldwar1955.core import diplomacy, turn

_PARTS = (economy, movement, battle, strikes, statecraft, science, home_front, cards)


def mechanics(options: Mapping[str, Any]) -> list[Mechanic]:
    return [*COMMON, turn.mechanic, diplomacy.mechanic, *(each for part in _PARTS for each in part.MECHANICS)]
