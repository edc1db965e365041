"""Territory management: what the Pact pays each turn to keep its people fed."""

from collections.abc import Callable
from typing import Any, Final

from sandbox.engine.asking import further_limits
from sandbox.engine.mechanic import Mechanic
from sandbox.engine.state import State
from sandbox.rules.purchase import charge
from sandbox.rules.wording import listed
from sandbox.variants.coldwar1955.core.names import PACT
from sandbox.variants.coldwar1955.home_front.orders import Manage

mechanic = Mechanic("coldwar1955.management")
MANAGEMENT = mechanic.cite("purchase.management")
AMOUNTS = mechanic.cite("ruling.management_amounts")

MORALE_FOR: Final = {0: -2, 10: -1, 20: 0, 40: 1, 60: 2, 80: 3}


def paid(state: State) -> int:
    """In this turn."""
    return int(state.turn_marked("management", 0))


@mechanic.order(Manage, "purchase")
def manage(state: State, order: Manage) -> None:
    if state.power != PACT:
        raise state.refuse(MANAGEMENT, f"{state.power} has no territory management. Only {PACT} pays for it.")
    if order.amount not in MORALE_FOR:
        amounts = listed([str(amount) for amount in MORALE_FOR], "or")
        raise state.refuse(AMOUNTS, f"Territory management takes {amounts} IPCs, not {order.amount}.")
    if paid(state):
        reason = (
            f"{PACT} has paid {paid(state)} for territory management this turn. Undo that to pay another sum."
        )
        raise state.refuse(MANAGEMENT, reason)
    charge(state, PACT, order.amount, "management", "territory management", MANAGEMENT)
    state.mark_turn("management", order.amount)


@mechanic.amend(further_limits)
def sums_on_offer(base: Callable[..., dict[str, Any]], state: State) -> dict[str, Any]:
    if state.phase != "purchase":
        return base(state)
    limits = base(state)
    if state.power != PACT or paid(state):
        return {**limits, "management": []}
    cash = state.position.treasury[PACT]
    sums = [{"amount": amount, "morale": change} for amount, change in MORALE_FOR.items() if amount <= cash]
    return {**limits, "management": sums}
