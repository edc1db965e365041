"""What each unit needs to roll, after terrain, pairings, cards and the enemy's technologies."""

from collections.abc import Callable, Sequence

from sandbox.engine.state import State
from sandbox.model.position import Battle
from sandbox.model.units import AIRBORNE, PARACHUTED, Group, Unit, size
from sandbox.rules.combat.fire_plan import strength
from sandbox.rules.combat.forces import ATTACKER, current, other
from sandbox.rules.combat.groups import by_power, has, targets_of
from sandbox.variants.coldwar1955.battle.sides import AIR, DIVED, EXPOSED, SURFACE, all_have, exposed
from sandbox.variants.coldwar1955.core.effects import modifier
from sandbox.variants.coldwar1955.core.land import has_tech, is_jungle

_NO_BATTLE = Battle("", "")

Rated = tuple[Unit, int, int]
"""A unit, how many there are of it, and the value that they roll at."""


def hit_die(state: State) -> int:
    return 12 if state.option("hit_die") == "d12" else 6


def limited(state: State, value: int) -> int:
    return min(hit_die(state), max(value, 0 if state.option("values_may_reach_zero") else 1))


def in_jungle(state: State) -> bool:
    return is_jungle(state, current(state).space)


def hampered(state: State, value: int) -> int:
    """A value under the jungle's penalty."""
    return 1 if state.option("jungle_reduces_to_one") else value - 1


def _is_tangled(state: State, unit: Unit) -> bool:
    """Dropped into a jungle in the round before, and so unable to fire."""
    just_dropped = bool(unit.flags & PARACHUTED)
    return just_dropped and in_jungle(state) and not has_tech(state, unit.power, "third_generation_vtol")


def surface_victims(state: State, unit: Unit) -> frozenset[str]:
    if unit.kind == "fighter":
        return frozenset({SURFACE})
    if has(state, unit, "submarine") and has_tech(state, unit.power, "hunter_killer_submarine"):
        return EXPOSED | {DIVED}
    return EXPOSED


def printed_value(state: State, side: str, unit: Unit) -> int:
    """Its surface value before the battle's modifiers; 0 if it may not fire at the surface."""
    if state.rules.domain[unit.kind] == "air" and (unit.mission == "escort" or not unit.flags & AIRBORNE):
        return 0
    return strength(state, state.position.battle or _NO_BATTLE, side, unit)


def _unpaired(state: State, side: str, unit: Unit) -> int:
    value = printed_value(state, side, unit)
    on_the_ground = state.rules.domain[unit.kind] == "land" and not has(state, unit, "on_foot")
    if in_jungle(state) and (on_the_ground or unit.kind == "attack_aircraft"):
        value = hampered(state, value)
    by_cards = modifier(state, unit.power, "attack" if side == ATTACKER else "defense", unit.kind)
    return value + by_cards + bool(unit.flags & PARACHUTED)


def _paired(rated: list[Rated], number: int, change: int, fits: Callable[[Unit], bool]) -> list[Rated]:
    """Change the value of up to `number` units that fit."""
    result = []
    for unit, count, value in rated:
        paired = min(count, number) if fits(unit) else 0
        number -= paired
        result += [row for row in ((unit, paired, value + change), (unit, count - paired, value)) if row[1]]
    return result


def _is_tank(unit: Unit) -> bool:
    return unit.kind == "tank"


def surface_values(state: State, side: str, firing: Sequence[Group]) -> list[Rated]:
    """The values of those of these units that can roll at the surface."""
    friends = exposed(state, side)
    rockets = [group for group in exposed(state, other(side)) if group[0].kind == "rocket_artillery"]
    able = [g for g in firing if printed_value(state, side, g[0]) and not _is_tangled(state, g[0])]
    rated: list[Rated] = []
    for power, groups in by_power(able).items():
        own = [group for group in friends if group[0].power == power]
        rows = [(unit, count, _unpaired(state, side, unit)) for unit, count in groups]
        tanks = size(group for group in own if _is_tank(group[0]))
        rows = _paired(rows, tanks, 1, lambda unit: unit.kind == "attack_aircraft")
        if side == ATTACKER:
            support = size(group for group in own if has(state, group[0], "support"))
            rows = _paired(rows, support, 1, lambda unit: has(state, unit, "supportable"))
        elif has_tech(state, power, "extremely_advanced_composite_armor"):
            rows = _paired(rows, size(rockets), 1, _is_tank)
        rated += rows
    if side != ATTACKER:
        guided = size(group for group in rockets if has_tech(state, group[0].power, "hot_atgm"))
        rated = _paired(rated, guided, -1, _is_tank)
    return [(unit, count, final) for unit, count, value in rated if (final := limited(state, value))]


def air_value(state: State, side: str, unit: Unit) -> int:
    """0 if it cannot fire at air units."""
    value = state.profile(unit).traits.get("air_combat", 0)
    grounded = state.rules.domain[unit.kind] == "air" and not unit.flags & AIRBORNE
    if not value or grounded or _is_tangled(state, unit):
        return 0
    camouflaged = all_have(state, targets_of(state, side, {AIR}), "have_blue_aerial_camouflage")
    return limited(state, value + bool(unit.flags & PARACHUTED) - camouflaged)
