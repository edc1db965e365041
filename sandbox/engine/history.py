"""The history tree. A node keeps what changed; every so often one keeps the whole position."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from itertools import compress, count
from operator import attrgetter, is_not
from typing import Any

from msgspec.structs import replace

from sandbox.model.events import Event
from sandbox.model.position import Position

CHECKPOINT_EVERY = 64
_PATCHED = ("units", "owner")
_WHOLE = tuple(name for name in Position.__struct_fields__ if name not in _PATCHED)
_whole_fields = attrgetter(*_WHOLE)

Change = dict[str, Any]
"""New values by field name. `units` and `owner` hold only the spaces that changed."""


def difference(old: Position, new: Position) -> Change:
    was, now = _whole_fields(old), _whole_fields(new)
    change = {_WHOLE[at]: now[at] for at in compress(count(), map(is_not, was, now)) if now[at] != was[at]}
    for name in _PATCHED:
        before, after = getattr(old, name), getattr(new, name)
        if before is not after and before != after:
            # Both list every space, in the same order.
            replaced = map(is_not, after.values(), before.values())
            change[name] = {space: after[space] for space in compress(after, replaced)}
    return change


def patched(position: Position, changes: Iterable[Change]) -> Position:
    fields: Change = {}
    patches: dict[str, dict[str, Any]] = {name: {} for name in _PATCHED}
    for change in changes:
        fields |= change
        for name in _PATCHED:
            patches[name] |= change.get(name, {})
    fields |= {name: getattr(position, name) | patch for name, patch in patches.items() if patch}
    return replace(position, **fields)


class Node:
    """One moment. `call` is set on the last moment of each public call, which is where undo stops."""

    __slots__ = ("asks", "call", "change", "checkpoint", "depth", "events", "far", "parent", "turn_before")

    def __init__(
        self,
        parent: Node | None,
        change: Change,
        events: tuple[Event, ...],
        position: Position,
        call: str = "",
    ) -> None:
        self.hang_from(parent)
        self.depth: int = parent.depth + 1 if parent else 0
        self.change = change
        self.events = events
        self.call = call
        self.asks = bool(position.pending or position.result)
        self.checkpoint = None if self.depth % CHECKPOINT_EVERY else position

    def hang_from(self, parent: Node | None) -> None:
        self.parent = parent
        # Skew-binary jump pointers (Myers 1983), which reach any ancestor in a logarithmic number of hops.
        self.far: Node | None = parent
        self.turn_before: Node | None = parent.latest_turn() if parent else None
        """The nearest ancestor at which a turn begins."""
        near = parent.far if parent else None
        if parent and near and near.far and parent.depth - near.depth == near.depth - near.far.depth:
            self.far = near.far

    def latest_turn(self) -> Node | None:
        """This node if a turn begins at it, or else the last at which one did."""
        for event in self.events:
            if event.kind == "turn":
                return self
        return self.turn_before

    def position(self) -> Position:
        changes = []
        node = self
        while node.checkpoint is None:
            changes.append(node.change)
            assert node.parent is not None
            node = node.parent
        return patched(node.checkpoint, reversed(changes))

    def path(self, start: int = 0) -> list[Node]:
        """Every node from the root, or from the ancestor at this depth, to this one."""
        nodes = []
        node: Node | None = self
        while node and node.depth >= start:
            nodes.append(node)
            node = node.parent
        return nodes[::-1]

    def ancestor(self, depth: int) -> Node:
        node = self
        while node.parent and node.depth > depth:
            node = node.far if node.far and node.far.depth >= depth else node.parent
        return node

    def last_shared(self, other: Node) -> Node:
        one, other = self.ancestor(other.depth), other.ancestor(self.depth)
        while one is not other and one.parent and other.parent:
            near, far = (one.parent, other.parent), (one.far or one.parent, other.far or other.parent)
            one, other = near if far[0] is far[1] else far
        return one


class Line:
    """A named way through the tree, known by its last node."""

    def __init__(self, name: str, tip: Node) -> None:
        self.name = name
        self.tip = tip


class History:
    """The lines of one game. Nodes never change once they are on a line, so copies can share them."""

    def __init__(self, lines: Iterable[Line]) -> None:
        self.lines = list(lines)
        self.listeners: list[Callable[[], None]] = []

    def free_name(self) -> str:
        taken = {line.name for line in self.lines}
        return next(name for number in count(len(taken) + 1) if (name := f"line {number}") not in taken)

    def notify(self) -> None:
        for listener in list(self.listeners):
            listener()
