"""The small things that labels and the legend are made of, in screen pixels.

Each token starts at x = 0 and is centred on y = 0.
"""

from html import escape
from typing import NamedTuple

from sandbox.draw.icons import icon_reference, icon_width
from sandbox.draw.palette import colour_class, swatch
from sandbox.draw.scene import BattleState, Facility, Mark, Stack

_STAR = "M0-6.4 1.8-2.2 6.3-1.8 2.9 1.2 3.9 5.6 0 3.3-3.9 5.6-2.9 1.2-6.3-1.8-1.8-2.2Z"
_BURST = "M0-9 2.5-6 6.4-6.4 6-2.5 9 0 6 2.5 6.4 6.4 2.5 6 0 9-2.5 6-6.4 6.4-6 2.5-9 0-6-2.5-6.4-6.4-2.5-6Z"
_MARKS = {
    "convoy": "M-4-2.6H1.4V-4.2L4.4-1.8 1.4.4V-1.2H-4ZM4 2.8H-1.4V4.4L-4.4 2-1.4-.2V1.4H4Z",
    "recruiting": "M-3-4.2H-1.8V-3.6H4L2.2-1.4 4 .8H-1.8V4.4H-3Z",
    "kamikaze": "M3.6 3.6-2 3-.4 1.4-4-2.4-2.4-4 1.4-.4 3-2Z",
    "jungle": "M-.7 4.6-.5-.6Q-3-1.4-4.4 1.2-4.8-2.6-1.4-2.4-2.4-3.8-3.8-3.6-1.2-5.6 0-2.8 1.2-5.6 3.8-3.6"
    " 2.4-3.8 1.4-2.4 4.8-2.6 4.4 1.2 3-1.4.5-.6L.7 4.6Z",
    "fallout": "M-.7-1.2-2.5-4.3A5 5 0 0 0-5 0H-1.4ZM.7-1.2 2.5-4.3A5 5 0 0 1 5 0H1.4Z"
    "M-.7 1.2-2.5 4.3A5 5 0 0 0 2.5 4.3L.7 1.2ZM-.8 0a.8.8 0 1 1 1.6 0a.8.8 0 1 1-1.6 0Z",
    "cloud": "M-3.6-1.2A1.5 1.5 0 0 1-3.4-3.7 5.4 5.4 0 0 1 3.4-3.7 1.5 1.5 0 0 1 3.6-1.2Z"
    "M-.8-1.2H.8L1.2 3H-1.2ZM-2.8.6Q0-.5 2.8.6 0 1.9-2.8.6ZM-3.8 4Q0 1.2 3.8 4 0 5.2-3.8 4Z",
    "siege": "M-2-4.6H2L0-1.5ZM-2 4.6H2L0 1.5ZM-4.6-2V2L-1.5 0ZM4.6-2V2L1.5 0Z",
    "ruins": "M-4 3.4V-1L-2.6-2.6-1.6-.4V1.4H-.8V-4.2L.6-2.6 1.4-3.2V1L2.8-.6 4 .8V3.4Z",
}
_DIGIT = 6.2


class Token(NamedTuple):
    width: float
    height: float
    markup: str


def text_width(text: str, size: float) -> float:
    """A slightly generous estimate for the map's sans-serif font."""

    def advance(letter: str) -> float:
        if letter in "iljtfI .,'-r":
            return 0.31
        if letter in "mwMW" or ord(letter) > 0x2000:
            return 0.95
        return 0.73 if letter.isupper() else 0.59

    return size * sum(map(advance, text))


def words(text: str, css_class: str, size: float = 10) -> Token:
    width = text_width(text, size)
    return Token(
        width, size + 1, f'<text class="{css_class}" x="{width / 2:.1f}" y="3.5">{escape(text)}</text>'
    )


def _emblem_at(colour: str, x: float, scale: float) -> str:
    return f'<path transform="translate({x} 0)scale({scale})" d="{swatch(colour).emblem}"/>'


def emblem(colour: str) -> Token:
    return Token(10, 11, f'<g class="emblem {colour_class(colour)}">{_emblem_at(colour, 5, 1.1)}</g>')


def coin(value: int) -> Token:
    width = max(13, 4 + 5.4 * len(str(value)))
    return Token(
        width,
        13,
        f'<g class="coin"><rect y="-6.5" width="{width:g}" height="13" rx="6.5"/>'
        f'<text x="{width / 2:g}" y="3.3">{value:d}</text></g>',
    )


