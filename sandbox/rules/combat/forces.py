"""Who is in a battle."""

from collections.abc import Iterable
from typing import Final

from msgspec.structs import replace

from sandbox.engine.mechanic import RuleFunction
from sandbox.engine.state import State
from sandbox.model.position import Battle
from sandbox.model.units import SUBMERGED, WITHDRAWN, Group, Unit, size, with_cargo
from sandbox.rules.capture import goes_with_the_land
from sandbox.rules.relations import allied, at_war

ATTACKER: Final = "attacker"
DEFENDER: Final = "defender"


def other(side: str) -> str:
    return DEFENDER if side == ATTACKER else ATTACKER


def current(state: State) -> Battle:
    assert state.position.battle is not None
    return state.position.battle


def amend_battle(state: State, **changes: object) -> None:
    state.position.battle = replace(current(state), **changes)


@RuleFunction
def side_of(state: State, battle: Battle, unit: Unit) -> str:
    """The side that a unit in the battle's space fights on, or "" if it stands by."""
    if unit.flags & (SUBMERGED | WITHDRAWN) or goes_with_the_land(state, unit):
        return ""
    if state.commands(unit):
        return ATTACKER if (unit.mission == "raid") == (battle.kind == "raid") else ""
    return DEFENDER if battle.kind != "raid" and at_war(state, state.power, unit.power) else ""


def force(state: State, side: str, battle: Battle | None = None) -> list[Group]:
    """One side's units, including casualties that have not left yet."""
    battle = battle or current(state)
    return [group for group in state.position.units[battle.space] if side_of(state, battle, group[0]) == side]


@RuleFunction
def takes_ground(state: State, unit: Unit) -> bool:
    """Whether this unit, left alone in a territory, captures it."""
    return state.rules.domain[unit.kind] == "land"


@RuleFunction
def role_of(state: State, battle: Battle, unit: Unit) -> str:
    """What sets a unit apart from the rest of its side just now, in a few words for the battle board."""
    return ""


@RuleFunction
def reinforcements(state: State, battle: Battle) -> list[Group]:
    """The attacker's troops that have yet to arrive in a battle that has opened."""
    return []


def worth(state: State, groups: list[Group] | tuple[Group, ...]) -> int:
    return sum(state.rules.list_price(unit.power, unit.kind) * count for unit, count in with_cargo(groups))


def has_trait(state: State, groups: Iterable[Group], trait: str) -> bool:
    return any(trait in state.profile(unit).traits for unit, _ in groups)


@RuleFunction
def commanders(state: State, side: str) -> list[str]:
    """The playing powers that decide for a side, the one with most units first."""
    if side == ATTACKER:
        return [state.power]
    groups = force(state, side)
    owners = {unit.power for unit, _ in groups}
    if present := [power for power in state.rules.powers if power in owners]:
        return sorted(present, key=lambda power: -size([g for g in groups if g[0].power == power]))
    opponents = [power for power in state.rules.powers if not allied(state, state.power, power)]
    holder = state.position.owner.get(current(state).space)
    opponents.sort(key=lambda power: (power != holder, not at_war(state, state.power, power)))
    return opponents[:1] or [state.power]
