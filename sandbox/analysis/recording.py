"""Playing one run, and the rows that it adds to a study."""

import traceback
from collections.abc import Iterator, Mapping
from hashlib import sha256
from typing import NamedTuple

import polars as pl

from sandbox.analysis.experiment import Experiment, Task
from sandbox.analysis.playout import BarePlayout, Playout
from sandbox.engine.state import State
from sandbox.game.game import Game
from sandbox.model.position import Position
from sandbox.rules.accounts import standings
from sandbox.rules.victory import team_of
from sandbox.tables.collection import Tables
from sandbox.tables.definition import Record, Row
from sandbox.tables.past import STOCKTAKING

MEASURES = ("production", "treasury", "unit_value", "victory_cities", "morale")
_TEXT, _WHOLE = pl.String(), pl.Int64()
_KEY = {"line": _TEXT, "run": _WHOLE}
SCHEMAS = {
    "outcomes": pl.Schema(
        _KEY
        | {"seed": _WHOLE, "status": _TEXT, "winner": _TEXT, "condition": _TEXT, "round": _WHOLE}
        | dict.fromkeys(("error", "traceback", "fingerprint"), _TEXT)
    ),
    "standings": pl.Schema(
        _KEY | {"round": _WHOLE, "power": _TEXT, "side": _TEXT} | dict.fromkeys(MEASURES, _WHOLE)
    ),
    "handovers": pl.Schema(
        _KEY | {"round": _WHOLE} | dict.fromkeys(("space", "holder", "side", "was_holder", "was_side"), _TEXT)
    ),
}

Holding = tuple[str | None, str | None]
"""Who holds a territory, and on which side."""


class Run(NamedTuple):
    task: Task
    frames: dict[str, pl.DataFrame]


def holdings(state: State) -> dict[str, Holding]:
    held: dict[str, Holding] = {name: (name, state.side(name) or None) for name in state.rules.owners}
    return {space: held.get(owner, (None, None)) for space, owner in state.position.owner.items()}


def fingerprint(position: Position) -> str:
    """Tells whether a replay has ended where the run did."""
    board = [(space, position.owner.get(space), stack) for space, stack in sorted(position.units.items())]
    counts = [(space, owner, sorted((u.power, u.kind, n) for u, n in stack)) for space, owner, stack in board]
    return sha256(ascii((position.turn, sorted(position.treasury.items()), counts)).encode()).hexdigest()[:12]


def _standings(record: Record, last_round: int) -> Iterator[Row]:
    """A game that has ended stays as it ended, so that later rounds are not averaged over survivors only."""
    state, turns = record.state, record.events("turn")
    first_round = turns[0][1].round if turns else 1
    by_round: dict[int, Mapping[str, Mapping[str, int]]] = {
        event.round if event.turn else first_round - 1: event.data["standings"]
        for _, event in record.events(*STOCKTAKING)
    }
    if result := state.position.result:
        by_round |= dict.fromkeys(range(min(result.round, last_round), last_round + 1), standings(state))
    for number in sorted(number for number in by_round if number <= last_round):
        for power, figures in by_round[number].items():
            yield number, power, team_of(state, power), *map(figures.get, MEASURES)


def _handovers(record: Record, start: Game, last_round: int) -> Iterator[Row]:
    ends = {event.round: node for node, event in record.events("turn_end") if node.depth > start.moment}
    if result := record.state.position.result:
        ends[min(result.round, last_round)] = record.last
    before = holdings(start._state())
    for number in sorted(number for number in ends if number <= last_round):
        after = holdings(State(record.rules, ends[number].position()))
        yield from (
            (number, space, *now, *before[space]) for space, now in after.items() if now != before[space]
        )
        before = after


def _own_frame(table: str, key: Row, rows: Iterator[Row] | list[Row]) -> pl.DataFrame:
    return pl.DataFrame([key + row for row in rows], schema=SCHEMAS[table], orient="row")


def keyed(frame: pl.DataFrame, line: str, run: int) -> pl.DataFrame:
    """A game's table as a part of a study's."""
    return frame.select(
        pl.lit(line, _TEXT).alias("line"), pl.lit(run, _WHOLE).alias("run"), pl.exclude("branch")
    )


def _printable(text: str) -> str:
    return text.encode(errors="backslashreplace").decode()


def failed(
    experiment: Experiment, task: Task, error: str, details: str = "", round: int | None = None
) -> Run:
    row = (
        experiment.seed_of(task.run),
        "failed",
        None,
        None,
        round,
        _printable(error),
        _printable(details),
        None,
    )
    return Run(task, {"outcomes": _own_frame("outcomes", (experiment.lines[task.line], task.run), [row])})


def _frames(experiment: Experiment, task: Task, start: Game, playout: Playout) -> dict[str, pl.DataFrame]:
    about, last_round = experiment.starts[task.line].about, experiment.last_round(task.line)
    record, key, result = (
        Record(start._rules, about.line, playout.at[0]),
        (about.line, task.run),
        playout.position.result,
    )
    if result:
        won = result.winner in about.teams
        ending: Row = (
            "won" if won else "drawn",
            result.winner if won else None,
            result.condition,
            min(result.round, last_round),
        )
    else:
        ending = "unfinished", None, None, last_round
    outcome = experiment.seed_of(task.run), *ending, None, None, fingerprint(playout.position)
    tables = Tables([record])
    return {
        "outcomes": _own_frame("outcomes", key, [outcome]),
        "standings": _own_frame("standings", key, _standings(record, last_round)),
        "handovers": _own_frame("handovers", key, _handovers(record, start, last_round)),
    } | {
        name: keyed(tables[name], *key)
        for name in ("turns", *experiment.extra_tables)
        if name in tables.names
    }


class Player:
    """Plays the runs of one experiment, opening each line's game only once."""

    def __init__(self, experiment: Experiment) -> None:
        self.experiment = experiment
        self._games: dict[int, Game] = {}

    def play(self, task: Task) -> Run:
        experiment, start = self.experiment, self.experiment.starts[task.line]
        if task.line not in self._games:
            self._games[task.line] = start.open()
            self._games[task.line]._draft()  # Raises if its rules are absent.
        game = self._games[task.line]
        # A table that was asked for may read the position at any moment.
        playout = Playout(game) if experiment.extra_tables else BarePlayout(game)
        try:
            playout.play(experiment.seed_of(task.run), start.fresh_seats(), experiment.last_round(task.line))
            return Run(task, _frames(experiment, task, game, playout))
        except (Exception, SystemExit) as error:
            reason = f"{type(error).__name__}: {error}"
            return failed(experiment, task, reason, traceback.format_exc(), playout.position.round)
