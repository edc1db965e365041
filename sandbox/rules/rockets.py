"""Rockets that AA guns fire at a complex: one from a territory, and one at a complex, in a turn."""

from sandbox.engine.mechanic import Mechanic, RuleFunction
from sandbox.engine.state import Refusal, State
from sandbox.model.orders import Rocket
from sandbox.model.units import ACTED, Unit
from sandbox.rules import raids
from sandbox.rules.combat.forces import current
from sandbox.rules.factories import facility_in
from sandbox.rules.relations import is_hostile

mechanic = Mechanic("rockets")
DECLARE = mechanic.cite("rocket.declare")
LIMITS = mechanic.cite("rocket.limits")
DAMAGE = mechanic.cite("rocket.damage")

mechanic.sequence("battle.rocket", "rocket.strike")


@RuleFunction
def open_to_rockets(state: State, space: str) -> bool:
    return space not in state.board.impassable


@RuleFunction
def launch_ban(state: State, source: str) -> Refusal | None:
    """Why this territory has no launch left."""
    for used, struck, _ in raids.rockets(state):
        if used == source:
            return Refusal(LIMITS, f"A rocket from {used} is already aimed at {struck}.")
    return None


@RuleFunction
def rocket_lands(state: State, space: str, damage: int) -> None:
    """Do what a rocket's damage does in this variant."""


def range_ban(state: State, source: str, target: str, reach: int, key: str = DECLARE) -> Refusal | None:
    if raids.within_range(state, source, target, reach, lambda space: open_to_rockets(state, space)):
        return None
    return Refusal(key, f"{target} is more than {reach} spaces from {source} by any open route.")


def _has_enemy_complex(state: State, space: str) -> bool:
    return bool(facility_in(state, space, "factory")) and is_hostile(state, space)


@mechanic.order(Rocket, "combat_move")
def aim_rocket(state: State, order: Rocket) -> None:
    source, target = order.source, order.target
    gun = next((u for u, _ in state.own_units(source) if "rocket" in state.profile(u).traits), None)
    if not gun:
        raise state.refuse(DECLARE, f"{state.power} has no gun in {source} that can launch rockets.")
    if not _has_enemy_complex(state, target):
        raise state.refuse(DECLARE, f"{target} has no enemy industrial complex.")
    state.enforce(launch_ban(state, source))
    for used, struck, _ in raids.rockets(state):
        if struck == target:
            raise state.refuse(LIMITS, f"A rocket from {used} is already aimed at {struck}.")
    state.enforce(range_ban(state, source, target, state.profile(gun).traits["rocket"]))
    state.swap(source, gun, gun.flagged(ACTED))
    raids.aim_rocket(state, gun, source, target, "", DECLARE)


@mechanic.step("rocket.strike")
def strike(state: State) -> None:
    space = current(state).space
    if _has_enemy_complex(state, space):
        gun = Unit(state.power, state.rules.having("anti_air")[0])
        rocket_lands(state, space, raids.roll_damage(state, space, [(gun, 1)], "rocket", DAMAGE))
    state.position.battle = None
