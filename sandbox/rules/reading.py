"""Checking the data files that only some mechanics read."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from difflib import get_close_matches
from typing import Any, TypeVar

import msgspec

from sandbox.model.errors import BadInput

T = TypeVar("T")


@contextmanager
def within(place: str) -> Iterator[None]:
    """Adds a place to any complaint made inside."""
    try:
        yield
    except BadInput as error:
        raise BadInput(f"{place}: {error}") from None


def shaped(value: Any, kind: type[T]) -> T:
    try:
        return msgspec.convert(value, kind)
    except msgspec.ValidationError as error:
        message = str(error).replace("Object contains unknown field", "unknown key").replace("`$.", "`")
        raise BadInput(f"{message.replace('Object missing required field', 'missing key')}.") from None


def one_of(value: Any, known: Iterable[str], what: str) -> str:
    names = list(known)
    if isinstance(value, str) and value in names:
        return value
    near = get_close_matches(str(value)[:80], names, n=1)
    hint = f" Did you mean {near[0]}?" if near else f" There are: {', '.join(names)}." * (len(names) <= 24)
    raise BadInput(f"there is no {what} called {str(value)[:80]!r}.{hint}")
