"""Which line of the research chart a centre works on."""

from collections import Counter
from collections.abc import Mapping
from typing import Any

from sandbox.engine.state import State
from sandbox.model.questions import Question
from sandbox.variants.coldwar1955.science.chart import is_technology
from sandbox.variants.coldwar1955.science.progress import ahead

ANY_TECHNOLOGY = 11
"""In IPCs. It pays for a centre's cheapest work, and no more."""
BETTER_IN_BATTLE = 0.25
"""The share of their price that it adds to units to fight better."""
STILL_TO_BUY = 30
"""In IPCs of each kind of land unit that it has."""
BOX_SAVED = 5


def _worth(state: State, technology: str, army: Mapping[str, int]) -> float:
    improved = (
        kind
        for kind, change in state.rules.settings.technologies[technology].changes.items()
        if kind in army and (change.attack or change.defense or change.hits or change.add.keys() - {"move"})
    )
    return ANY_TECHNOLOGY + sum(
        BETTER_IN_BATTLE * (army[kind] + STILL_TO_BUY * (state.rules.domain[kind] == "land"))
        for kind in improved
    )


def _worth_of_a_box(state: State, line: str, army: Mapping[str, int]) -> float:
    """On average, as far along the line as pays best."""
    best = total = 0.0
    for number, box in enumerate(ahead(state, state.power, line), 1):
        total += _worth(state, box, army) if is_technology(box) else 0
        best = max(best, total / max(2, number))
    return best


def develop(state: State, question: Question, share: float | None) -> str | None:
    """The work that pays best, if any pays. Told a share of its cash, it divides that among its centres."""
    cash, army = state.position.treasury[question.power], Counter[str]()
    for unit, count in (group for groups in state.own_forces().values() for group in groups):
        army[unit.kind] += state.profile(unit).cost * count
    centres = question.limits["centres"] + state.turn_marked("centres used", 0)
    most = (cash - 15) / 5 if share is None else share * cash / max(1, centres)
    offers = [each for each in question.limits["offers"] if not each["aid"] and each["price"] <= most]
    boxes = {line: _worth_of_a_box(state, line, army) for line in {each["line"] for each in offers}}

    def gain(offer: Mapping[str, Any]) -> float:
        progress = offer["boxes"] * boxes[offer["line"]] + BOX_SAVED * offer["at_risk"]
        return float(progress - offer["price"] * (share is None))

    best = max(offers, key=gain, default=None)
    return str(best["label"]) if best and gain(best) > 0 else None
