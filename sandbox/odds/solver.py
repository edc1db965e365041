"""From a land battle in progress to its odds."""

from collections import defaultdict
from collections.abc import Hashable
from math import prod

import numpy as np

from sandbox.engine.state import State
from sandbox.model.units import Stack, size
from sandbox.odds.hits import Chances, NotExact
from sandbox.odds.ladders import Ladder, Sides, check_round, forces, survivors
from sandbox.odds.rehearsal import Branch, circumstances, stepped, until_next_round
from sandbox.odds.result import Odds, summarised
from sandbox.odds.rounds import Chain, Endings, pour
from sandbox.rules.combat.fire_plan import engagement
from sandbox.rules.combat.forces import ATTACKER, DEFENDER, current
from sandbox.rules.relations import is_hostile
from sandbox.rules.wording import force_text

MOST_UNITS = 1_000
_MOST_CELLS = 20_000_000


def solve(state: State, retreat_after: int | None = None) -> Odds:
    """The odds of the battle on the stack of a state from `without_dice`."""
    check_round(state)
    while any(frame.step in ("battle.land", "battle.open") for frame in state.position.stack):
        state = stepped(state)
    attackers, defenders = forces(state)
    for side, units in ((ATTACKER, attackers), (DEFENDER, defenders)):
        if size(units) > MOST_UNITS:
            raise NotExact(f"the {side} has {size(units):,} units, and the limit is {MOST_UNITS:,} a side.")
    alike: dict[Hashable, list[Branch]] = defaultdict(list)
    openings = until_next_round(state)
    for branch in openings:
        alike[circumstances(branch[0])].append(branch)
    endings: Endings = defaultdict(float)
    for branches in alike.values():
        _fight(branches, retreat_after, endings)
    title, hostile = _title(state, openings[0][0]), is_hostile(state, current(state).space)
    return summarised(state.rules, title, attackers, defenders, endings, hostile)


def _title(state: State, opened: State) -> str:
    """The two sides, with the guns and ships that fire only in the opening if that is still to come."""
    fight = engagement(state)
    guns, ships = ((), ()) if fight.battle.round else (fight.guns, engagement(opened).offshore)
    support = f", with {force_text(state, ships)} bombarding," if ships else ""
    defenders = dict([*fight.defenders, *guns]).items()
    return f"{force_text(state, fight.attackers)}{support} against {force_text(state, defenders)}"


def _fight(branches: list[Branch], rounds: int | None, endings: Endings) -> None:
    starts: list[tuple[tuple[Stack, Stack], float]] = []
    fullest = None
    for state, chance in sorted(branches, key=lambda b: -sum(size(survivors(f)) for f in forces(b[0]))):
        attackers, defenders = forces(state)
        if state.position.stack[-1].step == "battle.conclude":
            endings[survivors(attackers), survivors(defenders), False] += chance
        else:
            starts.append(((attackers, defenders), chance))
            fullest = fullest or state
    if fullest is None:
        return
    sides = Sides(fullest)
    # Each mix of aircraft that comes through the guns needs a ladder of its own.
    mixes = {tuple(g for g in units if fullest.rules.domain[g[0].kind] == "air") for (units, _), _ in starts}
    if len(mixes) * prod(map(size, forces(fullest))) > _MOST_CELLS:
        raise NotExact("this many aircraft under fire in so large a battle would take too long.")
    sides.check_steady(*map(survivors, forces(fullest)))
    masses: dict[tuple[Ladder, Ladder, int | None], Chances] = {}
    for (attackers, defenders), chance in starts:
        left = survivors(attackers), survivors(defenders)
        (attacker, row), (defender, column) = map(sides.foothold, (ATTACKER, DEFENDER), left)
        block, to_go = np.full((1, 1), chance), rounds
        if left != (attackers, defenders) or sides.first_round_differs(attackers, defenders):
            # A bonus, or casualties of the opening that fire back, make the first round unlike the others.
            if settled := sides.settled(attackers, defenders):
                endings[survivors(settled[0]), survivors(settled[1]), False] += chance
                continue
            taken = sides.fire(DEFENDER, defenders, first=True)
            block = chance * np.outer(taken, sides.fire(ATTACKER, attackers, first=True))
            to_go = rounds and rounds - 1
        if (attacker, defender, to_go) not in masses:
            masses[attacker, defender, to_go] = np.zeros((len(attacker.rungs), len(defender.rungs)))
        pour(masses[attacker, defender, to_go], row, column, block)
    for (attacker, defender, to_go), mass in masses.items():
        chain = Chain(sides, attacker, defender, endings)
        if to_go is None:
            chain.fight_to_the_end(mass)
        else:
            chain.fight_and_retreat(mass, to_go)
