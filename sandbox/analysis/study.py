"""The result of an experiment."""

import warnings
from collections.abc import Iterable
from contextlib import closing
from dataclasses import replace
from os import PathLike
from pathlib import Path
from typing import Self

from tqdm.auto import tqdm

from sandbox.analysis import report
from sandbox.analysis.crews import CRASHED
from sandbox.analysis.experiment import Lines, planned
from sandbox.analysis.leads import Leads
from sandbox.analysis.manifest import MANIFEST, read_manifest
from sandbox.analysis.pictures import Pictures
from sandbox.analysis.players import Bots, bot_from_text, bot_text
from sandbox.analysis.playout import Playout
from sandbox.analysis.recipes import StudyRecipe, find_recipe, is_bare_name, read_recipe
from sandbox.analysis.recording import fingerprint
from sandbox.analysis.running import crew_for, play_missing
from sandbox.analysis.starts import Start
from sandbox.analysis.stores import InFolder, InMemory
from sandbox.bots.roster import bot_named
from sandbox.bots.seat import Bot
from sandbox.formats.files import as_path, write_atomically
from sandbox.formats.notation import several, whole_number
from sandbox.game.game import Game
from sandbox.model.errors import BadInput, FileError, SandboxError, SandboxWarning, UnknownName


class Study(Pictures, Leads):
    """Many futures of one line or more. Make one with `simulate` or `load_study`."""

    @property
    def recipe(self) -> StudyRecipe:
        """How a shipped study was set up, or any other whose recipe lies beside its folder."""
        if self.folder is None or not (path := Path(f"{self.folder}.yaml")).is_file():
            raise BadInput("This study was not made from a recipe. See study.table('lines') for its lines.")
        return read_recipe(path)

    def game(self, run: int, line: str | None = None) -> Game:
        """Play one run again, as a game to step through. A failed run opens where it failed."""
        place, run = self._place(line), whole_number(run, "The run", 1, self.runs)
        experiment, name = self._experiment, self.lines[place]
        game, seats = self.start(name), experiment.starts[place].fresh_seats()
        game._draft()  # Raises if its rules are absent.
        found = self._collect(self.scan("outcomes").filter(line=name, run=run)).to_dicts()
        if found and found[0]["error"] == CRASHED:
            raise SandboxError(f"Run {run} of {name!r} killed its worker, and would kill this process too.")
        playout = Playout(game)
        try:
            playout.play(experiment.seed_of(run), seats, experiment.last_round(place))
        except (Exception, SystemExit) as error:
            _warn(f"Run {run} of {name!r} fails at this point. {type(error).__name__}: {error}")
        else:
            if found and found[0]["fingerprint"] not in (None, fingerprint(playout.position)):
                _warn(
                    f"This is not how run {run} of {name!r} went: the bots or the rules have changed since, "
                    "or a bot draws on other chance than seat.random."
                )
        line_of_run = game.branch(game._history.free_name() if f"run {run}" == name else f"run {run}")
        line_of_run._commit(playout, "play")
        return line_of_run

    def finish(self, *, workers: int | None = None, cluster: object = None, progress: bool = True) -> Self:
        """Play the runs that an interruption left out."""
        return self._fill(workers, cluster, progress)

    def _fill(self, workers: int | None, cluster: object, progress: bool) -> Self:
        for start in self._experiment.starts:
            start.fresh_seats()
        total, crew = self.runs * len(self.lines), crew_for(self._experiment, workers, cluster)
        try:
            with closing(tqdm(total=total, unit="run", disable=not progress, leave=False)) as bar:
                play_missing(self._experiment, self._store, crew, lambda done: _advance(bar, done))
        except KeyboardInterrupt:
            pass
        finally:
            self.__dict__.pop("_played", None)
        for notice in report.notices(self):
            warnings.warn(notice, SandboxWarning, stacklevel=3)
        return self

    def export(self, path: str | PathLike[str], format: str | None = None) -> Path:
        """Write a report (.html), or its tables (.xlsx, .duckdb, .zip, .csv, .parquet) as a game does."""
        from sandbox.analysis.document import study_report
        from sandbox.tables.files import write_tables

        if (file := as_path(path)).suffix.casefold() != ".html" or format is not None:
            return write_tables({name: self.table(name) for name in self.table_names}, file, format)
        write_atomically(file, study_report(self))
        return file

    def __repr__(self) -> str:
        return report.text(self)

    def _repr_html_(self) -> str:
        return report.html(self)


def _advance(bar: tqdm, done: int) -> None:  # type: ignore[type-arg]
    bar.update(done - bar.n)


def _warn(text: str) -> None:
    warnings.warn(text, SandboxWarning, stacklevel=3)


def simulate(
    lines: Lines,
    runs: int = 200,
    rounds: int = 5,
    seed: int = 1,
    bots: Bots = "general",
    *,
    tables: str | Iterable[str] = (),
    folder: str | PathLike[str] | None = None,
    workers: int | None = None,
    cluster: object = None,
    progress: bool = True,
) -> Study:
    """Let bots play each line `runs` times for `rounds` rounds. Run N has the same dice on every line.

    `lines` is a game, a variant's name, several of those in a list or by name, `game.all_lines` or a `sweep`.
    `bots` is as for `game.play`, and `general` plays whoever is left out. `tables` names more of a game's
    tables to keep for each run. With a `folder` the rows go to Parquet files, and the same call resumes.
    All cores are used, unless `workers` says how many or `cluster` is a Dask client or a scheduler's address.
    An interruption returns the runs that were finished.
    """
    experiment = planned(lines, runs, rounds, seed, bots, tables)
    store = InMemory() if folder is None else InFolder(as_path(folder))
    return Study(experiment, store)._fill(workers, cluster, progress)


def load_study(folder: str | PathLike[str], bots: Bot | Iterable[Bot] = ()) -> Study:
    """Open a study's folder, or a shipped study by its name in `list_studies`.

    To replay runs that bots of your own played, give those as `bots`.
    """
    path = _shipped_folder(str(folder)) if is_bare_name(folder) else as_path(folder)
    if not (path / MANIFEST).is_file():
        raise FileError(f"{path}: not a study's folder, since it has no {MANIFEST}.")
    experiment, own = read_manifest(path), {bot_text(bot): bot_named(bot) for bot in several(bots)}
    return Study(
        replace(experiment, starts=tuple(_seated(s, own) for s in experiment.starts)), InFolder(path)
    )


def _shipped_folder(name: str) -> Path:
    try:
        recipe = find_recipe(name)
    except UnknownName as error:
        raise FileError(f"{name}: there is no such folder. {error}") from None
    if not recipe.folder.is_dir():
        raise FileError(f"The study {recipe.name} has not been made. Run: sandbox studies {recipe.name}")
    return recipe.folder


def _seated(start: Start, own: dict[str, Bot]) -> Start:
    """With its bots, if they are all given or built in."""
    try:
        seats = {p: own[text] if text in own else bot_from_text(text) for p, text in start.about.bots.items()}
    except SandboxError:
        return start
    return replace(start, seats=seats)
