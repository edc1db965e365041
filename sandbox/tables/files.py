"""Tables as CSV, Parquet, Excel and DuckDB files."""

import io
import json
import os
import re
from collections.abc import Callable, Mapping
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import polars as pl

from sandbox.formats.bundles import File, zipped
from sandbox.formats.files import as_path, write_atomically
from sandbox.formats.names import Names
from sandbox.formats.sheets import FORMULA
from sandbox.model.errors import BadInput, FileError
from sandbox.tables.collection import Tables

Frames = Mapping[str, pl.DataFrame]
_SHEET_ROWS, _CELL_LENGTH = 1_048_575, 32_767
_NAME = re.compile(r"[^\W_][\w -]{0,30}")


def _flat(frame: pl.DataFrame) -> pl.DataFrame:
    """A list in a cell becomes JSON, and every sort of text plain text."""

    def flat(column: pl.Series) -> pl.Series:
        if not column.dtype.is_nested():
            return column.cast(pl.String) if column.dtype in (pl.Categorical, pl.Enum) else column
        cells = (v if v is None else json.dumps(v, ensure_ascii=False, default=str) for v in column.to_list())
        return pl.Series(column.name, list(cells), pl.String)

    return pl.DataFrame([flat(column) for column in frame.iter_columns()])


def _csv(frame: pl.DataFrame) -> bytes:
    defused = _flat(frame).with_columns(pl.col(pl.String).str.replace(f"^{FORMULA}", "'${1}"))
    defused.columns = [re.sub(f"^{FORMULA}", r"'\1", name) for name in defused.columns]
    # Excel needs the byte order mark to read UTF-8.
    defused.write_csv(buffer := io.BytesIO(), include_bom=True, quote_style="non_numeric")
    return buffer.getvalue()


def _parquet(frame: pl.DataFrame) -> bytes:
    frame.write_parquet(buffer := io.BytesIO())
    return buffer.getvalue()


def _workbook(frames: Frames) -> bytes:
    from xlsxwriter import Workbook

    with Workbook(buffer := io.BytesIO(), {"in_memory": True, "nan_inf_to_errors": True}) as book:
        heading = book.add_format({"bold": True, "bottom": 1})
        for name, frame in frames.items():
            if frame.height > _SHEET_ROWS:
                raise FileError(f"The table {name} has more rows than a sheet holds. Use Parquet or DuckDB.")
            sheet = book.add_worksheet(name)
            sheet.freeze_panes(1, 0)
            for place, column in enumerate(_flat(frame).iter_columns()):
                _write_column(sheet, place, column, heading)
    return buffer.getvalue()


def _write_column(sheet: Any, place: int, column: pl.Series, heading: Any) -> None:
    """By type, since `write` would turn text that starts with = into a formula."""
    exact = column.dtype.is_float() or (column.dtype.is_integer() and not (column.abs() >= 10**15).any())
    write = sheet.write_boolean if column.dtype == pl.Boolean else sheet.write_number if exact else None
    values = column.to_list() if write else column.cast(pl.String).to_list()
    longest = 0 if write else max(map(len, filter(None, values)), default=0)
    if longest > _CELL_LENGTH:
        raise FileError(f"A text under {column.name} in {sheet.name} is too long for a cell. Use CSV.")
    sheet.set_column(place, place, min(max(longest, len(column.name)) + 2, 60))
    sheet.write_string(0, place, column.name, heading)
    for row, value in enumerate(values, 1):
        if isinstance(value, str) and value.startswith("<r>") and value.endswith("</r>"):
            # XlsxWriter would take this for markup of its own, and write it unescaped.
            sheet.write_rich_string(row, place, value[:1], value[1:2], value[2:])
        elif value is not None:
            (write or sheet.write_string)(row, place, value)


def _database(frames: Frames) -> bytes:
    import duckdb

    from sandbox.tables.sql import SEALED, copy_in

    with TemporaryDirectory() as folder:
        path = Path(folder, "tables.duckdb")
        with duckdb.connect(path, config=SEALED | {"default_block_size": 16384}) as database:
            for name, frame in frames.items():
                copy_in(database, name, frame)
        return path.read_bytes()


_ONE_TABLE: dict[str, Callable[[pl.DataFrame], bytes]] = {"csv": _csv, "parquet": _parquet}
_MANY_TABLES: dict[str, Callable[[Frames], bytes]] = {"xlsx": _workbook, "duckdb": _database}
FORMATS = (*_ONE_TABLE, *_MANY_TABLES)


def table_format(name: str) -> str:
    return Names("table format", {each: ["excel"] * (each == "xlsx") for each in FORMATS}).exactly(name)


def table_file(frames: Frames, form: str, stem: str) -> File:
    """Several tables in a format that holds one come as a zip archive."""
    if odd := [name for name in frames if not isinstance(name, str) or not _NAME.fullmatch(name)]:
        raise BadInput(f"A table's name is 1 to 31 letters, digits, spaces, _ and -, not {odd[0]!r}.")
    if len({name.casefold() for name in frames}) < len(frames):
        raise BadInput("The names of tables must differ by more than their case.")
    if form in _MANY_TABLES:
        return File(f"{stem}.{form}", _MANY_TABLES[form](frames))
    files = [File(f"{name}.{form}", _ONE_TABLE[form](frame)) for name, frame in frames.items()]
    return files[0] if len(files) == 1 else File(f"{stem}-{form}.zip", zipped(files))


def write_tables(
    tables: Tables | Frames | pl.DataFrame, path: str | os.PathLike[str], format: str | None = None
) -> Path:
    """Write a frame, frames by name, or `game.tables` in the format that the path's ending names.

    A .csv or .parquet file takes one table: of several, the one that it is named after. A .zip file takes
    them all, as CSV unless `format` is "parquet".
    """
    file = as_path(path)
    ending = file.suffix.casefold().lstrip(".")
    if isinstance(tables, pl.DataFrame):
        tables = {file.stem if _NAME.fullmatch(file.stem) else "result": tables}
    if not isinstance(tables, Tables | Mapping) or not (names := list(tables)):
        raise BadInput(f"Expected game.tables, a Polars frame or frames by name, not {tables!r:.60}.")
    form = table_format(format or ("csv" if ending == "zip" else ending))
    if ending != form and (ending != "zip" or form not in _ONE_TABLE):
        raise BadInput(f"{file.name} cannot hold {form}. Let its name end in .{form}.")
    if ending in _ONE_TABLE and len(names) > 1:
        names = [name for name in names if name == file.stem.casefold()]
        if not names:
            raise BadInput(
                f"{file.name} holds one table. Name it after one, as in units.{form}, or use .zip."
            )
    frames = {name: tables[name] for name in names}
    if odd := [name for name, frame in frames.items() if not isinstance(frame, pl.DataFrame)]:
        raise BadInput(f"{odd[0]} is not a Polars frame.")
    made = table_file(frames, form, file.stem)
    write_atomically(file, zipped([made]) if ending == "zip" and made.suffix != ".zip" else made.content)
    return file
