"""The national advantages of Germany."""

from sandbox.engine.mechanic import Mechanic

ADVANTAGES: dict[str, Mechanic] = {}
