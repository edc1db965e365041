"""The lines whose economics are asked for, and their rows, be they games or experiments."""

from collections.abc import Mapping
from functools import cached_property
from pathlib import Path

import polars as pl
from tqdm.auto import tqdm

from sandbox.analysis.experiment import ECONOMIC_TABLES, ends_of_lines
from sandbox.analysis.recording import keyed
from sandbox.analysis.study import Study
from sandbox.game.game import Game, new_game
from sandbox.game.tabulated import AllLines
from sandbox.model.errors import BadInput


class Played:
    """A game up to its cursor, as the only run of a line. Later play does not change it."""

    runs = (1,)

    def __init__(self, game: Game) -> None:
        self.game = game.copy()
        self.provenance = ""

    def rows(self, table: str) -> pl.DataFrame:
        return keyed(self.game.tables[table], "", 1)


class Simulated:
    """One line of a study, less its failed runs."""

    def __init__(self, study: Study, line: str) -> None:
        self._study, self._line = study, line
        self.game, self.provenance = study.start(line), study.provenance(line)
        self.runs = tuple(study.outcomes.filter(pl.col("status") != "failed", line=line)["run"])
        if not self.runs:
            raise BadInput(f"The line {line!r} has no finished run, so it has no economics.")

    def rows(self, table: str) -> pl.DataFrame:
        if table not in self._study.table_names:
            return self._replayed[table]
        rows = self._study.scan(table).filter(pl.col("run").is_in(self.runs), line=self._line)
        return self._study._collect(rows.sort("run", maintain_order=True))

    @cached_property
    def _replayed(self) -> dict[str, pl.DataFrame]:
        parts: dict[str, list[pl.DataFrame]] = {table: [] for table in ECONOMIC_TABLES}
        for run in tqdm(self.runs, f"Replaying {self._line}", unit="run", leave=False, delay=2):
            tables = self._study.game(run, self._line).tables
            for table, frames in parts.items():
                frames.append(keyed(tables[table], self._line, run))
        return {table: pl.concat(frames) for table, frames in parts.items()}


Source = Played | Simulated


def _unnamed(subject: object) -> list[tuple[str, Source]]:
    match subject:
        case Game():
            return [(subject.line, Played(subject))]
        case Study():
            return [(line, Simulated(subject, line)) for line in subject.lines]
        case AllLines():
            return [(name, Played(end)) for name, end in ends_of_lines(subject._game).items()]  # type: ignore[arg-type]
        case str() | Path():
            game = new_game(subject, seed=0)
            return [(game.variant, Played(game))]
    raise BadInput(f"Economics needs a game, a study or a variant's name, not {subject!r:.80}.")


def sources_of(subject: object) -> dict[str, Source]:
    if isinstance(subject, Mapping):
        pairs = []
        for name, each in subject.items():
            if not isinstance(name, str) or not name.strip():
                raise BadInput(f"A line's name is text, not {name!r:.80}.")
            found = _unnamed(each)
            pairs += [(f"{name}: {line}" if len(found) > 1 else name, source) for line, source in found]
    else:
        listed = subject if isinstance(subject, list | tuple) else [subject]
        pairs = [pair for each in listed for pair in _unnamed(each)]
        if len(dict(pairs)) < len(pairs):
            pairs = [(source.game.variant, source) for _, source in pairs]
    if not pairs:
        raise BadInput("Give at least one game, study or variant's name.")
    if len(dict(pairs)) < len(pairs):
        raise BadInput("Two lines have the same name. Name them, as in {'base': game, 'bold': other}.")
    return dict(pairs)
