"""Aircraft, ships, blocking and sovereignty."""

from sandbox.engine.mechanic import Mechanic

MECHANICS: tuple[Mechanic, ...] = ()
