"""Building atomic bombs, bringing a bomber to them, and dropping them."""

from collections.abc import Iterator, Mapping
from typing import Any

from sandbox.engine.state import State
from sandbox.model.orders import Buy, Move, Order, Selection
from sandbox.model.questions import quota_room
from sandbox.model.units import Unit
from sandbox.rules.movement import airlift
from sandbox.rules.movement.search import reach
from sandbox.rules.relations import enemies_in, is_hostile, value_of
from sandbox.tactics.distances import within
from sandbox.tactics.sketch import Sketch
from sandbox.variants.anniversary2.atomic.aiming import ways_from
from sandbox.variants.anniversary2.atomic.carrying import carrier_kinds
from sandbox.variants.anniversary2.atomic.clouds import has_cloud
from sandbox.variants.anniversary2.atomic.orders import BOMB, AtomicStrike

_TURNS_OF_INCOME = 2
"""How long a territory's lost value is counted for."""


def bomb_to_buy(state: State, limits: Mapping[str, Any]) -> Buy | None:
    """One, if it has a means of delivery, none in stock, and as much again to spend on an army."""
    price = limits["prices"].get(BOMB)
    if price is None or quota_room(limits, BOMB, {}) < 1 or sum(limits["treasuries"].values()) < 2 * price:
        return None
    stocked = any(
        unit.kind == BOMB for space in state.board.territories for unit, _ in state.own_units(space)
    )
    usable = ways_from(state, state.board.territories[0])
    return Buy((Selection(BOMB, 1),)) if usable and not stocked else None


def _prize(state: State, space: str) -> float:
    """In IPCs. Neutrals are left alone, and so is any sea zone with our side's units in or beside it."""

    def cost(groups: list[tuple[Unit, int]]) -> int:
        return sum(state.profile(unit).cost * count for unit, count in groups)

    if space in state.board.seas:
        near = (space, *state.board.land_neighbours[space])
        clear = all(len(enemies_in(state, each)) == len(state.units(each)) for each in near)
        return cost(enemies_in(state, space)) * clear
    if not is_hostile(state, space) or state.position.owner[space] not in state.rules.powers:
        return 0
    income = 0 if has_cloud(state, space) else _TURNS_OF_INCOME * value_of(state, space) / 2
    return 5 / 6 * cost(enemies_in(state, space)) + income


def strikes(state: State, limits: Mapping[str, Any]) -> list[Order]:
    """Each bomb goes to the richest target in reach, if that is worth more than the bomb."""
    sketch, struck, price = Sketch(state), set[str](), state.rules.unit_types[BOMB].cost
    for source, ways in limits["bombs"].items():
        near = state.board.in_order(within(state.board, source, 5)) if ways else ()
        prizes = {space: _prize(state, space) for space in near if space not in struck}
        for target in sorted((s for s in prizes if prizes[s] > price), key=lambda space: -prizes[space]):
            if sketch.attempt(AtomicStrike(source, target)):
                struck.add(target)
                break
    return sketch.orders


def deployments(state: State, limits: Mapping[str, Any]) -> Iterator[Order]:
    """A bomb with no bomber beside it calls one in."""
    bombers = carrier_kinds(state, "air")
    for site in (space for space in limits["bombs"] if space not in state.board.seas):
        if bombers and not airlift.idle_planes(state, site, bombers):
            for field in state.board.territories:
                for plane in airlift.idle_planes(state, field, bombers)[:1]:
                    if site in reach(state, plane, field):
                        yield Move((Selection(plane.kind, 1),), field, site)
                        return
