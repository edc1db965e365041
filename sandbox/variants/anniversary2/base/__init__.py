"""The Anniversary 1941 game that the expansion is laid over."""

from sandbox.engine.mechanic import Mechanic
from sandbox.rules import availability, complexes, damage, raids, repairs, reserve
from sandbox.rules.combat import antiaircraft, naval
from sandbox.rules.common import COMMON
from sandbox.rules.movement import fleets, towing
from sandbox.variants.anniversary2.base import combat, combat_order, industry, units

MECHANICS: tuple[Mechanic, ...] = (
    *COMMON,
    fleets.mechanic,
    naval.mechanic,
    antiaircraft.mechanic,
    raids.mechanic,
    damage.mechanic,
    repairs.mechanic,
    complexes.mechanic,
    reserve.mechanic,
    towing.mechanic,
    availability.mechanic,
    units.mechanic,
    industry.mechanic,
    combat.mechanic,
    combat_order.mechanic,
)
