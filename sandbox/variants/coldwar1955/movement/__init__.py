"""Moving by land, sea and air: borders, jungles, blockades, straits, carriers and airlift."""

from sandbox.engine.mechanic import Mechanic
from sandbox.rules.movement import airlift as air_cargo
from sandbox.rules.movement import blitz, blockade, consent
from sandbox.variants.coldwar1955.movement import (
    aircraft,
    airlift,
    bases,
    blocking,
    borders,
    dawn,
    fleets,
    ground,
    homecoming,
    shared_land,
    straits,
)

MECHANICS: tuple[Mechanic, ...] = (
    blitz.mechanic,
    consent.mechanic,
    dawn.mechanic,
    ground.mechanic,
    fleets.mechanic,
    aircraft.mechanic,
    borders.mechanic,
    shared_land.mechanic,
    bases.mechanic,
    straits.mechanic,
    blockade.mechanic,
    blocking.mechanic,
    air_cargo.mechanic,
    airlift.mechanic,
    homecoming.mechanic,
)
