"""Marines: US infantry attack at 2 in the first cycle of a landing."""

from collections.abc import Callable

from sandbox.engine.mechanic import Mechanic
from sandbox.engine.state import State
from sandbox.model.position import Battle
from sandbox.model.units import Unit
from sandbox.rules.combat.fire_plan import Engagement, boosts, strength
from sandbox.rules.combat.forces import ATTACKER
from sandbox.variants.lhtr.advantages.common import US

mechanic = Mechanic("lhtr.marines")

_ATTACK = 2


def _storms_the_beach(battle: Battle, unit: Unit) -> bool:
    return (unit.power, unit.kind, battle.round) == (US, "infantry", 1) and bool(battle.landings)


@mechanic.amend(strength)
def first_wave(base: Callable[..., int], state: State, battle: Battle, side: str, unit: Unit) -> int:
    value = base(state, battle, side, unit)
    return max(value, _ATTACK) if side == ATTACKER and _storms_the_beach(battle, unit) else value


@mechanic.amend(boosts)
def artillery_adds_nothing(
    base: Callable[..., dict[str, int]], state: State, fight: Engagement
) -> dict[str, int]:
    others = [group for group in fight.attackers if not _storms_the_beach(fight.battle, group[0])]
    return base(state, fight._replace(attackers=others))
