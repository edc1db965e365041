"""The national advantages of Soviet Union."""

from sandbox.engine.mechanic import Mechanic

ADVANTAGES: dict[str, Mechanic] = {}
