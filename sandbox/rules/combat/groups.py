"""Sorting a battle's units, and noting the parts that they play."""

from collections.abc import Iterable

from msgspec.structs import replace

from sandbox.engine.state import State
from sandbox.model.units import AIRBORNE, Group, Unit, size
from sandbox.rules.combat.fire_plan import target_classes
from sandbox.rules.combat.forces import current, force, other


def by_power(groups: Iterable[Group]) -> dict[str, list[Group]]:
    """The largest contingent first."""
    found: dict[str, list[Group]] = {}
    for group in groups:
        found.setdefault(group[0].power, []).append(group)
    return dict(sorted(found.items(), key=lambda item: -size(item[1])))


def has(state: State, unit: Unit, trait: str) -> bool:
    return trait in state.profile(unit).traits


def having(state: State, groups: Iterable[Group], trait: str) -> list[Group]:
    return [group for group in groups if has(state, group[0], trait)]


def in_domain(state: State, groups: Iterable[Group], domain: str) -> list[Group]:
    return [group for group in groups if state.rules.domain[group[0].kind] == domain]


def air_units(state: State, side: str) -> list[Group]:
    return [group for group in force(state, side) if group[0].flags & AIRBORNE]


def targets_of(state: State, side: str, victims: Iterable[str]) -> list[Group]:
    """The enemies of a side that hits of these classes could fall on."""
    classes = frozenset(victims)
    return [g for g in force(state, other(side)) if not classes.isdisjoint(target_classes(state, g[0]))]


def set_flags(state: State, groups: Iterable[Group], flags: int) -> None:
    for unit, count in groups:
        state.swap(current(state).space, unit, unit.flagged(flags), count)


def clear_flags(state: State, groups: Iterable[Group], flags: int) -> None:
    for unit, count in groups:
        if unit.flags & flags:
            state.swap(current(state).space, unit, unit.unflagged(flags), count)


def set_aim(state: State, groups: Iterable[Group], aim: str) -> None:
    for unit, count in groups:
        state.swap(current(state).space, unit, replace(unit, aim=aim), count)


def without(groups: Iterable[Group], taken: Iterable[Group]) -> list[Group]:
    left = dict(groups)
    for unit, count in taken:
        left[unit] -= count
    return [group for group in left.items() if group[1]]
