"""Income, and what territories are worth now."""

from collections.abc import Callable
from typing import NamedTuple

from sandbox.engine.mechanic import Mechanic, RuleFunction
from sandbox.engine.state import Refusal, State
from sandbox.rules.accounts import credit
from sandbox.rules.purchase import spending_ban
from sandbox.rules.relations import city_in, original_owner, territories_of, value_of
from sandbox.rules.turns import phase_ban
from sandbox.rules.wording import counted
from sandbox.variants.coldwar1955.core.effects import in_force, modifier
from sandbox.variants.coldwar1955.core.land import cities_of

mechanic = Mechanic("coldwar1955.income")
CARDS = mechanic.cite("income.cards")
NO_CITIES = mechanic.cite("income.no_cities")

mechanic.insert("income", "income.adjust", after="income.collect")


class Adjustment(NamedTuple):
    """`kind` is its name in the money table, and `cause` reads on from "for"."""

    amount: int
    kind: str
    cause: str
    key: str


@RuleFunction
def adjustments(state: State) -> list[Adjustment]:
    """What raises or lowers the mover's income beyond its production."""
    return [
        Adjustment(e.amount, "card_income", e.source, CARDS) for e in in_force(state, state.power, "income")
    ]


@mechanic.step("income.adjust")
def adjust(state: State) -> None:
    power = state.power
    net = sum(value_of(state, space) for space in territories_of(state, power))
    # Gains first, so that only a loss larger than the whole income is cut short.
    for amount, kind, cause, key in sorted(adjustments(state), key=lambda each: each.amount < 0):
        if amount := max(amount, -net):
            net += amount
            text = f"{power} {'gains' if amount > 0 else 'loses'} {counted(abs(amount), 'IPC')} for {cause}."
            credit(state, power, amount, kind, text, key)


@mechanic.amend(value_of)
def as_cards_and_reactors_leave_it(base: Callable[..., int], state: State, territory: str) -> int:
    value = max(0, base(state, territory) + modifier(state, "", "value", territory))
    has_pile = "atomic_pile" in state.position.techs[state.position.owner[territory]]
    return value + (has_pile and bool(city_in(state, territory)))


def is_cut_off(state: State, power: str) -> bool:
    """It holds no city, and another power holds one of its own."""
    if cities_of(state, power):
        return False
    return any(
        city_in(state, space) and original_owner(state, space) == power for space in state.board.territories
    )


@mechanic.amend(phase_ban)
def no_income_without_a_city(base: Callable[..., Refusal | None], state: State, phase: str) -> Refusal | None:
    if phase == "income" and is_cut_off(state, state.power):
        return Refusal(NO_CITIES, "all its cities are in other hands")
    return base(state, phase)


@mechanic.amend(spending_ban)
def nor_spending_out_of_turn(
    base: Callable[..., Refusal | None], state: State, economy: str
) -> Refusal | None:
    if economy != state.mover and is_cut_off(state, economy):
        return Refusal(NO_CITIES, f"{economy} holds no city, so it can spend only in its own turn.")
    return base(state, economy)
