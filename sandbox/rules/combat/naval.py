"""Sea battles with surprise strikes and defenceless transports, and the landings that follow them."""

from collections.abc import Callable

from sandbox.engine.mechanic import Mechanic, RuleFunction
from sandbox.engine.state import State
from sandbox.model.position import Battle
from sandbox.model.units import Group, Unit
from sandbox.rules.accounts import destroy
from sandbox.rules.combat import amphibious, battle, retreat
from sandbox.rules.combat.fire_plan import (
    Engagement,
    can_hit,
    engagement,
    next_engagement,
    strikes_first,
    victims,
)
from sandbox.rules.combat.forces import ATTACKER, DEFENDER, force, other
from sandbox.rules.combat.vouching import plain, solved_as
from sandbox.rules.relations import blocks

mechanic = Mechanic("naval")
DEFENSELESS = mechanic.cite("transport.defenseless")
ATTACKING_ALONE = mechanic.cite("transport.attacking_alone")

mechanic.sequence("opening.sea", "overrun")
mechanic.sequence(
    "round.sea",
    "submerge:attacker",
    "submerge:defender",
    "overrun",
    "fire:attacker_submarines",
    "fire:defender_submarines",
    "remove_struck",
    "fire:attacker",
    "fire:defender",
    "remove_casualties",
    "overrun",
    "retreat",
)


@mechanic.amend(strikes_first)
@plain
def unless_detected(base: Callable[..., bool], state: State, fight: Engagement, side: str) -> bool:
    return other(side) not in fight.battle.detecting


@mechanic.amend(victims)
@plain
def aircraft_need_a_destroyer(
    base: Callable[..., frozenset[str]], state: State, fight: Engagement, side: str, unit: Unit
) -> frozenset[str]:
    targets = base(state, fight, side, unit)
    if (
        fight.battle.kind == "sea"
        and state.rules.domain[unit.kind] == "air"
        and side not in fight.battle.detecting
    ):
        return targets - set(state.rules.having("submarine"))
    return targets


def _defenseless(state: State, fight: Engagement, side: str) -> list[Group]:
    """This side's transports, if the enemy can hit them and nothing else in the battle can hit anything."""
    own = fight.side(side)
    transports = [group for group in own if "last_casualty" in state.profile(group[0]).traits]
    if not transports or can_hit(state, fight, side):
        return []
    rest = [group for group in own if group not in transports]
    escorts = fight._replace(attackers=rest) if side == ATTACKER else fight._replace(defenders=rest)
    return (
        transports if can_hit(state, fight, other(side)) and not can_hit(state, escorts, other(side)) else []
    )


@RuleFunction
def overrun(state: State, fight: Engagement) -> None:
    """Destroy, without dice, the defenders that cannot fight back."""
    if fight.battle.kind == "sea":
        space = fight.battle.space
        destroy(state, space, _defenseless(state, fight, DEFENDER), f"in {space}, defenceless", DEFENSELESS)


@mechanic.step("overrun")
@solved_as("overrun")
def overrun_defenders(state: State) -> None:
    overrun(state, next_engagement(state))


@mechanic.amend(retreat.is_hopeless)
def transports_left_alone(base: Callable[..., bool], state: State) -> bool:
    return bool(_defenseless(state, next_engagement(state), ATTACKER))


@mechanic.amend(battle.settled_without_dice)
@solved_as("doomed transports")
def transports_that_stay_are_lost(base: Callable[..., bool], state: State) -> bool:
    fight = engagement(state)
    if fight.battle.round and (doomed := _defenseless(state, fight, ATTACKER)):
        destroy(state, fight.battle.space, doomed, f"in {fight.battle.space}, defenceless", ATTACKING_ALONE)
    return not force(state, ATTACKER) or base(state)


@mechanic.amend(retreat.aircraft_may_leave_alone)
def aircraft_always_can(base: Callable[..., bool], state: State) -> bool:
    return True


@mechanic.amend(amphibious.zone_is_won)
def submarines_and_transports_can_be_ignored(base: Callable[..., bool], state: State, zone: str) -> bool:
    left = [unit for unit, _ in force(state, DEFENDER, Battle(zone, "sea"))]
    if zone in state.turn_marked("fought_in", ()):
        return all("last_casualty" in state.profile(unit).traits for unit in left)
    return not any(unit.mission == "scramble" or blocks(state, unit) for unit in left)


@mechanic.amend(amphibious.bombardment_limit)
def one_ship_for_each_unit_landed(base: Callable[..., int], state: State, zone: str, landed: int) -> int:
    return min(landed, base(state, zone, landed))


@mechanic.amend(amphibious.bombardment_costs)
def the_attacker_always_picks(base: Callable[..., bool], state: State, ships: list[Group], zone: str) -> bool:
    return True
