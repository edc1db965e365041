"""Global 1940, second edition: Europe 1940 with the Pacific joined to it."""

from collections.abc import Mapping
from typing import Any

from sandbox.engine.mechanic import Mechanic
from sandbox.rules import bounds, research, research_charts
from sandbox.variants.europe1940 import RULES_OF_1940
from sandbox.variants.global1940 import (
    breakthroughs,
    china,
    kamikaze,
    mongolia,
    objectives,
    pacific_war,
    paratroopers,
    technologies,
    victory,
)


def mechanics(options: Mapping[str, Any]) -> list[Mechanic]:
    return [
        *RULES_OF_1940,
        pacific_war.mechanic,
        bounds.mechanic,
        china.mechanic,
        mongolia.mechanic,
        kamikaze.mechanic,
        objectives.mechanic,
        victory.mechanic,
        # A technology can be edited in, and then works, even when nobody may research.
        technologies.mechanic,
        paratroopers.mechanic,
        *(
            (research.mechanic, research_charts.mechanic, breakthroughs.mechanic)
            if options["research"]
            else ()
        ),
    ]
