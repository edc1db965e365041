"""Luck as users get it."""

from __future__ import annotations

from html import escape
from typing import TYPE_CHECKING, NamedTuple, get_type_hints

from sandbox.engine.history import Node
from sandbox.engine.ruleset import Ruleset
from sandbox.odds.on_board import Method
from sandbox.rules.wording import counted
from sandbox.tactics.luck import Fortune, fortunes

if TYPE_CHECKING:
    import polars as pl


class Fought(NamedTuple):
    """The swing, what was expected of it and the luck are the attacker's, in IPCs."""

    round: int
    turn: int
    space: str
    attacker: str
    defender: str
    outcome: str
    chance: float
    swing: int
    expected: float
    luck: float
    percentile: float
    exact: bool


class Total(NamedTuple):
    power: str
    battles: int
    luck: float
    attacking: float
    defending: float


def _row(battle: Fortune) -> Fought:
    opening = battle.opening
    where = (opening.round, opening.turn, opening.space, opening.power, battle.defender, battle.outcome)
    return Fought(
        *where, battle.chance, battle.swing, battle.expected, battle.luck, battle.percentile, battle.exact
    )


class Luck:
    """The value of the units that a power destroyed less those it lost, beyond what the odds promised."""

    def __init__(self, rules: Ruleset, last: Node, method: Method) -> None:
        self.battles = [_row(each) for each in fortunes(rules, last.path(), method)]
        self.totals = [self._total(power) for power in rules.powers]

    def _total(self, power: str) -> Total:
        attacks = [battle.luck for battle in self.battles if battle.attacker == power]
        defences = [-battle.luck for battle in self.battles if battle.defender == power]
        both = attacks + defences
        return Total(power, len(both), sum(both, 0.0), sum(attacks, 0.0), sum(defences, 0.0))

    @property
    def table(self) -> pl.DataFrame:
        """A row for each battle."""
        import polars as pl

        return pl.DataFrame(self.battles, schema=get_type_hints(Fought), orient="row")

    @property
    def by_power(self) -> pl.DataFrame:
        import polars as pl

        return pl.DataFrame(self.totals, schema=get_type_hints(Total), orient="row")

    def _lines(self) -> list[str]:
        return [
            f"{each.power}: {each.luck:+.1f} IPCs in {counted(each.battles, 'battle')}"
            for each in self.totals
        ]

    def __repr__(self) -> str:
        return "\n  ".join(["Luck", *self._lines()])

    def _repr_html_(self) -> str:
        return f"<div style='line-height:1.6'><b>Luck</b><br>{'<br>'.join(map(escape, self._lines()))}</div>"
