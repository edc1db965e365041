"""The odds of a battle, as users get them."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from functools import cache, cached_property
from math import sqrt
from typing import TYPE_CHECKING, NamedTuple

from sandbox.engine.ruleset import Ruleset
from sandbox.model.errors import BadInput
from sandbox.model.units import Stack, census, size
from sandbox.odds.display import odds_html, odds_text
from sandbox.odds.endings import Ending, Mixture, Spread
from sandbox.rules.wording import army_text

if TYPE_CHECKING:
    import polars as pl

_CHANCES = ("attacker_wins", "defender_wins", "draw", "retreat", "capture")
_MEANS = ("swing", "attacker_loss", "defender_loss", "damage")
_REMOTE = 1e-4
_Z = 1.959964


class Matchup(NamedTuple):
    kind: str
    space: str
    attackers: Stack
    defenders: Stack
    guns: Stack = ()
    """Those that fire without being defenders."""
    offshore: Stack = ()
    takeable: bool = False
    sea_battles: tuple[str, ...] = ()
    at_most: bool = False


def chance_interval(chance: float, runs: int) -> tuple[float, float]:
    """Wilson's, at 95%. With no runs the chance is exact."""
    if not runs:
        return chance, chance
    middle = (runs * chance + _Z**2 / 2) / (runs + _Z**2)
    margin = _Z * sqrt(runs * chance * (1 - chance) + _Z**2 / 4) / (runs + _Z**2)
    return max(0.0, min(chance, middle - margin)), min(1.0, max(chance, middle + margin))


