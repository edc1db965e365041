"""Sending raiders onto a convoy marker. They stay in its zone, with its home as their `target`."""

from collections.abc import Callable
from typing import Any, Final

from msgspec.structs import replace

from sandbox.engine.asking import further_limits
from sandbox.engine.mechanic import Mechanic
from sandbox.engine.state import Refusal, State
from sandbox.model.units import ACTED, Group, Unit
from sandbox.rules.combat.schedule import Fixture, declared
from sandbox.rules.movement import landing
from sandbox.rules.movement.orders import NO_SUICIDE
from sandbox.rules.movement.routes import MUST_END_HOSTILE, Route, attacking, end_ban, start_ban
from sandbox.rules.movement.search import find_route
from sandbox.rules.movement.travel import Leg, set_out
from sandbox.rules.relations import at_war
from sandbox.rules.selection import select
from sandbox.rules.wording import counted, force_text, moves_left, notes_on, rows
from sandbox.variants.anniversary2.convoys.markers import INACTIVE, Convoy, convoys, singled_out
from sandbox.variants.anniversary2.convoys.orders import RaidConvoy

mechanic = Mechanic("anniversary2.convoy_raids")
RAID = mechanic.cite("convoy.raid_move")
SPACE = mechanic.cite("convoy.space")
NO_CARRIERS = mechanic.cite("convoy.no_carriers")

MISSION: Final = "convoy"


def prey(state: State) -> list[Convoy]:
    """The convoys of the mover's enemies."""
    return [convoy for convoy in convoys(state) if at_war(state, state.power, convoy.power)]


def raiders(state: State, zone: str) -> list[Group]:
    return [group for group in state.own_units(zone) if group[0].mission == MISSION and group[0].target]


def detour(state: State, unit: Unit) -> int:
    """The movement that the marker takes: one onto it, and for aircraft one back."""
    return 2 if state.rules.domain[unit.kind] == "air" else 1


def _raider_ban(state: State, unit: Unit, source: str) -> Refusal | None:
    profile = state.profile(unit)
    flies = profile.domain == "air"
    if "convoy" not in profile.traits:
        return Refusal(
            NO_CARRIERS if "deck" in profile.traits else RAID, f"{profile.plural} cannot raid convoys."
        )
    if flies and unit.came_from:
        return Refusal(RAID, "it has flown already, and a raid is its whole combat move.")
    if flies and source in state.board.seas:
        return Refusal(NO_CARRIERS, "aircraft that fly from a carrier cannot raid convoys.")
    return start_ban(state, unit, source)


def _approach(state: State, unit: Unit, order: RaidConvoy) -> Route | Refusal:
    if refusal := _raider_ban(state, unit, order.source):
        return refusal
    route: Route | Refusal = (order.source,)
    if order.source != order.zone or order.via:
        route = find_route(state, replace(unit, aim=MISSION), order.source, order.zone, order.via)
    if not isinstance(route, Refusal) and (needed := len(route) - 1 + detour(state, unit)) > moves_left(
        state, unit
    ):
        back = " and back" * (detour(state, unit) > 1)
        way = f"the way onto the marker{back} is {counted(needed, 'space')}"
        return Refusal(SPACE, f"{way}, and it can move {moves_left(state, unit)}.")
    return route


@mechanic.amend(end_ban)
def the_marker_is_a_target(
    base: Callable[..., Refusal | None], state: State, unit: Unit, route: Route
) -> Refusal | None:
    refusal = base(state, unit, route)
    return None if refusal and unit.aim == MISSION and refusal.key == MUST_END_HOSTILE else refusal


@mechanic.order(RaidConvoy, "combat_move")
def raid_convoy(state: State, order: RaidConvoy) -> None:
    source, zone, before = order.source, order.zone, state.trial()
    convoy = singled_out(state, prey(state), zone, order.home, "enemy")
    if not convoy.active:
        raise state.refuse(INACTIVE, f"The convoy of {convoy.power} in {zone} is inactive.")
    taken = select(
        state, order.units, state.own_units(source), source, lambda unit: _approach(state, unit, order)
    )
    legs = []
    for unit, count, route in taken:
        raider = replace(unit, spent=unit.spent + detour(state, unit), mission=MISSION, target=convoy.home)
        state.swap(source, unit, raider.flagged(ACTED), count)
        legs += [Leg(raider.flagged(ACTED), count, route)] * (len(route) > 1)
    if legs:
        set_out(state, legs)
    groups = [(unit, count) for unit, count, _ in taken]
    text = f"{state.power} sends {force_text(state, groups)} against {convoy.title}."
    state.log("convoy", text, RAID, space=zone, units=rows(groups))
    flies = any(state.rules.domain[unit.kind] == "air" for unit, _ in groups)
    if flies and (after := landing.plan(state, "so_far")).lost > landing.plan(before, "so_far").lost:
        raise state.refuse(NO_SUICIDE, f"After that raid, {after.doomed(state)} would have nowhere to land.")


@mechanic.amend(start_ban)
def the_raid_is_its_move(
    base: Callable[..., Refusal | None], state: State, unit: Unit, space: str
) -> Refusal | None:
    if unit.mission == MISSION and attacking(state):
        return Refusal(RAID, "it is raiding a convoy.")
    return base(state, replace(unit, target="") if unit.mission == MISSION else unit, space)


@mechanic.amend(declared)
def raids_too(base: Callable[..., list[Fixture]], state: State) -> list[Fixture]:
    zones = dict.fromkeys(convoy.zone for convoy in convoys(state))
    return [*base(state), *(Fixture(MISSION, zone) for zone in zones if raiders(state, zone))]


@mechanic.amend(notes_on)
def tell_raiders_apart(base: Callable[..., tuple[str, ...]], state: State, unit: Unit) -> tuple[str, ...]:
    return (*base(state, unit), "raiding") if unit.mission == MISSION else base(state, unit)


@mechanic.amend(further_limits)
def raids_on_offer(base: Callable[..., dict[str, Any]], state: State) -> dict[str, Any]:
    if not attacking(state):
        return base(state)
    offers = [{"power": c.power, "home": c.home, "zone": c.zone} for c in prey(state) if c.active]
    return {**base(state), "convoys": offers}
