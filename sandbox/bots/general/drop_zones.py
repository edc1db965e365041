"""Where an enemy's aircraft could drop infantry."""

from collections.abc import Iterable, Mapping, Sequence

from sandbox.engine.state import State
from sandbox.model.units import Group, Unit
from sandbox.rules.selection import first
from sandbox.tactics.distances import within


def drop_zones(
    state: State, aircraft: Iterable[tuple[str, Unit, int]], troops: Mapping[str, Sequence[Group]]
) -> dict[str, list[tuple[str, Unit, int]]]:
    """For each space, the infantry that could jump there but not walk, with where it stands now."""
    found: dict[str, list[tuple[str, Unit, int]]] = {}
    for field, plane, count in aircraft:
        profile = state.profile(plane)
        if field in troops and "seats" in profile.traits and "freighter" not in profile.traits:
            light = (
                g
                for g in troops[field]
                if g[0].power == plane.power and "light" in state.profile(g[0]).traits
            )
            jumpers = [(field, *group) for group in first(light, count * profile.traits["seats"])]
            for space, steps in within(state.board, field, profile.move // 2).items():
                if steps > 1:
                    found.setdefault(space, []).extend(jumpers)
    return found
