"""A capital battleship or flagship carrier takes a general along, in the noncombat move."""

from collections.abc import Callable, Sequence

from sandbox.engine.mechanic import Mechanic
from sandbox.engine.state import Refusal, State
from sandbox.model.units import Unit, census
from sandbox.rules.movement.routes import attacking
from sandbox.rules.movement.transports import (
    fits,
    loading_ban,
    no_ship_reason,
    transports_in,
    unloading_ban,
)
from sandbox.rules.wording import cargo_note, notes_on
from sandbox.variants.anniversary2.generals.staff import is_general

mechanic = Mechanic("anniversary2.cabins")
ON_A_BATTLESHIP = mechanic.cite("capital_ship.general")
ON_A_CARRIER = mechanic.cite("flagship.general")


def _cabins(state: State, ship: Unit) -> int:
    return state.profile(ship).traits.get("cabin", 0)


def _refusal(state: State, ship: Unit, reason: str) -> Refusal:
    profile = state.profile(ship)
    return Refusal(ON_A_CARRIER if "deck" in profile.traits else ON_A_BATTLESHIP, reason.format(profile.name))


@mechanic.amend(fits)
def only_a_general(base: Callable[..., bool], state: State, ship: Unit, cargo: Sequence[Unit]) -> bool:
    if not (cabins := _cabins(state, ship)):
        return base(state, ship, cargo)
    passengers = [unit for unit in cargo if state.rules.domain[unit.kind] == "land"]
    return len(passengers) <= cabins and all(is_general(state, unit) for unit in passengers)


@mechanic.amend(no_ship_reason)
def no_cabin_for_it(base: Callable[..., Refusal], state: State, zone: str) -> Refusal:
    ships = [ship for ship, _ in transports_in(state, zone, state.power)]
    if ships and all(_cabins(state, ship) for ship in ships):
        return _refusal(state, ships[0], "the {} there takes one general and no other land unit.")
    return base(state, zone)


@mechanic.amend(loading_ban)
def boards_in_noncombat(
    base: Callable[..., Refusal | None], state: State, ship: Unit, zone: str
) -> Refusal | None:
    if attacking(state) and _cabins(state, ship):
        return _refusal(state, ship, "a general boards a {} in the noncombat move.")
    return base(state, ship, zone)


@mechanic.amend(unloading_ban)
def goes_ashore_in_noncombat(
    base: Callable[..., Refusal | None], state: State, ship: Unit, unit: Unit, zone: str, territory: str
) -> Refusal | None:
    if attacking(state) and _cabins(state, ship):
        return _refusal(state, ship, "a general leaves a {} only in the noncombat move.")
    return base(state, ship, unit, zone, territory)


@mechanic.amend(notes_on)
def kind_and_passenger(base: Callable[..., tuple[str, ...]], state: State, unit: Unit) -> tuple[str, ...]:
    """A ship's own name among its notes lets `aboard` pick it from ships of other kinds."""
    notes, profile = base(state, unit), state.profile(unit)
    if "cabin" in profile.traits and "deck" not in profile.traits:
        notes = (*notes, cargo_note(state.rules.data, census((each, 1) for each in unit.cargo)))
    return (*notes, profile.name) if "cabin" in profile.traits or "hold" in profile.traits else notes
