"""Orders about facilities."""

from sandbox.model.orders import Order


class Demolish(Order, frozen=True):
    name = "demolish"
    space: str
    facility: str


class ClearSite(Order, frozen=True):
    """Pays the extra cost of building one facility in a jungle this turn."""

    name = "clear_site"
    space: str
    facility: str
