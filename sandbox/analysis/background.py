"""An experiment that runs while its caller does other things."""

import threading
import time
from contextlib import suppress

import loky

from sandbox.analysis import report
from sandbox.analysis.crews import LocalWorkers
from sandbox.analysis.experiment import Experiment
from sandbox.analysis.running import play_missing
from sandbox.analysis.stores import InMemory
from sandbox.analysis.study import Study

_SETTLING = 2
"""How many runs it takes before their pace means something."""


class _Stopped(Exception):
    pass


class Background:
    """Its thread only hands out runs. Even with one core they are played in another process."""

    def __init__(self, experiment: Experiment) -> None:
        self.total = experiment.runs * len(experiment.starts)
        self.done = 0
        self.study: Study | None = None
        """Set when the runs have ended or been stopped."""
        self.sheets: list[report.Sheet] = []
        self.error: Exception | None = None
        self._first: tuple[float, int] | None = None
        self._pace: float | None = None
        self._stopping = threading.Event()
        crew = LocalWorkers(experiment, loky.cpu_count())
        self._thread = threading.Thread(target=self._run, args=(experiment, crew), daemon=True)
        self._thread.start()

    @property
    def running(self) -> bool:
        return self._thread.is_alive()

    @property
    def seconds_left(self) -> float | None:
        """At the pace since the first runs came in, which leaves out the start of the workers."""
        return None if self._pace is None else self._pace * (self.total - self.done)

    def stop(self) -> None:
        """Keep the runs that are finished, and drop the rest."""
        self._stopping.set()

    def wait(self) -> None:
        self._thread.join()

    def _watch(self, done: int) -> None:
        if self._first is None:
            self._first = (time.monotonic(), done) if done else None
        elif done > self._first[1] + _SETTLING:
            self._pace = (time.monotonic() - self._first[0]) / (done - self._first[1])
        self.done = done
        if self._stopping.is_set():
            raise _Stopped

    def _run(self, experiment: Experiment, crew: LocalWorkers) -> None:
        store = InMemory()
        try:
            with suppress(_Stopped):
                play_missing(experiment, store, crew, self._watch)
            study = Study(experiment, store)
            self.sheets, self.study = report.sheets(study), study
        except Exception as error:
            self.error = error
