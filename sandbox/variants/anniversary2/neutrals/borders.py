"""Entering, landing in and leaving a neutral in peace, and the tolls of the strict ones."""

from collections.abc import Callable, Sequence

from msgspec.structs import replace

from sandbox.engine.mechanic import Mechanic
from sandbox.engine.state import Refusal, State
from sandbox.model.units import ACTED, Group, Unit
from sandbox.rules.edits import may_lurk
from sandbox.rules.movement import landing, transports
from sandbox.rules.movement.routes import (
    LANDING_GROUND,
    NONCOMBAT_LAND,
    Route,
    attacking,
    end_ban,
    entry_ban,
    halt,
    is_airfield,
    is_lodging,
    start_ban,
)
from sandbox.rules.movement.travel import Leg, arrived, travel
from sandbox.rules.purchase import charge
from sandbox.rules.relations import economies, enemies_in
from sandbox.rules.wording import counted, force_text
from sandbox.variants.anniversary2.neutrals.standing import (
    is_neutral,
    is_sovereign,
    is_strict,
    patron_of,
    stance,
)

mechanic = Mechanic("anniversary2.neutrals.borders")
BELLIGERENT_ENTRY = mechanic.cite("neutral.belligerent_entry")
NO_ATTACK = mechanic.cite("neutral.friendly_no_attack")
FRIENDLY_LANDING = mechanic.cite("neutral.friendly_landing")
FRIENDLY_ENTRY = mechanic.cite("neutral.friendly_entry")
TOLL = mechanic.cite("neutral.strict_toll")
STRICT_EXIT = mechanic.cite("neutral.strict_exit")
EMPTY = mechanic.cite("neutral.incorporate_empty")
DIVIDED = mechanic.cite("ruling.neutral_divided")
TOLL_TERMS = mechanic.cite("ruling.neutral_toll")
HOSTILE_STRICT = mechanic.cite("ruling.neutral_hostile_strict")
GUESTS = mechanic.cite("ruling.neutral_guests")


