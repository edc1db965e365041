"""The general's answers in battle. None takes the question's default."""

from collections.abc import Callable
from typing import Any

from sandbox.bots.general.estimate import Outcome, estimate
from sandbox.bots.general.survey import territory_worth
from sandbox.engine.state import State
from sandbox.model.questions import Question
from sandbox.model.units import size
from sandbox.rules.combat.forces import ATTACKER, DEFENDER, force
from sandbox.rules.combat.retreat import RETREAT_TO


def _outlook(state: State) -> Outcome:
    return estimate(state, force(state, ATTACKER), force(state, DEFENDER))


def _retreat(state: State, question: Question) -> str:
    stay, *ways = question.limits["options"]
    outcome = _outlook(state)
    prize = 0 if question.space in state.board.seas else territory_worth(state, question.space)
    if outcome.win > 0.8 and outcome.capture > 0.5:
        return str(stay)
    if outcome.win > 0.3 and outcome.profit + outcome.capture * prize > 0:
        return str(stay)
    return str(max(ways, key=lambda way: size(state.position.units.get(way.removeprefix(RETREAT_TO), ()))))


def _submerge(state: State, question: Question) -> dict[str, int]:
    attacking = question.power == state.power
    win = _outlook(state).win
    enemies = force(state, DEFENDER if attacking else ATTACKER)
    only_aircraft = all(state.rules.domain[unit.kind] == "air" for unit, _ in enemies)
    alone = size(force(state, ATTACKER if attacking else DEFENDER)) == question.limits["max"]
    losing = (win if attacking else 1 - win) < 0.3
    if losing or (only_aircraft and alone):
        return {option["label"]: option["max"] for option in question.limits["options"]}
    return {}


def _casualties(state: State, question: Question) -> dict[str, int] | None:
    """The cheapest, except that an aircraft goes before the last land unit when the prize is worth it."""
    if question.power != state.power or question.space in state.board.seas:
        return None
    options, picked = question.limits["options"], dict(question.default)
    types = state.rules.unit_types
    troops = [option for option in options if types[option["unit"]].domain == "land"]
    spared = [option for option in options if picked.get(option["label"], 0) < option["max"]]
    if not troops or not spared or any(option in troops for option in spared):
        return None
    if territory_worth(state, question.space) < 2 * types[spared[0]["unit"]].cost:
        return None
    picked[troops[-1]["label"]] -= 1
    picked[spared[0]["label"]] = picked.get(spared[0]["label"], 0) + 1
    return picked


ANSWERS: dict[str, Callable[[State, Question], Any]] = {
    "retreat": _retreat,
    "submerge": _submerge,
    "casualties": _casualties,
}
