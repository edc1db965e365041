"""Neutrals, won by money or driven to the enemy by arms."""

from sandbox.variants.classic_house.neutrals import courting, joining, violation

MECHANICS = (joining.mechanic, courting.mechanic, violation.mechanic)
