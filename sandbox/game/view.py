"""One player's view of a game."""

from __future__ import annotations

from collections.abc import Iterable
from functools import cached_property
from typing import TYPE_CHECKING

from sandbox.engine.secrecy import events_seen_by, keeps_secrets, question_seen_by
from sandbox.game.cursor import Cursor
from sandbox.game.log import Log
from sandbox.model.events import Event
from sandbox.model.questions import Question

if TYPE_CHECKING:
    import polars as pl

    from sandbox.tables.collection import Tables


class PlayerView:
    """What one power knows at one moment. Later play does not change it."""

    def __init__(self, game: Cursor, power: str) -> None:
        self.power = power
        self._game = game.copy()
        self._hides = keeps_secrets(game._rules)

    @property
    def log(self) -> Log:
        return Log(events_seen_by(self._game.log, self.power)) if self._hides else self._game.log

    def seen(self, events: Iterable[Event]) -> list[Event]:
        """Some events as this power knows them."""
        return events_seen_by(events, self.power) if self._hides else list(events)

    @property
    def pending(self) -> Question | None:
        question = self._game.pending
        return question_seen_by(question, self.power) if self._hides else question

    @cached_property
    def tables(self) -> Tables:
        from sandbox.tables.collection import Tables
        from sandbox.tables.definition import Record

        return Tables([Record(self._game._rules, self._game.line, self._game._node, self.power)])

    def sql(self, query: str) -> pl.DataFrame:
        from sandbox.tables.sql import run_query

        return run_query(self.tables, query)

    def __repr__(self) -> str:
        return f"<What {self.power} knows: use .log, .pending, .tables or .sql(query)>"
