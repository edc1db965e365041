"""The odds of a battle, as users get them."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache
from typing import TYPE_CHECKING, NamedTuple

from sandbox.engine.ruleset import Ruleset
from sandbox.model.units import Stack, census
from sandbox.odds.display import odds_html, odds_text
from sandbox.rules.wording import army_text

if TYPE_CHECKING:
    import polars as pl


class Ending(NamedTuple):
    outcome: str
    captured: bool
    attackers_left: str
    defenders_left: str
    attacker_units: int
    defender_units: int
    swing: int


@dataclass(frozen=True, repr=False)
class Odds:
    """Chances run from 0 to 1. Survivors, losses and the swing are means; values are in IPCs."""

    title: str
    attacker_wins: float
    defender_wins: float
    draw: float
    retreat: float
    capture: float
    """The attacker wins with a land unit left to take the territory."""
    attackers: dict[str, int]
    defenders: dict[str, int]
    attacker_survivors: dict[str, float]
    defender_survivors: dict[str, float]
    attacker_loss: float
    defender_loss: float
    _endings: Mapping[Ending, float]
    _rules: Ruleset = field(compare=False)
    exact: bool = True

    @property
    def swing(self) -> float:
        """The value that the defender loses, less the value that the attacker loses."""
        return self.defender_loss - self.attacker_loss

    @property
    def outcomes(self) -> pl.DataFrame:
        """Every way the battle can end, the attacker's best first."""
        import polars as pl

        rows = [(*ending, chance) for ending, chance in self._endings.items()]
        frame = pl.DataFrame(rows, schema=[*Ending._fields, "chance"], orient="row")
        return frame.sort("swing", "chance", descending=True)

    def __repr__(self) -> str:
        return odds_text(self)

    def _repr_html_(self) -> str:
        return odds_html(self)


def summarised(
    rules: Ruleset,
    title: str,
    attackers: Stack,
    defenders: Stack,
    chances: Mapping[tuple[Stack, Stack, bool], float],
    can_be_captured: bool,
) -> Odds:
    def value(counts: Mapping[str, float]) -> float:
        return sum(rules.unit_types[kind].cost * count for kind, count in counts.items())

    @cache
    def described(units: Stack) -> tuple[Counter[str], str, int]:
        counts = census(units)
        return counts, army_text(rules, counts), int(value(counts))

    began = [{kind: n for kind in rules.unit_types if (n := census(s)[kind])} for s in (attackers, defenders)]
    means = [dict.fromkeys(counts, 0.0) for counts in began]
    edge = described(defenders)[2] - described(attackers)[2]
    endings: dict[Ending, float] = defaultdict(float)
    for (attacking, defending, retreated), chance in chances.items():
        one, two = described(attacking), described(defending)
        counts, texts, values = (one[0], two[0]), (one[1], two[1]), (one[2], two[2])
        for mean, left in zip(means, counts, strict=True):
            for kind, count in left.items():
                mean[kind] += count * chance
        decided = "draw" if bool(attacking) == bool(defending) else "attacker" if attacking else "defender"
        troops = any(rules.domain[kind] == "land" for kind in counts[0])
        captured = can_be_captured and troops and not defending
        sizes, swing = (counts[0].total(), counts[1].total()), edge + values[0] - values[1]
        endings[Ending("retreat" if retreated else decided, captured, texts[0], texts[1], *sizes, swing)] += (
            chance
        )

    def share(outcome: str) -> float:
        return min(1.0, sum((chance for ending, chance in endings.items() if ending.outcome == outcome), 0.0))

    return Odds(
        title=title,
        attacker_wins=share("attacker"),
        defender_wins=share("defender"),
        draw=share("draw"),
        retreat=share("retreat"),
        capture=min(1.0, sum((chance for ending, chance in endings.items() if ending.captured), 0.0)),
        attackers=began[0],
        defenders=began[1],
        attacker_survivors=means[0],
        defender_survivors=means[1],
        attacker_loss=max(0.0, value(began[0]) - value(means[0])),
        defender_loss=max(0.0, value(began[1]) - value(means[1])),
        _endings=dict(endings),
        _rules=rules,
    )
