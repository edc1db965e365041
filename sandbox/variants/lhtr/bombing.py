"""Raids and rockets, which take money straight from the treasury."""

from collections.abc import Callable

from sandbox.engine.mechanic import Mechanic
from sandbox.engine.state import Refusal, State
from sandbox.model.orders import Rocket
from sandbox.model.units import ACTED, Unit
from sandbox.rules import raids
from sandbox.rules.accounts import credit
from sandbox.rules.combat import schedule
from sandbox.rules.combat.forces import ATTACKER, current, force
from sandbox.rules.combat.schedule import Fixture
from sandbox.rules.relations import economy_of, is_hostile
from sandbox.rules.wording import counted

mechanic = Mechanic("lhtr.bombing")
CAP = mechanic.cite("raid.cap")
ROCKET = mechanic.cite("rocket.declare")
ROCKET_LIMITS = mechanic.cite("rocket.limits")
ROCKET_DAMAGE = mechanic.cite("rocket.damage")

mechanic.sequence(
    "battle.raid", "battle.open", "flak", "fire:air_defense", "remove_struck", "raid.bomb", "battle.conclude"
)
mechanic.sequence("battle.rocket", "rocket.strike")


def _launcher(state: State, space: str) -> Unit | None:
    return next((u for u, _ in state.own_units(space) if "rocket" in state.profile(u).traits), None)


def _rocket_ban(state: State, source: str, target: str) -> Refusal | None:
    if not (gun := _launcher(state, source)):
        return Refusal(ROCKET, f"{state.power} has no gun in {source} that can launch rockets.")
    if not raids.enemy_facilities(state, target):
        return Refusal(ROCKET, f"{target} has no enemy industrial complex.")
    for used, struck, _ in raids.rockets(state):
        if used == source or struck == target:
            return Refusal(ROCKET_LIMITS, f"A rocket from {used} is already aimed at {struck}.")
    reach, anywhere = state.profile(gun).traits["rocket"], state.option("rockets_cross_neutrals")
    if not raids.within_range(
        state, source, target, reach, lambda s: anywhere or s not in state.board.impassable
    ):
        return Refusal(ROCKET, f"{target} is more than {reach} spaces from {source} by any open route.")
    return None


@mechanic.order(Rocket, "combat_move")
def aim_rocket(state: State, order: Rocket) -> None:
    source, target = order.source, order.target
    state.enforce(_rocket_ban(state, source, target))
    gun = _launcher(state, source)
    assert gun is not None
    state.swap(source, gun, gun.flagged(ACTED))
    raids.aim_rocket(state, gun, source, target, "", ROCKET)


@mechanic.amend(schedule.ready)
def raids_first(base: Callable[..., list[Fixture]], state: State, fixtures: list[Fixture]) -> list[Fixture]:
    bombed = {f.space for f in fixtures if f.kind != "land"} if state.option("raids_first") else set()
    return [f for f in base(state, fixtures) if f.kind != "land" or f.space not in bombed]


@mechanic.step("raid.bomb")
def bomb(state: State) -> None:
    space = current(state).space
    if (bombers := force(state, ATTACKER)) and is_hostile(state, space):
        _drain(state, space, raids.roll_damage(state, space, bombers, "raid"))


@mechanic.step("rocket.strike")
def strike(state: State) -> None:
    space = current(state).space
    if is_hostile(state, space):
        gun = Unit(state.power, state.rules.having("anti_air")[0])
        _drain(state, space, raids.roll_damage(state, space, [(gun, 1)], "rocket", ROCKET_DAMAGE))
    state.position.battle = None


def _drain(state: State, space: str, damage: int) -> None:
    victim = economy_of(state, state.position.owner[space], space)
    so_far = state.turn_marked(f"damage to {space}", 0)
    capped = min(damage, state.board.spaces[space].value - so_far)
    state.mark_turn(f"damage to {space}", so_far + capped)
    paid = min(capped, state.position.treasury[victim])
    text = f"{victim} loses {counted(paid, 'IPC')} to the bombing of {space}."
    credit(state, victim, -paid, "raid", text, CAP if paid < damage else raids.DAMAGE, space=space)
