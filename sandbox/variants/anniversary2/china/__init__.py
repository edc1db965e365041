"""China, which the United States plays within its own turn."""

from sandbox.engine.mechanic import Mechanic
from sandbox.variants.anniversary2.china import turn

MECHANICS: tuple[Mechanic, ...] = (turn.mechanic,)
