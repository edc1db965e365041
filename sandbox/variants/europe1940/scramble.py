"""Scrambling: aircraft at an air base join the defence of a sea zone beside it."""

from collections.abc import Callable

from sandbox.engine.mechanic import Mechanic
from sandbox.engine.state import State
from sandbox.model.units import Unit
from sandbox.rules.movement.combat_move import assaults
from sandbox.rules.movement.fleets import could_scramble_into
from sandbox.rules.scramble import calls_for_help, may_scramble, on_alert
from sandbox.variants.europe1940.bases import operative_base
from sandbox.variants.europe1940.names import UNTOUCHED

mechanic = Mechanic("europe1940.scramble")

mechanic.insert("combat", "scramble", before="combat.begin")
mechanic.insert("combat", "scramble.return", before="stranded")


@mechanic.amend(may_scramble)
def from_an_air_base(base: Callable[..., bool], state: State, plane: Unit, territory: str) -> bool:
    return base(state, plane, territory) and bool(operative_base(state, territory, "air_base", plane.power))


@mechanic.amend(could_scramble_into)
def beside_aircraft_on_alert(base: Callable[..., bool], state: State, zone: str) -> bool:
    return any(on_alert(state, territory, zone) for territory in state.board.land_neighbours[zone])


@mechanic.amend(calls_for_help)
def against_landings_too(base: Callable[..., bool], state: State, zone: str) -> bool:
    if not any(ship.cargo for ship, _ in state.units(zone)):
        return base(state, zone)
    beaches = (target for target, zones in assaults(state).items() if zone in zones)
    return base(state, zone) or any(state.position.opening[each] not in UNTOUCHED for each in beaches)
