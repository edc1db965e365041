"""Aircraft that carry land units. The passengers are cargo, and are lost with the aircraft.

A noncombat flight sets them down where it ends. In an attack the variant says when, by calling `set_down`.
"""

from collections.abc import Callable, Sequence
from typing import Any

from msgspec.structs import replace

from sandbox.engine.asking import further_limits
from sandbox.engine.mechanic import Mechanic, RuleFunction
from sandbox.engine.state import Refusal, State
from sandbox.model.orders import Airlift
from sandbox.model.units import ACTED, DONE, Group, Unit, census
from sandbox.rules.movement.orders import send
from sandbox.rules.movement.routes import Route, attacking, start_ban
from sandbox.rules.movement.search import find_route
from sandbox.rules.movement.travel import Leg, travel
from sandbox.rules.relations import was_hostile
from sandbox.rules.selection import select
from sandbox.rules.wording import cargo_note, counted, force_text, listed, notes_on, rows

mechanic = Mechanic("airlift")
LOAD = mechanic.cite("airlift.load")
MUST_DROP = mechanic.cite("airlift.must_drop")
FERRY = mechanic.cite("airlift.noncombat")

mechanic.insert("noncombat_move", "airlift.unload", after="noncombat.finish")


@RuleFunction
def seats(state: State, plane: Unit) -> int:
    """How many land units this aircraft carries."""
    return state.profile(plane).traits.get("seats", 0)


@RuleFunction
def passenger_kinds(state: State) -> tuple[str, ...]:
    """What the mover's aircraft can carry."""
    return state.rules.having("light")


@RuleFunction
def passenger_ban(state: State, unit: Unit, source: str, target: str) -> Refusal | None:
    """Why this unit cannot board for that flight."""
    if unit.kind not in passenger_kinds(state):
        return Refusal(LOAD, f"the aircraft of {state.power} cannot carry {state.profile(unit).plural}.")
    if unit.came_from or unit.flags & ACTED:
        return Refusal(LOAD, "it has moved or fought this turn.")
    return start_ban(state, unit, source)


@RuleFunction
def flight_ban(state: State, plane: Unit, source: str, target: str) -> Refusal | None:
    """Why this kind of aircraft cannot carry troops between these spaces now, however near they are."""
    name, seas = state.profile(plane).name, state.board.seas
    if attacking(state) and (target in seas or not was_hostile(state, target)):
        return Refusal(MUST_DROP, f"A loaded {name} must attack a hostile territory, and {target} is not.")
    if source in seas or target in seas:
        return Refusal(FERRY, f"A {name} cannot ferry cargo from {source} to {target}.")
    return None


def is_loaded(state: State, unit: Unit) -> bool:
    """Whether this is an aircraft with cargo aboard."""
    return bool(unit.cargo) and state.rules.domain[unit.kind] == "air"


def carrier_kinds(state: State) -> list[str]:
    """The mover's kinds of aircraft that have seats."""
    planes = (kind for kind, domain in state.rules.domain.items() if domain == "air")
    return [kind for kind in planes if seats(state, Unit(state.power, kind))]


def idle_planes(state: State, space: str, kinds: Sequence[str]) -> list[Unit]:
    """The mover's aircraft of these kinds that have done nothing yet, one entry for each."""
    return [
        unit
        for unit, count in state.own_units(space)
        if unit.kind in kinds and not (unit.came_from or unit.flags or unit.mission or unit.cargo)
        for _ in range(count)
    ]


@RuleFunction
def no_aircraft_reason(state: State) -> Refusal:
    """Why none of the mover's aircraft has seats."""
    return Refusal(LOAD, f"{state.power} has no kind of aircraft that carries troops.")


def _usable_kinds(state: State, source: str, target: str) -> list[str]:
    kinds = sorted(carrier_kinds(state), key=lambda kind: not idle_planes(state, source, [kind]))
    bans = {kind: flight_ban(state, Unit(state.power, kind), source, target) for kind in kinds}
    if all(bans.values()):
        state.enforce(bans[kinds[0]] if kinds else no_aircraft_reason(state))
    usable = [kind for kind in kinds if not bans[kind]]
    if not idle_planes(state, source, usable):
        # What stands there explains more than what does not.
        state.enforce(bans[kinds[0]] if idle_planes(state, source, kinds) else None)
    return usable


