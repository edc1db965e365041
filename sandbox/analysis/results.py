"""A study's rows: by name, by SQL, and as a folder."""

import glob
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import cached_property
from os import PathLike
from pathlib import Path

import duckdb
import polars as pl

from sandbox.analysis.experiment import Experiment
from sandbox.analysis.manifest import has_study, write_manifest
from sandbox.analysis.recording import SCHEMAS, keyed
from sandbox.analysis.starts import About
from sandbox.analysis.stores import InFolder, Store, write_parquet
from sandbox.formats.files import as_path
from sandbox.formats.names import Names
from sandbox.formats.notation import several
from sandbox.game.game import Game
from sandbox.model.errors import BadInput, FileError, UnknownName
from sandbox.rules.wording import counted
from sandbox.tables.sql import copy_in, sealed_query

_ROWS_IN_A_FILE = 1_000_000


class Results:
    def __init__(self, experiment: Experiment, store: Store) -> None:
        self._experiment = experiment
        self._store = store
        self._games: dict[int, Game] = {}

    @property
    def runs(self) -> int:
        """How many were asked for on each line. `complete` says whether all have been played."""
        return self._experiment.runs

    @property
    def rounds(self) -> int:
        return self._experiment.rounds

    @property
    def seed(self) -> int:
        return self._experiment.seed

    @property
    def lines(self) -> list[str]:
        return self._experiment.lines

    @property
    def folder(self) -> Path | None:
        return self._store.folder if isinstance(self._store, InFolder) else None

    @property
    def table_names(self) -> list[str]:
        return ["lines", *self._experiment.tables]

    @property
    def complete(self) -> bool:
        return sum(self._played.values()) == self.runs * len(self.lines)

    @cached_property
    def _played(self) -> dict[str, int]:
        counts = self._collect(self.scan("outcomes").group_by("line").len())
        return dict.fromkeys(self.lines, 0) | dict(counts.iter_rows())

    def _place(self, line: str | None) -> int:
        """The first line unless one is named."""
        if line is None:
            return 0
        names = Names("line", dict.fromkeys(self.lines, ()))
        return self.lines.index(line if line in self.lines else names.exactly(line))

    def _chosen(self, lines: str | Iterable[str] | None) -> list[str]:
        chosen = self.lines if lines is None else [self.lines[self._place(line)] for line in several(lines)]
        if not chosen:
            raise BadInput(f"Name at least one line. There are: {', '.join(self.lines)}.")
        return list(dict.fromkeys(chosen))

    def _about(self, line: str | None) -> About:
        return self._experiment.starts[self._place(line)].about

    def start(self, line: str | None = None) -> Game:
        """The game that a line's runs started from."""
        if (place := self._place(line)) not in self._games:
            self._games[place] = self._experiment.starts[place].open()
        return self._games[place].copy()

    def provenance(self, lines: str | Iterable[str] | None = None) -> str:
        """What made these results, in a sentence."""
        chosen = self._chosen(lines)
        fewest, most = (pick(self._played[line] for line in chosen) for pick in (min, max))
        runs = counted(most, "run") if fewest == most else f"{fewest} to {most} runs"
        lineups = {self._about(line).lineup for line in chosen}
        bots = f"bots: {lineups.pop()}" if len(lineups) == 1 else "bots vary by line"
        each = " on each line" * (len(chosen) > 1)
        return f"{runs} of {counted(self.rounds, 'round')}{each}, seed {self.seed}, {bots}"

    # Tables

    def _line_table(self) -> pl.DataFrame:
        abouts = [start.about for start in self._experiment.starts]
        factors = dict.fromkeys(name for about in abouts for name in about.factors)
        columns = {
            "line": self.lines,
            **{name: [about.factors.get(name) for about in abouts] for name in factors},
            "variant": [about.variant for about in abouts],
            "first_round": [about.first_round for about in abouts],
            "last_round": [self._experiment.last_round(place) for place in range(len(abouts))],
            "bots": [about.lineup for about in abouts],
            "runs": list(self._played.values()),
            "seed": [self.seed] * len(abouts),
        }
        return pl.DataFrame(columns, strict=False)

    def _table_named(self, name: str) -> str:
        try:
            return Names("table", dict.fromkeys(self.table_names, ())).exactly(name)
        except UnknownName:
            if name not in self.start().tables.names:
                raise
        raise BadInput(f"This study did not keep {name}. Ask for it with simulate(..., tables=[{name!r}]).")

    def scan(self, table: str) -> pl.LazyFrame:
        """A table as a lazy frame, with its runs in no particular order. For those too large for memory."""
        if (name := self._table_named(table)) == "lines":
            return self._line_table().lazy()
        if (rows := self._store.scan(name)) is not None:
            return rows.filter(pl.col("run") <= self.runs)
        if name in SCHEMAS:
            return pl.LazyFrame(schema=SCHEMAS[name])
        tables = next(t for line in self.lines if name in (t := self.start(line).tables).names)
        return keyed(tables[name], "", 0).clear().lazy()

    def table(self, name: str) -> pl.DataFrame:
        """One of `table_names`, in the order of lines and runs."""
        rows = self.scan(name)
        return self._collect(rows if self._table_named(name) == "lines" else self._in_order(rows, "run"))

    def _in_order(self, rows: pl.LazyFrame, *then: str) -> pl.LazyFrame:
        return rows.sort(pl.col("line").cast(pl.Enum(self.lines)), *then, maintain_order=True)

    @contextmanager
    def _reading(self) -> Iterator[None]:
        try:
            yield
        except (OSError, pl.exceptions.ComputeError, duckdb.Error) as error:
            if self.folder is None:
                raise
            raise FileError(f"{self.folder}: a Parquet file there is damaged or gone: {error}") from None

    def _collect(self, rows: pl.LazyFrame) -> pl.DataFrame:
        with self._reading():
            return rows.collect()

    @property
    def outcomes(self) -> pl.DataFrame:
        """How each run ended: won, drawn, unfinished or failed."""
        return self.table("outcomes")

    @property
    def turns(self) -> pl.DataFrame:
        """Each run's `turns` table, from round 0."""
        return self.table("turns")

    @property
    def standings(self) -> pl.DataFrame:
        """Each power after each round of each run."""
        return self.table("standings")

    @property
    def failures(self) -> pl.DataFrame:
        """The runs that raised an error or killed their worker."""
        rows = self.scan("outcomes").filter(status="failed")
        return self._collect(
            self._in_order(rows, "run").select("line", "run", "seed", "round", "error", "traceback")
        )

    def sql(self, query: str) -> pl.DataFrame:
        """Query the tables in DuckDB's SQL. A folder's tables need not fit in memory."""
        allowed: list[str] = []

        def provide(database: duckdb.DuckDBPyConnection, name: str) -> None:
            files = self._store.files(name) if isinstance(self._store, InFolder) else []
            if not files:
                return copy_in(database, name, self.table(name))
            patterns = [glob.escape(str(file)) for file in files]
            allowed.extend({*patterns, *map(str, files)})
            with self._reading():
                database.execute("SET allowed_paths = ?", [allowed])
                rows = database.read_parquet(patterns, hive_partitioning=False)
                rows.filter(f"run <= {self.runs}").create_view(name)
            return None

        return sealed_query(query, self.table_names, provide)

    def save(self, folder: str | PathLike[str]) -> Path:
        """Write the study, compactly, to a new folder that `load_study` opens."""
        target = InFolder(as_path(folder))
        has_study(target.folder)  # Refuses a folder of other things before the lock is put there.
        with target.locked():
            if has_study(target.folder):
                raise FileError(f"{folder}: holds a study already. Name a new folder, or delete that one.")
            sizes = (self._collect(self.scan(t).select(pl.len())).item() for t in self._experiment.tables)
            step = max(self.runs * _ROWS_IN_A_FILE // max(*sizes, 1), 1)
            for first in range(1, self.runs + 1, step):
                for table in self._experiment.tables:
                    rows = self.scan(table).filter(pl.col("run").is_between(first, first + step - 1))
                    path = target.folder / table / f"run-{first:08}-saved.parquet"
                    write_parquet(path, self._collect(self._in_order(rows, "run")), level=12)
            write_manifest(target.folder, self._experiment)
        (target.folder / ".lock").unlink(missing_ok=True)
        return as_path(folder)
