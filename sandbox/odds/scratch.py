"""Running the engine's own steps on a position that nobody keeps, and keeping account of one battle."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from sandbox.engine.asking import checked_answer
from sandbox.engine.ruleset import Ruleset
from sandbox.engine.state import Asking, State
from sandbox.model.events import Event
from sandbox.model.position import Position
from sandbox.model.questions import Question
from sandbox.model.units import Group, Stack, Unit, stacked
from sandbox.odds.endings import Ending
from sandbox.odds.policy import Policy, answer
from sandbox.rules.combat.forces import worth
from sandbox.rules.relations import allied

_NOTED = frozenset({"battle", "battle_end", "lost", "damaged", "money"})


class Brief(NamedTuple):
    """Which battle is wanted, and how it is to be fought."""

    space: str
    kind: str
    attacker: str
    zones: tuple[str, ...]
    """Those that troops land from."""
    takeable: bool
    policy: Policy


class Scratch(State):
    """It changes its position in place, answers questions by the policy, and logs only what is counted."""

    __slots__ = ("brief", "rolls")

    def __init__(self, rules: Ruleset, position: Position, brief: Brief, rolls: Iterable[Any] = ()) -> None:
        super().__init__(rules, position)
        self.brief, self.rolls = brief, list(rolls)

    def trial(self) -> Scratch:
        return Scratch(self.rules, self.position.copy(), self.brief)

    def ask(self, question: Question) -> Any:
        if self.answers:
            return self.answers.pop(0)
        if question.form != "dice":
            return checked_answer(question, answer(self, question, self.brief.policy, self.brief.space))
        if not self.rolls:
            raise Asking(question)
        return self.rolls.pop(0)

    def log(
        self, kind: str, text: str, key: str = "", *, power: str = "", space: str = "", **data: Any
    ) -> None:
        if kind in _NOTED and space == self.brief.space:
            self.events.append(Event(kind, "", 0, 0, "", "", power or self.power, space, "", data))

    def step(self) -> None:
        position, rules = self.position, self.rules
        frame, position.stack = position.stack[-1], position.stack[:-1]
        if frame.step in rules.sequences:
            self.push(*rules.sequences[frame.step])
        else:
            name, *argument = frame.step.split(":", 1)
            self.answers = list(frame.answers)
            rules.steps[name](self, *argument, *frame.args)


def plain_units(groups: Iterable[Group]) -> Stack:
    return stacked((Unit(unit.power, unit.kind), count) for unit, count in groups)


def less(units: Stack, gone: Iterable[Group]) -> Stack:
    left = dict(units)
    for unit, count in gone:
        if unit in left:
            left[unit] = max(0, left[unit] - count)
    return tuple(group for group in left.items() if group[1])


def _units(rows: Iterable[Sequence[Any]]) -> Stack:
    return stacked((Unit(power, kind), count) for power, kind, count in rows)


def _with_damage(units: Stack, damaged: Stack) -> Stack:
    hurt = [(unit, min(count, dict(units).get(unit, 0))) for unit, count in damaged]
    return stacked([*less(units, hurt), *((Unit(unit.power, unit.kind, 1), count) for unit, count in hurt)])


class Account(NamedTuple):
    """Who is still alive, and what has been lost."""

    attackers: Stack
    defenders: Stack
    attacker_loss: int = 0
    defender_loss: int = 0
    damage: int = 0
    outcome: str = ""
    captured: bool = False
    rounds: int = 0

    def after(self, state: Scratch) -> Account:
        """Takes the state's events."""
        account, events = self, state.events
        state.events = []
        for event in events:
            account = account if account.outcome else account._noting(state, event)
        if account.outcome or state.position.stack:
            return account
        if state.brief.zones:
            # Nobody came ashore.
            return account._replace(outcome="defender", attackers=())
        return account._replace(outcome="draw" if state.brief.kind in ("land", "sea") else "raid")

    def _noting(self, state: Scratch, event: Event) -> Account:
        data = event.data
        if event.kind == "lost":
            lost = _units(data["units"])
            value = worth(state, lost)
            if allied(state, state.brief.attacker, event.power):
                return self._replace(
                    attackers=less(self.attackers, lost), attacker_loss=self.attacker_loss + value
                )
            return self._replace(
                defenders=less(self.defenders, lost), defender_loss=self.defender_loss + value
            )
        if event.kind == "damaged":
            return self._replace(damage=self.damage + data.get("damage", 0))
        if event.kind == "money":
            return (
                self._replace(damage=self.damage - data["amount"])
                if data["reason"] in ("raid", "convoy")
                else self
            )
        if data["battle"] != state.brief.kind:
            return self
        if event.kind == "battle":
            return self._replace(attackers=_units(data["attackers"]), defenders=_units(data["defenders"]))
        damaged = _units(data.get("damaged", ()))
        return self._replace(
            attackers=_with_damage(self.attackers, damaged),
            defenders=_with_damage(self.defenders, damaged),
            outcome=data["outcome"],
            captured=data["captured"],
            rounds=data["rounds"],
        )

    @property
    def ending(self) -> Ending:
        return Ending(self.outcome, self.captured, *self[:5])
