"""Orders, with every name already spelt as the variant spells it."""

from collections.abc import Mapping
from typing import Any, ClassVar

from msgspec import Struct


class Selection(Struct, frozen=True, omit_defaults=True):
    """Some units of one kind. `notes` narrow the choice: "damaged", "empty", "2 moves left"."""

    kind: str
    count: int
    notes: tuple[str, ...] = ()


Army = tuple[Selection, ...]


def army_from(counts: Mapping[str, int]) -> Army:
    return tuple(Selection(kind, count) for kind, count in counts.items())


class Order(Struct, frozen=True, omit_defaults=True):
    name: ClassVar[str]
    """The method of `Game` that gives it."""


class Answer(Order, frozen=True):
    """Answers the open question; None takes its default."""

    name = "answer"
    choice: Any = None


class Research(Order, frozen=True):
    name = "research"
    dice: int
    technology: str = ""
    shares: dict[str, int] = {}
    """What each treasury pays, for a power that has several."""
    area: str = ""


class Buy(Order, frozen=True):
    name = "buy"
    units: Army
    economy: str = ""


class Move(Order, frozen=True):
    """Also loads land units (into a sea zone) and unloads them (out of one)."""

    name = "move"
    units: Army
    source: str
    target: str
    via: tuple[str, ...] = ()
    aboard: tuple[str, ...] = ()
    """Notes that pick the ships to load onto or unload from."""


class Ferry(Order, frozen=True):
    """Finds transports, loads them, sails and lands."""

    name = "land"
    units: tuple[tuple[str, Army], ...]
    target: str
    zone: str = ""


class Raid(Order, frozen=True):
    name = "raid"
    units: Army
    source: str
    target: str
    via: tuple[str, ...] = ()
    facility: str = ""


class Rocket(Order, frozen=True):
    name = "rocket"
    source: str
    target: str
    facility: str = ""


class Place(Order, frozen=True):
    name = "place"
    units: Army
    space: str
    factory: str = ""


class DeclareWar(Order, frozen=True):
    name = "declare_war"
    targets: tuple[str, ...]
    by: str = ""
    """A minor power that declares on the mover's orders."""


class AskPassage(Order, frozen=True):
    """Asks those who hold a canal or strait for its use this turn."""

    name = "ask_passage"
    passage: str


class Repair(Order, frozen=True):
    """With no facility named, repairs all in the territory; with no amount, repairs them fully."""

    name = "repair"
    space: str
    facility: str = ""
    amount: int = 0
    power: str = ""
    """Whose ships, where a power may repair its allies' too."""


class Court(Order, frozen=True):
    """Pays for a chance to win a neutral's territory without a fight."""

    name = "court"
    territory: str
    payments: int = 1


class Upgrade(Order, frozen=True):
    name = "upgrade"
    space: str


class Airdrop(Order, frozen=True):
    name = "airdrop"
    units: Army
    source: str
    target: str


class Airlift(Order, frozen=True):
    """Loads land units onto as few aircraft as will take them, and flies."""

    name = "airlift"
    units: Army
    source: str
    target: str
    via: tuple[str, ...] = ()


class Ruling(Order, frozen=True):
    """Something the user decrees rather than plays. It needs no open phase."""


class Assume(Ruling, frozen=True):
    """Settles a battle without dice, leaving these units."""

    name = "resolve"
    space: str
    attackers: Army
    defenders: Army
    note: str = ""


class LoadDice(Ruling, frozen=True):
    name = "load_dice"
    faces: tuple[int, ...]


class Share(Ruling, frozen=True):
    """Whether a power lets an ally use its territories and ships."""

    name = "share"
    host: str
    guest: str
    allowed: bool


class Note(Ruling, frozen=True):
    name = "note"
    text: str


class StandingOrders(Ruling, frozen=True):
    """How a power answers by default."""

    name = "standing_orders"
    power: str
    losses: tuple[str, ...] = ()
    keep_land_unit: bool = False
    retreat_after: int = 0
    retreat_at: int = 0
    submerge: bool = False
