"""Repairs to installations and battleships: paid for in the purchase phase, and done at placement."""

from collections.abc import Callable
from typing import Any

from msgspec.structs import replace

from sandbox.engine.asking import choose, further_limits
from sandbox.engine.mechanic import Mechanic
from sandbox.engine.state import Refusal, State
from sandbox.model.orders import Repair
from sandbox.model.position import Frame
from sandbox.model.units import DONE, WITHDRAWN, Group, Unit
from sandbox.rules.purchase import charge, note_advance, settle_advances
from sandbox.rules.relations import allied, economy_of, free_economies
from sandbox.rules.wording import counted, rows, some
from sandbox.variants.classic_house.economy.production import SHIPS, ordered_repairs, output_of, unplaceable
from sandbox.variants.classic_house.installations import installations_in
from sandbox.variants.classic_house.technology import discounted

mechanic = Mechanic("classic_house.repairs")
INSTALLATION = mechanic.cite("repair.installation")
BATTLESHIP = mechanic.cite("repair.battleship")
PROCEDURE = mechanic.cite("ruling.repair_procedure")

mechanic.insert("mobilize", "repairs.finish", after="mobilize.finish")

IN_DOCK = "repair"
"""The mission of a ship under repair."""


@mechanic.order(Repair, "purchase")
def repair(state: State, order: Repair) -> None:
    (_repair_ships if order.space in state.board.seas else _repair_installations)(state, order)


def _unrepaired(state: State, space: str) -> dict[Unit, int]:
    """The mover's damaged installations there, with the damage that is not yet paid for."""
    paid = ordered_repairs(state)
    own = (unit for unit in installations_in(state, space) if unit.power == state.power)
    return {unit: left for unit in own if (left := unit.damage - paid.get((space, unit.kind), 0)) > 0}


def _bill(state: State, space: str, unit: Unit, points: int) -> int:
    """For the discount, all of a turn's repairs to one installation are one item."""
    rate, earlier = (
        state.profile(unit).traits.get("repair_cost", 1),
        ordered_repairs(state).get((space, unit.kind), 0),
    )
    return discounted(state, rate * (earlier + points)) - discounted(state, rate * earlier)


def _repair_installations(state: State, order: Repair) -> None:
    space = order.space
    jobs = {
        unit: left for unit, left in _unrepaired(state, space).items() if order.facility in ("", unit.kind)
    }
    if not jobs:
        raise state.refuse(INSTALLATION, f"{state.power} has no such damage left to repair in {space}.")
    if order.amount and (len(jobs) > 1 or order.amount > max(jobs.values())):
        there = ", ".join(f"{left} on the {state.profile(unit).name}" for unit, left in jobs.items())
        reason = f"Name one installation, and no more damage than it has. {space} has {there}."
        raise state.refuse(INSTALLATION, reason)
    for unit, left in jobs.items():
        points, economy = order.amount or left, economy_of(state, state.power, space)
        what = f"repairing {points} damage to the {state.profile(unit).name} in {space}"
        cost = _bill(state, space, unit, points)
        charge(state, economy, cost, "repair", what, INSTALLATION, space=space)
        note_advance(state, economy, cost, "repairs")
        state.extend_turn_mark("repairing", (space, unit.kind, unit.damage - left + points))


def _damaged_ships(state: State, zone: str) -> list[Group]:
    """The mover's own first. An ally that has refused is not asked again this turn."""
    ships = [
        (unit, count)
        for unit, count in state.units(zone)
        if unit.damage
        and unit.mission != IN_DOCK
        and allied(state, state.power, unit.power)
        and (zone, unit.power) not in state.turn_marked("repair declined", ())
    ]
    return sorted(ships, key=lambda group: group[0].power != state.power)


