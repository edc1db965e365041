"""YAML as people type it: keys in any case, stray spaces, 3.0 for 3, and a number for a name."""

import datetime
import re
from collections.abc import Iterable
from functools import cache
from typing import Any, TypeVar

from msgspec import inspect

from sandbox.formats.files import typed
from sandbox.formats.problems import Problems

T = TypeVar("T")
_LISTS = (inspect.ListType, inspect.VarTupleType)
_type_info: Any = cache(inspect.type_info)


def key_form(text: object) -> str:
    return re.sub(r"[\s_-]+", "_", str(text).strip().casefold())


def nearest(text: str, known: Iterable[str], least: int = 60) -> str:
    from rapidfuzz import fuzz, process

    near = process.extractOne(text[:80], sorted(known), scorer=fuzz.ratio, score_cutoff=least)
    return near[0] if near else ""


def loosely_typed(value: Any, kind: type[T], where: str) -> T:
    """Like `typed`, but forgives what can mean only one thing, and lists every wrong key and number."""
    tidier = _Tidier(where)
    value = tidier.tidy(value, _type_info(kind), "")
    tidier.problems.check()
    return typed(value, kind, where)


class _Tidier:
    def __init__(self, where: str) -> None:
        self.where = where
        self.problems = Problems()

    def _complain(self, path: str, problem: str) -> None:
        self.problems.add(f"{self.where}{', ' if path else ''}{path.lstrip('.')}: {problem}")

    def tidy(self, value: Any, info: Any, path: str) -> Any:
        """What it cannot mend is left for `typed` to refuse."""
        match info, value:
            case inspect.StructType(), dict():
                return self._struct(value, info, path)
            case inspect.DictType(), dict():
                return self._mapping(value, info, path)
            case inspect.ListType() | inspect.VarTupleType(), list():
                return [self.tidy(each, info.item_type, f"{path}[{n}]") for n, each in enumerate(value)]
            case inspect.ListType(item_type=inspect.StrType()), str():
                return [value.strip()]
            case inspect.TupleType(), list() if len(value) == len(info.item_types):
                return [
                    self.tidy(each, kind, path) for each, kind in zip(value, info.item_types, strict=True)
                ]
            case inspect.UnionType(), _:
                fitting = [each for each in info.types if _same_shape(value, each)]
                return self.tidy(value, fitting[0], path) if len(fitting) == 1 else value
            case inspect.LiteralType(), str():
                return key_form(value)
            case inspect.StrType(), str():
                return value.strip()
            case inspect.StrType(), int() | datetime.date() if not isinstance(value, bool):
                return str(value)
            case inspect.BoolType(), str():
                return {"true": True, "false": False}.get(key_form(value), value)
            case inspect.IntType(), str() | float():
                if whole := re.fullmatch(r"(-?\d{1,19})(?:\.00?)?", str(value).strip()):
                    return int(whole[1])
                self._complain(path, f"must be a whole number, not {value!r:.40}.")
        return value

    def _mapping(self, given: dict[Any, Any], info: inspect.DictType, path: str) -> dict[Any, Any]:
        tidied = {}
        for key, value in given.items():
            if (name := self.tidy(key, info.key_type, path)) in tidied:
                self._complain(path, f"`{name}` is given twice.")
            tidied[name] = self.tidy(value, info.value_type, f"{path}.{name}")
        return tidied

    def _struct(self, given: dict[Any, Any], info: inspect.StructType, path: str) -> dict[str, Any]:
        fields, tidied = {field.encode_name: field for field in info.fields}, {}
        for key, value in given.items():
            if (name := key if key in fields else key_form(key)) not in fields:
                near = nearest(name, fields)
                hint = f"Did you mean `{near}`?" if near else f"The keys are: {', '.join(fields)}."
                self._complain(path, f"unknown key `{key!s:.80}`. {hint}")
            elif name in tidied:
                self._complain(path, f"`{name}` is given twice.")
            elif value is not None or not _may_be_blank(fields[name]):
                tidied[name] = self.tidy(value, fields[name].type, f"{path}.{name}")
        return tidied


def _may_be_blank(field: inspect.Field) -> bool:
    """A heading with nothing under it is empty. A missing number is more likely a slip."""
    return not field.required and isinstance(field.type, (*_LISTS, inspect.DictType, inspect.StrType))


def _same_shape(value: Any, info: inspect.Type) -> bool:
    if isinstance(info, inspect.StructType | inspect.DictType):
        return isinstance(value, dict)
    if isinstance(info, _LISTS):
        return isinstance(value, list)
    return not isinstance(info, inspect.NoneType) and not isinstance(value, dict | list | None)
