"""Long range and nuclear attacks, fallout, missile defence and the second strike."""

from sandbox.engine.mechanic import Mechanic

MECHANICS: tuple[Mechanic, ...] = ()
