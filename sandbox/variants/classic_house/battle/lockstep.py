"""All of a turn's battles advance together. One is in hand, and the rest are set aside."""

from collections.abc import Callable, Iterable
from typing import Any

from msgspec.structs import replace

from sandbox.engine.asking import choose
from sandbox.engine.mechanic import Mechanic
from sandbox.engine.state import State
from sandbox.model.errors import IllegalOrder
from sandbox.model.position import Battle, Frame
from sandbox.rules.combat.assume import muster
from sandbox.rules.combat.battle import conclude
from sandbox.rules.combat.forces import ATTACKER, DEFENDER, current, force
from sandbox.rules.combat.schedule import ORDER, advance_together, is_skipped, outstanding, single_out
from sandbox.rules.movement.combat_move import assaults
from sandbox.variants.classic_house.battle.attacker_retreat import STALEMATE
from sandbox.variants.classic_house.battle.havens import UNDER_ATTACK
from sandbox.variants.classic_house.battle.landings import (
    DISPUTED_SEAS,
    call_off_landings,
    drop_from,
    land_troops,
    loaded_aircraft,
)
from sandbox.variants.classic_house.battle.parts import is_fought_here, without_its_part
from sandbox.variants.classic_house.battle.rounds import is_decided, open_once_attackers_are_there

mechanic = Mechanic("classic_house.lockstep")

mechanic.sequence("battle.land", "battle.alone", "battles.again")
mechanic.sequence("battle.sea", "battle.alone", "battles.again")
mechanic.amend(advance_together)(lambda base, state: True)


def _waiting(state: State) -> list[str]:
    return [fixture.space for fixture in outstanding(state)]


def _to_be_fought(state: State) -> list[str]:
    return [space for space in _waiting(state) if not is_skipped(state, space)]


def _as_it_stands(state: State, space: str) -> Battle:
    fresh = Battle(space, "sea" if space in state.board.seas else "land")
    return next((battle for battle in state.position.set_aside if battle.space == space), fresh)


def _take_up(state: State, space: str) -> None:
    position = state.position
    position.battle = _as_it_stands(state, space)
    position.set_aside = tuple(battle for battle in position.set_aside if battle.space != space)
    state.mark_turn("battles", tuple(tuple(each) for each in outstanding(state) if each.space != space))


def _set_aside(state: State) -> None:
    """It goes to the end of the list, so that a round leaves the battles in the order they were fought."""
    battle, position = current(state), state.position
    state.extend_turn_mark("battles", (battle.kind, battle.space))
    position.set_aside += (battle,) * bool(battle.attackers_at_start)
    position.battle = None


def _visits(spaces: Iterable[str], steps: str) -> list[Frame]:
    return [Frame("battle.visit", (space, steps)) for space in spaces]


@mechanic.step("battle.visit")
def visit(state: State, space: str, steps: str) -> None:
    if space in _to_be_fought(state):
        _take_up(state, space)
        state.push(steps, "battle.conclude")


@mechanic.step("battle.conclude")
def conclude_or_set_aside(state: State) -> None:
    battle = current(state)
    if not is_fought_here(battle):
        conclude(state)
    elif not is_decided(state):
        _set_aside(state)
    else:
        if battle.stalled and not battle.assumed and force(state, ATTACKER):
            text = f"No shot was fired in {battle.space}, so the battle ends."
            state.log("withdrawn", text, STALEMATE, space=battle.space, units=[])
        if battle.kind == "sea" and force(state, DEFENDER):
            call_off_landings(state, f"{battle.space} is not clear")
        state.push(Frame("stranded.land", (battle.space,)))
        conclude(state)


@mechanic.step("combat.next")
def fight_them_all(state: State) -> None:
    """It runs again to find nothing left, and so marks on the stack where the battles end."""
    if _to_be_fought(state):
        state.push("battles.fight:first", "battles.again", "combat.next")


@mechanic.step("battles.fight")
def fight_everywhere(state: State, which: str = "") -> None:
    spaces = _waiting(state)
    state.mark_turn(UNDER_ATTACK, ())
    state.mark_turn(DISPUTED_SEAS, tuple(space for space in spaces if space in state.board.seas))
    state.push(*([Frame("battles.order", tuple(spaces))] if which else _visits(spaces, "battle.fight")))


def _is_joined(state: State, space: str) -> bool:
    """Whether both sides will be there in the first round."""
    battle, disputed = _as_it_stands(state, space), state.turn_marked(DISPUTED_SEAS, ())
    landing = any(zone not in disputed for zone in assaults(state).get(space, ()))
    return bool(force(state, DEFENDER, battle) and (landing or force(state, ATTACKER, battle)))


@mechanic.step("battles.order")
def choose_the_order(state: State, *spaces: str) -> None:
    """The order of the first round holds for the later ones. Undefended territories fall before it."""
    if not (due := [space for space in spaces if space in _waiting(state)]):
        return
    prompt = "Which battle comes next? All are fought a round at a time, in the order that you choose now."
    space = next((each for each in due if not _is_joined(state, each)), "")
    space = space or choose(state, state.power, "battle", prompt, due, key=ORDER)
    due.remove(space)
    state.push(*_visits([space], "battle.fight"), Frame("battles.order", tuple(due)))


@mechanic.step("battles.again")
def another_round(state: State) -> None:
    if spaces := _to_be_fought(state):
        attacker, defender = _visits(spaces, "attacker's say"), _visits(spaces, "defender's say")
        state.push(*attacker, "battles.survey", *defender, "battles.fight", "battles.again")


@mechanic.step("battles.survey")
def note_what_is_under_attack(state: State) -> None:
    state.mark_turn(UNDER_ATTACK, tuple(_waiting(state)))


@mechanic.step("battle.alone")
def fight_alone(state: State) -> None:
    """For a scratch position: only the battle in hand is fought, and those that its landing waits for."""
    battle = current(state)
    single_out(state, battle.space)
    if not battle.attackers_at_start:
        _take_up(state, battle.space)
    _set_aside(state)


@mechanic.step("battle.resume")
def resume(state: State, space: str, bombarding: Any) -> None:
    _take_up(state, space)
    state.mark_turn("bombarding", bombarding)


@mechanic.amend(muster)
def out_of_its_turn(base: Callable[..., None], state: State, space: str) -> None:
    """Any open battle can be assumed at any time. The one in hand then goes on from where it was."""
    position, held = state.position, state.position.battle
    in_hand = held is not None and held.space == space
    if state.phase != "combat" or not (in_hand or space in _waiting(state)):
        return
    for zone in assaults(state).get(space, ()):
        if zone in _waiting(state) or (held and held.space == zone):
            raise IllegalOrder(f"The landing in {space} must wait for the battle in {zone}.")
    if not in_hand:
        # The open question is put afresh, as its options may change.
        position.stack = (*position.stack[:-1], replace(position.stack[-1], answers=()))
        if held:
            state.push(Frame("battle.resume", (held.space, state.turn_marked("bombarding", ()))))
            _set_aside(state)
        _take_up(state, space)
        state.push("battle.conclude")
    land_troops(state, wait=False)
    open_once_attackers_are_there(state)
    state.update(space, without_its_part)
    drop_from(state, loaded_aircraft(state))
