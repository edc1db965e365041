"""Reading CSV files as spreadsheets write them."""

import csv
import io
import re
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

from sandbox.formats.files import read_text
from sandbox.formats.names import Names
from sandbox.model.errors import FileError

_DELIMITERS = ",;\t"
_HEADER_WITHIN = 10
"""Rows, since a title or blank rows may come first."""


def read_rows(
    path: Path, required: tuple[str, ...], optional: tuple[str, ...] = ()
) -> Iterator[tuple[str, dict[str, str]]]:
    """The rows without their empty cells and their `notes`, each with its place for messages."""
    text = read_text(path)
    try:
        start, header, rows = _find_header(text, required, str(path))
        _check_header(header, required, optional, f"{path}, row {start}")
        for number, cells in enumerate(rows, start + 1):
            where = f"{path}, row {number}"
            row: dict[str, str] = {}
            for column, cell in enumerate(cells):
                name = header[column] if column < len(header) else ""
                if (cell := " ".join(cell.split())) and not name:
                    raise FileError(f"{where}: {cell[:40]!r} is under no heading.")
                row |= {name: cell} if cell and name != "notes" else {}
            if row and (missing := [name for name in required if name not in row]):
                raise FileError(f"{where}: nothing under {', '.join(missing)}.")
            if row:
                yield where, row
    except csv.Error as error:
        raise FileError(f"{path}: not readable as CSV: {error}.") from None


def _find_header(
    text: str, required: tuple[str, ...], where: str
) -> tuple[int, list[str], Iterator[list[str]]]:
    """The row that names most of the required columns: its number, its names, and the rows after it."""

    def rows(delimiter: str) -> Iterator[list[str]]:
        return csv.reader(io.StringIO(text, newline=""), delimiter=delimiter, skipinitialspace=True)

    candidates = [
        (number, [re.sub(r"[\s-]+", "_", cell.strip().casefold()) for cell in cells], delimiter)
        for delimiter in _DELIMITERS
        for number, cells in enumerate(islice(rows(delimiter), _HEADER_WITHIN), 1)
    ]
    if not candidates:
        raise FileError(f"{where}: the file is empty. It needs the columns {', '.join(required)}.")
    number, header, delimiter = max(candidates, key=lambda each: len(set(required) & set(each[1])))
    return number, header, islice(rows(delimiter), number, None)


def _check_header(
    header: list[str], required: tuple[str, ...], optional: tuple[str, ...], where: str
) -> None:
    if missing := [name for name in required if name not in header]:
        raise FileError(f"{where}: no column named {', '.join(missing)}.")
    known = (*required, *optional, "notes")
    for name in filter(None, header):
        if name not in known:
            near = Names("column", dict.fromkeys(known, ())).suggestions(name)
            hint = f"Did you mean {near[0]}?" if near else f"The columns are: {', '.join(known)}."
            raise FileError(f"{where}: unknown column {name[:40]!r}. {hint}")
        if header.count(name) > 1:
            raise FileError(f"{where}: the column {name} is there twice.")
