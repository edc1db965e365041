"""Escorts and interceptors in a bombing raid, and the air battle between them.

A variant puts the step "intercept" before its battles, and the sequence "air_battle" into its raid.
"""

from collections.abc import Callable, Iterator

from msgspec.structs import replace

from sandbox.engine.mechanic import Mechanic, RuleFunction
from sandbox.engine.state import Refusal, State
from sandbox.model.position import Battle, Frame
from sandbox.model.units import Group, Unit
from sandbox.rules import raids
from sandbox.rules.combat.fire_plan import Engagement, Shot, Volley, arranged, kinds_in, volley
from sandbox.rules.combat.forces import ATTACKER, DEFENDER, force, side_of
from sandbox.rules.combat.vouching import plain
from sandbox.rules.movement.combat_move import loose_ends
from sandbox.rules.relations import enemies_in
from sandbox.rules.selection import pick_units
from sandbox.rules.wording import force_text, rows

mechanic = Mechanic("escorts")
ESCORTS = mechanic.cite("raid.escorts")
INTERCEPTORS = mechanic.cite("raid.interceptors")
AIR_BATTLE = mechanic.cite("raid.air_battle")

mechanic.sequence("air_battle", "fire:air_battle_attacker", "fire:air_battle_defender", "remove_casualties")


def bombers_over(state: State, space: str) -> list[Group]:
    return [
        g for g in state.own_units(space) if g[0].mission == "raid" and "raid" in state.profile(g[0]).traits
    ]


@RuleFunction
def may_intercept(state: State, unit: Unit, space: str) -> bool:
    return "escort" in state.profile(unit).traits


@RuleFunction
def air_battle_value(state: State, side: str, unit: Unit) -> int:
    return state.profile(unit).traits.get("air_battle", 1)


@mechanic.amend(raids.raid_ban)
def escorts_too(
    base: Callable[..., Refusal | None], state: State, unit: Unit, space: str, facility: str
) -> Refusal | None:
    return None if "escort" in state.profile(unit).traits else base(state, unit, space, facility)


@mechanic.amend(loose_ends)
def escorts_need_bombers(base: Callable[..., Iterator[Refusal]], state: State) -> Iterator[Refusal]:
    yield from base(state)
    raided = [s for s, stack in state.position.units.items() for unit, _ in stack if unit.mission == "raid"]
    for space in dict.fromkeys(raided):
        if not bombers_over(state, space):
            yield Refusal(ESCORTS, f"The escorts over {space} have no bomber to escort.")


@mechanic.step("intercept")
def find_raids(state: State) -> None:
    raided = [space for space in state.board.territories if state.units(space) and bombers_over(state, space)]
    owners = ((space, unit.power) for space in raided for unit, _ in enemies_in(state, space))
    state.push(*(Frame("intercept.choose", pair) for pair in dict.fromkeys(owners)))


@mechanic.step("intercept.choose")
def intercept(state: State, space: str, power: str) -> None:
    fighters = [g for g in state.units(space) if g[0].power == power and may_intercept(state, g[0], space)]
    raiders = force_text(state, force(state, ATTACKER, Battle(space, "raid")))
    prompt = f"Intercept {raiders} over {space}? Interceptors fight in no other battle this turn."
    sent = pick_units(state, power, "intercept", prompt, fighters, key=INTERCEPTORS, space=space, default=0)
    for unit, count in sent:
        state.swap(space, unit, replace(unit, mission="intercept"), count)
    if sent:
        text = f"{power} intercepts with {force_text(state, sent)} over {space}."
        state.log("intercept", text, INTERCEPTORS, power=power, space=space, units=rows(sent))


@mechanic.amend(side_of)
@plain
def interceptors_fight_raids_only(base: Callable[..., str], state: State, battle: Battle, unit: Unit) -> str:
    if unit.mission == "intercept":
        return DEFENDER if battle.kind == "raid" else ""
    return base(state, battle, unit)


@mechanic.amend(volley)
@plain
def air_battle(base: Callable[..., Volley], state: State, fight: Engagement, name: str) -> Volley:
    if not name.startswith("air_battle_"):
        return base(state, fight, name)
    side, aircraft = name.removeprefix("air_battle_"), kinds_in(state, "air")
    shots = (Shot(u.kind, n, air_battle_value(state, side, u), aircraft) for u, n in fight.side(side))
    return Volley(name, side, arranged(state, shots), AIR_BATTLE, verb="fights in the air")
