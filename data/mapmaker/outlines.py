"""Turns a raster of spaces into smooth polygons whose borders are exactly shared."""

from collections import defaultdict

import numpy as np
import shapely

from .board import Board
from .common import Bools, Ints, Shape
from .corners import shrink_false_borders
from .tracing import smooth, trace, trace_seam

GRID = 0.1  # the precision of map.json
COAST_BLUR, BORDER_BLUR = 1.8, 6.0
DETAIL = 0.35
CLEARANCE = 16  # between a straightened sea border and an island
SEA_DETAILS = (48, 32, 20, 10, 5, 2, DETAIL)


def outline_spaces(board: Board, raster: Ints, wraps: bool) -> list[Shape]:
    """Return one shape per space."""
    height, width = raster.shape
    arcs = shrink_false_borders(board, trace(raster), trace_seam(raster) if wraps else [], (width, height))
    frame = shapely.box(0, 0, width, height)
    fixed, at_sea = [frame.exterior], []
    for points, a, b in arcs:
        line = shapely.LineString(
            smooth(points, BORDER_BLUR if board.water[a] == board.water[b] else COAST_BLUR)
        )
        if board.water[a] and board.water[b]:
            at_sea.append(line)
        else:
            fixed.append(line.simplify(DETAIL))

    network = shapely.union_all(fixed + _straighten(at_sea, fixed), grid_size=GRID)
    faces = defaultdict(list)
    for face in shapely.get_parts(shapely.polygonize(shapely.get_parts(network))):
        x, y = shapely.maximum_inscribed_circle(face, 0.5).coords[0]
        if 0 <= x < width and 0 <= y < height:
            faces[raster[int(y), int(x)]].append(face)
    return [shapely.union_all(faces[space]) for space in range(board.blank)]


def outline_scenery(scenery: Bools, land: Shape) -> Shape:
    """Land that is in no space."""
    rings = [arc.points - 1 for arc in trace(np.pad(scenery, 1).astype(np.int8)) if arc.a == 0]
    shapes = [shapely.Polygon(smooth(ring, COAST_BLUR)).buffer(0) for ring in rings if len(ring) > 20]
    return shapely.union_all(shapes).simplify(0.5).difference(land)


def _straighten(lines: list[Shape], obstacles: list[Shape]) -> list[Shape]:
    """Make each sea border as straight as it can be without crossing a line or grazing an island."""
    lines, shores = list(lines), shapely.STRtree(obstacles)
    for i, line in enumerate(lines):
        others = shapely.STRtree(obstacles + lines[:i] + lines[i + 1 :])
        already_near = set(shores.query(line, "dwithin", CLEARANCE))
        for tolerance in SEA_DETAILS:
            lines[i] = line.simplify(tolerance)
            collides = any(len(others.query(lines[i], how)) for how in ("crosses", "overlaps"))
            if not collides and set(shores.query(lines[i], "dwithin", CLEARANCE)) <= already_near:
                break
    return lines
