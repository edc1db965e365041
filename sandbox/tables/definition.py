"""What a table is: a name, typed columns, and a function that yields its rows."""

from collections.abc import Callable, Iterable, Iterator
from functools import cached_property
from typing import Any, NamedTuple

import polars as pl

from sandbox.engine.history import Node
from sandbox.engine.ruleset import Ruleset
from sandbox.engine.secrecy import history_seen_by, keeps_secrets
from sandbox.engine.state import State
from sandbox.formats.doubt import doubting
from sandbox.model.events import Event

Row = tuple[Any, ...]
Rows = Iterator[Row]

_TYPES: dict[object, pl.DataType] = {
    str: pl.String(),
    int: pl.Int64(),
    float: pl.Float64(),
    bool: pl.Boolean(),
    list[str]: pl.List(pl.String),
    list[int]: pl.List(pl.Int64),
}


class Record:
    """One line of play, from round 0 to a moment. With a `viewer`, it lacks the other powers' secrets."""

    def __init__(self, rules: Ruleset, name: str, last: Node, viewer: str = "") -> None:
        self.rules = rules
        self.name = name
        self.viewer = viewer if keeps_secrets(rules) else ""
        self.last = history_seen_by(last, viewer) if self.viewer else last

    def sees(self, power: str) -> bool:
        """Whether this power's secrets are in the record. If not, they are unknown rather than empty."""
        return self.viewer in ("", power)

    @cached_property
    def state(self) -> State:
        """The position at the last moment."""
        return State(self.rules, self.last.position())

    @cached_property
    def path(self) -> list[Node]:
        return self.last.path()

    def events(self, *kinds: str) -> list[tuple[Node, Event]]:
        """The events of these kinds, or else all of them, each with the moment it led to."""
        return [(n, event) for n in self.path for event in n.events if not kinds or event.kind in kinds]


Builder = Callable[[Record], Iterable[Row]]


class Table(NamedTuple):
    name: str
    row_is: str
    schema: pl.Schema
    rows: Builder
    needs: str

    def frame(self, record: Record) -> pl.DataFrame:
        return doubting(self._frame, lambda _: record.rules)(record)

    def _frame(self, record: Record) -> pl.DataFrame:
        columns = list(zip(*self.rows(record), strict=True)) or [()] * len(self.schema)
        return pl.DataFrame(dict(zip(self.schema, map(list, columns), strict=True)), schema=self.schema)


class Shelf:
    """Some tables. `fixed` ones are the same on every line; `dated` ones always name their line."""

    def __init__(self, *, fixed: bool = False, dated: bool = False) -> None:
        self.fixed = fixed
        self.dated = dated
        self.tables: list[Table] = []

    def table(self, columns: dict[str, object], *, needs: str = "") -> Callable[[Builder], Builder]:
        """Make a table of a function, named as it is. Its docstring says what a row is.

        With `needs`, the table exists only where a mechanic provides the step of that name.
        """
        schema = pl.Schema({name: _TYPES[kind] for name, kind in columns.items()})

        def register(rows: Builder) -> Builder:
            self.tables.append(Table(rows.__name__, (rows.__doc__ or "").strip(), schema, rows, needs))
            return rows

        return register
