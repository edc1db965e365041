"""Keeping a copy of a game on disk as it is played, and finding the copies that dead kernels left."""

import atexit
import os
import secrets
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from threading import Lock, Timer

import msgspec
import psutil
from msgspec import Struct
from msgspec.structs import replace
from platformdirs import user_state_path

from sandbox.formats.files import as_path, read_bytes, write_atomically
from sandbox.formats.save import Save, SaveWriter
from sandbox.game.game import Game
from sandbox.model.errors import FileError, SandboxError

DELAY = 1.0
"""Seconds from a change to its being written, so that a burst of clicks is written once."""
KEPT = 20
_DAY = 24 * 3600


class Leftover(Struct, frozen=True):
    """What is known of an autosave without opening it. It lies beside the save."""

    name: str
    title: str
    saved: float
    folder: str
    """Where its notebook ran."""
    process: int
    process_age: float
    """Seconds from boot to its start, since process ids are used again."""
    offered: bool = False

    @property
    def path(self) -> Path:
        return (autosave_folder() or Path()) / f"{self.name}.json"

    def write(self) -> None:
        write_atomically(self.path.with_suffix(".about"), msgspec.json.encode(self))

    def stop_offering(self) -> None:
        replace(self, offered=True).write()


def autosave_folder() -> Path | None:
    """None if autosaving is turned off."""
    chosen = os.environ.get("SANDBOX_AUTOSAVE", "").strip()
    if chosen.casefold() == "off":
        return None
    return as_path(chosen) if chosen else user_state_path("aa-sandbox", appauthor=False) / "autosaves"


def working_folder() -> str:
    return os.path.realpath(os.curdir).encode(errors="replace").decode()


def _age(process: int) -> float | None:
    with suppress(psutil.Error, ValueError):
        if (found := psutil.Process(process)).status() != psutil.STATUS_ZOMBIE:
            return found.create_time() - psutil.boot_time()
    return None


def _in_use(about: Leftover) -> bool:
    return (age := _age(about.process)) is not None and abs(age - about.process_age) < 2


def leftovers() -> list[Leftover]:
    """The autosaves of kernels that have ended, the newest first."""
    found, folder = [], autosave_folder()
    with suppress(OSError):
        for file in folder.glob("*.about") if folder else ():
            with suppress(SandboxError, msgspec.DecodeError):
                about = replace(msgspec.json.decode(read_bytes(file), type=Leftover), name=file.stem)
                if about.path.exists() and not _in_use(about):
                    found.append(about)
    return sorted(found, key=lambda about: -about.saved)


def _tidy(folder: Path) -> None:
    with suppress(OSError):
        for old in leftovers()[KEPT:]:
            if time.time() - old.saved > 7 * _DAY:
                old.path.unlink()
                old.path.with_suffix(".about").unlink()
        for draft in folder.glob(".????????????????.tmp"):
            if time.time() - draft.stat().st_mtime > _DAY:
                draft.unlink()


class Autosave:
    """Writes a game in the background after it changes. `give_way` returns once no click is being served."""

    def __init__(self, game: Game, give_way: Callable[[], None] = lambda: None) -> None:
        self.game = game
        self.problem = ""
        """Why the latest attempt failed."""
        self._name = f"{time.strftime('%Y-%m-%d-%H%M%S')}-{secrets.token_hex(3)}"
        self._give_way = give_way
        self._writer = SaveWriter(self._between_moments)
        self._waiting: tuple[Save, str] | None = None
        self._timer: Timer | None = None
        self._state, self._writing = Lock(), Lock()
        self._hurried = self._tidied = False

    def changed(self) -> None:
        if autosave_folder() is None:
            return
        game = self.game
        waiting = game._snapshot(), f"{game.title}, round {game.round}, {game.power}"
        with self._state:
            self._waiting = waiting
            if self._timer is None:
                self._timer = Timer(DELAY, self._write)
                self._timer.daemon = True
                self._timer.start()
                atexit.unregister(self.flush)
                atexit.register(self.flush)

    def flush(self) -> None:
        """Write now whatever is waiting."""
        self._hurried = True
        try:
            self._write()
        finally:
            self._hurried = False

    def _between_moments(self) -> None:
        if not self._hurried:
            self._give_way()

    def _write(self) -> None:
        with self._writing:
            with self._state:
                if self._timer:
                    self._timer.cancel()
                waiting, self._waiting, self._timer = self._waiting, None, None
            if waiting and (folder := autosave_folder()):
                try:
                    self._store(folder, *waiting)
                    self.problem = ""
                except (FileError, OSError) as error:
                    self.problem = str(error)
            with self._state:
                if self._timer is None:
                    atexit.unregister(self.flush)

    def _store(self, folder: Path, save: Save, title: str) -> None:
        folder.mkdir(parents=True, exist_ok=True)
        process, title = os.getpid(), title.encode(errors="replace").decode()
        about = Leftover(self._name, title, time.time(), working_folder(), process, _age(process) or 0)
        write_atomically(about.path, self._writer.content(save, str(about.path)))
        about.write()
        if not self._tidied:
            self._tidied = True
            _tidy(folder)
