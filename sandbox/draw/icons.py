"""Silhouettes of units and facilities, each 16 high."""

from html import escape
from typing import NamedTuple


class Icon(NamedTuple):
    width: float
    path: str


def _disc(x: float, y: float, radius: float, *, hole: bool = False) -> str:
    """Shapes run clockwise, so a counter-clockwise disc cuts a hole."""
    arc = f"a{radius} {radius} 0 1 {int(not hole)} "
    return f"M{x - radius:g} {y}{arc}{2 * radius} 0{arc}{-2 * radius} 0Z"


def _mirrored(width: float, right_half: str) -> Icon:
    """An outline that is the same left and right, from `dx,y` points running down its right side."""
    half = [tuple(map(float, point.split(","))) for point in right_half.split()]
    points = [*half, *((-dx, y) for dx, y in reversed(half))]
    return Icon(width, "M" + " ".join(f"{width / 2 + dx:g},{y:g}" for dx, y in points) + "Z")


def _holes(y: float, radius: float, *xs: float) -> str:
    return "".join(_disc(x, y, radius, hole=True) for x in xs)


def _star(x: float, y: float, size: float) -> str:
    points = ((0, -1), (0.29, -0.35), (0.98, -0.28), (0.45, 0.19), (0.61, 0.88), (0, 0.52))
    outline = (*points, *((-dx, dy) for dx, dy in reversed(points[1:-1])))
    return "M" + " ".join(f"{x + size * dx:.1f},{y + size * dy:.1f}" for dx, dy in outline) + "Z"


