"""Listing the forces that a side can be reduced to, counting their dice, and summing up how they end."""

import numpy as np

from sandbox.odds.kernels.layout import (
    BROKE_OFF,
    DIVED,
    DIVERS,
    HELPLESS,
    KEPT,
    LEVELS,
    MOVES,
    RETREATED,
    RETREATERS,
    STRANDED,
    TROOPS,
    Floats,
    Ints,
    helper,
    kernel,
)

ATTACKER_WINS, DEFENDER_WINS, DRAW, BROKEN_OFF, CAPTURE = range(5)


@helper
def _active(left: Ints, force: int, masks: Ints, side: int) -> int:
    slots, found = left.shape[1] - 1, 0
    for slot in range(slots):
        if left[force, slot]:
            found |= 1 << slot
    if left[force, slots] & DIVED:
        found &= ~masks[side, DIVERS]
    if left[force, slots] & RETREATED:
        found &= ~masks[side, RETREATERS]
    return found


@helper
def _move(left: Ints, force: int, open_to: int, kept: int, move: int) -> None:
    slots = left.shape[1] - 1
    if move == HELPLESS:
        for slot in range(slots):
            if open_to >> slot & 1:
                left[force, slot] = 0
    elif move >= DIVERS:
        left[force, slots] |= DIVED if move == DIVERS else RETREATED
    else:
        victim = -1
        for slot in range(slots):
            if open_to >> slot & 1:
                victim = slot
                # The last land unit is passed over, if it is to be kept.
                if (open_to & kept) >> slot != 1 or left[force, slot] > 1:
                    break
        left[force, victim] -= 1


@helper
def _number(left: Ints, new: int, first: int, table: Ints) -> int:
    """The number that the force in row `new` has among those from `first` on: `new`, if it has none yet."""
    key = 0
    for column in range(left.shape[1]):
        key = (key * 1_000_003 + left[new, column]) & 0xFFFFFFFFFF
    at = (key ^ key >> 17) & (len(table) - 1)
    while table[at] >= first:
        same = True
        for column in range(left.shape[1]):
            same &= left[table[at], column] == left[new, column]
        if same:
            return int(table[at])
        at = (at + 1) & (len(table) - 1)
    table[at] = new
    return new


@kernel
def reachable(starts: Ints, masks: Ints, room: int) -> tuple[int, Ints, Ints, Ints, Ints, Ints]:
    """From `starts[start, side, slot]`: the number of attacking forces, or 0 if `room` is too small; the
    forces; their moves, active slots and ranks; and the numbers of the starts."""
    slots, count, attackers, size = starts.shape[2], 0, 0, 16
    while size < 2 * room:
        size *= 2
    table = np.empty(size, np.int64)
    for at in range(size):
        table[at] = -1
    left, moves = (
        np.empty((room + MOVES + 2 * len(starts), slots + 1), np.int32),
        np.empty((room, MOVES), np.int64),
    )
    active, rank = np.empty(room, np.int64), np.empty(room, np.int64)
    numbers = np.empty((len(starts), 2), np.int64)
    for side in range(2):
        force = first = attackers = count
        for start in range(len(starts)):
            for slot in range(slots + 1):
                left[count, slot] = starts[start, side, slot] if slot < slots else 0
            numbers[start, side] = _number(left, count, first, table)
            count += numbers[start, side] == count
        while force < count:
            if count >= room:
                return 0, left, moves, active, rank, numbers
            present = active[force] = _active(left, force, masks, side)
            rank[force] = (side << 32) + left[force, slots]
            for slot in range(slots):
                rank[force] -= left[force, slot]
            for move in range(MOVES):
                moves[force, move] = force
                open_to = present & masks[side, move]
                if not open_to or (move == RETREATERS and present & masks[side, STRANDED]):
                    continue
                for column in range(slots + 1):
                    left[count, column] = left[force, column]
                _move(left, count, open_to, masks[side, KEPT], move)
                if DIVERS <= move < HELPLESS and open_to == present:
                    left[count, slots] |= BROKE_OFF
                moves[force, move] = _number(left, count, first, table)
                count += moves[force, move] == count
            force += 1
    return attackers, left[:count], moves[:count], active[:count], rank[:count], numbers


@kernel
def count_dice(
    left: Ints, active: Ints, attackers: int, shots: Ints, pairs: Ints, volleys: int, kinds: int
) -> Ints:
    """`shots[side, regime, slot]` is a unit's volley, kind of hit, level and number of shots.

    Each row of `pairs` is a giving slot, a taking slot and how much one giver has, in the order paired.
    """
    slots, regimes = shots.shape[2], shots.shape[1]
    dice = np.zeros((len(left), regimes, volleys, kinds, LEVELS), np.int16)
    given, taken = np.empty(slots, np.int64), np.empty(slots, np.int64)
    for force in range(len(left)):
        side, present = 1 if force >= attackers else 0, active[force]
        for slot in range(slots):
            given[slot] = taken[slot] = 0
        for pair in range(0 if side else len(pairs)):
            giver, taker = pairs[pair, 0], pairs[pair, 1]
            if present >> giver & present >> taker & 1:
                spare = pairs[pair, 2] * left[force, giver] - given[giver]
                paired = max(0, min(spare, left[force, taker] - taken[taker]))
                given[giver] += paired
                taken[taker] += paired
        for regime in range(regimes):
            for slot in range(slots):
                number = shots[side, regime, slot, 3]
                if number and present >> slot & 1:
                    volley, kind = shots[side, regime, slot, 0], shots[side, regime, slot, 1]
                    level = shots[side, regime, slot, 2]
                    dice[force, regime, volley, kind, level] += number * (left[force, slot] - taken[slot])
                    dice[force, regime, volley, kind, level + (level % 6 < 5)] += number * taken[slot]
    return dice


@kernel
def sum_up(ended: Floats, left: Ints, active: Ints, masks: Ints) -> tuple[Floats, Floats]:
    """The chance of each outcome, and the mean of each slot: the attacker's, the defender's, and the
    attacker's over only the endings in which it wins, and only those in which it has troops too."""
    attackers, slots = len(ended), left.shape[1] - 1
    shares, means, columns = np.zeros(5), np.zeros((4, slots)), np.zeros(ended.shape[1])
    for attacker in range(attackers):
        held = cleared = 0.0
        for column in range(len(columns)):
            chance = ended[attacker, column]
            columns[column] += chance
            held += chance if active[attackers + column] else 0.0
            cleared += 0.0 if active[attackers + column] else chance
        won = cleared if active[attacker] else 0.0
        captured = won if active[attacker] & masks[0, TROOPS] else 0.0
        if left[attacker, slots] & BROKE_OFF:
            shares[BROKEN_OFF] += held + cleared
        else:
            shares[DRAW if active[attacker] else DEFENDER_WINS] += held
            shares[ATTACKER_WINS if active[attacker] else DRAW] += cleared
            shares[CAPTURE] += captured
        for slot in range(slots):
            means[0, slot] += (held + cleared) * left[attacker, slot]
            means[2, slot] += won * left[attacker, slot]
            means[3, slot] += captured * left[attacker, slot]
    for column in range(len(columns)):
        for slot in range(slots):
            means[1, slot] += columns[column] * left[attackers + column, slot]
    return shares, means
