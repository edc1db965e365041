"""War and peace, minor powers, political conquest and the two Vietnams."""

from sandbox.engine.mechanic import Mechanic

MECHANICS: tuple[Mechanic, ...] = ()