def capital() -> Token:
    return Token(13, 13, f'<path class="capital" transform="translate(6.5 0)" d="{_STAR}"/>')


def victory_city() -> Token:
    return Token(10, 11, '<circle class="city" cx="5" r="4.4"/><circle class="city-core" cx="5" r="1.7"/>')


def mark(kind: Mark) -> Token:
    return Token(
        13,
        13,
        f'<g class="zone {kind}" transform="translate(6.5 0)"><circle r="6.2"/>'
        f'<path d="{_MARKS[kind]}"/></g>',
    )


def convoy(colour: str, *, active: bool = True) -> Token:
    """The convoy sign on a disc of its owner's colour; faint and struck through while inactive."""
    strike = "" if active else '<path class="struck" d="M-7 7 7-7"/>'
    return Token(
        16,
        16,
        f'<g transform="translate(8 0)"><g class="piece {colour_class(colour)}{"" if active else " spent"}">'
        f'<circle class="body" r="7.6"/>'
        f'<path transform="scale(1.15)" d="{_MARKS["convoy"]}"/></g>{strike}</g>',
    )


def battle(state: BattleState) -> Token:
    sign = "M-2.8.2-.8 2.2 2.8-2" if state == "fought" else "M-2.6-2.6 2.6 2.6M2.6-2.6-2.6 2.6"
    return Token(
        18,
        18,
        f'<g class="battle {state}" transform="translate(9 0)"><path d="{_BURST}"/>'
        f'<path class="sign" d="{sign}"/></g>',
    )


def _damage(x: float, amount: int) -> Token:
    width = 5 + 5.2 * len(str(amount))
    return Token(
        width,
        12,
        f'<g class="damage"><rect x="{x:g}" y="-6" width="{width:g}" height="12" rx="3"/>'
        f'<text x="{x + width / 2:g}" y="3.2">{amount:d}</text></g>',
    )


def facility(item: Facility) -> Token:
    width = icon_width(item.kind) * 0.85 + 1
    markup = f'<g class="facility" transform="translate(.5 -7)scale(.85)">{icon_reference(item.kind)}</g>'
    if item.damage:
        tag = _damage(width, item.damage)
        width, markup = width + tag.width, markup + tag.markup
    return Token(width, 14, markup)


def chip(stack: Stack, colour: str, *, with_emblem: bool) -> Token:
    """One kind of unit and its count."""
    start = 12 if with_emblem else 3
    count_at = start + icon_width(stack.unit) * 0.8 + 2
    width = count_at + _DIGIT * len(str(stack.count)) + 3
    inside = _emblem_at(colour, 6.4, 0.8) if with_emblem else ""
    inside += f'<g transform="translate({start} -6.4)scale(.8)">{icon_reference(stack.unit)}</g>'
    inside += f'<text class="count" x="{count_at:.1f}" y="4">{stack.count:d}</text>'
    if stack.submerged:
        inside += f'<path class="wave" d="M{start} -4.6q2.2-2.6 4.5 0t4.5 0 4.5 0 4.5 0"/>'
    if stack.damaged:
        tag = _damage(round(width - 1, 1), stack.damaged)
        width, inside = width + tag.width + 1, inside + tag.markup
    states = "".join(f" {state}" for state in ("aboard", "submerged", "spent") if getattr(stack, state))
    return Token(
        width,
        17,
        f'<g class="piece {colour_class(colour)}{states}">'
        f'<rect class="body" y="-8.5" width="{width:.1f}" height="17" rx="4"/>{inside}</g>',
    )


def total(count: int, colour: str, *, afloat: bool = False) -> Token:
    """All of one power's units in a space. At sea the badge is a hull, to tell it from an island's."""
    inset = 1.5 * afloat
    width = 14 + 5.6 * len(str(count)) + 2 * inset
    body = f'<rect class="body" y="-6.5" width="{width:g}" height="13" rx="6.5"/>'
    if afloat:
        body = f'<path class="body" d="M0-6.5H{width:g}l-1 8-3 5H4l-3-5Z"/>'
    return Token(
        width,
        13,
        f'<g class="piece {colour_class(colour)}">{body}{_emblem_at(colour, 6.4 + inset, 0.75)}'
        f'<text class="total" x="{10.8 + inset:g}" y="3.6">{count:d}</text></g>',
    )


def dot(colour: str) -> Token:
    """A power's presence, where there is no room for a number."""
    return Token(8, 8, f'<g class="emblem {colour_class(colour)}">{_emblem_at(colour, 4, 0.9)}</g>')
