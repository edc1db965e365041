"""The rounds of any battle, as a Markov chain over pairs of forces.

Losses only ever lead to later forces, so one sweep in order solves the chain, with the rounds in which
nobody is hit divided out.
"""

from typing import NamedTuple

import numpy as np
from numba.extending import register_jitable

from sandbox.odds.kernels.layout import (
    ANY,
    ATTACKER_DIVES,
    DEADLOCK,
    DEFENDER_DIVES,
    DETECTORS,
    DIVERS,
    EFFORT,
    EITHER_KIND,
    FIRST_KIND,
    HELPLESS,
    LEVEL_CHANCE,
    LEVEL_POWER,
    LEVELS,
    MOST_EFFORT,
    MUDDLE,
    NEGLIGIBLE,
    NEXT_ROUND,
    OVERRUN_GUNS,
    RETREAT,
    RETREATERS,
    ROUNDS,
    SECOND_KIND,
    SINK_ATTACKERS,
    SINK_DEFENDERS,
    TROOPS,
    Chain,
    Fire,
    Flags,
    Floats,
    Ints,
    helper,
    kernel,
)

_TRACE = 1e-17
_ONCE, _UNTIL_A_HIT, _APPRAISE = 0, 1, 2
# Rows of `Desk.forces`. The first three have the attacker's row first, and then the defender's.
_START, _AFTER_FIRST_VOLLEY, _AFTER_ALL, _SPARE = 0, 2, 4, 6


class Desk(NamedTuple):
    """Room to work in."""

    reach: Ints
    """[force, regime]: the enemy slots that it can hit."""
    pool: Floats
    """Chances of numbers of hits, end to end. The last entry of `sizes` says how much is in use."""
    known: Ints
    """[force, regime, volley, kind]: where its chances are in the pool, and its fewest and most hits."""
    hits: Ints
    """The same, by kind, for the volley in hand."""
    forces: Ints
    chances: Floats
    sizes: Ints
    """Rows of forces with their chances. The first in a row is always the force that has lost nothing."""
    places: Ints


@register_jitable
def _clear_desk(chain: Chain, fire: Fire) -> Desk:
    forces, regimes, volleys, kinds, _ = fire.dice.shape
    reach, room = np.zeros((forces, regimes), np.int64), 12
    for force in range(forces):
        enemy = 1 if force < chain.attackers else 0
        for regime in range(regimes):
            for volley in range(volleys):
                for kind in range(kinds):
                    total = 0
                    for level in range(LEVELS):
                        total += fire.dice[force, regime, volley, kind, level]
                    room += total + 1
                    reach[force, regime] |= chain.masks[enemy, kind] if total else 0
    pool, sizes = np.empty(room), np.zeros((8,), np.int64)
    for rest in range(6):
        pool[2 * rest], pool[2 * rest + 1] = 1 - rest / 6, rest / 6
    sizes[-1] = 12
    known = np.zeros((forces, regimes, volleys, kinds, 3), np.int64)
    rows, chances = np.empty((7, forces), np.int64), np.empty((7, forces))
    return Desk(
        reach, pool, known, np.zeros((3, 3), np.int64), rows, chances, sizes, np.zeros((forces,), np.int64)
    )


@helper
def _regime(chain: Chain, desk: Desk, attacker: int, defender: int) -> int:
    if desk.reach.shape[1] == 1:
        return 0
    ours = 1 if chain.active[attacker] & chain.masks[0, DETECTORS] else 0
    return ours + (2 if chain.active[defender] & chain.masks[1, DETECTORS] else 0)


@helper
def _interlude(
    chain: Chain, desk: Desk, attacker: int, defender: int, leave: bool, unfought: bool
) -> tuple[int, int, bool]:
    """The forces when the next dice are rolled, or when the battle ends; and whether a round has begun."""
    active, moves, begun = chain.active, chain.moves, True
    for at in range(len(chain.interlude)):
        begun &= chain.interlude[at] != NEXT_ROUND
    for at in range(len(chain.interlude)):
        ours, theirs, step = active[attacker], active[defender], chain.interlude[at]
        if not (ours and theirs):
            break
        regime = _regime(chain, desk, attacker, defender)
        harm, reply = desk.reach[attacker, regime] & theirs, desk.reach[defender, regime] & ours
        if step == ATTACKER_DIVES and not theirs & chain.masks[1, DETECTORS]:
            attacker = moves[attacker, DIVERS]
        elif step == DEFENDER_DIVES and not ours & chain.masks[0, DETECTORS]:
            defender = moves[defender, DIVERS]
        elif step == SINK_ATTACKERS and not unfought and reply and not harm:
            attacker = attacker if reply & ~chain.masks[0, HELPLESS] else moves[attacker, HELPLESS]
        elif step == SINK_DEFENDERS and harm and not reply:
            defender = defender if harm & ~chain.masks[1, HELPLESS] else moves[defender, HELPLESS]
        elif step == OVERRUN_GUNS and not theirs & ~chain.masks[1, HELPLESS]:
            defender = moves[defender, HELPLESS]
        elif step == RETREAT and leave and (harm or reply):
            attacker = moves[attacker, RETREATERS]
        elif step == NEXT_ROUND:
            if not (harm or reply):
                return attacker, defender, False
            begun = True
    return attacker, defender, begun


