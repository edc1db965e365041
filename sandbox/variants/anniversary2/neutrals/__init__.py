"""Neutral territories: strict, affiliated with a power, or divided between two."""

from sandbox.variants.anniversary2.neutrals import (
    accession,
    airspace,
    borders,
    edits,
    invasion,
    navies,
    recovery,
    sanctions,
    standing,
)

MECHANICS = (
    standing.mechanic,
    borders.mechanic,
    accession.mechanic,
    airspace.mechanic,
    invasion.mechanic,
    navies.mechanic,
    recovery.mechanic,
    sanctions.mechanic,
    edits.mechanic,
)
