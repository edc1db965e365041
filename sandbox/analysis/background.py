"""An experiment that runs while its caller does other things."""

import threading
from contextlib import suppress

import loky

from sandbox.analysis import report
from sandbox.analysis.crews import LocalWorkers
from sandbox.analysis.experiment import Experiment
from sandbox.analysis.running import play_missing
from sandbox.analysis.stores import InMemory
from sandbox.analysis.study import Study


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
        self._stopping = threading.Event()
        crew = LocalWorkers(experiment, loky.cpu_count())
        self._thread = threading.Thread(target=self._run, args=(experiment, crew), daemon=True)
        self._thread.start()

    @property
    def running(self) -> bool:
        return self._thread.is_alive()

    def stop(self) -> None:
        """Keep the runs that are finished, and drop the rest."""
        self._stopping.set()

    def wait(self) -> None:
        self._thread.join()

    def _watch(self, done: int) -> None:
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
