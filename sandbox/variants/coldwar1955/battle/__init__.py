"""The eleven-step battle."""

from sandbox.engine.mechanic import Mechanic
from sandbox.variants.coldwar1955.battle import (
    air_defense,
    bystanders,
    gunfire,
    hiding,
    hits,
    outcome,
    payloads,
    retreat,
    rounds,
    schedule,
    scramble,
    sides,
    submarines,
    targets,
)

MECHANICS: tuple[Mechanic, ...] = (
    sides.mechanic,
    schedule.mechanic,
    bystanders.mechanic,
    hiding.mechanic,
    scramble.mechanic,
    targets.mechanic,
    submarines.mechanic,
    air_defense.mechanic,
    gunfire.mechanic,
    hits.mechanic,
    payloads.mechanic,
    retreat.mechanic,
    rounds.mechanic,
    outcome.mechanic,
)
