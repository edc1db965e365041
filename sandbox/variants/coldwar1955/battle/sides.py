"""Who is on which side of a battle, and what each unit counts as to those that fire at it."""

from collections.abc import Callable, Iterable
from typing import Final

from sandbox.engine.mechanic import Mechanic
from sandbox.engine.state import State, spokesman
from sandbox.model.position import Battle
from sandbox.model.units import (
    ABSTAINING,
    ACTED,
    AIRBORNE,
    EMPTIED,
    HIDING,
    STEALTHY,
    SUBMERGED,
    WITHDRAWN,
    Group,
    Unit,
)
from sandbox.rules.combat.fire_plan import target_classes
from sandbox.rules.combat.forces import ATTACKER, DEFENDER, commanders, current, force, side_of
from sandbox.rules.combat.groups import by_power, has
from sandbox.rules.relations import allied, at_war
from sandbox.rules.wording import notes_on
from sandbox.variants.coldwar1955.core.diplomacy import is_major
from sandbox.variants.coldwar1955.core.land import has_tech

mechanic = Mechanic("coldwar1955.sides")

CONCEALED: Final = HIDING | SUBMERGED

# Target classes. A unit that is not concealed also answers to its kind.
AIR: Final = "air unit"
RAIDER: Final = "bomber over a facility"
SURFACE: Final = "surface unit"
SURFACED: Final = "surfaced submarine"
DIVED: Final = "submerged submarine"
HIDDEN: Final = "hiding infantry"
GUNS: Final = "unit with air defence"
EXPOSED: Final = frozenset({SURFACE, SURFACED})

# Aims. A bomber's aim is its payload, or the kind of facility that it bombs.
AT_AIR: Final = "air"
SURPRISE: Final = "surprise strike"
BOMBS: Final = "bombs"
NAPALM: Final = "napalm"
HERBICIDE: Final = "herbicide"
PARATROOPERS: Final = "paratroopers"
NUCLEAR: Final = "nuclear"


def is_foe(state: State, power: str, target: str) -> bool:
    """A minor under orders needs no war to attack."""
    undeclared = power in state.turn_marked("proxies", ()) and not allied(state, power, target)
    return bool(target) and (undeclared or at_war(state, power, target))


@mechanic.amend(side_of)
def with_partners_and_bystanders(base: Callable[..., str], state: State, battle: Battle, unit: Unit) -> str:
    if unit.flags & (WITHDRAWN | ABSTAINING) or state.rules.domain[unit.kind] == "facility":
        return ""
    attacking = battle.attacking or (state.power,)
    if unit.power in attacking:
        return ATTACKER if unit.power == state.mover or unit.flags & ACTED else ""
    if battle.attacking:
        return "" if allied(state, attacking[0], unit.power) else DEFENDER
    return DEFENDER if at_war(state, state.power, unit.power) else ""


@mechanic.amend(commanders)
def majors_present_or_a_spokesman(base: Callable[..., list[str]], state: State, side: str) -> list[str]:
    present = list(by_power(force(state, side)))
    if majors := [power for power in present if is_major(state, power)]:
        return majors
    absent = state.power if side == ATTACKER else state.position.owner.get(current(state).space, "")
    owner = next(iter(present), absent or state.mover)
    return [owner if is_major(state, owner) else spokesman(state, owner)]


def exposed(state: State, side: str) -> list[Group]:
    return [group for group in force(state, side) if not group[0].flags & CONCEALED]


def raided_facility(state: State, unit: Unit) -> str:
    """The kind of facility that a bomber aims at this round, if any."""
    aim = unit.target if unit.aim == NUCLEAR else unit.aim
    return aim if state.rules.domain.get(aim) == "facility" else ""


@mechanic.amend(target_classes)
def air_or_surface(base: Callable[..., tuple[str, ...]], state: State, unit: Unit) -> tuple[str, ...]:
    if unit.flags & STEALTHY:
        return ()
    if unit.flags & AIRBORNE:
        return (unit.kind, AIR, RAIDER) if raided_facility(state, unit) else (unit.kind, AIR)
    if unit.flags & CONCEALED:
        return (HIDDEN if unit.flags & HIDING else DIVED,)
    if has(state, unit, "submarine"):
        return unit.kind, SURFACED
    return (unit.kind, SURFACE, GUNS) if has(state, unit, "air_defense") else (unit.kind, SURFACE)


def all_have(state: State, groups: Iterable[Group], technology: str) -> bool:
    """A protective technology works only if every possible victim has it."""
    known = [has_tech(state, unit.power, technology) for unit, _ in groups]
    return bool(known) and all(known)


@mechanic.amend(notes_on)
def and_its_part_in_the_battle(
    base: Callable[..., tuple[str, ...]], state: State, unit: Unit
) -> tuple[str, ...]:
    notes = base(state, unit)
    if not state.position.battle:
        return notes
    own = []
    if has(state, unit, "on_foot"):
        own.append("hiding" if unit.flags & HIDING else "exposed")
    if has(state, unit, "submarine"):
        own.append("submerged" if unit.flags & SUBMERGED else "surfaced")
    if state.rules.domain[unit.kind] == "air":
        own.append("airborne" if unit.flags & AIRBORNE else "grounded")
        own += [unit.mission] * (unit.mission in ("escort", NUCLEAR))
        own += ["spent"] * bool(unit.flags & EMPTIED)
    if unit.aim == AT_AIR:
        own.append("aiming at air")
    elif raided_facility(state, unit):
        own.append("raiding")
    elif has(state, unit, "air_combat"):
        own.append("aiming at surface")
    return (*notes, *(note for note in own if note not in notes))
