"""A key to the owners and signs that a scene uses."""

from textwrap import wrap

import numpy as np

from sandbox.draw import tokens
from sandbox.draw.arrows import arrow_markup
from sandbox.draw.crossings import dashes
from sandbox.draw.icons import unit_title
from sandbox.draw.labels import flow, row_markup, row_width
from sandbox.draw.palette import colour_class
from sandbox.draw.scene import Facility, Scene, Stack
from sandbox.draw.shading import shade_keys
from sandbox.draw.tokens import Token

BATTLE_TITLES = {"pending": "Battle to come", "current": "Battle now", "fought": "Battle fought"}
MARK_TITLES = {
    "convoy": "Convoy zone",
    "kamikaze": "Kamikaze zone",
    "jungle": "Jungle",
    "fallout": "Fallout",
    "cloud": "Mushroom cloud",
    "siege": "Besieged",
    "recruiting": "Recruiting drive",
    "ruins": "Destroyed city",
}
_ROW = 22
_PADDING = 7


def _entry(sign: Token, caption: str) -> Token:
    text = tokens.words(caption, "caption", 10.4)
    return Token(sign.width + text.width + 16, _ROW, row_markup([sign, Token(0, 0, ""), text], 6, 0))


def _owner(colour: str) -> Token:
    land = f'<rect class="land {colour_class(colour)}" y="-7.5" width="24" height="15" rx="3"/>'
    return Token(24, 15, land + row_markup([tokens.emblem(colour)], 7, 0))


def _signs(scene: Scene) -> list[tuple[Token, str]]:
    spaces = scene.spaces
    stacks = [stack for space in spaces for stack in space.stacks]
    signs = [(tokens.coin(3), "Value")] if any(space.value for space in spaces) else []
    if any(space.capital for space in spaces):
        signs.append((tokens.capital(), "Capital"))
    if any(space.victory_city for space in spaces):
        signs.append((tokens.victory_city(), "Victory city"))
    for kind in sorted({item.kind for space in spaces for item in space.facilities}):
        signs.append((tokens.facility(Facility(kind)), unit_title(kind)))
    for mark in sorted({mark for space in spaces for mark in space.marks}):
        signs.append((tokens.mark(mark), MARK_TITLES[mark]))
    for active in sorted({each.active for space in spaces for each in space.convoys}, reverse=True):
        signs.append((tokens.convoy("gray", active=active), "Convoy" if active else "Inactive convoy"))
    if any(space.impassable for space in spaces):
        patch = 'y="-7.5" width="24" height="15" rx="3"'
        hatched = f'<rect class="land k-impassable" {patch}/><rect fill="url(#aa-hatch)" {patch}/>'
        signs.append((Token(24, 15, hatched), "Impassable"))
    if scene.crossings:
        signs.append((Token(27, 13, dashes("M1 0H26", ["gray"])), "Crossing under a gun"))
    if stacks:
        signs.append((tokens.total(7, "gray"), "Units on land"))
        signs.append((tokens.total(7, "gray", afloat=True), "Units at sea"))
    examples = {
        "damaged": Stack("", "battleship", 2, damaged=1),
        "aboard": Stack("", "infantry", 1, aboard=True),
        "submerged": Stack("", "submarine", 1, submerged=True),
        "spent": Stack("", "tank", 1, spent=True),
    }
    for state, example in examples.items():
        if any(getattr(stack, state) for stack in stacks):
            signs.append((tokens.chip(example, "gray", with_emblem=False), state.capitalize()))
    for move in sorted({arrow.kind for arrow in scene.arrows}):
        markup = "".join(arrow_markup(np.array([[2.0, 0], [38, 0]]), move, "gray", 1))
        signs.append((Token(40, 13, markup), move.capitalize()))
    for stage in sorted({marker.state for marker in scene.battles}):
        signs.append((tokens.battle(stage), BATTLE_TITLES[stage]))
    return signs


def legend(scene: Scene, width: float) -> Token:
    """A band of the given width, with its top left corner at the origin."""
    owners = {style.leaning or style.name: style.colour for style in scene.styles}
    rows = flow([_entry(_owner(colour), name) for name, colour in owners.items()], width)
    rows += flow([_entry(sign, caption) for sign, caption in _signs(scene)], width)
    rows = flow([_entry(sign, caption) for sign, caption in shade_keys(scene)], width) + rows
    rows = [[_entry(Token(0, 0, ""), line)] for line in wrap(scene.caption, int(width / 7))] + rows
    height = _ROW * len(rows) + 2 * _PADDING
    entries = "".join(
        row_markup(row, (width - row_width(row)) / 2, _PADDING + _ROW * (i + 0.5))
        for i, row in enumerate(rows)
    )
    return Token(width, height, f'<rect class="paper" width="{width:g}" height="{height}"/>{entries}')
