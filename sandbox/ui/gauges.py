"""Chances drawn small."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Mapping
from math import ceil
from typing import TYPE_CHECKING

from sandbox.rules.wording import percent
from sandbox.ui.markup import Html, tag
from sandbox.ui.pieces import signed

if TYPE_CHECKING:
    from sandbox.odds.result import Odds

LIVE_RUNS = 60
"""Few, since sampled odds are redrawn after every click."""
_MOST_BARS = 36


def odds_bar(odds: Odds) -> Html:
    """The chances of a land or sea battle fought to the end."""
    low, high = odds.interval()
    method = (
        "exact odds" if odds.exact else f"odds, from {odds.runs} battles: {low:.0%} to {high:.0%} to win,"
    )
    taken = f"takes it {percent(odds.capture)} · " if odds.kind == "land" else ""
    shares = {"wins": odds.attacker_wins, "draws": odds.draw + odds.retreat, "loses": odds.defender_wins}
    return tag(
        ".odds",
        tag(".meter", (tag(f"i.{name}", style=f"width:{share:.1%}") for name, share in shares.items())),
        tag(
            ".row",
            tag("span.grow", "Wins " if odds.exact else "Wins about ", tag("b", percent(odds.attacker_wins))),
            tag("span.muted", f"{taken}trade {odds.swing:+.0f} IPCs"),
        ),
        title=f"The attacker's {method} if fought to the end. The trade is the gap in mean losses.",
    )


def chance_row(caption: str, chance: float, tip: str = "", chosen: bool = False) -> Html:
    return tag(
        ".row.gauge.chosen" if chosen else ".row.gauge",
        tag("span.caption.short", caption),
        tag(".meter", tag("i", style=f"width:{chance:.1%}")),
        tag("b", percent(chance)),
        title=tip or None,
    )


def balance(share: float) -> Html:
    """A bar from the middle, for a share from -1 to 1."""
    place = f"width:{abs(share) / 2:.1%};margin-left:{0.5 + min(share, 0) / 2:.1%}"
    return tag(".meter", tag("i.loses" if share < 0 else "i", style=place))


def histogram(swings: Mapping[int, float]) -> Html:
    """The chance of each gain or loss in IPCs, without the tails that would not show."""
    likeliest = max(swings.values())
    shown = [swing for swing, chance in swings.items() if chance > likeliest / 100]
    low, high = min(shown), max(shown)
    width, bins = ceil((high - low + 1) / _MOST_BARS), defaultdict[int, float](float)
    for swing in shown:
        bins[swing // width] += swings[swing]
    tallest = max(bins.values())

    def span(first: int) -> str:
        return signed(first) if width == 1 else f"{signed(first)} to {signed(first + width - 1)}"

    bars = (
        tag(
            "i.loses" if index < 0 else "i",
            style=f"height:{bins[index] / tallest:.1%}",
            title=f"{span(index * width)}: {percent(bins[index])}",
        )
        for index in range(low // width, high // width + 1)
    )
    return tag(
        ".histogram",
        tag(".bars", bars),
        tag(".row", tag("small.grow", signed(low)), tag("small", f"{signed(high)} IPCs")),
    )
