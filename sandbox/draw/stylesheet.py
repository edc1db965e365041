"""The look of the map in each theme. Every rule is scoped to `.aa-light` or `.aa-dark`."""

from collections.abc import Iterable

from sandbox.draw.palette import Shades, Theme, colour_class, swatch
from sandbox.draw.shading import TINTS

SEA = Shades("#c3dcea", "#15273a")
_BLANK = Shades("#dbe9f0", "#101c29")
_SEA_BORDER = Shades("#f4fafd", "#2f4a64")
_LAND_BORDER = Shades("#4a433b", "#0b1119")
_SCENERY = Shades("#eaf0f0", "#1f2e3c")
_INK = Shades("#1c1a17", "#f6f3ec")
_HALO = Shades("#ffffffa0", "#0b1119b0")
_FAINT = Shades("#6d6960", "#9aa3ab")
_SEA_INK = Shades("#426f8f", "#7099bc")
_PAPER = Shades("#f8f7f3", "#171d25")


def hatch_pattern(size: float) -> str:
    return (
        f'<pattern id="aa-hatch" width="{size:.1f}" height="{size:.1f}" patternUnits="userSpaceOnUse" '
        f'patternTransform="rotate(45)"><rect width="{size / 5:.1f}" height="{size:.1f}" fill="#8a8a86" '
        'opacity=".28"/></pattern>'
    )


def terrain_patterns(size: float) -> str:
    """Tufts for a jungle and specks for fallout, laid over the owner's colour."""
    tile = f'width="{size:.1f}" height="{size:.1f}" patternUnits="userSpaceOnUse" viewBox="0 0 12 12"'
    return (
        f'<pattern id="aa-jungle" {tile}><path d="M1 2 3 5V1M3 5 5 2M7 8 9 11V7M9 11 11 8" fill="none" '
        'stroke="#1f7a38" stroke-width=".8" opacity=".6"/></pattern>'
        f'<pattern id="aa-fallout" {tile}><rect width="12" height="12" fill="#e8f030" opacity=".45"/>'
        '<g fill="#3a3a00" opacity=".45"><circle cx="3" cy="9" r="1"/><circle cx="9" cy="3" r="1"/></g>'
        "</pattern>"
    )


def _scoped(rules: dict[str, str], theme: Theme) -> str:
    return "".join(f".aa-{theme} {selector}{{{body}}}" for selector, body in rules.items())


