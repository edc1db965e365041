"""The outlines of a board, read from its `map.json`."""

import re
from collections.abc import Iterable, Mapping
from functools import cached_property
from pathlib import Path
from typing import Annotated, Any, NamedTuple

import msgspec
import numpy as np
from numpy.typing import NDArray
from rapidfuzz import process

from sandbox.draw.scene import MapError

Points = NDArray[np.float64]
_Length = Annotated[float, msgspec.Meta(ge=10, le=100_000)]
_POINT = re.compile(r"-?\d{1,6}(\.\d+)?,-?\d{1,6}(\.\d+)?")


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def centre(self) -> tuple[float, float]:
        return self.x + self.width / 2, self.y + self.height / 2


class Shape(msgspec.Struct, frozen=True):
    water: bool
    label: tuple[float, float]
    d: str


class _Line(msgspec.Struct, frozen=True):
    d: str


class _MapFile(msgspec.Struct, frozen=True):
    size: tuple[_Length, _Length]
    spaces: Annotated[dict[str, Any], msgspec.Meta(min_length=1, max_length=5000)]
    wraps: bool = False
    scenery: str = ""
    connectors: tuple[_Line, ...] = ()
    barred: tuple[_Line, ...] = ()


def _parse_path(d: str, place: str) -> list[Points]:
    """Only points are accepted, which also makes the path safe to put in markup."""
    before, *runs = d.split("M")
    parsed = [run.removesuffix("Z").split() for run in runs]
    if before or not all(len(run) > 1 and all(map(_POINT.fullmatch, run)) for run in parsed):
        raise MapError(f"{place}: a path must look like 'M0,0 10,0 10,10Z', not {d[:40]!r}")
    return [np.array([point.split(",") for point in run], float) for run in parsed]


class Geometry:
    """Checked outlines. Layout is cached per instance, so keep one for each board."""

    def __init__(self, data: Mapping[str, Any], source: str = "map") -> None:
        try:
            file = msgspec.convert(data, _MapFile)
        except msgspec.ValidationError as error:
            raise MapError(f"{source}: {error}") from None
        self.width, self.height = file.size
        self.wraps = file.wraps
        self.shapes: dict[str, Shape] = {}
        self.rings: dict[str, list[Points]] = {}
        for name, entry in file.spaces.items():
            self._add_space(name, entry, f"{source}, space {name!r}")
        self.scenery = file.scenery
        self.connectors = "".join(line.d for line in file.connectors)
        self.barred = "".join(line.d for line in file.barred)
        for part in ("scenery", "connectors", "barred"):
            _parse_path(getattr(self, part), f"{source}, {part}")

    def _add_space(self, name: str, entry: object, place: str) -> None:
        try:
            shape = msgspec.convert(entry, Shape)
        except msgspec.ValidationError as error:
            raise MapError(f"{place}: {error}") from None
        if not (0 <= shape.label[0] <= self.width and 0 <= shape.label[1] <= self.height):
            raise MapError(f"{place}: its label at {shape.label} is off the map")
        rings = _parse_path(shape.d, place)
        if not rings:
            raise MapError(f"{place}: it has no outline")
        self.shapes[name], self.rings[name] = shape, rings

    @classmethod
    def load(cls, path: str | Path) -> "Geometry":
        try:
            data = msgspec.json.decode(Path(path).read_bytes())
        except (OSError, msgspec.DecodeError) as error:
            raise MapError(f"{path}: {error}") from None
        return cls(data, str(path))

    @cached_property
    def pitch(self) -> float:
        """The width of an average space: the yardstick for detail on boards of any size."""
        return float(np.sqrt(self.width * self.height / len(self.shapes)))

    def require(self, names: Iterable[str], place: str) -> None:
        for name in names:
            if name not in self.shapes:
                close = process.extractOne(str(name), list(self.shapes), score_cutoff=70)
                hint = f" Did you mean {close[0]!r}?" if close else ""
                raise MapError(f"{place}: the map has no space {name!r}.{hint}")

    def nearest_copy(self, x: float, to: float) -> float:
        """The copy of `x` that is closest to `to`, on a map that wraps."""
        return x + self.width * round((to - x) / self.width) if self.wraps else x

    def frame(self, spaces: Iterable[str]) -> Box:
        """A box with a margin around the spaces, the short way round. No spaces means the whole map."""
        names = [spaces] if isinstance(spaces, str) else list(spaces)
        self.require(names, "focus")
        if not names:
            return Box(0, 0, self.width, self.height)
        x, y = np.vstack([ring for name in names for ring in self.rings[name]]).T
        if self.wraps:
            x = np.sort(x)
            after_widest_gap = (int(np.diff(x, append=x[0] + self.width).argmax()) + 1) % len(x)
            x[:after_widest_gap] += self.width
        width = max(np.ptp(x) + self.pitch / 3, 3 * self.pitch)
        height = max(np.ptp(y) + self.pitch / 3, 2 * self.pitch)
        width, height = min(width, self.width), min(height, self.height)
        left = (x.min() + x.max() - width) / 2
        top = np.clip((y.min() + y.max() - height) / 2, 0, self.height - height)
        if not self.wraps:
            left = np.clip(left, 0, self.width - width)
        return Box(float(left), float(top), float(width), float(height))
