"""War and peace, minor powers, political conquest and the two Vietnams."""

from sandbox.engine.mechanic import Mechanic
from sandbox.variants.coldwar1955.core import relocation
from sandbox.variants.coldwar1955.statecraft import conquest, minors, peace, recruiting, vietnam, war

MECHANICS: tuple[Mechanic, ...] = (
    relocation.mechanic,
    war.mechanic,
    peace.mechanic,
    minors.mechanic,
    conquest.mechanic,
    recruiting.mechanic,
    vietnam.mechanic,
)
