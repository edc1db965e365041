"""Atomic warfare: discovery, build sites, bombs and their delivery, blasts and clouds."""

from sandbox.engine.mechanic import Mechanic
from sandbox.variants.anniversary2.atomic import (
    aiming,
    blast,
    building,
    carrying,
    clouds,
    delivery,
    discovery,
    seizure,
)

MECHANICS: tuple[Mechanic, ...] = (
    clouds.mechanic,
    discovery.mechanic,
    building.mechanic,
    carrying.mechanic,
    blast.mechanic,
    aiming.mechanic,
    delivery.mechanic,
    seizure.mechanic,
)
