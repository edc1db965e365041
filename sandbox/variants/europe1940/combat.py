"""The 1940 battle: AAA, combined arms, surprise strikes and defenceless transports."""

from collections.abc import Callable

from sandbox.engine.mechanic import Mechanic, RuleFunction
from sandbox.engine.state import State
from sandbox.model.position import Battle
from sandbox.model.units import Group, Unit, size
from sandbox.rules.accounts import destroy
from sandbox.rules.combat import amphibious, battle, retreat, schedule
from sandbox.rules.combat.fire_plan import (
    Engagement,
    Shot,
    Volley,
    boosts,
    can_hit,
    engagement,
    kinds_in,
    next_engagement,
    strikes_first,
    target_classes,
    victims,
    volley,
)
from sandbox.rules.combat.forces import ATTACKER, DEFENDER, force, other
from sandbox.rules.combat.schedule import Fixture
from sandbox.rules.relations import blocks

mechanic = Mechanic("europe1940.combat")
AAA_DICE = mechanic.cite("combat.aaa_dice")
LONE_AAA = mechanic.cite("ruling.lone_aaa")
DEFENSELESS = mechanic.cite("transport.defenseless")
ATTACKING_ALONE = mechanic.cite("transport.attacking_alone")

mechanic.sequence(
    "opening.land", "overrun", "aim_bombardment", "fire:bombardment", "fire:air_defense", "remove_struck"
)
mechanic.sequence("opening.sea", "overrun")
mechanic.sequence("round.land", "fire:attacker", "fire:defender", "remove_casualties", "overrun", "retreat")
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
mechanic.insert("combat", "note_assaults", before="combat.begin")


@mechanic.amend(schedule.ready)
def raids_then_assaults_then_the_rest(
    base: Callable[..., list[Fixture]], state: State, fixtures: list[Fixture]
) -> list[Fixture]:
    free = base(state, fixtures)
    raids = [fixture for fixture in free if fixture.kind not in ("land", "sea")]
    return (
        raids or [fixture for fixture in free if fixture.space in state.turn_marked("amphibious", ())] or free
    )


@mechanic.amend(strikes_first)
def unless_detected(base: Callable[..., bool], state: State, fight: Engagement, side: str) -> bool:
    return other(side) not in fight.battle.detecting


@mechanic.amend(victims)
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


def attackers_with(state: State, fight: Engagement, trait: str) -> list[Group]:
    return [group for group in fight.attackers if trait in state.profile(group[0]).traits]


@mechanic.amend(boosts)
def tactical_bombers_pair(
    base: Callable[..., dict[str, int]], state: State, fight: Engagement
) -> dict[str, int]:
    boosted, partners = base(state, fight), size(attackers_with(state, fight, "partner"))
    for unit, count in attackers_with(state, fight, "pairs"):
        boosted[unit.kind] = boosted.get(unit.kind, 0) + min(count, partners)
        partners -= min(count, partners)
    return boosted


@RuleFunction
def flak_targets(state: State) -> frozenset[str]:
    """The target classes that AAA fires at."""
    return kinds_in(state, "air")


@mechanic.amend(volley)
def air_defense(base: Callable[..., Volley], state: State, fight: Engagement, name: str) -> Volley:
    if name != "air_defense":
        return base(state, fight, name)
    targets, shots = flak_targets(state), dict[tuple[str, int], int]()
    left = size(group for group in fight.attackers if not targets.isdisjoint(target_classes(state, group[0])))
    for gun, count in sorted(fight.guns, key=lambda group: -state.profile(group[0]).traits["anti_air"]):
        traits = state.profile(gun).traits
        if dice := min(left, count * traits.get("shots", 1)):
            shots[gun.kind, traits["anti_air"]] = shots.get((gun.kind, traits["anti_air"]), 0) + dice
            left -= dice
    lowest_first = sorted(shots.items(), key=lambda item: item[0][1])
    return Volley(
        name,
        DEFENDER,
        tuple(Shot(kind, dice, value, targets) for (kind, value), dice in lowest_first),
        AAA_DICE,
        sudden=True,
        anti_air=True,
    )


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


@mechanic.step("overrun")
def overrun(state: State) -> None:
    """Defenders that cannot fight back are destroyed without dice."""
    fight = next_engagement(state)
    space = fight.battle.space
    if fight.battle.kind == "sea":
        destroy(state, space, _defenseless(state, fight, DEFENDER), f"in {space}, defenceless", DEFENSELESS)
    elif fight.attackers and all("anti_air" in state.profile(unit).traits for unit, _ in fight.defenders):
        destroy(state, space, fight.defenders, f"in {space}, overrun", LONE_AAA)


@mechanic.amend(retreat.is_hopeless)
def transports_left_alone(base: Callable[..., bool], state: State) -> bool:
    return bool(_defenseless(state, next_engagement(state), ATTACKER))


@mechanic.amend(battle.settled_without_dice)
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
