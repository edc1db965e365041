"""A scene as one self-contained SVG picture."""

from collections.abc import Iterable
from html import escape
from pathlib import Path

from sandbox.draw.geometry import Box, Geometry
from sandbox.draw.layers import LAYER_ORDER, check_scene, definitions, ground, land_classes, scene_layers
from sandbox.draw.legend import legend as draw_legend
from sandbox.draw.palette import Theme
from sandbox.draw.scene import MapError, Scene
from sandbox.draw.stylesheet import colour_rules, map_rules
from sandbox.model.errors import FileError

_NARROWEST = 1.55  # width over height, so that a tall focus does not make a towering picture


def _widened(geometry: Geometry, box: Box) -> Box:
    width = min(max(box.width, box.height * _NARROWEST), geometry.width)
    left = box.centre[0] - width / 2
    if not geometry.wraps or width == geometry.width:
        left = min(max(left, 0), geometry.width - width)
    return Box(left, box.y, width, box.height)


def render_svg(
    geometry: Geometry,
    scene: Scene,
    *,
    theme: Theme = "light",
    focus: Iterable[str] = (),
    width: int = 1100,
    legend: bool = True,
) -> str:
    """Draw the whole map, or the part around the `focus` spaces, `width` pixels wide.

    The detail follows the room: a wider picture or a closer focus lists units where a small one totals them.
    """
    if not 200 <= width <= 20_000:
        raise MapError(f"width must be from 200 to 20000 pixels, not {width}")
    check_scene(geometry, scene)
    rules = map_rules(theme)
    rules += colour_rules(["impassable", "gray", *(style.colour for style in scene.styles)], theme)
    view = _widened(geometry, geometry.frame(focus))
    scale = width / view.width
    layers = ground(geometry) | {
        layer: "".join(parts.values()) for layer, parts in scene_layers(geometry, scene, scale).items()
    }
    for name, colour in land_classes(geometry, scene).items():
        space = f'" data-space="{escape(name)}"'
        layers["land"] = layers["land"].replace(space, f" {colour}{space}")
    shifts = (
        [0.0] + [-geometry.width] * (view.x < 0) + [geometry.width] * (view.x + view.width > geometry.width)
    )
    body = "".join(
        f'<g transform="translate({dx:g})">{layers[name]}</g>' for name in LAYER_ORDER for dx in shifts
    )
    map_height = height = round(view.height * scale)
    key = ""
    if legend:
        band = draw_legend(scene, width)
        key, height = (
            f'<g transform="translate(0 {map_height})">{band.markup}</g>',
            height + round(band.height),
        )
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" class="aa-{theme}" width="{width}" height="{height}" '
        f'viewBox="0 0 {width} {height}" style="max-width:100%;height:auto" role="img" aria-label="Map">'
        f"<style>{rules}</style>{definitions(geometry)}"
        f'<rect class="blank" width="{width}" height="{height}"/>'
        f'<g transform="scale({scale:.5f})translate({-view.x:.1f} {-view.y:.1f})">{body}</g>{key}</svg>'
    )


class Picture:
    """An SVG picture that shows itself in a notebook."""

    def __init__(self, svg: str, caption: str) -> None:
        self.svg = svg
        self.caption = caption

    def save(self, path: str | Path) -> None:
        try:
            Path(path).write_text(self.svg, encoding="utf-8")
        except OSError as error:
            raise FileError(f"{path}: {error.strerror}") from None

    def _repr_svg_(self) -> str:
        return self.svg

    def __repr__(self) -> str:
        return f"<{self.caption}>"
