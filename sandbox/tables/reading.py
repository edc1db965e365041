"""Reading back the tables that `files` writes."""

import io
import os
import re
from collections.abc import Callable, Mapping
from pathlib import Path

import polars as pl

from sandbox.formats.bundles import File, unzipped
from sandbox.formats.files import as_path, read_bytes
from sandbox.formats.sheets import FORMULA, unescaped
from sandbox.model.errors import FileError
from sandbox.tables.collection import SHELVES
from sandbox.tables.files import Frames, table_format


def _schema(columns: list[str]) -> Mapping[str, pl.DataType] | None:
    """That of the game's table with these columns."""
    wanted = [name for name in columns if name != "branch"]
    schemas = (table.schema for shelf in SHELVES for table in shelf.tables)
    return next((schema for schema in schemas if schema.names() == wanted), None)


def _with_lists(frame: pl.DataFrame, schema: Mapping[str, pl.DataType]) -> pl.DataFrame:
    return frame.with_columns(
        pl.col(name).cast(pl.String).str.json_decode(kind) if kind.is_nested() else pl.col(name).cast(kind)
        for name, kind in schema.items()
    )


def _from_csv(file: File) -> Frames:
    columns = pl.read_csv(file.content, n_rows=0, infer_schema=False).columns
    schema = _schema(columns)
    plain = {name: kind for name, kind in (schema or {}).items() if not kind.is_nested()}
    types = {name: plain.get(name, pl.String()) for name in columns} if schema else None
    frame = pl.read_csv(file.content, schema_overrides=types, infer_schema_length=None)
    frame = frame.with_columns(pl.col(pl.String).str.replace(f"^'{FORMULA}", "${1}"))
    frame.columns = [re.sub(f"^'{FORMULA}", r"\1", name) for name in frame.columns]
    return {file.path.stem: _with_lists(frame, schema or {})}


def _from_workbook(file: File) -> Frames:
    from openpyxl import load_workbook

    unzipped(file)
    frames = {}
    for sheet in load_workbook(io.BytesIO(file.content), read_only=True, data_only=True).worksheets:
        head, *rows = [[unescaped(v) if isinstance(v, str) else v for v in row] for row in sheet.values] or [
            []
        ]
        columns = {str(name): [row[place] for row in rows] for place, name in enumerate(head)}
        schema = _schema(list(columns))
        dated = {"branch": pl.String()} if schema and "branch" in columns else {}
        frames[sheet.title] = _with_lists(pl.DataFrame(columns, strict=False), {**dated, **(schema or {})})
    return frames


def _from_database(path: Path, most_rows: int | None) -> Frames:
    import duckdb

    from sandbox.tables.sql import SEALED

    with duckdb.connect(path, read_only=True, config=SEALED) as database:
        database.execute("SET enable_external_access = false; SET lock_configuration = true")
        # Tables only: a view is a stranger's query.
        listed = database.execute("SELECT table_name FROM system.main.duckdb_tables()")
        quoted = {name: name.replace('"', '""') for (name,) in listed.fetchall()}
        return {
            name: pl.DataFrame(database.sql(f'FROM "{each}" LIMIT {most_rows or "ALL"}'))
            for name, each in quoted.items()
        }


def read_tables(path: str | os.PathLike[str]) -> dict[str, pl.DataFrame]:
    """The tables in a file that `write_tables` made, by name, as they were before."""
    return tables_in(as_path(path))


def tables_in(source: Path, most_rows: int | None = None) -> dict[str, pl.DataFrame]:
    """`most_rows` guards against a small Parquet or DuckDB file that holds billions."""

    def from_parquet(file: File) -> Frames:
        return {file.path.stem: pl.read_parquet(io.BytesIO(file.content), n_rows=most_rows)}

    readers: dict[str, Callable[[File], Frames]] = {
        ".csv": _from_csv,
        ".xlsx": _from_workbook,
        ".parquet": from_parquet,
    }
    file = File(str(source), read_bytes(source))
    if file.suffix != ".zip":
        table_format(file.suffix.lstrip("."))
    try:
        if file.suffix == ".duckdb":
            return dict(_from_database(source, most_rows))
        files = [
            each for each in (unzipped(file) if file.suffix == ".zip" else [file]) if each.suffix in readers
        ]
        return {name: frame for each in files for name, frame in readers[each.suffix](each).items()}
    except FileError:
        raise
    except Exception as error:  # four libraries, and openpyxl has no error type of its own
        raise FileError(f"{source}: not readable as tables: {str(error).partition(chr(10))[0]}") from None
