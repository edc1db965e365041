"""The rounds of a battle as a Markov chain over two ladders.

`mass[i, j]` is the chance of standing at the attacker's rung i and the defender's rung j. Losses only
move it down and to the right, so one sweep over the rows solves the chain.
"""

from collections import defaultdict

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from sandbox.model.units import Stack
from sandbox.odds.hits import NEGLIGIBLE, Chances, NotExact
from sandbox.odds.ladders import Ladder, Sides

Endings = defaultdict[tuple[Stack, Stack, bool], float]
"""Chances by the attackers left, the defenders left, and whether the attacker retreated."""


def _span(chances: Chances) -> slice:
    likely = np.flatnonzero(chances > NEGLIGIBLE)
    return slice(int(likely[0]), int(likely[-1]) + 1) if len(likely) else slice(0, 0)


def _shifts(hits: Chances, starts: int) -> Chances:
    """Row s is `hits` moved s places to the right."""
    padding = np.zeros(starts - 1)
    windows = sliding_window_view(np.concatenate([padding, hits, padding]), starts + len(hits) - 1)
    return np.ascontiguousarray(windows[::-1])


def pour(mass: Chances, row: int, column: int, block: Chances) -> None:
    """Add a block with its corner there. Hits beyond a side's last unit leave it on the last rung."""
    rows, columns = mass.shape
    row, column = min(row, rows - 1), min(column, columns - 1)
    if block.shape[0] > (room := rows - row):
        block = np.vstack([block[: room - 1], block[room - 1 :].sum(axis=0, keepdims=True)])
    if block.shape[1] > (room := columns - column):
        block = np.hstack([block[:, : room - 1], block[:, room - 1 :].sum(axis=1, keepdims=True)])
    mass[row : row + block.shape[0], column : column + block.shape[1]] += block


class Chain:
    def __init__(self, sides: Sides, attacker: Ladder, defender: Ladder, endings: Endings) -> None:
        self._sides = sides
        self._attacker = attacker
        self._defender = defender
        self._endings = endings

    def _stops(self, row: int, columns: slice) -> dict[int, tuple[Stack, Stack]]:
        """The cells where the battle ends. Only a side with no dice to roll can bring that about."""
        attacker, defender, stops = self._attacker, self._defender, {}
        for column in (
            np.flatnonzero(defender.silent[columns] | attacker.silent[row]) + columns.start
        ).tolist():
            if left := self._sides.settled(attacker.rungs[row], defender.rungs[column]):
                stops[column] = left
            elif attacker.silent[row] and defender.silent[column]:
                raise NotExact("neither side can hit the other, yet the battle goes on.")
        return stops

    def _end(self, chances: Chances, stops: dict[int, tuple[Stack, Stack]]) -> None:
        for column, left in stops.items():
            if chances[column] > NEGLIGIBLE:
                self._endings[*left, False] += float(chances[column])
            chances[column] = 0

    def _fire(self, into: Chances, row: int, chances: Chances, fewest_losses: int) -> None:
        """Pour out one round's results from a row, where the attacker takes at least so many hits."""
        columns, hits = _span(chances), self._attacker.fire[row]
        replies = self._defender.fire[columns, fewest_losses:] * chances[columns, None]
        taken, scored = _span(replies.sum(axis=0)), _span(hits)
        if taken.stop:
            block = replies[:, taken].T @ _shifts(hits[scored], len(replies))
            pour(into, row + fewest_losses + taken.start, columns.start + scored.start, block)

    def _with_unscathed_rounds(self, row: int, arriving: Chances) -> Chances:
        """The expected visits to each cell of a row, counting rounds in which the attacker is not hit."""
        first, hits = _span(arriving).start, self._attacker.fire[row]
        stops = self._stops(row, slice(first, len(arriving)))
        misses = self._defender.fire[:, 0].copy()
        misses[list(stops)] = 0
        visits = np.concatenate([arriving, np.zeros(len(hits))])
        for column in np.flatnonzero(misses[first:] > NEGLIGIBLE) + first:
            if (repeating := visits[column] * misses[column] / (1 - misses[column] * hits[0])) > NEGLIGIBLE:
                visits[column : column + len(hits)] += repeating * hits
        visits[len(arriving) - 1] += visits[len(arriving) :].sum()
        self._end(visits, stops)
        return visits[: len(arriving)]

    def fight_to_the_end(self, mass: Chances) -> None:
        for row, arriving in enumerate(mass):
            if arriving.max() > NEGLIGIBLE:
                self._fire(mass, row, self._with_unscathed_rounds(row, arriving), 1)

    def _settle(self, mass: Chances) -> list[int]:
        """Take out the battles that have ended. Returns the rows where some go on."""
        for row, chances in enumerate(mass):
            self._end(chances, self._stops(row, _span(chances)))
        return [int(row) for row in np.flatnonzero(mass.max(axis=1) > NEGLIGIBLE)]

    def fight_and_retreat(self, mass: Chances, rounds: int) -> None:
        while (rows := self._settle(mass)) and rounds:
            before, mass, rounds = mass, np.zeros_like(mass), rounds - 1
            for row in rows:
                self._fire(mass, row, before[row], 0)
        for row, column in np.argwhere(mass > NEGLIGIBLE).tolist():
            self._endings[self._attacker.rungs[row], self._defender.rungs[column], True] += float(
                mass[row, column]
            )
