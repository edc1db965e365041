"""New installations and upgrades: ordered for a territory in the purchase phase, and there at placement."""

from collections.abc import Callable
from typing import Any

from sandbox.engine.asking import further_limits
from sandbox.engine.mechanic import Mechanic
from sandbox.engine.state import Refusal, State
from sandbox.model.position import Purchase
from sandbox.rules.availability import ownership_ban
from sandbox.rules.mobilize import erect
from sandbox.rules.purchase import charge, price, sale_ban
from sandbox.rules.relations import economy_of, held_all_turn, value_of
from sandbox.variants.classic_house.installations import gun_in
from sandbox.variants.classic_house.orders import Build
from sandbox.variants.classic_house.technology import discounted

mechanic = Mechanic("classic_house.construction")
COST = mechanic.cite("installation.cost")
WHERE = mechanic.cite("installation.where")
ONE_OF_EACH = mechanic.cite("ruling.one_of_each")
UPGRADES = {"radar": mechanic.cite("tech.radar"), "rocket": mechanic.cite("tech.rockets")}

mechanic.insert("mobilize", "construction.finish", before="mobilize.orders")


def under_construction(state: State) -> tuple[tuple[str, str], ...]:
    """This turn's orders: the kind and the territory."""
    return tuple(state.turn_marked("building", ()))


def _cost(state: State, kind: str, space: str) -> int:
    if "upgrade" in state.rules.unit_types[kind].traits:
        return price(state, kind)
    return discounted(state, state.rules.list_price(state.power, kind) * value_of(state, space))


def _ban(state: State, kind: str, space: str) -> Refusal | None:
    unit, types = state.rules.unit_types[kind], state.rules.unit_types
    if unit.domain != "facility":
        return Refusal(COST, f"{unit.plural.capitalize()} are not installations. Use buy().")
    if not held_all_turn(state, space):
        return Refusal(WHERE, f"{space} is not a territory that {state.power} holds.")
    if not value_of(state, space):
        return Refusal(WHERE, f"{space} is worth nothing.")
    ordered = [each for each, site in under_construction(state) if site == space]
    if kind in ordered or any(there.kind == kind for there, _ in state.units(space)):
        return Refusal(ONE_OF_EACH, f"{space} can hold only one {unit.name}.")
    if "builds_sea" in unit.traits and not state.board.sea_neighbours[space]:
        return Refusal(ONE_OF_EACH, f"{space} has no coast.")
    if key := next((key for trait, key in UPGRADES.items() if trait in unit.traits), ""):
        if refusal := ownership_ban(state, state.power, kind):
            return Refusal(key, refusal.reason)
        if not gun_in(state, space) and not any("anti_air" in types[each].traits for each in ordered):
            return Refusal(key, f"{space} has no AA gun to upgrade.")
    return ownership_ban(state, state.power, kind)


@mechanic.amend(sale_ban)
def built_to_order(base: Callable[..., Refusal | None], state: State, kind: str) -> Refusal | None:
    if (unit := state.rules.unit_types[kind]).domain == "facility":
        reason = (
            f"Order {unit.plural} for their territory in the purchase phase: build({unit.name!r}, territory)."
        )
        return Refusal(COST, reason)
    return base(state, kind)


@mechanic.order(Build, "purchase")
def build(state: State, order: Build) -> None:
    kind, space = order.facility, order.space
    state.enforce(_ban(state, kind, space))
    economy, cost = economy_of(state, state.power, space), _cost(state, kind, space)
    what, units = f"the new {state.rules.unit_types[kind].name} in {space}", [[state.power, kind, 1]]
    charge(state, economy, cost, "purchase", what, COST, space=space, units=units)
    state.position.purchases += (Purchase(economy, kind, cost, 1),)
    state.extend_turn_mark("building", (kind, space))


@mechanic.step("construction.finish")
def finish(state: State) -> None:
    for kind, space in under_construction(state):
        if held_all_turn(state, space) and all(unit.kind != kind for unit, _ in state.units(space)):
            erect(state, kind, space)
        else:
            name = state.rules.unit_types[kind].name
            state.log(
                "warning", f"An edit has left no place for the new {name} in {space}.", WHERE, space=space
            )
    domain = state.rules.domain
    state.position.purchases = tuple(p for p in state.position.purchases if domain[p.kind] != "facility")


@mechanic.amend(further_limits)
def on_offer(base: Callable[..., dict[str, Any]], state: State) -> dict[str, Any]:
    if state.phase != "purchase":
        return base(state)
    held = [space for space, owner in state.position.owner.items() if owner == state.power]
    plots = {
        kind: {space: _cost(state, kind, space) for space in held if not _ban(state, kind, space)}
        for kind, domain in state.rules.domain.items()
        if domain == "facility"
    }
    return base(state) | {"may_build": {kind: prices for kind, prices in plots.items() if prices}}
