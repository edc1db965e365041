"""A cursor on the history tree: undo, stepping through time, and lines."""

from __future__ import annotations

import warnings
from collections.abc import Callable, Iterator
from copy import copy
from typing import Literal, Self, get_args

from msgspec.structs import replace

from sandbox.engine.history import History, Line, Node
from sandbox.engine.ruleset import Ruleset
from sandbox.engine.runner import Moment
from sandbox.engine.state import State
from sandbox.formats.names import Names
from sandbox.formats.notation import notation_of, whole_number
from sandbox.game.draft import Draft
from sandbox.game.log import Log
from sandbox.model.errors import BadInput, SandboxError, SandboxWarning
from sandbox.model.events import Event
from sandbox.model.questions import Question
from sandbox.rules.turns import phases

Stride = Literal["event", "phase", "turn", "round"]
MAX_SEED = 2**63 - 1
_STRIDES = Names("step", dict.fromkeys(get_args(Stride), ()))


def _stops(tip: Node, by: str, first: int, last: int) -> list[int]:
    """The moments from `first` to `last` on the way to `tip` at which such a stride ends."""
    start = tip.ancestor(first)
    # A turn that began earlier stops at its first question, which may be within the range.
    while start.parent and not start.parent.asks:
        start = start.parent
    earlier = start.turn_before.events if start.turn_before else ()
    last_round = next((event.round for event in reversed(earlier) if event.kind == "turn"), 0)
    found, beginning = [], False
    for node in tip.ancestor(last).path(start.depth):
        turns = [event.round for event in node.events if event.kind == "turn"]
        beginning = beginning or bool(turns and (by == "turn" or turns[-1] != last_round))
        last_round = turns[-1] if turns else last_round
        if by in ("turn", "round"):
            if beginning and node.asks:
                found.append(node.depth)
                beginning = False
        elif any(by in ("event", event.kind) for event in node.events):
            found.append(node.depth)
    return [moment for moment in found if moment >= first]


