"""Where Chinese units may go, and what Chinese land yields."""

from collections.abc import Callable

from sandbox.engine.mechanic import Mechanic
from sandbox.engine.state import Refusal, State
from sandbox.rules.accounts import destroy, standings
from sandbox.rules.bounds import bounds_ban
from sandbox.rules.capture import control_changed
from sandbox.rules.factories import facility_in
from sandbox.variants.anniversary2.names import CHINA

mechanic = Mechanic("anniversary2.china.land")
BOUNDS = mechanic.cite("base.china_bounds")
NO_ECONOMY = mechanic.cite("base.china_no_economy")


def chinese_territories(state: State) -> list[str]:
    return [space for space, owner in state.position.owner.items() if owner == CHINA]


@mechanic.amend(bounds_ban)
def chinese_borders(
    base: Callable[..., Refusal | None], state: State, power: str, space: str
) -> Refusal | None:
    if power == CHINA:
        tags = state.board.spaces[space].tags
        if "china" not in tags and not ("roundel" in tags and state.option("chinese_expansion")):
            return Refusal(BOUNDS, f"Chinese units may not enter {space}.")
    return base(state, power, space)


@mechanic.amend(standings)
def no_production(base: Callable[..., dict[str, dict[str, int]]], state: State) -> dict[str, dict[str, int]]:
    figures = base(state)
    return figures | {CHINA: figures[CHINA] | {"production": 0}}


@mechanic.amend(control_changed)
def no_complexes(base: Callable[..., None], state: State, territory: str, previous: str, key: str) -> None:
    base(state, territory, previous, key)
    if state.position.owner[territory] == CHINA and (factory := facility_in(state, territory, "factory")):
        destroy(state, territory, [(factory, 1)], f"in {territory}, as it can have no complex", NO_ECONOMY)