def board(state: State, troops: Sequence[Group], order: Airlift, kinds: Sequence[str]) -> list[Leg]:
    """Put troops on as few aircraft of these kinds as will take them, and find each its route."""
    source, waiting = order.source, [unit for unit, count in troops for _ in range(count)]
    free, legs = idle_planes(state, source, kinds), list[Leg]()
    names = listed([state.rules.unit_types[kind].name for kind in kinds], "or")
    needed = -(-len(waiting) // max(seats(state, Unit(state.power, kind)) for kind in kinds))
    if sum(seats(state, plane) for plane in free) < len(waiting):
        has = f"{state.power} has {len(free)} in {source} that have not moved"
        raise state.refuse(LOAD, f"That takes {counted(needed, names)}, and {has}.")
    for plane in free:
        load, waiting = waiting[: seats(state, plane)], waiting[seats(state, plane) :]
        if load:
            loaded = plane.carrying(unit.flagged(ACTED) for unit in load)
            legs.append(Leg(loaded, 1, _route(state, loaded, order)))
            state.swap(source, plane, loaded)
    for unit, count in troops:
        state.remove(source, unit, count)
    planes = force_text(state, [(leg.unit, 1) for leg in legs])
    text = f"{state.power} loads {force_text(state, troops)} onto {planes} in {source}."
    state.log("airlift", text, LOAD if attacking(state) else FERRY, space=source, units=rows(troops))
    return legs


def _route(state: State, plane: Unit, order: Airlift) -> Route:
    route = find_route(state, plane, order.source, order.target, order.via)
    if isinstance(route, Refusal):
        raise state.refuse(route.key, f"The {state.profile(plane).name} in {order.source}: {route.reason}")
    return route


@mechanic.order(Airlift, "combat_move", "noncombat_move")
def airlift(state: State, order: Airlift) -> None:
    source, target = order.source, order.target
    kinds = _usable_kinds(state, source, target)
    taken = select(
        state, order.units, state.own_units(source), source, lambda u: passenger_ban(state, u, source, target)
    )
    send(state, board(state, [(unit, count) for unit, count, _ in taken], order, kinds))


@mechanic.amend(start_ban)
def committed_to_its_drop(
    base: Callable[..., Refusal | None], state: State, unit: Unit, space: str
) -> Refusal | None:
    if unit.came_from and is_loaded(state, unit) and attacking(state):
        return Refusal(MUST_DROP, f"it is to drop its cargo in {space}.")
    return base(state, unit, space)


def set_down(
    state: State, territory: str, plane: Unit, count: int, key: str = FERRY, flags: int = ACTED | DONE
) -> Unit:
    """Unload `count` aircraft like this one, and return it as it now is. The troops get `flags`."""
    emptied = plane.carrying(())
    state.swap(territory, plane, emptied, count)
    troops, fights = [(unit, count) for unit in plane.cargo], bool(state.position.battle)
    for unit, _ in troops:
        state.add(territory, replace(unit, flags=flags, came_from="" if fights else plane.came_from), count)
    text = f"{plane.power} {'drops' if fights else 'sets down'} {force_text(state, troops)} in {territory}."
    state.log("airlift", text, key, power=plane.power, space=territory, units=rows(troops))
    return emptied


@mechanic.amend(travel)
def cargo_leaves_where_it_lands(
    base: Callable[..., list[Unit]], state: State, legs: Sequence[Leg], mission: str = "", target: str = ""
) -> list[Unit]:
    return [
        set_down(state, leg.route[-1], unit, leg.number)
        if is_loaded(state, unit) and not attacking(state) and leg.route[-1] not in state.board.seas
        else unit
        for leg, unit in zip(legs, base(state, legs, mission, target), strict=True)
    ]


@mechanic.step("airlift.unload")
def unload_those_that_turned_back(state: State) -> None:
    for territory in state.board.territories:
        for unit, count in state.units(territory):
            if unit.cargo:
                set_down(state, territory, unit, count)


@mechanic.amend(notes_on)
def and_its_cargo(base: Callable[..., tuple[str, ...]], state: State, unit: Unit) -> tuple[str, ...]:
    notes = base(state, unit)
    if state.rules.domain[unit.kind] != "air" or not (unit.cargo or seats(state, unit)):
        return notes
    return (*notes, cargo_note(state.rules.data, census((each, 1) for each in unit.cargo)))


@mechanic.amend(further_limits)
def what_aircraft_carry(base: Callable[..., dict[str, Any]], state: State) -> dict[str, Any]:
    moving = state.phase in ("combat_move", "second_strike", "noncombat_move")
    if not (moving and (kinds := carrier_kinds(state))):
        return base(state)
    room = {kind: seats(state, Unit(state.power, kind)) for kind in kinds}
    return {**base(state), "airlift": {"seats": room, "units": list(passenger_kinds(state))}}
