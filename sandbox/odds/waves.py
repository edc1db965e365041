"""Several attacks, one after another, on the same defenders."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Mapping, Sequence
from html import escape
from inspect import signature
from math import ceil
from pathlib import Path
from typing import TYPE_CHECKING, Any

from sandbox.formats.notation import ArmyLike
from sandbox.model.errors import BadInput
from sandbox.model.position import Battle
from sandbox.model.units import Stack, Unit, stacked
from sandbox.odds.calculator import Attack, arranged_attack, battle_odds
from sandbox.odds.display import percent
from sandbox.odds.endings import Ending
from sandbox.odds.result import Odds, chance_interval
from sandbox.rules.capture import goes_with_the_land
from sandbox.rules.combat.battle import clear_battlefield

if TYPE_CHECKING:
    import polars as pl

_MOST_WAVES = 10
_NEGLIGIBLE = 1e-14
_USUAL = {name: parameter.default for name, parameter in signature(battle_odds).parameters.items()}
_COMMON = ("variant", "options", "overrides", "space", "runs", "seed", "exact")


class Waves:
    """A wave attacks only if those before it have failed. Its odds are those given that it does."""

    def __init__(self, waves: Sequence[Odds], needed: Sequence[float], successes: Sequence[float]) -> None:
        self.waves, self.needed, self._successes = list(waves), list(needed), list(successes)
        self.success = min(1.0, sum(successes))
        """The chance that some wave takes the territory or, at sea, leaves no defender."""
        self.attacker_loss = sum(p * odds.attacker_loss for p, odds in zip(needed, waves, strict=True))
        self.defender_loss = sum(p * odds.defender_loss for p, odds in zip(needed, waves, strict=True))
        self.swing = self.defender_loss - self.attacker_loss
        self.runs = max(odds.runs for odds in waves)
        self.exact = not self.runs

    def interval(self) -> tuple[float, float]:
        """The 95% interval of `success`."""
        return chance_interval(self.success, self.runs)

    def _rows(self) -> list[tuple[int, str, float, float, float, float]]:
        return [
            (
                at + 1,
                odds.attacker_text,
                needed,
                self._successes[at],
                sum(self._successes[: at + 1]),
                needed * odds.swing,
            )
            for at, (odds, needed) in enumerate(zip(self.waves, self.needed, strict=True))
        ]

    @property
    def table(self) -> pl.DataFrame:
        """A row for each wave. Its figures are over all cases, and not only those in which it attacks."""
        import polars as pl

        return pl.DataFrame(
            self._rows(), ["wave", "attackers", "needed", "success", "success_so_far", "swing"], orient="row"
        )

    def _headline(self) -> str:
        bounds = " to ".join(map(percent, self.interval()))
        method = "exact odds" if self.exact else f"sampled, 95% interval {bounds}"
        return f"Success {percent(self.success)} ({method}), mean swing {self.swing:+.1f} IPCs"

    def __repr__(self) -> str:
        lines = [
            f"Wave {wave}, {units}: needed {percent(needed)}, success so far {percent(so_far)}, "
            f"swing {swing:+.1f}"
            for wave, units, needed, _, so_far, swing in self._rows()
        ]
        return "\n  ".join([f"Waves against {self.waves[0].defender_text}", *lines, self._headline()])

    def _repr_html_(self) -> str:
        rows = [("Wave", "Attackers", "Needed", "Success so far", "Swing")] + [
            (str(wave), units, percent(needed), percent(so_far), f"{swing:+.1f}")
            for wave, units, needed, _, so_far, swing in self._rows()
        ]
        cells = "".join(
            f"<span style='text-align:{'left' if column < 2 else 'right'};opacity:{1 if at else 0.7}'>"
            f"{escape(text)}</span>"
            for at, row in enumerate(rows)
            for column, text in enumerate(row)
        )
        return (
            "<div style='max-width:620px;line-height:1.45'>"
            f"<b>Waves against {escape(self.waves[0].defender_text)}</b>"
            "<div style='display:grid;grid-template-columns:auto 1fr repeat(3,auto);gap:0 16px;margin:6px 0'>"
            f"{cells}</div>{escape(self._headline())}</div>"
        )


def wave_odds(
    waves: Sequence[ArmyLike | Mapping[str, Any]],
    defender: ArmyLike,
    variant: str | Path = "lhtr",
    **settings: Any,
) -> Waves:
    """The odds of attacks in turn on one stack: `wave_odds(["5 inf, 2 ftr", "4 tanks"], "8 inf")`.

    `settings` are the arguments of `battle_odds`. A wave may have its own for the attack, as in
    `{"attacker": "5 inf", "retreat_after": 1}`. Its survivors take no part in later waves.
    """
    if not isinstance(waves, list | tuple) or not 1 <= len(waves) <= _MOST_WAVES:
        raise BadInput(f"waves is a list of 1 to {_MOST_WAVES} armies, as in ['5 inf', '3 tanks'].")
    if unknown := sorted(settings.keys() - (_USUAL.keys() - {"attacker"})):
        raise BadInput(f"wave_odds has no argument {unknown[0]!r}. It takes those of battle_odds.")
    common = _USUAL | settings | {"defender": defender, "variant": variant}
    attacks = [_attack(number, wave, common) for number, wave in enumerate(waves, 1)]
    if len({attack.space for attack in attacks}) > 1:
        raise BadInput("Some waves would fight on land and some at sea. Name the space.")
    return in_waves(attacks)


def _attack(number: int, wave: Any, common: Mapping[str, Any]) -> Attack:
    own = wave if isinstance(wave, Mapping) and "attacker" in wave else {"attacker": wave}
    for name in own:
        if name not in _USUAL or name in _COMMON or name.startswith("defender"):
            raise BadInput(f"Wave {number} cannot have its own {name!r}.")
    try:
        return arranged_attack({**common, **own})
    except BadInput as error:
        raise BadInput(f"Wave {number}: {error}") from None


def in_waves(attacks: Sequence[Attack]) -> Waves:
    """The defenders are those of the first attack."""
    first = attacks[0]
    fixed = [group for group in first.defenders if goes_with_the_land(first.state, group[0])]
    standing: dict[Stack, float] = {first.defenders: 1.0}
    waves, needed, successes = [], [], []
    for number, attack in enumerate(attacks):
        if not standing:
            break
        total, runs, seed = sum(standing.values()), attack.method.runs, attack.method.seed
        parts = []
        for at, (defenders, chance) in enumerate(standing.items()):
            method = attack.method._replace(
                runs=ceil(runs * chance / total), seed=seed + 1_009 * at + 101 * number
            )
            parts.append((chance / total, attack._replace(defenders=defenders, method=method).odds()))
        odds = parts[0][1] if len(parts) == 1 else Odds.mixed(parts, runs)
        left: dict[Stack, float] = defaultdict(float)
        success = 0.0
        for ending, chance in odds.endings.items():
            if _succeeds(ending, odds):
                success += total * chance
            else:
                left[ending.defenders] += total * chance
        standing = defaultdict(float)
        for defenders, chance in left.items():
            if chance > _NEGLIGIBLE:
                standing[stacked((*_after_repairs(attack, defenders), *fixed))] += chance
        waves.append(odds)
        needed.append(min(1.0, total))
        successes.append(success)
    return Waves(waves, needed, successes)


def _succeeds(ending: Ending, odds: Odds) -> bool:
    return ending.captured if odds.kind == "land" else ending.outcome == "attacker" or not ending.defenders


def _after_repairs(attack: Attack, units: Stack) -> Stack:
    state = attack.state.trial()
    state.position.battle = Battle(attack.space, "sea" if attack.space in state.board.seas else "land")
    state.position.units[attack.space] = stacked(
        (Unit(u.power, u.kind, u.damage), count) for u, count in units
    )
    clear_battlefield(state)
    return state.units(attack.space)
