"""A measure laid over the map, such as the chance that each space falls."""

from html import escape

from sandbox.draw.palette import Shades
from sandbox.draw.scene import Scene, Shade
from sandbox.draw.tokens import Token, text_width
from sandbox.rules.wording import percent

# One hue in steps of lightness, so that any kind of colour blindness can read it.
TINTS = (
    Shades("#f6e6f8", "#32263c"),
    Shades("#ebc6f0", "#4a2f5e"),
    Shades("#db9fe4", "#683a84"),
    Shades("#c573d3", "#8a46ab"),
    Shades("#a94bbd", "#ae58d2"),
)


def stripe_pattern(size: float) -> str:
    return (
        f'<pattern id="aa-stripes" width="{size:.1f}" height="{size:.1f}" patternUnits="userSpaceOnUse" '
        f'patternTransform="rotate(-45)"><rect width="{size / 3:.1f}" height="{size:.1f}" fill="#fff" '
        'opacity=".5"/></pattern>'
    )


def shade_markup(shade: Shade | None, area: str) -> str:
    """The tint over one space. A territory with none is faded."""
    if shade is None:
        return f'<path class="faded" d="{area}"/>'
    if not shade.tinted:
        return ""
    step = min(int(shade.share * len(TINTS)), len(TINTS) - 1)
    stripes = f'<path fill="url(#aa-stripes)" fill-rule="evenodd" d="{area}"/>' * shade.striped
    return f'<path class="shade-{step}" d="{area}"/>{stripes}'


def at_sea(markup: str) -> str:
    """Lighter, so that the coast still shows."""
    return f'<g opacity=".5">{markup}</g>'


def badge(shade: Shade) -> Token:
    text = shade.figure or percent(shade.share)
    width = text_width(text, 10) + 9
    return Token(
        width,
        14,
        f'<g class="share"><rect y="-7" width="{width:.1f}" height="14" rx="3"/>'
        f'<text x="{width / 2:.1f}" y="3.5">{escape(text)}</text></g>',
    )


def shade_keys(scene: Scene) -> list[tuple[Token, str]]:
    """The legend's signs and captions."""
    steps = len(TINTS)
    scale = "".join(shade_markup(Shade((n + 0.5) / steps), f"M{16 * n} -7h16v14h-16Z") for n in range(steps))
    keys = [(Token(16 * steps, 14, scale), f"{scene.shading}, {scene.scale}")] if scene.shading else []
    if any(space.shade and space.shade.striped for space in scene.spaces):
        keys.append((Token(24, 14, shade_markup(Shade(0.9, True), "M0 -7h24v14h-24Z")), scene.stripes))
    if any(space.shade and not space.shade.tinted for space in scene.spaces):
        keys.append((badge(Shade(0.6)), "How often this is the holder, if not always"))
    return keys
