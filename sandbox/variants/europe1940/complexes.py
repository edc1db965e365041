"""No complex is built on an island, and a captured major complex becomes a minor one."""

from collections.abc import Callable

from sandbox.engine.mechanic import Mechanic
from sandbox.engine.state import Refusal, State
from sandbox.rules.capture import capture
from sandbox.rules.industry import MINOR, resize
from sandbox.rules.mobilize import site_ban

mechanic = Mechanic("europe1940.complexes")
DOWNGRADE = mechanic.cite("capture.downgrade")
NO_ISLAND = mechanic.cite("mobilize.no_island_complex")


@mechanic.amend(site_ban)
def not_on_islands(
    base: Callable[..., Refusal | None], state: State, kind: str, space: str
) -> Refusal | None:
    if "factory" in state.rules.unit_types[kind].traits and not state.board.land_neighbours[space]:
        return Refusal(NO_ISLAND, f"{space} is an island.")
    return base(state, kind, space)


@mechanic.amend(capture)
def major_becomes_minor(base: Callable[..., None], state: State, space: str) -> None:
    base(state, space)
    resize(state, space, MINOR, DOWNGRADE)
