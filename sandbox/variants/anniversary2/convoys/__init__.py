"""Convoy markers that their owners shift and their enemies raid."""

from sandbox.engine.mechanic import Mechanic
from sandbox.variants.anniversary2.convoys import guards, losses, markers, raiding

MECHANICS: tuple[Mechanic, ...] = (markers.mechanic, raiding.mechanic, guards.mechanic, losses.mechanic)
