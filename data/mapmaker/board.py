"""The facts of a board that a map must agree with."""

import csv
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from .common import Bools, MapError


@dataclass(frozen=True)
class Board:
    """Spaces by index. The arrays have one more entry, `blank`, for water in no sea zone."""

    names: list[str]
    owners: list[str]
    water: Bools
    linked: Bools
    unbound: Bools  # may touch anything: blank water, and impassable spaces without links

    @property
    def blank(self) -> int:
        return len(self.names)

    def must_not_touch(self) -> Bools:
        """The pairs whose shared border would mislead a player."""
        return ~(self.linked | self.unbound | self.unbound[:, None] | np.eye(self.blank + 1, dtype=bool))


def read_board(folder: Path) -> Board:
    spaces_path, links_path = folder / "spaces.csv", folder / "links.csv"
    spaces = _read_rows(spaces_path, {"space", "kind", "owner", "tags"})
    index: dict[str, int] = {}
    for line, row in enumerate(spaces, 2):
        if row["kind"] not in ("land", "sea"):
            raise MapError(f"{spaces_path}, line {line}: kind is {row['kind']!r}, not land or sea")
        if row["space"] in index:
            raise MapError(f"{spaces_path}, line {line}: {row['space']!r} is listed twice")
        index[row["space"]] = len(index)

    linked = np.zeros((len(index) + 1, len(index) + 1), bool)
    for line, row in enumerate(_read_rows(links_path, {"a", "b"}), 2):
        for name in (row["a"], row["b"]):
            if name not in index:
                raise MapError(f"{links_path}, line {line}: {name!r} is not in spaces.csv")
        a, b = index[row["a"]], index[row["b"]]
        linked[a, b] = linked[b, a] = True

    impassable = np.array([*("impassable" in row["tags"].split() for row in spaces), True])
    return Board(
        names=list(index),
        owners=[row["owner"] for row in spaces],
        water=np.array([*(row["kind"] == "sea" for row in spaces), True]),
        linked=linked,
        unbound=impassable & ~linked.any(axis=1),
    )


def _read_rows(path: Path, columns: set[str]) -> list[dict[str, str]]:
    with path.open(encoding="utf-8-sig", newline="") as file:
        reader = csv.DictReader(file, restval="")
        if missing := columns - set(reader.fieldnames or ()):
            raise MapError(f"{path}: no column named {', '.join(sorted(missing))}")
        return list(reader)
