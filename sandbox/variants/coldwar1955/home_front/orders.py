"""Orders of the home front."""

from sandbox.model.edits import Edit
from sandbox.model.orders import Order


class Manage(Order, frozen=True):
    """The Pact's payment for territory management."""

    name = "manage"
    amount: int


class SetMorale(Edit, frozen=True):
    name = "edit.morale"
    power: str
    level: int


class SetClock(Edit, frozen=True):
    name = "edit.clock"
    power: str
    rounds: int
