"""Buying and placing heroes, and the recruiting drives that they start."""

from collections.abc import Callable, Sequence
from typing import Any

from sandbox.engine.asking import further_limits
from sandbox.engine.mechanic import Mechanic
from sandbox.engine.runner import obey
from sandbox.engine.state import Refusal, State
from sandbox.model.edits import Edit
from sandbox.model.errors import IllegalEdit
from sandbox.model.orders import Buy, Order
from sandbox.model.units import Unit
from sandbox.rules.capture import control_changed
from sandbox.rules.factories import Depot, depots, factories, factory_ban
from sandbox.rules.mobilize import placement_ban
from sandbox.rules.purchase import Quota, price, quotas
from sandbox.rules.relations import city_in, value_of
from sandbox.rules.turns import turn_opened
from sandbox.rules.wording import counted, listed
from sandbox.variants.anniversary2.atomic.clouds import has_cloud
from sandbox.variants.anniversary2.bonds import bond_roll
from sandbox.variants.anniversary2.cities import open_cities, open_depots

mechanic = Mechanic("anniversary2.heroes")
PURCHASE = mechanic.cite("hero.purchase")
PLACEMENT = mechanic.cite("hero.placement")
RECRUIT = mechanic.cite("hero.recruit")
RECRUIT_LOST = mechanic.cite("hero.recruit_lost")

_SPENT, _DRIVES, _LED = "bonds spent on heroes", "recruiting drives", "drives led by heroes"


class SetRecruiting(Edit, frozen=True):
    name = "edit.recruiting"
    space: str
    marked: bool


def is_hero(state: State, unit: Unit) -> bool:
    return "hero" in state.rules.unit_types[unit.kind].traits


def _is_heroic(state: State, kind: str) -> bool:
    return is_hero(state, Unit(state.power, kind))


@mechanic.amend(quotas)
def while_bond_money_lasts(base: Callable[..., list[Quota]], state: State) -> list[Quota]:
    left = bond_roll(state) - state.turn_marked(_SPENT, 0)
    reason = f"{state.power} has {counted(left, 'IPC')} of this turn's bond money left"
    heroes = state.rules.having("hero")
    return [*base(state), *(Quota(PURCHASE, (kind,), left // price(state, kind), reason) for kind in heroes)]


@mechanic.amend(obey)
def paid_out_of_bonds(
    base: Callable[..., None], state: State, order: Order, handler: Callable[[State, Order], None]
) -> None:
    base(state, order, handler)
    bought = order.units if isinstance(order, Buy) else ()
    if cost := sum(price(state, each.kind) * each.count for each in bought if _is_heroic(state, each.kind)):
        state.mark_turn(_SPENT, state.turn_marked(_SPENT, 0) + cost)


def _birthplaces(state: State) -> list[str]:
    working = factories(state)
    return [
        city
        for city in open_cities(state)
        if not has_cloud(state, city) or (city in state.rules.capitals and working.get(city))
    ]


@mechanic.amend(factory_ban)
def no_production_slot(
    base: Callable[..., Refusal | None], state: State, kind: str, site: str
) -> Refusal | None:
    if _is_heroic(state, kind):
        return Refusal(PLACEMENT, "Heroes appear in victory cities, not at complexes.")
    return base(state, kind, site)


@mechanic.amend(placement_ban)
def only_in_victory_cities(
    base: Callable[..., Refusal | None], state: State, kind: str, count: int, space: str
) -> Refusal | None:
    if _is_heroic(state, kind) and space not in (cities := _birthplaces(state)):
        where = listed(cities, "or") or "no victory city"
        return Refusal(PLACEMENT, f"A hero cannot appear in {space}. {state.power} can use {where}.")
    return base(state, kind, count, space)


def drives(state: State) -> tuple[str, ...]:
    """The territories with a recruitment marker."""
    return tuple(state.marked(_DRIVES, ()))


def _mark_drive(state: State, space: str, marked: bool) -> None:
    others = set(drives(state)) - {space}
    state.mark(_DRIVES, state.board.in_order(others | {space} if marked else others))


def recruits(state: State) -> dict[str, int]:
    """How many infantry each of the mover's drives can raise this turn, a complex there included."""
    marked, led = drives(state), state.turn_marked(_LED, ())
    return {
        city: value_of(state, city) if city in led else min(value_of(state, city), bond_roll(state))
        for city in (open_cities(state) if marked else ())
        if city in marked and not has_cloud(state, city)
    }


@mechanic.amend(depots)
def cities_and_drives(base: Callable[..., Sequence[Depot]], state: State) -> Sequence[Depot]:
    heroes = state.rules.having("hero")
    found = [*base(state), *open_depots(state, "the people of", heroes, _birthplaces)]
    if raised := recruits(state):
        working, infantry = factories(state), tuple(map(state.rules.counts_as, heroes))
        found += [
            Depot(f"the recruiting drive in {city}", city, max(0, most - working.get(city, 0)), infantry)
            for city, most in raised.items()
        ]
    return found


@mechanic.amend(turn_opened)
def heroes_start_drives(base: Callable[..., None], state: State) -> None:
    base(state)
    for space, owner in state.position.owner.items():
        led = owner == state.power and any(is_hero(state, unit) for unit, _ in state.own_units(space))
        if led and city_in(state, space) and not has_cloud(state, space):
            state.extend_turn_mark(_LED, space)
            if space not in drives(state):
                _mark_drive(state, space, True)
                state.log("recruiting", f"A hero starts a recruiting drive in {space}.", RECRUIT, space=space)


@mechanic.amend(control_changed)
def drive_ends(base: Callable[..., None], state: State, territory: str, previous: str, key: str) -> None:
    base(state, territory, previous, key)
    if territory in drives(state) and state.position.owner[territory] != previous:
        _mark_drive(state, territory, False)
        text = f"The recruiting drive in {territory} ends."
        state.log("recruiting", text, RECRUIT_LOST, power=previous, space=territory)


@mechanic.amend(further_limits)
def tell_the_buyer(base: Callable[..., dict[str, Any]], state: State) -> dict[str, Any]:
    limits = base(state)
    if state.phase == "purchase" and (raised := recruits(state)):
        notice = f"Recruiting can place infantry: {listed([f'{n} in {city}' for city, n in raised.items()])}."
        return {**limits, "notices": [*limits.get("notices", ()), notice]}
    return limits


@mechanic.order(SetRecruiting)
def set_recruiting(state: State, order: SetRecruiting) -> None:
    space = order.space
    if space in state.board.seas or not city_in(state, space):
        raise IllegalEdit(f"{space} has no victory city to recruit in.")
    _mark_drive(state, space, order.marked)
    state.log("edit", f"Edit: {space} has {'a' if order.marked else 'no'} recruiting drive.", space=space)
