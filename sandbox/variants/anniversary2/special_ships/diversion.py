"""Fighters whose flagship carrier is hit may fly a little further to land."""

from collections.abc import Callable

from msgspec.structs import replace

from sandbox.engine.mechanic import Mechanic
from sandbox.engine.state import State
from sandbox.model.units import DONE, WITHDRAWN, Unit
from sandbox.rules.combat.battle import clear_battlefield
from sandbox.rules.combat.forces import current
from sandbox.rules.combat.vouching import only_with
from sandbox.rules.movement import decks, landing
from sandbox.rules.movement.stranded import stranded_range
from sandbox.rules.selection import first
from sandbox.rules.wording import counted, moves_left, some

mechanic = Mechanic("anniversary2.diversion")
DIVERT = mechanic.cite("flagship.divert")

_DIVERTED, _CLOSED = "diverted", "closed decks"

mechanic.append("combat.displaced", "flagships.divert")


def _is_flagship(state: State, ship: Unit) -> bool:
    return "flagship" in state.profile(ship).traits


def _allowance(state: State, plane: Unit) -> int:
    return 2 if "long_range_aircraft" in state.position.techs[plane.power] else 1


def divert(state: State, zone: str, places: int) -> None:
    """The mover has lost so many places on decks there. Those who needed them get the allowance."""
    flights = [
        flight
        for flight in landing.airborne(state)
        if zone in flight.routes
        and decks.places_needed(state, flight.unit)
        and moves_left(state, flight.unit) < _allowance(state, flight.unit)
    ]
    flights.sort(key=lambda flight: (bool(landing.airfields(state, flight)), len(flight.routes)))
    for space, plane, number, _ in flights:
        if count := min(number, places):
            places, allowance = places - count, _allowance(state, plane)
            refuelled = replace(plane, spent=state.profile(plane).move - allowance).unflagged(DONE)
            state.swap(space, plane, refuelled, count)
            planes, way = some(state, plane, count), counted(allowance, "space")
            text = f"With the carrier hit, {planes} in {space} may fly {way}."
            state.log("diverted", text, DIVERT, power=plane.power, space=space)


@mechanic.amend(clear_battlefield)
@only_with("flagship")
def note_closed_decks(base: Callable[..., None], state: State) -> None:
    """A flagship that was sunk counts as well: it was damaged first."""
    battle = current(state)
    base(state)
    if battle.kind != "sea":
        return
    zone = battle.space
    sound = [
        (ship.power, count)
        for there in (zone, *battle.entries)
        for ship, count in state.units(there)
        if _is_flagship(state, ship) and not ship.damage and (there == zone or ship.flags & WITHDRAWN)
    ]
    for ship, count in (*battle.attackers_at_start, *battle.defenders_at_start):
        hit = count - sum(n for power, n in sound if power == ship.power) if _is_flagship(state, ship) else 0
        if hit > 0 and state.commands(ship):
            state.extend_turn_mark(
                _CLOSED, (zone, hit * (decks.deck_size(state, ship) - _guests(state, ship)))
            )
        for plane in ship.aloft * hit:
            for loose, _ in first((group for group in state.units(zone) if group[0] == plane), 1):
                state.swap(zone, loose, replace(loose, mission=_DIVERTED))


def _guests(state: State, ship: Unit) -> int:
    return sum(decks.places_needed(state, unit) for unit in ship.cargo)


@mechanic.step("flagships.divert")
def divert_the_attackers(state: State) -> None:
    for zone, places in state.turn_marked(_CLOSED, ()):
        divert(state, zone, places)


@mechanic.amend(stranded_range)
def defenders_too(base: Callable[..., int], state: State, plane: Unit) -> int:
    return _allowance(state, plane) if plane.mission == _DIVERTED else base(state, plane)
