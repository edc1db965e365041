"""The model as JSON values and back, without loss. The model's own type annotations say how."""

from collections.abc import Callable
from sys import intern
from typing import Any, NamedTuple

import msgspec
from msgspec import inspect

from sandbox.model.events import Event
from sandbox.model.position import Frame
from sandbox.model.questions import Question
from sandbox.model.units import MAX_UNITS_IN_ORDER, Unit

_SHARED: dict[type, str] = {Unit: "units", Frame: "frames", Question: "questions"}
"""Values that recur are written once, in a table, and referred to by their row."""
_SCALARS = {inspect.IntType: int, inspect.BoolType: bool, inspect.FloatType: float}
_TAGS: dict[type, str] = {tuple: "$tuple", list: "$list", frozenset: "$frozenset", set: "$set"}
_TAGGED = {tag: kind for kind, tag in _TAGS.items()}


class Codec(NamedTuple):
    pack: Callable[[Any], Any]
    unpack: Callable[[Any], Any]
    """Raises ValueError for what `pack` cannot have made."""


def expect(value: Any, kind: type) -> Any:
    if type(value) is not kind and not (kind is float and type(value) is int):
        raise ValueError(f"expected {kind.__name__}, got {value!r:.40}")
    return value


class Packer:
    """Codecs that share one set of tables: empty ones to write a file, the file's to read it."""

    def __init__(self, tables: dict[str, list[Any]] | None = None) -> None:
        self.tables = {name: (tables or {}).get(name, []) for name in _SHARED.values()}
        self._structs: dict[type, Codec] = {}
        self._weights: dict[int, int] = {}
        self.unpacked: dict[type, dict[int, Any]] = {kind: {} for kind in _SHARED}

    def codec(self, info: inspect.Type, array: type = tuple) -> Codec:
        """`array` is what a JSON array stands for where the annotation is `Any`."""
        match info:
            case inspect.StructType():
                return self._struct(info)
            case inspect.AnyType():
                return Codec(lambda v: _pack_any(v, array), lambda v: _unpack_any(v, array))
            case inspect.UnionType(types=(some, inspect.NoneType())):
                put, get = self.codec(some, array)
                return Codec(lambda v: v if v is None else put(v), lambda v: v if v is None else get(v))
            case inspect.DictType(key_type=inspect.StrType()):
                put, get = self.codec(info.value_type, array)
                return Codec(
                    lambda v: {key: put(each) for key, each in v.items()},
                    lambda v: {key: get(each) for key, each in expect(v, dict).items()},
                )
            case inspect.VarTupleType() | inspect.FrozenSetType():
                put, get = self.codec(info.item_type, array)
                kind, order = (tuple, iter) if isinstance(info, inspect.VarTupleType) else (frozenset, sorted)
                return Codec(lambda v: list(map(put, order(v))), lambda v: kind(map(get, expect(v, list))))
            case inspect.TupleType():
                return _row([self.codec(item, array) for item in info.item_types])
            case inspect.LiteralType(values=values):
                return Codec(lambda v: v, lambda v: values[values.index(v)])
            case inspect.StrType():
                # Names recur in every event, and JSON gives each its own copy.
                return Codec(str, lambda v: intern(expect(v, str)))
            case _ if type(info) in _SCALARS:
                scalar = _SCALARS[type(info)]
                return Codec(scalar, lambda v: expect(v, scalar))
        return self.codec(inspect.AnyType(), array)

    def _struct(self, info: inspect.StructType) -> Codec:
        if info.cls not in self._structs:
            # A unit holds units, so its codec must exist before those of its fields.
            codec = Codec(lambda v: fields.pack(v), lambda v: fields.unpack(v))
            self._structs[info.cls] = self._shared(info.cls, codec) if info.cls in _SHARED else codec
            fields: Codec = self._fields(info)
        return self._structs[info.cls]

    def _fields(self, info: inspect.StructType) -> Codec:
        # Frames and marks hold tuples. Questions and events, which users read, hold lists.
        array = list if info.cls in (Question, Event) else tuple
        codecs = {field.name: self.codec(field.type, array) for field in info.fields}
        if info.array_like:
            puts, gets = zip(*codecs.values(), strict=True)
            return Codec(
                lambda v: [put(each) for put, each in zip(puts, msgspec.structs.astuple(v), strict=True)],
                lambda v: info.cls(*(get(each) for get, each in zip(gets, expect(v, list), strict=False))),
            )
        return Codec(
            lambda v: {
                field.name: codecs[field.name].pack(value)
                for field in info.fields
                if (value := getattr(v, field.name)) != field.default
            },
            lambda v: info.cls(
                **{
                    name: codecs[name].unpack(each)
                    for name, each in expect(v, dict).items()
                    if name in codecs
                }
            ),
        )

    def _shared(self, kind: type, codec: Codec) -> Codec:
        table, unpacked = self.tables[_SHARED[kind]], self.unpacked[kind]
        rows: dict[object, int] = {}

        def pack(value: Any) -> int:
            # Only units are sure to be hashable.
            key = value if kind is Unit else repr(codec.pack(value))
            if key not in rows:
                table.append(codec.pack(value))
                rows[key] = len(table) - 1
            return rows[key]

        def unpack(row: Any) -> Any:
            if expect(row, int) not in unpacked:
                if not 0 <= row < len(table):
                    raise ValueError(f"the table of {_SHARED[kind]} has no row {row}")
                unpacked[row] = codec.unpack(table[row])
                if kind is Unit:
                    self._weigh(unpacked[row])
            return unpacked[row]

        return Codec(pack, unpack)

    def _weigh(self, unit: Unit) -> None:
        """Rows that each carry the one before twice would make a few lines hold billions of units."""
        self._weights[id(unit)] = weight = 1 + sum(self._weights[id(u)] for u in (*unit.cargo, *unit.aloft))
        if weight > MAX_UNITS_IN_ORDER:
            raise ValueError(f"a unit carries more than the limit of {MAX_UNITS_IN_ORDER:,} others")


def _row(codecs: list[Codec]) -> Codec:
    return Codec(
        lambda v: [codec.pack(each) for codec, each in zip(codecs, v, strict=True)],
        lambda v: tuple(codec.unpack(each) for codec, each in zip(codecs, expect(v, list), strict=True)),
    )


def _pack_any(value: Any, array: type) -> Any:
    if value is None or isinstance(value, str | int | float):
        return value
    if isinstance(value, dict):
        if all(isinstance(key, str) and not key.startswith("$") for key in value):
            return {key: _pack_any(each, array) for key, each in value.items()}
        return {"$dict": [[_pack_any(key, array), _pack_any(each, array)] for key, each in value.items()]}
    for kind, tag in _TAGS.items():
        if isinstance(value, kind):
            items = [_pack_any(each, array) for each in value]  # type: ignore[attr-defined]
            return (
                items if kind is array else {tag: items if kind in (list, tuple) else sorted(items, key=repr)}
            )
    raise TypeError(f"{value!r:.60} is not a number, text or a collection of them")


def _unpack_any(value: Any, array: type) -> Any:
    if isinstance(value, list):
        return array([_unpack_any(each, array) for each in value])
    if not isinstance(value, dict):
        return intern(value) if isinstance(value, str) else value
    if "$dict" in value:
        return {_unpack_any(key, array): _unpack_any(each, array) for key, each in value["$dict"]}
    if (tag := next(iter(value), "")) in _TAGGED:
        return _TAGGED[tag](_unpack_any(each, array) for each in value[tag])
    return {key: _unpack_any(each, array) for key, each in value.items()}
