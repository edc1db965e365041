"""Europe 1940, second edition."""

from collections.abc import Mapping
from typing import Any

from sandbox.engine.mechanic import Mechanic
from sandbox.rules import damage, escorts, industry, politics, raids, repairs
from sandbox.rules import objectives as bonus_income
from sandbox.rules import scramble as sea_defence
from sandbox.rules.combat import naval
from sandbox.rules.common import COMMON
from sandbox.rules.movement import blitz, consent, fleets
from sandbox.variants.europe1940 import (
    bases,
    bombing,
    combat,
    complexes,
    convoys,
    declarations,
    liberation,
    neutrals,
    objectives,
    passages,
    peace,
    scramble,
    victory,
)

RULES_OF_1940 = (
    *COMMON,
    raids.mechanic,
    politics.mechanic,
    blitz.mechanic,
    consent.mechanic,
    fleets.mechanic,
    peace.mechanic,
    declarations.mechanic,
    neutrals.mechanic,
    passages.mechanic,
    bases.mechanic,
    damage.mechanic,
    repairs.mechanic,
    industry.mechanic,
    complexes.mechanic,
    sea_defence.mechanic,
    scramble.mechanic,
    escorts.mechanic,
    bombing.mechanic,
    naval.mechanic,
    combat.mechanic,
    convoys.mechanic,
    bonus_income.mechanic,
    liberation.mechanic,
    victory.mechanic,
)
"""All but the objectives, which Global replaces."""


def mechanics(options: Mapping[str, Any]) -> list[Mechanic]:
    return [*RULES_OF_1940, objectives.mechanic]
