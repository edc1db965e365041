"""A table for people to read: whole text, no types, numbers rounded."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from html import escape
from typing import Any

import polars as pl

from sandbox.model.errors import BadInput

_MOST_ROWS = 200
_MOST_DIGITS = 12
_CELL = "padding:4px 12px;vertical-align:top;white-space:normal;max-width:60em;text-align:"


@dataclass(frozen=True, repr=False)
class ReadableTable:
    title: str
    headings: tuple[str, ...]
    numeric: tuple[bool, ...]
    rows: tuple[tuple[str, ...], ...]
    left_out: int

    def _footer(self) -> str:
        return f"and {self.left_out:,} more" if self.left_out else "" if self.rows else "No rows."

    def __repr__(self) -> str:
        grid = (self.headings, *self.rows)
        widths = [max(map(len, column)) for column in zip(*grid, strict=True)]
        lines = (
            "  ".join(
                text.rjust(width) if numeric else text.ljust(width)
                for text, width, numeric in zip(row, widths, self.numeric, strict=True)
            ).rstrip()
            for row in grid
        )
        return "\n".join(filter(None, (self.title, *lines, self._footer())))

    def _repr_html_(self) -> str:
        def line(tag: str, row: tuple[str, ...]) -> str:
            cells = (
                f"<{tag} style='{_CELL}{'right' if numeric else 'left'}'>{escape(text)}</{tag}>"
                for text, numeric in zip(row, self.numeric, strict=True)
            )
            return f"<tr>{''.join(cells)}</tr>"

        title = f"<b>{escape(self.title)}</b>" if self.title else ""
        body = "".join(line("td", row) for row in self.rows)
        # The two classes keep Jupyter from reading dollar signs as mathematics.
        return (
            f"<div class='tex2jax_ignore mathjax_ignore'>{title}"
            "<table style='font-size:13px;margin:4px 0;table-layout:auto'>"
            f"<thead>{line('th', self.headings)}</thead><tbody>{body}</tbody></table>{self._footer()}</div>"
        )


def show(
    table: pl.DataFrame | Iterable[Mapping[str, Any]],
    *,
    percent: str | Sequence[str] = (),
    digits: int = 1,
    title: str = "",
) -> ReadableTable:
    """A Polars frame, or a list of dictionaries, as a table to read.

    The columns named in `percent` hold shares of 1. Fractions are rounded to `digits` places.
    """
    columns, rows, length = _read(table)
    shares = [percent] if isinstance(percent, str) else list(percent)
    if columns and (unknown := [name for name in shares if name not in columns]):
        raise BadInput(f"percent names {unknown[0]!r}, but the columns are {', '.join(map(str, columns))}.")
    if type(digits) is not int or not 0 <= digits <= _MOST_DIGITS:
        raise BadInput(f"digits is a whole number from 0 to {_MOST_DIGITS}, not {digits!r}.")
    return ReadableTable(
        str(title),
        tuple(_heading(str(name)) for name in columns),
        tuple(any(_is_number(row.get(name)) for row in rows) for name in columns),
        tuple(tuple(_text(row.get(name), digits, name in shares) for name in columns) for row in rows),
        length - len(rows),
    )


def _read(table: Any) -> tuple[list[str], list[Mapping[str, Any]], int]:
    """The columns, the rows to show, and how many rows there are."""
    if isinstance(table, pl.DataFrame):
        return table.columns, list(table.head(_MOST_ROWS).to_dicts()), table.height
    rows = list(table) if isinstance(table, Iterable) else [table]
    if not all(isinstance(row, Mapping) for row in rows):
        raise BadInput(
            f"show takes a Polars frame or a list of dictionaries, not this {type(table).__name__}."
        )
    return list(dict.fromkeys(name for row in rows for name in row)), rows[:_MOST_ROWS], len(rows)


def _heading(name: str) -> str:
    return name[:1].upper() + name[1:].replace("_", " ")


def _is_number(value: Any) -> bool:
    return isinstance(value, int | float) and not isinstance(value, bool)


def _text(value: Any, digits: int, share: bool = False) -> str:
    if value is None:
        return ""
    if isinstance(value, bool):
        return "yes" if value else "no"
    if share and _is_number(value):
        return f"{value:z.{digits}%}"
    if isinstance(value, float):
        return f"{value:z.{digits}f}"
    if isinstance(value, list | tuple):
        return ", ".join(_text(each, digits, share) for each in value)
    return str(value)
