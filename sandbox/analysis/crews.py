"""Who plays the runs: this process, or workers on this machine."""

import os
import pickle
import signal
import sys
import threading
import time
from collections.abc import Iterable, Iterator
from concurrent.futures import FIRST_COMPLETED, Future, wait
from contextlib import contextmanager, suppress
from functools import lru_cache
from typing import Any, Protocol

import cloudpickle
import loky
import psutil

from sandbox.analysis.experiment import Experiment, Task
from sandbox.analysis.recording import Player, Run, failed
from sandbox.model.errors import BadInput, SandboxError

HEARTBEAT = 0.2  # seconds
CRASHED = "The worker process died twice while playing this run."
_ONE_THREAD = dict.fromkeys(("POLARS_MAX_THREADS", "OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS"), "1")


class Crew(Protocol):
    def play(self, tasks: Iterable[Task]) -> Iterator[Run | None]:
        """Each task's run, in any order. None comes now and then while there is only waiting to do."""

    def close(self) -> None:
        """Drop whatever is still being played."""


class ThisProcess:
    def __init__(self, experiment: Experiment) -> None:
        self._player = Player(experiment)

    def play(self, tasks: Iterable[Task]) -> Iterator[Run | None]:
        return map(self._player.play, tasks)

    def close(self) -> None:
        pass


def packed(experiment: Experiment) -> bytes:
    """With the code of any bot or house rule that was defined in a cell."""
    try:
        return bytes(cloudpickle.dumps(experiment))
    except Exception as error:
        raise BadInput(
            f"A bot or a house rule uses something that cannot be sent to another process: {error}. "
            "Do without it, or play in this process with workers=1."
        ) from None


# A ruleset's caches are not safe for the threads of a Dask worker, and Python runs one at a time anyway.
_one_at_a_time = threading.Lock()
_own_parcel = b""


@lru_cache(maxsize=1)
def _player(parcel: bytes) -> Player:
    return Player(pickle.loads(parcel))


def play_parcel(parcel: bytes, task: Task) -> Run:
    """In a worker."""
    with _one_at_a_time:
        try:
            return _player(parcel).play(task)
        except Exception as error:
            raise SandboxError(f"A worker could not set up the experiment. {error!r}") from None


@contextmanager
def _deaf_children() -> Iterator[None]:
    """A process that starts within this misses a Ctrl+C that comes before it is ready to ignore one."""
    if sys.platform == "win32":
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _start_worker(parent: int) -> None:
    # Ctrl+C reaches the whole process group, and it is for the parent to stop the workers.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_die_with, args=(parent,), daemon=True).start()


def _die_with(parent: int) -> None:
    with suppress(psutil.NoSuchProcess):
        process = psutil.Process(parent)
        while process.is_running() and process.status() != psutil.STATUS_ZOMBIE:
            time.sleep(1)
    os._exit(1)


def _play_own(task: Task, parcel: bytes) -> Run:
    """The parcel comes only with a worker's first task."""
    global _own_parcel
    _own_parcel = parcel or _own_parcel
    return play_parcel(_own_parcel, task)


class LocalWorkers:
    """Spawned without importing the user's script. Each is a pool of one, so a crash has one suspect."""

    def __init__(self, experiment: Experiment, size: int) -> None:
        self._experiment, self._parcel, self._size = experiment, packed(experiment), size
        self._pools: dict[int, Any] = {}

    def _submit(self, place: int, task: Task) -> Future[Run]:
        if new := place not in self._pools:
            self._pools[place] = loky.ProcessPoolExecutor(
                1, initializer=_start_worker, initargs=(os.getpid(),), env=_ONE_THREAD
            )
        try:
            with _deaf_children():
                future: Future[Run] = self._pools[place].submit(_play_own, task, self._parcel * new)
        except loky.BrokenProcessPool as error:
            future = Future()
            future.set_exception(error)
        return future

    def play(self, tasks: Iterable[Task]) -> Iterator[Run | None]:
        waiting, retried = iter(tasks), set[Task]()
        busy = {self._submit(n, task): (n, task) for n, task in zip(range(self._size), waiting, strict=False)}
        while busy:
            for future in wait(busy, HEARTBEAT, FIRST_COMPLETED).done:
                place, task = busy.pop(future)
                if died := isinstance(future.exception(), loky.BrokenProcessPool):
                    self._pools.pop(place).shutdown(kill_workers=True)
                    if task not in retried:
                        retried.add(task)
                        busy[self._submit(place, task)] = place, task
                        continue
                if following := next(waiting, None):
                    busy[self._submit(place, following)] = place, following
                yield failed(self._experiment, task, CRASHED) if died else future.result()
            yield None

    def close(self) -> None:
        while self._pools:
            self._pools.popitem()[1].shutdown(kill_workers=True)
