"""The order that only the bombing phase has."""

from sandbox.model.orders import Army, Order


class Bomb(Order, frozen=True):
    """A tactical run, aimed at the units in a space."""

    name = "bomb"
    units: Army
    source: str
    target: str
    via: tuple[str, ...] = ()
