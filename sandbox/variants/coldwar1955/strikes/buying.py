"""Buying weapons and Radiation Hardening in the purchase phase, to arrive with mobilization."""

from collections.abc import Callable
from typing import Any

from sandbox.engine.asking import further_limits
from sandbox.engine.mechanic import Mechanic
from sandbox.engine.secrecy import secret
from sandbox.engine.state import Refusal, State
from sandbox.model.errors import IllegalEdit
from sandbox.rules.accounts import credit
from sandbox.rules.factories import facility_class
from sandbox.rules.purchase import charge
from sandbox.variants.coldwar1955.core.diplomacy import is_major
from sandbox.variants.coldwar1955.core.effects import ban, modifier
from sandbox.variants.coldwar1955.core.land import has_tech
from sandbox.variants.coldwar1955.strikes.orders import BuyWeapons, Harden, SetStockpile
from sandbox.variants.coldwar1955.strikes.stockpile import WEAPONS, change_stock, stock
from sandbox.variants.coldwar1955.strikes.weapons import ARSENAL, is_unlocked, weapons_text

mechanic = Mechanic("coldwar1955.buying_weapons")
BUY = mechanic.cite("purchase.nuclear")
STOCKPILE = mechanic.cite("nuclear.stockpile")
HARDENING = mechanic.cite("tech.radiation_hardening")
LASTING = mechanic.cite("event.lasting")

HARDENING_COST = 5

mechanic.insert("mobilize", "hardening.expire", before="mobilize.orders")
mechanic.insert("mobilize", "weapons.deliver", after="mobilize.finish")

Site = tuple[str, str]
"""A territory and a class of facility."""


def price(state: State, power: str, kind: str) -> int:
    printed = state.rules.settings.thresholds[f"price_{kind}"]
    return max(0, printed + modifier(state, power, "weapon prices", kind))


def on_order(state: State, power: str) -> tuple[tuple[str, int], ...]:
    """Weapons paid for and not yet delivered, by kind and count."""
    return tuple(state.marked(secret(power, "weapons on order"), ()))


def _sale_ban(state: State, kind: str) -> Refusal | None:
    if not is_unlocked(state, state.power, kind):
        return Refusal(BUY, f"{state.power} has not researched {ARSENAL[kind].name} weapons.")
    return ban(state, state.power, "buy weapons", LASTING, kind)


@mechanic.order(BuyWeapons, "purchase")
def buy_weapons(state: State, order: BuyWeapons) -> None:
    power, kind = state.power, order.weapon
    state.enforce(_sale_ban(state, kind))
    charge(state, power, price(state, power, kind) * order.count, "purchase", "nuclear weapons", BUY)
    state.mark(secret(power, "weapons on order"), (*on_order(state, power), (kind, order.count)))
    state.log("weapons", f"{power} orders {weapons_text(kind, order.count)}.", BUY, secret_of=[power])


def hardened(state: State) -> tuple[Site, ...]:
    return tuple(state.marked("hardened", ()))


def _hardening_ordered(state: State) -> tuple[Site, ...]:
    return tuple(state.marked(f"hardening ordered by {state.power}", ()))


def _stands(state: State, space: str, kind: str) -> bool:
    there = (unit.kind for unit, _ in state.units(space) if state.rules.domain[unit.kind] == "facility")
    return any(facility_class(state, each) == kind for each in there)


def _hardening_ban(state: State, space: str, kind: str) -> Refusal | None:
    power, site, name = state.power, (space, facility_class(state, kind)), state.rules.unit_types[kind].name
    if not has_tech(state, power, "radiation_hardening"):
        return Refusal(HARDENING, f"{power} has not researched Radiation Hardening.")
    stands = _stands(state, *site)
    bought = state.rules.domain[kind] == "facility" and any(p.kind == kind for p in state.position.purchases)
    if state.position.owner.get(space) != power or not (stands or bought):
        return Refusal(HARDENING, f"{power} has no such facility ({name}) in {space}, nor one to put there.")
    if (stands and site in hardened(state)) or site in _hardening_ordered(state):
        return Refusal(HARDENING, f"Hardening for the {name} in {space} has been paid for already.")
    return None


@mechanic.order(Harden, "purchase")
def harden(state: State, order: Harden) -> None:
    state.enforce(_hardening_ban(state, order.space, order.facility))
    what = f"hardening the {state.rules.unit_types[order.facility].name} in {order.space}"
    charge(state, state.power, HARDENING_COST, "purchase", what, HARDENING, space=order.space)
    site = (order.space, facility_class(state, order.facility))
    state.mark(f"hardening ordered by {state.power}", (*_hardening_ordered(state), site))


@mechanic.step("hardening.expire")
def forget_lost_facilities(state: State) -> None:
    """Before anything is built, so that a new facility does not inherit its forerunner's hardening."""
    if sites := hardened(state):
        state.mark("hardened", tuple(site for site in sites if _stands(state, *site)))


@mechanic.step("weapons.deliver")
def deliver(state: State) -> None:
    power = state.power
    for kind, count in on_order(state, power):
        change_stock(state, power, kind, count)
        text = f"{power} adds {weapons_text(kind, count)} to its stockpile."
        state.log("weapons", text, STOCKPILE, secret_of=[power])
        state.mark(secret(power, "weapons on order"), ())
    for space, kind in _hardening_ordered(state):
        if state.position.owner[space] == power and _stands(state, space, kind):
            state.mark("hardened", (*hardened(state), (space, kind)))
            state.log("hardened", f"{power} hardens a facility in {space}.", HARDENING, space=space)
        else:
            text = f"{power} has nothing to harden in {space}, and gets {HARDENING_COST} back."
            credit(state, power, HARDENING_COST, "refund", text, HARDENING)
        state.mark(f"hardening ordered by {power}", ())


@mechanic.amend(further_limits)
def weapons_for_sale(base: Callable[..., dict[str, Any]], state: State) -> dict[str, Any]:
    if state.phase != "purchase":
        return base(state)
    may_harden = has_tech(state, state.power, "radiation_hardening")
    return {
        **base(state),
        "weapon_prices": {k: price(state, state.power, k) for k in WEAPONS if not _sale_ban(state, k)},
        "may_harden": [
            {"space": space, "facility": unit.kind}
            for space in (state.board.territories if may_harden else ())
            for unit, _ in state.own_units(space)
            if state.rules.domain[unit.kind] == "facility" and not _hardening_ban(state, space, unit.kind)
        ],
    }


@mechanic.order(SetStockpile)
def edit_stockpile(state: State, order: SetStockpile) -> None:
    power, kind, question = order.power, order.weapon, state.position.pending
    if not is_major(state, power):
        raise IllegalEdit(f"{power} is a minor power, and has no stockpile.")
    if question and question.kind in ("interceptors", "intercepted"):
        raise IllegalEdit("A stockpile cannot be edited while missiles are intercepted. Answer, or undo.")
    change_stock(state, power, kind, order.count - stock(state, power)[kind])
    text, public = f"Edit: {power} has {weapons_text(kind, order.count)}.", f"Edit: the stockpile of {power}."
    state.log("edit", text, power=power, secret_of=[power], public=public)
