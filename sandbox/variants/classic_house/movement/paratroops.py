"""Air transports: who may fly in one, and the drop on friendly ground. A drop in battle is the battle's."""

from collections.abc import Callable
from typing import Any

from msgspec.structs import replace

from sandbox.engine.asking import further_limits
from sandbox.engine.mechanic import Mechanic
from sandbox.engine.state import Refusal, State
from sandbox.model.orders import Airdrop, Airlift
from sandbox.model.units import ACTED, Unit, size
from sandbox.rules.combat.groups import has
from sandbox.rules.movement import airlift
from sandbox.rules.movement.combat_move import has_business
from sandbox.rules.movement.routes import attacking, entry_ban
from sandbox.rules.movement.search import flights
from sandbox.rules.movement.travel import Leg, travel
from sandbox.rules.relations import is_friendly
from sandbox.rules.selection import select
from sandbox.rules.wording import counted
from sandbox.variants.classic_house.movement.aircraft import combat_range

mechanic = Mechanic("classic_house.paratroops")
NO_JUMPING = mechanic.cite("unit.ss_troops")
DROP = mechanic.cite("ruling.noncombat_drop")


@mechanic.amend(airlift.passenger_kinds)
def infantry_only(base: Callable[..., tuple[str, ...]], state: State) -> tuple[str, ...]:
    return state.rules.having("infantry")


def _jump_ban(state: State, unit: Unit) -> Refusal | None:
    if has(state, unit, "airdrop"):
        return None
    return Refusal(NO_JUMPING, f"{state.profile(unit).plural} cannot be paratroops.")


@mechanic.amend(airlift.passenger_ban)
def some_fly_but_never_jump(
    base: Callable[..., Refusal | None], state: State, unit: Unit, source: str, target: str
) -> Refusal | None:
    return base(state, unit, source, target) or (_jump_ban(state, unit) if attacking(state) else None)


@mechanic.amend(has_business)
def a_drop_is_an_attack(base: Callable[..., bool], state: State, unit: Unit, space: str) -> bool:
    return airlift.is_loaded(state, unit) or base(state, unit, space)


@mechanic.order(Airdrop, "combat_move")
def drop_into_battle(state: State, order: Airdrop) -> None:
    airlift.airlift(state, Airlift(order.units, order.source, order.target))


@mechanic.amend(further_limits)
def offer_one_way_to_do_it(base: Callable[..., dict[str, Any]], state: State) -> dict[str, Any]:
    limits = base(state)
    if not attacking(state):
        return limits
    orders = limits.get("orders", state.rules.orders_in(state.phase))
    return {**limits, "orders": [order for order in orders if order != Airdrop.name]}


@mechanic.order(Airdrop, "noncombat_move")
def drop_on_friendly_ground(state: State, order: Airdrop) -> None:
    """Each aircraft stays over the territory, with its return leg still to fly."""
    source, target = order.source, order.target
    if target == source or target in state.board.seas or not is_friendly(state, target):
        raise state.refuse(DROP, f"A noncombat drop needs another friendly territory, and {target} is not.")

    def ban(unit: Unit) -> Refusal | None:
        boarding = airlift.passenger_ban(state, unit, source, target)
        return boarding or _jump_ban(state, unit) or entry_ban(state, unit, source, target)

    troops = [(unit, n) for unit, n, _ in select(state, order.units, state.own_units(source), source, ban)]
    planes = airlift.idle_planes(state, source, airlift.carrier_kinds(state))
    if len(planes) < size(troops):
        there = f"{state.power} has {len(planes)} in {source} that have not moved"
        raise state.refuse(airlift.LOAD, f"That takes {counted(size(troops), 'air transport')}, and {there}.")
    for plane, unit in zip(planes, (unit for unit, n in troops for _ in range(n)), strict=False):
        reach = combat_range(state, plane)
        if not (route := flights(state, plane, source, reach).get(target)):
            raise state.refuse(DROP, f"{target} is more than {counted(reach, 'space')} from {source}.")
        state.remove(source, unit)
        state.swap(source, plane, loaded := plane.carrying([unit]))
        [emptied] = travel(state, [Leg(loaded, 1, route)])
        state.swap(target, emptied, replace(emptied, flags=ACTED))
