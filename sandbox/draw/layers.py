"""A scene as layers of SVG markup, which the static picture and the widget both assemble."""

from collections.abc import Iterator
from functools import lru_cache
from html import escape
from itertools import groupby
from typing import get_args

import numpy as np

from sandbox.draw.arrows import draw_arrow
from sandbox.draw.crossings import crossing_markup
from sandbox.draw.geometry import Box, Geometry, Points
from sandbox.draw.icons import icon_definitions
from sandbox.draw.labels import Detail, labels_for
from sandbox.draw.palette import colour_class, swatch
from sandbox.draw.placement import Placed, placer_for
from sandbox.draw.scene import ArrowKind, BattleState, MapError, Mark, Scene, SpaceView
from sandbox.draw.shading import at_sea, shade_markup, stripe_pattern
from sandbox.draw.stylesheet import hatch_pattern, terrain_patterns

Layers = dict[str, dict[str, str]]
"""Markup by layer, from the bottom up, and then by a key that is stable between scenes."""

# On-screen widths of an average space, in pixels.
_DETAIL_FROM: dict[Detail, float] = {"units": 92, "region": 60, "world": 40, "totals": 0}
_ENLARGE_FROM = 190


def check_scene(geometry: Geometry, scene: Scene) -> None:
    styled = {style.name for style in scene.styles}
    for style in scene.styles:
        try:
            swatch(style.colour)
        except MapError as error:
            raise MapError(f"style of {style.name}: {error}") from None

    def require_style(power: str, place: str) -> None:
        if power not in styled:
            raise MapError(f"{place}: the scene has no style for {power!r}")

    def require_choice(value: str, choices: object, place: str) -> None:
        if value not in get_args(choices):
            raise MapError(f"{place}: {value!r} is not one of {', '.join(get_args(choices))}")

    geometry.require((space.name for space in scene.spaces), "scene")
    for space in scene.spaces:
        if space.owner:
            require_style(space.owner, space.name)
        for mark in space.marks:
            require_choice(mark, Mark, f"mark in {space.name}")
        for convoy in space.convoys:
            require_style(convoy.power, space.name)
        for stack in space.stacks:
            require_style(stack.power, space.name)
            if stack.count < 1 or not 0 <= stack.damaged <= stack.count:
                raise MapError(
                    f"{space.name}: cannot draw {stack.count} {stack.unit}, {stack.damaged} damaged"
                )
    for number, arrow in enumerate(scene.arrows, 1):
        geometry.require(arrow.route, f"arrow {number}")
        require_style(arrow.power, f"arrow {number}")
        require_choice(arrow.kind, ArrowKind, f"arrow {number}")
    for crossing in scene.crossings:
        geometry.require(crossing.zones, "crossing")
        require_style(crossing.power, "crossing")
    for marker in scene.battles:
        geometry.require([marker.space], "battle marker")
        require_choice(marker.state, BattleState, f"battle in {marker.space}")


def all_spaces(geometry: Geometry, scene: Scene) -> dict[str, SpaceView]:
    given = {space.name: space for space in scene.spaces}
    return {name: given.get(name) or SpaceView(name) for name in geometry.shapes}


def _path(points: Points) -> str:
    return "M" + " ".join(f"{x:g},{y:g}" for x, y in points.tolist())


def _on_frame(geometry: Geometry, ring: Points) -> Points:
    """-1 for points on the left edge of the map, 1 on the right edge, 0 elsewhere."""
    return (ring[:, 0] >= geometry.width) * 1.0 - (ring[:, 0] <= 0)


@lru_cache(maxsize=8)
def outlines(geometry: Geometry) -> dict[str, str]:
    """Each space's border, without the cut where the seam runs through it."""

    def runs(rings: list[Points]) -> Iterator[Points]:
        sides = [_on_frame(geometry, ring) for ring in rings]
        in_two = np.ptp(np.concatenate(sides)) == 2
        for ring, side in zip(rings, sides, strict=True):
            cuts = np.flatnonzero(in_two & (side[:-1] * side[1:] > 0)) + 1
            yield from (run for run in np.split(ring, cuts) if len(run) > 1)

    return {name: "".join(map(_path, runs(rings))) for name, rings in geometry.rings.items()}


@lru_cache(maxsize=8)
def _areas(geometry: Geometry) -> dict[str, str]:
    """Each space's fill, overlapping at the seam so that no hairline shows there."""
    overlap = np.array([geometry.pitch / 60 * geometry.wraps, 0])
    return {
        name: "".join(_path(ring + _on_frame(geometry, ring)[:, None] * overlap) + "Z" for ring in rings)
        for name, rings in geometry.rings.items()
    }


def definitions(geometry: Geometry) -> str:
    patterns = hatch_pattern(geometry.pitch / 16) + terrain_patterns(geometry.pitch / 7)
    patterns += stripe_pattern(geometry.pitch / 11)
    return f"<defs>{icon_definitions()}{patterns}</defs>"


