"""What a turn summary tells, in our names."""

from collections import Counter
from dataclasses import dataclass, field
from typing import NamedTuple

from sandbox.model.orders import Ruling

PHASES = ("bid", "research", "purchase", "combat_move", "combat", "noncombat_move", "mobilize", "income")

Units = Counter[str]
Forces = Counter[tuple[str, str]]
"""Counts by power and kind."""


class Line(NamedTuple):
    number: int
    text: str


@dataclass(eq=False)
class Deed:
    line: Line
    power: str
    phase: str
    """When it is replayed, which is not always where it was written."""


@dataclass(eq=False)
class Bought(Deed):
    economy: str
    units: Units


@dataclass(eq=False)
class Paid(Deed):
    """Money that changes hands for something that no order of ours stands for, such as TripleA's research."""

    economy: str
    amount: int


@dataclass(eq=False)
class Repaired(Deed):
    economy: str
    kind: str
    amount: int
    space: str


@dataclass(eq=False)
class Upgraded(Deed):
    space: str


@dataclass(eq=False)
class Moved(Deed):
    units: Units
    source: str
    target: str
    via: tuple[str, ...] = ()
    manner: str = ""
    """"raid" or "airdrop", where the text says so."""
    taken: list[str] = field(default_factory=list)


@dataclass(eq=False)
class Took(Deed):
    space: str


@dataclass(eq=False)
class Placed(Deed):
    units: Units
    space: str


@dataclass(eq=False)
class WentToWar(Deed):
    one: str
    other: str


@dataclass(eq=False)
class Scrambled(Deed):
    count: int
    source: str
    zone: str


@dataclass(eq=False)
class Fought(Deed):
    space: str
    raid: bool
    attackers: Forces = field(default_factory=Counter)
    defenders: Forces = field(default_factory=Counter)
    casualties: Forces = field(default_factory=Counter)
    lost_in_rounds: Forces = field(default_factory=Counter)
    """The same units again, which only the detailed log gives."""
    damaged: Forces = field(default_factory=Counter)
    submerged: Forces = field(default_factory=Counter)
    retreats: list[tuple[Forces, str]] = field(default_factory=list)
    """With where to. Aircraft stay over the battle's own space."""
    winner: str = ""
    bombed: Units = field(default_factory=Counter)
    """Damage by kind of facility; under "" where the text names none."""
    finished: bool = False

    @property
    def losses(self) -> Forces:
        return self.casualties or self.lost_in_rounds


@dataclass(eq=False)
class Landed(Deed):
    """Defending aircraft that lost their carrier."""

    count: int
    space: str


@dataclass(eq=False)
class Counted(Deed):
    economy: str
    cash: int


@dataclass(eq=False)
class Damaged(Deed):
    owner: str
    amounts: list[tuple[str, int]]
    """A kind and its new damage, for each unit."""
    space: str


@dataclass(eq=False)
class Ruled(Deed):
    ruling: Ruling


@dataclass
class Turn:
    line: Line
    round: int | None
    power: str
    reached: str = PHASES[0]
    """The latest phase that has a heading."""
    deeds: list[Deed] = field(default_factory=list)


class Summary(NamedTuple):
    turns: list[Turn]
    passed_over: list[Line]
    """Text around the turns that is no part of a summary."""
    unreadable: tuple[Line, str] | None
    """Where reading stopped, and why."""
