"""A position: everything that decides how the game goes on, and nothing about how it got here."""

from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from sandbox.model.questions import Question
from sandbox.model.units import Stack


class Frame(Struct, frozen=True, array_like=True, omit_defaults=True):
    """A step waiting to run, with the answers it has had so far."""

    step: str
    args: tuple[Any, ...] = ()
    answers: tuple[Any, ...] = ()


class Purchase(Struct, frozen=True, array_like=True):
    economy: str
    kind: str
    price: int
    count: int


class Battle(Struct, frozen=True, omit_defaults=True):
    """The battle being fought. Its units stay in the space's stack."""

    space: str
    kind: str
    """Says which units take part and which steps run: "land", "sea", "raid"."""
    round: int = 0
    entries: tuple[str, ...] = ()
    """The spaces that attacking land units or ships came in from."""
    landings: tuple[tuple[str, int], ...] = ()
    """How many units came ashore from each sea zone."""
    detecting: tuple[str, ...] = ()
    """The sides that had a destroyer when this round began."""
    attackers_at_start: Stack = ()
    defenders_at_start: Stack = ()
    retreated: bool = False
    assumed: bool = False
    attacking: tuple[str, ...] = ()
    """The powers on the attack, where there can be others than the mover."""
    burning: tuple[tuple[str, str, int], ...] = ()
    """Dice left over from the last round's payloads: the side, the power and how many."""
    stalled: bool = False
    """Nothing has been rolled or landed in the latest round, where that ends a battle."""


class Result(Struct, frozen=True):
    """How the game was won."""

    winner: str
    condition: str
    round: int
    individual_winners: tuple[str, ...] = ()
    growth: dict[str, float] = {}
    """Each winning power's growth in production, in percent, when an individual winner is named."""

    def __repr__(self) -> str:
        best = f" Individual winner: {', '.join(self.individual_winners)}." if self.individual_winners else ""
        return f"{self.winner} won in round {self.round}: {self.condition}.{best}"


class Position(Struct):
    """Only `units` is ever changed in place. Other containers are replaced, so copies share them."""

    seed: int
    owner: dict[str, str]
    units: dict[str, Stack]
    treasury: dict[str, int]
    techs: dict[str, frozenset[str]]
    wars: dict[str, frozenset[str]]
    opening: dict[str, str]
    """Who held each territory when this turn began."""
    power: str
    round: int = 0
    turn: int = 0
    phase: str = "setup"
    actor: str = ""
    """Who is acting in the mover's place just now: a power that strikes back, or a minor under orders."""
    sides: dict[str, str] = {}
    """The sides of those owners that have changed theirs."""
    purchases: tuple[Purchase, ...] = ()
    marks: dict[str, Any] = {}
    """Facts that mechanics keep for the whole game: numbers, text and tuples of them."""
    turn_marks: dict[str, Any] = {}
    """The same, wiped when the turn ends."""
    battle: Battle | None = None
    set_aside: tuple[Battle, ...] = ()
    """Where battles advance together, those that wait for their next round."""
    stack: tuple[Frame, ...] = ()
    """What happens next; the last frame runs first."""
    pending: Question | None = None
    result: Result | None = None
    loaded_dice: tuple[int, ...] = ()

    def copy(self) -> "Position":
        return replace(self, units=self.units.copy())
