"""Islands that the hints resize and move, or invent where the real ones are specks."""

import zlib

import numpy as np
import shapely
from shapely import affinity

from .atlas import Outline
from .common import MapError, Shape
from .hints import HINTS_FILE, Box, Isle

SMALLEST_PART = 0.04  # of an island group's largest part


class Landmasses:
    """The atlas without its national borders."""

    def __init__(self, atlas: list[Outline]) -> None:
        self._masses = shapely.get_parts(shapely.union_all([outline.shape for outline in atlas]))
        self._centres = shapely.centroid(self._masses)

    def centred_in(self, box: Box) -> Shape:
        return shapely.union_all(self._masses[shapely.contains(shapely.box(*box), self._centres)])


def draw_isle(name: str, isle: Isle, landmasses: Landmasses) -> Shape:
    """Return the island on the canvas, filling a box of `isle.size` centred on `isle.to`."""
    shape = _invent(name) if isle.box is None else landmasses.centred_in(isle.box)
    if shape.is_empty:
        raise MapError(f"{HINTS_FILE}: {name}: no landmass is centred in the box {isle.box}")
    parts = shapely.get_parts(shape)
    shape = shapely.MultiPolygon(
        list(parts[shapely.area(parts) >= SMALLEST_PART * shapely.area(parts).max()])
    )
    shape = affinity.rotate(shape, isle.turn)
    west, south, east, north = shape.bounds
    width, height = (max(side - 2 * isle.grow, 1) for side in isle.size)
    shape = affinity.scale(shape, width / (east - west), -height / (north - south))
    shape = affinity.translate(shape, isle.to[0] - (west + east) / 2, isle.to[1] - (south + north) / 2)
    # Growing too far and shrinking back closes inlets that would print as smudges.
    parts = shapely.get_parts(shape.buffer(isle.grow + 2).buffer(-2))
    return shapely.MultiPolygon([shapely.Polygon(part.exterior) for part in parts])


def _invent(name: str) -> Shape:
    """A rounded outline that depends on the name alone."""
    rng = np.random.default_rng(zlib.crc32(name.encode()))
    angle = np.linspace(0, 2 * np.pi, 90, endpoint=False)
    radius = 1 + sum(0.3 / lobes * np.sin(lobes * angle + rng.uniform(0, 7)) for lobes in (2, 3, 5, 8))
    return shapely.Polygon(np.column_stack([radius * np.cos(angle), radius * np.sin(angle)]))
