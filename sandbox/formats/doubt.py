"""A save's marks, steps and events are free-form, so nonsense in an altered one may show only in use."""

import sys
import traceback
from collections.abc import Callable
from functools import wraps
from typing import Concatenate, ParamSpec, TypeVar

from sandbox.engine.ruleset import Ruleset
from sandbox.model.errors import FileError, SandboxError

P = ParamSpec("P")
R = TypeVar("R")
S = TypeVar("S")
_OURS = {"sandbox", "duckdb", "msgspec", "networkx", "numba", "numpy", "plotly", "_plotly_utils", "polars"}
_OURS |= sys.stdlib_module_names


def blame_the_save(rules: Ruleset, error: Exception) -> None:
    """Raises a FileError in place of `error`, unless no save was opened or the caller's code is at fault."""
    if not rules.opened_from or isinstance(error, SandboxError | Warning):
        return
    frames = [frame for frame, _ in traceback.walk_tb(error.__traceback__)][1:]
    packages = {str(frame.f_globals.get("__name__")).partition(".")[0] for frame in frames}
    if frames and packages <= _OURS:
        raise FileError(
            f"{rules.opened_from}: this game holds something that cannot be used "
            f"({type(error).__name__}: {error!s:.200}). "
            "If nobody has altered the file, the fault is the sandbox's: please report it."
        ) from error


def doubting(
    function: Callable[Concatenate[S, P], R], rules_of: Callable[[S], Ruleset]
) -> Callable[Concatenate[S, P], R]:
    @wraps(function)
    def guarded(subject: S, /, *args: P.args, **kwargs: P.kwargs) -> R:
        try:
            return function(subject, *args, **kwargs)
        except Exception as error:
            blame_the_save(rules_of(subject), error)
            raise

    return guarded
