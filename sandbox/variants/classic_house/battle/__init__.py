"""Battles of two-phase rounds, all fought a round at a time."""

from sandbox.engine.mechanic import Mechanic
from sandbox.variants.classic_house.battle import (
    aiming,
    attacker_retreat,
    defender_retreat,
    dogfight,
    fire,
    landings,
    lockstep,
    parts,
    rounds,
    scramble,
    submarines,
    values,
)

MECHANICS: tuple[Mechanic, ...] = (
    parts.mechanic,
    values.mechanic,
    fire.mechanic,
    aiming.mechanic,
    scramble.mechanic,
    dogfight.mechanic,
    submarines.mechanic,
    landings.mechanic,
    attacker_retreat.mechanic,
    defender_retreat.mechanic,
    rounds.mechanic,
    lockstep.mechanic,
)
