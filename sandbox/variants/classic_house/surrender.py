"""Surrender: a power leaves the game, and its land lies open."""

from collections.abc import Callable
from typing import Any

from sandbox.engine.asking import choose, further_limits
from sandbox.engine.mechanic import Mechanic
from sandbox.engine.state import Refusal, State
from sandbox.model.errors import IllegalEdit
from sandbox.rules.accounts import credit, destroy, standings
from sandbox.rules.edits import check_between_battles
from sandbox.rules.relations import free_economies
from sandbox.rules.wording import counted
from sandbox.variants.classic_house.orders import SetSurrendered, Surrender

mechanic = Mechanic("classic_house.surrender")
SURRENDER = mechanic.cite("ruling.surrender")

mechanic.insert("turn", "surrender.offer", before="phase:purchase")
mechanic.insert("purchase", "surrender.note_cash", before="purchase.orders")


def surrendered(state: State) -> tuple[str, ...]:
    return tuple(state.marked("surrendered", ()))


def still_playing(state: State) -> list[str]:
    return [power for power in state.rules.powers if power not in surrendered(state)]


def _cash(state: State, power: str) -> dict[str, int]:
    return {each.name: state.position.treasury[each.name] for each in state.rules.owners[power].economies}


def _ban(state: State) -> Refusal | None:
    if not state.option("surrender"):
        return Refusal(SURRENDER, "This game is played without surrender.")
    if still_playing(state) == [state.power]:
        return Refusal(SURRENDER, f"{state.power} is the last power in the game.")
    if sum(_cash(state, state.power).values()) < state.turn_marked("cash at first", 0):
        return Refusal(SURRENDER, f"{state.power} has begun to spend, so its turn is under way.")
    return None


def _disband(state: State, power: str) -> None:
    state.mark("surrendered", (*surrendered(state), power))
    state.log("surrender", f"{power} surrenders.", SURRENDER, power=power)
    for space, stack in state.position.units.items():
        units = [g for g in stack if g[0].power == power and state.rules.domain[g[0].kind] != "facility"]
        destroy(state, space, units, f"in {space} by its surrender", SURRENDER)
    for economy, cash in _cash(state, power).items():
        if cash:
            text = f"{economy} gives up {counted(cash, 'IPC')}."
            credit(state, economy, -cash, "surrender", text, SURRENDER)
    if power == state.mover and any(frame.step == "turn.end" for frame in state.position.stack):
        state.position.purchases = ()
        state.drop_until("turn.end")


@mechanic.step("surrender.note_cash")
def note_cash(state: State) -> None:
    state.mark_turn("cash at first", sum(_cash(state, state.power).values()))


@mechanic.order(Surrender, "purchase")
def surrender(state: State, order: Surrender) -> None:
    state.enforce(_ban(state))
    _disband(state, state.power)


@mechanic.step("surrender.offer")
def offer_without_a_capital(state: State) -> None:
    """Such a power has no purchase phase in which to give the order."""
    if not free_economies(state) and not _ban(state):
        prompt = "The enemy holds your capital. Fight on, or leave the game for good?"
        answer = choose(state, state.power, "surrender", prompt, ["fight on", "surrender"], key=SURRENDER)
        if answer == "surrender":
            _disband(state, state.power)


@mechanic.amend(further_limits)
def on_offer(base: Callable[..., dict[str, Any]], state: State) -> dict[str, Any]:
    return base(state) | ({"may_surrender": not _ban(state)} if state.phase == "purchase" else {})


@mechanic.amend(standings)
def its_land_counts_for_nobody(
    base: Callable[..., dict[str, dict[str, int]]], state: State
) -> dict[str, dict[str, int]]:
    return {
        power: figures | {"production": 0} if power in surrendered(state) else figures
        for power, figures in base(state).items()
    }


@mechanic.order(SetSurrendered)
def set_surrendered(state: State, order: SetSurrendered) -> None:
    check_between_battles(state)
    power, gone = order.power, surrendered(state)
    if order.surrendered and still_playing(state) == [power]:
        raise IllegalEdit(f"{power} is the last power in the game.")
    state.log("edit", f"Edit: {power} {'has surrendered' if order.surrendered else 'is in the game'}.")
    if not order.surrendered:
        state.mark("surrendered", tuple(each for each in gone if each != power))
    elif power not in gone:
        _disband(state, power)
