"""What is paid for before any unit: morale, influence and weapons."""

from collections.abc import Iterator, Mapping
from random import Random
from typing import Any

from sandbox.bots.general.superpower.clocks import is_alarmed, leading_rival, rounds_to_win
from sandbox.bots.general.superpower.proxies import needs_troops
from sandbox.engine.state import State
from sandbox.model.orders import Court, Order, Selection
from sandbox.model.questions import Question
from sandbox.rules.relations import allied, value_of
from sandbox.variants.coldwar1955.core.names import EAST, PACT
from sandbox.variants.coldwar1955.home_front.management import MORALE_FOR
from sandbox.variants.coldwar1955.home_front.morale import HIGHEST, PAR, morale
from sandbox.variants.coldwar1955.home_front.orders import Manage
from sandbox.variants.coldwar1955.home_front.survey import modifiers
from sandbox.variants.coldwar1955.statecraft.conquest import MOST_PAYMENTS
from sandbox.variants.coldwar1955.statecraft.orders import Recruit
from sandbox.variants.coldwar1955.strikes.orders import BuyWeapons
from sandbox.variants.coldwar1955.strikes.stockpile import stock

DETERRENT = 2
"""The fewest weapons that it is content to hold."""
RICH = 50
MORALE_POINT = 15
"""What it will pay for one: three rounds of its yield."""
FIRM = 1.5
"""The most that it pays for a point of a territory's income, with success certain."""


def _management(state: State, sums: list[dict[str, int]], fixed: int | None) -> int:
    """Morale pays every round, so it buys the cheap points up to the top, and dear ones when it is low."""
    if fixed is not None:
        return max((each["amount"] for each in sums if each["amount"] <= fixed), default=0)
    if not (sums := [each for each in sums if each["amount"]]):
        return 0
    unpaid = (
        (morale(state, state.power) or 0) + sum(change.amount for change in modifiers(state)) - MORALE_FOR[0]
    )

    def gain(offer: dict[str, int]) -> int:
        level = min(HIGHEST, unpaid + offer["morale"])
        return MORALE_POINT * (level + min(level, PAR - 1)) - offer["amount"]

    return max(sums, key=gain)["amount"]


def _bids(
    state: State, targets: list[dict[str, Any]], cash: int, random: Random
) -> Iterator[tuple[Court, int]]:
    """A communist gain breaks containment, so when that clock runs short any territory will do."""
    left, _ = leading_rival(state, state.power)
    # China is poor, so it leaves this to the Pact until the last round.
    bound = state.power == PACT or (state.side(state.power) == EAST and left <= 1)
    urgent = bound and is_alarmed(left, random)
    if urgent:
        ranked = sorted(targets, key=lambda each: each["price"])[:2]
    else:
        paying = [each for each in targets if each["price"] <= FIRM * value_of(state, each["territory"])]
        # Whatever the Pact wins, it must hold to the end.
        paying = [] if state.power == PACT or cash < RICH else paying
        ranked = sorted(paying, key=lambda each: each["price"] / value_of(state, each["territory"]))[:1]
        cash //= 4
    for each in ranked:
        if payments := min(MOST_PAYMENTS, cash // each["price"]):
            cash -= payments * each["price"]
            yield Court(each["territory"], payments), payments * each["price"]


def commitments(
    state: State, limits: Mapping[str, Any], random: Random, management: int | None
) -> Iterator[Order]:
    cash = state.position.treasury[state.power]
    if amount := _management(state, limits["management"], management):
        cash -= amount
        yield Manage(amount)
    for bid, cost in _bids(state, limits["conquests"], cash, random):
        cash -= cost
        yield bid
    for offer in limits["recruits"]:
        if cash >= 8 * offer["price"] and offer["max"] and needs_troops(state, offer["minor"]):
            cash -= offer["price"]
            yield Recruit((Selection(offer["unit"], 1),), offer["minor"])
    weapon, price = min(limits["weapon_prices"].items(), key=lambda each: each[1], default=("", 0))
    if weapon and cash >= 3 * price and sum(stock(state, state.power).values()) < DETERRENT:
        yield BuyWeapons(weapon)


def interfere(state: State, question: Question) -> dict[str, int]:
    """It cancels an opponent's bid when that is cheap, and at any price while it leads the race to win."""
    [option], cash = question.limits["options"], question.limits["budget"]
    if allied(state, question.power, state.mover):
        return {}
    leads = rounds_to_win(state, question.power) <= leading_rival(state, question.power)[0]
    spare = cash if leads else cash // 8
    return {option["label"]: min(option["max"], spare // option["cost"])}