@lru_cache(maxsize=8)
def ground(geometry: Geometry) -> dict[str, str]:
    """The layers that no scene changes."""

    def shapes(water: bool) -> str:
        return "".join(
            f'<path class="{"sea" if water else "land"}" data-space="{escape(name)}" '
            f'd="{_areas(geometry)[name]}"/>'
            for name, shape in geometry.shapes.items()
            if shape.water == water
        )

    def borders(water: bool) -> str:
        return "".join(
            f'<path class="{"sea" if water else "land"}-borders" data-outline="{escape(name)}" '
            f'd="{outlines(geometry)[name]}"/>'
            for name, shape in geometry.shapes.items()
            if shape.water == water
        )

    return {
        "sea": shapes(True),
        "sea-lines": f'{borders(True)}<path class="scenery" d="{geometry.scenery}"/>',
        "land": shapes(False),
        "land-lines": f'{borders(False)}<path class="barred" d="{geometry.barred}"/>'
        f'<path class="connector" d="{geometry.connectors}"/>',
    }


LAYER_ORDER = (
    "sea",
    "sea-lines",
    "land",
    "shading",
    "hatching",
    "land-lines",
    "fronts",
    "shafts",
    "labels",
    "heads",
)


def land_classes(geometry: Geometry, scene: Scene) -> dict[str, str]:
    """The colour class of every territory that has one."""
    colours = {style.name: style.colour for style in scene.styles}
    return {
        space.name: colour_class(colours[space.owner] if space.owner else "impassable")
        for space in scene.spaces
        if (space.owner or space.impassable) and not geometry.shapes[space.name].water
    }


def _label_scale(geometry: Geometry, scale: float) -> float:
    """Label pixels per map unit. Far zoomed in, labels grow a little too."""
    excess = max(scale * geometry.pitch / _ENLARGE_FROM, 1)
    return float(scale / min(excess**0.45, 1.6))


def place_labels(geometry: Geometry, scene: Scene, scale: float) -> dict[str, Placed]:
    room = scale * geometry.pitch
    detail = next(detail for detail, least in _DETAIL_FROM.items() if room >= least)
    placer, battles = placer_for(geometry), {marker.space: marker.state for marker in scene.battles}

    def turn(space: SpaceView) -> tuple[bool, float]:
        # Small spaces have the least choice, and empty ones can do without a label.
        return not (space.stacks or space.convoys or space.shade or space.name in battles), placer.area(
            space.name
        )

    wishes = [
        (s.name, labels_for(s, geometry.shapes[s.name].water, battles.get(s.name), scene.styles, detail))
        for s in sorted(all_spaces(geometry, scene).values(), key=turn)
    ]
    return placer.place(wishes, _label_scale(geometry, scale))


def _label_markup(name: str, placed: Placed, scale: float) -> str:
    label, box, leader = placed
    line = ""
    if leader:
        x, y = leader
        edge = min(max(x, box.x), box.x + box.width), min(max(y, box.y), box.y + box.height)
        line = (
            f'<path class="leader" d="M{x:g} {y:g}L{edge[0]:.1f} {edge[1]:.1f}"/>'
            f'<circle class="leader" cx="{x:g}" cy="{y:g}" r="{1.2 / scale:.1f}"/>'
        )
    return (
        f'<g class="label" data-space="{escape(name)}">{line}'
        f'<g transform="translate({box.x:.1f} {box.y:.1f})scale({1 / scale:.4f})">{label.markup}</g></g>'
    )


def _patterns(space: SpaceView) -> list[str]:
    return ["hatch"] * space.impassable + [mark for mark in space.marks if mark in ("jungle", "fallout")]


def _shading(geometry: Geometry, space: SpaceView) -> str:
    markup = shade_markup(space.shade, _areas(geometry)[space.name])
    return at_sea(markup) if geometry.shapes[space.name].water else markup


def scene_layers(geometry: Geometry, scene: Scene, scale: float) -> Layers:
    """The changing layers of a checked scene, laid out for `scale` screen pixels per map unit."""
    placed, label_scale = place_labels(geometry, scene, scale), _label_scale(geometry, scale)
    colours = {style.name: style.colour for style in scene.styles}
    arrow_scale = label_scale * (1.4 if scale * geometry.pitch < _DETAIL_FROM["region"] else 1)
    shafts, heads = {}, {}
    for arrow in dict.fromkeys(scene.arrows):
        route = [name for name, _ in groupby(arrow.route)]
        boxes = tuple(placed[n].box if n in placed else Box(*geometry.shapes[n].label, 0, 0) for n in route)
        if len(route) > 1:
            key = repr((arrow.power, arrow.kind, *route))
            shafts[key], heads[key] = draw_arrow(
                geometry, boxes, arrow.kind, colours[arrow.power], arrow_scale
            )
    return {
        "shading": {
            space.name: _shading(geometry, space)
            for space in scene.spaces
            if space.shade or (scene.shading and not geometry.shapes[space.name].water)
        },
        "hatching": {
            space.name: "".join(
                f'<path fill="url(#aa-{pattern})" fill-rule="evenodd" d="{geometry.shapes[space.name].d}"/>'
                for pattern in patterns
            )
            for space in scene.spaces
            if (patterns := _patterns(space))
        },
        "fronts": crossing_markup(geometry, scene)
        | {
            marker.space: f'<path class="front {marker.state}" d="{outlines(geometry)[marker.space]}"/>'
            for marker in scene.battles
        },
        "shafts": shafts,
        "labels": {name: _label_markup(name, item, label_scale) for name, item in placed.items()},
        "heads": heads,
    }
