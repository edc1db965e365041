"""The victory cities where heroes, recruits and armored transports can appear."""

from sandbox.engine.state import State
from sandbox.rules.relations import city_in, held_all_turn
from sandbox.variants.anniversary2.sieges import is_besieged


def open_cities(state: State) -> list[str]:
    """Those that the mover has held since its turn began, and that are not besieged."""
    return [
        space
        for space, owner in state.position.owner.items()
        if owner == state.power
        and city_in(state, space)
        and held_all_turn(state, space)
        and not is_besieged(state, space)
    ]
