"""Capture: the captor keeps what it takes, and cities pay."""

from collections.abc import Callable

from sandbox.engine.mechanic import Mechanic
from sandbox.engine.state import State
from sandbox.rules.accounts import credit
from sandbox.rules.capture import CAPTURE, capture, control_changed, goes_with_the_land, hand_over
from sandbox.rules.relations import allied, city_in, original_owner, value_of
from sandbox.rules.wording import counted
from sandbox.variants.coldwar1955.core.diplomacy import is_major
from sandbox.variants.coldwar1955.core.effects import next_turn_of
from sandbox.variants.coldwar1955.core.land import cities_of, idle_until, is_capital
from sandbox.variants.coldwar1955.home_front.facts import is_out

mechanic = Mechanic("coldwar1955.plunder")
CAPITAL = mechanic.cite("capture.capital")
CITY = mechanic.cite("capture.victory_city")


@mechanic.amend(control_changed)
def captured_facilities_wait(
    base: Callable[..., None], state: State, territory: str, previous: str, key: str
) -> None:
    base(state, territory, previous, key)
    if key == CAPTURE:
        captor = state.power if is_major(state, state.power) else state.mover
        idle_until(state, territory, next_turn_of(state, captor)[0])
    elif not key:
        idle_until(state, territory, 0)


@mechanic.amend(capture)
def keep_and_plunder(base: Callable[..., None], state: State, space: str) -> None:
    taker, loser, original = state.power, state.position.owner[space], original_owner(state, space)
    worth, owner, text = value_of(state, space), taker, f"{taker} takes {space} from {loser}."
    friends_land = original != taker and allied(state, taker, original) and not is_out(state, original)
    if state.option("liberation") and friends_land:
        owner, text = original, f"{taker} takes {space} from {loser} and returns it to {original}."
    hand_over(state, space, owner, text, CAPTURE, lambda unit: goes_with_the_land(state, unit))
    if (
        loser != original
        or not city_in(state, space)
        or not (is_major(state, loser) and is_major(state, taker))
    ):
        return
    last_capital = is_capital(state, space) and not any(
        is_capital(state, each) for each in cities_of(state, loser)
    )
    cash = state.position.treasury[loser]
    if amount := cash if last_capital else min(cash, worth):
        key, sum_text = CAPITAL if last_capital else CITY, counted(amount, "IPC")
        credit(
            state, loser, -amount, "plunder", f"{loser} loses {sum_text} with {city_in(state, space)}.", key
        )
        credit(state, taker, amount, "plunder", f"{taker} seizes {sum_text}.", key)
