"""Combat moves: mechanized blitzes, and fleets that may ignore submarines and transports."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence

from msgspec.structs import replace

from sandbox.engine.mechanic import Mechanic
from sandbox.engine.state import Refusal, State
from sandbox.model.units import ESCAPED, Unit, with_cargo
from sandbox.rules.movement.combat_move import assault_zones, firepower, has_business, loose_ends
from sandbox.rules.movement.landing import will_fight
from sandbox.rules.movement.routes import (
    Route,
    attacking,
    blitzed_through,
    end_ban,
    faces_hostile_coast,
    may_blitz,
)
from sandbox.rules.movement.travel import Leg, arrived, travel
from sandbox.rules.relations import blocks, enemies_in, is_hostile, was_hostile
from sandbox.rules.wording import force_text, some
from sandbox.variants.europe1940.scramble import could_scramble_into

mechanic = Mechanic("europe1940.movement")
MECH_BLITZ = mechanic.cite("move.blitz_mech")
FIREPOWER = mechanic.cite("move.attack_needs_firepower")
MUST_CLEAR = mechanic.cite("amphib.zone_must_clear")
SUB_ESCORT = mechanic.cite("amphib.sub_escort")


def is_warship(state: State, unit: Unit) -> bool:
    return state.rules.domain[unit.kind] == "sea" and "last_casualty" not in state.profile(unit).traits


def is_surface_warship(state: State, unit: Unit) -> bool:
    return is_warship(state, unit) and "submarine" not in state.profile(unit).traits


@mechanic.amend(blocks)
def only_surface_warships(base: Callable[..., bool], state: State, unit: Unit) -> bool:
    return is_surface_warship(state, unit)


@mechanic.amend(may_blitz)
def with_a_tank_too(base: Callable[..., bool], state: State, unit: Unit) -> bool:
    return base(state, unit) or "follows_blitz" in state.profile(unit).traits


@mechanic.amend(travel)
def one_follower_to_a_tank(
    base: Callable[..., list[Unit]], state: State, legs: Sequence[Leg], mission: str = "", target: str = ""
) -> list[Unit]:
    """Tanks that blitzed in an earlier order can still take a follower between the same two ends."""
    blitzing = [
        leg
        for leg in legs
        if attacking(state)
        and state.rules.domain[leg.unit.kind] == "land"
        and blitzed_through(state, leg.unit, leg.route)
    ]
    spare = Counter({(start, end): count for start, end, count in state.turn_marked("blitzing_tanks", ())})
    for leg in sorted(blitzing, key=lambda each: "leads_blitz" not in state.profile(each.unit).traits):
        traits, ends = state.profile(leg.unit).traits, (leg.unit.came_from or leg.route[0], leg.route[-1])
        spare[ends] += leg.number * ("leads_blitz" in traits) - leg.number * ("blitz" not in traits)
        if spare[ends] < 0:
            units = some(state, leg.unit, leg.number)
            reason = f"{units} cannot blitz to {ends[1]} without a tank each from {ends[0]}."
            raise state.refuse(MECH_BLITZ, reason)
    if blitzing:
        state.mark_turn("blitzing_tanks", tuple((*ends, count) for ends, count in spare.items()))
    return base(state, legs, mission, target)


def _may_flee_scramble(state: State, ship: Unit, start: str) -> bool:
    return bool(ship.origin) or (
        not ship.came_from and could_scramble_into(state, start) and faces_hostile_coast(state, start)
    )


@mechanic.amend(arrived)
def note_exposed_start(base: Callable[..., Unit], state: State, unit: Unit, route: Route) -> Unit:
    moved = base(state, unit, route)
    if (
        attacking(state)
        and state.rules.domain[unit.kind] == "sea"
        and _may_flee_scramble(state, unit, route[0])
    ):
        return replace(moved, origin=unit.origin or route[0])
    return moved


@mechanic.amend(end_ban)
def cover_or_flee_a_scramble(
    base: Callable[..., Refusal | None], state: State, unit: Unit, route: Route
) -> Refusal | None:
    if attacking(state) and route[-1] in state.board.seas:
        flies = state.rules.domain[unit.kind] == "air"
        if faces_hostile_coast(state, route[-1]) if flies else _may_flee_scramble(state, unit, route[0]):
            return None
    return base(state, unit, route)


def _has_other_business(state: State, unit: Unit, zone: str) -> bool:
    """Whether it would be allowed to end its combat move there even if it attacked nothing."""
    return bool(unit.flags & ESCAPED) or not assault_zones(state).isdisjoint((zone, unit.origin))


@mechanic.amend(has_business)
def wider_business(base: Callable[..., bool], state: State, unit: Unit, space: str) -> bool:
    if space in state.board.seas:
        return base(state, unit, space) or _has_other_business(state, unit, space)
    return base(state, unit, space) or was_hostile(state, space)


def _came_to_attack(state: State, zone: str) -> bool:
    return any(u.came_from and not _has_other_business(state, u, zone) for u, _ in state.own_units(zone))


@mechanic.amend(will_fight)
def unless_ignoring(base: Callable[..., bool], state: State, zone: str) -> bool:
    if not base(state, zone):
        return False
    scrambled = any(unit.mission == "scramble" for unit, _ in state.units(zone))
    return (
        scrambled
        or is_hostile(state, zone)
        or zone in state.turn_marked("engaged", ())
        or _came_to_attack(state, zone)
    )


@mechanic.amend(loose_ends)
def fleets_need_teeth(base: Callable[..., Iterator[Refusal]], state: State) -> Iterator[Refusal]:
    yield from base(state)
    landings = assault_zones(state)
    for zone in state.board.in_order(zone for zone in state.board.seas if enemies_in(state, zone)):
        own, enemies, armed = state.own_units(zone), enemies_in(state, zone), firepower(state, zone)
        if will_fight(state, zone) and not armed and any(unit.came_from for unit, _ in own):
            yield Refusal(
                FIREPOWER, f"{force_text(state, own)} cannot attack {zone} with no unit that can fire."
            )
        if zone in landings and is_hostile(state, zone):
            aircraft = any(
                state.rules.domain[u.kind] == "air"
                for u, _ in with_cargo(g for g in enemies if not g[0].damage)
            )
            if not any(not aircraft or "submarine" not in state.profile(unit).traits for unit in armed):
                yield Refusal(MUST_CLEAR, f"Nothing in {zone} could clear it for the landing.")
        elif (
            zone in landings
            and any(is_warship(state, unit) for unit, _ in enemies)
            and not any(is_warship(state, unit) for unit, _ in own)
        ):
            yield Refusal(
                SUB_ESCORT,
                f"A landing from {zone} needs a warship of {state.power}, as a submarine is there.",
            )
