"""Purchases, facilities, plunder and income."""

from sandbox.engine.mechanic import Mechanic
from sandbox.rules import industry
from sandbox.rules import repairs as facility_repairs
from sandbox.variants.coldwar1955.economy import facilities, income, plunder, repairs

MECHANICS: tuple[Mechanic, ...] = (
    facility_repairs.mechanic,
    industry.mechanic,
    facilities.mechanic,
    repairs.mechanic,
    plunder.mechanic,
    income.mechanic,
)
