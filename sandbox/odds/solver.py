"""From the ways that a battle may stand before a round, to its exact odds."""

from collections import defaultdict
from functools import cache
from itertools import count
from typing import NamedTuple

import numpy as np

from sandbox.engine.state import State
from sandbox.model.units import SUBMERGED, WITHDRAWN, Stack, stacked
from sandbox.odds.asked_fire import AskedFire
from sandbox.odds.endings import OUTCOMES, Ending, Figures
from sandbox.odds.hits import NotExact
from sandbox.odds.kernels import layout
from sandbox.odds.kernels.forces import count_dice, reachable, sum_up
from sandbox.odds.kernels.ladders import sweep_ladders
from sandbox.odds.kernels.layout import Chain, Fire, Flags, Floats, Ints
from sandbox.odds.kernels.rounds import best_retreats, fight
from sandbox.odds.lineup import Lineup
from sandbox.odds.policy import AIRCRAFT, BEST, Policy
from sandbox.odds.roster import Roster
from sandbox.rules.combat.forces import current
from sandbox.rules.relations import is_hostile

_MOST_CELLS = 20_000_000
_MOST_FORCES = 100_000
_NO_CELLS, _NO_CHANCES = np.empty((0, 4), np.int64), np.empty(0)
_TOO_LARGE = "the battle can go too many ways"


class Starts(NamedTuple):
    forces: Ints
    """[start, side, slot]. If there are twice as many as chances, the second half is without the casualties
    that have yet to fire back."""
    chances: Floats
    interlude: Ints
    """The steps that come before the next dice."""
    worth: tuple[float, float]
    """Each side's losses are counted from this."""


