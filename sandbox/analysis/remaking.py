"""Making a recipe's results, and telling whether those on disk are still what it gives."""

import shutil
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice

from sandbox.analysis.experiment import Experiment, Task
from sandbox.analysis.manifest import has_study
from sandbox.analysis.recipes import StudyRecipe
from sandbox.analysis.recording import Player
from sandbox.analysis.stores import InFolder
from sandbox.analysis.study import Study, load_study
from sandbox.formats.files import read_text, write_atomically
from sandbox.model.errors import FileError
from sandbox.rules.wording import counted

_DIGEST = ".recipe"


def _samples(experiment: Experiment) -> Iterator[Task]:
    """A run of every line, each on other dice. The last lines come first, as they differ most from plain."""
    lines = reversed(range(len(experiment.starts)))
    return (Task(line, place % experiment.runs + 1) for place, line in enumerate(lines))


def _made_from(recipe: StudyRecipe, study: Study) -> bool:
    assert study.folder
    return (mark := study.folder / _DIGEST).is_file() and read_text(mark).strip() == recipe._digest


def _changed_run(experiment: Experiment, study: Study, tasks: Iterator[Task]) -> str:
    player = Player(experiment)
    for task in tasks:
        line = experiment.lines[task.line]
        if study.scan("outcomes").filter(line=line, run=task.run).collect().is_empty():
            continue
        for table, rows in player.play(task).frames.items():
            if not rows.equals(study.scan(table).filter(line=line, run=task.run).collect()):
                cause = "so the bots or the rules have changed"
                return f"run {task.run} of {line!r} now gives other {table}, {cause}"
    return ""


def why_stale(recipe: StudyRecipe, runs: int | None = None, replays: int | None = None) -> str:
    """Why the results are not what the recipe gives now, or nothing.

    One run of each line is played again, or at most `replays` runs.
    """
    if not has_study(recipe.folder):
        return "it has not been made"
    study, wanted = load_study(recipe.folder), recipe.runs if runs is None else runs
    if not _made_from(recipe, study):
        return "its recipe has changed"
    if study.runs != wanted:
        return f"it has {counted(study.runs, 'run')} on each line, not {wanted}"
    if not study.complete or study.failures.height:
        return "some of its runs failed or are missing"
    experiment = recipe._experiment(wanted)
    return _changed_run(experiment, study, islice(_samples(experiment), replays))


def make(
    recipe: StudyRecipe, runs: int | None = None, workers: int | None = None, progress: bool = True
) -> Study:
    """Play the recipe. The old results stay until all the new ones are there, and none has failed."""
    experiment = recipe._experiment(runs)
    has_study(recipe.folder)  # Refuses a folder of other things, which would be replaced.
    bench = recipe.path.with_name(f".{recipe.name}.unfinished")
    playing, saved, old = bench / "runs", bench / "saved", bench / "old"
    if _is_outdated(recipe, experiment, InFolder(playing)):
        shutil.rmtree(playing)
    study = Study(experiment, InFolder(playing))
    with InFolder(playing).locked():
        write_atomically(playing / _DIGEST, f"{recipe._digest}\n".encode())
    study._fill(workers, None, progress)
    if not study.complete or study.failures.height:
        return study
    for leftover in (saved, old):
        shutil.rmtree(leftover, ignore_errors=True)
    study.save(saved)
    write_atomically(saved / _DIGEST, f"{recipe._digest}\n".encode())
    with suppress(FileNotFoundError):
        recipe.folder.rename(old)
    saved.rename(recipe.folder)
    shutil.rmtree(bench)
    return load_study(recipe.folder)


def _is_outdated(recipe: StudyRecipe, experiment: Experiment, store: InFolder) -> bool:
    """Whether what an earlier attempt left must be played afresh."""
    if not has_study(store.folder):
        return False
    with store.locked():
        try:
            begun = load_study(store.folder)
        except FileError:
            return True
        if not _made_from(recipe, begun) or begun.failures.height:
            return True
        if [s.about for s in begun._experiment.starts] != [s.about for s in experiment.starts]:
            return True
        firsts = (Task(line, 1) for line in range(len(experiment.starts)))
        return bool(_changed_run(experiment, begun, firsts))
