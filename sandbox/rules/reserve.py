"""Bought units that are not placed wait for a later turn of their power."""

from collections import Counter
from collections.abc import Callable, Sequence

from sandbox.engine.mechanic import Mechanic
from sandbox.engine.state import State
from sandbox.model.edits import SetReserve
from sandbox.model.errors import IllegalEdit
from sandbox.model.position import Purchase
from sandbox.model.units import Unit
from sandbox.rules import mobilize
from sandbox.rules.edits import check_between_battles
from sandbox.rules.relations import economies
from sandbox.rules.turns import turn_opened
from sandbox.rules.wording import army_text

mechanic = Mechanic("reserve")
mechanic.insert("turn", "reserve.store", before="turn.end")


def reserve_of(state: State, power: str) -> tuple[Purchase, ...]:
    """What a power has bought and not placed. In its own turn, that is the position's purchases."""
    stored = tuple(Purchase(*each) for each in state.marked(f"reserve of {power}", ()))
    return (*stored, *(p for p in state.position.purchases if state.rules.power_of[p.economy] == power))


def _store(state: State, power: str, purchases: Sequence[Purchase]) -> None:
    if purchases or state.marked(f"reserve of {power}"):
        state.mark(f"reserve of {power}", tuple((p.economy, p.kind, p.price, p.count) for p in purchases))


@mechanic.amend(turn_opened)
def bring_out_the_reserve(base: Callable[..., None], state: State) -> None:
    state.position.purchases = reserve_of(state, state.power)
    _store(state, state.power, ())
    base(state)


@mechanic.amend(mobilize.give_up_unplaced)
def keep_them(base: Callable[..., None], state: State) -> None:
    pass


@mechanic.step("reserve.store")
def store(state: State) -> None:
    if units := mobilize.waiting(state):
        text = f"{state.power} keeps {army_text(state.rules, units)} to place in a later turn."
        state.log("warning", text, mobilize.EXCESS)
        _store(state, state.power, state.position.purchases)
        state.position.purchases = ()


@mechanic.order(SetReserve)
def set_reserve(state: State, order: SetReserve) -> None:
    power = order.power
    if power not in state.rules.movers:
        raise IllegalEdit(f"{power} has no turn in which to place units.")
    counts = Counter[str]()
    for selection in order.units:
        counts[selection.kind] += selection.count
    economy = economies(state, power)[0]
    purchases = tuple(
        Purchase(economy, kind, state.profile(Unit(power, kind)).cost, n) for kind, n in counts.items()
    )
    if power == state.mover and state.position.turn:
        check_between_battles(state)
        state.position.purchases = purchases
    else:
        _store(state, power, purchases)
    state.log("edit", f"Edit: {power} has {army_text(state.rules, counts)} waiting to be placed.")
