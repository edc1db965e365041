"""The first-round bonuses of airborne, marines and commandos, and the ways that each may not attack."""

from collections.abc import Callable

from sandbox.engine.mechanic import Mechanic
from sandbox.engine.state import Refusal, State
from sandbox.model.position import Battle
from sandbox.model.units import COMMITTED, PARACHUTED, Unit
from sandbox.rules.capture import control_changed
from sandbox.rules.combat.fire_plan import Engagement, boosts, strength
from sandbox.rules.combat.forces import ATTACKER
from sandbox.rules.combat.vouching import only_with
from sandbox.rules.movement.airlift import passenger_ban
from sandbox.rules.movement.routes import attacking
from sandbox.rules.movement.transports import shore_ban
from sandbox.rules.relations import was_hostile
from sandbox.variants.anniversary2.neutrals.standing import is_divided

mechanic = Mechanic("anniversary2.special_infantry")
NO_AMPHIBIOUS = mechanic.cite("airborne.no_amphibious")
NO_PARACHUTE = mechanic.cite("marine.no_parachute")


def is_covert(state: State, target: str) -> bool:
    """Whether the troops now being sent there go on a raid or a coup, where any route is open to all."""
    return bool(state.turn_marked("sending raiders")) or is_divided(state, target)


@mechanic.amend(shore_ban)
def airborne_make_no_landings(
    base: Callable[..., Refusal | None], state: State, unit: Unit, zone: str, territory: str
) -> Refusal | None:
    if attacking(state) and "no_landing" in state.profile(unit).traits and not is_covert(state, territory):
        return Refusal(NO_AMPHIBIOUS, "it is not equipped for an amphibious assault.")
    return base(state, unit, zone, territory)


@mechanic.amend(passenger_ban)
def marines_do_not_jump(
    base: Callable[..., Refusal | None], state: State, unit: Unit, source: str, target: str
) -> Refusal | None:
    jumps = attacking(state) and was_hostile(state, target) and not is_covert(state, target)
    if jumps and "no_parachute" in state.profile(unit).traits:
        return Refusal(NO_PARACHUTE, "it is not equipped to attack by parachute.")
    return base(state, unit, source, target)


@mechanic.amend(control_changed)
def note_the_break(base: Callable[..., None], state: State, territory: str, previous: str, key: str) -> None:
    broken = state.marked("changed hands", ())
    if territory not in broken and previous != state.position.owner[territory]:
        state.mark("changed hands", (*broken, territory))
    base(state, territory, previous, key)


def arrival_bonus(state: State, unit: Unit) -> int:
    """What an attacker hits on in its first round for the way it came; 0 if that gives it nothing."""
    traits = state.profile(unit).traits
    if unit.flags & PARACHUTED:
        return traits.get("drop_attack", 0)
    return traits.get("landing_attack", 0) if unit.flags & COMMITTED else 0


def home_bonus(state: State, unit: Unit, territory: str) -> int:
    """What a defender hits on in its first round on ground that its power has always held; otherwise 0."""
    value = state.profile(unit).traits.get("home_defense", 0)
    at_home = value and state.position.owner.get(territory) == unit.power
    return value if at_home and territory not in state.marked("changed hands", ()) else 0


@mechanic.amend(strength)
@only_with("drop_attack", "landing_attack", "home_defense")
def first_round(base: Callable[..., int], state: State, battle: Battle, side: str, unit: Unit) -> int:
    value = base(state, battle, side, unit)
    if battle.round != 1:
        return value
    return max(
        value, arrival_bonus(state, unit) if side == ATTACKER else home_bonus(state, unit, battle.space)
    )


@mechanic.amend(boosts)
@only_with("drop_attack", "landing_attack", "home_defense")
def artillery_supports_the_others(
    base: Callable[..., dict[str, int]], state: State, fight: Engagement
) -> dict[str, int]:
    if fight.battle.round != 1:
        return base(state, fight)
    others = [group for group in fight.attackers if not arrival_bonus(state, group[0])]
    return base(state, fight._replace(attackers=others))
