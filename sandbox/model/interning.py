"""One object for each name. Python compares two strings at once if they are the same object."""

from sys import intern
from typing import Any, TypeVar

from msgspec import Struct
from msgspec.structs import astuple

T = TypeVar("T")


def interned(data: T) -> T:
    """An equal copy of plain data, with every string in it interned."""
    value: Any = data
    kind = type(value)
    if kind is str:
        value = intern(value)
    elif kind is dict:
        value = {interned(key): interned(each) for key, each in value.items()}
    elif kind is tuple or kind is frozenset:
        value = kind(map(interned, value))
    elif isinstance(value, Struct):
        value = kind(*map(interned, astuple(value)))
    copy: T = value
    return copy
