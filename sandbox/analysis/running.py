"""Playing the runs that a study lacks."""

from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing

import loky
import numpy as np
import polars as pl

from sandbox.analysis.crews import Crew, LocalWorkers, ThisProcess
from sandbox.analysis.experiment import Experiment, Task
from sandbox.analysis.manifest import differences, has_study, read_manifest, write_manifest
from sandbox.analysis.stores import InFolder, Store
from sandbox.formats.notation import whole_number
from sandbox.model.errors import BadInput, FileError

Watcher = Callable[[int], None]
"""Told every moment or so how many runs are done. It may raise, to stop the rest."""


def crew_for(experiment: Experiment, workers: int | None, cluster: object) -> Crew:
    if cluster is not None:
        if workers is not None:
            raise BadInput("Give workers or a cluster, not both: a cluster has workers of its own.")
        from sandbox.analysis.cluster import Cluster

        return Cluster(experiment, cluster)
    size = loky.cpu_count() if workers is None else whole_number(workers, "workers", 1, 1_024)
    return ThisProcess(experiment) if size == 1 else LocalWorkers(experiment, size)


def play_missing(experiment: Experiment, store: Store, crew: Crew, watch: Watcher) -> None:
    """However this ends, the finished runs are in the store and the crew has been sent home."""
    with ExitStack() as stack:
        stack.enter_context(closing(crew))
        if isinstance(store, InFolder):
            has_study(store.folder)  # Refuses a folder of other things before the lock is put there.
            stack.enter_context(store.locked())
            _check_folder(experiment, store, crew)
            write_manifest(store.folder, experiment)
        stack.callback(store.flush)
        done = _done(experiment, store)
        count = int(done.sum())
        watch(count)
        for run in crew.play(_missing(done)):
            if run:
                store.add(run)
                count += 1
            store.flush_if_due()
            watch(count)


def _done(experiment: Experiment, store: Store) -> np.ndarray:
    """A flag for each run and line."""
    done = np.zeros((experiment.runs, len(experiment.starts)), bool)
    if (outcomes := store.scan("outcomes")) is not None:
        place = pl.col("line").replace_strict(experiment.lines, range(len(experiment.lines)))
        found = outcomes.filter(pl.col("run") <= experiment.runs).select("run", place).collect()
        done[found["run"].to_numpy() - 1, found["line"].to_numpy()] = True
    return done


def _missing(done: np.ndarray) -> Iterator[Task]:
    """Run by run and not line by line, so that a study that is cut short has pairs to compare."""
    return (
        Task(line, index + 1) for index, row in enumerate(done) for line, flag in enumerate(row) if not flag
    )


def _check_folder(experiment: Experiment, store: InFolder, crew: Crew) -> None:
    if not has_study(store.folder):
        return
    reason = next(differences(read_manifest(store.folder), experiment), "")
    if not reason and not _done(experiment, store).all():
        reason = _changed_code(experiment, store, crew)
    if reason:
        raise FileError(
            f"{store.folder} holds another study: {reason}. Name a new folder, or use load_study."
        )
    store.sweep_up(experiment.tables)


def _changed_code(experiment: Experiment, store: Store, crew: Crew) -> str:
    """A bot or a rule may have been edited and kept its name, so one run of each line is played again."""
    if (outcomes := store.scan("outcomes")) is None:
        return ""
    firsts = (
        outcomes.drop_nulls("fingerprint")
        .group_by("line")
        .agg(pl.col("run", "fingerprint").sort_by("run").first())
    )
    known = {
        Task(experiment.lines.index(line), run): mark for line, run, mark in firsts.collect().iter_rows()
    }
    for run in filter(None, crew.play(sorted(known))):
        if run.frames["outcomes"]["fingerprint"].item() != known[run.task]:
            line = experiment.lines[run.task.line]
            return (
                f"run {run.task.run} of {line!r} now ends differently, so the bots or the rules have changed"
            )
    return ""
