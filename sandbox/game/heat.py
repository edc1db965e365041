"""A user's own figures as shades on the map."""

from collections.abc import Mapping
from math import isfinite
from numbers import Real

from msgspec.structs import replace

from sandbox.draw.scene import Scene, Shade, SpaceView
from sandbox.formats.names import Names
from sandbox.model.errors import BadInput


def _by_space(figures: object, spaces: Names) -> dict[str, float]:
    if not isinstance(figures, Mapping) or not figures:
        raise BadInput(f"A heat map needs a number for each of some spaces, not {figures!r:.80}.")
    found: dict[str, float] = {}
    for name, figure in figures.items():
        if (space := spaces.find(name)) in found:
            raise BadInput(f"The heat map has two figures for {space}.")
        if not isinstance(figure, Real) or not isfinite(figure):
            raise BadInput(f"The figure for {space} must be a number, not {figure!r:.80}.")
        found[space] = float(figure)
    return found


def heated(scene: Scene, figures: object, spaces: Names, title: str, percent: bool) -> Scene:
    """Units are left out, since the figures need their room."""
    values = _by_space(figures, spaces)
    low, high = min(0, *values.values()), max(values.values())

    def text(value: float) -> str:
        return f"{value:.0%}" if percent else f"{value:,.0f}" if abs(value) >= 100 else f"{value:.3g}"

    def shown(space: SpaceView) -> SpaceView:
        value = values.get(space.name)
        shade = None if value is None else Shade((value - low) / (high - low or 1), figure=text(value))
        return replace(space, stacks=(), facilities=(), convoys=(), value=0, shade=shade)

    scale = f"{text(low)} to {text(high)}"
    return Scene(tuple(map(shown, scene.spaces)), scene.styles, shading=title, scale=scale)
