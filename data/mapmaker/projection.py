"""Bends the globe onto the canvas so that each pinned place lands where the hints put it."""

import numpy as np
import shapely
from numpy.typing import ArrayLike
from scipy.interpolate import RBFInterpolator

from .common import Floats, MapError, Shape
from .hints import HINTS_FILE, Hints


class Projection:
    """A thin-plate spline on a cylinder: 360 degrees further east is one canvas width further right."""

    def __init__(self, hints: Hints) -> None:
        self._width = hints.size[0]
        pins = np.array(hints.pins)
        offsets = pins[:, 2:] - self._evenly_spaced(pins[:, :2])
        # Whole turns of the cylinder are no part of the bend.
        offsets[:, 0] -= self._width * np.round((offsets[:, 0] - offsets[0, 0]) / self._width)
        try:
            self._bend = RBFInterpolator(_on_cylinder(pins[:, :2]), offsets, kernel="thin_plate_spline")
        except (np.linalg.LinAlgError, ValueError) as error:
            raise MapError(f"{HINTS_FILE}: pins must be four or more distinct, spread-out places") from error

    def points(self, places: ArrayLike) -> Floats:
        """Project rows of longitude and latitude onto the canvas."""
        xy = self._unwrapped(np.array(places, float).reshape(-1, 2))
        xy[:, 0] %= self._width
        return xy

    def shape(self, shape: Shape) -> Shape:
        """Project a shape in one piece. It may lie a canvas width to either side."""
        return shapely.transform(shape.segmentize(1), self._unwrapped)

    def _unwrapped(self, places: Floats) -> Floats:
        offsets: Floats = self._bend(_on_cylinder(places))
        # Rounded, because the two ends of a ring must come out exactly equal.
        return np.round(self._evenly_spaced(places) + offsets, 3)

    def _evenly_spaced(self, places: Floats) -> Floats:
        return np.column_stack([places[:, 0] * self._width / 360, np.zeros(len(places))])


def _on_cylinder(places: Floats) -> Floats:
    longitude, latitude = np.radians(places).T
    return np.column_stack([np.cos(longitude), np.sin(longitude), latitude])
