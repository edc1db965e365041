"""What the advantages of several nations have in common."""

from sandbox.engine.state import State
from sandbox.model.units import Unit
from sandbox.rules.accounts import log_arrival
from sandbox.rules.wording import some

USSR = "Soviet Union"
US = "United States"
DECLINE = "decline"


def holds_home_territory(state: State, power: str, space: str) -> bool:
    """Whether the territory is of the power's own colour, and the power controls it."""
    return state.board.spaces[space].original_owner == power == state.position.owner.get(space)


def add_free_units(state: State, power: str, kind: str, count: int, space: str, key: str) -> None:
    unit = Unit(power, kind)
    state.add(space, unit, count)
    text = f"{power} gains {some(state, unit, count)} in {space} at no cost."
    log_arrival(state, space, [(unit, count)], text, key)