@helper
def _roll(fire: Fire, desk: Desk, force: int, regime: int, volley: int, kind: int) -> None:
    """Work out the chances of one kind of hit, and keep them in the pool."""
    pool, at, top = desk.pool, desk.sizes[-1], 0
    pool[at] = 1.0
    for level in range(LEVELS):
        hit = LEVEL_CHANCE[level]
        for _ in range(fire.dice[force, regime, volley, kind, level]):
            carry = 0.0
            for hits in range(top + 1):
                chance = pool[at + hits]
                pool[at + hits] = chance * (1 - hit) + carry if chance > 1e-40 else carry
                carry = chance * hit
            top += 1
            pool[at + top] = carry
    fewest = 0
    while pool[at + fewest] < _TRACE:
        fewest += 1
    while pool[at + top] < _TRACE:
        top -= 1
    desk.sizes[-1] += top + 1
    desk.known[force, regime, volley, kind, 0] = at + fewest
    desk.known[force, regime, volley, kind, 1] = fewest
    desk.known[force, regime, volley, kind, 2] = top


@helper
def _aim(chain: Chain, fire: Fire, desk: Desk, force: int, enemy: int, regime: int, volley: int) -> None:
    """Take a volley in hand."""
    hits, kinds, side = desk.hits, fire.dice.shape[3], 1 if enemy >= chain.attackers else 0
    for kind in range(3):
        hits[kind, 0] = hits[kind, 1] = hits[kind, 2] = 0
    for kind in range(kinds):
        victims = chain.masks[side, kind] & chain.active[enemy]
        if victims and fire.low_luck:
            # Dice that have the same victims among those present are added up.
            alike = 0
            while chain.masks[side, alike] & chain.active[enemy] != victims:
                alike += 1
            for level in range(LEVELS):
                hits[alike, 0] += LEVEL_POWER[level] * fire.dice[force, regime, volley, kind, level]
        elif victims:
            if not desk.known[force, regime, volley, kind, 0]:
                _roll(fire, desk, force, regime, volley, kind)
            for column in range(3):
                hits[kind, column] = desk.known[force, regime, volley, kind, column]
    for kind in range(kinds if fire.low_luck else 0):
        sure, rest = hits[kind, 0] // 6, hits[kind, 0] % 6
        hits[kind, 0], hits[kind, 1], hits[kind, 2] = 2 * rest, sure, sure + (rest > 0)


@helper
def _note(desk: Desk, row: int, force: int, chance: float) -> None:
    if not desk.places[force]:
        desk.forces[row, desk.sizes[row]], desk.chances[row, desk.sizes[row]] = force, 0.0
        desk.sizes[row] += 1
        desk.places[force] = desk.sizes[row]
    desk.chances[row, desk.places[force] - 1] += chance


@helper
def _take_both(moves: Ints, force: int, firsts: int, seconds: int) -> int:
    """The cheapest losses that let most of two kinds of restricted hits land."""
    only_first = only_second = 0
    for _ in range(firsts + seconds):
        kind = SECOND_KIND if only_first == firsts else FIRST_KIND if only_second == seconds else EITHER_KIND
        after = moves[force, kind]
        if after != moves[force, SECOND_KIND]:
            only_first += 1
        elif after != moves[force, FIRST_KIND]:
            only_second += 1
        force = after
    return force


