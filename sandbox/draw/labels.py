"""The ways to label a space, from everything in it down to a dot."""

import re
from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from html import escape
from typing import Literal, NamedTuple

from sandbox.draw import tokens
from sandbox.draw.scene import BattleState, OwnerStyle, SpaceView
from sandbox.draw.shading import badge
from sandbox.draw.tokens import Token

Detail = Literal["totals", "world", "region", "units"]
_NAME_SIZE = 10
_LINE = 11
_SPACING = 2
_ANYWHERE = 9.0
_ZONE = re.compile(r"Sea Zone (\d+\w?)|(\d+\w?) Sea Zone")


class Label(NamedTuple):
    """Markup with its top left corner at the origin.

    `loss` prices what it leaves out, and `tolerance` is how badly it may fit. Both are on the scale of
    the share of a label that lies on foreign ground.
    """

    width: float
    height: float
    markup: str
    loss: float
    tolerance: float


def _name_lines(name: str, limit: float) -> list[str]:
    lines: list[str] = []
    for word in name.split():
        if lines and tokens.text_width(f"{lines[-1]} {word}", _NAME_SIZE) <= limit:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return lines


def row_width(row: Sequence[Token]) -> float:
    return sum(token.width + _SPACING for token in row) - _SPACING


def row_markup(row: Sequence[Token], x: float, y: float) -> str:
    parts = []
    for token in row:
        parts.append(f'<g transform="translate({x:.1f} {y:.1f})">{token.markup}</g>')
        x += token.width + _SPACING
    return "".join(parts)


def flow(items: Sequence[Token], limit: float) -> list[list[Token]]:
    rows: list[list[Token]] = []
    for token in items:
        if rows and row_width([*rows[-1], token]) <= limit:
            rows[-1].append(token)
        else:
            rows.append([token])
    return rows


def _compose(
    name: str,
    faint: bool,
    facts: list[Token],
    units: list[Token],
    limit: float,
    loss: float,
    tolerance: float,
) -> Label:
    lines = _name_lines(name, limit)
    together = row_width(facts + units) <= limit
    rows = flow(facts + units, limit) if together else flow(facts, limit) + flow(units, limit)
    width = max([*(tokens.text_width(line, _NAME_SIZE) for line in lines), *map(row_width, rows)])
    parts = [
        f'<text class="name{" faint" * faint}" x="{width / 2:.1f}" y="{_LINE * i + 8.5}">'
        f"{escape(line)}</text>"
        for i, line in enumerate(lines)
    ]
    y = float(_LINE * len(lines) + bool(lines and rows))
    for row in rows:
        height = max(token.height for token in row)
        parts.append(row_markup(row, (width - row_width(row)) / 2, y + height / 2))
        y += height + _SPACING
    return Label(round(width, 1), y - _SPACING * bool(rows), "".join(parts), loss, tolerance)


@lru_cache(maxsize=4096)
def labels_for(
    space: SpaceView, water: bool, battle: BattleState | None, styles: tuple[OwnerStyle, ...], detail: Detail
) -> tuple[Label, ...]:
    """The labels to choose from, in order of what they leave out."""
    colours = {style.name: style.colour for style in styles}
    counts: Counter[str] = Counter()
    for stack in space.stacks:
        counts[stack.power] += stack.count
    totals = [tokens.total(count, colours[power], afloat=water) for power, count in counts.items()]
    fight = [tokens.battle(battle)] if battle else []
    fight += [badge(space.shade)] if space.shade else []
    city = [tokens.capital()] if space.capital else [tokens.victory_city()] if space.victory_city else []
    city += [tokens.convoy(colours[each.power], active=each.active) for each in space.convoys]
    value = [tokens.coin(space.value)] if space.value else []
    owner = [tokens.emblem(colours[space.owner])] if space.owner and not space.impassable else []
    works = [*map(tokens.facility, space.facilities), *map(tokens.mark, space.marks)]
    name, number = space.name, []
    if water and (zone := _ZONE.fullmatch(name)):
        name, number = "", [tokens.words(zone[1] or zone[2], "number")]
    labels: dict[str, Label] = {}

    def offer(
        name: str,
        facts: list[Token],
        units: list[Token],
        limits: Sequence[float],
        loss: float,
        tolerance: float,
    ) -> None:
        if space.impassable and not units:
            tolerance = min(tolerance, 0.25)  # faint names are unreadable on a neighbour's colour
        for rank, limit in enumerate(limits if name or facts or units else ()):
            label = _compose(
                name, space.impassable or water, facts, units, limit, loss + 0.015 * rank, tolerance
            )
            labels.setdefault(label.markup, label)

    facts = fight + number + owner + value + city + works
    if detail == "units":
        chips = [
            tokens.chip(stack, colours[stack.power], with_emblem=stack.power != space.owner)
            for stack in space.stacks
        ]
        limits = (104, 140, 72, 44) if len(chips) < 9 else (150, 200, 110, 76)
        offer(name, facts, chips, limits, 0, 0.62)
    if detail in ("region", "units"):
        offer(
            name,
            fight + number + ([] if space.owner in counts else owner) + value + city + works,
            totals,
            (84, 50),
            0.6,
            0.42,
        )
        offer(name, fight + number + city, totals, (84, 44), 0.8, 0.42)
        offer("", fight + value + city, totals, (60, 36), 1.0, 0.4)
    elif detail == "world":
        offer(name, fight + number + city, totals, (60, 30), 0.9, 0.1)
    offer("", fight + city, totals, (66, 40, 20), 1.2, 0.75)
    offer("", fight, totals, (66, 20), 1.6, _ANYWHERE if battle else 0.9)
    offer("", fight, [tokens.dot(colours[power]) for power in counts], (30,), 2.4, _ANYWHERE)
    return tuple(sorted(labels.values(), key=lambda label: label.loss))
