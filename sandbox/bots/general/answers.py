"""The general's answers to questions. None takes the question's default."""

from collections.abc import Callable
from typing import Any

from sandbox.bots.general import air_cover, home_affairs, officers, sorties
from sandbox.bots.general.stakes import Stakes, Worth
from sandbox.bots.general.superpower import brinkmanship, budget, cards
from sandbox.bots.general.survey import Survey
from sandbox.bots.general.teamwork import Teamwork
from sandbox.engine.state import State
from sandbox.model.questions import Question
from sandbox.model.units import size
from sandbox.rules.combat.forces import ATTACKER, DEFENDER, force
from sandbox.rules.combat.retreat import RETREAT_TO
from sandbox.rules.factories import facility_in
from sandbox.rules.movement.combat_move import assaults
from sandbox.rules.relations import allied, enemies_in
from sandbox.tactics.alerts import on_alert
from sandbox.tactics.estimate import Outcome, estimate

KEPT = 0.8
"""The chance that a territory is kept by what is left after a hard fight."""


def _outlook(state: State) -> Outcome:
    return estimate(state, force(state, ATTACKER), force(state, DEFENDER))


def _retreat(state: State, question: Question) -> str | None:
    stay = question.limits["options"][0]
    ways = [option for option in question.limits["options"] if option.startswith(RETREAT_TO)]
    if not allied(state, question.power, state.power):
        return str(stay)
    if not ways:
        return None
    outcome, space = _outlook(state), question.space
    if outcome.win > 0.8 and outcome.capture > 0.5:
        return str(stay)
    stakes = Stakes(state)
    worth = Worth(0, 0) if space in state.board.seas else stakes.worth(space)
    prize = worth.at_once + worth.lasting * (1 if space in state.rules.capitals else KEPT)
    rate = stakes.exchange_rate if facility_in(state, space, "factory") else 1
    gain = outcome.defender_loss - rate * outcome.attacker_loss + outcome.capture * prize
    if (outcome.win > 0.3 and gain > 0) or (stakes.is_last_hope(space) and outcome.capture > 0.02):
        return str(stay)
    if space in state.rules.capitals:
        team, defenders = Teamwork(Survey(state)), force(state, DEFENDER)
        together = team.together(space, defenders, outcome)
        if together > max(0.6, team.follow_up(space, defenders) + 0.1):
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
        return _everything(state, question)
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
    if Stakes(state).worth(question.space).total < 2 * types[spared[0]["unit"]].cost:
        return None
    picked[troops[-1]["label"]] -= 1
    picked[spared[0]["label"]] = picked.get(spared[0]["label"], 0) + 1
    return picked


def _everything(state: State, question: Question) -> dict[str, int]:
    """As many as may be picked, from the top of the list."""
    picked, left = {}, question.limits["max"]
    for option in question.limits["options"]:
        picked[option["label"]] = min(left, option["max"])
        left -= picked[option["label"]]
    return picked


def _intercept(state: State, question: Question) -> dict[str, int]:
    """Everything hits alike in an air battle, so numbers decide. Fighters needed on the ground stay there.

    An atomic bomb is met with all of them.
    """
    attackers = state.own_units(question.space)
    if any(unit.cargo and unit.mission == "raid" for unit, _ in attackers):
        return _everything(state, question)
    raid_only = all(unit.mission == "raid" for unit, _ in attackers) and question.space not in assaults(state)
    return _everything(state, question) if raid_only and question.limits["max"] >= size(attackers) else {}


def _engage(state: State, question: Question) -> str | None:
    ours, theirs = state.own_units(question.space), enemies_in(state, question.space)
    outcome = estimate(state, ours, [*theirs, *on_alert(state, question.space)])
    # A battle in its zone would hold up a landing and silence the bombardment.
    landing = any(question.space in zones for zones in assaults(state).values())
    return "attack" if outcome.profit > 0 and outcome.win > 0.8 and not landing else None


def _passage(state: State, question: Question) -> str:
    return "yes" if allied(state, question.power, state.power) else "no"


ANSWERS: dict[str, Callable[[State, Question], Any]] = {
    "declare_war": _everything,
    "engage": _engage,
    "escort": sorties.escort,
    "abort": sorties.stay_in_the_fight,
    "break_off": sorties.stay_in_the_fight,
    "intercept": _intercept,
    "kamikaze": air_cover.kamikaze,
    "passage": _passage,
    "scramble": air_cover.scramble,
    "retreat": _retreat,
    "submerge": _submerge,
    "casualties": _casualties,
    "withdraw": officers.withdraw,
    "enemy_code": home_affairs.send_back,
    "espionage": home_affairs.spy,
    "interference": home_affairs.interfere,
    "play_card": cards.play_card,
    "pass_card": cards.pass_card,
    "interfere": budget.interfere,
    "peace": brinkmanship.make_peace,
    "ceasefire": brinkmanship.make_peace,
    "ceasefire_tiebreak": brinkmanship.make_peace,
}
