"""Orders for weapons, long range fire and the second strike."""

from sandbox.model.edits import Edit
from sandbox.model.orders import Army, Order


class BuyWeapons(Order, frozen=True):
    name = "buy_weapons"
    weapon: str
    count: int = 1


class Harden(Order, frozen=True):
    name = "harden"
    space: str
    facility: str


class Shell(Order, frozen=True):
    """Conventional long range fire, from `move_to` if the units are to go there first."""

    name = "shell"
    units: Army
    source: str
    target: str
    move_to: str = ""
    via: tuple[str, ...] = ()


class Nuke(Order, frozen=True):
    """Each unit delivers `missiles` weapons. With no facility named, they are aimed at units."""

    name = "nuke"
    units: Army
    source: str
    target: str
    weapon: str = "standard"
    facility: str = ""
    move_to: str = ""
    via: tuple[str, ...] = ()
    missiles: int = 1


class Escort(Order, frozen=True):
    name = "escort"
    units: Army
    source: str
    target: str
    via: tuple[str, ...] = ()


class GroupMove(Order, frozen=True):
    """`by` is "sea" or "air" for land units that transports or bombers are to carry."""

    units: Army
    source: str
    target: str
    via: tuple[str, ...] = ()
    by: str = ""


class Reinforce(GroupMove, frozen=True):
    name = "reinforce"


class CounterAttack(GroupMove, frozen=True):
    name = "counter_attack"


class SetStockpile(Edit, frozen=True):
    name = "edit.stockpile"
    power: str
    weapon: str
    count: int
