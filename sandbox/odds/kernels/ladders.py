"""The short cut for battles in which any hit can fall on any unit, as on land: O(N^3) instead of O(N^4).

Each side is then a ladder, with one rung for each hit. The defender's dice on one rung are those of the next
and one more. So the chances that are on their way to later rungs wait in one matrix, which has each of the
defender's dice applied to it just once, as the sweep passes the rung where that die is lost.
"""

import numpy as np
from numba import uint64

from sandbox.odds.kernels.layout import (
    ANY,
    HELPLESS,
    LEVEL_CHANCE,
    LEVELS,
    NEGLIGIBLE,
    ROUNDS,
    Chain,
    Flags,
    Floats,
    Ints,
    helper,
    kernel,
)

_TRACE = 1e-17


@helper
def _climb(moves: Ints, force: int, rungs: Ints) -> int:
    count = 1
    rungs[0] = force
    while moves[rungs[count - 1], ANY] != rungs[count - 1]:
        rungs[count] = moves[rungs[count - 1], ANY]
        count += 1
    return count


@helper
def _hit_chances(dice: Ints, rungs: Ints, count: int, chances: Floats, spans: Ints) -> bool:
    """Fill in `chances[rung, hits]` and the hits worth counting. Returns whether the rungs' dice nest."""
    nested = True
    for rung in range(count - 1, -1, -1):
        below = min(rung + 1, count - 1)
        builds = rung != below
        for level in range(LEVELS):
            builds &= dice[rungs[rung], 0, 0, ANY, level] >= dice[rungs[below], 0, 0, ANY, level]
        nested &= builds or rung == below
        top = spans[below, 2] if builds else 0
        for hits in range(uint64(top + 1)):
            chances[rung, hits] = chances[below, hits] if builds else 1.0
        for level in range(LEVELS):
            hit = LEVEL_CHANCE[level]
            had = dice[rungs[below], 0, 0, ANY, level] if builds else 0
            for _ in range(dice[rungs[rung], 0, 0, ANY, level] - had):
                carry = 0.0
                for hits in range(uint64(top + 1)):
                    chance = chances[rung, hits]
                    chances[rung, hits] = chance * (1 - hit) + carry if chance > 1e-40 else carry
                    carry = chance * hit
                if carry > 1e-40:
                    top += 1
                    chances[rung, top] = carry
        low, high = 0, top
        while chances[rung, low] < _TRACE:
            low += 1
        while chances[rung, high] < _TRACE:
            high -= 1
        spans[rung, 0], spans[rung, 1], spans[rung, 2] = low, high, top
    return nested


@helper
def _settle_rung(
    waiting: Floats, arrived: Floats, visits: Floats, misses: Floats, replies: Floats, fewest: int, most: int,
    first: int, fighting: int, count: int,
) -> None:  # fmt: skip
    """One of the defender's rungs. `replies[-1 - k]` is its chance of k hits, from `fewest` to `most`.

    What was `waiting` takes those hits and joins what has `arrived`. On the first `fighting` of the
    attacker's rungs it fires again, and if it misses it comes back to this rung too.
    """
    end = len(replies) - 1
    still = replies[end] if fewest == 0 else 0.0
    for rung in range(first, count):
        total, begin = arrived[rung], max(first, rung - most)
        shift = uint64(end - rung + begin)
        for step in range(uint64(max(0, rung - fewest + 1 - begin))):
            total += waiting[uint64(begin) + step] * replies[shift + step]
        arrived[rung], visits[rung] = total, 0.0
        if rung < fighting and total > NEGLIGIBLE:
            arrived[rung], visits[rung] = 0.0, total / (1 - misses[rung] * still)
            waiting[rung] += visits[rung] * misses[rung]
    # Hits beyond the attacker's last unit leave it on the last rung.
    beyond = 0.0
    for hits in range(most, 0, -1):
        beyond += replies[end - hits] if hits >= fewest else 0.0
        if count - hits >= first:
            arrived[count - 1] += waiting[count - hits] * beyond


@helper
def _add_product(into: Floats, one: Floats, other: Floats, begin: int, end: int) -> None:
    for at in range(uint64(begin), uint64(max(begin, end))):
        into[at] += one[at] * other[at]


@helper
def _roll_die(before: Floats, after: Floats, hit: float, begin: int, end: int, last: int) -> None:
    """Rungs from `begin` up to `end` hold something."""
    after[begin] = before[begin] * (1 - hit)
    for at in range(uint64(begin), uint64(min(end, last))):
        after[at + uint64(1)] = before[at + uint64(1)] * (1 - hit) + before[at] * hit
    if end > last:
        after[last] += before[last] * hit


