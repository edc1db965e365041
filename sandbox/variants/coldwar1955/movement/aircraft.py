"""Where aircraft can land and take off: jungle airstrips, and what fits on a carrier."""

from collections.abc import Callable, Sequence

from msgspec.structs import replace

from sandbox.engine.mechanic import Mechanic
from sandbox.engine.state import Refusal, State
from sandbox.model.units import ACTED, Group, Unit
from sandbox.rules.combat.battle import on_battle_board
from sandbox.rules.combat.forces import current
from sandbox.rules.factories import facility_in
from sandbox.rules.movement import decks
from sandbox.rules.movement.landing import is_parked
from sandbox.rules.movement.routes import is_airfield, runway_ban, start_ban
from sandbox.rules.selection import shortage
from sandbox.variants.coldwar1955.core.land import has_tech, is_jungle
from sandbox.variants.coldwar1955.movement.dawn import was_friendly

mechanic = Mechanic("coldwar1955.aircraft")
NO_AIRSTRIP = mechanic.cite("jungle.aircraft_need_base")
TRAPPED = mechanic.cite("carrier.damaged")

_VTOL = {
    "fighter": "first_generation_vtol",
    "attack_aircraft": "second_generation_vtol",
    "bomber": "third_generation_vtol",
}
_LARGE_DECKS = "fourth_generation_vtol"


@mechanic.amend(runway_ban)
def jungles_need_an_air_base(
    base: Callable[..., Refusal | None], state: State, plane: Unit, territory: str
) -> Refusal | None:
    if is_jungle(state, territory) and not facility_in(state, territory, "air_base"):
        vtol = _VTOL.get(plane.kind)
        if not (vtol and has_tech(state, plane.power, vtol)):
            return Refusal(NO_AIRSTRIP, f"{territory} is jungle, and has no air base.")
    return base(state, plane, territory)


@mechanic.amend(start_ban)
def grounded_in_a_jungle(
    base: Callable[..., Refusal | None], state: State, unit: Unit, space: str
) -> Refusal | None:
    on_the_ground = state.rules.domain[unit.kind] == "air" and not unit.came_from
    return base(state, unit, space) or (runway_ban(state, unit, space) if on_the_ground else None)


@mechanic.amend(on_battle_board)
def remember_that_it_flew(base: Callable[..., Unit], state: State, unit: Unit) -> Unit:
    """An aircraft that came from nowhere counts as standing on the ground."""
    flew = unit.came_from and state.rules.domain[unit.kind] == "air"
    return replace(base(state, unit), came_from=current(state).space) if flew else base(state, unit)


@mechanic.amend(is_airfield)
def not_a_new_friend(base: Callable[..., bool], state: State, territory: str) -> bool:
    return base(state, territory) and was_friendly(state, territory)


@mechanic.amend(is_parked)
def landed_or_never_flown(base: Callable[..., bool], state: State, plane: Unit, territory: str) -> bool:
    no_runway = runway_ban(state, plane, territory)
    if not plane.came_from and (no_runway or not plane.flags & ACTED):
        return True
    return base(state, plane, territory) and not no_runway


@mechanic.amend(decks.deck_size)
def twice_the_room(base: Callable[..., int], state: State, ship: Unit) -> int:
    return (size := base(state, ship)) and size * (2 if has_tech(state, ship.power, _LARGE_DECKS) else 1)


def bombers_use_carriers(state: State, power: str) -> bool:
    return has_tech(state, power, "carrier_based_bombers") or has_tech(state, power, _LARGE_DECKS)


@mechanic.amend(decks.places_needed)
def a_bomber_takes_two_places(base: Callable[..., int], state: State, plane: Unit) -> int:
    is_empty_bomber = "payload" in state.profile(plane).traits and not plane.cargo
    return decks.WIDE if is_empty_bomber and bombers_use_carriers(state, plane.power) else base(state, plane)


@mechanic.amend(shortage)
def trapped_on_a_damaged_carrier(
    base: Callable[..., Refusal], state: State, asked: str, kind: str, groups: Sequence[Group], space: str
) -> Refusal:
    return decks.trapped_ban(state, asked, kind, space, TRAPPED) or base(state, asked, kind, groups, space)
