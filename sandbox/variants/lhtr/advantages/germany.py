"""The national advantages of Germany."""

from collections.abc import Callable

from sandbox.engine.mechanic import Mechanic
from sandbox.engine.state import State
from sandbox.model.position import Battle
from sandbox.model.units import ACTED, WITHDRAWN, Unit, census
from sandbox.rules import research
from sandbox.rules.accounts import credit
from sandbox.rules.combat.battle import clear_battlefield
from sandbox.rules.combat.fire_plan import Engagement, boosts, strength
from sandbox.rules.combat.forces import ATTACKER, DEFENDER, current
from sandbox.rules.relations import free_economies, is_friendly, territories_of, value_of, was_hostile
from sandbox.rules.wording import counted, force_text
from sandbox.variants.lhtr.advantages.common import holds_home_territory

GERMANY = "Germany"


def _is_german(unit: Unit, kind: str) -> bool:
    return unit.power == GERMANY and unit.kind == kind


u_boat_interdiction = Mechanic("lhtr.u_boat_interdiction")
INTERDICTION = u_boat_interdiction.cite("advantage.u_boat_interdiction")
u_boat_interdiction.insert("income", "interdiction", after="income.collect")


@u_boat_interdiction.step("interdiction")
def sink_merchant_ships(state: State) -> None:
    if state.power not in ("United Kingdom", "United States"):
        return
    boats = sum(n for zone in state.board.seas for u, n in state.units(zone) if _is_german(u, "submarine"))
    for economy in free_economies(state):
        collected = sum(value_of(state, space) for space in territories_of(state, economy))
        if loss := min(boats, collected):
            text = f"{economy} loses {counted(loss, 'IPC')} of its income to German submarines."
            credit(state, economy, -loss, "convoy", text, INTERDICTION)


atlantic_wall = Mechanic("lhtr.atlantic_wall")


@atlantic_wall.amend(strength)
def man_the_wall(base: Callable[..., int], state: State, battle: Battle, side: str, unit: Unit) -> int:
    usual = base(state, battle, side, unit)
    on_the_beach = side == DEFENDER and battle.round == 1 and battle.landings
    if on_the_beach and _is_german(unit, "infantry") and holds_home_territory(state, GERMANY, battle.space):
        return max(usual, 3)
    return usual


panzerblitz = Mechanic("lhtr.panzerblitz")
PANZERBLITZ = panzerblitz.cite("advantage.panzerblitz")
panzerblitz.insert("noncombat_move", "panzerblitz", before="noncombat.orders")


@panzerblitz.amend(clear_battlefield)
def note_slow_battle(base: Callable[..., None], state: State) -> None:
    battle = current(state)
    # An assumed result does not say how many rounds it took.
    if battle.kind == "land" and (battle.round > 1 or battle.assumed):
        state.extend_turn_mark("slow battles", battle.space)
    base(state)


@panzerblitz.step("panzerblitz")
def free_the_tanks(state: State) -> None:
    slow = state.turn_marked("slow battles", ())
    for space in state.board.territories if state.power == GERMANY else ():
        if space in slow or not (was_hostile(state, space) and is_friendly(state, space)):
            continue
        tanks = [
            (unit, count)
            for unit, count in state.own_units(space)
            if unit.kind == "tank" and unit.flags & ACTED and not unit.flags & WITHDRAWN
        ]
        for tank, count in tanks:
            # Having come from somewhere keeps it off transports.
            free = Unit(GERMANY, tank.kind, tank.damage, spent=state.profile(tank).move - 1, came_from=space)
            state.swap(space, tank, free, count)
        if tanks:
            text = f"Panzerblitz: {force_text(state, tanks)} in {space} may move 1 territory."
            state.log("advantage", text, PANZERBLITZ, space=space)


wolf_packs = Mechanic("lhtr.wolf_packs")


@wolf_packs.amend(boosts)
def hunt_together(base: Callable[..., dict[str, int]], state: State, fight: Engagement) -> dict[str, int]:
    # Attacking submarines fire before anything else, so these are the ones that began the round.
    pack = sum(count for unit, count in fight.attackers if _is_german(unit, "submarine"))
    return base(state, fight) | ({"submarine": pack} if pack > 1 else {})


dive_bombers = Mechanic("lhtr.luftwaffe_dive_bomber")


@dive_bombers.amend(strength)
def dive(base: Callable[..., int], state: State, battle: Battle, side: str, unit: Unit) -> int:
    usual = base(state, battle, side, unit)
    diving = side == ATTACKER and battle.kind == "land" and battle.round == 1 and _is_german(unit, "fighter")
    return max(usual, 5) if diving and not census(battle.defenders_at_start)["fighter"] else usual


german_scientists = Mechanic("lhtr.german_scientists")


@german_scientists.amend(research.die_cost)
def cheaper_dice(base: Callable[..., int], state: State) -> int:
    return min(base(state), 4) if state.power == GERMANY else base(state)


ADVANTAGES: dict[str, Mechanic] = {
    "u_boat_interdiction": u_boat_interdiction,
    "atlantic_wall": atlantic_wall,
    "panzerblitz": panzerblitz,
    "wolf_packs": wolf_packs,
    "luftwaffe_dive_bomber": dive_bombers,
    "german_scientists": german_scientists,
}
