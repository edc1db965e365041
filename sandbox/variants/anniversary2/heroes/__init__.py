"""Heroes: bought with war bonds, they recruit in cities, fight duels and cross impassable regions."""

from sandbox.engine.mechanic import Mechanic
from sandbox.variants.anniversary2.heroes import duels, expeditions, last_stand, raising

MECHANICS: tuple[Mechanic, ...] = (
    raising.mechanic,
    duels.mechanic,
    last_stand.mechanic,
    expeditions.mechanic,
)
SAVING_ROLL: tuple[Mechanic, ...] = (last_stand.saving_roll,)
