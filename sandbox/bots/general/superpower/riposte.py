"""The groups that a power may move out of turn, in the second strike."""

from collections.abc import Iterator, Mapping
from typing import Any

from sandbox.bots.general.survey import Survey
from sandbox.engine.state import State
from sandbox.model.orders import Order
from sandbox.model.units import Group, stacked
from sandbox.rules.movement.combat_move import assaults
from sandbox.rules.relations import enemies_in, is_hostile
from sandbox.tactics.sketch import Sketch, army_of
from sandbox.variants.coldwar1955.strikes.orders import CounterAttack, Reinforce
from sandbox.variants.coldwar1955.strikes.responding import has_acted

LEAST_GAIN = 3


def _armies(survey: Survey, state: State, target: str, pinned: list[str]) -> dict[str, list[Group]]:
    """Its fresh troops next door, less a picket in each place. A capital keeps its garrison."""
    found = {}
    for camp in state.board.land_neighbours[target]:
        troops = [
            (unit, count)
            for unit, count in state.own_units(camp)
            if state.rules.domain[unit.kind] == "land" and state.profile(unit).attack and not has_acted(unit)
        ]
        if troops and camp not in pinned and not survey.is_own_capital(camp):
            picket = min(troops, key=lambda group: state.profile(group[0]).cost)[0]
            found[camp] = list(stacked([*troops, (picket, -1)]))
    return {camp: army for camp, army in found.items() if army}


def _reliefs(survey: Survey, state: State, limits: Mapping[str, Any]) -> Iterator[tuple[float, list[Order]]]:
    with state.acting(state.mover):
        landings = assaults(state)
    for space in limits["under_attack"]:
        if state.position.owner.get(space) not in survey.friends:
            continue
        attackers = [*enemies_in(state, space), *(g for gs in landings.get(space, {}).values() for g in gs)]
        armies, held = _armies(survey, state, space, limits["pinned"]), survey.defenders(state, space)
        alone = survey.odds.battle(attackers, held)
        helped = survey.odds.battle(attackers, [*held, *(g for army in armies.values() for g in army)])
        gain = (
            alone.profit - helped.profit + (alone.capture - helped.capture) * survey.stakes.worth(space).total
        )
        yield gain, [Reinforce(army_of(army), camp, space) for camp, army in armies.items()]


def _sallies(survey: Survey, state: State, limits: Mapping[str, Any]) -> Iterator[tuple[float, list[Order]]]:
    for space, prize in survey.prizes.items():
        if not is_hostile(state, space) or state.own_units(space):
            continue
        armies = _armies(survey, state, space, limits["pinned"])
        troops = stacked(group for army in armies.values() for group in army)
        outcome = survey.odds.battle(troops, enemies_in(state, space))
        if outcome.capture >= survey.temper.least_chance:
            reply = survey.exposure(space, survey.odds.after(troops, outcome.hits_taken))
            gain = outcome.profit + outcome.capture * prize - reply
            yield gain, [CounterAttack(army_of(army), camp, space) for camp, army in armies.items()]


def group_moves(survey: Survey, limits: Mapping[str, Any]) -> list[Order]:
    """Troops go next door where that pays best: to a territory under attack, or into the enemy's."""
    sketch, used = Sketch(survey.state), set[Order]()
    while len(sketch.orders) < limits["groups_left"]:
        plans = (*_reliefs(survey, sketch.state, limits), *_sallies(survey, sketch.state, limits))
        gain, orders = max(
            (plan for plan in plans if plan[1] and used.isdisjoint(plan[1])),
            key=lambda p: p[0],
            default=(0, []),
        )
        if gain <= LEAST_GAIN:
            break
        used.update(orders)
        sketch.add(*orders)
    return sketch.orders
