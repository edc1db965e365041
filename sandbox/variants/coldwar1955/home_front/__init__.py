"""Morale, secession, the ceasefire and victory."""

from sandbox.engine.mechanic import Mechanic
from sandbox.variants.coldwar1955.home_front import (
    ceasefire,
    elimination,
    fortunes,
    management,
    news,
    secession,
    survey,
    unrest,
    victory,
)

MECHANICS: tuple[Mechanic, ...] = tuple(
    part.mechanic
    for part in (management, news, fortunes, survey, ceasefire, unrest, secession, elimination, victory)
)
