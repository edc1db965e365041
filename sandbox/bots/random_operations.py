"""The random bot's airlifts, commando raids, gun strikes and atomic bombs."""

from collections.abc import Iterator, Mapping
from random import Random
from typing import Any

from sandbox.engine.state import State
from sandbox.model.orders import Airlift, Order, Raid, Selection
from sandbox.model.units import Unit
from sandbox.rules.movement.routes import attacking
from sandbox.rules.relations import is_hostile
from sandbox.tactics.distances import within
from sandbox.tactics.sketch import Sketch
from sandbox.variants.anniversary2.atomic.orders import BOMB, AtomicStrike, LoadBomb
from sandbox.variants.anniversary2.gun_strikes import StrikeGun, guns_in
from sandbox.variants.anniversary2.special_infantry.orders import AIMS, CommandoRaid
from sandbox.variants.anniversary2.special_infantry.setting_out import possible_aims

Plan = tuple[Order, ...]
"""Orders that stand or fall together."""

ORDERS = frozenset({CommandoRaid.name, StrikeGun.name, AtomicStrike.name, LoadBomb.name})


def sketch_operations(state: State, limits: Mapping[str, Any], random: Random) -> Sketch:
    sketch = Sketch(state)
    for plans in (_bombs, _airlifts, _raids, _gun_strikes):
        for plan in plans(state, limits, random):
            sketch.attempt(*plan)
    return sketch


def _with(state: State, trait: str) -> Iterator[tuple[str, Unit]]:
    for space, stack in state.position.units.items():
        yield from ((space, u) for u, _ in stack if state.commands(u) and trait in state.profile(u).traits)


def _near(state: State, source: str, steps: int, random: Random) -> list[str]:
    near = state.board.in_order(within(state.board, source, steps))
    return random.sample(near, len(near))


def _bombs(state: State, limits: Mapping[str, Any], random: Random) -> Iterator[Plan]:
    for source, ways in limits.get("bombs", {}).items():
        near = _near(state, source, 1 if source in state.board.seas else 3, random)
        if random.random() < 0.4:
            yield (LoadBomb(source),)
        if AtomicStrike.name not in limits["orders"]:
            yield (Airlift((Selection(BOMB, 1),), source, near[0]),)
        elif ways and random.random() < 0.7:
            targets = [space for space in near if is_hostile(state, space)][:2] or near[:1]
            for target in targets:
                yield (AtomicStrike(source, target, random.choice(ways)),)
                yield (Raid((Selection("fighter", 1),), source, target),)


def _airlifts(state: State, limits: Mapping[str, Any], random: Random) -> Iterator[Plan]:
    for source, _ in _with(state, "seats") if attacking(state) else ():
        troops = [unit.kind for unit, _ in state.own_units(source) if "light" in state.profile(unit).traits]
        lands = [space for space in _near(state, source, 4, random) if space not in state.board.seas]
        # Left to themselves, flights keep clear of the enemy's fighters.
        watched = [land for land in lands if is_hostile(state, land) and _has_fighters(state, land)]
        for target in lands[:6] if troops and random.random() < 0.5 else ():
            via = (random.choice(watched),) if watched and random.random() < 0.7 else ()
            yield (Airlift((Selection(random.choice(troops), 1),), source, target, via),)


def _has_fighters(state: State, space: str) -> bool:
    return any("interceptor" in state.profile(unit).traits for unit, _ in state.units(space))


def _raids(state: State, limits: Mapping[str, Any], random: Random) -> Iterator[Plan]:
    if CommandoRaid.name not in limits["orders"]:
        return
    for source, unit in _with(state, "commando"):
        lands = [
            s for s in _near(state, source, 3, random) if s not in state.board.seas and is_hostile(state, s)
        ]
        # Where there is most to aim at, so that raids from several places meet.
        lands.sort(key=lambda land: -len(possible_aims(state, land)))
        for target in [land for land in lands if possible_aims(state, land)][:4]:
            aims = sorted(possible_aims(state, target), key=AIMS.index)
            chosen = tuple(aims if random.random() < 0.5 else [random.choice(aims)])
            yield (CommandoRaid((Selection(unit.kind, 1),), source, target, aims=chosen),)
            escort = random.choice(state.rules.having("raid_escort"))
            yield (CommandoRaid((Selection(escort, 1),), source, target, heroes_escort=True),)


def _gun_strikes(state: State, limits: Mapping[str, Any], random: Random) -> Iterator[Plan]:
    if StrikeGun.name not in limits["orders"] or random.random() < 0.7:
        return
    for zone, ship in _with(state, "bombard"):
        for target in (space for space in _near(state, zone, 2, random) if guns_in(state, space)):
            for field, bomber in _with(state, "raid"):
                pair = ((ship, zone), (bomber, field))
                yield tuple(StrikeGun((Selection(u.kind, 1),), start, target) for u, start in pair)
