"""The orders and edits of research, China, sieges and scorched earth."""

from sandbox.model.edits import Edit
from sandbox.model.orders import Army, Order


class AidChina(Order, frozen=True):
    name = "aid_china"
    units: Army


class Dismantle(Order, frozen=True):
    name = "dismantle"
    units: Army
    space: str


class SetTokens(Edit, frozen=True):
    name = "edit.tokens"
    power: str
    count: int
    area: str


class SetSiege(Edit, frozen=True):
    name = "edit.siege"
    space: str
    turns: int


class SetEvent(Edit, frozen=True):
    """Whether something that happens once in a game has happened."""

    happened: bool


class SetResistance(SetEvent, frozen=True):
    name = "edit.french_resistance"


class SetFighterReplaced(SetEvent, frozen=True):
    name = "edit.chinese_fighter"
