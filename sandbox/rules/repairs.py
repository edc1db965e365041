"""Paying to repair damaged facilities."""

from collections.abc import Callable
from typing import Any

from msgspec.structs import replace

from sandbox.engine.asking import further_limits
from sandbox.engine.mechanic import Mechanic, RuleFunction
from sandbox.engine.state import State
from sandbox.model.orders import Repair
from sandbox.model.units import Unit
from sandbox.rules.purchase import charge
from sandbox.rules.relations import economy_of, has_capital
from sandbox.rules.wording import rows

mechanic = Mechanic("repairs")
REPAIR = mechanic.cite("purchase.repair_facility")


@RuleFunction
def repair_price(state: State, space: str) -> int:
    """What removing one point of damage costs there."""
    return 1


def _damaged(state: State, space: str) -> list[Unit]:
    return [u for u, _ in state.own_units(space) if u.damage and state.rules.domain[u.kind] == "facility"]


@mechanic.order(Repair, "purchase")
def repair(state: State, order: Repair) -> None:
    space = order.space
    damaged = [unit for unit in _damaged(state, space) if order.facility in ("", unit.kind)]
    if not damaged:
        raise state.refuse(REPAIR, f"{state.power} has no such damaged facility in {space}.")
    if order.amount and (len(damaged) > 1 or order.amount > damaged[0].damage):
        there = ", ".join(f"{unit.damage} on the {state.profile(unit).name}" for unit in damaged)
        raise state.refuse(REPAIR, f"Name one facility, and no more damage than it has. {space} has {there}.")
    economy = economy_of(state, state.power, space)
    for unit in damaged:
        points, rate = order.amount or unit.damage, state.profile(unit).traits.get("repair", 1)
        # Cheap repairs are rounded up once, over all that this treasury repairs.
        tally = f"{economy} repaired at {rate}"
        earlier = state.turn_marked(tally, 0)
        cost = (-(-(earlier + points) // rate) + (-earlier // rate)) * repair_price(state, space)
        state.mark_turn(tally, earlier + points)
        state.extend_turn_mark("repaired", (space, unit.kind))
        what = f"repairs to the {state.profile(unit).name} in {space}"
        charge(state, economy, cost, "repair", what, REPAIR, space=space)
        state.swap(space, unit, replace(unit, damage=unit.damage - points))
        text = f"The {state.profile(unit).name} in {space} now has {unit.damage - points} damage."
        state.log("repaired", text, REPAIR, space=space, units=rows([(unit, 1)]), points=points)


def paying_territories(state: State) -> list[str]:
    """The mover's territories whose treasury is free to spend."""
    return [
        space
        for space, owner in state.position.owner.items()
        if owner == state.power and has_capital(state, economy_of(state, owner, space))
    ]


@mechanic.amend(further_limits)
def repairs_on_offer(base: Callable[..., dict[str, Any]], state: State) -> dict[str, Any]:
    if state.phase != "purchase":
        return base(state)
    return {
        **base(state),
        "repairs": [
            {
                "space": space,
                "facility": unit.kind,
                "damage": unit.damage,
                "economy": economy_of(state, state.power, space),
            }
            for space in paying_territories(state)
            for unit in _damaged(state, space)
        ],
    }
