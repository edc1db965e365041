"""The steps of a round, and whether a battle needs another."""

from msgspec.structs import replace

from sandbox.engine.mechanic import Mechanic
from sandbox.engine.state import State
from sandbox.model.units import UNSCATHED, Unit
from sandbox.rules.combat.battle import begin_round, open_battle
from sandbox.rules.combat.casualties import remove_casualties
from sandbox.rules.combat.forces import ATTACKER, DEFENDER, amend_battle, current, force, takes_ground
from sandbox.rules.combat.groups import in_domain
from sandbox.variants.classic_house.battle.landings import is_landing_due, loaded_aircraft
from sandbox.variants.classic_house.battle.parts import without_its_part
from sandbox.variants.classic_house.battle.scramble import match_decks

mechanic = Mechanic("classic_house.rounds")


def _both(step: str) -> tuple[str, str]:
    return step.format(ATTACKER), step.format(DEFENDER)


mechanic.sequence("attacker's say", f"submerge:{ATTACKER}", "retreat")
mechanic.sequence("defender's say", f"submerge:{DEFENDER}", "defender_retreat")
mechanic.sequence("battle.fight", "land_troops", "battle.open", "battle.round")

mechanic.sequence("round.land", "with_aircraft:take_off", "phase_one.land", "next_phase", "phase_two")
mechanic.sequence(
    "round.sea",
    *("with_aircraft:take_off", *_both("hold_fire:{}")),
    *("next_phase", "phase_one.sea", "next_phase", "phase_two"),
)
mechanic.sequence("take_off", "scramble", *_both("assign_aircraft:{}"))
mechanic.sequence(
    "phase_one.land",
    *("aim_bombardment", "man_the_shore"),
    *("fire:bombardment", f"with_aircraft:fire:{DEFENDER}_aa", "fire:shore_defence"),
)
mechanic.sequence(
    "phase_one.sea",
    *_both("aim:{}_supersubs"),
    *(f"fire:{ATTACKER}_aa", f"aimed_fire:{ATTACKER}_supersubs", f"fire:{ATTACKER}_submarines"),
    *(f"fire:{DEFENDER}_aa", f"aimed_fire:{DEFENDER}_supersubs", f"fire:{DEFENDER}_submarines"),
)
mechanic.sequence("phase_two", "with_aircraft:air_attacks", *_both("fire:{}"), "end_of_round")
mechanic.sequence(
    "air_attacks",
    *(f"dive:{ATTACKER}", f"aim:{ATTACKER}_assault", f"dive:{DEFENDER}", f"aim:{DEFENDER}_assault"),
    *(*_both("aimed_fire:{}_assault"), "drop", *_both("fire:{}_dogfight")),
)


@mechanic.step("with_aircraft")
def if_there_are_aircraft(state: State, steps: str) -> None:
    """Most battles have none, and sampling them is faster without these steps."""
    if in_domain(state, state.units(current(state).space), "air"):
        state.push(steps)


@mechanic.step("battle.open")
def open_once_attackers_are_there(state: State) -> None:
    if not current(state).attackers_at_start and force(state, ATTACKER):
        open_battle(state)


def _has_fighting_left(state: State) -> bool:
    """Paratroops over an empty territory get their round at the outset, or when nobody else can take it."""
    attackers = force(state, ATTACKER)
    if attackers and force(state, DEFENDER):
        return True
    needed = not current(state).round or not any(takes_ground(state, unit) for unit, _ in attackers)
    return needed and bool(loaded_aircraft(state))


def is_decided(state: State) -> bool:
    battle = current(state)
    return battle.assumed or not ((_has_fighting_left(state) and not battle.stalled) or is_landing_due(state))


@mechanic.step("battle.round")
def fight_a_round(state: State) -> None:
    if _has_fighting_left(state):
        amend_battle(state, stalled=not (current(state).landings or is_landing_due(state)))
        begin_round(state)
        state.push(f"round.{current(state).kind}")


def _remove_the_fallen(state: State) -> None:
    remove_casualties(state)
    if current(state).kind == "sea":
        match_decks(state)


@mechanic.step("next_phase")
def next_phase(state: State) -> None:
    """The fallen leave, and damage done so far begins to tell."""

    def ready(unit: Unit) -> Unit:
        if unit.strike or unit.marked:
            unit = replace(unit, strike=0, marked=0)
        if state.profile(unit).hits == 1:
            return unit
        return unit.unflagged(UNSCATHED) if unit.damage else unit.flagged(UNSCATHED)

    _remove_the_fallen(state)
    state.update(current(state).space, ready)


@mechanic.step("end_of_round")
def end_round(state: State) -> None:
    state.update(current(state).space, without_its_part)
    _remove_the_fallen(state)
    if state.turn_marked("bombarding"):
        state.mark_turn("bombarding", ())
