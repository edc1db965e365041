"""The cells of a CSV file or a workbook, as text."""

import csv
import io
import re
import warnings
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from sandbox.formats.bundles import File, archive
from sandbox.formats.files import read_bytes, read_text
from sandbox.model.errors import FileError

MAX_ROWS = 100_000
_DELIMITERS = ",;\t"
SUFFIXES = (".csv", ".tsv", ".xlsx")
OTHER_WORKBOOKS = (".xls", ".xlsb", ".xlsm", ".ods", ".numbers")
FORMULA = "('*[ \n]*[-=+@\t\r\uff1d\uff0b\uff0d\uff20])"
"""The start of text that a spreadsheet would run. In a CSV file, one more apostrophe goes before it."""
_DEFUSED = re.compile(f"^'{FORMULA}")


class Sheet(NamedTuple):
    place: str
    title: str
    """The name of the sheet, or of the file without its ending."""
    readings: list[Callable[[], Iterable[list[str]]]]
    """Its rows, by each of the separators that it may have."""
    first_row: int = 1


def text_sheet(text: str, place: str, title: str = "") -> Sheet:
    # A table copied from a chat comes in a code fence.
    text = re.sub(r"(?<![^\r\n])```\w*(?![^\r\n])", "", text)

    def rows(delimiter: str) -> Iterator[list[str]]:
        reader = csv.reader(io.StringIO(text, newline=""), delimiter=delimiter, skipinitialspace=True)
        try:
            yield from ([_DEFUSED.sub(r"\1", cell) for cell in cells] for cells in reader)
        except csv.Error as error:
            raise FileError(f"{place}, line {reader.line_num}: not readable as CSV: {error}.") from None

    return Sheet(place, title, [partial(rows, delimiter) for delimiter in _DELIMITERS])


def read_sheets(path: Path) -> list[Sheet]:
    if (suffix := path.suffix.casefold()) in OTHER_WORKBOOKS:
        raise FileError(f"{path}: {suffix} files cannot be read. Save it as .xlsx or CSV.")
    if suffix != ".xlsx":
        return [text_sheet(read_text(path), str(path), path.stem)]
    from openpyxl import load_workbook

    content = read_bytes(path)
    with archive(File(str(path), content)), warnings.catch_warnings(action="ignore"):
        try:
            books = [load_workbook(io.BytesIO(content), read_only=True, data_only=d) for d in (True, False)]
        except Exception as error:  # openpyxl has no error type of its own
            raise FileError(f"{path}: not readable as a workbook: {error}.") from None
    return [
        Sheet(place, results.title, [partial(_worksheet, results, formulas, place)])
        for results, formulas in zip(*(book.worksheets for book in books), strict=True)
        for place in [f"{path}, sheet {results.title}"]
    ]


def unescaped(text: str) -> str:
    """A workbook spells out control characters, and openpyxl leaves them so."""
    return re.sub("_x(00[01][0-9A-F])_", lambda code: chr(int(code[1], 16)), text)


def _worksheet(results: Any, formulas: Any, place: str) -> Iterator[list[str]]:
    """Each formula gives its stored result. One that has none stays a formula, so as not to seem blank."""
    results.reset_dimensions()
    formulas.reset_dimensions()
    try:
        for cells, sources in zip(results.rows, formulas.rows, strict=True):
            values = (
                source.value if cell.value is None and cell.data_type == "n" else cell.value
                for cell, source in zip(cells, sources, strict=True)
            )
            yield ["" if value is None else unescaped(str(value)) for value in values]
    except Exception as error:
        raise FileError(f"{place}: not readable as a workbook: {error}.") from None
