"""Fire that is no plain sum over units, such as a wolf pack's: the fire plan is asked about every force.

It is asked with stand-ins for the enemy, the board and the round, which notice if it looks at them.
"""

from collections.abc import Iterator, Sequence
from typing import Any, NoReturn, cast

import numpy as np
from msgspec.structs import replace

from sandbox.engine.state import State
from sandbox.model.units import Group, Stack
from sandbox.odds.hits import NotExact
from sandbox.odds.kernels.layout import DETECTORS, LEVELS, Fire, Ints
from sandbox.odds.lineup import SIDES, Lineup, level_of
from sandbox.rules.combat.fire_plan import Engagement, Volley, volley
from sandbox.rules.combat.forces import current

_SPECIAL_ROUNDS = 5
_MOST_FORCES = 5_000


def _looked(*_: object) -> NoReturn:
    raise NotExact("a side's fire depends on more than its own units")


class _Unseen(Sequence[Group]):
    __len__ = __getitem__ = _looked


class _Board(dict[str, Stack]):
    """Every space but that of the battle."""

    __missing__ = __iter__ = values = items = get = copy = _looked


class _RoundMatters(TypeError):
    pass


class _FromRound:
    """Any round from `first` on. It can be compared with earlier ones, and nothing else."""

    def __init__(self, first: int) -> None:
        self.first = first

    def _exceeds(self, other: Any) -> bool:
        if not other < self.first:
            raise _RoundMatters
        return True

    def __eq__(self, other: object) -> bool:
        return not self._exceeds(other)

    def __gt__(self, other: Any) -> bool:
        return self._exceeds(other)

    def __ge__(self, other: Any) -> bool:
        return self._exceeds(other - 1)

    def __le__(self, other: Any) -> bool:
        return not self > other

    def __lt__(self, other: Any) -> bool:
        return not self >= other

    def __format__(self, _: str) -> str:
        raise _RoundMatters

    def __repr__(self) -> str:
        raise _RoundMatters


class AskedFire:
    def __init__(self, state: State, lineup: Lineup, coming: int) -> None:
        self._lineup, self._battle, self._coming = lineup, current(state), coming
        elsewhere = _Board(pair for pair in state.position.units.items() if pair[0] != self._battle.space)
        self._state = State(state.rules, replace(state.position, units=elsewhere))

    def _salvos(self, side: int, units: Stack, number: object) -> Iterator[tuple[int, int, Volley]]:
        """Each with its regime and its place in the round."""
        lineup, unseen = self._lineup, _Unseen()
        for regime, detecting in enumerate(lineup.regimes):
            if all(lineup.masks[SIDES.index(each), DETECTORS] for each in detecting):
                battle = replace(self._battle, round=cast(int, number), detecting=detecting)
                self._state.position.battle = battle
                fight = Engagement(
                    battle, unseen if side else units, units if side else unseen, unseen, unseen
                )
                for place, name in lineup.volleys[side]:
                    yield regime, place, volley(self._state, fight, name)

    def note_kinds_of_hit(self, starts: Ints) -> None:
        """These must be known before the forces can be listed."""
        for side, roster in enumerate(self._lineup.rosters):
            for *_, salvo in self._salvos(
                side, roster.units(starts[:, side].max(axis=0).tolist()), self._coming
            ):
                for shot in salvo.shots:
                    self._lineup.kind_of_hit(side, shot.victims)

    def rounds(self, left: Ints, active: Ints, attackers: int) -> list[Fire]:
        """The fire of the coming rounds. The last goes for all later ones too."""
        if len(left) > _MOST_FORCES:
            raise NotExact("the battle is too large for rules that have to be asked about every force")
        rosters, fires = self._lineup.rosters, []
        forces = [
            (int(at >= attackers), rosters[at >= attackers].units(row, mask))
            for at, (row, mask) in enumerate(zip(left.tolist(), active.tolist(), strict=True))
        ]
        for number in range(self._coming, self._coming + _SPECIAL_ROUNDS):
            try:
                steady = self._fire(forces, _FromRound(number))
            except TypeError:
                fires.append(self._fire(forces, number))
                continue
            if all(
                np.array_equal(fire.dice.any(axis=(2, 4)), steady.dice.any(axis=(2, 4))) for fire in fires
            ):
                return [*fires, steady]
            break
        raise NotExact("a side's fire goes on changing with the round")

    def _fire(self, forces: Sequence[tuple[int, Stack]], number: object) -> Fire:
        lineup, volleys = self._lineup, len(self._lineup.procedure.volleys)
        dice = np.zeros((len(forces), len(lineup.regimes), volleys, lineup.kinds, LEVELS), np.int16)
        sudden, strikes = np.zeros((len(lineup.regimes), 2), np.bool_), dict[tuple[int, int], bool]()
        for force, (side, units) in enumerate(forces):
            for regime, place, salvo in self._salvos(side, units, number):
                if salvo.sides != 6 or salvo.anti_air:
                    raise NotExact(f"the volley {salvo.name!r} has dice of its own sort")
                if salvo.shots and place < volleys - 1:
                    sudden[regime, side] = salvo.sudden
                    if strikes.setdefault((regime, side), salvo.sudden) != salvo.sudden:
                        raise NotExact("whether a side strikes first depends on its units")
                for shot in salvo.shots:
                    kind = lineup.kind_of_hit(side, shot.victims, may_be_new=False)
                    if kind >= 0 and shot.value > 0:
                        dice[force, regime, place, kind, level_of(shot)] += shot.number
        return Fire(dice, sudden, bool(self._state.option("low_luck")))
