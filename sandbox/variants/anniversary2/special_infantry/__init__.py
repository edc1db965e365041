"""Airborne, marines and commandos, and commando raids."""

from sandbox.engine.mechanic import Mechanic
from sandbox.variants.anniversary2.special_infantry import bonuses, pairing, raiding, setting_out

MECHANICS: tuple[Mechanic, ...] = (
    pairing.mechanic,
    bonuses.mechanic,
    setting_out.mechanic,
    raiding.mechanic,
)