def toll(state: State, unit: Unit) -> int:
    return -(-state.rules.unit_types[unit.kind].cost // 2)


def cash(state: State) -> int:
    return state.position.treasury[economies(state)[0]]


def pay_tolls(state: State, groups: Sequence[Group], territory: str) -> None:
    if cost := sum(toll(state, unit) * count for unit, count in groups):
        what = f"the toll of {force_text(state, groups)} in {territory}"
        charge(state, economies(state)[0], cost, "toll", what, TOLL, space=territory)


def is_lodged(state: State, unit: Unit, space: str) -> bool:
    """Whether a power's unit is in a sovereign neutral as its guest, and has done nothing this turn."""
    return not (unit.came_from or unit.flags & ACTED) and is_sovereign(state, space)


def enemy_guests_ban(state: State, territory: str) -> Refusal | None:
    if guests := [unit.power for unit, _ in enemies_in(state, territory) if unit.power in state.rules.powers]:
        return Refusal(GUESTS, f"units of {guests[0]} are lodged in {territory}.")
    return None


def _welcome_ban(state: State, unit: Unit, territory: str) -> Refusal | None:
    """Why this unit cannot come into a sovereign neutral in peace."""
    flies, patron = state.rules.domain[unit.kind] == "air", patron_of(state, state.position.owner[territory])
    match stance(state, territory, unit.power):
        case "divided":
            return _divided(territory)
        case "belligerent":
            key = HOSTILE_STRICT if is_strict(state, territory) else BELLIGERENT_ENTRY
            return Refusal(key, f"{territory} is hostile to {unit.power}, so going there is an attack.")
        case "empty":
            return Refusal(EMPTY, f"{territory} can be taken by a general now, or else by a combat move.")
        case "friendly" if patron != unit.power:
            key = FRIENDLY_LANDING if flies else FRIENDLY_ENTRY
            return Refusal(key, f"{territory} lets in only the units of {patron or 'its own people'}.")
        case "strict" if territory not in unit.paid and toll(state, unit) > cash(state):
            price = counted(toll(state, unit), "IPC")
            return Refusal(TOLL, f"the toll in {territory} is {price}, and {state.power} has {cash(state)}.")
    return enemy_guests_ban(state, territory)


def _divided(territory: str) -> Refusal:
    return Refusal(DIVIDED, f"{territory} is divided between two factions, and only a coup can change it.")


def _invasion_ban(state: State, territory: str) -> Refusal | None:
    match stance(state, territory):
        case "divided":
            return _divided(territory)
        case "friendly":
            return Refusal(NO_ATTACK, f"{territory} is a friendly neutral, and cannot be attacked.")
    return None


@mechanic.amend(entry_ban)
def neutral_borders(
    base: Callable[..., Refusal | None], state: State, unit: Unit, here: str, there: str
) -> Refusal | None:
    refusal = base(state, unit, here, there)
    if not is_sovereign(state, there) or state.rules.domain[unit.kind] != "land":
        return refusal
    if refusal and refusal.key != NONCOMBAT_LAND:
        return refusal
    return _invasion_ban(state, there) if attacking(state) else _welcome_ban(state, unit, there)


@mechanic.amend(end_ban)
def neutral_airfields(
    base: Callable[..., Refusal | None], state: State, unit: Unit, route: Route
) -> Refusal | None:
    refusal, end = base(state, unit, route), route[-1]
    if not is_sovereign(state, end) or state.rules.domain[unit.kind] != "air":
        return refusal
    if attacking(state):
        lands_there = not refusal and is_airfield(state, end)
        return None if lands_there else _invasion_ban(state, end) or refusal
    return refusal if refusal and refusal.key != LANDING_GROUND else _welcome_ban(state, unit, end)


@mechanic.amend(halt)
def stop_at_the_toll(
    base: Callable[..., Refusal | None], state: State, unit: Unit, space: str
) -> Refusal | None:
    if state.rules.domain[unit.kind] == "land" and not attacking(state) and stance(state, space) == "strict":
        return Refusal(TOLL_TERMS, f"it must stop in {space}, a strict neutral.")
    return base(state, unit, space)


@mechanic.amend(start_ban)
def guests_leave_in_peace(
    base: Callable[..., Refusal | None], state: State, unit: Unit, space: str
) -> Refusal | None:
    if not (attacking(state) and is_lodged(state, unit, space)):
        return base(state, unit, space)
    friendly = FRIENDLY_LANDING if state.rules.domain[unit.kind] == "air" else FRIENDLY_ENTRY
    key = STRICT_EXIT if is_strict(state, space) else friendly
    return Refusal(key, f"it can leave neutral {space} only in the noncombat move.")


@mechanic.amend(is_airfield)
def own_factions_too(base: Callable[..., bool], state: State, territory: str) -> bool:
    """A strict neutral is none: nothing counts on a landing that has yet to be paid for."""
    opening, owner = state.position.opening[territory], state.position.owner[territory]
    if is_neutral(state, opening):
        return patron_of(state, opening) == state.power and owner in (opening, state.power)
    return base(state, territory)


@mechanic.amend(landing.is_parked)
def guests_stay(base: Callable[..., bool], state: State, plane: Unit, territory: str) -> bool:
    if base(state, plane, territory):
        return True
    idle = not (plane.came_from or plane.flags & ACTED)
    landed = territory in plane.paid and bool(plane.came_from) and is_sovereign(state, territory)
    return is_neutral(state, state.position.opening[territory]) and (idle or landed)


@mechanic.amend(is_lodging)
def in_any_sovereign_neutral(base: Callable[..., bool], state: State, space: str) -> bool:
    return is_sovereign(state, space)


@mechanic.amend(may_lurk)
def guests_are_no_oddity(base: Callable[..., bool], state: State, unit: Unit, territory: str) -> bool:
    return is_sovereign(state, territory) or base(state, unit, territory)


def _owes_toll(state: State, unit: Unit, end: str) -> bool:
    return not attacking(state) and end not in unit.paid and stance(state, end, unit.power) == "strict"


@mechanic.amend(arrived)
def landing_is_paid_for(base: Callable[..., Unit], state: State, unit: Unit, route: Route) -> Unit:
    moved = base(state, unit, route)
    if state.rules.domain[unit.kind] == "air" and _owes_toll(state, unit, route[-1]):
        return replace(moved, paid=(*moved.paid, route[-1]))
    return moved


@mechanic.amend(travel)
def pay_at_the_border(
    base: Callable[..., list[Unit]], state: State, legs: Sequence[Leg], mission: str = "", target: str = ""
) -> list[Unit]:
    owing = [leg for leg in legs if _owes_toll(state, leg.unit, leg.route[-1])]
    for end in dict.fromkeys(leg.route[-1] for leg in owing):
        pay_tolls(state, [(leg.unit, leg.number) for leg in owing if leg.route[-1] == end], end)
    return base(state, legs, mission, target)


@mechanic.amend(transports.report_landing)
def pay_at_the_quay(
    base: Callable[..., None], state: State, groups: Sequence[Group], zone: str, territory: str
) -> None:
    pay_tolls(state, [group for group in groups if _owes_toll(state, group[0], territory)], territory)
    base(state, groups, zone, territory)
