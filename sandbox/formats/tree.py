"""A history tree as a list of records: the root is a checkpoint, and every other node a difference."""

from collections.abc import Iterable, Iterator
from typing import Any

from msgspec import Struct, inspect
from msgspec.structs import replace

from sandbox.engine.history import Node, difference, patched
from sandbox.formats.packing import Packer, expect
from sandbox.model.events import Event
from sandbox.model.position import Position


class Record(Struct, omit_defaults=True, forbid_unknown_fields=True):
    back: int = 1
    """How many records earlier its parent is."""
    set: dict[str, Any] = {}
    """Fields of the position, whole."""
    patch: dict[str, Any] = {}
    """For a mapping, the entries that changed. For a tuple, how many items stay, then the new ones."""
    events: list[Any] = []
    call: str = ""
    outdated: bool = False


def _not_yet_numbered(tips: Iterable[Node], numbers: dict[Node, int]) -> Iterator[Node]:
    """Numbers the nodes on the way to these, parents first. What lines share is walked once."""
    for tip in tips:
        fresh: list[Node] = []
        node: Node | None = tip
        while node and node not in numbers:
            fresh.append(node)
            node = node.parent
        for node in reversed(fresh):
            numbers[node] = len(numbers)
            yield node


def nodes_of(tips: Iterable[Node]) -> Iterator[Node]:
    """Every node on the way to these, parents first."""
    return _not_yet_numbered(tips, {})


class TreeCodec:
    def __init__(self, packer: Packer) -> None:
        info = inspect.type_info(Position)
        assert isinstance(info, inspect.StructType)
        self._fields = {field.name: packer.codec(field.type) for field in info.fields}
        self._events = packer.codec(inspect.type_info(tuple[Event, ...]))

    def pack(
        self, tips: Iterable[Node], numbers: dict[Node, int], outdated: frozenset[Node]
    ) -> Iterator[tuple[Node, Record]]:
        """The nodes that `numbers` lacks, which it gains."""
        last: tuple[Node, Position] | None = None
        for node in _not_yet_numbered(tips, numbers):
            record = Record(events=self._events.pack(node.events), call=node.call, outdated=node in outdated)
            if node.parent is None:
                position = node.position()
                record.set = {name: put(getattr(position, name)) for name, (put, _) in self._fields.items()}
            else:
                before = last[1] if last and last[0] is node.parent else node.parent.position()
                position = patched(before, [node.change])
                record.back = numbers[node] - numbers[node.parent]
                for name in node.change:
                    self._pack_change(record, name, getattr(before, name), getattr(position, name))
            last = (node, position)
            yield node, record

    def _pack_change(self, record: Record, name: str, old: Any, new: Any) -> None:
        pack = self._fields[name].pack
        if isinstance(old, dict) and isinstance(new, dict) and list(new)[: len(old)] == list(old):
            record.patch[name] = pack({k: v for k, v in new.items() if k not in old or old[k] != v})
        elif isinstance(old, tuple) and isinstance(new, tuple) and old and old[:1] == new[:1]:
            differing = (i for i, (a, b) in enumerate(zip(old, new, strict=False)) if a != b)
            kept = next(differing, min(len(old), len(new)))
            record.patch[name] = [kept, pack(new[kept:])]
        else:
            record.set[name] = pack(new)

    def unpack(self, records: Iterable[Record]) -> Iterator[tuple[Node, Position, Record]]:
        """Fields that the model has since gained take their defaults, and those it has lost are dropped."""
        nodes: list[Node] = []
        for record in records:
            values = {n: self._fields[n].unpack(v) for n, v in record.set.items() if n in self._fields}
            events = self._events.unpack(record.events)
            if not nodes:
                position = Position(**values)
                node = Node(None, {}, events, position, record.call)
            elif 1 <= record.back <= len(nodes):
                parent = nodes[-record.back]
                before = position if record.back == 1 else parent.position()
                for name in record.patch.keys() & self._fields.keys():
                    values[name] = self._unpack_patch(name, getattr(before, name), record.patch[name])
                position = replace(before, **values)
                node = Node(parent, difference(before, position), events, position, record.call)
            else:
                raise ValueError("it has no parent")
            nodes.append(node)
            yield node, position, record

    def _unpack_patch(self, name: str, old: Any, patch: Any) -> Any:
        unpack = self._fields[name].unpack
        if isinstance(old, dict):
            return old | unpack(patch)
        kept, rest = expect(patch, list)
        return expect(old, tuple)[: expect(kept, int)] + unpack(rest)
