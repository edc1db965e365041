"""The two ways to get a board's polygons: draw them from the atlas, or cut them out of a larger map."""

from pathlib import Path

import msgspec
import numpy as np
import shapely
from shapely import affinity

from .atlas import Outline
from .board import Board
from .common import MapError, Shape
from .document import Document, Drawing
from .hints import Excerpt, Hints, check_crop
from .layout import Layout
from .mesh import Mesh
from .outlines import GRID, outline_scenery, outline_spaces
from .search import Search
from .svg_paths import read_polygon
from .terrain import WATER, paint_terrain

MAP_FILE = "map.json"


def draw_from_atlas(board: Board, hints: Hints, atlas: list[Outline]) -> Drawing:
    rng = np.random.default_rng(hints.seed)
    terrain = paint_terrain(board, hints, atlas)
    mesh = Mesh(terrain, rng)
    layout = Layout(board, hints, terrain, mesh)
    Search(layout, rng).run(hints.steps)

    raster = np.minimum(layout.label, board.blank).astype(np.int32)[mesh.cell_at]
    shapes = outline_spaces(board, raster, terrain.wraps)
    land = shapely.union_all([shape for shape, water in zip(shapes, board.water, strict=False) if not water])
    unclaimed = (raster == board.blank) & (terrain.country != WATER)
    height, width = raster.shape
    return Drawing((width, height), terrain.wraps, shapes, outline_scenery(terrain.islets | unclaimed, land))


def cut_from_source(board: Board, excerpt: Excerpt, folder: Path) -> Drawing:
    """Crop another board's map. Its territories that this board lacks become scenery."""
    path = folder / excerpt.source / MAP_FILE
    try:
        source = msgspec.json.decode(path.read_bytes(), type=Document)
    except msgspec.DecodeError as error:
        raise MapError(f"{path}: {error}") from error
    if missing := set(board.names) - set(source.spaces):
        raise MapError(f"{path}: does not draw {', '.join(sorted(missing))}")
    check_crop(excerpt.crop, source.size)
    left, top, right, bottom = excerpt.crop

    def cut(shape: Shape) -> Shape:
        inside = affinity.translate(shape & shapely.box(*excerpt.crop), -left, -top)
        polygons = shapely.MultiPolygon([part for part in shapely.get_parts(inside) if part.area])
        return shapely.set_precision(polygons, GRID)

    beyond = [space.d for name, space in source.spaces.items() if name not in board.names and not space.water]
    scenery = shapely.union_all([read_polygon(d) for d in [source.scenery, *beyond]])
    shapes = [cut(read_polygon(source.spaces[name].d)) for name in board.names]
    return Drawing((right - left, bottom - top), False, shapes, cut(scenery))
