"""The Paratroopers technology."""

from sandbox.engine.mechanic import Mechanic

MECHANICS: tuple[Mechanic, ...] = ()
