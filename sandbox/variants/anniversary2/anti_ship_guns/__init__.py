"""The anti-ship guns, which fire at ships that cross certain sea borders and at landings."""

from sandbox.variants.anniversary2.anti_ship_guns import batteries, crossings, landings

MECHANICS = (batteries.mechanic, crossings.mechanic, landings.mechanic)
