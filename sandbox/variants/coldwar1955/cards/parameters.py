"""The kinds of argument that the words of a card take."""

from collections.abc import Callable, Iterable
from typing import Any, Final

from sandbox.engine.ruleset import Ruleset
from sandbox.model.errors import BadInput
from sandbox.rules.reading import one_of
from sandbox.rules.wording import listed
from sandbox.variants.coldwar1955.cards.grammar import PLAYER, Parameter, Reader
from sandbox.variants.coldwar1955.core.names import ALIGNMENTS

LARGEST: Final = 1000


def named(what: str, known: Callable[[Ruleset], Iterable[str]], **more: Any) -> Parameter:
    return Parameter(what, lambda reader, value: one_of(value, known(reader.rules), what), **more)


def number(what: str, least: int, most: int = LARGEST) -> Parameter:
    def read(_: object, value: Any) -> int:
        if isinstance(value, bool) or not isinstance(value, int) or not least <= value <= most:
            raise BadInput(f"the {what} is a whole number from {least} to {most}, not {value!r}.")
        return int(value)

    return Parameter(what, read)


def power_among(what: str, known: Callable[[Ruleset], Iterable[str]]) -> Parameter:
    """By name or alias. `player` is allowed wherever every major is."""

    def read(reader: Reader, value: Any) -> str:
        owners = reader.rules.owners
        names = {each: name for name in known(reader.rules) for each in (name, *owners[name].aliases)}
        if set(reader.rules.powers) <= names.keys():
            names["player"] = PLAYER
        return names[one_of(value, names, what)]

    return Parameter(what, read, must_exist=True)


def several(one: Parameter, everyone: Callable[[Ruleset], tuple[str, ...]]) -> Parameter:
    """One power, a list of them, or `all`."""

    def read(reader: Reader, value: Any) -> tuple[str, ...]:
        if value == "all":
            return everyone(reader.rules)
        values = value if isinstance(value, list | tuple) and value else [value]
        return tuple(dict.fromkeys(one.read(reader, each) for each in values))

    return Parameter(f"{one.name}s", read, lambda _, powers: listed(powers), must_exist=True)


def or_word(parameter: Parameter, word: str) -> Parameter:
    return parameter._replace(
        read=lambda reader, value: word if value == word else parameter.read(reader, value), must_exist=False
    )


def _side(_: Reader, value: Any) -> str:
    sides = {name: side for side, name in ALIGNMENTS.items()}
    return sides[one_of(value, sides, "alignment")]


POWER: Final = power_among("power", lambda rules: rules.owners)
MAJOR: Final = power_among("major power", lambda rules: rules.powers)
MINOR: Final = power_among("minor power", lambda rules: [o for o in rules.owners if o not in rules.powers])
RECEIVER: Final = POWER._replace(must_exist=False)
POWERS: Final = several(POWER, lambda rules: rules.powers)
MAJORS: Final = several(MAJOR, lambda rules: rules.powers)
TERRITORY: Final = named("territory", lambda rules: rules.board.territories, is_place=True)
SPACE: Final = named("space", lambda rules: rules.board.spaces, is_place=True)
ALIGNMENT: Final = Parameter("alignment", _side, lambda _, side: ALIGNMENTS[side])
AMOUNT: Final = number("amount", -LARGEST)._replace(say=lambda _, amount: f"{amount:+}")
COUNT: Final = number("count", 1)
