"""The schema of map.hints.toml. docs/maps.md explains each key."""

import tomllib
from pathlib import Path
from typing import Annotated, TypeAlias

import msgspec

from .board import Board
from .common import MapError

HINTS_FILE = "map.hints.toml"

Point: TypeAlias = tuple[float, float]
Box: TypeAlias = tuple[float, float, float, float]
Length: TypeAlias = Annotated[float, msgspec.Meta(gt=0)]
Count: TypeAlias = Annotated[int, msgspec.Meta(ge=0)]
Side: TypeAlias = Annotated[int, msgspec.Meta(ge=100, le=10_000)]


class Strict(msgspec.Struct, forbid_unknown_fields=True, frozen=True):
    pass


class Isle(Strict, frozen=True):
    to: Point
    size: tuple[Length, Length]
    box: Box | None = None
    grow: Count = 2
    turn: float = 0


class Stroke(Strict, frozen=True):
    line: Annotated[list[Point], msgspec.Meta(min_length=2)]
    width: Length = 12


class SpaceHint(Strict, frozen=True):
    at: list[Point] = []
    xy: list[Point] = []
    countries: list[str] = []
    isle: Isle | None = None
    room: Length | None = None


class Hints(Strict, frozen=True):
    """How to draw a map from the atlas."""

    size: tuple[Side, Side]
    pins: Annotated[list[Box], msgspec.Meta(min_length=4)]
    spaces: dict[str, SpaceHint]
    seed: Count = 0
    steps: Count = 20_000
    room: Length = 4000
    crop: tuple[Count, Count, Count, Count] | None = None
    straits: list[Stroke] = []
    bridges: list[Stroke] = []
    erase: list[Box] = []
    canals: list[tuple[str, str]] = []
    blank: list[Point] = []


class Excerpt(Strict, frozen=True):
    """How to cut a map out of the finished map of a larger board."""

    source: str
    crop: tuple[Count, Count, Count, Count]


def read_hints(folder: Path, board: Board) -> Hints | Excerpt:
    path = folder / HINTS_FILE
    try:
        table = tomllib.loads(path.read_text(encoding="utf-8"))
        if "source" in table:
            return msgspec.convert(table, Excerpt)
        for name, hint in table["spaces"].items() if isinstance(table.get("spaces"), dict) else ():
            _check_space(path, name, hint)
        hints = msgspec.convert(table, Hints)
    except (tomllib.TOMLDecodeError, msgspec.ValidationError) as error:
        raise MapError(f"{path}: {error}") from error

    named = {*hints.spaces, *(name for pair in hints.canals for name in pair)}
    if unknown := named - set(board.names):
        raise MapError(f"{path}: not in spaces.csv: {', '.join(sorted(unknown))}")
    if missing := set(board.names) - set(hints.spaces):
        raise MapError(f"{path}: no hint for {', '.join(sorted(missing))}")
    return hints


def _check_space(path: Path, name: str, table: object) -> None:
    # Checked one by one, because msgspec leaves a table's key out of its messages.
    try:
        hint = msgspec.convert(table, SpaceHint)
    except msgspec.ValidationError as error:
        raise MapError(f"{path}: {name}: {error}") from error
    if not (hint.at or hint.xy or hint.isle):
        raise MapError(f"{path}: {name}: give `at`, `xy` or `isle`")


def check_crop(crop: tuple[int, int, int, int], size: tuple[int, int]) -> None:
    left, top, right, bottom = crop
    if not (left < right <= size[0] and top < bottom <= size[1]):
        raise MapError(f"{HINTS_FILE}: crop {list(crop)} is not a box inside the canvas {list(size)}")
