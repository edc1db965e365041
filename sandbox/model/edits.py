"""Edits: changes to a position that no rule of play would allow."""

from sandbox.model.orders import Army, Ruling
from sandbox.model.units import Stack


class Edit(Ruling, frozen=True):
    name = "edit"


class AddUnits(Edit, frozen=True):
    units: Army
    space: str
    power: str


class RemoveUnits(Edit, frozen=True):
    """With no units named, removes all of the power's, or with no power either, everything."""

    units: Army
    space: str
    power: str


class SetOwner(Edit, frozen=True):
    space: str
    power: str


class SetTreasury(Edit, frozen=True):
    economy: str
    amount: int


class SetTechnology(Edit, frozen=True):
    power: str
    technology: str
    known: bool


class SetWar(Edit, frozen=True):
    name = "edit.war"
    power: str
    other: str
    at_war: bool


class SetDamage(Edit, frozen=True):
    units: Army
    space: str
    power: str
    damage: int


class SetTurn(Edit, frozen=True):
    power: str
    phase: str
    round: int


class SetReserve(Edit, frozen=True):
    name = "edit.reserve"
    power: str
    units: Army


class SetPosition(Edit, frozen=True):
    owners: tuple[SetOwner, ...] = ()
    treasuries: tuple[SetTreasury, ...] = ()
    units: tuple[tuple[str, Stack], ...] = ()
    """All that each of these spaces holds, checked already."""
