"""The random bot's bombing phase, its paratroops, and its gifts to allies."""

from collections.abc import Iterator, Mapping
from random import Random
from typing import Any

from sandbox.engine.state import State
from sandbox.model.orders import Airdrop, Airlift, Move, Order, Raid, Rocket, Selection
from sandbox.rules.combat.groups import having
from sandbox.rules.movement.routes import attacking
from sandbox.rules.movement.search import flights, reach
from sandbox.rules.raids import enemy_facilities
from sandbox.rules.relations import enemies_in, is_friendly, is_hostile
from sandbox.variants.classic_house.bombing.orders import Bomb
from sandbox.variants.classic_house.movement.orders import Transfer


def sorties(state: State, limits: Mapping[str, Any], random: Random) -> Iterator[Order]:
    return _landings(state, random) if "move" in limits["orders"] else _missions(state, limits, random)


def _missions(state: State, limits: Mapping[str, Any], random: Random) -> Iterator[Order]:
    """Some of these are out of range, or aimed at what cannot be bombed."""
    for space in state.position.units:
        for bomber, count in having(state, state.own_units(space), "raid"):
            near = flights(state, bomber, space, state.profile(bomber).move // 2)
            targets = [there for there in near if enemies_in(state, there)]
            for target in random.choices(targets, k=count) if targets and random.random() < 0.7 else ():
                one, aims = (Selection(bomber.kind, 1),), [u.kind for u in enemy_facilities(state, target)]
                aim = random.choice([None, *aims])
                yield Raid(one, space, target, facility=aim) if aim else Bomb(one, space, target)
    industry = [space for space in state.board.territories if enemy_facilities(state, space)]
    for site in limits.get("launch_sites", ()):
        for target in random.sample(industry, len(industry)):
            yield Rocket(site, target, random.choice(enemy_facilities(state, target)).kind)


def _landings(state: State, random: Random) -> Iterator[Order]:
    for space in state.position.units:
        for plane, count in state.own_units(space):
            if plane.mission and (fields := list(reach(state, plane, space))) and random.random() < 0.5:
                yield Move((Selection(plane.kind, random.randint(1, count)),), space, random.choice(fields))


def jumps(state: State, random: Random) -> Iterator[Order]:
    """Paratroops into battle; or else drops on friendly ground, and airlifts."""
    wanted = is_hostile if attacking(state) else is_friendly
    for space in state.board.territories:
        own = state.own_units(space)
        if (planes := having(state, own, "seats")) and (troops := having(state, own, "infantry")):
            near = flights(state, planes[0][0], space, 2)
            targets = [there for there in near if there not in state.board.seas and wanted(state, there)]
            if targets and random.random() < 0.4:
                one = (Selection(random.choice(troops)[0].kind, 1),)
                yield random.choice((Airdrop, Airlift))(one, space, random.choice(targets))


def gift(limits: Mapping[str, Any], random: Random) -> Transfer:
    offer = random.choice(limits["transfers"])
    units = (Selection(offer["unit"], random.randint(1, offer["max"])),)
    return Transfer(units, offer["space"], offer["ally"], offer["zone"])
