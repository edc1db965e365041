"""The powers that these rules speak of."""

from typing import Final

from sandbox.engine.state import State

AXIS: Final = "Axis"
ALLIES: Final = "Allies"

GERMANY: Final = "Germany"
USSR: Final = "Soviet Union"
JAPAN: Final = "Japan"
UK: Final = "United Kingdom"
ITALY: Final = "Italy"
US: Final = "United States"
CHINA: Final = "China"


def nations(state: State) -> tuple[str, ...]:
    """The powers that take turns, in order. China is not one of them."""
    return state.rules.movers


def is_island(state: State, territory: str) -> bool:
    return "island" in state.board.spaces[territory].tags