@helper
def _take(moves: Ints, desk: Desk, source: int, row: int, kind: int, least: float) -> None:
    """Give the forces of one row the hits in hand of one kind, or of both restricted kinds."""
    hits, pool = desk.hits, desk.pool
    desk.sizes[row] = 0
    _note(desk, row, desk.forces[source, 0], 0.0)
    for place in range(desk.sizes[source]):
        force, chance = desk.forces[source, place], desk.chances[source, place]
        if chance <= least:
            continue
        if kind == EITHER_KIND:
            for firsts in range(hits[FIRST_KIND, 1], hits[FIRST_KIND, 2] + 1):
                partial = chance * pool[hits[FIRST_KIND, 0] + firsts - hits[FIRST_KIND, 1]]
                for seconds in range(hits[SECOND_KIND, 1], hits[SECOND_KIND, 2] + 1):
                    joint = partial * pool[hits[SECOND_KIND, 0] + seconds - hits[SECOND_KIND, 1]]
                    if joint > least:
                        _note(desk, row, _take_both(moves, force, firsts, seconds), joint)
            continue
        fewest, gathered = hits[kind, 1], 0.0
        for scored in range(hits[kind, 2] + 1):
            after = moves[force, kind]
            gathered += chance * pool[hits[kind, 0] + scored - fewest] if scored >= fewest else 0.0
            if after != force or scored == hits[kind, 2]:
                if gathered > least:
                    _note(desk, row, force, gathered)
                force, gathered = after, 0.0
    for place in range(desk.sizes[row]):
        desk.places[desk.forces[row, place]] = 0


@helper
def _suffer(moves: Ints, desk: Desk, source: int, row: int, least: float) -> None:
    """Restricted hits go first. The rest then take the cheapest units left, which is the best there is."""
    kind = (FIRST_KIND if desk.hits[FIRST_KIND, 2] else 0) + (SECOND_KIND if desk.hits[SECOND_KIND, 2] else 0)
    if kind and desk.hits[ANY, 2]:
        _take(moves, desk, source, _SPARE, kind, least)
        source, kind = _SPARE, ANY
    _take(moves, desk, source, row, kind, least)


@helper
def _stand(desk: Desk, row: int, force: int) -> None:
    desk.forces[row, 0], desk.chances[row, 0], desk.sizes[row] = force, 1.0, 1


@helper
def _round(
    chain: Chain, fire: Fire, desk: Desk, attacker: int, defender: int, mode: int, weight: float, grid: Floats
) -> tuple[float, float]:
    """Roll a round between the forces in the `_START` rows, whose dice are those of these two.

    Adds the results to `grid` and returns the weight used and the effort. To appraise, it adds nothing, and
    returns the chance that nobody is hit and the mean of `grid` over the results.
    """
    moves, regime, last = chain.moves, _regime(chain, desk, attacker, defender), fire.dice.shape[2] - 1
    least, total, still = _TRACE / weight, 0.0, 0.0
    forces, chances, sizes = desk.forces, desk.chances, desk.sizes
    for side in range(2 * last):
        _aim(
            chain,
            fire,
            desk,
            attacker if side else defender,
            defender if side else attacker,
            regime,
            last - 1,
        )
        _suffer(moves, desk, _START + side, _AFTER_FIRST_VOLLEY + side, least)
    struck, strikes = last > 0 and fire.sudden[regime, 1], last > 0 and fire.sudden[regime, 0]
    for one in range(sizes[_AFTER_FIRST_VOLLEY] if struck else 1):
        for other in range(sizes[_AFTER_FIRST_VOLLEY + 1] if strikes else 1):
            share = 1.0
            if struck:
                attacker, share = forces[_AFTER_FIRST_VOLLEY, one], chances[_AFTER_FIRST_VOLLEY, one]
            if strikes:
                defender = forces[_AFTER_FIRST_VOLLEY + 1, other]
                share *= chances[_AFTER_FIRST_VOLLEY + 1, other]
            if share <= least:
                continue
            for side in range(2):
                source, target = (
                    _AFTER_FIRST_VOLLEY + side if last else _START + side,
                    defender if side else attacker,
                )
                if strikes if side else struck:
                    source = _START + side
                    _stand(desk, source, target)
                _aim(chain, fire, desk, attacker if side else defender, target, regime, last)
                _suffer(moves, desk, source, _AFTER_ALL + side, least / share)
            if one == other == 0:
                still = share * chances[_AFTER_ALL, 0] * chances[_AFTER_ALL + 1, 0]
                weight = weight / (1 - still) if mode == _UNTIL_A_HIT else weight
            for place in range(sizes[_AFTER_ALL]):
                row, part = forces[_AFTER_ALL, place], weight * share * chances[_AFTER_ALL, place]
                for at in range(sizes[_AFTER_ALL + 1]):
                    column = np.uint64(forces[_AFTER_ALL + 1, at] - chain.attackers)
                    if mode == _APPRAISE:
                        total += part * chances[_AFTER_ALL + 1, at] * grid[row, column]
                    else:
                        grid[row, column] += part * chances[_AFTER_ALL + 1, at]
            total += 0 if mode == _APPRAISE else 100 + sizes[_AFTER_ALL] * sizes[_AFTER_ALL + 1]
    return still if mode == _APPRAISE else weight, total


