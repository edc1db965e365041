"""Odds as text and as HTML. Text takes the notebook's colour, so either theme suits it."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Mapping
from html import escape
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from sandbox.odds.result import Odds

_ATTACKER, _DEFENDER, _DRAW, _RETREAT = "#d9702b", "#3f7fcf", "#8d939b", "#b79ad1"
_WIDTH, _HEIGHT = 520, 64
_VISIBLE = 0.0005


def _percent(chance: float) -> str:
    if 0 < chance < _VISIBLE:
        return "<0.1%"
    return ">99.9%" if 1e-12 < 1 - chance < _VISIBLE else f"{chance:.1%}"


def _shares(odds: Odds) -> list[tuple[str, float, str]]:
    return [
        ("Attacker wins", odds.attacker_wins, _ATTACKER),
        *([("Retreat", odds.retreat, _RETREAT)] if odds.retreat else []),
        ("Draw", odds.draw, _DRAW),
        ("Defender wins", odds.defender_wins, _DEFENDER),
    ]


def _facts(odds: Odds) -> list[tuple[str, str]]:
    def left(means: Mapping[str, float], loss: float) -> str:
        units = ", ".join(f"{n:.1f} {odds._rules.unit_types[kind].plural}" for kind, n in means.items())
        return f"{units or 'nothing'} (loses {loss:.1f} IPCs)"

    return [
        ("Territory taken", _percent(odds.capture)),
        ("Mean attackers left", left(odds.attacker_survivors, odds.attacker_loss)),
        ("Mean defenders left", left(odds.defender_survivors, odds.defender_loss)),
        ("Mean swing", f"{odds.swing:+.1f} IPCs for the attacker"),
    ]


def odds_text(odds: Odds) -> str:
    shares = ", ".join(f"{name.lower()} {_percent(chance)}" for name, chance, _ in _shares(odds))
    return "\n  ".join([odds.title, f"Exact odds: {shares}", *(f"{k}: {v}" for k, v in _facts(odds))])


def _spread(odds: Odds) -> str:
    """A bar for each number of units that the winner may have left."""
    margins: dict[int, float] = defaultdict(float)
    for ending, chance in odds._endings.items():
        margins[0 if ending.outcome == "draw" else ending.attacker_units - ending.defender_units] += chance
    tallest = max(margins.values())
    shown = [margin for margin, chance in margins.items() if chance > tallest / 200]
    span = range(max(shown), min(shown) - 1, -1)
    if odds.retreat or len(span) < 2:
        return ""
    step, every, parts = _WIDTH / len(span), -(-len(span) // 20), []
    for index, margin in enumerate(span):
        colour = _ATTACKER if margin > 0 else _DEFENDER if margin else _DRAW
        height, width = _HEIGHT * margins[margin] / tallest, min(step * 0.84, 44)
        middle = (index + 0.5) * step
        parts.append(
            f"<rect x='{middle - width / 2:.1f}' y='{_HEIGHT - height:.1f}' width='{width:.1f}' "
            f"height='{height:.1f}' fill='{colour}'><title>{escape(_percent(margins[margin]))}</title></rect>"
        )
        if margin % every == 0:
            parts.append(f"<text x='{middle:.1f}' y='{_HEIGHT + 13}'>{abs(margin)}</text>")
    return (
        "<div style='opacity:.7;margin:10px 0 4px'>Units the winner has left</div>"
        f"<svg viewBox='0 0 {_WIDTH} {_HEIGHT + 16}' width='100%' font-size='11' text-anchor='middle' "
        f"fill='currentColor' style='overflow:visible'>{''.join(parts)}</svg>"
    )


def odds_html(odds: Odds) -> str:
    shares = _shares(odds)
    bar = "".join(f"<div style='width:{p:.3%};background:{colour}'></div>" for _, p, colour in shares)
    keys = "".join(
        f"<span><span style='color:{colour}'>■</span> {name} <b>{escape(_percent(chance))}</b></span>"
        for name, chance, colour in shares
    )
    facts = "".join(f"<span style='opacity:.7'>{k}</span><span>{escape(v)}</span>" for k, v in _facts(odds))
    return (
        f"<div style='max-width:{_WIDTH}px;line-height:1.45'><b>{escape(odds.title)}</b> "
        "<span style='opacity:.7;white-space:nowrap'>(exact odds)</span>"
        f"<div style='display:flex;height:14px;margin:6px 0;border-radius:4px;overflow:hidden'>{bar}</div>"
        f"<div style='display:flex;flex-wrap:wrap;gap:0 12px;justify-content:space-between'>{keys}</div>"
        f"<div style='display:grid;grid-template-columns:max-content 1fr;gap:1px 14px;margin-top:8px'>{facts}"
        f"</div>{_spread(odds)}</div>"
    )
