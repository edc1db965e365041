"""Odds as text and as HTML. Text takes the notebook's colour, so either theme suits it."""

from __future__ import annotations

from collections.abc import Mapping
from html import escape
from typing import TYPE_CHECKING

from sandbox.rules.wording import counted, listed

if TYPE_CHECKING:
    from sandbox.odds.result import Odds

_ATTACKER, _DEFENDER, _DRAW, _RETREAT = "#3f7fcf", "#d9702b", "#8d939b", "#b79ad1"
_WIDTH, _HEIGHT = 520, 64
_VISIBLE = 0.0005
_LEFT = "Units the winner has left"


def percent(chance: float) -> str:
    if 0 < chance < _VISIBLE:
        return "<0.1%"
    return ">99.9%" if 1e-12 < 1 - chance < _VISIBLE else f"{chance:.1%}"


def _colour_of(advantage: int) -> str:
    return _ATTACKER if advantage > 0 else _DEFENDER if advantage else _DRAW


def is_battle(odds: Odds) -> bool:
    return odds.attacker_wins + odds.defender_wins + odds.draw + odds.retreat > 0


def _shares(odds: Odds) -> list[tuple[str, float, str]]:
    return [
        ("Attacker wins", odds.attacker_wins, _ATTACKER),
        *([("Retreat", odds.retreat, _RETREAT)] if odds.retreat else []),
        ("Draw", odds.draw, _DRAW),
        ("Defender wins", odds.defender_wins, _DEFENDER),
    ][: None if is_battle(odds) else 0]


def method_of(odds: Odds) -> str:
    return "exact odds" if odds.exact else f"sampled from {counted(odds.runs, 'run')}"


def _facts(odds: Odds) -> list[tuple[str, str]]:
    def left(means: Mapping[str, float], loss: float) -> str:
        units = ", ".join(f"{n:.1f} {odds._rules.unit_types[kind].plural}" for kind, n in means.items())
        return f"{units or 'nothing'} (loses {loss:.1f} IPCs)"

    def mean(figure: str, form: str) -> str:
        value, margin = getattr(odds, figure), odds.interval(figure)[1] - getattr(odds, figure)
        return f"{round(value, 1) + 0.0:{form}}" + ("" if odds.exact else f" ± {margin:.1f}")

    apart = ", damage apart" if odds.damage else ""
    wins = " to ".join(map(percent, odds.interval()))
    facts = [
        ("95% interval", f"the attacker wins {wins}", is_battle(odds) and not odds.exact),
        ("Territory taken", percent(odds.capture), odds.kind == "land"),
        ("Mean damage", mean("damage", ".1f"), odds.damage or odds.kind == "raid"),
        ("Mean attackers left", left(odds.attacker_survivors, odds.attacker_loss), odds.attackers),
        ("Mean defenders left", left(odds.defender_survivors, odds.defender_loss), odds.defenders),
        ("Mean swing", f"{mean('swing', '+.1f')} IPCs for the attacker{apart}", True),
        ("Mean rounds", f"{odds.rounds:.1f}", is_battle(odds)),
        ("First at sea", f"{listed(odds.sea_battles)}, whose losses are not counted here", odds.sea_battles),
        ("Taken to be", odds.assumed, odds.assumed),
        ("Not exact", odds.why_sampled, not odds.exact),
    ]
    return [(name, text) for name, text, shown in facts if shown]


def odds_text(odds: Odds) -> str:
    shares = ", ".join(f"{name.lower()} {percent(chance)}" for name, chance, _ in _shares(odds))
    headline = method_of(odds).capitalize() + (f": {shares}" if shares else "")
    return "\n  ".join([odds.title, headline, *(f"{k}: {v}" for k, v in _facts(odds))])


def _distribution(odds: Odds) -> tuple[str, dict[int, float]]:
    """The one that says most about this battle, and its name."""
    if not is_battle(odds) and odds.damage:
        return "Damage", odds.damage_chances
    if odds.retreat or not is_battle(odds) or (odds.kind == "sea" and odds.draw > 0.2):
        return "Swing in IPCs", odds.swing_chances
    return _LEFT, odds.margin_chances


def _spread(odds: Odds) -> str:
    name, chances = _distribution(odds)
    tallest = max(chances.values())
    shown = [value for value, chance in chances.items() if chance > tallest / 200]
    span = range(min(shown), max(shown) + 1)[:: 1 if name == "Damage" else -1]
    if len(span) < 2:
        return ""
    step, parts = _WIDTH / len(span), []
    every = next(each for each in (1, 2, 5, 10, 20, 50, 100, 200, 500, len(span)) if len(span) <= 20 * each)
    for index, value in enumerate(span):
        colour, chance = _colour_of(value), chances.get(value, 0.0)
        height, width, middle = _HEIGHT * chance / tallest, min(step * 0.84, 44), (index + 0.5) * step
        if chance:
            parts.append(
                f"<rect x='{middle - width / 2:.1f}' y='{_HEIGHT - height:.1f}' width='{width:.1f}' "
                f"height='{height:.1f}' fill='{colour}'><title>{escape(percent(chance))}</title></rect>"
            )
        if value % every == 0:
            parts.append(
                f"<text x='{middle:.1f}' y='{_HEIGHT + 13}'>{abs(value) if name == _LEFT else value}</text>"
            )
    return (
        f"<div style='opacity:.7;margin:10px 0 4px'>{name}</div>"
        f"<svg viewBox='0 0 {_WIDTH} {_HEIGHT + 16}' width='100%' font-size='11' text-anchor='middle' "
        f"fill='currentColor' style='overflow:visible'>{''.join(parts)}</svg>"
    )


def odds_html(odds: Odds) -> str:
    shares = _shares(odds)
    bar = "".join(
        f"<div style='width:{p:.3%};height:14px;background:{colour}'></div>" for _, p, colour in shares
    )
    keys = "".join(
        f"<span><span style='color:{colour}'>■</span> {name} <b>{escape(percent(chance))}</b></span>"
        for name, chance, colour in shares
    )
    facts = "".join(f"<span style='opacity:.7'>{k}</span><span>{escape(v)}</span>" for k, v in _facts(odds))
    return (
        f"<div style='max-width:{_WIDTH}px;line-height:1.45'><b>{escape(odds.title)}</b> "
        f"<span style='opacity:.7;white-space:nowrap'>({method_of(odds)})</span>"
        f"<div style='display:flex;margin:6px 0;border-radius:4px;overflow:hidden'>{bar}</div>"
        f"<div style='display:flex;flex-wrap:wrap;gap:0 12px;justify-content:space-between'>{keys}</div>"
        f"<div style='display:grid;grid-template-columns:max-content 1fr;gap:1px 14px;margin-top:8px'>{facts}"
        f"</div>{_spread(odds)}</div>"
    )
