"""The aerial transport."""

from sandbox.engine.mechanic import Mechanic

MECHANICS: tuple[Mechanic, ...] = ()
