"""The victory cities where heroes, recruits and armored transports can appear."""

from collections.abc import Callable, Iterable

from sandbox.engine.state import State
from sandbox.rules.factories import Depot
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


def open_depots(
    state: State, title: str, kinds: tuple[str, ...], cities: Callable[[State], Iterable[str]]
) -> list[Depot]:
    """A depot in each city with room for all such units of this turn, and none in a turn without any."""
    waiting = sum(purchase.count for purchase in state.position.purchases if purchase.kind in kinds)
    placed = sum(n for n, sites in state.turn_marked("placed", ()) if any(s.startswith(title) for s in sites))
    room = waiting + placed
    return [Depot(f"{title} {city}", city, room, kinds) for city in (cities(state) if room else ())]
