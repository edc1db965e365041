"""The part that each unit plays in a round, and what that makes it to those that fire at it."""

from collections.abc import Callable, Iterable
from typing import Final

from msgspec.structs import replace

from sandbox.engine.mechanic import Mechanic
from sandbox.engine.state import State
from sandbox.model.position import Battle
from sandbox.model.units import AIRBORNE, CASUALTY, PARACHUTED, UNSCATHED, Group, Unit
from sandbox.rules.combat.battle import clear_battlefield, on_battle_board
from sandbox.rules.combat.fire_plan import target_classes
from sandbox.rules.combat.forces import current, role_of, takes_ground
from sandbox.rules.combat.groups import has, targets_of
from sandbox.rules.wording import notes_on

mechanic = Mechanic("classic_house.parts")

# Aims: what a unit does this round, if not to fire with the rest in phase 2.
DOGFIGHT: Final = "in the dogfight"
ASSAULT: Final = "assaulting"
DIVE: Final = "diving"
SILENT: Final = "silent"
SHORE_DEFENCE: Final = "shore defence"

# Target classes. A unit also answers to its kind.
DOGFIGHTER: Final = "aircraft in the dogfight"
ASSAULTER: Final = "assaulting aircraft"
PARKED: Final = "unscrambled aircraft"
TROOPS: Final = "land unit"
LANDED: Final = "unit from a transport"
SHIP: Final = "ship"
LURKER: Final = "silent submarine"


def is_fought_here(battle: Battle | None) -> bool:
    """Bombing raids have rules of their own."""
    return battle is not None and battle.kind in ("land", "sea")


@mechanic.amend(takes_ground)
def but_not_artillery(base: Callable[..., bool], state: State, unit: Unit) -> bool:
    return base(state, unit) and not has(state, unit, "no_capture")


@mechanic.amend(on_battle_board)
def remembering_the_way_back(base: Callable[..., Unit], state: State, unit: Unit) -> Unit:
    placed = base(state, unit)
    if not is_fought_here(current(state)):
        return placed
    if state.rules.domain[unit.kind] == "air":
        return placed.flagged(AIRBORNE)
    return replace(placed, came_from=unit.came_from)


def target_number(number: int) -> str:
    return f"target {number}"


def _classes(state: State, unit: Unit) -> tuple[str, ...]:
    domain = state.rules.domain[unit.kind]
    if domain == "air":
        below = unit.aim in (ASSAULT, DIVE)
        return (ASSAULTER if below else DOGFIGHTER if unit.flags & AIRBORNE else PARKED,)
    if domain == "sea":
        return (LURKER if unit.aim == SILENT else SHIP,)
    return (TROOPS, LANDED) if unit.came_from in state.board.seas else (TROOPS,)


@mechanic.amend(target_classes)
def by_part(base: Callable[..., tuple[str, ...]], state: State, unit: Unit) -> tuple[str, ...]:
    singled_out = (target_number(unit.marked),) if unit.marked else ()
    return (*base(state, unit), *_classes(state, unit), *singled_out)


def standing_targets(state: State, side: str, victims: Iterable[str]) -> list[Group]:
    """The enemies of a side that hits of these classes could still fall on."""
    return [group for group in targets_of(state, side, victims) if not group[0].flags & CASUALTY]


def without_its_part(unit: Unit) -> Unit:
    """The unit as it stands between rounds."""
    if unit.aim or unit.strike or unit.marked or unit.flags & UNSCATHED:
        return replace(unit, aim="", strike=0, marked=0, flags=unit.flags & ~UNSCATHED)
    return unit


@mechanic.amend(clear_battlefield)
def and_forget_the_parts_played(base: Callable[..., None], state: State) -> None:
    base(state)
    if is_fought_here(battle := current(state)):
        state.update(battle.space, lambda unit: without_its_part(unit).unflagged(AIRBORNE | PARACHUTED))


@mechanic.amend(role_of)
def as_the_board_shows_it(base: Callable[..., str], state: State, battle: Battle, unit: Unit) -> str:
    if not is_fought_here(battle):
        return base(state, battle, unit)
    if unit.aim:
        return unit.aim
    if state.rules.domain[unit.kind] == "air":
        return "" if unit.flags & AIRBORNE else "grounded"
    if unit.flags & PARACHUTED:
        return "paratroops"
    return "from the sea" if battle.kind == "land" and unit.came_from in state.board.seas else ""


@mechanic.amend(notes_on)
def and_its_part(base: Callable[..., tuple[str, ...]], state: State, unit: Unit) -> tuple[str, ...]:
    notes = base(state, unit)
    if not is_fought_here(state.position.battle):
        return notes
    own = [note for note in notes if note not in ("can retreat", "cannot retreat")]
    if state.rules.domain[unit.kind] == "air":
        own.append(ASSAULT if unit.aim == DIVE else role_of(state, current(state), unit) or "airborne")
    elif unit.flags & PARACHUTED:
        own.append("paratrooper")
    elif unit.came_from and state.commands(unit):
        own.append(f"from {unit.came_from}")
    elif state.rules.domain[unit.kind] == "land" and not state.commands(unit):
        own.append(unit.aim or "inland")
    if has(state, unit, "submarine"):
        own.append(unit.aim or "firing")
    return tuple(own)
