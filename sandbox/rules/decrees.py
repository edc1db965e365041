"""Loaded dice, notes and standing orders: the user's say over how things fall out by default."""

from msgspec.structs import astuple, replace

from sandbox.engine.mechanic import Mechanic
from sandbox.engine.state import State
from sandbox.model.orders import LoadDice, Note, StandingOrders

mechanic = Mechanic("decrees")


@mechanic.order(LoadDice)
def load_dice(state: State, order: LoadDice) -> None:
    state.position.loaded_dice = order.faces
    faces = " ".join(map(str, order.faces))
    state.log("assumption", f"The next dice will be: {faces}." if faces else "No dice are loaded.")


@mechanic.order(Note)
def note(state: State, order: Note) -> None:
    state.log("note", order.text)


def note_standing_orders(state: State, order: StandingOrders) -> None:
    state.mark(f"standing orders of {order.power}", astuple(order))


@mechanic.order(StandingOrders)
def set_standing_orders(state: State, order: StandingOrders) -> None:
    note_standing_orders(state, order)
    state.log("standing_orders", f"{order.power} has new standing orders.", power=order.power)
    # An answer already given may not suit the question as it now stands.
    if (stack := state.position.stack) and stack[-1].answers and stack[-1].step == "casualties":
        state.position.stack = (*stack[:-1], replace(stack[-1], answers=()))


def standing_orders(state: State, power: str) -> StandingOrders:
    return StandingOrders(*state.marked(f"standing orders of {power}", (power,)))
