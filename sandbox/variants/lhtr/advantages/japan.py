"""The national advantages of Japan."""

from sandbox.engine.mechanic import Mechanic

ADVANTAGES: dict[str, Mechanic] = {}
