"""Coups: raiders help one faction of a divided neutral against the other."""

from sandbox.variants.anniversary2.coups import party, uprising

MECHANICS = (party.mechanic, uprising.mechanic)
