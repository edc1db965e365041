"""Aircraft that can join a sea battle from the shore."""

from sandbox.engine.state import State
from sandbox.model.units import Group
from sandbox.rules.factories import facility_in
from sandbox.rules.relations import enemies_in
from sandbox.rules.selection import first


def on_alert(state: State, zone: str) -> list[Group]:
    """The aircraft that the mover's enemies could scramble into a sea zone."""
    found: list[Group] = []
    for territory in state.board.land_neighbours[zone]:
        planes = [g for g in enemies_in(state, territory) if "scrambles" in state.profile(g[0]).traits]
        if planes and facility_in(state, territory, "air_base"):
            found += first(planes, state.rules.settings.thresholds.get("scramble_limit", 0))
    return found
