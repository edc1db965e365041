"""A game to and from the files that other programs read. The libraries for them load on first use."""

from __future__ import annotations

import warnings
from collections.abc import Iterator, Mapping
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, TypeAlias, cast

from sandbox.formats.bundles import File, on_disk, unzipped
from sandbox.formats.files import as_path, read_bytes, write_atomically
from sandbox.formats.names import Names
from sandbox.formats.position_table import read_position, sorted_out
from sandbox.formats.sheets import MAX_ROWS, SUFFIXES, Sheet, read_sheets, text_sheet
from sandbox.game.log import Log
from sandbox.game.pictures import Pictured
from sandbox.game.saving import Saved
from sandbox.game.tabulated import Tabulated
from sandbox.model.errors import BadInput, SandboxWarning
from sandbox.rules.edits import oddities

if TYPE_CHECKING:
    import polars as pl

    from sandbox.game.game import Game

TableLike: TypeAlias = "pl.DataFrame | pl.LazyFrame | str | PathLike[str]"

TABLE_FILES = (*SUFFIXES, ".parquet", ".duckdb")
MAP_WIDTH = 2200
"""Wide enough for every unit to be listed."""
_ENDINGS = ("html", "svg", "yaml", "yml", "json", "csv", "parquet", "xlsx", "duckdb", "zip")


def _sheets(table: TableLike, kind: str) -> list[Sheet]:
    if isinstance(table, str) and "\n" in table.strip():
        return [text_sheet(table, f"The {kind} table")]
    if isinstance(table, str | PathLike):
        return sheets_in(as_path(table))
    import polars as pl

    if not isinstance(table, pl.DataFrame | pl.LazyFrame):
        raise BadInput(f"A table is a Polars frame, a file or lines of CSV, not {table!r:.60}.")
    return [_frame_sheet(table.lazy().collect(), f"The {kind} table", kind)]


def _frame_sheet(frame: pl.DataFrame, place: str, title: str) -> Sheet:
    def rows() -> Iterator[list[str]]:
        yield frame.columns
        yield from (["" if value is None else str(value) for value in row] for row in frame.iter_rows())

    # Polars counts its rows from 0, and the heading is none of them.
    return Sheet(place, title, [rows], first_row=-1)


def sheets_in(path: Path) -> list[Sheet]:
    if path.suffix.casefold() not in (".parquet", ".duckdb", ".zip"):
        return read_sheets(path)
    from sandbox.tables.reading import tables_in

    if path.suffix.casefold() == ".zip":
        with on_disk(unzipped(File(str(path), read_bytes(path)))) as paths:
            return [
                sheet for each in paths if each.suffix.casefold() in TABLE_FILES for sheet in sheets_in(each)
            ]
    return [
        _frame_sheet(frame, f"{path}, table {name}", name)
        for name, frame in tables_in(path, MAX_ROWS + 2).items()
    ]


class Exchanged(Tabulated, Pictured, Saved):
    def set_position(
        self,
        units: TableLike | None = None,
        *,
        spaces: TableLike | None = None,
        treasuries: TableLike | None = None,
    ) -> Log:
        """Make the board hold what a table like `tables.units` lists, and nothing else.

        Each table is a Polars frame, a CSV, xlsx or Parquet file, or lines of CSV. `spaces` gives owners and
        `treasuries` cash; a workbook, zip or DuckDB file given as `units` may hold all three.
        """
        sheets = sorted_out(_sheets(units, "units")) if units is not None else {}
        for kind, table in (("spaces", spaces), ("treasuries", treasuries)):
            if table is not None:
                found = _sheets(table, kind)
                sheets[kind] = sorted_out(found).get(kind, found[0]) if len(found) != 1 else found[0]
        if not sheets:
            raise BadInput("Give a table, as in game.set_position(game.tables.units).")
        return self._arrange(sheets)

    def _arrange(self, sheets: Mapping[str, Sheet]) -> Log:
        known = set(oddities(self._state()))
        log = self._give(read_position(self._state(), sheets))
        for problem in oddities(self._state()):
            if problem not in known:
                warnings.warn(problem, SandboxWarning, stacklevel=3)
        return log

    def scenario(self, title: str | None = None) -> str:
        """This position as the text of a scenario, which loads as exactly this position."""
        from sandbox.game.transcribing import scenario_text

        if self.read_only or self.outdated:
            self._draft()  # Raises, and says why.
        text = self._headline() if title is None else str(title)
        return scenario_text(self._rules, self._position, text.encode(errors="replace").decode())

    def export(self, path: str | PathLike[str], format: str | None = None) -> Path:
        """Write what the path's ending names: a report (.html), the map (.svg), a scenario (.yaml), a save
        (.json), all tables (.xlsx, .duckdb, .zip) or the table that the file is named after (.csv, .parquet).

        A .zip holds CSV files, unless `format` is "parquet".
        """
        file = as_path(path)
        if not file.suffix:
            raise BadInput(f"Let the name {file.name!r} end in one of: .{', .'.join(_ENDINGS)}.")
        ending = Names("file ending", dict.fromkeys(_ENDINGS, ())).exactly(file.suffix[1:])
        if ending not in ("html", "svg", "yaml", "yml", "json") or format is not None:
            from sandbox.tables.files import write_tables

            return write_tables(self.tables, file, format)
        if ending == "json":
            return self.save(file)
        write_atomically(file, self._document(ending))
        return file

    def _document(self, ending: str) -> bytes:
        if ending == "html":
            from sandbox.game.report import game_report

            return game_report(cast("Game", self))
        text = self.map(width=MAP_WIDTH).svg if ending == "svg" else self.scenario()
        return text.encode(errors="replace")
