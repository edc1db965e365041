"""Sea borders under guns, as dashes in the colours of those who hold the guns."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import groupby

from sandbox.draw.geometry import Geometry
from sandbox.draw.palette import swatch
from sandbox.draw.scene import Scene

_DASH = 5


@lru_cache(maxsize=64)
def _border(geometry: Geometry, one: str, other: str) -> str:
    """Neighbours share the very points of their border."""
    theirs = {tuple(point) for ring in geometry.rings[other] for point in ring.tolist()}
    return "".join(
        "M" + " ".join(f"{x:g},{y:g}" for x, y in run)
        for ring in geometry.rings[one]
        for shared, run in groupby(ring.tolist(), lambda point: tuple(point) in theirs)
        if shared
    )


def dashes(path: str, colours: Sequence[str]) -> str:
    """The colours take turns along the path. A single one alternates with gaps."""
    period = _DASH * max(2, len(colours))
    return f'<path class="crossing halo" d="{path}"/>' + "".join(
        f'<path class="crossing" d="{path}" stroke="{swatch(colour).line.light}" '
        f'stroke-dasharray="{_DASH} {period - _DASH}" stroke-dashoffset="{-_DASH * index}"/>'
        for index, colour in enumerate(colours)
    )


def crossing_markup(geometry: Geometry, scene: Scene) -> dict[str, str]:
    colours, holders = (
        {style.name: style.colour for style in scene.styles},
        dict[tuple[str, str], list[str]](),
    )
    for crossing in scene.crossings:
        holders.setdefault(crossing.zones, []).append(colours[crossing.power])
    return {repr(zones): dashes(_border(geometry, *zones), each) for zones, each in holders.items()}
