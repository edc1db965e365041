"""A game as tables and odds. The libraries behind them are slow to import, so each loads on first use."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import TYPE_CHECKING

from sandbox.engine.history import Node
from sandbox.engine.ruleset import Ruleset
from sandbox.game.queries import Queries
from sandbox.game.view import PlayerView

if TYPE_CHECKING:
    import networkx as nx
    import polars as pl

    from sandbox.odds.result import Odds
    from sandbox.tables.collection import Tables

_Ends = Sequence[tuple[str, Node]]
"""Lines by name and last moment."""


def _tables_of(rules: Ruleset, ends: _Ends, *, all_lines: bool) -> Tables:
    from sandbox.tables.collection import Tables
    from sandbox.tables.definition import Record

    return Tables([Record(rules, name, node) for name, node in ends], all_lines=all_lines)


def _query(tables: Tables, query: str) -> pl.DataFrame:
    from sandbox.tables.sql import run_query

    return run_query(tables, query)


class AllLines:
    """Every line of a game, each from round 0 to its end, told apart by the column `branch`."""

    def __init__(self, game: Tabulated) -> None:
        self._game = game

    @property
    def tables(self) -> Tables:
        return self._game._tables(
            [(line.name, line.tip) for line in self._game._history.lines], all_lines=True
        )

    def sql(self, query: str) -> pl.DataFrame:
        return _query(self.tables, query)

    def __repr__(self) -> str:
        return f"<The lines {', '.join(map(repr, self._game.lines))}: use .tables or .sql(query)>"


class Tabulated(Queries):
    _last_tables: tuple[object, Tables] | None = None

    def _tables(self, ends: _Ends, *, all_lines: bool) -> Tables:
        if self._last_tables is None or self._last_tables[0] != (ends, all_lines):
            self._last_tables = ((ends, all_lines), _tables_of(self._rules, ends, all_lines=all_lines))
        return self._last_tables[1]

    @property
    def tables(self) -> Tables:
        """This line from round 0 to the cursor, as Polars frames: `game.tables.units`."""
        return self._tables([(self.line, self._node)], all_lines=False)

    def sql(self, query: str) -> pl.DataFrame:
        """Query `tables` in DuckDB's SQL."""
        return _query(self.tables, query)

    def view(self, power: str) -> PlayerView:
        """The log and tables as one player knows them: without the deck, or others' hands and stockpiles."""
        return PlayerView(self, self._names.powers.find(power))

    @property
    def all_lines(self) -> AllLines:
        return AllLines(self)

    @property
    def graph(self) -> nx.Graph[str]:
        """The board for networkx. Nodes carry the columns of `spaces`, and edges those of `links`."""
        from sandbox.tables.graph import board_graph

        return board_graph(self.tables)

    def odds(
        self,
        space: str,
        kind: str = "",
        *,
        retreat_after: int | None = None,
        retreat_at: int | None = None,
        retreat_when: str | None = None,
        territory_value: float = 0,
        scramble: bool = False,
        runs: int = 1_000,
        seed: int = 0,
        exact: bool | None = None,
    ) -> Odds:
        """The odds of a battle, raid or strike that is declared or under way. Nothing is changed.

        `kind` chooses among several in one space, as in "raid". With `scramble`, the defenders scramble and
        intercept with all they can. The other arguments are those of `battle_odds`.
        """
        from sandbox.odds.on_board import checked_method, odds_in
        from sandbox.odds.policy import checked_policy

        if isinstance(space, str) and (labelled := re.fullmatch(r"(.*) \(([a-z_ ]+)\)", space)) and not kind:
            space, kind = labelled[1], labelled[2]
        policy = checked_policy(retreat_after, retreat_at, retreat_when, territory_value, scramble)
        method = checked_method(runs, seed, exact)
        return odds_in(self._rules, self._position, self._names.spaces.find(space), kind, policy, method)
