"""Everything the package raises on purpose."""

from collections.abc import Sequence


class SandboxError(Exception):
    """The base of every error that is the input's fault and not ours."""

    def _render_traceback_(self) -> list[str]:
        # IPython prints this in place of a traceback, which would bury the sentence that matters.
        return [f"{type(self).__name__}: {self}"]


class BadInput(SandboxError, ValueError):
    """Text, a number or an option that cannot be read."""


class UnknownName(BadInput):
    """A name that matches nothing, or more than one thing. `suggestions` holds the near misses."""

    def __init__(self, message: str, suggestions: Sequence[str] = ()) -> None:
        super().__init__(message)
        self.suggestions = list(suggestions)


class FileError(SandboxError):
    """A save, scenario or board that cannot be read or written."""


class IllegalOrder(SandboxError):
    """An order that the rules forbid. Nothing has changed. `rule` is an id in the rule index."""

    def __init__(self, reason: str, rule: str = "", summary: str = "") -> None:
        super().__init__(f"{reason} [{rule}: {summary}]" if rule else reason)
        self.reason = reason
        self.rule = rule
        self.summary = summary


class IllegalEdit(SandboxError):
    """An edit that would make an impossible position. Nothing has changed."""


class ExpectationFailed(SandboxError):
    """A scenario did not turn out as it says it should."""


class SandboxWarning(UserWarning):
    """An order that is legal but probably a mistake."""
