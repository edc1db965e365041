"""The national advantages of United Kingdom."""

from sandbox.engine.mechanic import Mechanic

ADVANTAGES: dict[str, Mechanic] = {}
