"""Raids and rockets, which take money straight from the treasury."""

from collections.abc import Callable

from sandbox.engine.mechanic import Mechanic
from sandbox.engine.state import State
from sandbox.rules import raids, rockets
from sandbox.rules.accounts import credit
from sandbox.rules.combat import schedule
from sandbox.rules.combat.forces import ATTACKER, current, force
from sandbox.rules.combat.schedule import Fixture
from sandbox.rules.relations import economy_of, is_hostile
from sandbox.rules.wording import counted

mechanic = Mechanic("lhtr.bombing")
CAP = mechanic.cite("raid.cap")

mechanic.sequence(
    "battle.raid", "battle.open", "flak", "fire:air_defense", "remove_struck", "raid.bomb", "battle.conclude"
)


@mechanic.amend(schedule.ready)
def raids_first(base: Callable[..., list[Fixture]], state: State, fixtures: list[Fixture]) -> list[Fixture]:
    bombed = {f.space for f in fixtures if f.kind != "land"} if state.option("raids_first") else set()
    return [f for f in base(state, fixtures) if f.kind != "land" or f.space not in bombed]


@mechanic.step("raid.bomb")
def bomb(state: State) -> None:
    space = current(state).space
    if (bombers := force(state, ATTACKER)) and is_hostile(state, space):
        _drain(state, space, raids.roll_damage(state, space, bombers, "raid"))


@mechanic.amend(rockets.open_to_rockets)
def over_neutrals_by_option(base: Callable[..., bool], state: State, space: str) -> bool:
    return bool(state.option("rockets_cross_neutrals")) or base(state, space)


@mechanic.amend(rockets.rocket_lands)
def as_a_raid_does(base: Callable[..., None], state: State, space: str, damage: int) -> None:
    _drain(state, space, damage)


def _drain(state: State, space: str, damage: int) -> None:
    victim = economy_of(state, state.position.owner[space], space)
    so_far = state.turn_marked(f"damage to {space}", 0)
    capped = min(damage, state.board.spaces[space].value - so_far)
    state.mark_turn(f"damage to {space}", so_far + capped)
    paid = min(capped, state.position.treasury[victim])
    text = f"{victim} loses {counted(paid, 'IPC')} to the bombing of {space}."
    credit(state, victim, -paid, "raid", text, CAP if paid < damage else raids.DAMAGE, space=space)
