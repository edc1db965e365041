"""Owners' colours and emblems. The powers stay apart under the three kinds of colour blindness."""

import re
from functools import lru_cache
from typing import Literal, NamedTuple

from sandbox.draw.scene import MapError

Theme = Literal["light", "dark"]
THEMES: tuple[Theme, ...] = ("light", "dark")


class Shades(NamedTuple):
    light: str
    dark: str

    def on(self, theme: Theme) -> str:
        if theme not in THEMES:
            raise MapError(f"theme must be 'light' or 'dark', not {theme!r}")
        return self.dark if theme == "dark" else self.light


class Swatch(NamedTuple):
    """`emblem` is a path about 8 wide around the origin, and `symbol` the nearest plotly marker."""

    land: Shades
    line: Shades
    piece: str
    emblem: str
    symbol: str

    @property
    def ink(self) -> str:
        """For text and icons on a piece."""
        red, green, blue = ((channel / 255) ** 2.2 for channel in _channels(self.piece))
        return "#17130d" if 0.2126 * red + 0.7152 * green + 0.0722 * blue > 0.2 else "#ffffff"


_EMBLEMS = {
    "triangle-up": "M0-4.2 4.4 3.6H-4.4Z",
    "square": "M-3.4-3.4H3.4V3.4H-3.4Z",
    "circle": "M-3.9 0a3.9 3.9 0 1 1 7.8 0a3.9 3.9 0 1 1-7.8 0Z",
    "diamond": "M0-4.6 4.3 0 0 4.6-4.3 0Z",
    "x": "M-2.2-4.2 0-2 2.2-4.2 4.2-2.2 2 0 4.2 2.2 2.2 4.2 0 2-2.2 4.2-4.2 2.2-2 0-4.2-2.2Z",
    "triangle-down": "M0 4.2-4.4-3.6H4.4Z",
    "bowtie": "M-4-3.8 0-1 4-3.8V3.8L0 1-4 3.8Z",
    "hourglass": "M-3.8-4H3.8L1 0 3.8 4H-3.8L-1 0Z",
    "arrow-right": "M-4-4H.4L4.2 0 .4 4H-4L-.6 0Z",
    "square-open": "M-3.6-3.6H3.6V3.6H-3.6ZM-2-2V2H2V-2Z",
    "triangle-left": "M-4 0 3.2-4V4Z",
    "triangle-right": "M4 0-3.2 4V-4Z",
    "diamond-tall": "M0-4.8 2.4 0 0 4.8-2.4 0Z",
    "hexagon": "M0-4.2 3.7-2.1V2.1L0 4.2-3.7 2.1V-2.1Z",
}


def _swatch(colours: str, symbol: str) -> Swatch:
    land, dark_land, line, dark_line, piece = (f"#{colour}" for colour in colours.split())
    return Swatch(Shades(land, dark_land), Shades(line, dark_line), piece, _EMBLEMS[symbol], symbol)


_PALE = "pale-"
POWER_KEYS = ("red", "gray", "tan", "orange", "green", "brown", "blue", "violet", "teal")
PALETTE = {
    "red": _swatch("d77875 95412d c4373f ff6865 b42f33", "triangle-up"),
    "gray": _swatch("828991 5b6168 444a54 9fa2a5 363b44", "square"),
    "tan": _swatch("e7cd98 a59262 af8f4b f3dfa6 d9b66e", "circle"),
    "orange": _swatch("f2a444 b8722a e07400 ffa02e f08a1c", "diamond"),
    "green": _swatch("97ba6d 4c7748 3b874f 76c37f 417a48", "hourglass"),
    "brown": _swatch("92704c 5a4134 693f1c a17343 57330a", "triangle-down"),
    "blue": _swatch("6f92dc 3f5fae 2455c8 5b8cff 2250b8", "bowtie"),
    "violet": _swatch("c7a0d6 84629c a068c0 d0a0e8 8b56ac", "x"),
    "teal": _swatch("62bfb1 37928e 209ea2 43d6d0 2fb0a8", "arrow-right"),
    "neutral": _swatch("f4efe2 393b3c 9a9484 b5b0a2 e4dfd0", "square-open"),
    "pro_axis": _swatch("d0c8ca 473c45 8d7f86 b3a3ab b9aab0", "triangle-left"),
    "pro_allies": _swatch("dde8cf 364840 7d9478 a3bd9e bfd2b4", "triangle-right"),
    "dutch": _swatch("f5d5c2 6c5850 b98468 e0b098 ebbca0", "diamond-tall"),
    "impassable": _swatch("e9e6de 2c3238 8f8c85 8f949a cfccc4", "square-open"),
}


def _channels(colour: str) -> bytes:
    return bytes.fromhex(colour[1:])


def _mix(colour: str, other: str, share: float) -> str:
    pairs = zip(_channels(colour), _channels(other), strict=True)
    return "#" + bytes(round(a + (b - a) * share) for a, b in pairs).hex()


def pale(colour: str) -> str:
    """The colour of those that lean towards an owner of this colour."""
    return _PALE + colour


def _paler(look: Swatch) -> Swatch:
    paper = PALETTE["neutral"].land
    land = Shades(_mix(look.land.light, paper.light, 0.6), _mix(look.land.dark, paper.dark, 0.6))
    return look._replace(land=land, piece=_mix(look.piece, "#ffffff", 0.62))


@lru_cache(maxsize=256)
def swatch(colour: str) -> Swatch:
    """The look for a palette key or a `#rrggbb` value."""
    if colour in PALETTE:
        return PALETTE[colour]
    if colour.startswith(_PALE):
        return _paler(swatch(colour.removeprefix(_PALE)))
    if not re.fullmatch(r"#[0-9a-fA-F]{6}", colour):
        raise MapError(f"{colour!r} is not a colour: use #rrggbb or one of {', '.join(PALETTE)}")
    land = Shades(_mix(colour, "#ffffff", 0.35), _mix(colour, "#20262c", 0.35))
    return Swatch(land, Shades(colour, _mix(colour, "#ffffff", 0.3)), colour, _EMBLEMS["hexagon"], "hexagon")


def line_colour(colour: str, theme: Theme = "light") -> str:
    """The colour of an owner's line in a chart."""
    return swatch(colour).line.on(theme)


def colour_class(colour: str) -> str:
    return "k-" + colour.replace("#", "")


def emblem_svg(colour: str, size: float = 14) -> str:
    """An owner's emblem on its colour, as self-contained inline SVG."""
    look = swatch(colour)
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="-8 -8 16 16" width="{size:g}" height="{size:g}" '
        f'style="vertical-align:middle"><rect x="-7.5" y="-7.5" width="15" height="15" rx="4" '
        f'fill="{look.piece}" stroke="#8888"/><path d="{look.emblem}" fill="{look.ink}"/></svg>'
    )
