"""The mechanics that every variant starts from."""

from sandbox.rules import bids, capture, decrees, edits, income, mobilize, purchase, selection, turns
from sandbox.rules.combat import amphibious, assume, battle, casualties, fire, fire_plan, retreat, schedule
from sandbox.rules.movement import (
    combat_move,
    ferry,
    landing,
    noncombat,
    orders,
    routes,
    stranded,
    transports,
    travel,
)

COMMON = (
    turns.mechanic,
    selection.mechanic,
    purchase.mechanic,
    routes.mechanic,
    travel.mechanic,
    transports.mechanic,
    landing.mechanic,
    orders.mechanic,
    ferry.mechanic,
    combat_move.mechanic,
    schedule.mechanic,
    battle.mechanic,
    amphibious.mechanic,
    fire_plan.mechanic,
    fire.mechanic,
    casualties.mechanic,
    retreat.mechanic,
    capture.mechanic,
    stranded.mechanic,
    noncombat.mechanic,
    mobilize.mechanic,
    income.mechanic,
    bids.mechanic,
    assume.mechanic,
    decrees.mechanic,
    edits.mechanic,
)
