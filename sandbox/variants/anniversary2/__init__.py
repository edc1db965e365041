"""Anniversary Edition II, 1941: the Anniversary game, and the expansion's systems, each under its option."""

from collections.abc import Mapping
from typing import Any

from sandbox.engine.mechanic import Mechanic
from sandbox.variants.anniversary2 import (
    aerial_transports,
    anti_ship_guns,
    armored_transports,
    atomic,
    base,
    bonds,
    china,
    convoys,
    coups,
    dogfights,
    french_resistance,
    generals,
    gun_strikes,
    heroes,
    neutrals,
    paratroopers,
    regions,
    research,
    rockets,
    scorched_earth,
    sieges,
    special_infantry,
    special_ships,
    victory,
)
from sandbox.variants.anniversary2.base import heavy_bombers, objectives

SYSTEMS: tuple[tuple[tuple[str, ...], tuple[Mechanic, ...]], ...] = (
    ((), base.MECHANICS),
    ((), research.MECHANICS),
    ((), victory.MECHANICS),
    (("objectives",), objectives.MECHANICS),
    (("heavy_bombers_both_dice",), heavy_bombers.MECHANICS),
    ((), regions.MECHANICS),
    ((), paratroopers.MECHANICS),
    ((), rockets.MECHANICS),
    ((), bonds.MECHANICS),
    (("dogfights",), dogfights.MECHANICS),
    (("special_infantry",), special_infantry.MECHANICS),
    (("special_ships",), special_ships.MECHANICS),
    (("armored_transports",), armored_transports.MECHANICS),
    (("aerial_transports",), aerial_transports.MECHANICS),
    (("generals",), generals.MECHANICS),
    (("heroes",), heroes.MECHANICS),
    (("heroes", "hero_saving_roll"), heroes.SAVING_ROLL),
    (("convoys",), convoys.MECHANICS),
    (("anti_ship_guns",), anti_ship_guns.MECHANICS),
    (("anti_ship_guns",), gun_strikes.MECHANICS),
    (("neutrals",), neutrals.MECHANICS),
    (("neutrals", "coups"), coups.MECHANICS),
    (("atomic_warfare",), atomic.MECHANICS),
    (("french_resistance",), french_resistance.MECHANICS),
    (("scorched_earth",), scorched_earth.MECHANICS),
    (("sieges",), sieges.MECHANICS),
    ((), china.MECHANICS),
    (("chinese_aid",), china.AID),
)
"""The options that each system needs, and its mechanics. Later ones build on earlier ones."""


def mechanics(options: Mapping[str, Any]) -> list[Mechanic]:
    return [each for needs, system in SYSTEMS if all(options[name] for name in needs) for each in system]