class Odds:
    """Chances run from 0 to 1. Survivors, losses, the swing, damage and rounds are means; values are IPCs."""

    def __init__(
        self, rules: Ruleset, matchup: Matchup, spread: Spread, runs: int = 0, why_sampled: str = ""
    ) -> None:
        self._rules, self._matchup, self._spread = rules, matchup, spread
        self._figures = figures = spread.figures()
        self.kind, self.runs, self.why_sampled, self.exact = matchup.kind, runs, why_sampled, not runs
        self.sea_battles = matchup.sea_battles
        """The zones to be won before a landing. The chances allow for them; the losses there are left out."""
        self.attacker_wins, self.defender_wins = (
            min(1.0, figures.attacker_wins),
            min(1.0, figures.defender_wins),
        )
        self.draw, self.retreat = min(1.0, figures.draw), min(1.0, figures.retreat)
        self.capture = min(1.0, figures.capture)
        """The attacker wins with a land unit left to take the territory."""
        self.attacker_loss, self.defender_loss = (
            max(0.0, figures.attacker_loss),
            max(0.0, figures.defender_loss),
        )
        self.swing = self.defender_loss - self.attacker_loss
        self.assumed = ""
        """Who was taken to fight where, if that was not given and may matter."""
        self.damage, self.rounds = figures.damage, figures.rounds

    def _by_kind(self, began: Stack, means: Mapping[str, float], share: float = 1) -> dict[str, float]:
        kinds = census(began).keys() | means.keys()
        return {kind: means.get(kind, 0.0) / share for kind in self._rules.unit_types if kind in kinds}

    @classmethod
    def mixed(cls, parts: Sequence[tuple[float, Odds]], runs: int) -> Odds:
        """Of one attack on defenders that are uncertain. They are described as at their strongest."""
        fullest = max((odds for _, odds in parts), key=lambda odds: size(odds._matchup.defenders))
        reason = next((odds.why_sampled for _, odds in parts if odds.runs), "")
        spread = Mixture((weight, odds._spread) for weight, odds in parts)
        return cls(
            fullest._rules, fullest._matchup._replace(at_most=True), spread, runs if reason else 0, reason
        )

    @property
    def attacker_text(self) -> str:
        return self._text(self._matchup.attackers)

    @property
    def defender_text(self) -> str:
        return "at most " * self._matchup.at_most + self._text(self._matchup.defenders + self._matchup.guns)

    @property
    def title(self) -> str:
        kind, space, attackers, *_ = self._matchup
        if kind not in ("land", "sea"):
            return f"{kind.capitalize()} on {space}" + (f" by {self.attacker_text}" if attackers else "")
        support = f", with {self._text(ships)} bombarding," if (ships := self._matchup.offshore) else ""
        return f"{self.attacker_text}{support} against {self.defender_text}"

    def _text(self, units: Stack) -> str:
        return army_text(self._rules, census(units))

    @property
    def attackers(self) -> dict[str, int]:
        counts = census(self._matchup.attackers)
        return {kind: counts[kind] for kind in self._rules.unit_types if kind in counts}

    @property
    def defenders(self) -> dict[str, int]:
        counts = census(self._matchup.defenders)
        return {kind: counts[kind] for kind in self._rules.unit_types if kind in counts}

    @property
    def attacker_survivors(self) -> dict[str, float]:
        return self._by_kind(self._matchup.attackers, self._figures.attackers)

    @property
    def defender_survivors(self) -> dict[str, float]:
        return self._by_kind(self._matchup.defenders, self._figures.defenders)

    @property
    def success(self) -> float:
        """The chance of a capture where there is a territory to take, and otherwise of a win."""
        return self.capture if self._matchup.takeable else self.attacker_wins

    @property
    def survivors_if_successful(self) -> dict[str, float]:
        """The attacker's mean survivors, given `success`. Empty if there is no chance of it."""
        return (
            self._by_kind(self._matchup.attackers, self._figures.victors, self.success)
            if self.success
            else {}
        )

    @cached_property
    def swing_chances(self) -> dict[int, float]:
        """The chance of each swing, lowest first."""
        return dict(sorted(self._spread.swings().items()))

    @cached_property
    def endings(self) -> dict[Ending, float]:
        """What `outcomes` is made from."""
        return self._spread.endings()

    def _chances_of(self, measure: Callable[[Ending], int]) -> dict[int, float]:
        chances: dict[int, float] = defaultdict(float)
        for ending, chance in self.endings.items():
            chances[measure(ending)] += chance
        return dict(sorted(chances.items()))

    @property
    def damage_chances(self) -> dict[int, float]:
        """The chance of each amount of damage from bombing, lowest first."""
        return self._chances_of(lambda ending: ending.damage)

    @property
    def margin_chances(self) -> dict[int, float]:
        """The chance of each number of units that the winner has left: below 0 for the defender, and 0 if
        nobody wins."""
        return self._chances_of(
            lambda end: {"attacker": size(end.attackers), "defender": -size(end.defenders)}.get(
                end.outcome, 0
            )
        )

    def percentile(self, swing: float) -> float:
        """Where a swing stands, from 0 for the attacker's worst luck to 100. Equal results count half."""
        if isinstance(swing, bool) or not isinstance(swing, int | float):
            raise BadInput(f"A swing is a number of IPCs, not {swing!r}.")
        chances = self.swing_chances.items()
        return min(100.0, 100 * sum(p if each < swing else p / 2 for each, p in chances if each <= swing))

    def ending_at(self, percentile: float) -> Ending:
        """Ranked by swing. An ending that is all but impossible is never the answer."""
        ranked = sorted(self.endings.items(), key=lambda pair: (pair[0].swing, pair[0].captured))
        wanted, passed = min(max(percentile / 100, _REMOTE), 1 - _REMOTE), 0.0
        return next((end for end, chance in ranked if (passed := passed + chance) > wanted), ranked[-1][0])

    def interval(self, figure: str = "attacker_wins") -> tuple[float, float]:
        """The 95% interval of a sampled figure: Wilson's for a chance. An exact figure is its own bounds."""
        if figure not in (names := (*_CHANCES, "success", *_MEANS)):
            raise BadInput(f"There is no interval for {figure!r}. Choose from: {', '.join(names)}.")
        value, runs = getattr(self, figure), self.runs
        if self.exact:
            return value, value
        if figure in _MEANS:
            variance = sum(p * (getattr(end, figure) - value) ** 2 for end, p in self.endings.items())
            margin = _Z * sqrt(variance / (runs - 1)) if runs > 1 else float("inf")
            return value - margin, value + margin
        return chance_interval(value, runs)

    @property
    def outcomes(self) -> pl.DataFrame:
        """Every way the battle can end, the attacker's best first."""
        import polars as pl

        text = cache(self._text)
        rows = [
            (end.outcome, end.captured, text(end.attackers), text(end.defenders), size(end.attackers),
             size(end.defenders), end.attacker_loss, end.defender_loss, end.swing, end.damage, chance)
            for end, chance in self.endings.items()
        ]  # fmt: skip
        names = [
            "outcome",
            "captured",
            "attackers_left",
            "defenders_left",
            "attacker_units",
            "defender_units",
        ]
        names += ["attacker_loss", "defender_loss", "swing", "damage"]
        frame = pl.DataFrame(rows, schema=[*names, "chance"], orient="row")
        frame = frame.group_by(names, maintain_order=True).agg(pl.col("chance").sum())
        return frame.sort("swing", "damage", "chance", descending=True)

    @property
    def swings(self) -> pl.DataFrame:
        """Each swing with its chance, and the chance of at least that."""
        import polars as pl

        frame = pl.DataFrame(list(self.swing_chances.items()), schema=["swing", "chance"], orient="row")
        return frame.reverse().with_columns(at_least=pl.col("chance").cum_sum().clip(0, 1))

    @property
    def survivors(self) -> pl.DataFrame:
        """For each side and kind of unit, the chance that so many are left, and that at least so many are."""
        import polars as pl

        rows, counted = [], cache(census)
        for side, kinds in (("attacker", self.attacker_survivors), ("defender", self.defender_survivors)):
            forces: dict[Stack, float] = defaultdict(float)
            for ending, chance in self.endings.items():
                forces[ending.attackers if side == "attacker" else ending.defenders] += chance
            rows += [(side, kind, counted(units)[kind], p) for kind in kinds for units, p in forces.items()]
        schema = {"side": pl.String, "unit": pl.String, "left": pl.Int64, "chance": pl.Float64}
        frame = pl.DataFrame(rows, schema=schema, orient="row").with_row_index()
        frame = frame.with_columns(pl.col("index").min().over("side", "unit"))
        frame = frame.group_by("index", "side", "unit", "left").agg(pl.col("chance").sum())
        frame = frame.sort("index", "left", descending=[False, True])
        return frame.with_columns(at_least=pl.col("chance").cum_sum().over("index").clip(0, 1)).drop("index")

    def __repr__(self) -> str:
        return odds_text(self)

    def _repr_html_(self) -> str:
        return odds_html(self)
