"""Combat range: half of an aircraft's move takes it to a fight, and the other half takes it home."""

from collections.abc import Callable

from sandbox.engine.mechanic import Mechanic
from sandbox.engine.state import State
from sandbox.model.units import ACTED, DONE, Unit
from sandbox.rules.movement.landing import may_await_new_carriers
from sandbox.rules.movement.routes import Route, attacking, range_rule, trespasses
from sandbox.rules.movement.search import flights
from sandbox.rules.wording import moves_left
from sandbox.variants.classic_house.neutrals.joining import is_neutral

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


def neutrals_on(state: State, route: Route) -> list[str]:
    return [space for space in route[1:] if is_neutral(state, space)]


@mechanic.amend(trespasses)
def over_a_neutral(base: Callable[..., bool], state: State, route: Route) -> bool:
    return bool(neutrals_on(state, route))


@mechanic.amend(flights)
def round_the_neutrals(
    base: Callable[..., dict[str, Route]],
    state: State,
    unit: Unit,
    start: str,
    reach: int,
    *,
    wary: bool = False,
    to: str = "",
) -> dict[str, Route]:
    """A longer way is better than a new enemy. Only where there is none does a flight cross a neutral."""
    memo, key = state.memo(), ("round the neutrals", state.phase, unit.kind, start, reach)
    if key not in memo:
        direct = base(state, unit, start, reach)
        found: dict[str, Route] = {start: (start,)}
        queue = [start]
        for here in queue:
            for there in state.board.neighbours[here] if len(found[here]) <= reach else ():
                if there in direct and there not in found:
                    found[there] = (*found[here], there)
                    if not is_neutral(state, there):
                        queue.append(there)
        memo[key] = direct | found
    routes: dict[str, Route] = memo[key]
    return routes


@mechanic.amend(may_await_new_carriers)
def no_waiting_at_sea(base: Callable[..., bool], state: State) -> bool:
    return False
