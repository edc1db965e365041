"""What the advantages of several nations have in common."""

from sandbox.engine.state import State


def has_advantage(state: State, name: str) -> bool:
    return name in state.option("advantages")


def holds_home_territory(state: State, power: str, space: str) -> bool:
    """Whether the territory is of the power's own colour, and the power controls it."""
    return state.board.spaces[space].original_owner == power == state.position.owner.get(space)
