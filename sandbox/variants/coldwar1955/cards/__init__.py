"""Event cards."""

from sandbox.engine.mechanic import Mechanic
from sandbox.variants.coldwar1955.cards import effects, phase

MECHANICS: tuple[Mechanic, ...] = (effects.mechanic, phase.mechanic)
