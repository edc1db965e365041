"""The victory cities where heroes, recruits and armored transports can appear."""

from sandbox.engine.mechanic import RuleFunction
from sandbox.engine.state import State
from sandbox.rules.relations import city_in, held_all_turn


@RuleFunction
def is_cut_off(state: State, territory: str) -> bool:
    """Whether nothing at all can be raised there just now."""
    return False


@RuleFunction
def is_laid_waste(state: State, territory: str) -> bool:
    """Whether no heroes or recruits can be found there any more."""
    return False


def open_cities(state: State) -> list[str]:
    """Those that the mover has held since its turn began, and that are not cut off."""
    return [
        space
        for space, owner in state.position.owner.items()
        if owner == state.power
        and city_in(state, space)
        and held_all_turn(state, space)
        and not is_cut_off(state, space)
    ]
