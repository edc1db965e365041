"""Each airborne, commando or marine is bought along with a standard infantry."""

from collections.abc import Callable

from msgspec.structs import replace

from sandbox.engine.mechanic import Mechanic
from sandbox.engine.runner import obey
from sandbox.engine.state import State
from sandbox.model.orders import Buy, Order
from sandbox.rules.wording import army_text

mechanic = Mechanic("anniversary2.pairing")
PAIRING = mechanic.cite("army.pairing")
CONSUMED = mechanic.cite("ruling.pairing")

PARTNER = "infantry"


@mechanic.amend(obey)
def one_infantry_for_each(
    base: Callable[..., None], state: State, order: Order, handler: Callable[[State, Order], None]
) -> None:
    """Infantry bought in an earlier order of the same turn counts too."""
    base(state, order, handler)
    if not isinstance(order, Buy):
        return
    special = sum(each.count for each in order.units if "paired" in state.rules.unit_types[each.kind].traits)
    spare = state.turn_marked("unpaired infantry", 0) + sum(s.count for s in order.units if s.kind == PARTNER)
    if special > spare:
        short = army_text(state.rules, {PARTNER: special - spare})
        reason = f"Each airborne, commando or marine is bought along with an infantry. Add {short}."
        raise state.refuse(PAIRING, reason)
    state.mark_turn("unpaired infantry", spare - special)
    if special and state.option("pairing_consumes_infantry"):
        _use_up(state, special)


def _use_up(state: State, count: int) -> None:
    purchases, left = [], count
    for purchase in reversed(state.position.purchases):
        used = min(left, purchase.count) if purchase.kind == PARTNER else 0
        left -= used
        purchases += [replace(purchase, count=purchase.count - used)] * (purchase.count > used)
    state.position.purchases = tuple(reversed(purchases))
    state.log("pairing", f"{state.power} retrains {army_text(state.rules, {PARTNER: count})}.", CONSUMED)
