"""Building units and installations, and repairing them."""

from sandbox.rules import availability
from sandbox.variants.classic_house.economy import construction, production, repairs

MECHANICS = (availability.mechanic, production.mechanic, construction.mechanic, repairs.mechanic)
