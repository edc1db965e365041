"""Turn order drawn from a cup, and Enemy Code, which sends a draw back."""

from collections.abc import Callable

from sandbox.engine.asking import choose
from sandbox.engine.dice import seeded_faces
from sandbox.engine.mechanic import Mechanic
from sandbox.engine.state import State
from sandbox.model.errors import IllegalEdit
from sandbox.model.position import Frame
from sandbox.rules.edits import check_between_battles
from sandbox.rules.turns import DRAW_PHASE, order_is_known, place_in_round
from sandbox.rules.wording import listed
from sandbox.variants.classic_house.orders import SetCup
from sandbox.variants.classic_house.surrender import still_playing

mechanic = Mechanic("classic_house.cup")
DRAW = mechanic.cite("turn.random_draw")
OTHER_ORDER = mechanic.cite("ruling.first_round")
ENEMY_CODE = mechanic.cite("tech.enemy_code")

_CODE_BREAKING = frozenset({"enemy_code", "espionage"})


def _this_round(state: State, name: str) -> tuple[str, ...]:
    number, *powers = state.marked(name, (None,))
    return tuple(powers) if number == state.position.round else ()


def _note_for_the_round(state: State, name: str, *powers: str) -> None:
    state.mark(name, (state.position.round, *powers))


def cup(state: State) -> list[str]:
    """The powers whose turn is still to come this round."""
    at, played = state.position, _this_round(state, "played")
    moving = at.power if at.round and at.phase != DRAW_PHASE else ""
    left = [power for power in still_playing(state) if power not in played and power != moving]
    if state.option("turn_order") == "fixed" and at.round and (last := moving or next(reversed(played), "")):
        return [power for power in left if power in state.rules.powers[state.rules.powers.index(last) :]]
    return left


@mechanic.amend(order_is_known)
def only_if_fixed(base: Callable[..., bool], state: State) -> bool:
    return bool(state.option("turn_order") == "fixed")


@mechanic.amend(place_in_round)
def by_turns_played(base: Callable[..., int], state: State) -> int:
    if state.option("turn_order") == "fixed":
        return base(state)
    return len(set(_this_round(state, "played")) - {state.mover})


@mechanic.step("round.begin")
def begin_round(state: State) -> None:
    state.position.round += 1
    state.position.phase = DRAW_PHASE
    for name in ("played", "codes used"):
        _note_for_the_round(state, name)
    state.push("cup.draw")


@mechanic.step("turn.next")
def pass_turn(state: State) -> None:
    _note_for_the_round(state, "played", *_this_round(state, "played"), state.mover)
    state.position.phase = DRAW_PHASE
    state.push("cup.draw")


@mechanic.step("cup.draw")
def draw(state: State) -> None:
    left, at, order = cup(state), state.position, state.option("turn_order")
    if not left or order == "fixed":
        state.push(Frame("turn.begin", (left[0],)) if left else "between_rounds")
        return
    earlier = len(_this_round(state, "played")), len(_this_round(state, "codes used"))
    [face] = seeded_faces(f"{state.seed()}|{at.round}|cup|{earlier}", 1, len(left))
    power = left[face - 1]
    if order == "chosen" or state.option("dice") == "manual":
        prompt = "Who plays next?" if order == "chosen" else "Draw from the cup. Who plays next?"
        power = choose(state, at.power, "draw", prompt, left, key=OTHER_ORDER, default=power)
    others = [each for each in left if each != power]
    rest = f"Still to come: {listed(others)}." if others else "It is the last of the round."
    state.log("drawn", f"{power} comes out of the cup. {rest}", DRAW, power=power, cup=left)
    holders = [each for each in still_playing(state) if others and at.techs[each] >= _CODE_BREAKING]
    state.push(*(Frame("cup.enemy_code", (each, power)) for each in holders), Frame("turn.begin", (power,)))


@mechanic.step("cup.enemy_code")
def send_back(state: State, holder: str, drawn: str) -> None:
    if holder in (used := _this_round(state, "codes used")):
        return
    prompt = f"{drawn} was drawn to play next. Use Enemy Code, once this round, to send it back?"
    options = [f"let {drawn} play", "send it back"]
    if choose(state, holder, "enemy_code", prompt, options, key=ENEMY_CODE) == "send it back":
        _note_for_the_round(state, "codes used", *used, holder)
        state.log("sent_back", f"{holder} sends {drawn} back into the cup.", ENEMY_CODE, power=holder)
        state.drop_until("turn.begin")
        state.close_orders()
        state.push("cup.draw")


@mechanic.order(SetCup)
def set_cup(state: State, order: SetCup) -> None:
    check_between_battles(state)
    if state.option("turn_order") == "fixed":
        raise IllegalEdit("This game has a fixed turn order, and no cup.")
    if not state.position.round:
        raise IllegalEdit("The cup is full until round 1 begins.")
    for power in order.powers:
        if power == state.mover or power not in still_playing(state):
            why = "it is its turn" if power == state.mover else "it has surrendered"
            raise IllegalEdit(f"{power} cannot be in the cup: {why}.")
    _note_for_the_round(
        state, "played", *(p for p in state.rules.powers if p not in (*order.powers, state.mover))
    )
    state.log("edit", f"Edit: the cup holds {listed(cup(state)) or 'nobody'}.")
