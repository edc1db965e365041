"""The range that air and naval bases lend."""

from collections.abc import Callable

from msgspec.structs import replace

from sandbox.engine.state import State


def lend_range(state: State, space: str, bonus: int, works: Callable[[str, str], object]) -> None:
    """Set the range of the mover's unmoved ships or aircraft there. `works` takes a territory and a trait."""
    at_sea = space in state.board.seas
    waiting = [
        (unit, count)
        for unit, count in state.own_units(space)
        if state.rules.domain[unit.kind] == ("sea" if at_sea else "air")
        and not (unit.flags or unit.came_from)
    ]
    if waiting:
        sites = state.board.land_neighbours[space] if at_sea else (space,)
        served = any(works(site, "naval_base" if at_sea else "air_base") for site in sites)
        for unit, count in waiting:
            state.swap(space, unit, replace(unit, spent=-bonus if served else 0), count)
