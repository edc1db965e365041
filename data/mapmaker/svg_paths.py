"""Shapes to and from SVG path data. Polygons are filled with the even-odd rule."""

from functools import reduce

import shapely

from .common import Shape


def to_path(shape: Shape) -> str:
    closed = shapely.get_dimensions(shape) == 2
    parts = shapely.get_parts(shape)
    return "".join(
        "M"
        + " ".join(f"{round(x, 1) + 0:g},{round(y, 1) + 0:g}" for x, y in line.coords)
        + "Z" * bool(closed)
        for line in (shapely.get_rings(parts) if closed else parts)
        if not line.is_empty
    )


def read_runs(path: str) -> list[list[tuple[float, float]]]:
    runs = [[point.split(",") for point in run.rstrip("Z").split()] for run in path.split("M")[1:]]
    return [[(float(x), float(y)) for x, y in run] for run in runs]


def read_polygon(path: str) -> Shape:
    rings = [shapely.Polygon(run).buffer(0) for run in read_runs(path)]
    return reduce(shapely.symmetric_difference, rings, shapely.Polygon())
