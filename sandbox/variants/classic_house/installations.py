"""Factories, ports and AA guns, and their damage. An upgrade is a facility that stands beside its gun."""

from collections.abc import Callable

from sandbox.engine.mechanic import Mechanic
from sandbox.engine.state import State
from sandbox.model.units import Unit
from sandbox.rules.accounts import damage, destroy, worth
from sandbox.rules.edits import most_damage
from sandbox.rules.factories import facility_in
from sandbox.rules.relations import value_of
from sandbox.variants.classic_house.surrender import surrendered

mechanic = Mechanic("classic_house.installations")
DAMAGED = mechanic.cite("bombing.damage_effect")
DESTROYED = mechanic.cite("bombing.destroyed")
UPGRADES_LOST = mechanic.cite("tech.upgrades_lost")

_TECHNOLOGY_OF = {"radar": "radar", "rocket": "rockets"}


def _with_trait(state: State, space: str, trait: str) -> list[Unit]:
    return [unit for unit, _ in state.units(space) if trait in state.rules.unit_types[unit.kind].traits]


def installations_in(state: State, space: str) -> list[Unit]:
    """What can be bombed there. Upgrades cannot."""
    return _with_trait(state, space, "installation")


def gun_in(state: State, space: str) -> Unit | None:
    return next((u for u in installations_in(state, space) if "anti_air" in state.profile(u).traits), None)


def capacity(state: State, space: str, installation: Unit) -> int:
    """The units that it builds in a turn, or the dice that it rolls."""
    return max(0, value_of(state, space) - installation.damage + 1) // 2


@mechanic.amend(most_damage)
def short_of_the_value(base: Callable[..., int], state: State, unit: Unit, space: str) -> int:
    most = base(state, unit, space)
    if "installation" in state.profile(unit).traits:
        return max(0, min(most, value_of(state, space) - 1))
    return most


@mechanic.amend(worth)
def by_the_territory(base: Callable[..., int], state: State, unit: Unit, space: str) -> int:
    installation = "installation" in state.rules.unit_types[unit.kind].traits
    return base(state, unit, space) * (value_of(state, space) if installation else 1)


def working_upgrade(state: State, space: str, trait: str) -> Unit | None:
    """The gun's `radar` or `rocket` upgrade, if its owner has the technology to use it."""
    upgrade = facility_in(state, space, trait)
    if upgrade and gun_in(state, space) and _TECHNOLOGY_OF[trait] in state.position.techs[upgrade.power]:
        return upgrade
    return None


def gun_fire(state: State, space: str) -> tuple[int, int]:
    """The most dice that the territory's AA gun rolls, and what they hit at. No gun rolls none."""
    if not (gun := gun_in(state, space)) or gun.power in surrendered(state):
        return 0, 0
    radar = working_upgrade(state, space, "radar")
    value = state.profile(radar).traits["radar"] if radar else state.profile(gun).traits["anti_air"]
    return capacity(state, space, gun), value


def damage_installation(state: State, space: str, kind: str, points: int) -> None:
    """Does nothing if it is gone already."""
    for unit in (each for each in installations_in(state, space) if each.kind == kind):
        total = unit.damage + points
        if total < value_of(state, space):
            text = f"The {state.profile(unit).name} in {space} now has {total} damage."
            damage(state, space, [(unit, 1)], points, text, DAMAGED)
            continue
        destroy(state, space, [(unit, 1)], f"to bombing in {space}", DESTROYED)
        if not gun_in(state, space):
            upgrades = [(upgrade, 1) for upgrade in _with_trait(state, space, "upgrade")]
            destroy(state, space, upgrades, f"with the gun in {space}", UPGRADES_LOST)
