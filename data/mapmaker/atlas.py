"""Reads country outlines from a world-atlas TopoJSON file."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import shapely

from .common import MapError, Shape

ANTARCTIC_LATITUDE = -58


class Outline(NamedTuple):
    """One connected part of a country, in longitude and latitude."""

    country: str
    shape: Shape


def read_atlas(path: Path) -> list[Outline]:
    """Return the outlines largest first, so that an enclave is painted over its host."""
    try:
        outlines = list(_decode(json.loads(path.read_text(encoding="utf-8"))))
    except (ValueError, LookupError, TypeError) as error:
        raise MapError(f"{path}: not a TopoJSON file of countries ({error!r})") from error
    return sorted(outlines, key=lambda outline: -outline.shape.area)


def _decode(topology: dict[str, Any]) -> Iterator[Outline]:
    transform = topology["transform"]
    arcs = [np.cumsum(arc, 0) * transform["scale"] + transform["translate"] for arc in topology["arcs"]]
    for geometry in topology["objects"]["countries"]["geometries"]:
        for rings in geometry["arcs"] if geometry["type"] == "MultiPolygon" else [geometry["arcs"]]:
            ring = np.vstack([arcs[i] if i >= 0 else arcs[~i][::-1] for i in rings[0]])
            ring[:, 0] = np.unwrap(ring[:, 0], period=360)
            shape = shapely.Polygon(ring).buffer(0)
            if ring[:, 1].max() > ANTARCTIC_LATITUDE and not shape.is_empty:
                yield Outline(geometry["properties"]["name"], shape)
