"""Playing the runs on a Dask cluster."""

import time
import warnings
from collections.abc import Iterable, Iterator
from concurrent.futures import CancelledError
from itertools import islice
from math import inf
from threading import Event
from typing import Any
from uuid import uuid4

from sandbox.analysis.crews import CRASHED, HEARTBEAT, packed, play_parcel
from sandbox.analysis.experiment import Experiment, Task
from sandbox.analysis.recording import Run, failed
from sandbox.model.errors import BadInput, SandboxError, SandboxWarning

try:
    import distributed
except ImportError:
    raise SandboxError("A cluster needs Dask. Install it with: pip install distributed") from None

_PATIENCE = 30  # seconds
_Client: Any = distributed.Client


class Cluster:
    def __init__(self, experiment: Experiment, cluster: Any) -> None:
        self._experiment, parcel = experiment, packed(experiment)
        self._own_client = not isinstance(cluster, _Client)
        self._client: Any = _connected(cluster) if self._own_client else cluster
        self._name = f"sandbox-{uuid4().hex}"
        self._busy: dict[Any, Task] = {}
        self._news = Event()
        self._warn_at = time.monotonic() + _PATIENCE
        # A task and not scattered data, so that the scheduler can make it again if its workers are lost.
        self._parcel = self._client.submit(bytes, parcel, key=f"{self._name}-parcel")

    def play(self, tasks: Iterable[Task]) -> Iterator[Run | None]:
        try:
            yield from self._runs(tasks)
        except (CancelledError, OSError) as error:
            raise SandboxError(f"The Dask scheduler was lost, or cancelled the runs. {error}") from None

    def _runs(self, tasks: Iterable[Task]) -> Iterator[Run | None]:
        suspects: list[Task] = []
        for task, run in self._results(iter(tasks), alone=False):
            if task and not run:
                suspects.append(task)
            yield run
        # Dask blames a dead worker on all that it had in hand, so each gets a last try by itself.
        for task, run in self._results(iter(suspects), alone=True):
            yield failed(self._experiment, task, CRASHED) if task and not run else run

    def _results(self, waiting: Iterator[Task], *, alone: bool) -> Iterator[tuple[Task | None, Run | None]]:
        """A task comes with no run if Dask has given up on it."""
        while True:
            # Only a few at a time, so that the scheduler's memory does not grow with the runs.
            threads = self._threads()
            room = 1 if alone else 2 * max(threads, 1)
            for task in islice(waiting, max(room - len(self._busy), 0)):
                future = self._client.submit(
                    play_parcel, self._parcel, task, key=f"{self._name}-{uuid4().hex}"
                )
                future.add_done_callback(lambda _: self._news.set())
                self._busy[future] = task
            if not self._busy:
                return
            self._news.wait(HEARTBEAT)
            self._news.clear()
            for future in [future for future in self._busy if future.done()]:
                yield self._busy.pop(future), _result(future)
            yield None, None

    def _threads(self) -> int:
        """An adaptive cluster may have none for a while, so that is a warning and no error."""
        threads: int = sum(self._client.nthreads().values())
        if threads:
            self._warn_at = time.monotonic() + _PATIENCE
        elif time.monotonic() > self._warn_at:
            self._warn_at = inf
            text = "The cluster has no workers. The runs wait for one, unless you interrupt."
            warnings.warn(text, SandboxWarning, stacklevel=1)
        return threads

    def close(self) -> None:
        if self._client.status == "running":
            self._client.cancel([*self._busy, self._parcel])
        if self._own_client:
            self._client.close()


def _result(future: Any) -> Run | None:
    try:
        run: Run = future.result()
    except distributed.KilledWorker:
        return None
    return run


def _connected(cluster: object) -> Any:
    if not (isinstance(cluster, str) and cluster.strip()) and not hasattr(cluster, "scheduler_address"):
        raise BadInput(f"cluster is a Dask client, a cluster or a scheduler's address, not {cluster!r:.80}.")
    try:
        return _Client(cluster, set_as_default=False)
    except (OSError, ValueError) as error:
        raise SandboxError(f"No Dask scheduler answers at {cluster}: {error}") from None
