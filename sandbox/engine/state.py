"""What a step or an order works on: a ruleset, a private copy of the position, and the events so far."""

from __future__ import annotations

import re
from collections.abc import Callable, Container, Iterable, Iterator
from contextlib import contextmanager
from typing import Any, NamedTuple

from msgspec.structs import replace

from sandbox.engine.mechanic import RuleFunction
from sandbox.engine.ruleset import Ruleset
from sandbox.model.errors import IllegalOrder
from sandbox.model.events import Event
from sandbox.model.position import Frame, Position
from sandbox.model.questions import Question
from sandbox.model.units import LENT, Group, Stack, Unit, stacked, with_more
from sandbox.model.variant import UnitType

_DOUBLE_STOP = re.compile(r"(?<=\w)\.\.(?!\.)")


class Refusal(NamedTuple):
    """Why something is not allowed: a rule key and a sentence. Cheaper than raising."""

    key: str
    reason: str


def one_stop(text: str) -> str:
    """A sentence can end in a name that ends in a full stop, such as Karelia S.S.R."""
    return _DOUBLE_STOP.sub(".", text) if ".." in text else text


class Asking(Exception):
    """Unwinds a step that needs an answer."""

    def __init__(self, question: Question) -> None:
        self.question = question


class State:
    __slots__ = ("answers", "board", "events", "position", "rules")

    def __init__(self, rules: Ruleset, position: Position, answers: Iterable[Any] = ()) -> None:
        self.rules = rules
        self.board = rules.board
        self.position = position
        self.events: list[Event] = []
        self.answers = list(answers)

    def trial(self) -> State:
        """A copy to try something on."""
        return State(self.rules, self.position.copy())

    def adopt(self, trial: State) -> None:
        """Keep what a trial did."""
        self.position = trial.position
        self.events += trial.events

    @property
    def power(self) -> str:
        """Who is acting. That is the mover, except in moves and attacks out of turn."""
        return self.position.actor or self.position.power

    @property
    def mover(self) -> str:
        """Whose turn it is."""
        return self.position.power

    def side(self, power: str) -> str:
        """The side that an owner is on now; empty for a neutral, or for nobody."""
        sides = self.position.sides
        return sides[power] if power in sides else self.rules.side.get(power, "")

    @contextmanager
    def acting(self, power: str, phase: str = "") -> Iterator[None]:
        """Within one step or order, apply the rules as if to another power, or in another phase."""
        before = self.position.actor, self.position.phase
        self.position.actor, self.position.phase = power, phase or before[1]
        first = len(self.events)
        try:
            yield
        finally:
            self.position.actor, self.position.phase = before
            self.events[first:] = [replace(event, phase=before[1]) for event in self.events[first:]]

    @property
    def phase(self) -> str:
        return self.position.phase

    def option(self, name: str) -> Any:
        return self.rules.options[name]

    def profile(self, unit: Unit) -> UnitType:
        """The unit's type, with its owner's technologies applied."""
        techs, types = self.rules.latest_profiles
        if techs is not self.position.techs:
            techs = self.position.techs
            types = {power: self.rules.profiles(known, power) for power, known in techs.items()}
            self.rules.latest_profiles = techs, types
        return types[unit.power][unit.kind]

    def seed(self) -> int:
        """All chance is drawn from this, so that a rehearsal can tell that it has met some."""
        self.rules.rehearsals.draws += 1
        return self.position.seed

    def memo(self) -> dict[Any, Any]:
        """A cache for answers that do not depend on where units stand, such as flight routes."""
        at = self.position
        when = (at.round, at.turn, at.power, at.actor)
        stamp = (when, at.turn_marks, at.owner, at.opening, at.wars, at.techs, at.marks, at.sides)
        for known, answers in tuple(self.rules.memos):
            if known == stamp:
                return answers
        answers = {}
        self.rules.memos.appendleft((stamp, answers))
        return answers

    # Units

    def units(self, space: str) -> Stack:
        return self.position.units[space]

    @property
    def commanded(self) -> tuple[str, ...]:
        """The powers whose units the acting power moves and fights: itself, then the mover's partners."""
        at = self.position
        if "partners" in at.turn_marks and at.actor in ("", at.power):
            return (at.power, *at.turn_marks["partners"])
        return (at.actor or at.power,)

    def commands(self, unit: Unit) -> bool:
        at = self.position
        if unit.power == (at.actor or at.power) or unit.flags & LENT:
            return True
        return "partners" in at.turn_marks and unit.power in self.commanded

    def own_units(self, space: str) -> list[Group]:
        if not (stack := self.position.units[space]):
            return []
        powers = self.commanded
        return [g for g in stack if g[0].power in powers or g[0].flags & LENT]

    def own_forces(self) -> dict[str, list[Group]]:
        """`own_units` of every space that has some, in board order."""
        powers, found = self.commanded, dict[str, list[Group]]()
        for space, stack in self.position.units.items():
            for group in stack:
                if group[0].power in powers or group[0].flags & LENT:
                    found.setdefault(space, []).append(group)
        return found

    def find(self, kinds: Container[str]) -> list[tuple[str, Unit, int]]:
        """Every group of these kinds, or that carries one, with its space and number. In board order."""
        return [
            (space, unit, count)
            for space, stack in self.position.units.items()
            for unit, count in stack
            if unit.kind in kinds or (unit.cargo and any(each.kind in kinds for each in unit.cargo))
        ]

    def add(self, space: str, unit: Unit, count: int = 1) -> None:
        units = self.position.units
        units[space] = with_more(units[space], unit, count)

    def remove(self, space: str, unit: Unit, count: int = 1) -> None:
        units = self.position.units
        units[space] = with_more(units[space], unit, -count)

    def swap(self, space: str, old: Unit, new: Unit, count: int = 1) -> None:
        units = self.position.units
        units[space] = with_more(with_more(units[space], new, count), old, -count)

    def update(self, space: str, change: Callable[[Unit], Unit]) -> None:
        old = self.position.units[space]
        new = tuple([(change(unit), count) for unit, count in old])
        if new != old:
            self.position.units[space] = stacked(new)

    # Marks

    def mark(self, name: str, value: Any = True) -> None:
        self.position.marks = {**self.position.marks, name: value}

    def marked(self, name: str, default: Any = None) -> Any:
        return self.position.marks.get(name, default)

    def mark_turn(self, name: str, value: Any = True) -> None:
        self.position.turn_marks = {**self.position.turn_marks, name: value}

    def turn_marked(self, name: str, default: Any = None) -> Any:
        return self.position.turn_marks.get(name, default)

    def extend_turn_mark(self, name: str, *values: Any) -> None:
        self.mark_turn(name, (*self.turn_marked(name, ()), *values))

    # Flow

    def push(self, *steps: str | Frame) -> None:
        """Run these next, in this order."""
        frames = [Frame(step) if isinstance(step, str) else step for step in reversed(steps)]
        self.position.stack = (*self.position.stack, *frames)

    def close_orders(self) -> None:
        """For an order that is the last its phase can take."""
        self.position.stack = self.position.stack[:-1]

    def drop_until(self, step: str) -> None:
        """Skip everything up to the next frame of this step."""
        stack = self.position.stack
        index = max(index for index, frame in enumerate(stack) if frame.step == step)
        self.position.stack = stack[: index + 1]

    def ask(self, question: Question) -> Any:
        if self.answers:
            return self.answers.pop(0)
        if question.power not in self.rules.powers:
            question = replace(question, power=spokesman(self, question.power))
        if ".." in question.prompt:
            question = replace(question, prompt=one_stop(question.prompt))
        raise Asking(question)

    def log(
        self, kind: str, text: str, key: str = "", *, power: str = "", space: str = "", **data: Any
    ) -> None:
        at = self.position
        rule, text = self.rules.rule_id(key), one_stop(text)
        self.events.append(
            Event(kind, text, at.round, at.turn, at.power, at.phase, power or self.power, space, rule, data)
        )

    def refuse(self, key: str, reason: str) -> IllegalOrder:
        rule = self.rules.rule_id(key)
        return IllegalOrder(one_stop(reason), rule, self.rules.data.index.rules[rule].summary if rule else "")

    def enforce(self, refusal: Refusal | None) -> None:
        if refusal:
            raise self.refuse(*refusal)


@RuleFunction
def spokesman(state: State, owner: str) -> str:
    """The playing power that answers for an owner that takes no turns."""
    return state.mover
