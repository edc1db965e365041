"""The spaces that units may leave a battle for."""

from collections.abc import Sequence

from sandbox.engine.state import State
from sandbox.model.units import Group, Unit, size
from sandbox.rules.combat.schedule import outstanding
from sandbox.rules.movement.combat_move import assault_zones
from sandbox.rules.movement.routes import end_ban, entry_ban
from sandbox.rules.relations import is_friendly, is_hostile
from sandbox.variants.classic_house.battle.parts import is_fought_here

UNDER_ATTACK = "under attack"
"""The turn mark of the spaces in dispute as the defenders begin to decide, so that order is no matter."""


def is_under_attack(state: State, space: str) -> bool:
    battle = state.position.battle
    return (
        (battle is not None and is_fought_here(battle) and battle.space == space)
        or space in state.turn_marked(UNDER_ATTACK, ())
        or any(fixture.space == space for fixture in outstanding(state))
    )


def may_land(state: State, plane: Unit, territory: str) -> bool:
    with state.acting(plane.power, "noncombat_move"):
        return not end_ban(state, plane, (territory,))


def is_open_sea(state: State, zone: str, power: str) -> bool:
    """With no battle, no enemy control, and no enemy landing still to be made from it."""
    awaited = power != state.power and zone in assault_zones(state)
    return not (is_under_attack(state, zone) or is_hostile(state, zone, power) or awaited)


def _admits(state: State, unit: Unit, here: str, there: str) -> bool:
    if there in state.board.seas:
        if not is_open_sea(state, there, unit.power):
            return False
    elif is_under_attack(state, there) or not is_friendly(state, there, unit.power):
        return False
    lands = state.rules.domain[unit.kind] == "air" and there not in state.board.seas
    with state.acting(unit.power, "noncombat_move"):
        return not entry_ban(state, unit, here, there) and (not lands or may_land(state, unit, there))


def havens(state: State, space: str, groups: Sequence[Group]) -> list[str]:
    """The bordering spaces that all of these may go to together, the best guarded first."""
    around = state.board.sea_neighbours if space in state.board.seas else state.board.land_neighbours
    found = [there for there in around[space] if all(_admits(state, u, space, there) for u, _ in groups)]
    return sorted(found, key=lambda there: -size(state.units(there)))
