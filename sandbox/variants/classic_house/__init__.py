"""House rules for the Classic game, second edition."""

from collections.abc import Mapping
from typing import Any

from sandbox.engine.mechanic import Mechanic
from sandbox.rules.common import COMMON
from sandbox.variants.classic_house import battle, bombing, installations, movement


def mechanics(options: Mapping[str, Any]) -> list[Mechanic]:
    return [
        *COMMON,
        installations.mechanic,
        *movement.MECHANICS,
        *battle.MECHANICS,
        *bombing.MECHANICS,
    ]
