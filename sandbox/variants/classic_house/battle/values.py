"""What each unit needs to roll, and how the two sides compare."""

from collections.abc import Callable

from msgspec.structs import replace

from sandbox.engine.mechanic import Mechanic
from sandbox.engine.state import State
from sandbox.model.position import Battle
from sandbox.model.units import AIRBORNE, CASUALTY, PARACHUTED, UNSCATHED, Group, Unit
from sandbox.model.variant import UnitType
from sandbox.rules.combat.fire_plan import strength, why_powers_matter
from sandbox.rules.combat.forces import ATTACKER, current, force, other, reinforcements
from sandbox.rules.movement.combat_move import assaults
from sandbox.variants.classic_house.battle.parts import DIVE, SHORE_DEFENCE, is_fought_here

mechanic = Mechanic("classic_house.values")

DIVE_BONUS = 2
_OUTMATCHED = 2
"""By default a side gives up when the enemy's firepower times hit points is over this multiple of its own."""


@mechanic.refit("Japan")
def kamikaze_pilots(unit: UnitType) -> UnitType:
    return replace(unit, traits=unit.traits | {"kamikaze": 1}) if "scrambles" in unit.traits else unit


@mechanic.amend(why_powers_matter)
def prices_and_guns_differ(base: Callable[..., str], state: State) -> str:
    return "prices and kamikaze go by the power, and AA fire by the territory."


def fights_as_damaged(unit: Unit) -> bool:
    return bool(unit.damage) and not unit.flags & UNSCATHED


@mechanic.amend(strength)
def for_the_part_played(base: Callable[..., int], state: State, battle: Battle, side: str, unit: Unit) -> int:
    value = base(state, battle, side, unit)
    if not is_fought_here(battle):
        return value
    if fights_as_damaged(unit):
        return state.profile(unit).traits.get(
            "damaged_attack" if side == ATTACKER else "damaged_defense", value
        )
    if state.rules.domain[unit.kind] == "air" and not unit.flags & AIRBORNE:
        return 0
    return (
        value + bool(unit.flags & PARACHUTED) + (unit.aim == SHORE_DEFENCE) + DIVE_BONUS * (unit.aim == DIVE)
    )


def dogfight_value(state: State, unit: Unit) -> int:
    profile = state.profile(unit)
    return profile.traits.get("air_combat", profile.defense)


@mechanic.amend(reinforcements)
def by_air_and_sea(base: Callable[..., list[Group]], state: State, battle: Battle) -> list[Group]:
    if battle.kind != "land":
        return []
    afloat, planes = assaults(state).get(battle.space, {}), force(state, ATTACKER, battle)
    jumpers = [(unit.flagged(PARACHUTED), count) for plane, count in planes for unit in plane.cargo]
    return [*jumpers, *(group for troops in afloat.values() for group in troops)]


def _might(state: State, side: str) -> int:
    groups = [group for group in force(state, side) if not group[0].flags & CASUALTY]
    groups += reinforcements(state, current(state)) if side == ATTACKER else []
    firepower = sum(strength(state, current(state), side, unit) * count for unit, count in groups)
    return firepower * sum((state.profile(unit).hits - unit.damage) * count for unit, count in groups)


def is_outmatched(state: State, side: str) -> bool:
    """Whether fighting on would very likely cost this side everything, by Lanchester's square law."""
    return _OUTMATCHED * _might(state, side) < _might(state, other(side))
