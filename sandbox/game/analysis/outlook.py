"""A turn's battles taken together, as users get them."""

from __future__ import annotations

from functools import cached_property
from html import escape
from typing import TYPE_CHECKING

from sandbox.draw.palette import Theme
from sandbox.engine.state import State
from sandbox.formats.notation import whole_number
from sandbox.model.errors import BadInput
from sandbox.odds.on_board import Method
from sandbox.rules.wording import army_text, percent
from sandbox.tactics.outlook import operations, summed

if TYPE_CHECKING:
    import plotly.graph_objects as go
    import polars as pl


class Outlook:
    """If each is fought to the end. A sea battle that a landing waits for counts as a part of the landing."""

    def __init__(self, state: State, method: Method) -> None:
        self._rules, self._operations = state.rules, operations(state, method)
        if not self._operations:
            raise BadInput(f"{state.power} has no land or sea battle declared or under way.")
        self.title = f"The turn of {state.power}"
        self.battles = {space: odds for each in self._operations for space, odds in each.battles.items()}
        self.goals = [space for each in self._operations for space in each.goals]
        """The spaces to be taken or, at sea, cleared."""
        self.swing = sum(odds.swing for odds in self.battles.values())
        solved = all(odds.exact for odds in self.battles.values())
        self.exact = solved and all(len(each.goals) == 1 for each in self._operations)
        """Whether the chances of success are."""
        self.swings_exact = solved and len(self.goals) == len(self.battles)

    @cached_property
    def success_chances(self) -> dict[int, float]:
        """The chance of winning exactly so many of the goals."""
        return summed(each.successes for each in self._operations)

    @cached_property
    def swing_chances(self) -> dict[int, float]:
        return summed(each.swings for each in self._operations)

    def at_least(self, count: int) -> float:
        least = whole_number(count, "The number of battles")
        return min(1.0, sum((chance for won, chance in self.success_chances.items() if won >= least), 0.0))

    @property
    def all_succeed(self) -> float:
        return self.at_least(len(self.goals))

    @property
    def table(self) -> pl.DataFrame:
        """A row for each battle."""
        import polars as pl

        rows = [
            (
                *(space, odds.kind, space in self.goals, odds.success),
                *(army_text(self._rules, side) for side in (odds.attackers, odds.defenders)),
                *(odds.attacker_loss, odds.defender_loss, odds.swing, odds.exact),
            )
            for space, odds in self.battles.items()
        ]
        names = [
            "space",
            "kind",
            "goal",
            "chance",
            "attackers",
            "defenders",
            "attacker_loss",
            "defender_loss",
        ]
        return pl.DataFrame(rows, schema=[*names, "swing", "exact"], orient="row")

    @property
    def successes(self) -> pl.DataFrame:
        """The chance of winning exactly, and at least, each number of goals."""
        import polars as pl

        rows = [(n, self.success_chances.get(n, 0.0), self.at_least(n)) for n in range(len(self.goals) + 1)]
        return pl.DataFrame(rows, schema=["won", "chance", "at_least"], orient="row")

    def chart(self, theme: Theme = "light") -> go.Figure:
        from sandbox.draw.chances import Bars, chance_chart

        goals = range(1, len(self.goals) + 1)
        panels = [
            Bars("Chance of winning at least so many", "Battles", {n: self.at_least(n) for n in goals}, True),
            Bars("Chance of each total swing", "IPCs gained in the trade of units", self.swing_chances),
        ]
        return chance_chart(self.title, self._headline(), panels, theme)

    def _headline(self) -> str:
        what = "The battle succeeds" if len(self.goals) == 1 else f"All {len(self.goals)} succeed"
        chance = percent(self.all_succeed) if self.exact else f"about {self.all_succeed:.0%} (sampled)"
        return f"{what}: {chance}. Mean swing {self.swing:+.1f} IPCs."

    def _lines(self) -> list[str]:
        return [
            f"{space}: {percent(odds.success)}, swing {odds.swing:+.1f} ({odds.title})"
            for space, odds in self.battles.items()
        ]

    def __repr__(self) -> str:
        return "\n  ".join([f"{self.title}. {self._headline()}", *self._lines()])

    def _repr_html_(self) -> str:
        lines = "".join(f"<br>{escape(line)}" for line in self._lines())
        head = f"<b>{escape(self.title)}.</b> {escape(self._headline())}"
        return f"<div style='line-height:1.6'>{head}{lines}</div>"
