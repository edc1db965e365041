"""What one player may see, in a variant whose option `open_information` is off.

A mark named "secret of <power>: ..." is that power's alone. An event whose data has `secret_of`, a list of
powers, reads to everyone else as its `public` text, and not at all if that is empty.
"""

from collections.abc import Iterable, Mapping
from copy import copy
from typing import Any

from msgspec.structs import replace

from sandbox.engine.history import Change, Node
from sandbox.engine.ruleset import Ruleset
from sandbox.model.events import Event
from sandbox.model.position import Frame, Position
from sandbox.model.questions import Question

_PUBLIC_DATA = ("economy", "amount", "reason", "units", "route", "manner")
"""Treasuries and the board are open to all, even when the event that changes them is not."""
_PRIVATE_FIELDS = ("marks", "turn_marks", "pending", "stack", "seed", "loaded_dice")


def keeps_secrets(rules: Ruleset) -> bool:
    return not rules.options.get("open_information", True)


def secret(power: str, name: str) -> str:
    """The name of a mark that only this power sees. "nobody" hides it from all."""
    return f"secret of {power}: {name}"


def question_seen_by(question: Question | None, power: str) -> Question | None:
    """Of another power's question, only who is asked and about what sort of thing."""
    if question is None or question.power == power:
        return question
    limits: dict[str, Any] = {"orders": [], "options": []}
    return replace(question, prompt=f"{question.power} is deciding.", limits=limits, default=None)


def _marks_seen_by(marks: Mapping[str, Any], power: str) -> dict[str, Any]:
    own = secret(power, "")
    return {n: value for n, value in marks.items() if not n.startswith("secret of ") or n.startswith(own)}


def _fields_seen_by(fields: Change, power: str) -> Change:
    seen = dict(fields)
    for name in {"marks", "turn_marks"} & fields.keys():
        seen[name] = _marks_seen_by(fields[name], power)
    if "pending" in fields:
        seen["pending"] = question_seen_by(fields["pending"], power)
    if "stack" in fields:
        seen["stack"] = tuple(Frame(f.step, f.args) if f.answers else f for f in fields["stack"])
    # The seed would give away the order of the deck.
    return seen | {name: blank for name, blank in (("seed", 0), ("loaded_dice", ())) if name in fields}


def position_seen_by(position: Position, power: str) -> Position:
    return replace(position, **_fields_seen_by({n: getattr(position, n) for n in _PRIVATE_FIELDS}, power))


def events_seen_by(events: Iterable[Event], power: str) -> list[Event]:
    seen = []
    for event in events:
        if power in event.data.get("secret_of", (power,)):
            seen.append(event)
        elif text := event.data.get("public"):
            data = {name: event.data[name] for name in _PUBLIC_DATA if name in event.data}
            seen.append(replace(event, text=text, data=data))
    return seen


def history_seen_by(last: Node, power: str) -> Node:
    """A copy of the way to a moment, with every other power's secrets left out."""
    seen: Node | None = None
    for node in last.path():
        parent, seen = seen, copy(node)
        seen.hang_from(parent)
        seen.change = _fields_seen_by(node.change, power)
        seen.events = tuple(events_seen_by(node.events, power))
        seen.checkpoint = node.checkpoint and position_seen_by(node.checkpoint, power)
    assert seen is not None
    return seen
