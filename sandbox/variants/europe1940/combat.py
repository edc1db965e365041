"""The 1940 land battle: AAA and combined arms."""

from collections.abc import Callable

from sandbox.engine.mechanic import Mechanic, RuleFunction
from sandbox.engine.state import State
from sandbox.model.units import size
from sandbox.rules.accounts import destroy
from sandbox.rules.combat import naval, schedule
from sandbox.rules.combat.fire_plan import (
    Engagement,
    Pairing,
    Shot,
    Volley,
    kinds_in,
    pairings,
    target_classes,
    volley,
)
from sandbox.rules.combat.forces import DEFENDER
from sandbox.rules.combat.schedule import Fixture
from sandbox.rules.combat.vouching import plain, solved_as

mechanic = Mechanic("europe1940.combat")
AAA_DICE = mechanic.cite("combat.aaa_dice")
LONE_AAA = mechanic.cite("ruling.lone_aaa")

mechanic.sequence(
    "opening.land", "overrun", "aim_bombardment", "fire:bombardment", "fire:air_defense", "remove_struck"
)
mechanic.sequence("round.land", "fire:attacker", "fire:defender", "remove_casualties", "overrun", "retreat")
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


@mechanic.amend(pairings)
def tactical_bombers_pair(
    base: Callable[..., tuple[Pairing, ...]], state: State, space: str
) -> tuple[Pairing, ...]:
    return (*base(state, space), Pairing("partner", "pairs"))


@RuleFunction
def flak_targets(state: State) -> frozenset[str]:
    """The target classes that AAA fires at."""
    return kinds_in(state, "air")


@mechanic.amend(volley)
@plain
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


@mechanic.amend(naval.overrun)
@solved_as("lone guns")
def lone_guns_too(base: Callable[..., None], state: State, fight: Engagement) -> None:
    space = fight.battle.space
    if fight.battle.kind == "sea":
        base(state, fight)
    elif fight.attackers and all("anti_air" in state.profile(unit).traits for unit, _ in fight.defenders):
        destroy(state, space, fight.defenders, f"in {space}, overrun", LONE_AAA)
