"""Sending units home from a territory where they may no longer be."""

from collections.abc import Callable, Sequence

from sandbox.engine.asking import choose
from sandbox.engine.mechanic import Mechanic
from sandbox.engine.state import State
from sandbox.model.units import DONE, Group
from sandbox.rules.accounts import destroy, log_route
from sandbox.rules.wording import force_text

mechanic = Mechanic("coldwar1955.relocation")


def mobile_units(state: State, space: str, power: str) -> list[Group]:
    return [
        g for g in state.units(space) if g[0].power == power and state.rules.domain[g[0].kind] != "facility"
    ]


def nearest(state: State, start: str, wanted: Callable[[str], bool]) -> list[str]:
    """The wanted spaces that are fewest borders away, by land or sea."""
    seen, layer = {start}, [start]
    while layer:
        layer = list(
            state.board.in_order({there for here in layer for there in state.board.neighbours[here]} - seen)
        )
        if found := [space for space in layer if wanted(space)]:
            return found
        seen.update(layer)
    return []


def withdraw_to(state: State, space: str, power: str, refuges: Sequence[str], key: str) -> None:
    """Move a power's units to whichever refuge it picks. With none, they are lost."""
    groups = mobile_units(state, space, power)
    if not groups or not refuges:
        return destroy(state, space, groups, f"in {space}, with nowhere to go", key)
    units = force_text(state, groups)
    refuge = choose(
        state,
        power,
        "withdraw",
        f"Where does {power} take {units} from {space}?",
        refuges,
        key=key,
        space=space,
    )
    for unit, count in groups:
        state.remove(space, unit, count)
        state.add(refuge, unit.rested().flagged(DONE), count)
    text = f"{power} withdraws {units} from {space} to {refuge}."
    return log_route(state, groups, [space, refuge], text, key, "retreat", power)


@mechanic.step("go_home")
def go_home(state: State, space: str, power: str, key: str) -> None:
    """To the nearest territory of the power's own."""
    withdraw_to(
        state,
        space,
        power,
        nearest(state, space, lambda there: state.position.owner.get(there) == power),
        key,
    )
