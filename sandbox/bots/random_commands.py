"""The random bot's convoy raids, convoy shifts and joint attacks."""

from collections.abc import Iterator, Mapping
from random import Random
from typing import Any

from sandbox.engine.state import State
from sandbox.model.orders import Order
from sandbox.rules.relations import is_hostile
from sandbox.tactics.distances import within
from sandbox.tactics.sketch import army_of
from sandbox.variants.anniversary2.convoys.orders import RaidConvoy, ShiftConvoy
from sandbox.variants.anniversary2.generals.orders import JointAttack


def convoy_orders(state: State, limits: Mapping[str, Any], random: Random) -> Iterator[Order]:
    for shift in limits.get("convoy_shifts", ()):
        if random.random() < 0.4:
            yield ShiftConvoy(shift["zone"], random.choice(shift["options"]), shift["home"])
    for convoy in limits.get("convoys", ()):
        for source in within(state.board, convoy["zone"], 2):
            for unit, count in state.own_units(source):
                if "convoy" in state.profile(unit).traits and random.random() < 0.4:
                    raiders = army_of([(unit, random.randint(1, count))])
                    yield RaidConvoy(raiders, source, convoy["zone"], (), convoy["home"])


def joint_attacks(state: State, limits: Mapping[str, Any], random: Random) -> Iterator[JointAttack]:
    for camp in limits.get("lenders", ()):
        source, ally = camp["space"], camp["ally"]
        targets = [land for land in state.board.land_neighbours[source] if is_hostile(state, land)]
        armed = [
            unit for unit, count in state.units(source) if state.profile(unit).attack for _ in range(count)
        ]
        generals = [unit for unit in armed if "general" in state.profile(unit).traits]
        own = [unit for unit in generals if unit.power == state.power][:1]
        own += [u for u in armed if u.power == state.power and u not in generals and random.random() < 0.6]
        theirs = [unit for unit in armed if unit.power == ally and unit not in generals]
        if targets and theirs and random.random() < 0.7:
            borrowed = random.sample(theirs, min(len(own), len(theirs)))
            armies = (army_of((unit, 1) for unit in units) for units in (own, borrowed))
            yield JointAttack(next(armies), next(armies), source, random.choice(targets), ally)
