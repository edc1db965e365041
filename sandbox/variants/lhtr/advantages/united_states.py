"""The national advantages of United States."""

from sandbox.engine.mechanic import Mechanic

ADVANTAGES: dict[str, Mechanic] = {}
