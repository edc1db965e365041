"""Mobile Industry: Soviet complexes move one territory in the noncombat move."""

from collections.abc import Callable, Sequence

from msgspec.structs import replace

from sandbox.engine.mechanic import Mechanic
from sandbox.engine.state import Refusal, State
from sandbox.model.units import Unit
from sandbox.model.variant import UnitType
from sandbox.rules.factories import facility_in
from sandbox.rules.movement import landing
from sandbox.rules.movement.orders import CARRIER_DUTY
from sandbox.rules.movement.routes import attacking, entry_ban, start_ban
from sandbox.rules.movement.travel import Leg, travel
from sandbox.variants.lhtr.advantages.common import USSR

mechanic = Mechanic("lhtr.mobile_industry")
MOBILE = mechanic.cite("advantage.mobile_industry")
LIMITS = mechanic.cite("ruling.mobile_industry_limits")


def _is_mobile(state: State, unit: Unit) -> bool:
    return unit.power == USSR and "factory" in state.rules.unit_types[unit.kind].traits


@mechanic.refit(USSR)
def complexes_move(unit: UnitType) -> UnitType:
    return replace(unit, move=1) if "factory" in unit.traits else unit


@mechanic.amend(start_ban)
def noncombat_only(
    base: Callable[..., Refusal | None], state: State, unit: Unit, space: str
) -> Refusal | None:
    if attacking(state) and _is_mobile(state, unit):
        return Refusal(MOBILE, "complexes move only in the noncombat move.")
    return base(state, unit, space)


@mechanic.amend(entry_ban)
def into_free_soviet_land(
    base: Callable[..., Refusal | None], state: State, unit: Unit, here: str, there: str
) -> Refusal | None:
    if _is_mobile(state, unit):
        if state.position.owner.get(there) != USSR:
            return Refusal(LIMITS, f"{there} is not a territory that {USSR} controls.")
        if facility_in(state, there, "factory"):
            return Refusal(LIMITS, f"{there} has a complex already.")
    return base(state, unit, here, there)


@mechanic.amend(travel)
def keep_promised_carriers(
    base: Callable[..., list[Unit]], state: State, legs: Sequence[Leg], mission: str = "", target: str = ""
) -> list[Unit]:
    """Aircraft may be counting on a carrier that only this complex can launch."""
    if not any(_is_mobile(state, leg.unit) for leg in legs):
        return base(state, legs, mission, target)
    lost_before = landing.plan(state).lost
    moved = base(state, legs, mission, target)
    if (plan := landing.plan(state)).lost > lost_before:
        raise state.refuse(CARRIER_DUTY, f"After that move, {plan.doomed(state)} would have nowhere to land.")
    return moved
