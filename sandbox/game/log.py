"""A run of events that reads well in a notebook."""

from html import escape

from sandbox.model.events import Event

_SHOWN = 40


class Log(list[Event]):
    """Events, oldest first."""

    def _lines(self) -> list[str]:
        lines = [event.text for event in self]
        if len(lines) <= _SHOWN:
            return lines
        return [*lines[:5], f"... {len(lines) - _SHOWN + 5} more ...", *lines[10 - _SHOWN :]]

    def __repr__(self) -> str:
        return "\n".join(self._lines())

    def _repr_pretty_(self, printer: object, cycle: bool) -> None:
        printer.text(repr(self))  # type: ignore[attr-defined]

    def _repr_html_(self) -> str:
        return f"<div style='line-height:1.5'>{'<br>'.join(map(escape, self._lines()))}</div>"
