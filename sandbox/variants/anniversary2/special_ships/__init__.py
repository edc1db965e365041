"""The ships that Improved Shipyards and Radar allow. What each can do is a trait in units.csv."""

from sandbox.engine.mechanic import Mechanic
from sandbox.variants.anniversary2.special_ships import (
    cabins,
    depth_charges,
    diversion,
    gunnery,
    improved_transports,
    spacing,
)

MECHANICS: tuple[Mechanic, ...] = (
    improved_transports.mechanic,
    cabins.mechanic,
    spacing.mechanic,
    gunnery.mechanic,
    diversion.mechanic,
    depth_charges.mechanic,
)
