"""The bombing phase."""

from sandbox.engine.mechanic import Mechanic
from sandbox.variants.classic_house.bombing import homecoming, interception, rockets, runs, sorties

MECHANICS: tuple[Mechanic, ...] = (
    sorties.mechanic,
    interception.mechanic,
    runs.mechanic,
    rockets.mechanic,
    homecoming.mechanic,
)
