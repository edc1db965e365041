"""The opening shots of a battle between units that have made no move, read straight from the fire plan."""

from itertools import product

import numpy as np

from sandbox.engine.state import State
from sandbox.odds.hits import NEGLIGIBLE, NotExact, hit_chances
from sandbox.odds.kernels.layout import HELPLESS, KEPT
from sandbox.odds.lineup import SIDES, Lineup
from sandbox.odds.procedure import FIRE, OVERRUN, STRUCK_LEAVE, overrun_steps
from sandbox.odds.solver import Starts
from sandbox.rules.combat.fire_plan import Engagement, Volley, volley

Fate = tuple[list[int], list[int], float]
"""A side's slots with and without the casualties that will fire back, and the chance of that."""

_INTRICATE = "the opening has to be rehearsed"


def opening_starts(state: State, lineup: Lineup, fight: Engagement) -> Starts:
    """Raises `NotExact` unless the shots at one side are independent of those at the other."""
    known, rosters = lineup.procedure, lineup.rosters
    if known.opening is None:
        raise NotExact(_INTRICATE)
    ours, theirs = (
        rosters[0].filled(fight.attackers, lineup.width),
        rosters[1].filled(fight.defenders, lineup.width),
    )
    fates: list[list[Fate]] = [[(ours, ours, 1.0)], [(theirs, theirs, 1.0)]]
    shot_at, removed, overruns = [False, False], [False, False], False
    for at, (meaning, name) in enumerate(known.opening):
        if meaning == OVERRUN:
            overruns = True
            if lineup.kind != "sea" and known.lone_guns and lineup.masks[1, HELPLESS] == lineup.masks[1, 0]:
                break
        elif meaning == STRUCK_LEAVE:
            removed = shot_at.copy()
        elif meaning == FIRE and (salvo := volley(state, fight, name)).shots:
            side = 1 - SIDES.index(salvo.side)
            if removed[1] or shot_at[side] or lineup.kind == "sea":
                raise NotExact(_INTRICATE)
            sudden = salvo.sudden and any(later == STRUCK_LEAVE for later, _ in known.opening[at:])
            fates[side], shot_at[side] = _under_fire(state, lineup, side, salvo, fates[side], sudden), True
    interlude = known.interlude[known.entries[()] :]
    if overruns and not any(shot_at):
        interlude = np.array(overrun_steps(lineup.kind, known.lone_guns) + interlude.tolist())
    elif overruns and known.opening[0][0] != OVERRUN:
        raise NotExact(_INTRICATE)
    pairs = list(product(*fates))
    forces = [(one[0], other[0]) for one, other in pairs]
    if any(one[0] is not one[1] for side in fates for one in side):
        forces += [(one[1], other[1]) for one, other in pairs]
    chances = np.array([one[2] * other[2] for one, other in pairs])
    return Starts(np.array(forces), chances, interlude, (rosters[0].value(ours), rosters[1].value(theirs)))


def _under_fire(
    state: State, lineup: Lineup, side: int, salvo: Volley, fates: list[Fate], sudden: bool
) -> list[Fate]:
    roster, spoken_for = lineup.rosters[side], int(lineup.masks[side, KEPT])
    for victims, chances in hit_chances(state, salvo, roster.present).items():
        if (mask := roster.open_to(victims)) & spoken_for:
            raise NotExact(_INTRICATE)
        spoken_for |= mask
        slots, before, fates = [slot for slot in range(lineup.width) if mask >> slot & 1], fates, []
        for firing, standing, chance in before:
            for p in chances:
                if chance * p > NEGLIGIBLE:
                    fates.append((standing if sudden else firing, standing, chance * p))
                standing = standing.copy()
                for slot in slots:
                    if standing[slot]:
                        standing[slot] -= 1
                        break
    return fates
