"""Generals, heroes and special units: what to buy ahead of the rest, and when to pull an army out."""

from collections import Counter
from collections.abc import Iterator, Mapping
from typing import Any

from sandbox.bots.general.survey import Survey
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


def _specialists_wanted(survey: Survey, basket: Counter[str]) -> Iterator[tuple[str, int]]:
    """Traits, the most useful first, each with how many of its bearers could be used."""
    state = survey.state
    own = [(state.profile(unit), count) for groups in state.own_forces().values() for unit, count in groups]

    def number(trait: str) -> int:
        return sum(count for kind, count in own if trait in kind.traits)

    if ships := number("hold") + sum(basket[kind] for kind in state.rules.having("hold")):
        yield "landing_attack", 2 * ships - number("no_parachute")
    else:
        # These cannot land from a ship, so a power that has transports does without.
        yield "drop_attack", number("seats") - number("freighter") - number("drop_attack")
    yield "home_defense", basket.total()


def specialised(survey: Survey, basket: Counter[str], limits: Mapping[str, Any]) -> Counter[str]:
    """With special infantry for up to half of the plain, since each is sold along with one of those."""
    state, prices = survey.state, limits["prices"]
    kinds = [state.rules.unit_types[kind] for kind in state.rules.having("paired") if kind in prices]
    if not kinds or survey.temper.mix or state.option("pairing_consumes_infantry"):
        return basket
    basket, places = basket.copy(), basket[kinds[0].parent] // 2
    for trait, wanted in _specialists_wanted(survey, basket):
        for kind in kinds:
            if trait in kind.traits and prices[kind.id] <= prices[kind.parent]:
                count = max(0, int(min(places, wanted, quota_room(limits, kind.id, basket))))
                basket.update({kind.id: count, kind.parent: -count})
                places -= count
    return +basket


def withdraw(state: State, question: Question) -> str | None:
    """Out of a battle that is probably lost, to the strongest neighbour. A capital is held to the last."""
    if STAND not in question.limits["options"] or not state.position.battle:
        return None  # Units that must leave a territory are asked a question of the same kind.
    outcome = estimate(state, force(state, ATTACKER), force(state, DEFENDER))
    if outcome.win < LOST_CAUSE or question.space in state.rules.capitals:
        return STAND
    ways: list[str] = [way for way in question.limits["options"] if way != STAND]
    return max(ways, key=lambda way: size(state.units(way.removeprefix(WITHDRAW_TO))))
