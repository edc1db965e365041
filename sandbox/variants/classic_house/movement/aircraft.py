"""Combat range: half of an aircraft's move takes it to a fight, and the other half takes it home."""

from collections.abc import Callable

from sandbox.engine.mechanic import Mechanic
from sandbox.engine.state import State
from sandbox.model.units import ACTED, DONE, Unit
from sandbox.rules.movement.landing import may_await_new_carriers
from sandbox.rules.movement.routes import attacking, range_rule
from sandbox.rules.wording import moves_left

mechanic = Mechanic("classic_house.aircraft")
COMBAT_RANGE = mechanic.cite("air.combat_range")
RETURN_RANGE = mechanic.cite("air.return_range")
REBASE = mechanic.cite("air.rebase")


def combat_range(state: State, plane: Unit) -> int:
    return state.profile(plane).move // 2


@mechanic.amend(moves_left)
def half_each_way(base: Callable[..., int], state: State, unit: Unit) -> int:
    if state.rules.domain[unit.kind] != "air" or unit.flags & DONE:
        return base(state, unit)
    if attacking(state) and state.commands(unit):
        return max(0, combat_range(state, unit) - unit.spent)
    return combat_range(state, unit) if unit.flags & ACTED else base(state, unit)


@mechanic.amend(range_rule)
def by_leg(base: Callable[..., str], state: State, unit: Unit) -> str:
    if state.rules.domain[unit.kind] != "air":
        return base(state, unit)
    return COMBAT_RANGE if attacking(state) else RETURN_RANGE if unit.flags & ACTED else REBASE


@mechanic.amend(may_await_new_carriers)
def no_waiting_at_sea(base: Callable[..., bool], state: State) -> bool:
    return False
