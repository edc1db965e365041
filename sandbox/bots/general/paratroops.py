"""Infantry that the attacks leave idle, dropped from aircraft or from an air base."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from sandbox.bots.general.detachments import Detachment
from sandbox.bots.general.spares import spare
from sandbox.bots.general.survey import Survey
from sandbox.engine.state import State
from sandbox.model.orders import Airdrop, Airlift, Move, Order, Selection
from sandbox.model.units import Group, size
from sandbox.rules.factories import facility_in
from sandbox.rules.movement.combat_move import assaults
from sandbox.rules.movement.search import flights
from sandbox.rules.relations import enemies_in, is_hostile
from sandbox.tactics.distances import within
from sandbox.tactics.sketch import Sketch

LEAST_GAIN = 1.5
"""In IPCs. Below this the infantry is as useful where it is."""
PER_BASE = 2


class _Drop(NamedTuple):
    gain: float
    target: str
    troops: Detachment
    number: int


def carries_paratroops(planes: Detachment) -> bool:
    return "seats" in planes.profile.traits and "freighter" not in planes.profile.traits


def _jumpers(idle: Sequence[Detachment], space: str) -> list[Detachment]:
    """Those that jump best come first."""
    found = [
        each
        for each in idle
        if each.space == space
        and each.count
        and "light" in each.profile.traits
        and not {"no_parachute", "no_capture", "general"} & each.profile.traits.keys()
    ]
    return sorted(found, key=lambda each: -each.profile.traits.get("drop_attack", each.profile.attack))


def _attackers(state: State, target: str) -> list[Group]:
    there = [(unit, count) for unit, count in state.own_units(target) if not unit.mission]
    aboard = [(passenger, count) for unit, count in there for passenger in unit.cargo]
    landing = [group for groups in assaults(state).get(target, {}).values() for group in groups]
    return [*aboard, *landing, *((unit.carrying(()), count) for unit, count in there)]


def _promise(survey: Survey, target: str, attackers: Sequence[Group]) -> tuple[float, float]:
    """The chance of taking a territory with these, and the gain after the enemy's reply."""
    if not attackers:
        return 0, 0
    outcome = survey.odds.battle(attackers, enemies_in(survey.state, target))
    left = survey.odds.after(attackers, outcome.hits_taken)
    left = [group for group in left if survey.state.rules.domain[group[0].kind] == "land"]
    prize = survey.prizes[target]
    lasting = min(survey.stakes.worth(target).lasting, 0.8 * prize)
    reply = survey.exposure(target, left) + survey.attack_on(target, left).capture * lasting
    return outcome.capture, outcome.profit + outcome.capture * (prize - survey.temper.caution * reply)


def _gain(survey: Survey, state: State, target: str, added: Sequence[Group]) -> float:
    before = _attackers(state, target)
    chance, gain = _promise(survey, target, [*added, *before])
    if not before and chance < survey.temper.least_chance:
        return 0
    return gain - _promise(survey, target, before)[1]


def _peril(state: State, target: str, planes: Detachment) -> float:
    """The chance that a loaded aircraft is shot down before the drop."""
    foes = enemies_in(state, target)
    flak = any("anti_air" in state.profile(unit).traits for unit, _ in foes) / 6
    patrol, cover = (
        size(group for group in groups if "escort" in state.profile(group[0]).traits)
        for groups in (foes, state.own_units(target))
    )
    return 1 if patrol > cover and not planes.profile.attack else flak


def _flown(survey: Survey, state: State, planes: Detachment, troops: Detachment) -> Iterator[_Drop]:
    """Only as far as the aircraft can fly home from."""
    most = spare(survey, state, troops, planes.count)
    loaded = planes.unit.carrying((troops.unit,))
    for target in flights(state, loaded, planes.space, planes.profile.move // 2) if most else ():
        if target in survey.prizes and is_hostile(state, target):
            peril = _peril(state, target, planes)
            for number in range(1, most + 1):
                bombers = [(planes.unit, number)] if planes.profile.attack else []
                gain = _gain(survey, state, target, [(troops.unit, number), *bombers])
                loss = peril * number * (planes.profile.cost + troops.profile.cost)
                yield _Drop((1 - peril) * gain - loss, target, troops, number)


def _from_a_base(survey: Survey, state: State, troops: Detachment) -> Iterator[_Drop]:
    """These jump only where others attack on foot."""
    most = spare(survey, state, troops, PER_BASE)
    for target in within(state.board, troops.space, troops.profile.traits["airdrop"]) if most else ():
        if target in survey.prizes and is_hostile(state, target) and _attackers(state, target):
            for number in range(1, most + 1):
                yield _Drop(_gain(survey, state, target, [(troops.unit, number)]), target, troops, number)


def _make_the_best(sketch: Sketch, drops: Iterator[_Drop], order: type[Airlift | Airdrop]) -> int:
    """Returns how many jumped."""
    for gain, target, troops, number in sorted(drops, key=lambda each: LEAST_GAIN * each.number - each.gain):
        if gain <= LEAST_GAIN * number:
            break
        if sketch.attempt(order((troops.selection(number),), troops.space, target)):
            troops.count -= number
            return number
    return 0


def _with_passengers(move: Move, troops: Detachment, planes: Selection, number: int) -> list[Order]:
    rest = tuple(
        replace(each, count=left) for each in move.units if (left := each.count - number * (each is planes))
    )
    flight = Airlift((troops.selection(number),), move.source, move.target)
    return [flight, replace(move, units=rest)] if rest else [flight]


def _hitch_rides(survey: Survey, sketch: Sketch, idle: Sequence[Detachment]) -> Sketch:
    """Bombers that attack anyway take infantry along. They must load first, so the orders are redone."""
    kinds = {each.unit.kind for each in idle if carries_paratroops(each)}
    for move in [o for o in sketch.orders if isinstance(o, Move) and o.target in survey.prizes]:
        planes = next((each for each in move.units if each.kind in kinds), None)
        for troops in _jumpers(idle, move.source)[:1] if planes else ():
            assert planes
            number = spare(survey, sketch.state, troops, planes.count)
            if not number or _gain(survey, sketch.state, move.target, [(troops.unit, number)]) <= 0:
                continue
            orders, at = list(sketch.orders), sketch.orders.index(move)
            orders[at : at + 1] = _with_passengers(move, troops, planes, number)
            if (redone := type(sketch)(survey.state)).attempt(*orders):
                sketch = redone
                troops.count -= number
    return sketch


def drop_paratroops(survey: Survey, sketch: Sketch, idle: Sequence[Detachment]) -> Sketch:
    """The sketch with the drops that pay, which may be a new one."""
    if fleet := [each for each in idle if carries_paratroops(each)]:
        sketch = _hitch_rides(survey, sketch, idle)
    for planes in fleet:
        for troops in _jumpers(idle, planes.space):
            while planes.count and (
                jumped := _make_the_best(sketch, _flown(survey, sketch.state, planes, troops), Airlift)
            ):
                planes.count -= jumped
    for troops in idle if survey.state.rules.having("air_base") else ():
        if "airdrop" in troops.profile.traits and facility_in(survey.state, troops.space, "air_base"):
            _make_the_best(sketch, _from_a_base(survey, sketch.state, troops), Airdrop)
    return sketch
