"""Blocking. Ships sail as ordered; when every route is declared, those that are blocked are called back."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any

from msgspec.structs import replace

from sandbox.engine.asking import pick
from sandbox.engine.mechanic import Mechanic
from sandbox.engine.state import State
from sandbox.model.position import Frame
from sandbox.model.units import Group, Unit, size
from sandbox.rules.accounts import log_route
from sandbox.rules.combat.groups import has, having
from sandbox.rules.movement import blockade, transports
from sandbox.rules.movement.routes import Route, attacking
from sandbox.rules.movement.travel import arrived
from sandbox.rules.relations import enemies_in
from sandbox.rules.selection import pick_units, picked_groups, unit_options
from sandbox.rules.wording import counted, force_text, listed, notes_on
from sandbox.variants.classic_house.movement.fleets import is_warship, must_fight_there

mechanic = Mechanic("classic_house.blocking")
ONE_EACH = mechanic.cite("block.one_each")
SUBMARINES = mechanic.cite("block.subs")
UNBLOCKED = mechanic.cite("block.unblocked")
BATTLE = mechanic.cite("block.forces_battle")
BLOCKED_TRANSPORT = mechanic.cite("ruling.blocked_transport")

_MADE = "blocks made"
"""One row for each block this turn: the zone, the blocking power and whether it stopped a submarine."""
_STEP = "blocking step"

mechanic.insert("combat_move", "block.begin", before="engage")


@mechanic.amend(arrived)
def leave_a_wake(base: Callable[..., Unit], state: State, unit: Unit, route: Route) -> Unit:
    moved = base(state, unit, route)
    if attacking(state) and state.rules.domain[unit.kind] == "sea":
        return replace(moved, wake=(*unit.wake[:-1], *route))
    return moved


@mechanic.amend(transports.embark)
def remember_the_quay(
    base: Callable[..., Unit], state: State, territory: str, units: Sequence[Unit], zone: str, ship: Unit
) -> Unit:
    loaded = base(state, territory, units, zone, ship)
    if not ship.wake:
        return loaded
    new = list(loaded.cargo)
    for unit in ship.cargo:
        new.remove(unit)
    noted = loaded.carrying((*ship.cargo, *(replace(u, origin=territory, wake=ship.wake) for u in new)))
    state.swap(zone, loaded, noted)
    return noted


@mechanic.amend(notes_on)
def and_where_it_is_going(base: Callable[..., tuple[str, ...]], state: State, unit: Unit) -> tuple[str, ...]:
    notes, step = base(state, unit), state.turn_marked(_STEP)
    if not (step and len(unit.wake) > step):
        return notes
    return *notes, f"bound for {unit.wake[-1]}" if _goes_on(unit, step) else "stopping here"


def _goes_on(ship: Unit, step: int) -> bool:
    return len(ship.wake) > step + 1


def _under_way(state: State) -> list[Group]:
    zones = state.board.in_order(zone for zone in state.board.seas if state.units(zone))
    return [group for zone in zones for group in state.own_units(zone) if group[0].wake]


def _entering(state: State, step: int, zone: str) -> list[Group]:
    """The ships that enter the zone on this step of their routes. Each stands at the end of its wake."""
    return [group for group in _under_way(state) if group[0].wake[step : step + 1] == (zone,)]


@mechanic.step("block.begin")
def begin(state: State) -> None:
    if longest := max((len(ship.wake) for ship, _ in _under_way(state)), default=0):
        state.push(*(Frame("block.step", (step,)) for step in range(1, longest)), "block.end")


@mechanic.step("block.step")
def take_step(state: State, step: int) -> None:
    zones = {ship.wake[step] for ship, _ in _under_way(state) if len(ship.wake) > step}
    state.mark_turn(_STEP, step)
    frames = []
    for zone in state.board.in_order(zones):
        ships = _entering(state, step, zone)
        if powers := [power for power in state.rules.powers if _within_reach(state, power, zone, ships)]:
            frames += [Frame("block.choose", (step, zone, power)) for power in powers]
            frames.append(Frame("block.sail_on", (step, zone)))
    state.push(*frames)


def _free_blockers(state: State, power: str, zone: str) -> tuple[int, int]:
    """How many more ships the power can block there, and how many of those may be submarines."""
    guards = [g for g in enemies_in(state, zone) if g[0].power == power and is_warship(state, g[0])]
    made = state.turn_marked(_MADE, ())
    submarines = made.count((zone, power, True))
    free = size(guards) - submarines - made.count((zone, power, False))
    return free, min(free, size(having(state, guards, "detect")) - submarines)


def _within_reach(state: State, power: str, zone: str, ships: Iterable[Group]) -> list[Group]:
    free, destroyers = _free_blockers(state, power, zone)
    return [group for group in ships if (destroyers if has(state, group[0], "submarine") else free)]


def _loads_from(ship: Unit, step: int) -> list[Unit]:
    """The cargo that boards on this step or later."""
    return [unit for unit in ship.cargo if len(unit.wake) > step]


def _worth_blocking(state: State, step: int, zone: str, power: str) -> list[Group]:
    """A block changes nothing for a ship that stops there to fight anyway. The dearest come first."""
    ships = _within_reach(state, power, zone, _entering(state, step, zone))
    there = (unit for unit, _ in state.own_units(zone) if not _goes_on(unit, step))
    if zone in state.turn_marked("engaged", ()) or any(must_fight_there(state, u, zone) for u in there):
        ships = [g for g in ships if _goes_on(g[0], step) or _loads_from(g[0], step)]

    def worth(group: Group) -> tuple[bool, bool, int]:
        ship = group[0]
        return _goes_on(ship, step), bool(ship.cargo), state.profile(ship).cost

    return sorted(ships, key=worth, reverse=True)


def _usual_blocks(state: State, options: list[dict[str, Any]], free: int, destroyers: int) -> dict[str, int]:
    usual = {}
    for option in options:
        dives = "submarine" in state.rules.unit_types[option["unit"]].traits
        count = usual[option["label"]] = min(option["max"], free, destroyers if dives else free)
        free, destroyers = free - count, destroyers - count * dives
    return usual


@mechanic.step("block.choose")
def choose_blocks(state: State, step: int, zone: str, power: str) -> None:
    ships = _worth_blocking(state, step, zone, power)
    free, destroyers = _free_blockers(state, power, zone)
    options, behind = unit_options(state, ships)
    most = _usual_blocks(state, options, free, destroyers)
    # Submarines that block by themselves give up the safety of being ignored, so by default they do not.
    guards = [g for g in enemies_in(state, zone) if is_warship(state, g[0])]
    lurking = having(state, guards, "submarine") == guards
    fleet = _entering(state, step, zone)
    ends = list(dict.fromkeys(ship.wake[-1] for ship, _ in fleet if _goes_on(ship, step)))
    bound = f", {'' if all(_goes_on(ship, step) for ship, _ in fleet) else 'some '}bound for {listed(ends)}"
    prompt = (
        f"{state.power} enters {zone} with {force_text(state, fleet)}{bound if ends else ''}. "
        f"Which does {power} block? Any block starts a battle there."
    )
    picked = pick(
        state,
        power,
        "blockers",
        prompt,
        options,
        key=ONE_EACH,
        least=0,
        most=sum(most.values()),
        default={} if lurking else most,
        space=zone,
    )
    blocked = picked_groups(behind, picked)
    if size(having(state, blocked, "submarine")) > destroyers:
        reason = (
            f"{power} has {counted(destroyers, 'destroyer')} free in {zone}, and each blocks one submarine."
        )
        raise state.refuse(SUBMARINES, reason)
    if blocked:
        blockade.log_blockade(state, zone, blocked, BATTLE)
    for ship, count in blocked:
        state.extend_turn_mark(_MADE, *[(zone, power, has(state, ship, "submarine"))] * count)
        _stop(state, ship, count, step, _loads_from(ship, step), BATTLE)


@mechanic.step("block.sail_on")
def sail_on_or_stay(state: State, step: int, zone: str) -> None:
    ships = [group for group in _entering(state, step, zone) if _goes_on(group[0], step)]
    prompt = f"Which unblocked ships stay to fight in {zone}? The rest sail on."
    staying = pick_units(state, state.power, "stay", prompt, ships, key=UNBLOCKED, space=zone, default=0)
    for ship, count in staying:
        _stop(state, ship, count, step, _loads_from(ship, step + 1), UNBLOCKED)


def _stop(state: State, ship: Unit, count: int, step: int, left_ashore: list[Unit], key: str) -> None:
    """End the move of these ships at this step of their route, for a battle."""
    zone, end = ship.wake[step], ship.wake[-1]
    stopped = ship.carrying(unit for unit in ship.cargo if unit not in left_ashore)
    if _goes_on(ship, step) or not any(unit.mission for unit in stopped.cargo):
        stopped = blockade.without_landing_orders(stopped)
    stopped = replace(stopped, wake=(), came_from=ship.wake[step - 1], spent=step)
    state.remove(end, ship, count)
    state.add(zone, blockade.halted(state, stopped), count)
    if _goes_on(ship, step):
        text = f"{state.power} stops {force_text(state, [(ship, count)])} in {zone}, short of {end}."
        log_route(state, [(ship, count)], ship.wake[step:][::-1], text, key, "blocked")
    for unit in left_ashore:
        state.add(unit.origin, unit.rested(), count)
        text = f"{state.power} has to leave {force_text(state, [(unit, count)])} in {unit.origin}."
        log_route(state, [(unit, count)], (unit.wake[-1], unit.origin), text, BLOCKED_TRANSPORT, "blocked")
    state.extend_turn_mark("engaged", zone)
    blockade.wreck_plans(state, zone, end, *filter(None, [ship.target]))


@mechanic.step("block.end")
def end(state: State) -> None:
    def settled(unit: Unit) -> Unit:
        cargo = (replace(each, origin="", wake=()) if each.wake else each for each in unit.cargo)
        return replace(unit.carrying(cargo), wake=())

    for zone in state.board.seas:
        state.update(zone, settled)
    state.mark_turn(_STEP, 0)
    blockade.excuse_cut_off_aircraft(state)
