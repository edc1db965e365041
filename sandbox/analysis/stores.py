"""Where a study's rows are kept: in memory, or in a folder of Parquet files."""

import io
import time
from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path

import filelock
import polars as pl

from sandbox.analysis.recording import Run
from sandbox.formats.files import write_atomically
from sandbox.model.errors import FileError

_LAST_WRITTEN = "outcomes"
"""A part counts only once its outcomes are there, so a kill between two files loses or doubles nothing."""
_ROWS_IN_A_PART = 50_000
_SECONDS_AT_RISK = (2, 60)


class Store(ABC):
    """Runs wait in memory, and are put away together as one part of each table."""

    def __init__(self) -> None:
        self._waiting: list[Run] = []
        self._rows = 0
        self._began = self._flushed = time.monotonic()

    def add(self, run: Run) -> None:
        self._waiting.append(run)
        self._rows += sum(frame.height for frame in run.frames.values())

    def flush_if_due(self) -> None:
        """Often at first, then less often, so that a long study does not leave countless small files."""
        now, (soonest, latest) = time.monotonic(), _SECONDS_AT_RISK
        patience = min(max((now - self._began) / 10, soonest), latest)
        if self._rows >= _ROWS_IN_A_PART or now - self._flushed >= patience:
            self.flush()

    def flush(self) -> None:
        if runs := self._waiting:
            tables = dict.fromkeys(table for run in runs for table in run.frames)
            frames = {
                t: pl.concat([r.frames[t] for r in runs if t in r.frames], rechunk=True) for t in tables
            }
            # Named for its first run, so that a flush that is interrupted and repeated replaces itself.
            self._put(f"run-{runs[0].task.run:08}-line-{runs[0].task.line + 1}", frames)
        self._waiting, self._rows, self._flushed = [], 0, time.monotonic()

    @abstractmethod
    def _put(self, part: str, frames: Mapping[str, pl.DataFrame]) -> None: ...

    @abstractmethod
    def scan(self, table: str) -> pl.LazyFrame | None:
        """In no particular order of runs. None if no run has given this table."""


class InMemory(Store):
    def __init__(self) -> None:
        super().__init__()
        self._parts: dict[str, Mapping[str, pl.DataFrame]] = {}

    def _put(self, part: str, frames: Mapping[str, pl.DataFrame]) -> None:
        self._parts[part] = frames

    def scan(self, table: str) -> pl.LazyFrame | None:
        frames = [part[table] for part in self._parts.values() if table in part]
        return pl.concat(frames).lazy() if frames else None


def write_parquet(path: Path, frame: pl.DataFrame, level: int = 3) -> None:
    content = io.BytesIO()
    frame.write_parquet(content, compression_level=level)
    make_folder(path.parent)
    write_atomically(path, content.getvalue())


def make_folder(folder: Path) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except (OSError, ValueError) as error:
        raise FileError(f"{folder}: cannot be made a folder: {getattr(error, 'strerror', error)}.") from None


class InFolder(Store):
    def __init__(self, folder: Path) -> None:
        super().__init__()
        self.folder = folder.absolute()

    def _put(self, part: str, frames: Mapping[str, pl.DataFrame]) -> None:
        for table in sorted(frames, key=lambda table: table == _LAST_WRITTEN):
            write_parquet(self.folder / table / f"{part}.parquet", frames[table])

    def files(self, table: str) -> list[Path]:
        whole = {path.name for path in (self.folder / _LAST_WRITTEN).glob("*.parquet")}
        return sorted(path for path in (self.folder / table).glob("*.parquet") if path.name in whole)

    def scan(self, table: str) -> pl.LazyFrame | None:
        files = self.files(table)
        return pl.scan_parquet(files, glob=False, hive_partitioning=False) if files else None

    def sweep_up(self, tables: Sequence[str]) -> None:
        """Remove what a kill has left half done."""
        for table in tables:
            found = (
                path
                for pattern in ("run-*.parquet", ".*.tmp")
                for path in (self.folder / table).glob(pattern)
            )
            for path in set(found) - set(self.files(table)):
                path.unlink()

    @contextmanager
    def locked(self) -> Iterator[None]:
        """Two writers would play the same runs. The system frees the lock if its holder is killed."""
        make_folder(self.folder)
        lock = filelock.FileLock(self.folder / ".lock", blocking=False)
        try:
            lock.acquire()
        except filelock.Timeout:
            raise FileError(
                f"{self.folder}: another experiment is writing here. Let it finish first."
            ) from None
        except OSError as error:
            raise FileError(f"{self.folder}: cannot be written: {error.strerror}.") from None
        try:
            yield
        finally:
            lock.release()
