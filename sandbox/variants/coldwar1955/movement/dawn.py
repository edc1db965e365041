"""How things stood when the turn opened, and which part of the turn this is."""

from collections.abc import Callable

from sandbox.engine.mechanic import Mechanic
from sandbox.engine.state import State
from sandbox.variants.coldwar1955.core.diplomacy import align

mechanic = Mechanic("coldwar1955.dawn")


@mechanic.amend(align)
def remember_the_old_side(
    base: Callable[..., None], state: State, minor: str, side: str, key: str, by: str = ""
) -> None:
    # An edit cites no rule, and counts as if things had always been so.
    state.mark_turn(f"opening side of {minor}", opening_side(state, minor) if key else side)
    base(state, minor, side, key, by)


def opening_side(state: State, owner: str) -> str:
    return str(state.turn_marked(f"opening side of {owner}", state.side(owner)))


def was_friendly(state: State, territory: str) -> bool:
    return opening_side(state, state.position.opening[territory]) == state.side(state.power)


def in_second_strike(state: State) -> bool:
    """Its moves are made as if in another phase, so only the phases still to come tell."""
    ahead = {frame.step for frame in state.position.stack}
    return "phase:combat" in ahead and "phase:second_strike" not in ahead
