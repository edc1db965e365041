"""House rules for the Classic game, second edition."""

from collections.abc import Mapping
from typing import Any

from sandbox.engine.mechanic import Mechanic
from sandbox.rules.common import COMMON
from sandbox.variants.classic_house import (
    battle,
    bombing,
    cup,
    economy,
    installations,
    liberation,
    movement,
    neutrals,
    surrender,
    technology,
    victory,
)


def mechanics(options: Mapping[str, Any]) -> list[Mechanic]:
    return [
        *COMMON,
        cup.mechanic,
        technology.mechanic,
        surrender.mechanic,
        installations.mechanic,
        *economy.MECHANICS,
        *movement.MECHANICS,
        *battle.MECHANICS,
        *bombing.MECHANICS,
        *neutrals.MECHANICS,
        liberation.mechanic,
        victory.mechanic,
    ]
