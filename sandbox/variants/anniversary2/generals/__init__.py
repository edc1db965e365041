"""Generals: few, last to fall and costly to lose, they lead allies' units and pull armies out of battle."""

from sandbox.engine.mechanic import Mechanic
from sandbox.variants.anniversary2.generals import command, losses, staff, withdrawal

MECHANICS: tuple[Mechanic, ...] = (staff.mechanic, losses.mechanic, command.mechanic, withdrawal.mechanic)