class Solution:
    """Its chances add up to those of its starts."""

    def __init__(self, state: State, lineup: Lineup, starts: Starts, policy: Policy) -> None:
        self._lineup, self._starts, self._policy = lineup, starts, policy
        battle = current(state)
        self._takeable = battle.kind == "land" and is_hostile(state, battle.space)
        self._fought = battle.round - (layout.NEXT_ROUND not in starts.interlude.tolist())
        self._unfought = not battle.round
        if gunnery := lineup.gunnery:
            cells = self._list_forces()
            dice = count_dice(
                self._left, self._chain.active, self._chain.attackers, gunnery.shots, gunnery.pairs,
                gunnery.volleys, lineup.kinds,
            )  # fmt: skip
            fires = [Fire(dice, gunnery.sudden, bool(state.option("low_luck")))]
        else:
            asked = AskedFire(state, lineup, self._fought + 1)
            asked.note_kinds_of_hit(starts.forces)
            cells = self._list_forces()
            fires = asked.rounds(self._left, self._chain.active, self._chain.attackers)
        self._ended, self._tally = np.zeros(self._shape), np.zeros(4)
        self._fight(cells, fires)
        _, effort, deadlock, muddle = self._tally.tolist()
        if effort > layout.MOST_EFFORT:
            raise NotExact(_TOO_LARGE)
        if muddle or (deadlock and battle.kind != "sea"):
            raise NotExact("the battle can reach a point where neither side can hit the other")

    def _list_forces(self) -> Ints:
        """Returns the starts as `fight` takes them."""
        lineup, forces, starts = self._lineup, self._starts.forces, len(self._starts.chances)
        room = 2 * len(forces) + 12 * lineup.width**2
        while not (found := reachable(forces, lineup.masks, room))[0]:
            if (room := room * 8) > 8 * _MOST_FORCES:
                raise NotExact(_TOO_LARGE)
        attackers, self._left, moves, active, rank, numbers = found
        self._shape = attackers, len(active) - attackers
        if attackers * self._shape[1] > _MOST_CELLS or len(active) > _MOST_FORCES:
            raise NotExact(_TOO_LARGE)
        self._chain = Chain(
            attackers, moves, active, rank.argsort(), lineup.masks, lineup.procedure.interlude
        )
        return np.concatenate((numbers[:starts], numbers[-starts:]), 1)

    def _fight(self, cells: Ints, fires: list[Fire]) -> None:
        """Round by round while rounds differ, and then in one sweep."""
        chain, ended, tally, after = self._chain, self._ended, self._tally, self._policy.retreat_after
        leaves, chances = self._leaves(fires[-1]), self._starts.chances
        mass, stage = ended, Chain(*chain[:-1], self._starts.interlude)
        for done in count(self._fought):
            fire = fires[min(done - self._fought, len(fires) - 1)]
            if 0 < after <= done:
                leaves = np.ones((chain.attackers, 1), np.bool_)
            last = not len(cells) and fire is fires[-1] and after <= done
            if last and self._are_ladders(fire, leaves):
                sweep_ladders(chain, fire.dice, leaves.ravel(), mass, tally)
            into, unfought = mass if last else np.zeros(self._shape), self._unfought and len(cells) > 0
            fight(stage, fire, leaves, cells, chances, unfought, mass, into, ended, tally)
            if last:
                return
            mass, stage, cells, chances = into, chain, _NO_CELLS, _NO_CHANCES

    def _are_ladders(self, fire: Fire, leaves: Flags) -> bool:
        plain = fire.dice.shape[1:4] == (1, 1, 1) and leaves.shape[1] == 1
        return plain and not fire.low_luck and not self._lineup.anyone_dives

    def _leaves(self, fire: Fire) -> Flags:
        """Where the attacker retreats, whatever the round."""
        chain, policy, (ours, theirs) = self._chain, self._policy, self._lineup.rosters
        leaves, active = np.zeros((chain.attackers, 1), np.bool_), chain.active[: chain.attackers]
        if policy.retreat_at:
            units = sum(self._left[: chain.attackers, slot] * (active >> slot & 1) for slot in ours.sinking)
            leaves[:, 0] |= units <= policy.retreat_at
        if policy.retreat_when == AIRCRAFT:
            leaves[:, 0] |= active & ~ours.in_domain("air") == 0
        if policy.retreat_when != BEST:
            return leaves
        dice = fire.dice.sum(axis=(2, 3, 4)).max(axis=1) + 1.0
        if dice[: chain.attackers].sum() * dice[chain.attackers :].sum() > 10 * layout.MOST_EFFORT:
            raise NotExact(_TOO_LARGE)
        best, prize = np.zeros(self._shape, np.bool_), float(policy.territory_value * self._takeable)
        best_retreats(chain, fire, self._worth(ours, theirs), prize, best)
        return best | leaves

    def _worth(self, *rosters: Roster) -> Floats:
        sides = np.split(self._left, [self._chain.attackers])
        return np.concatenate(
            [
                left[:, : len(r.worth)] @ np.array(r.worth, float)
                for left, r in zip(sides, rosters, strict=True)
            ]
        )

    def figures(self) -> Figures:
        (ours, theirs), (our_worth, their_worth) = self._lineup.rosters, self._starts.worth
        shares, means = sum_up(self._ended, self._left, self._chain.active, self._lineup.masks)
        wins, loses, draw, retreat, capture = shares.tolist()
        attackers, defenders, winners, captors = means.tolist()
        total = wins + loses + draw + retreat
        return Figures(
            wins, loses, draw, retreat, capture * self._takeable,
            total * our_worth - ours.value(attackers), total * their_worth - theirs.value(defenders),
            0.0, float(self._tally[layout.ROUNDS]) + total * self._fought,
            ours.by_kind(attackers), theirs.by_kind(defenders),
            ours.by_kind(captors if self._takeable else winners),
        )  # fmt: skip

    def swings(self) -> dict[int, float]:
        rows, columns = np.nonzero(self._ended)
        worth, (ours, theirs) = self._worth(*self._lineup.rosters), self._starts.worth
        swings = np.rint(theirs - ours + worth[rows] - worth[self._chain.attackers + columns]).astype(int)
        lowest = int(swings.min(initial=0))
        chances = np.bincount(swings - lowest, self._ended[rows, columns]).tolist()
        return {swing: chance for swing, chance in enumerate(chances, lowest) if chance}

    def endings(self) -> dict[Ending, float]:
        """Units that left the battle are flagged as play flags them."""
        chain, rosters, masks = self._chain, self._lineup.rosters, self._lineup.masks.tolist()

        @cache
        def described(force: int) -> tuple[Stack, int, int, int]:
            side, left, active = (
                int(force >= chain.attackers),
                self._left[force].tolist(),
                int(chain.active[force]),
            )
            roster, dived = rosters[side], masks[side][layout.DIVERS] if left[-1] & layout.DIVED else 0
            units = roster.units(left, active)
            if left[-1]:
                gone = roster.units(left, dived, SUBMERGED) + roster.units(left, ~active & ~dived, WITHDRAWN)
                units = stacked(units + gone)
            return units, round(self._starts.worth[side] - roster.value(left)), active, left[-1]

        found: dict[Ending, float] = defaultdict(float)
        rows, columns = np.nonzero(self._ended)
        for row, column, chance in zip(
            rows.tolist(), columns.tolist(), self._ended[rows, columns].tolist(), strict=True
        ):
            attackers, our_loss, ours, flags = described(row)
            defenders, their_loss, theirs, _ = described(chain.attackers + column)
            outcome = OUTCOMES[
                3 if flags & layout.BROKE_OFF else 2 if bool(ours) == bool(theirs) else bool(theirs)
            ]
            captured = self._takeable and not theirs and bool(ours & masks[0][layout.TROOPS])
            found[Ending(outcome, captured, attackers, defenders, our_loss, their_loss)] += chance
        return found
