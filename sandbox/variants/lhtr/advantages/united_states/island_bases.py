"""Island Bases: US aircraft pass between an island and its sea zone for nothing."""

from collections.abc import Callable
from itertools import pairwise

from sandbox.engine.mechanic import Mechanic
from sandbox.engine.state import State
from sandbox.model.units import DONE, Unit
from sandbox.rules.movement.routes import Route, entry_ban, route_cost
from sandbox.rules.movement.search import flights
from sandbox.rules.relations import is_friendly
from sandbox.variants.lhtr.advantages.common import US

mechanic = Mechanic("lhtr.island_bases")


def _benefits(state: State, unit: Unit) -> bool:
    return unit.power == US and state.rules.domain[unit.kind] == "air" and not unit.flags & DONE


def _is_base(state: State, space: str) -> bool:
    board = state.board
    if space in board.seas or board.land_neighbours[space] or len(board.sea_neighbours[space]) != 1:
        return False
    return not state.option("island_bases_friendly_only") or is_friendly(state, space, US)


@mechanic.amend(route_cost)
def islands_are_free(base: Callable[..., int], state: State, unit: Unit, route: Route) -> int:
    if not _benefits(state, unit):
        return base(state, unit, route)
    free = sum(_is_base(state, here) or _is_base(state, there) for here, there in pairwise(route))
    return base(state, unit, route) - free


@mechanic.amend(flights)
def on_to_the_islands(
    base: Callable[..., dict[str, Route]],
    state: State,
    unit: Unit,
    start: str,
    reach: int,
    *,
    wary: bool = False,
    to: str = "",
) -> dict[str, Route]:
    """An island is a dead end, so only a flight's first and last steps can be free."""
    if not _benefits(state, unit):
        return base(state, unit, start, reach, wary=wary, to=to)
    found: dict[str, Route] = {}
    for space, route in base(state, unit, start, reach + _is_base(state, start), wary=wary).items():
        found.setdefault(space, route)
        for coast in state.board.land_neighbours[space]:
            if _is_base(state, coast) and not entry_ban(state, unit, space, coast):
                found.setdefault(coast, (*route, coast))
    return found
