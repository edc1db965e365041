"""Blitzing, and what transports carry and land."""

from collections.abc import Callable, Sequence

from msgspec.structs import replace

from sandbox.engine.mechanic import Mechanic
from sandbox.engine.state import Refusal, State
from sandbox.model.units import Unit
from sandbox.rules.movement import transports
from sandbox.rules.movement.routes import BLITZ_BLOCKED, attacking, halt
from sandbox.rules.relations import enemies_in

mechanic = Mechanic("classic_house.ground")

PLACES_FOR_A_TANK = 2


@mechanic.amend(halt)
def installations_stop_no_blitz(
    base: Callable[..., Refusal | None], state: State, unit: Unit, space: str
) -> Refusal | None:
    stop = base(state, unit, space)
    if stop and stop.key == BLITZ_BLOCKED:
        defended = any(state.rules.domain[enemy.kind] != "facility" for enemy, _ in enemies_in(state, space))
        return stop if defended else None
    return stop


@mechanic.amend(transports.fits)
def a_tank_fills_the_hold(base: Callable[..., bool], state: State, ship: Unit, cargo: Sequence[Unit]) -> bool:
    places = sum(1 if transports.is_light(state, unit) else PLACES_FOR_A_TANK for unit in cargo)
    return places <= state.profile(ship).traits.get("hold", 0)


@mechanic.amend(transports.unloading_ban)
def friendly_shores_can_share_a_cargo(
    base: Callable[..., Refusal | None], state: State, ship: Unit, unit: Unit, zone: str, territory: str
) -> Refusal | None:
    return base(state, ship if attacking(state) else replace(ship, target=""), unit, zone, territory)