ICONS = {
    "infantry": Icon(
        11,
        _disc(4.6, 2.4, 2.2) + "M1.2 6.4 2.6 5H6.6L8.6 7V1H9.8V10.5H8.4L6.9 8.6V10.5L8 16H5.7L4.6 11.8 3.5 16"
        "H1.2L2.3 10.4H.8Z",
    ),
    "artillery": Icon(
        20,
        "M5 7.4 18.6 1.6 19.5 3.5 6.6 10.6ZM0 14 6 9.6 7 11.4 1.4 15.4H0Z"
        + _disc(10, 11.4, 4.2)
        + _holes(11.8, 1.5, 10),
    ),
    "mechanized_infantry": Icon(
        21,
        "M0 4H12L14.6 7H19.4L21 8.2V11H0ZM9 5.3V7.3H12.8L11.2 5.3ZM2 11.7H10a1.9 1.9 0 0 1 0 3.8H2"
        "a1.9 1.9 0 0 1 0-3.8Z" + _disc(17, 13, 2.5),
    ),
    "tank": Icon(
        22,
        "M5 7 6.2 3H12L13.2 4.2H22V5.8H13.6V7ZM2.6 7.6H16.6L19.6 10.4 16.8 14.6H2.8L0 10.4Z"
        + _holes(11.6, 1.2, 4.4, 8, 11.6, 15.2),
    ),
    "aa_gun": Icon(
        15,
        "M3.6 9 9 0 10.4.8 5.4 10ZM7 10 12.4 1.4 13.8 2.3 9 11ZM3 8.4H10V12.4H3ZM4 12H9L14 14.6V16H0V14.6Z",
    ),
    "fighter": _mirrored(15, "0,1 1.1,2 1.3,4.6 7,5.4 7.5,6.6 7,7.6 1.2,8.8 .7,12.4 3.2,13.4 3.2,14.6 0,15"),
    "tactical_bomber": _mirrored(
        18,
        "0,.6 1.2,2 1.3,5 2.8,5 2.8,2.6 4.6,2.6 4.6,5 9,5.6 9,7.6 4.6,8.8 4.4,13 5.4,13.2 5.4,15 0,15 0,13.2 "
        "3,13.2 2.9,9 1,9.2 0,10.6",
    ),
    "bomber": _mirrored(
        24,
        "0,0 1.4,1.2 1.6,4.4 3.2,4.6 3.2,2.4 4.8,2.4 4.8,4.8 6.6,5.1 6.6,3 8.2,3 8.2,5.4 12,6.2 12,7.8 "
        "1.5,9 1,12.6 4.8,13.8 4.8,15.4 0,16",
    ),
    "battleship": Icon(
        27,
        "M0 10.4H27L24.4 14.6H1.8ZM8.6 10.5V6.6H9.6V3.6H12V6.6H13V2.6H13.8V.4H15V2.6H16.2V6H17.6V10.5Z"
        "M18.4 10.5V7.4H21L26 5.6 26.4 6.8 22.2 8.6V10.5ZM4 10.5V8.6L.2 6.8.6 5.6 5.2 7.4H7.8V10.5Z",
    ),
    "carrier": Icon(26, "M0 8H26V9.8H24.4L22 14H3.4L1.8 9.8H0ZM15 8V4H16.4V1.6H17.6V4H19.6V8Z"),
    "cruiser": Icon(
        24,
        "M0 11H16L24 10 21.2 14.2H1.4ZM4 11V8.6H5.6L5 4.6H7.2L8 8.6H9.2L8.6 4.6H10.8L11.6 8.6H12.6V2H13.8V6"
        "H15.6V11ZM16.6 11V8.4H18.4L22 7 22.3 8 19.4 9.3V11Z",
    ),
    "destroyer": Icon(
        20, "M0 11.4H11L20 9.8 17 14H1ZM5 11.5 4.4 7.4H6.8L7.6 11.5ZM9 11.5V4H10.1V7.4H13L14 11.5Z"
    ),
    "submarine": Icon(
        23,
        "M0 8 3 9.8Q6 8.2 9 8.2L9.8 4.6H11.4V2H14V3H12.5V4.6H14.2V8.2H19Q23 8.6 23 10.6T19 13H9Q6 13 3 11.4"
        "L0 13.2Z",
    ),
    "transport": Icon(
        22,
        "M0 9.6H17L18 8.4H22L19.6 14.4H1.6ZM1.6 9.7V5H2.8V2.4H5V5H6.2V9.7ZM7.6 5.6H11.6V8.8H7.6Z"
        "M12.6 5.6H16.6V8.8H12.6Z",
    ),
    "rocket_artillery": Icon(
        21,
        "M0 9H14.4V6.4H18L21 9.6V12H0ZM.4 6.2 14 0 14.8 1.6 1.2 7.8ZM3.4 8.2 12.6 3.8 13.2 5.2 9 7.2V9H3.4Z"
        + _disc(3.4, 13.4, 2.3)
        + _disc(8.6, 13.4, 2.3)
        + _disc(17, 13.4, 2.3),
    ),
    "attack_aircraft": _mirrored(
        17,
        "0,0 1.2,2.4 1.6,5 3.6,6.4 3.6,4.4 4.8,4.4 4.8,7.2 8.5,10 8.5,11.8 "
        "1.5,10.2 1.2,12.6 4,14.8 4,16 0,15",
    ),
    "research_center": _mirrored(
        14, "0,1 3,1 3,2.6 1.9,2.6 1.9,6 7,13.6 6.2,15 0,15 0,13.4 4.6,13.4 2.6,10.4 0,10.4"
    ),
    "warhead": Icon(
        16,
        "M6.8 6 4 1.1A8 8 0 0 0 0 8H5.7ZM9.2 6 12 1.1A8 8 0 0 1 16 8H10.3ZM6.8 10 4 14.9A8 8 0 0 0 12 14.9"
        "L9.2 10Z" + _disc(8, 8, 1.4),
    ),
    "industrial_complex": Icon(16, "M0 15V6.4L4 8.8V6.4L8 8.8V6.4L11.6 8.6 12.2 1H15L16 15Z"),
    "minor_complex": Icon(13, "M0 15V8L4 10.4V8L8.6 10.4 9.2 4H12L13 15Z"),
    "major_complex": Icon(19, "M0 15V6.4L4.4 8.8V6.4L9.6 8.8 10.2 1H12.8L13.4 8H14.8L15.4 1H18L19 15Z"),
    "air_base": Icon(17, "M0 14V10A8.5 7.5 0 0 1 17 10V14H13.4V8.6H3.6V14ZM7.6 10H9.4V14H7.6Z"),
    "naval_base": Icon(
        14,
        _disc(7, 2.6, 2.2) + "M6 4H8V5.4H11V7H8V13Q10.6 12.6 11.4 10.6L10 10 13.6 8 14 11Q12.4 15 7 16"
        "Q1.6 15 0 11L.4 8 4 10 2.6 10.6Q3.4 12.6 6 13V7H3V5.4H6Z",
    ),
}


def _badged(unit: str, width: float, badge: str) -> Icon:
    return Icon(width, ICONS[unit].path + badge)


