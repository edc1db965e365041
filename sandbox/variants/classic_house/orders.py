"""The orders and edits about building, the cup, neutrals and surrender."""

from sandbox.model.edits import Edit
from sandbox.model.orders import Order


class Build(Order, frozen=True):
    """Pays for an installation, or for an upgrade to a gun, which appears when units are placed."""

    name = "build"
    facility: str
    space: str


class Surrender(Order, frozen=True):
    name = "surrender"


class SetCup(Edit, frozen=True):
    name = "edit.cup"
    powers: tuple[str, ...]


class SetHomeland(Edit, frozen=True):
    name = "edit.homeland"
    space: str
    power: str


class SetSurrendered(Edit, frozen=True):
    name = "edit.surrendered"
    power: str
    surrendered: bool


class SetSpies(Edit, frozen=True):
    name = "edit.spies"
    power: str
    victim: str
    caught: bool
