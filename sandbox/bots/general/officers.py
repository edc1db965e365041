"""Generals, heroes and special ships: what to buy ahead of the rest, and when to pull an army out."""

from collections import Counter
from collections.abc import Iterator, Mapping
from typing import Any

from sandbox.engine.state import State
from sandbox.model.orders import Buy, Selection
from sandbox.model.questions import Question, quota_room
from sandbox.model.units import size
from sandbox.rules.combat.forces import ATTACKER, DEFENDER, force
from sandbox.tactics.estimate import estimate
from sandbox.variants.anniversary2.generals.withdrawal import STAND, WITHDRAW_TO

LOST_CAUSE = 0.7


def first_purchases(state: State, limits: Mapping[str, Any]) -> Iterator[Buy]:
    """The general that the rules demand, and heroes, which cost what infantry do and need no factory."""
    if kind := limits.get("must_buy"):
        yield Buy((Selection(kind, 1),))
    for kind in state.rules.having("hero"):
        if kind in limits["prices"] and (room := quota_room(limits, kind, {})) > 0:
            yield Buy((Selection(kind, int(room)),))


def refitted(state: State, basket: Counter[str], limits: Mapping[str, Any]) -> Counter[str]:
    """With a special ship in place of one of its parent kind, wherever that costs no more."""
    prices, basket = limits["prices"], basket.copy()
    for kind in (state.rules.unit_types[each] for each in prices):
        wanted = kind.domain == "sea" and basket[kind.parent] and prices[kind.id] <= prices[kind.parent]
        if wanted and "disguised" not in kind.traits and quota_room(limits, kind.id, basket) > 0:
            basket.update({kind.id: 1, kind.parent: -1})
    return +basket


def withdraw(state: State, question: Question) -> str:
    """Out of a battle that is probably lost, to the strongest neighbour. A capital is held to the last."""
    outcome = estimate(state, force(state, ATTACKER), force(state, DEFENDER))
    if outcome.win < LOST_CAUSE or question.space in state.rules.capitals:
        return STAND
    ways: list[str] = [way for way in question.limits["options"] if way != STAND]
    return max(ways, key=lambda way: size(state.units(way.removeprefix(WITHDRAW_TO))))
