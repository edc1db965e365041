"""Land units on the move: jungles, and infantry that rides with mechanized infantry."""

from collections.abc import Callable, Sequence

from sandbox.engine.mechanic import Mechanic
from sandbox.engine.state import Refusal, State
from sandbox.model.orders import Army, Selection
from sandbox.model.units import Unit
from sandbox.rules.movement.orders import legs_for
from sandbox.rules.movement.routes import NONCOMBAT_LAND, Route, blitzed_through, entry_ban, halt, start_ban
from sandbox.rules.movement.search import find_route
from sandbox.rules.movement.travel import Leg
from sandbox.rules.selection import matches
from sandbox.variants.coldwar1955.core.land import has_tech, is_jungle

mechanic = Mechanic("coldwar1955.ground")
BOGGED_DOWN = mechanic.cite("jungle.stops_vehicles")

_CARRIES_INFANTRY = "mechanized_infantry"


def is_on_foot(state: State, unit: Unit) -> bool:
    return "on_foot" in state.rules.unit_types[unit.kind].traits


@mechanic.amend(halt)
def jungles_stop_all_but_infantry(
    base: Callable[..., Refusal | None], state: State, unit: Unit, space: str
) -> Refusal | None:
    if state.rules.domain[unit.kind] != "land" or not is_jungle(state, space):
        return base(state, unit, space)
    if is_on_foot(state, unit):
        return None
    return Refusal(BOGGED_DOWN, f"it must stop in {space}, which is jungle.")


@mechanic.amend(entry_ban)
def infantry_slip_into_jungles(
    base: Callable[..., Refusal | None], state: State, unit: Unit, here: str, there: str
) -> Refusal | None:
    refusal = base(state, unit, here, there)
    # Unloading into hostile land takes an assault, even in a jungle.
    overland = refusal and refusal.key == NONCOMBAT_LAND and here not in state.board.seas
    return None if overland and is_on_foot(state, unit) and is_jungle(state, there) else refusal


@mechanic.amend(blitzed_through)
def passing_infantry_take_nothing(
    base: Callable[..., list[str]], state: State, unit: Unit, route: Route
) -> list[str]:
    return [space for space in base(state, unit, route) if not is_jungle(state, space)]


@mechanic.amend(legs_for)
def infantry_ride_along(
    base: Callable[..., list[Leg]], state: State, army: Army, source: str, target: str, via: Sequence[str]
) -> list[Leg]:
    """Infantry that could not walk there take the seats of the mechanized infantry in the same order."""
    walkers = [each for each in army if is_on_foot(state, Unit(state.power, each.kind))]
    if not walkers or not has_tech(state, state.power, "improved_apc"):
        return base(state, army, source, target, via)
    legs = base(state, tuple(each for each in army if each not in walkers), source, target, via)
    seats = {leg: leg.number for leg in legs if leg.unit.kind == _CARRIES_INFANTRY}
    left, on_foot = dict(state.own_units(source)), []
    for selection in walkers:
        wanted = selection.count
        for unit in [u for u in left if u.kind == selection.kind and matches(state, u, selection.notes)]:
            too_far = isinstance(find_route(state, unit, source, target, via), Refusal)
            for ride in seats if too_far and not start_ban(state, unit, source) else ():
                together = (ride.unit.spent, ride.unit.came_from) == (unit.spent, unit.came_from)
                if together and (riders := min(wanted, left[unit], seats[ride])):
                    legs.append(Leg(unit, riders, ride.route))
                    wanted -= riders
                    left[unit] -= riders
                    seats[ride] -= riders
        if wanted:
            on_foot.append(Selection(selection.kind, wanted, selection.notes))
    return legs + base(state, tuple(on_foot), source, target, via)
