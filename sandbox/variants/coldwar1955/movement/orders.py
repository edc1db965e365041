"""Orders of movement."""

from sandbox.model.orders import Army, Order


class Airlift(Order, frozen=True):
    """Loads land units onto as few bombers as will take them, and flies."""

    name = "airlift"
    units: Army
    source: str
    target: str
    via: tuple[str, ...] = ()
