"""Soviet soil is closed to its allies, and every power's ships carry only its own units."""

from collections.abc import Callable, Iterator

from sandbox.engine.mechanic import Mechanic
from sandbox.engine.state import Refusal, State
from sandbox.model.units import Unit
from sandbox.rules.combat.groups import having
from sandbox.rules.edits import oddities
from sandbox.rules.movement import decks, transports
from sandbox.rules.movement.routes import Route, attacking, end_ban, entry_ban, is_airfield, runway_ban
from sandbox.rules.relations import allied
from sandbox.rules.wording import force_text

mechanic = Mechanic("classic_house.sovereignty")
SOVIET_SOIL = mechanic.cite("sovereignty.soviet_soil")
OWN_SHIPS = mechanic.cite("sovereignty.no_foreign_boarding")

SOVIET_UNION = "Soviet Union"


def soil_ban(state: State, power: str, space: str) -> Refusal | None:
    if state.position.owner.get(space) == SOVIET_UNION != power and allied(state, power, SOVIET_UNION):
        return Refusal(SOVIET_SOIL, f"{space} is Soviet, and no unit of {power} may set foot there.")
    return None


@mechanic.amend(entry_ban)
def no_foreign_troops(
    base: Callable[..., Refusal | None], state: State, unit: Unit, here: str, there: str
) -> Refusal | None:
    marches = state.rules.domain[unit.kind] == "land"
    return (soil_ban(state, unit.power, there) if marches else None) or base(state, unit, here, there)


@mechanic.amend(runway_ban)
def no_foreign_aircraft(
    base: Callable[..., Refusal | None], state: State, plane: Unit, territory: str
) -> Refusal | None:
    return soil_ban(state, plane.power, territory) or base(state, plane, territory)


@mechanic.amend(is_airfield)
def not_on_soviet_soil(base: Callable[..., bool], state: State, territory: str) -> bool:
    return base(state, territory) and not soil_ban(state, state.power, territory)


@mechanic.amend(end_ban)
def with_the_real_reason(
    base: Callable[..., Refusal | None], state: State, unit: Unit, route: Route
) -> Refusal | None:
    return (None if attacking(state) else soil_ban(state, unit.power, route[-1])) or base(state, unit, route)


@mechanic.amend(oddities)
def foreigners_on_soviet_soil(base: Callable[..., Iterator[str]], state: State) -> Iterator[str]:
    yield from base(state)
    for space in state.board.territories:
        for power in dict.fromkeys(unit.power for unit, _ in state.units(space)):
            liberator = state.option("capitals_return") and space in state.rules.capitals
            if soil_ban(state, power, space) and not liberator:
                units = force_text(state, (group for group in state.units(space) if group[0].power == power))
                yield f"{power} has {units} in {space}, where the Soviet Union allows no foreign units."


@mechanic.amend(decks.may_share)
def own_ships_only(base: Callable[..., bool], state: State, guest: str, host: str, zone: str) -> bool:
    return guest == host


@mechanic.amend(transports.no_ship_reason)
def not_an_allys(base: Callable[..., Refusal], state: State, zone: str) -> Refusal:
    hosts = [
        s.power for s, _ in having(state, state.units(zone), "hold") if allied(state, state.power, s.power)
    ]
    if hosts and state.power not in hosts:
        return Refusal(OWN_SHIPS, f"the transports in {zone} are those of {hosts[0]}. Use transfer().")
    return base(state, zone)
