"""The research chart, as chart.yaml gives it."""

from functools import lru_cache
from typing import Annotated, Any, Final

from msgspec import Meta, Struct

from sandbox.engine.ruleset import Ruleset
from sandbox.model.errors import BadInput
from sandbox.rules.reading import one_of, shaped, within
from sandbox.variants.coldwar1955.core.names import CHINA

BLANK: Final = "o"
CHECKPOINT: Final = "X"


class Line(Struct, frozen=True, forbid_unknown_fields=True):
    """A box is blank, a checkpoint, or the id of a technology."""

    name: Annotated[str, Meta(min_length=1)]
    boxes: tuple[str, ...]
    china: tuple[str, ...] = ()
    """The boxes that China must fill first."""
    needs: dict[str, tuple[str, ...]] = {}

    def boxes_of(self, power: str) -> tuple[str, ...]:
        return self.china + self.boxes if power == CHINA else self.boxes


def is_technology(box: str) -> bool:
    return box not in (BLANK, CHECKPOINT)


@lru_cache(maxsize=16)
def chart(rules: Ruleset) -> dict[str, Line]:
    lines: dict[str, Line] = {}
    placed: set[str] = set()
    with within("chart.yaml"):
        for number, entry in enumerate(shaped(rules.settings.own.get("chart", []), list[Any]), 1):
            with within(f"line {number}"):
                line = shaped(entry, Line)
            with within(f"line {line.name!r}"):
                if line.name in lines:
                    raise BadInput("another line has this name.")
                _check(rules, line, placed)
            lines[line.name] = line
    return lines


def _check(rules: Ruleset, line: Line, placed: set[str]) -> None:
    technologies = list(filter(is_technology, line.boxes_of(CHINA)))
    for technology in technologies:
        if one_of(technology, rules.settings.technologies, "technology") in placed:
            raise BadInput(f"{technology} is on the chart twice.")
        placed.add(technology)
    for technology, needed in line.needs.items():
        one_of(technology, technologies, "technology on this line")
        for each in needed:
            one_of(each, rules.settings.technologies, "technology")
