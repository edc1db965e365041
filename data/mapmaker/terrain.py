"""Paints land and water, one pixel per map unit, and places the anchors that spaces grow from."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
import shapely
from PIL import Image, ImageDraw
from scipy import ndimage

from .atlas import Outline
from .board import Board
from .common import Bools, Ints, MapError, Shape
from .hints import HINTS_FILE, Hints, check_crop
from .isles import Landmasses, draw_isle
from .projection import Projection

WATER, STATELESS = 0, 1  # the country ids below those of the atlas
COAST_BLUR = 1.8
MOAT = 12  # water kept clear around a moved island
LARGEST_POND = 600
SMALLEST_ISLET, LARGEST_ISLET = 200, 60_000


class Anchor(NamedTuple):
    space: int
    x: float
    y: float


@dataclass(frozen=True)
class Terrain:
    country: Ints  # by pixel
    at_home: Bools  # by space and country id
    islets: Bools  # by pixel: scenery, which counts as water
    anchors: list[Anchor]
    wraps: bool


def paint_terrain(board: Board, hints: Hints, atlas: list[Outline]) -> Terrain:
    projection, landmasses = Projection(hints), Landmasses(atlas)
    countries = sorted({outline.country for outline in atlas})
    ids = {name: number for number, name in enumerate(countries, STATELESS + 1)}
    at_home = _home_countries(board, hints, ids)
    isles = {name: draw_isle(name, hint.isle, landmasses) for name, hint in hints.spaces.items() if hint.isle}
    boxes = [*hints.erase, *(hint.isle.box for hint in hints.spaces.values() if hint.isle and hint.isle.box)]
    removed = shapely.union_all([landmasses.centred_in(box) for box in boxes])

    layers = [
        (projection.shape(shapely.LineString(bridge.line)).buffer(bridge.width / 2), STATELESS)
        for bridge in hints.bridges
    ]
    layers += [
        (projection.shape(outline.shape), ids[outline.country])
        for outline in atlas
        if not removed.contains(outline.shape.representative_point())
    ]
    layers += [
        (projection.shape(shapely.LineString(strait.line)).buffer(strait.width / 2), WATER)
        for strait in hints.straits
    ]
    layers += [(isle.buffer(MOAT), WATER) for isle in isles.values()]
    layers += [(isle, STATELESS) for isle in isles.values()]

    left, top, right, bottom = crop = hints.crop or (0, 0, *hints.size)
    check_crop(crop, hints.size)
    country = _soften_coasts(_rasterise(layers, hints.size))[top:bottom, left:right]
    anchors = [Anchor(space, x - left, y - top) for space, x, y in _anchors(board, hints, projection, isles)]
    for space, x, y in anchors:
        if not (0 <= x < right - left and 0 <= y < bottom - top):
            name = [*board.names, "blank"][space]
            raise MapError(
                f"{HINTS_FILE}: {name}: the anchor at [{x + left:.0f}, {y + top:.0f}] is off the map"
            )
    islets = _lift_islets(country, [anchor for anchor in anchors if not board.water[anchor.space]])
    _fill_ponds(country)
    return Terrain(country, at_home, islets, anchors, wraps=hints.crop is None)


def _home_countries(board: Board, hints: Hints, ids: dict[str, int]) -> Bools:
    at_home = np.zeros((board.blank + 1, len(ids) + STATELESS + 1), bool)
    for space, name in enumerate(board.names):
        for country in hints.spaces[name].countries:
            if country not in ids:
                raise MapError(f"{HINTS_FILE}: {name}: the atlas has no country named {country!r}")
            at_home[space, ids[country]] = True
    at_home[~at_home.any(axis=1)] = True  # a space that names no country is at home everywhere
    at_home[:, [WATER, STATELESS]] = True
    return at_home


def _anchors(board: Board, hints: Hints, projection: Projection, isles: dict[str, Shape]) -> list[Anchor]:
    anchors = [Anchor(board.blank, x, y) for x, y in hints.blank]
    for space, name in enumerate(board.names):
        hint = hints.spaces[name]
        points = [*projection.points(hint.at), *hint.xy]
        points = points or [part.representative_point().coords[0] for part in isles[name].geoms]
        anchors += [Anchor(space, x, y) for x, y in points]
    return anchors


def _rasterise(layers: list[tuple[Shape, int]], size: tuple[int, int]) -> Ints:
    image = Image.new("I", size)
    draw = ImageDraw.Draw(image)
    for shape, value in layers:
        for part in shapely.get_parts(shape):
            for shift in (-size[0], 0, size[0]):
                draw.polygon([(x + shift, y) for x, y in part.exterior.coords], fill=value)
    return np.array(image)


def _soften_coasts(country: Ints) -> Ints:
    land = (
        ndimage.gaussian_filter((country != WATER).astype("f4"), COAST_BLUR, mode=("nearest", "wrap")) > 0.5
    )
    # The blur moves a coast by a few pixels at most, so any nearby country will do for the new land.
    nearby = ndimage.maximum_filter(country, size=9)
    return np.where(land, np.where(country == WATER, nearby, country), WATER)


def _lift_islets(country: Ints, land_anchors: list[Anchor]) -> Bools:
    """Turn the islands that have no anchor into water. Return those worth drawing as scenery."""
    mass = ndimage.label(country != WATER)[0]
    area = np.bincount(mass.ravel())
    spare = area < LARGEST_ISLET
    spare[[0, *(mass[int(y), int(x)] for _, x, y in land_anchors)]] = False
    country[spare[mass]] = WATER
    islets: Bools = (spare & (area > SMALLEST_ISLET))[mass]
    return islets


def _fill_ponds(country: Ints) -> None:
    basin = ndimage.label(country == WATER)[0]
    pond = np.bincount(basin.ravel()) < LARGEST_POND
    country[pond[basin] & (basin > 0)] = STATELESS
