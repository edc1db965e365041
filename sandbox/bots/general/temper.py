"""The few parameters that set one general apart from another."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, fields
from math import isfinite
from numbers import Real
from typing import Any, TypeVar

from sandbox.bots.general.script import Script, opening_script, purchase_script
from sandbox.formats.notation import several, whole_number
from sandbox.model.errors import BadInput

K = TypeVar("K")
V = TypeVar("V")


class Fixed(dict[K, V]):
    """A dictionary that cannot change, so that a temper can be a key."""

    def __hash__(self) -> int:  # type: ignore[override]
        return hash(frozenset(self.items()))

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (dict(self),)

    def _refuse(self, *arguments: Any, **named: Any) -> Any:
        raise TypeError("A general cannot be changed. Make another.")

    __setitem__ = __delitem__ = __ior__ = clear = pop = popitem = setdefault = update = _refuse


def _number(value: object, what: str, most: float) -> float:
    if isinstance(value, bool) or not isinstance(value, Real) or not isfinite(value) or value < 0:
        raise BadInput(f"{what} must be a number, 0 or more, not {value!r}.")
    if float(value) > most:
        raise BadInput(f"{what} runs from 0 to {most:g}, so it cannot be {value!r}.")
    return float(value)


def _theatre(names: object) -> str | tuple[str, ...] | None:
    listed = () if names is None else several(names)
    if not all(isinstance(name, str) and name.strip() for name in listed):
        raise BadInput(f"A theatre names enemy powers or territories, such as 'Japan', not {names!r}.")
    return listed[0] if len(listed) == 1 else listed or None


def _mix(shares: object) -> Fixed[str, float] | None:
    if shares is None:
        return None
    if not isinstance(shares, Mapping) or not all(isinstance(name, str) for name in shares):
        raise BadInput(f"A mix is shares of money by unit, as in {{'tank': 2, 'inf': 1}}, not {shares!r}.")
    mix = Fixed({name: _number(share, f"The share of {name}", 1e6) for name, share in shares.items()})
    if not any(mix.values()):
        raise BadInput("A mix needs at least one unit with a share above 0.")
    return mix


def _timetable(rounds: object) -> dict[str, int | str]:
    if rounds is None:
        return {}
    if not isinstance(rounds, Mapping) or not all(isinstance(name, str) for name in rounds):
        raise BadInput(f"war_in is a round or 'never' by power, as in {{'Soviet Union': 3}}, not {rounds!r}.")
    return {
        name: when if when == "never" else whole_number(when, f"The round of the war on {name}", 1)
        for name, when in rounds.items()
    }


def _frozen(script: Script) -> Fixed[str, Any] | None:
    return Fixed({power: Fixed(rounds) for power, rounds in script.items()}) or None


@dataclass(frozen=True, repr=False, kw_only=True)
class Temper:
    aggression: float = 0.5
    """From 0, which attacks only when sure and gives ground early, to 1, which takes even chances."""
    theatre: str | Iterable[str] | None = None
    """The enemy powers or territories that it goes for first. None lets it choose."""
    mix: Mapping[str, float] | None = None
    """Shares of its money by unit, such as {"tank": 2, "infantry": 1}. None buys what the position needs."""
    research: float | None = None
    """The share of its cash that goes on research each turn. None researches only when rich."""
    purchases: Mapping[str, Any] | None = None
    """Fixed purchases by power and round: {"Germany": {1: "1 carrier, 8 inf"}}."""
    opening: Mapping[str, Any] | None = None
    """Fixed orders by power and round, one on each line: {"Germany": {1: "attack X with 2 inf from Y"}}."""
    war_in: Mapping[str, int | str] | None = None
    """The round in which it declares war on each of these, or "never": {"Soviet Union": 3}."""
    management: int | None = None
    """What the Pact pays each turn for territory management. None pays by its morale."""

    def __post_init__(self) -> None:
        checked = {
            "aggression": _number(self.aggression, "Aggression", 1),
            "theatre": _theatre(self.theatre),
            "mix": _mix(self.mix),
            "research": None if self.research is None else _number(self.research, "Research", 1),
            "purchases": _frozen(purchase_script(self.purchases)),
            "opening": _frozen(opening_script(self.opening)),
            "war_in": Fixed(_timetable(self.war_in)) or None,
            "management": None if self.management is None else whole_number(self.management, "Management"),
        }
        for name, value in checked.items():
            object.__setattr__(self, name, value)

    def __repr__(self) -> str:
        values = ((each.name, getattr(self, each.name), each.default) for each in fields(self))
        given = (f"{name}={value!r}" for name, value, usual in values if value != usual)
        return f"{type(self).__name__}({', '.join(given)})"

    @property
    def least_chance(self) -> float:
        """The worst odds at which it attacks."""
        return 0.85 - 0.4 * self.aggression

    @property
    def caution(self) -> float:
        """How much the enemy's next turn weighs with it: 1 for the usual temper."""
        return 1.7 - 1.4 * self.aggression


USUAL = Temper()
