"""The Paratroopers technology: a bomber drops one infantry into the first hostile territory on its way."""

from collections.abc import Callable

from sandbox.engine.mechanic import Mechanic
from sandbox.engine.state import Refusal, State
from sandbox.model.units import ACTED, DONE, PARACHUTED, Unit
from sandbox.rules.combat.assume import muster
from sandbox.rules.combat.forces import ATTACKER, current, force
from sandbox.rules.combat.retreat import retreat_routes
from sandbox.rules.combat.vouching import solved_as
from sandbox.rules.movement import airlift
from sandbox.rules.movement.routes import attacking, halt
from sandbox.rules.relations import is_friendly, is_hostile, was_hostile

mechanic = Mechanic("anniversary2.paratroopers")
DROP = mechanic.cite("base.tech_paratroopers")

mechanic.append("opening.land", "paratroops.drop")


def _is_bomber(state: State, plane: Unit) -> bool:
    return "raid" in state.profile(plane).traits


def carries_paratroops(state: State, plane: Unit) -> bool:
    troops = state.rules.having("light")
    return bool(plane.cargo) and _is_bomber(state, plane) and plane.cargo[0].kind in troops


def _unknown(state: State) -> Refusal:
    return Refusal(DROP, f"{state.power} needs Paratroopers to drop infantry from a bomber.")


@mechanic.amend(airlift.no_aircraft_reason)
def takes_the_technology(base: Callable[..., Refusal], state: State) -> Refusal:
    return _unknown(state)


@mechanic.amend(airlift.flight_ban)
def into_an_attack(
    base: Callable[..., Refusal | None], state: State, plane: Unit, source: str, target: str
) -> Refusal | None:
    if not (attacking(state) and _is_bomber(state, plane)):
        return base(state, plane, source, target)
    if "seats" not in state.profile(plane).traits:
        return _unknown(state)
    if refusal := base(state, plane, source, target):
        return refusal
    return None if is_hostile(state, target) else Refusal(DROP, f"{target} has already been taken.")


@mechanic.amend(airlift.passenger_ban)
def troops_fly_in_the_combat_move(
    base: Callable[..., Refusal | None], state: State, unit: Unit, source: str, target: str
) -> Refusal | None:
    if not attacking(state) and "light" in state.profile(unit).traits:
        return Refusal(DROP, "infantry is flown only in the combat move.")
    return base(state, unit, source, target)


@mechanic.amend(halt)
def first_hostile_territory(
    base: Callable[..., Refusal | None], state: State, unit: Unit, space: str
) -> Refusal | None:
    loaded = unit.cargo and attacking(state) and carries_paratroops(state, unit)
    if loaded and was_hostile(state, space) and state.position.opening[space] in state.rules.powers:
        return Refusal(DROP, f"with infantry aboard it must stop in {space}, which is hostile.")
    return base(state, unit, space)


@mechanic.step("paratroops.drop")
@solved_as("idle")
def drop(state: State) -> None:
    for plane, count in force(state, ATTACKER):
        if carries_paratroops(state, plane):
            airlift.set_down(state, current(state).space, plane, count, DROP, ACTED | DONE | PARACHUTED)


@mechanic.amend(muster)
def an_assumed_result_counts_them(base: Callable[..., None], state: State, space: str) -> None:
    base(state, space)
    if (battle := state.position.battle) and (battle.space, battle.kind) == (space, "land"):
        drop(state)


@mechanic.amend(retreat_routes)
def any_friendly_neighbour(base: Callable[..., list[str]], state: State) -> list[str]:
    """Paratroops that are with overland troops go back the way those came."""
    routes = base(state)
    if routes or not any(unit.flags & PARACHUTED for unit, _ in force(state, ATTACKER)):
        return routes
    return [land for land in state.board.land_neighbours[current(state).space] if is_friendly(state, land)]


MECHANICS: tuple[Mechanic, ...] = (airlift.mechanic, mechanic)
