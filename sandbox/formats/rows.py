"""Reading tables as spreadsheets write them."""

import re
import unicodedata
import warnings
from collections.abc import Callable, Iterable, Iterator, Mapping
from decimal import Decimal
from itertools import islice
from typing import NamedTuple

from sandbox.formats.problems import Problems
from sandbox.formats.sheets import MAX_ROWS, Sheet
from sandbox.formats.tidying import key_form, nearest
from sandbox.model.errors import BadInput, FileError, SandboxWarning

_HEADER_WITHIN = 20
"""Rows, since a title or blank rows may come first."""
_NOTES = ("note", "remark", "remarks", "comment", "comments")
_UNSEEN = re.compile("\x1b\\[[0-9;]*m|[\0\N{ZERO WIDTH SPACE}\N{BYTE ORDER MARK}\N{SOFT HYPHEN}]")
_NUMBER = re.compile(r"\+?[0-9]{1,9}(?:[.,](?:00?|0{4,})|(?:[.,][0-9]{1,20})?e[+-]?[0-9]{1,2})?")


class Columns(NamedTuple):
    required: tuple[str, ...]
    optional: tuple[str, ...] = ()
    ignored: tuple[str, ...] = ()
    synonyms: Mapping[str, str] = {}
    open: bool = False
    """Whether a column that resembles none of these is passed over with a warning, and not refused."""


class Row(NamedTuple):
    place: str
    cells: dict[str, str]
    """Without the empty ones."""


class _Header(NamedTuple):
    number: int
    names: list[str]
    reading: Callable[[], Iterable[list[str]]]


def whole(text: str, what: str, most: int = 9999) -> int:
    """A spreadsheet may write 3 as 3.0, 3,00 or 3E+00. With three zeros it could as well be thousands."""
    plain = unicodedata.normalize("NFKC", text).casefold()
    number = Decimal(plain.replace(",", ".")) if _NUMBER.fullmatch(plain) else None
    if number is None or number > most or number != int(number):
        raise BadInput(f"{what} must be a whole number from 0 to {most}, not {text[:40]!r}.")
    return int(number)


def _clean(cell: str) -> str:
    return cell and " ".join(unicodedata.normalize("NFC", _UNSEEN.sub("", cell)).split())


def _find_header(sheet: Sheet, columns: Columns) -> _Header | None:
    """The first row that names most of the required columns."""
    candidates = []
    for reading in sheet.readings:
        for number, cells in enumerate(islice(reading(), _HEADER_WITHIN), 1):
            names = [key_form(_clean(cell)) for cell in cells[:1000]]
            synonyms = {other: own for other, own in columns.synonyms.items() if own not in names}
            meant = ["notes" if name in _NOTES else synonyms.get(name, name) for name in names]
            candidates += [_Header(number, meant, reading)] if any(names) else []
    return max(candidates, key=lambda each: len(set(columns.required) & set(each.names)), default=None)


def columns_found(sheet: Sheet, columns: Columns) -> set[str]:
    return set(header.names) if (header := _find_header(sheet, columns)) else set()


def read_rows(sheet: Sheet, columns: Columns, problems: Problems) -> Iterator[Row]:
    """A fault of the whole sheet is raised. A row with a fault is noted and left out."""
    if (header := _find_header(sheet, columns)) is None:
        raise FileError(f"{sheet.place}: it is empty. It needs the columns {', '.join(columns.required)}.")
    at = header.number + sheet.first_row - 1
    _check_header(header.names, columns, f"{sheet.place}, row {at}" if at > 0 else sheet.place)
    wanted, names = {*columns.required, *columns.optional}, dict(enumerate(header.names))
    for number, cells in enumerate(islice(header.reading(), header.number, None), at + 1):
        place = f"{sheet.place}, row {number}"
        if number > MAX_ROWS:
            raise FileError(f"{place}: more than the limit of {MAX_ROWS:,} rows.")
        filled = [(names.get(n), cell) for n, cell in enumerate(map(_clean, cells)) if cell]
        row = {name: cell for name, cell in filled if name and name in wanted}
        if stray := [cell for name, cell in filled if not name]:
            problems.add(f"{place}: {stray[0][:40]!r} is under no heading.")
        elif row and (missing := [name for name in columns.required if name not in row]):
            problems.add(f"{place}: nothing under {', '.join(missing)}.")
        elif row:
            yield Row(place, row)


def _check_header(header: list[str], columns: Columns, where: str) -> None:
    known, problems = (*columns.required, *columns.optional, *columns.ignored, "notes"), Problems()
    absent = [name for name in known if name not in header]
    strangers = {name: nearest(name, absent, 70) for name in header if name and name not in known}
    if missing := [name for name in columns.required if name in absent and name not in strangers.values()]:
        found = ", ".join(filter(None, header))
        raise FileError(f"{where}: no column named {', '.join(missing)}. It has: {found:.200}.")
    for name, near in strangers.items():
        unknown = f"{where}: unknown column {name[:40]!r}."
        if near or not columns.open:
            hint = f"Did you mean {near}?" if near else f"The columns are: {', '.join(known)}."
            problems.add(f"{unknown} {hint}")
        else:
            warnings.warn(f"{unknown} It was not read.", SandboxWarning, stacklevel=2)
    for name in (*columns.required, *columns.optional):
        if header.count(name) > 1:
            problems.add(f"{where}: the column {name} is there twice.")
    problems.check()