_WORKS = "M0 15V6.4L4 8.8V6.4L8.2 8.8 8.8 1H11.4L12.2 15Z"
ICONS |= {
    "marine": _badged(
        "infantry",
        19,
        "M14.2 5H15.8V6.6H17.6V8H15.8V13Q17.2 12.6 17.6 10.8H19Q18.6 14.6 15 15.4Q11.4 14.6 11 10.8H12.4"
        "Q12.8 12.6 14.2 13V8H12.4V6.6H14.2Z",
    ),
    "commando": _badged("infantry", 18, "M14.6 2 16.2 6V10.6H18V12H15.5V15.6H13.7V12H11.2V10.6H13V6Z"),
    "home_guard": _badged("infantry", 19, "M11.4 6.4 15.2 5.2 19 6.4V10Q19 14 15.2 15.6Q11.4 14 11.4 10Z"),
    "ss_troop": _badged(
        "infantry",
        19,
        "M11.4 8.4 15.2 5 19 8.4V11L15.2 7.6 11.4 11ZM11.4 13 15.2 9.6 19 13V15.6L15.2 12.2 11.4 15.6Z",
    ),
    "panzer": Icon(
        26,
        "M4.4 6.4V1.6H13.6V3H23.4V2.4H26V5.2H23.4V4.6H13.6V6.4ZM1 7H20.4L22 10.6 19 15.2H3L0 10.6Z"
        + _holes(11.8, 1.3, 4.2, 7.6, 11, 14.4, 17.8),
    ),
    "jet": _mirrored(15, "0,0 1.1,2.6 1.5,5.4 7.5,11 7.5,12.8 1.6,10.8 1.4,13 3.6,15 3.6,16 0,15.2"),
    "heavy_bomber": _mirrored(
        27,
        "0,0 1.7,1.2 1.9,3.6 3.1,3.8 3.1,1.6 4.5,1.6 4.5,4 6,4.3 6,2.2 7.4,2.2 7.4,4.6 8.9,4.9 8.9,2.8 "
        "10.3,2.8 10.3,5.2 13.5,6 13.5,8.4 1.9,9.4 1.3,12.8 5,13 5,11.6 6.4,11.6 6.4,16 0,15.4",
    ),
    "air_transport": Icon(
        24,
        "M0 2H2.6L6 6.2H19Q23.4 6.8 24 10Q24 12 21 12H9L1 8.4ZM9.6 12.6H16.4L11.6 15.6H8.4Z"
        + _holes(8.8, 0.9, 9.6, 12.6, 15.6, 18.6),
    ),
    "supersub": Icon(
        27,
        "M0 7.4 3 9.4Q6 7.6 10 7.6L11 3H18V7.6H22.4Q27 8 27 10.8T22.4 14H10Q6 14 3 12.2L0 14.2Z"
        "M12.6 3V.4H13.7V3ZM15.2 3V1H16.3V3Z" + _holes(10.8, 1, 13, 17, 21),
    ),
    "tank_factory": Icon(
        23,
        _WORKS + "M14.6 10V7.6H18.6V8.2H23V9.4H18.6V10ZM14 10.6H20.6L22 12.6 20.4 15H14.4L13 12.6Z",
    ),
    "plane_factory": Icon(
        23,
        _WORKS
        + "M18 5 18.9 6V8.2L23 9V10.8L18.8 11.2V13.2L20.4 14V15H15.6V14L17.2 13.2V11.2L13 10.8V9L17.1 8.2V6Z",
    ),
    "airborne": _badged(
        "infantry",
        22,
        "M11 6.4A5.5 5 0 0 1 22 6.4Q20.2 5 18.4 6.4 16.5 5 14.6 6.4 12.8 5 11 6.4ZM11 6.4H12L16.5 12"
        "L21 6.4H22L17.2 12.6H15.8ZM16.1 5.4H16.9V12.4H16.1ZM15 12.4H18V15.4H15Z",
    ),
    "atomic_bomb": Icon(
        13,
        "M2.6 0H10.4V2.6L8.4 4H4.6L2.6 2.6Z"
        + _disc(6.5, 9.6, 6.3)
        + "M5.9 8.6H7.1L8.9 5.5Q6.5 4.2 4.1 5.5ZM5.3 9.7H1.7Q1.8 12.5 4.1 13.8L5.9 10.7Z"
        "M7.7 9.7 7.1 10.7 8.9 13.8Q11.2 12.5 11.3 9.7Z",
    ),
    "atomic_site": Icon(
        16,
        "M0 15.4Q3.4 10.4 3 5H13Q12.6 10.4 16 15.4ZM4.6 4Q4 1 7 1.4 9-.4 11 1 14.4.6 13 4Z"
        + _holes(10.8, 2.6, 8)
        + _disc(8, 10.8, 1.2),
    ),
    "anti_ship_gun": Icon(
        21, "M0 15V12.4H1.6Q1.6 5 8 5Q11.4 5 13 7L20.2 3.4 21 5.2 14 8.9Q14.6 10.4 14.6 12.4H16.4V15Z"
    ),
    "radar": Icon(
        14, "M3 1 13 11A7.1 7.1 0 0 1 3 1ZM7.6 5.6 11 1.6 12.4 3 8.4 6.4ZM4.4 12.2 7.6 13.4 9.4 16H2Z"
    ),
    "rocket_launcher": _mirrored(10, "0,0 1.6,2.2 2.2,5 2.2,10 5,13 5,16 1.6,13.8 0,13.8"),
}
_SIGNS = {
    "armored_transport": ("transport", "M16.8 0H22V2.6Q22 5 19.4 6.4 16.8 5 16.8 2.6Z"),
    "improved_transport": ("transport", "M18 0H19.8V2.1H22V3.9H19.8V6H18V3.9H15.8V2.1H18Z"),
    "depth_destroyer": ("destroyer", "M15.4.6H17.6V4H19.8L16.5 8 13.2 4H15.4Z"),
    "escort_cruiser": ("cruiser", "M20 0 23.4 3.6H21.1V6H18.9V3.6H16.6Z"),
    "flagship_carrier": ("carrier", _star(6, 3.8, 3.8)),
    "capital_battleship": ("battleship", _star(21.6, 3, 3.1)),
}
"""A special ship is its parent's hull with a small sign above it."""
ICONS |= {
    "general": Icon(16, _star(8, 6.2, 6.2) + "M1 12.8H15V15.4H1Z"),
    "hero": Icon(12, "M.6 0H4.4L6 3.4 7.6 0H11.4L8 6.4H4Z" + _disc(6, 11, 4.8) + _holes(11, 1.7, 6)),
    **{unit: Icon(ICONS[hull].width, ICONS[hull].path + sign) for unit, (hull, sign) in _SIGNS.items()},
}
_ALIASES = {
    "aerial_transport": "air_transport",
    "port": "naval_base",
    "aaa": "aa_gun",
    "light_cruiser": "cruiser",
    "heavy_cruiser": "battleship",
}
_LETTERS_WIDTH = 18


