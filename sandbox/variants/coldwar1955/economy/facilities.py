"""Research centres, building in jungles, and demolition."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any

from sandbox.engine.asking import further_limits
from sandbox.engine.mechanic import Mechanic
from sandbox.engine.state import Refusal, State
from sandbox.model.errors import IllegalOrder
from sandbox.model.orders import Place, Selection
from sandbox.rules import mobilize
from sandbox.rules.accounts import credit, destroy
from sandbox.rules.purchase import charge
from sandbox.rules.relations import city_in, held_all_turn
from sandbox.rules.repairs import repair_price
from sandbox.variants.coldwar1955.core.land import is_jungle
from sandbox.variants.coldwar1955.economy.orders import ClearSite, Demolish

mechanic = Mechanic("coldwar1955.facilities")
DEMOLISH = mechanic.cite("purchase.demolish")
SITES = mechanic.cite("facility.other_sites")
JUNGLE_COST = mechanic.cite("jungle.facility_cost")

CLEARING_COST = 5
JUNGLE_REPAIR = 2

mechanic.insert("mobilize", "sites.build", before="mobilize.finish")
mechanic.insert("mobilize", "sites.refund", after="mobilize.finish")


def _cleared(state: State) -> tuple[tuple[str, str], ...]:
    return tuple(state.turn_marked("cleared sites", ()))


@mechanic.amend(mobilize.site_ban)
def cities_and_jungles(
    base: Callable[..., Refusal | None], state: State, kind: str, space: str
) -> Refusal | None:
    if refusal := base(state, kind, space):
        return refusal
    profile = state.rules.unit_types[kind]
    if "laboratory" in profile.traits and not city_in(state, space):
        return Refusal(SITES, f"A {profile.name} needs a city, and {space} has none.")
    if is_jungle(state, space) and (space, kind) not in _cleared(state):
        return Refusal(JUNGLE_COST, f"{space} is jungle. Pay {CLEARING_COST} with clear_site() when buying.")
    return None


@mechanic.order(ClearSite, "purchase")
def clear_site(state: State, order: ClearSite) -> None:
    space, kind = order.space, order.facility
    if (
        not is_jungle(state, space)
        or state.rules.domain[kind] != "facility"
        or (space, kind) in _cleared(state)
    ):
        raise state.refuse(JUNGLE_COST, f"{space} needs no clearing for that.")
    state.extend_turn_mark("cleared sites", (space, kind))
    state.enforce(mobilize.site_ban(state, kind, space))
    charge(
        state,
        state.power,
        CLEARING_COST,
        "purchase",
        f"a site in the jungle of {space}",
        JUNGLE_COST,
        space=space,
    )


@mechanic.step("sites.build")
def build_on_cleared_sites(state: State) -> None:
    """A facility left unplaced goes where its site was paid for, before any other default."""
    for space, kind in _cleared(state):
        if kind in mobilize.waiting(state) and not mobilize.site_ban(state, kind, space):
            trial = state.trial()
            with suppress(IllegalOrder):  # It would take the only site of another facility.
                mobilize.place(trial, Place((Selection(kind, 1),), space))
                state.adopt(trial)


@mechanic.step("sites.refund")
def refund_unused_sites(state: State) -> None:
    for space, kind in _cleared(state):
        if all(unit.kind != kind for unit, _ in state.units(space)):
            text = f"{state.power} built nothing on its site in {space}, and gets {CLEARING_COST} back."
            credit(state, state.power, CLEARING_COST, "refund", text, JUNGLE_COST)


@mechanic.amend(repair_price)
def dearer_in_jungles(base: Callable[..., int], state: State, space: str) -> int:
    return JUNGLE_REPAIR if is_jungle(state, space) else base(state, space)


@mechanic.order(Demolish, "purchase")
def demolish(state: State, order: Demolish) -> None:
    found = [g for g in state.own_units(order.space) if g[0].kind == order.facility]
    if not found or state.rules.domain[order.facility] != "facility":
        name = state.rules.unit_types[order.facility].name
        raise state.refuse(DEMOLISH, f"{state.power} has no such facility ({name}) in {order.space}.")
    destroy(state, order.space, found, f"in {order.space}, demolished", DEMOLISH)


@mechanic.amend(further_limits)
def sites_and_facilities(base: Callable[..., dict[str, Any]], state: State) -> dict[str, Any]:
    if state.phase != "purchase":
        return base(state)
    held = [space for space in state.board.territories if held_all_turn(state, space)]
    return {
        **base(state),
        "jungle_sites": [space for space in held if is_jungle(state, space)],
        "facilities": [
            {"space": space, "facility": unit.kind}
            for space in held
            for unit, _ in state.own_units(space)
            if state.rules.domain[unit.kind] == "facility"
        ],
    }
