"""Larry Harris Tournament Rules 2.0."""

from collections.abc import Mapping
from typing import Any

from sandbox.engine.mechanic import Mechanic
from sandbox.rules import complexes, raids, research, rockets
from sandbox.rules.combat import antiaircraft
from sandbox.rules.common import COMMON
from sandbox.variants.lhtr import advantages, bombing, combat, developments, industry, overflight, victory


def mechanics(options: Mapping[str, Any]) -> list[Mechanic]:
    return [
        *COMMON,
        research.mechanic,
        raids.mechanic,
        rockets.mechanic,
        developments.mechanic,
        combat.mechanic,
        antiaircraft.mechanic,
        overflight.mechanic,
        bombing.mechanic,
        complexes.mechanic,
        industry.mechanic,
        victory.mechanic,
        *advantages.mechanics(options["advantages"]),
    ]
