"""How a replay went."""

from dataclasses import dataclass, field
from html import escape
from typing import NamedTuple

from sandbox.formats.triplea.turns import Line
from sandbox.game.log import Log
from sandbox.rules.wording import counted


class Remark(NamedTuple):
    line: int
    text: str
    """The line as it was read."""
    reason: str
    rule: str = ""
    """The id of the rule that forbids it, if one does."""

    @classmethod
    def on(cls, line: Line, reason: str, rule: str = "") -> "Remark":
        return cls(line.number, line.text[:200], reason, rule)

    def __str__(self) -> str:
        return f"Line {self.line}, {self.text!r}: {self.reason}{f' [{self.rule}]' if self.rule else ''}"


@dataclass(repr=False)
class Replay:
    """What `game.replay` made of a summary."""

    turns: int = 0
    """How many were played to their end."""
    standing: str = ""
    stopped: Remark | None = None
    flags: list[Remark] = field(default_factory=list)
    """What the rules forbid or reckon otherwise. The game follows the summary all the same."""
    passed_over: list[int] = field(default_factory=list)
    """The numbers of the lines around the turns that are no part of a summary."""
    log: Log = field(default_factory=Log)

    @property
    def headline(self) -> str:
        flags = counted(len(self.flags), "flag") if self.flags else "nothing flagged"
        return f"Replayed {counted(self.turns, 'whole turn')}, with {flags}. {self.standing}"

    @property
    def passed_over_text(self) -> str:
        numbers = ", ".join(map(str, self.passed_over[:20])) + ", ..." * (len(self.passed_over) > 20)
        return f"Passed over as no part of a summary: line {numbers}."

    def _lines(self) -> list[str]:
        lines = [
            self.headline,
            *([f"Stopped. {self.stopped}"] if self.stopped else []),
            *map(str, self.flags),
        ]
        return [*lines, self.passed_over_text] if self.passed_over else lines

    def __repr__(self) -> str:
        return "\n".join(self._lines())

    def _repr_html_(self) -> str:
        headline, *rest = map(escape, self._lines())
        return f"<div><b>{headline}</b><ul>{''.join(f'<li>{line}</li>' for line in rest)}</ul></div>"
