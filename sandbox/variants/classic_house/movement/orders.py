"""Orders of movement."""

from sandbox.model.orders import Army, Order


class Transfer(Order, frozen=True):
    """Gives units to an ally as they board its ships in `zone` or, with no zone, to fly in its aircraft."""

    name = "transfer"
    units: Army
    source: str
    ally: str
    zone: str = ""