@helper
def _goes_on(chain: Chain, attacker: int, defender: int, begun: bool) -> bool:
    return begun and chain.active[attacker] != 0 and chain.active[defender] != 0


@kernel
def fight(
    chain: Chain, fire: Fire, leaves: Flags, cells: Ints, chances: Floats, unfought: bool,
    mass: Floats, into: Floats, ended: Floats, tally: Floats,
) -> None:  # fmt: skip
    """Fight one round from each of `cells` if there are any, and otherwise from each cell of `mass`.

    A cell lists the two forces that fire, and then the two that are left without their casualties. Results
    go `into` a grid; if that is `mass` itself, the battle is fought to its end. The attacker retreats where
    `leaves[attacker, defender]` says so, or `leaves[attacker, 0]` if that is the only column.
    """
    (attackers, width), desk = mass.shape, _clear_desk(chain, fire)
    to_the_end = into.ctypes.data == mass.ctypes.data and not len(cells)
    for place in range(len(cells) if len(cells) else attackers):
        for other in range(1 if len(cells) else width):
            if len(cells):
                attacker, defender, chance = cells[place, 0], cells[place, 1], chances[place]
            else:
                attacker, defender = chain.order[place], chain.order[attackers + other]
                chance = mass[attacker, defender - attackers]
            if chance <= NEGLIGIBLE:
                continue
            leave = leaves[attacker, min(defender - attackers, leaves.shape[1] - 1)]
            ours, theirs, begun = _interlude(chain, desk, attacker, defender, leave, unfought)
            same, standing, facing = ours == attacker and theirs == defender, ours, theirs
            if len(cells) and (cells[place, 2] != attacker or cells[place, 3] != defender):
                standing, facing = cells[place, 2], cells[place, 3]
                tally[MUDDLE] += 0.0 if same else chance
            if _goes_on(chain, ours, theirs, begun):
                _stand(desk, _START, standing)
                _stand(desk, _START + 1, facing)
                mode = _UNTIL_A_HIT if to_the_end and same else _ONCE
                chance, effort = _round(chain, fire, desk, ours, theirs, mode, chance, into)
                tally[EFFORT] += effort
                if tally[EFFORT] > MOST_EFFORT:
                    return
            else:
                ended[standing, facing - attackers] += chance
                tally[DEADLOCK] += chance if chain.active[ours] and chain.active[theirs] else 0.0
            tally[ROUNDS] += chance if begun else 0.0


@kernel
def best_retreats(chain: Chain, fire: Fire, worth: Floats, prize: float, leaves: Flags) -> None:
    """Mark the cells where retreating has the higher mean swing, given the best choices later on."""
    (attackers, width), desk = leaves.shape, _clear_desk(chain, fire)
    value = np.zeros((attackers, width))
    for place in range(attackers - 1, -1, -1):
        for other in range(width - 1, -1, -1):
            attacker, defender, best = chain.order[place], chain.order[attackers + other], 0.0
            for choice in range(2 if chain.moves[attacker, RETREATERS] != attacker else 1):
                ours, theirs, begun = _interlude(chain, desk, attacker, defender, choice == 1, False)
                if _goes_on(chain, ours, theirs, begun):
                    _stand(desk, _START, ours)
                    _stand(desk, _START + 1, theirs)
                    still, mean = _round(chain, fire, desk, ours, theirs, _APPRAISE, 1.0, value)
                    mean /= 1 - still if ours == attacker and theirs == defender else 1.0
                else:
                    taken = chain.active[ours] & chain.masks[0, TROOPS] and not chain.active[theirs]
                    mean = worth[ours] - worth[theirs] + (prize if taken else 0.0)
                if choice == 0 or mean > best + 1e-9:
                    best, leaves[attacker, defender - attackers] = mean, choice == 1
            value[attacker, defender - attackers] = best