def map_rules(theme: Theme) -> str:
    ink, blank, border = _INK.on(theme), _BLANK.on(theme), _LAND_BORDER.on(theme)
    hairline = "vector-effect:non-scaling-stroke;stroke-linejoin:round"
    halo = f"paint-order:stroke;stroke:{_HALO.on(theme)};stroke-width:2.4px;stroke-linejoin:round"
    rules = {
        "text": "font-family:Arial,'Liberation Sans',Helvetica,sans-serif",
        ".blank": f"fill:{blank}",
        ".paper": f"fill:{_PAPER.on(theme)}",
        ".sea": f"fill:{SEA.on(theme)};fill-rule:evenodd",
        ".land": f"fill:{swatch('neutral').land.on(theme)};fill-rule:evenodd",
        ".sea-borders": f"fill:none;stroke:{_SEA_BORDER.on(theme)};stroke-width:1px;{hairline}",
        ".land-borders": f"fill:none;stroke:{border};stroke-width:.7px;{hairline}",
        ".scenery": f"fill:{_SCENERY.on(theme)};stroke:{_SEA_INK.on(theme)}55;stroke-width:.6px;{hairline}",
        ".connector": f"fill:none;stroke:{ink};stroke-width:2.6px;stroke-dasharray:.1 4.5;"
        f"stroke-linecap:round;{hairline}",
        ".barred": f"fill:none;stroke:{ink};stroke-width:3px;{hairline}",
        ".crossing": f"fill:none;stroke-width:3.2px;{hairline}",
        ".crossing.halo": "stroke:#fff;stroke-width:5px;stroke-linecap:round",
        ".faded": f"fill:{_PAPER.on(theme)};fill-opacity:.72;fill-rule:evenodd",
        **{f".shade-{n}": f"fill:{tint.on(theme)};fill-rule:evenodd" for n, tint in enumerate(TINTS)},
        ".share rect": "fill:#2b1233;stroke:#fff;stroke-width:.8px",
        ".share text": "font-size:10px;font-weight:700;text-anchor:middle;fill:#fff",
        ".front": f"fill:none;stroke:#e5261f;stroke-width:2px;{hairline}",
        ".front.current": "stroke-width:3.5px",
        ".front.fought": "stroke-width:1.4px;stroke-dasharray:4 3",
        ".leader": f"stroke:{ink};fill:{ink};stroke-width:1px;{hairline}",
        ".name": f"font-size:10px;font-weight:600;letter-spacing:-.15px;text-anchor:middle;fill:{ink};{halo}",
        ".name.faint": f"font-weight:400;font-style:italic;fill:{_FAINT.on(theme)};stroke:none",
        ".number": f"font-size:10px;font-style:italic;text-anchor:middle;fill:{_SEA_INK.on(theme)}",
        ".caption": f"font-size:11px;text-anchor:middle;fill:{ink}",
        ".coin rect": "fill:#fffdf5;stroke:#4a433b;stroke-width:.7px",
        ".coin text": "font-size:9.5px;font-weight:700;text-anchor:middle;fill:#2a2620",
        ".capital": "fill:#ffd43b;stroke:#3a2c00;stroke-width:.9px;stroke-linejoin:round",
        ".city": "fill:#ffd43b;stroke:#3a2c00;stroke-width:.9px",
        ".city-core": "fill:#3a2c00",
        ".zone circle": f"fill:none;stroke:{_SEA_INK.on(theme)};stroke-width:.8px",
        ".zone path": f"fill:{_SEA_INK.on(theme)}",
        ".zone.jungle circle": "fill:#256b36;stroke:#fff",
        ".zone.jungle path": "fill:#fff",
        ".zone.fallout circle": "fill:#ffe01a;stroke:#1c1a17",
        ".zone.fallout path": "fill:#1c1a17",
        ".zone.cloud circle": "fill:#ffe01a;stroke:#1c1a17",
        ".zone.cloud path": "fill:#1c1a17",
        ".zone.siege circle": "fill:#b3202a;stroke:#fff",
        ".zone.siege path": "fill:#fff",
        ".zone.recruiting circle": "fill:#fff;stroke:#1c1a17",
        ".zone.recruiting path": "fill:#b3261e",
        ".struck": "stroke:#b3261e;stroke-width:2px;stroke-linecap:round",
        ".zone.ruins circle": "fill:#2a2620;stroke:#fff",
        ".zone.ruins path": "fill:#ff9d5c",
        ".facility": f"fill:{ink};{halo}",
        ".emblem": "stroke-width:1.5px;paint-order:stroke;stroke-linejoin:round",
        ".piece>.body": "stroke-width:.8px;stroke-opacity:.75",
        ".piece.aboard>.body": "stroke-width:1.6px;stroke-opacity:1;stroke-dasharray:2.5 2",
        ".piece.spent": "opacity:.62",
        ".count": "font-size:11px;font-weight:700",
        ".total": "font-size:10px;font-weight:700",
        ".wave": "fill:none;stroke:#6fd3ff;stroke-width:1.6px",
        ".damage rect": "fill:#fff;stroke:#d21f19;stroke-width:1.4px",
        ".damage text": "font-size:9px;font-weight:700;text-anchor:middle;fill:#b3120d",
        ".battle": "fill:#e5261f;stroke:#fff;stroke-width:1px;stroke-linejoin:round",
        ".battle .sign": "fill:none;stroke-width:1.4px;stroke-linecap:round",
        ".battle.current": "fill:#ffd43b;stroke:#b3120d",
        ".battle.fought": "fill:#5d6168",
        ".arrow": "stroke-linejoin:round",
        ".casing": "fill:none;stroke-width:6px;stroke-linecap:round;opacity:.85",
        ".shaft": "fill:none;stroke-width:4px",
        ".arrow .head": "stroke-width:2px;paint-order:stroke",
        ".noncombat .casing": "stroke-width:4px",
        ".noncombat .shaft": "stroke-width:1.8px",
        ".landing .shaft": "stroke-dasharray:9 3",
        ".raid .shaft": "stroke-dasharray:.1 6;stroke-linecap:round",
        ".strike .shaft": "stroke-dasharray:12 4 2 4",
        ".retreat .casing": "stroke-width:4.6px",
        ".retreat .shaft": "stroke-width:2.4px;stroke-dasharray:3 3",
    }
    return _scoped(rules, theme)


def colour_rules(colours: Iterable[str], theme: Theme) -> str:
    rules: dict[str, str] = {}
    for colour in colours:
        look, key = swatch(colour), colour_class(colour)
        rules |= {
            f".land.{key}": f"fill:{look.land.on(theme)}",
            f".emblem.{key}": f"fill:{look.piece};stroke:{look.ink}",
            f".arrow.{key}": f"stroke:{look.ink}",
            f".piece.{key}": f"fill:{look.ink}",
            f".piece.{key}>.body": f"fill:{look.piece};stroke:{look.ink}",
            f".arrow.{key} .shaft": f"stroke:{look.piece}",
            f".arrow.{key} .head": f"fill:{look.piece}",
        }
    return _scoped(rules, theme)