class Cursor:
    def __init__(self, rules: Ruleset, history: History, line: Line, node: Node) -> None:
        self._rules = rules
        self._names = notation_of(rules)
        self._history = history
        self._line = line
        self._node = node
        self._position = node.position()
        self._undone: Node | None = None
        """The line's tip, while this cursor is behind it only because of undo."""

    def _state(self) -> State:
        return State(self._rules, self._position.copy())

    @property
    def round(self) -> int:
        return self._position.round

    @property
    def power(self) -> str:
        """Whose turn it is. Another power may be the one who must answer: see `pending`."""
        return self._position.power

    @property
    def phase(self) -> str:
        return self._position.phase

    @property
    def pending(self) -> Question | None:
        """The open question. Between two steps it is "continue"; after victory, None."""
        position = self._position
        if position.pending or position.result:
            return position.pending
        space = position.battle.space if position.battle else ""
        prompt = f"Fight on in {space}." if space else "Go on."
        return Question(
            position.power, "continue", "choice", prompt, {"options": ["continue"]}, "continue", space
        )

    def _draft(self) -> Draft:
        return Draft(self._rules, self._node, self._position)

    def _commit(self, draft: Draft, call: str) -> Log:
        node, position = draft.at
        if node is self._node:
            return Log()
        node.call = call
        if self._line.tip not in (self._node, self._undone) or self._line not in self._history.lines:
            self._start_line(node)
        log = self._events_between(self._node, node)
        self._line.tip, self._node, self._position, self._undone = node, node, position, None
        self._history.notify()
        for event in log if call != "play" else ():
            if event.kind == "warning":
                warnings.warn(f"{event.text} [{event.rule}]", SandboxWarning, stacklevel=4)
        return log

    def _start_line(self, tip: Node) -> None:
        self._line, self._undone = Line(self._history.free_name(), tip), None
        self._history.lines.append(self._line)

    @staticmethod
    def _events_between(start: Node | None, end: Node) -> Log:
        batches, node = [], end
        while node is not start:
            batches.append(node.events)
            if node.parent is None:
                break
            node = node.parent
        return Log(event for batch in reversed(batches) for event in batch)

    def _move_to(self, node: Node, undone: Node | None = None) -> None:
        self._node, self._position, self._undone = node, node.position(), undone
        self._history.notify()

    def _tip(self) -> Node:
        self._keep_line()
        return self._line.tip

    def _path(self) -> list[Node]:
        return self._tip().path()

    def _keep_line(self) -> None:
        """If another cursor has deleted or replaced the part this one is on, it becomes a line again."""
        if self._line.tip.ancestor(self._node.depth) is not self._node:
            self._start_line(self._node)
        elif self._line not in self._history.lines:
            self._start_line(self._line.tip)

    # Undo

    @property
    def can_undo(self) -> bool:
        return self._previous_call() is not None

    @property
    def can_redo(self) -> bool:
        tip = self._line.tip
        return tip is not self._node and tip.ancestor(self._node.depth) is self._node

    def _previous_call(self) -> Node | None:
        node = self._node.parent
        while node and not node.call:
            node = node.parent
        # A call made in the past may have begun in the middle of another, where its line leaves an older one.
        for line in self._history.lines if node else ():
            if (fork := line.tip.last_shared(self._node)) is self._node:
                break
            node = fork if node and fork.depth > node.depth else node
        return node

    def undo(self) -> None:
        """Take back one call. A new order then replaces what was undone; `redo` brings it back instead."""
        if (node := self._previous_call()) is None:
            raise SandboxError("There is nothing to undo.")
        tip = self._line.tip
        self._move_to(node, tip if tip in (self._node, self._undone) else None)

    def redo(self) -> None:
        if (tip := self._tip()) is self._node:
            raise SandboxError("There is nothing to redo.")
        ahead = map(tip.ancestor, range(self.moment + 1, tip.depth))
        self._move_to(next((node for node in ahead if node.call), tip), self._undone)

    # Time

    @property
    def moment(self) -> int:
        """How far along its line the cursor is, from 0 to `last_moment`."""
        return self._node.depth

    @property
    def last_moment(self) -> int:
        return max(self._line.tip.depth, self._node.depth)

    def goto(self, moment: int) -> None:
        """Look at another moment of this line. Acting there starts a new line and keeps this one."""
        tip = self._tip()
        self._move_to(tip.ancestor(whole_number(moment, "The moment", 0, tip.depth)))

    def moments(self, by: Stride = "event") -> list[int]:
        """The moments of this line at which an event happens, or a phase, turn or round begins."""
        return _stops(self._tip(), _STRIDES.find(by), 0, self.last_moment)

    def _stops_near(self, by: Stride, wanted: int, *, ahead: bool) -> list[int]:
        """Up to so many stops, the nearest first. It looks no further along the line than it must."""
        tip, stride, reach = self._tip(), _STRIDES.find(by), 16
        while True:
            if ahead:
                found = _stops(tip, stride, self.moment + 1, self.moment + reach)
            else:
                found = _stops(tip, stride, self.moment - reach, self.moment)[::-1]
            found = [moment for moment in found if moment != self.moment]
            if len(found) >= wanted or reach >= (tip.depth - self.moment if ahead else self.moment):
                return found[:wanted]
            reach *= 4

    def back(self, by: Stride = "event", times: int = 1) -> None:
        """Step back in time, no further than the start."""
        earlier = self._stops_near(by, whole_number(times, "times", 1), ahead=False)
        self.goto(earlier[-1] if earlier else self.moment)

    def forward(self, by: Stride = "event", times: int = 1) -> None:
        """Step forward through what has already been played, no further than the end of the line."""
        later = self._stops_near(by, wanted := whole_number(times, "times", 1), ahead=True)
        self.goto(later[-1] if len(later) == wanted else self.last_moment)

    def rewind(self, round: int = 1, power: str | None = None, phase: str | None = None) -> None:
        """Go to the start of a round on this line, or of a power's turn in it, or of a phase of that turn."""
        mover = self._names.powers.find(power) if power else None
        phase = self._phase_named(phase) if phase else None
        round, path = whole_number(round, "The round"), self._path()
        for moment in self.moments("phase" if phase else "turn"):
            event = next(path[i] for i in range(moment, -1, -1) if path[i].events).events[-1]
            if event.round == round and mover in (None, event.mover) and phase in (None, event.phase):
                return self.goto(moment)
        wanted = ", ".join(filter(None, (f"round {round}", mover, phase)))
        raise BadInput(f"The line {self.line!r} has not been through {wanted}.")

    def at(self, round: int = 1, power: str | None = None, phase: str | None = None) -> Self:
        """A detached copy, rewound: `game.at(2, "Germany").tables.units`."""
        past = self.copy()
        past.rewind(round, power, phase)
        return past

    def _phase_named(self, name: str) -> str:
        return Names("phase", dict.fromkeys(phases(self._state()), ())).find(name)

    # Lines

    @property
    def line(self) -> str:
        return self._line.name

    @property
    def lines(self) -> list[str]:
        return [line.name for line in self._history.lines]

    def _new_name(self, name: object) -> str:
        if not isinstance(name, str) or not 0 < len(name.strip()) <= 200:
            raise BadInput(f"A line's name is text of 1 to 200 characters, not {name!r}.")
        if name.strip() in self.lines:
            raise BadInput(
                f"There is a line called {name.strip()!r} already. Switch to it, or pick another name."
            )
        return name.strip()

    def _line_named(self, name: str) -> Line:
        found = Names("line", dict.fromkeys(self.lines, ())).find(name)
        return next(line for line in self._history.lines if line.name == found)

    def branch(self, name: str | None = None, *, seed: int | None = None) -> Self:
        """A second cursor on a new line from here. It shares this line's luck unless given a seed."""
        line = Line(self._history.free_name() if name is None else self._new_name(name), self._node)
        other = copy(self)
        other._line, other._undone = line, None
        if seed is not None:
            state, draft = self._state(), self._draft()
            state.log("seed", f"The dice now come from seed {whole_number(seed, 'The seed', 0, MAX_SEED)}.")
            draft.extend([Moment(replace(self._position, seed=int(seed)), tuple(state.events))])
            other._node, other._position = draft.at
            line.tip, other._node.call = other._node, "branch"
        self._history.lines.append(line)
        self._history.notify()
        return other

    def switch(self, line: str) -> None:
        """Move this cursor to the end of another line."""
        self._line = self._line_named(line)
        self._move_to(self._line.tip)

    def rename(self, name: str) -> None:
        """Rename the line that this cursor is on."""
        if name != self.line:
            self._line.name = self._new_name(name)
            self._history.notify()

    def delete_line(self, line: str) -> None:
        if (doomed := self._line_named(line)) is self._line:
            raise BadInput(f"This game is on {doomed.name!r}. Switch to another line before deleting it.")
        self._history.lines.remove(doomed)
        self._history.notify()

    def copy(self) -> Self:
        """The same game with all its lines, detached: nothing done to one shows in the other."""
        other = copy(self)
        lines = {line: Line(line.name, line.tip) for line in self._history.lines}
        other._history, other._line = History(lines.values()), lines.get(self._line, self._line)
        other._keep_line()
        return other

    def on_change(self, callback: Callable[[], None]) -> Callable[[], None]:
        """Call back whenever this game or a branch of it changes. Returns a function that stops that."""
        if not callable(callback):
            raise BadInput(f"on_change takes a function of no arguments, not {callback!r}.")
        listeners = self._history.listeners
        listeners.append(callback)
        return lambda: listeners.remove(callback) if callback in listeners else None

    @property
    def log(self) -> Log:
        """Everything that has happened on this line, up to the cursor."""
        return self._events_between(None, self._node)

    def events_backwards(self) -> Iterator[Event]:
        """The log from its end, for those who want only the latest of a long one."""
        node: Node | None = self._node
        while node:
            yield from reversed(node.events)
            node = node.parent
