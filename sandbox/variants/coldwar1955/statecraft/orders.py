"""Orders of statecraft."""

from sandbox.model.edits import Edit
from sandbox.model.orders import Army, Order, Ruling


class OfferPeace(Ruling, frozen=True):
    """Any major may offer, in anyone's turn."""

    name = "offer_peace"
    power: str
    other: str


class Recruit(Order, frozen=True):
    name = "recruit"
    units: Army
    minor: str


class Command(Order, frozen=True):
    """Moves the units of one of the Vietnams. With the same source and target, they attack in place."""

    name = "command"
    minor: str
    units: Army
    source: str
    target: str


class SetAlignment(Edit, frozen=True):
    name = "edit.alignment"
    minor: str
    side: str
