"""Aircraft, ships, blocking and sovereignty."""

from sandbox.engine.mechanic import Mechanic
from sandbox.rules.movement import airlift, blockade
from sandbox.variants.classic_house.movement import (
    aircraft,
    blocking,
    fleets,
    ground,
    paratroops,
    sovereignty,
    transfers,
)

MECHANICS: tuple[Mechanic, ...] = (
    aircraft.mechanic,
    ground.mechanic,
    blockade.mechanic,
    fleets.mechanic,
    blocking.mechanic,
    airlift.mechanic,
    paratroops.mechanic,
    sovereignty.mechanic,
    transfers.mechanic,
)
