"""The game's tables, and a box for SQL over them."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from sandbox.ui.controls import button, dropdown, glyph, icon_button, primary, segments
from sandbox.ui.desk import Desk
from sandbox.ui.exchange.exports import TABLE_FORMATS
from sandbox.ui.markup import Html, control, join, tag
from sandbox.ui.pieces import hint
from sandbox.ui.views.view import View

if TYPE_CHECKING:
    import polars as pl

_PAGE = 50
_SCOPES = {"line": "This line", "all": "All lines"}


def _cell(value: object) -> Html:
    if isinstance(value, int | float) and not isinstance(value, bool):
        return tag("td.figure", f"{value:.6g}" if isinstance(value, float) else value)
    return tag("td", "" if value is None else str(value))


class TablesView(View):
    title = "Tables"

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.scope = "line"
        self._browse("powers")

    def game_changed(self) -> None:
        self._result: pl.DataFrame | None = None
        self._stale = True

    def _browse(self, table: str) -> None:
        if table:
            self._ask(f"select * from {table}")
            self.table = table

    def _ask(self, query: str) -> None:
        self.query, self.table, self.start = query, "", 0
        self.order: tuple[str, bool] | None = None
        self.game_changed()

    def _widen(self, scope: str) -> None:
        self.scope, self.start = scope, 0
        self.game_changed()

    def _sort(self, column: str) -> None:
        self.order, self.start = (column, self.order == (column, False)), 0

    def _fetch(self) -> None:
        source = self.desk.view or (self.game.all_lines if self.scope == "all" else self.game)
        self._result = getattr(source.tables, self.table) if self.table else source.sql(self.query)

    def body(self) -> Html:
        if self._stale:
            self._stale = False
            self.desk.attempt(self._fetch)
        tables = {"": "Your query"} | {name: name for name in self.game.tables.names}
        return join(
            tag(
                ".toolbar",
                dropdown("Table", tables, self.table, self._browse),
                segments("Tables of", _SCOPES, self.scope, self._widen) if self.desk.view is None else None,
                tag(".grow"),
                self._pager(self._result.height) if self._result is not None else None,
                tag(".chips", map(self._download_button, TABLE_FORMATS)),
            ),
            tag(
                ".toolbar.query",
                control(
                    "textarea.field", "SQL", self._ask, self.query, data_value=self.query, spellcheck="false"
                ),
                primary("Run", self.game_changed),
            ),
            hint("No result. The message on the right says why.")
            if self._result is None
            else self._table(self._result),
        )

    def _download_button(self, form: str) -> Html:
        name, press = f"Download as {TABLE_FORMATS[form]}", partial(self._download, form)
        face = glyph("download"), TABLE_FORMATS[form]
        return button(name, None if self._result is None else press, *face, look="chip", title=name)

    def _download(self, form: str) -> None:
        from sandbox.tables.files import table_file

        if self._result is not None:
            name = self.table or "query"
            self.desk.download(table_file({name: self._sorted(self._result)}, form, name))

    def _sorted(self, frame: pl.DataFrame) -> pl.DataFrame:
        column, descending = self.order or ("", False)
        if column not in frame.columns:
            return frame
        return frame.sort(column, descending=descending, nulls_last=True, maintain_order=True)

    def _pager(self, rows: int) -> Html:
        self.start = self.start if self.start < rows else 0
        turn, end = self.setter("start"), min(self.start + _PAGE, rows)
        return join(
            tag("span.muted", f"Rows {self.start + 1:,} to {end:,} of {rows:,}" if rows else "No rows"),
            icon_button("Previous page", "back", partial(turn, self.start - _PAGE) if self.start else None),
            icon_button("Next page", "forward", partial(turn, end) if end < rows else None),
        )

    def _table(self, frame: pl.DataFrame) -> Html:
        column, descending = self.order or ("", False)
        frame = self._sorted(frame)
        arrow = " ↓" if descending else " ↑"
        head = (
            tag(
                "th.figure" if kind.is_numeric() else "th",
                button(
                    f"Sort by {name}",
                    partial(self._sort, name),
                    name + arrow * (name == column),
                    look="plain",
                ),
            )
            for name, kind in frame.schema.items()
        )
        rows = (tag("tr", map(_cell, row)) for row in frame.slice(self.start, _PAGE).iter_rows())
        return tag(".sheet", tag("table", tag("thead", tag("tr", head)), tag("tbody", rows)))
