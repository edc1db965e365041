"""The orders and edits that concern convoys. A convoy goes by its home zone."""

from sandbox.model.edits import Edit
from sandbox.model.orders import Army, Order


class RaidConvoy(Order, frozen=True):
    """`home` is needed only where the zone holds several enemy convoys."""

    name = "raid_convoy"
    units: Army
    source: str
    zone: str
    via: tuple[str, ...] = ()
    home: str = ""


class ShiftConvoy(Order, frozen=True):
    name = "shift_convoy"
    source: str
    target: str
    home: str = ""


class SetConvoy(Edit, frozen=True):
    name = "edit.convoy"
    home: str
    zone: str


class SetSailing(Edit, frozen=True):
    name = "edit.convoys_active"
    power: str
    active: bool