def icon_width(unit: str) -> float:
    icon = ICONS.get(_ALIASES.get(unit, unit))
    return icon.width if icon else _LETTERS_WIDTH


def unit_title(unit: str) -> str:
    return {
        "aa_gun": "AA gun",
        "aaa": "AAA",
        "anti_ship_gun": "Anti-ship gun",
        "atomic_site": "Atomic build site",
        "ss_troop": "SS troop",
        "research_center": "Research centre",
    }.get(unit) or unit.replace("_", " ").capitalize()


def _lettered(unit: str) -> str:
    words = unit.replace("_", " ").split() or ["?"]
    letters = (words[0][0] + words[1][0]).upper() if len(words) > 1 else words[0][:2].capitalize()
    return (
        f'<text x="9" y="12.5" font-size="12" font-weight="700" text-anchor="middle" '
        f'font-family="sans-serif">{escape(letters)}</text>'
    )


def icon_definitions() -> str:
    return "".join(f'<path id="aa-icon-{unit}" d="{icon.path}"/>' for unit, icon in ICONS.items())


def icon_reference(unit: str) -> str:
    """Short markup for a document that holds `icon_definitions()`."""
    known = _ALIASES.get(unit, unit)
    return f'<use href="#aa-icon-{known}"/>' if known in ICONS else _lettered(unit)


def icon_svg(unit: str, height: float = 16, colour: str = "currentColor") -> str:
    """One icon as self-contained inline SVG. All have the same width, so that lists line up."""
    icon = ICONS.get(_ALIASES.get(unit, unit))
    body = f'<path d="{icon.path}"/>' if icon else _lettered(unit)
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{icon_width(unit) / 2 - 14:g} 0 28 16" '
        f'width="{height * 1.75:g}" height="{height:g}" fill="{escape(colour)}" role="img" '
        f'aria-label="{escape(unit_title(unit))}" style="vertical-align:middle">{body}</svg>'
    )
