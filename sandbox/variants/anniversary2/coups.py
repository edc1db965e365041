"""Coups in divided neutrals."""

from sandbox.engine.mechanic import Mechanic

MECHANICS: tuple[Mechanic, ...] = ()
