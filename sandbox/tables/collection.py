"""All the tables of one line, or of several."""

from collections.abc import Iterator, Sequence
from html import escape

import polars as pl

from sandbox.formats.names import Names
from sandbox.model.errors import UnknownName
from sandbox.tables import (
    atomic,
    cards,
    economy,
    fighting,
    fixed,
    generals,
    home_front,
    investments,
    neutrals,
    nuclear,
    past,
    present,
    statecraft,
    war_effort,
)
from sandbox.tables.definition import Record

SHELVES = [
    present.shelf,
    statecraft.shelf,
    neutrals.shelf,
    home_front.present,
    war_effort.shelf,
    generals.shelf,
    atomic.shelf,
    past.shelf,
    home_front.past,
    fighting.shelf,
    economy.shelf,
    investments.shelf,
    cards.shelf,
    nuclear.shelf,
    fixed.shelf,
]


class _NoSuchTable(UnknownName, AttributeError):
    pass


class Tables:
    """Polars frames by attribute or by name, each built when first asked for. Later play changes none."""

    def __init__(self, records: Sequence[Record], *, all_lines: bool = False) -> None:
        self._records = records
        self._all_lines = all_lines
        self._built: dict[str, pl.DataFrame] = {}
        self._tables = {
            table.name: (shelf, table)
            for shelf in SHELVES
            for table in shelf.tables
            if not table.needs or records[0].rules.has_step(table.needs)
        }

    @property
    def names(self) -> list[str]:
        return list(self._tables)

    def __getitem__(self, name: str) -> pl.DataFrame:
        if not isinstance(name, str) or name not in self._tables:
            name = Names("table", dict.fromkeys(self._tables, ())).exactly(name)
        if name not in self._built:
            self._built[name] = self._build(name)
        return self._built[name].clone()

    def __getattr__(self, name: str) -> pl.DataFrame:
        if name.startswith("_"):
            raise AttributeError(name)
        try:
            return self[name]
        except UnknownName as error:
            raise _NoSuchTable(str(error), error.suggestions) from None

    def __iter__(self) -> Iterator[str]:
        return iter(self._tables)

    def __len__(self) -> int:
        return len(self._tables)

    def __dir__(self) -> list[str]:
        return ["names", *self._tables]

    def _names_its_line(self, name: str) -> bool:
        shelf, _ = self._tables[name]
        return shelf.dated or (self._all_lines and not shelf.fixed)

    def _build(self, name: str) -> pl.DataFrame:
        _, table = self._tables[name]
        if not self._names_its_line(name):
            return table.frame(self._records[0])
        frames = (
            table.frame(record).with_columns(branch=pl.lit(record.name, pl.String))
            for record in self._records
        )
        return pl.concat(frames, rechunk=True).select("branch", *table.schema)

    def _contents(self) -> Iterator[tuple[str, str, str]]:
        for name, (_, table) in self._tables.items():
            yield (
                name,
                table.row_is,
                ", ".join(["branch"] * self._names_its_line(name) + table.schema.names()),
            )

    def _heading(self) -> str:
        lines = ", ".join(repr(record.name) for record in self._records)
        return f"Tables of the line{'s' if len(self._records) > 1 else ''} {lines}"

    def __repr__(self) -> str:
        return "\n  ".join(
            [self._heading(), *(f"{name:<14}{row_is}" for name, row_is, _ in self._contents())]
        )

    def _repr_html_(self) -> str:
        left = "style='text-align:left;vertical-align:top'"
        head = "".join(f"<th {left}>{title}</th>" for title in ("Table", "A row is", "Columns"))
        body = "".join(
            f"<tr><td {left}><b>{name}</b></td><td {left}>{escape(row_is)}</td><td {left}>{columns}</td></tr>"
            for name, row_is, columns in self._contents()
        )
        return (
            f"<div><b>{escape(self._heading())}</b><table><thead><tr>{head}</tr></thead>{body}</table></div>"
        )