def _ship_bill(state: State, ship: Unit) -> int:
    return discounted(state, state.rules.list_price(state.power, ship.kind) // 2)


def _ports(state: State, zone: str) -> tuple[str, ...]:
    return tuple(
        SHIPS.depot_in(site) for site in state.board.land_neighbours[zone] if output_of(state, SHIPS, site)
    )


def _dock_ban(state: State, zone: str, count: int) -> Refusal | None:
    if not (ports := _ports(state, zone)):
        return Refusal(BATTLESHIP, f"{zone} borders no port that {state.power} can use this turn.")
    trial = state.trial()
    trial.extend_turn_mark("placed", (count, ports))
    if unplaceable(trial):
        return Refusal(
            BATTLESHIP, f"The ports have no room this turn for {counted(count, 'repair')} in {zone}."
        )
    return None


def _repair_ships(state: State, order: Repair) -> None:
    zone = order.space
    named = (g for g in _damaged_ships(state, zone) if order.facility in ("", g[0].kind))
    ship, there = next((group for group in named if order.power in ("", group[0].power)), (None, 0))
    if ship is None or order.amount > there:
        raise state.refuse(
            BATTLESHIP, f"{zone} has {counted(there, 'such ship')} that {state.power} could repair."
        )
    count = order.amount or there
    if ship.power == state.power:
        _dock(state, zone, ship, count)
    else:
        # So that the ally is asked only about a repair that can be had.
        _dock(state.trial(), zone, ship, count)
        state.push(Frame("repairs.consent", (zone, ship.power, ship.kind, count)))


def _dock(state: State, zone: str, ship: Unit, count: int) -> None:
    state.enforce(_dock_ban(state, zone, count))
    what = f"repairing {some(state, ship, count)} of {ship.power} in {zone}"
    economy, cost = free_economies(state)[0], _ship_bill(state, ship) * count
    charge(state, economy, cost, "repair", what, BATTLESHIP, space=zone)
    note_advance(state, economy, cost, "repairs")
    state.extend_turn_mark("placed", (count, _ports(state, zone)))
    state.swap(zone, ship, replace(ship, mission=IN_DOCK).flagged(DONE | WITHDRAWN), count)


@mechanic.step("repairs.consent")
def ask_the_owner(state: State, zone: str, owner: str, kind: str, count: int) -> None:
    ship = next(unit for unit, _ in _damaged_ships(state, zone) if (unit.power, unit.kind) == (owner, kind))
    prompt = f"{state.power} offers to repair {some(state, ship, count)} of yours in {zone}, at its own cost."
    if choose(state, owner, "repair", prompt, ["accept", "decline"], key=PROCEDURE, space=zone) == "accept":
        _dock(state, zone, ship, count)
    else:
        state.extend_turn_mark("repair declined", (zone, owner))
        state.log("declined", f"{owner} declines the repair in {zone}.", PROCEDURE, power=owner, space=zone)


@mechanic.step("repairs.finish")
def finish(state: State) -> None:
    paid = ordered_repairs(state)
    settle_advances(state, "repairs")
    for space, stack in state.position.units.items():
        for unit, count in stack:
            if points := unit.damage if unit.mission == IN_DOCK else paid.get((space, unit.kind), 0):
                mended = replace(unit, damage=max(0, unit.damage - points), mission="")
                state.swap(space, unit, mended, count)
                text = f"In {space}, the damage to {some(state, unit, count)} is now {mended.damage}."
                key = BATTLESHIP if unit.mission else INSTALLATION
                state.log("repaired", text, key, power=unit.power, space=space, units=rows([(unit, count)]))


@mechanic.amend(further_limits)
def on_offer(base: Callable[..., dict[str, Any]], state: State) -> dict[str, Any]:
    if state.phase != "purchase":
        return base(state)
    works = [
        {
            "space": space,
            "facility": unit.kind,
            "damage": left,
            "economy": economy_of(state, owner, space),
            "prices": [_bill(state, space, unit, points) for points in range(1, left + 1)],
        }
        for space, owner in state.position.owner.items()
        if owner == state.power
        for unit, left in _unrepaired(state, space).items()
    ]
    ships = [
        {
            "space": zone,
            "unit": ship.kind,
            "power": ship.power,
            "count": count,
            "price": _ship_bill(state, ship),
        }
        for zone in state.board.in_order(state.board.seas)
        for ship, count in _damaged_ships(state, zone)
        if not _dock_ban(state, zone, 1)
    ]
    return base(state) | {"repairs": works, "ship_repairs": ships}
