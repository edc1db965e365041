"""The general's bombing phase, where bombers fly apart from the attacks."""

from collections.abc import Iterator, Mapping
from typing import Any

from sandbox.engine.state import State
from sandbox.model.orders import Order, Raid, Rocket, Selection
from sandbox.model.questions import Question
from sandbox.model.units import Group, Unit, size, with_cargo
from sandbox.rules.combat.forces import ATTACKER, force
from sandbox.rules.combat.groups import having
from sandbox.rules.movement.routes import trespasses
from sandbox.rules.movement.search import flights
from sandbox.rules.relations import enemies_in, value_of
from sandbox.tactics.sketch import Sketch
from sandbox.variants.classic_house.battle.values import dogfight_value
from sandbox.variants.classic_house.bombing.interception import interceptors, possible_escorts
from sandbox.variants.classic_house.bombing.orders import Bomb
from sandbox.variants.classic_house.bombing.runs import flak_at
from sandbox.variants.classic_house.bombing.sorties import bombable_units
from sandbox.variants.classic_house.installations import installations_in
from sandbox.variants.classic_house.movement.aircraft import combat_range

_MEAN_DIE = 3.5
_FELT = 0.6
"""The share of its repair bill that damage really costs: an enemy need not mend what it does not use."""


def _air_power(state: State, planes: list[Group]) -> int:
    """Numbers count twice in an exchange of fire: for the dice and for the losses that can be borne."""
    return size(planes) * sum(dogfight_value(state, plane) * count for plane, count in planes)


def _risk(state: State, bomber: Unit, target: str) -> float:
    """The chance of losing a bomber. Interceptors are a near certain loss unless escorts outnumber them."""
    patrol = size(having(state, with_cargo(enemies_in(state, target)), "escort"))
    escorts = sum(leg.number for leg in possible_escorts(state, target).values()) if patrol else 0
    flak = sum(shot.number * shot.value for shot in flak_at(state, target, 1)) / 6
    return min(1.0, flak + (0 if not patrol else 0.15 if escorts > patrol else 1))


def _runs(state: State, bomber: Unit, source: str, target: str) -> Iterator[tuple[float, Order]]:
    """Each run on a target, with the IPCs that it is likely to cost the enemy."""
    profile, one = state.profile(bomber), (Selection(bomber.kind, 1),)
    dice = profile.traits.get("raid_dice", 1)
    if victims := bombable_units(state, target):
        cheapest = min(state.profile(unit).cost / state.profile(unit).hits for unit, _ in victims)
        yield min(dice * profile.attack / 6, size(victims)) * cheapest, Bomb(one, source, target)
    for unit in installations_in(state, target):
        damage = min(dice * _MEAN_DIE, value_of(state, target) - unit.damage)
        cost = _FELT * damage * state.profile(unit).traits.get("repair_cost", 1)
        yield cost, Raid(one, source, target, facility=unit.kind)


def _best_run(state: State, bomber: Unit, source: str) -> Order | None:
    best, most = None, 0.0
    for target, route in flights(state, bomber, source, combat_range(state, bomber)).items():
        if enemies_in(state, target) and not trespasses(state, route):
            risk = _risk(state, bomber, target)
            for harm, order in _runs(state, bomber, source, target):
                if (gain := (1 - risk) * harm - risk * state.profile(bomber).cost) > most:
                    best, most = order, gain
    return best


def plan_sorties(state: State, limits: Mapping[str, Any]) -> list[Order]:
    sketch = Sketch(state)
    for source in state.board.territories:
        for bomber, count in having(state, state.own_units(source), "raid"):
            if order := _best_run(state, bomber, source):
                sketch.add(*[order] * count)
    richest_first = sorted(state.board.territories, key=lambda space: -value_of(state, space))
    for site in limits["launch_sites"]:
        any(sketch.add(Rocket(site, target)) for target in richest_first if enemies_in(state, target))
    return sketch.orders


def escort(state: State, question: Question) -> dict[str, int]:
    """One more than there are interceptors, and none if that many cannot come."""
    wanted, picked = size(interceptors(state, question.space)) + 1, {}
    for option in question.limits["options"]:
        if not any(note.startswith("over ") for note in option["notes"]):
            picked[option["label"]] = min(wanted, option["max"])
            wanted -= picked[option["label"]]
    return picked if wanted <= 1 else {}


def stay_in_the_fight(state: State, question: Question) -> str:
    """For both sides of a raid's dogfight: the weaker one leaves."""
    raiders = force(state, ATTACKER)
    lead = _air_power(state, raiders) - _air_power(state, interceptors(state, question.space))
    stay, leave = question.limits["options"]
    return str(stay if (lead >= 0 if question.power == state.power else lead <= 0) else leave)
