"""Moving: blocking, straits, jungles, airlift and bases."""

from sandbox.engine.mechanic import Mechanic

MECHANICS: tuple[Mechanic, ...] = ()
