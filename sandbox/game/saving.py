"""Saving a game, and playing on from a save that an older version made."""

import warnings
from itertools import count
from os import PathLike
from pathlib import Path

from msgspec.structs import replace

from sandbox.engine.history import Line, Node
from sandbox.engine.runner import run
from sandbox.engine.state import State
from sandbox.formats.files import as_path
from sandbox.formats.save import Save, write_save
from sandbox.game.draft import Draft
from sandbox.game.log import Log
from sandbox.game.queries import Queries
from sandbox.model.errors import SandboxError, SandboxWarning
from sandbox.model.position import Frame


class Saved(Queries):
    _outdated: frozenset[Node] = frozenset()
    """Moments whose waiting steps this version cannot run."""
    _read_only = ""

    def save(self, path: str | PathLike[str]) -> Path:
        """Write every line of the game to one file, which `load` opens at this same moment."""
        write_save(file := as_path(path), self._snapshot())
        return file

    def _snapshot(self) -> Save:
        """Later play does not change it."""
        game, rules = self.copy(), self._rules
        lines, undone = game._history.lines, game._undone is game._line.tip
        return Save(rules.data, rules.options, lines, game._line, game._node, undone, self._outdated)

    @property
    def read_only(self) -> bool:
        """Whether this came from a save whose rules this version lacks. It can be studied but not played."""
        return bool(self._read_only)

    @property
    def outdated(self) -> bool:
        """Whether play can go on from this moment only by `resume`."""
        return not self._read_only and self._node in self._outdated

    def _draft(self) -> Draft:
        if self._read_only:
            raise SandboxError(self._read_only)
        if self._node in self._outdated:
            raise SandboxError(
                "An older version saved this moment, and this one cannot go on from the middle of it. "
                "Call resume() to play on from the start of its phase."
            )
        return super()._draft()

    def resume(self) -> Log:
        """At a moment that an older version saved, start its phase afresh on a new line."""
        if self._read_only or self._node not in self._outdated:
            raise SandboxError(self._read_only or "This moment can be played from as it is.")
        start = self._node
        while start.parent and not any(event.kind in ("phase", "turn") for event in start.events):
            start = start.parent
        before = start.position()
        afresh = replace(before.copy(), seed=self._position.seed, pending=None, battle=None, result=None)
        state = State(self._rules, replace(afresh, stack=()))
        state.push(*self._steps_from(start))
        notice = (
            f"An older version saved this game, so play resumes from the start of the {before.phase} phase "
            f"of {before.power} in round {before.round}. The line {self.line!r} is kept as it was."
        )
        state.log("note", notice)
        draft = Draft(self._rules, start, before)
        draft.extend(run(self._rules, state.position, tuple(state.events)))
        names = (f"{self.line[:180]} resumed{f' {number}' if number > 1 else ''}" for number in count(1))
        self._line = Line(next(name for name in names if name not in self.lines), draft.at[0])
        self._line.tip.call = "resume"
        self._history.lines.append(self._line)
        self._move_to(self._line.tip)
        warnings.warn(notice, SandboxWarning, stacklevel=2)
        return self._events_between(start, self._node)

    def _steps_from(self, start: Node) -> tuple[str | Frame, ...]:
        """What this version runs from the moment at which a phase, a turn or the game has just begun."""
        position, sequences = start.position(), self._rules.sequences
        if not position.turn:
            resumes = [frame for frame in position.stack if frame.step == "round.resume"]
            return (*sequences["game"][1:-1], *(resumes or sequences["game"][-1:]))
        turn = sequences["turn"]
        if (current := f"phase:{position.phase}") in turn:
            return (position.phase, *turn[turn.index(current) + 1 :], "turn.next")
        ahead = [turn.index(frame.step) for frame in position.stack if frame.step in turn]
        return (*turn[min(ahead, default=0) :], "turn.next")
