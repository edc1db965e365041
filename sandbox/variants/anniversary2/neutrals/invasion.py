"""Invading a neutral: who fights, who commands its army, and who takes offence."""

from collections.abc import Callable

from sandbox.engine.mechanic import Mechanic
from sandbox.engine.state import State, spokesman
from sandbox.model.position import Battle
from sandbox.model.units import Unit
from sandbox.rules.capture import attack_made
from sandbox.rules.combat.forces import ATTACKER, DEFENDER, commanders, force, side_of
from sandbox.rules.movement.combat_move import assaults
from sandbox.rules.relations import at_war
from sandbox.variants.anniversary2.names import nations
from sandbox.variants.anniversary2.neutrals.borders import is_lodged
from sandbox.variants.anniversary2.neutrals.sanctions import violate
from sandbox.variants.anniversary2.neutrals.standing import (
    garrison,
    is_neutral,
    is_strict,
    offenders,
    patron_of,
    set_offender,
    sovereigns,
)

mechanic = Mechanic("anniversary2.neutrals.invasion")
TURN_HOSTILE = mechanic.cite("neutral.strict_turn_hostile")

mechanic.append("combat.passing_fire", "neutrals.invaded")


def commander_of(state: State, owner: str) -> str:
    """The power that decides for a neutral owner: its patron, or else the mover's next enemy to play."""
    order = nations(state)
    after = order.index(state.mover) if state.mover in order else 0
    enemies = (power for power in (*order[after:], *order[:after]) if at_war(state, state.power, power))
    return patron_of(state, owner) or next(enemies, state.mover)


@mechanic.amend(spokesman)
def speaks_for_a_neutral(base: Callable[..., str], state: State, owner: str) -> str:
    return commander_of(state, owner)


@mechanic.amend(commanders)
def commands_a_neutral(base: Callable[..., list[str]], state: State, side: str) -> list[str]:
    groups = force(state, side) if side == DEFENDER else []
    if not (neutrals := [unit.power for unit, _ in groups if is_neutral(state, unit.power)]):
        return base(state, side)
    guests = [unit.power for unit, _ in groups if unit.power in state.rules.powers]
    return list(dict.fromkeys([commander_of(state, neutrals[0]), *guests]))


@mechanic.amend(side_of)
def guests_sit_out_their_own_invasion(
    base: Callable[..., str], state: State, battle: Battle, unit: Unit
) -> str:
    side = base(state, battle, unit)
    return "" if side == ATTACKER and is_lodged(state, unit, battle.space) else side


@mechanic.amend(attack_made)
def strict_neutrals_take_offence(base: Callable[..., None], state: State, territory: str) -> None:
    if is_strict(state, territory) and garrison(state, territory) and state.power not in offenders(state):
        set_offender(state, state.power, True)
        text = f"{state.power} has attacked {territory}, so every strict neutral turns hostile to it."
        state.log("neutrality", text, TURN_HOSTILE, space=territory)
    base(state, territory)


@mechanic.step("neutrals.invaded")
def note_invasions(state: State) -> None:
    """A landing is an attack even if it never reaches the shore, and an attack from the air a violation."""
    landings = assaults(state)
    for territory in sovereigns(state):
        arrivals = [unit for unit, _ in state.own_units(territory) if unit.came_from]
        if any(state.rules.domain[unit.kind] == "air" for unit in arrivals) and garrison(state, territory):
            violate(state, territory)
        if territory in landings:
            attack_made(state, territory)
