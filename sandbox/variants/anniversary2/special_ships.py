"""Special ships."""

from sandbox.engine.mechanic import Mechanic

MECHANICS: tuple[Mechanic, ...] = ()
