"""China, which the United States plays within its own turn."""

from sandbox.rules import bounds
from sandbox.variants.anniversary2.china import aid, land, recruits, turn

MECHANICS = (bounds.mechanic, land.mechanic, recruits.mechanic, turn.mechanic)
AID = (aid.mechanic,)
