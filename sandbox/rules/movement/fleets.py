"""Combat moves: fleets that may ignore submarines and transports."""

from collections.abc import Callable, Iterator, Sequence

from msgspec.structs import replace

from sandbox.engine.mechanic import Mechanic, RuleFunction
from sandbox.engine.state import Refusal, State
from sandbox.model.units import ESCAPED, Group, Unit, with_cargo
from sandbox.rules.movement.combat_move import assault_zones, firepower, has_business, loose_ends
from sandbox.rules.movement.decks import trapped_ban
from sandbox.rules.movement.landing import will_fight
from sandbox.rules.movement.routes import (
    Route,
    attacking,
    end_ban,
    escapes,
    faces_hostile_coast,
    is_airfield,
)
from sandbox.rules.movement.travel import arrived
from sandbox.rules.relations import blocks, enemies_in, is_hostile, was_hostile
from sandbox.rules.selection import shortage
from sandbox.rules.wording import force_text

mechanic = Mechanic("fleets")
TRAPPED = mechanic.cite("carrier.trapped_guests")
FIREPOWER = mechanic.cite("move.attack_needs_firepower")
MUST_CLEAR = mechanic.cite("amphib.zone_must_clear")
SUB_ESCORT = mechanic.cite("amphib.sub_escort")

mechanic.insert("combat_move", "unarmed.warn", after="engage")


@RuleFunction
def could_scramble_into(state: State, zone: str) -> bool:
    """Whether enemy aircraft ashore could join a battle in this zone."""
    return False


def is_warship(state: State, unit: Unit) -> bool:
    return state.rules.domain[unit.kind] == "sea" and "last_casualty" not in state.profile(unit).traits


def is_surface_warship(state: State, unit: Unit) -> bool:
    return is_warship(state, unit) and "submarine" not in state.profile(unit).traits


@mechanic.amend(blocks)
def only_surface_warships(base: Callable[..., bool], state: State, unit: Unit) -> bool:
    return is_surface_warship(state, unit)


@mechanic.amend(shortage)
def trapped_on_a_damaged_carrier(
    base: Callable[..., Refusal], state: State, asked: str, kind: str, groups: Sequence[Group], space: str
) -> Refusal:
    return trapped_ban(state, asked, kind, space, TRAPPED) or base(state, asked, kind, groups, space)


def _may_flee_scramble(state: State, ship: Unit, start: str) -> bool:
    return bool(ship.origin) or (
        not ship.came_from and could_scramble_into(state, start) and faces_hostile_coast(state, start)
    )


@mechanic.amend(arrived)
def note_exposed_start(base: Callable[..., Unit], state: State, unit: Unit, route: Route) -> Unit:
    moved = base(state, unit, route)
    if not attacking(state) or route[0] not in state.board.seas:
        return moved
    if state.rules.domain[unit.kind] == "air" and escapes(state, unit, route[0]):
        moved = moved.flagged(ESCAPED)
    if _may_flee_scramble(state, unit, route[0]):
        return replace(moved, origin=unit.origin or route[0])
    return moved


@mechanic.amend(end_ban)
def cover_or_flee_a_scramble(
    base: Callable[..., Refusal | None], state: State, unit: Unit, route: Route
) -> Refusal | None:
    start, end = route[0], route[-1]
    flies = state.rules.domain[unit.kind] == "air"
    if attacking(state) and (end in state.board.seas or (flies and is_airfield(state, end))):
        at_sea = start in state.board.seas
        fleeing = at_sea and (
            _may_flee_scramble(state, unit, start) or (flies and escapes(state, unit, start))
        )
        if fleeing or (flies and end in state.board.seas and faces_hostile_coast(state, end)):
            return None
    return base(state, unit, route)


def _has_other_business(state: State, unit: Unit, zone: str) -> bool:
    """Whether it would be allowed to end its combat move there even if it attacked nothing."""
    landings = assault_zones(state)
    covers = zone in landings and (state.rules.domain[unit.kind] == "sea" or could_scramble_into(state, zone))
    return covers or bool(unit.flags & ESCAPED) or unit.origin in landings


@mechanic.amend(has_business)
def wider_business(base: Callable[..., bool], state: State, unit: Unit, space: str) -> bool:
    if base(state, unit, space) or _has_other_business(state, unit, space):
        return True
    return was_hostile(state, space)


def _came_to_attack(state: State, zone: str) -> bool:
    arrivals = [unit for unit, _ in state.own_units(zone) if unit.came_from]
    if zone not in assault_zones(state) and not any(is_warship(state, u) for u, _ in enemies_in(state, zone)):
        # Lone transports are spared only by ships that are there for a landing.
        arrivals = [u for u in arrivals if state.profile(u).attack or not _has_other_business(state, u, zone)]
        return bool(arrivals)
    return any(not _has_other_business(state, unit, zone) for unit in arrivals)


@mechanic.amend(will_fight)
def unless_ignoring(base: Callable[..., bool], state: State, zone: str) -> bool:
    if not (state.own_units(zone) and enemies_in(state, zone)):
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


@mechanic.step("unarmed.warn")
def warn_of_unarmed_ships(state: State) -> None:
    for zone in state.board.in_order(zone for zone in state.board.seas if is_hostile(state, zone)):
        if (own := state.own_units(zone)) and not firepower(state, zone):
            text = f"Left in {zone} to face the enemy with nothing that can fire: {force_text(state, own)}."
            state.log("warning", text, FIREPOWER, space=zone)
