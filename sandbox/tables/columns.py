"""Checking a table that a user hands in."""

from collections.abc import Sequence

import polars as pl

from sandbox.model.errors import BadInput


def check_columns(table: object, *, numbers: Sequence[str] = (), others: Sequence[str] = ()) -> None:
    if not isinstance(table, pl.DataFrame):
        raise BadInput(f"Expected a Polars table, not {table!r:.80}.")
    for column in (*numbers, *others):
        if column not in table.columns:
            raise BadInput(f"The table has no column {column!r}. It has: {', '.join(table.columns)}.")
    for column in numbers:
        if not table[column].dtype.is_numeric():
            raise BadInput(f"The column {column!r} must hold numbers.")
