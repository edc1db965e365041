"""Bombers that carry land units."""

from collections.abc import Callable, Sequence
from typing import Any

from msgspec.structs import replace

from sandbox.engine.asking import further_limits
from sandbox.engine.mechanic import Mechanic
from sandbox.engine.state import Refusal, State
from sandbox.model.units import ACTED, DONE, Unit, census
from sandbox.rules.movement import landing
from sandbox.rules.movement.orders import send
from sandbox.rules.movement.routes import Route, attacking, find_route, start_ban
from sandbox.rules.movement.travel import Leg, travel
from sandbox.rules.relations import is_friendly, was_hostile
from sandbox.rules.selection import select
from sandbox.rules.wording import cargo_note, counted, force_text, notes_on, rows
from sandbox.variants.coldwar1955.core.land import has_tech
from sandbox.variants.coldwar1955.movement.aircraft import bombers_use_carriers
from sandbox.variants.coldwar1955.movement.orders import Airlift

mechanic = Mechanic("coldwar1955.airlift")
LOAD = mechanic.cite("airlift.load")
MUST_DROP = mechanic.cite("airlift.must_drop")
FERRY = mechanic.cite("airlift.noncombat")

mechanic.insert("noncombat_move", "airlift.unload", after="noncombat.finish")


def _seats(state: State) -> int:
    return 2 if has_tech(state, state.power, "extremely_heavy_air_transport") else 1


def _kinds_carried(state: State) -> tuple[str, ...]:
    if _seats(state) == 1 and not has_tech(state, state.power, "heavy_strategic_air_transport"):
        return state.rules.having("on_foot")
    guns = state.rules.having("anti_air")
    return tuple(kind for kind, domain in state.rules.domain.items() if domain == "land" and kind not in guns)


def _boarding_ban(state: State, unit: Unit, territory: str) -> Refusal | None:
    if unit.kind not in _kinds_carried(state):
        return Refusal(LOAD, f"the bombers of {state.power} cannot carry {state.profile(unit).plural}.")
    if unit.came_from or unit.flags & ACTED:
        return Refusal(LOAD, "it has moved or fought this turn.")
    return start_ban(state, unit, territory)


def _route(state: State, bomber: Unit, order: Airlift) -> Route:
    route = find_route(state, bomber, order.source, order.target, order.via)
    if isinstance(route, Refusal):
        raise state.refuse(route.key, f"The bomber in {order.source}: {route.reason}")
    return route


@mechanic.order(Airlift, "combat_move", "noncombat_move")
def airlift(state: State, order: Airlift) -> None:
    source, target, seas = order.source, order.target, state.board.seas
    if attacking(state) and (target in seas or not was_hostile(state, target)):
        raise state.refuse(
            MUST_DROP, f"A loaded bomber must attack a hostile territory, and {target} is not."
        )
    if source in seas or target in seas or not (attacking(state) or is_friendly(state, source)):
        raise state.refuse(FERRY, f"Bombers cannot ferry cargo from {source} to {target}.")
    taken = select(
        state, order.units, state.own_units(source), source, lambda u: _boarding_ban(state, u, source)
    )
    troops, seats = [unit for unit, count, _ in taken for _ in range(count)], _seats(state)
    loads = [troops[start : start + seats] for start in range(0, len(troops), seats)]
    free = [
        unit
        for unit, count in state.own_units(source)
        if "payload" in state.profile(unit).traits and not (unit.came_from or unit.flags or unit.mission)
        for _ in range(count)
    ]
    if len(free) < len(loads):
        has = f"{state.power} has {len(free)} in {source} that have not moved"
        raise state.refuse(LOAD, f"That takes {counted(len(loads), 'bomber')}, and {has}.")
    legs = []
    for bomber, load in zip(free, loads, strict=False):
        loaded = bomber.carrying(unit.flagged(ACTED) for unit in load)
        legs.append(Leg(loaded, 1, _route(state, loaded, order)))
        state.swap(source, bomber, loaded)
    groups = [(unit, count) for unit, count, _ in taken]
    for unit, count in groups:
        state.remove(source, unit, count)
    text = f"{state.power} loads {force_text(state, groups)} onto {counted(len(legs), 'bomber')} in {source}."
    state.log("airlift", text, LOAD if attacking(state) else FERRY, space=source, units=rows(groups))
    send(state, legs)


def _is_loaded_bomber(state: State, unit: Unit) -> bool:
    return bool(unit.cargo) and state.rules.domain[unit.kind] == "air"


@mechanic.amend(start_ban)
def committed_to_its_drop(
    base: Callable[..., Refusal | None], state: State, unit: Unit, space: str
) -> Refusal | None:
    if unit.came_from and _is_loaded_bomber(state, unit) and attacking(state):
        return Refusal(MUST_DROP, f"it is to drop its cargo in {space}.")
    return base(state, unit, space)


def _unload(state: State, territory: str, bomber: Unit, count: int) -> Unit:
    emptied = bomber.carrying(())
    state.swap(territory, bomber, emptied, count)
    troops = [(unit, count) for unit in bomber.cargo]
    for unit, _ in troops:
        state.add(territory, replace(unit, flags=ACTED | DONE, came_from=bomber.came_from), count)
    text = f"{bomber.power} sets down {force_text(state, troops)} in {territory}."
    state.log("airlift", text, FERRY, power=bomber.power, space=territory, units=rows(troops))
    return emptied


@mechanic.amend(travel)
def cargo_leaves_where_it_lands(
    base: Callable[..., list[Unit]], state: State, legs: Sequence[Leg], mission: str = "", target: str = ""
) -> list[Unit]:
    return [
        _unload(state, leg.route[-1], unit, leg.number)
        if _is_loaded_bomber(state, unit) and not attacking(state) and leg.route[-1] not in state.board.seas
        else unit
        for leg, unit in zip(legs, base(state, legs, mission, target), strict=True)
    ]


@mechanic.step("airlift.unload")
def unload_bombers_that_retreated(state: State) -> None:
    for territory in state.board.territories:
        for unit, count in state.units(territory):
            if unit.cargo:
                _unload(state, territory, unit, count)


@mechanic.amend(landing.best_case)
def every_drop_is_made(base: Callable[..., None], state: State, outlook: landing.Outlook) -> None:
    """This matters only to a bomber that counts on a carrier, which it can use only when empty."""
    base(state, outlook)
    for territory in state.board.territories if bombers_use_carriers(state, state.power) else ():
        state.update(territory, lambda unit: unit.carrying(()) if unit.cargo else unit)


@mechanic.amend(notes_on)
def and_its_cargo(base: Callable[..., tuple[str, ...]], state: State, unit: Unit) -> tuple[str, ...]:
    notes = base(state, unit)
    if "payload" not in state.rules.unit_types[unit.kind].traits:
        return notes
    return (*notes, cargo_note(state.rules.data, census((each, 1) for each in unit.cargo)))


@mechanic.amend(further_limits)
def what_bombers_carry(base: Callable[..., dict[str, Any]], state: State) -> dict[str, Any]:
    if state.phase not in ("combat_move", "second_strike", "noncombat_move"):
        return base(state)
    return {**base(state), "airlift": {"per_bomber": _seats(state), "units": list(_kinds_carried(state))}}