@kernel
def sweep_ladders(chain: Chain, dice: Ints, leaves: Flags, mass: Floats, tally: Floats) -> None:
    """Fight on from every cell where nothing happens but the dice. The rest is left in `mass`."""
    attackers, width = mass.shape
    theirs, ours = np.empty(width, np.int64), np.empty(attackers, np.int64)
    columns, most_dice = _climb(chain.moves, int(chain.order[attackers]), theirs), 0
    for force in range(len(dice)):
        total = 0
        for level in range(LEVELS):
            total += dice[force, 0, 0, ANY, level]
        most_dice = max(most_dice, total)
    rows = _climb(chain.moves, chain.order[0], ours)
    defence, defence_spans = np.empty((columns, most_dice + 1)), np.empty((columns, 3), np.int64)
    if not _hit_chances(dice, theirs, columns, defence, defence_spans):
        return
    attack, attack_spans = np.empty((rows, most_dice + 1)), np.empty((rows, 3), np.int64)
    scores, reach = np.empty((columns, rows)), np.empty((columns, 2), np.int64)
    waiting, arrived = np.empty((2 * columns, rows + 1)), np.empty((columns, rows))
    visits, replies = np.empty(rows), np.empty(most_dice + 1)
    seen = np.zeros(attackers, np.int64)
    for place in range(attackers):
        if seen[chain.order[place]]:
            continue
        count, start, fighting = _climb(chain.moves, chain.order[place], ours), columns, 0
        for rung in range(count):
            for column in range(columns):
                chance = 0.0 if seen[ours[rung]] else mass[ours[rung], theirs[column] - attackers]
                arrived[column, rung] = chance
                if chance:
                    mass[ours[rung], theirs[column] - attackers] = 0.0
                    start = min(start, column)
            seen[ours[rung]] = 1
        if start == columns:
            continue
        _hit_chances(dice, ours, count, attack, attack_spans)
        while attack_spans[fighting, 1] and not leaves[ours[fighting]]:
            fighting += 1
        for hits in range(columns):
            reach[hits, 0], reach[hits, 1] = count, 0
            for rung in range(count + 1):
                waiting[2 * hits, rung] = waiting[2 * hits + 1, rung] = 0.0
            for rung in range(count):
                scores[hits, rung] = 0.0
        for rung in range(fighting):
            for scored in range(attack_spans[rung, 0], attack_spans[rung, 1] + 1):
                hits = min(scored, columns - 1)
                scores[hits, rung] += attack[rung, scored]
                reach[hits, 0], reach[hits, 1] = min(reach[hits, 0], rung), rung + 1
        # Each column of `waiting` has two buffers, so that a die can be applied from one to the other.
        turn, first, end, farthest, plain = 0, count, 0, 0, True
        for column in range(start, columns):
            force = theirs[column]
            fewest, most = defence_spans[column, 0], defence_spans[column, 1]
            plain = plain and most > 0 and (chain.active[force] & ~chain.masks[1, HELPLESS]) != 0
            for hits in range(fewest, most + 1):
                replies[most_dice - hits] = defence[column, hits]
            top = 0
            while top < first and not arrived[column, top]:
                top += 1
            if top < count:
                _settle_rung(
                    waiting[2 * column + turn], arrived[column], visits, scores[0], replies, fewest, most,
                    top, fighting if plain else 0, count,
                )  # fmt: skip
            low, high = count, 0
            for rung in range(top, count):
                if visits[rung]:
                    low, high = min(low, rung), rung + 1
                    tally[ROUNDS] += visits[rung]
            if high:
                first, end = min(first, low), max(end, high)
                for hits in range(1, columns):
                    if reach[hits, 1] > low and reach[hits, 0] < high:
                        target = min(column + hits, columns - 1)
                        farthest = max(farthest, target)
                        _add_product(
                            waiting[2 * target + turn], visits, scores[hits],
                            max(low, reach[hits, 0]), min(high, reach[hits, 1]),
                        )  # fmt: skip
            for level in range(LEVELS if column + 1 < columns and first < end else 0):
                for _ in range(dice[force, 0, 0, ANY, level] - dice[theirs[column + 1], 0, 0, ANY, level]):
                    for target in range(column + 1, farthest + 1):
                        _roll_die(
                            waiting[2 * target + turn], waiting[2 * target + 1 - turn], LEVEL_CHANCE[level],
                            first, end, count - 1,
                        )  # fmt: skip
                    turn, end = 1 - turn, min(end + 1, count)
        for column in range(columns):
            for rung in range(count):
                if arrived[column, rung]:
                    mass[ours[rung], theirs[column] - attackers] += arrived[column, rung]
