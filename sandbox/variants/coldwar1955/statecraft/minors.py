"""What can happen to a minor power from outside: cards, and edits."""

from sandbox.engine.mechanic import Mechanic
from sandbox.engine.state import State
from sandbox.model.errors import IllegalEdit
from sandbox.model.position import Frame
from sandbox.rules.capture import goes_with_the_land, hand_over
from sandbox.rules.edits import check_between_battles, refresh
from sandbox.rules.relations import at_war
from sandbox.variants.coldwar1955.core.diplomacy import align, is_major
from sandbox.variants.coldwar1955.core.names import (
    ALIGNMENTS,
    CHINA,
    EAST,
    NATO,
    NORTH_VIETNAM,
    SOUTH_VIETNAM,
    WEST,
)
from sandbox.variants.coldwar1955.statecraft.orders import SetAlignment

mechanic = Mechanic("coldwar1955.minors")

PROXIES = (NORTH_VIETNAM, SOUTH_VIETNAM)


def existing(state: State) -> list[str]:
    """The powers, major and minor, that have land or units."""
    present = {
        *state.position.owner.values(),
        *(u.power for stack in state.position.units.values() for u, _ in stack),
    }
    return [name for name in state.rules.owners if name in present]


def sponsor(state: State, minor: str) -> str:
    """The major that commands one of the Vietnams; empty for any other minor."""
    return {EAST: CHINA, WEST: NATO}.get(state.side(minor), "") if minor in PROXIES else ""


def area_of(state: State, proxy: str) -> tuple[str, ...]:
    """The territories that its units may enter. Each Vietnam shares its name with its homeland."""
    return (*PROXIES, *state.marked(f"open to {proxy}", ()))


def open_to(state: State, proxy: str, territory: str) -> None:
    if territory not in area_of(state, proxy):
        state.mark(f"open to {proxy}", (*state.marked(f"open to {proxy}", ()), territory))


def open_to_north_vietnam(state: State, territory: str) -> None:
    open_to(state, NORTH_VIETNAM, territory)


def offer_peace(state: State, minor: str) -> None:
    enemies = [major for major in state.rules.powers if at_war(state, minor, major)]
    state.push(*(Frame("peace.from_minor", (minor, major)) for major in enemies))


def cede(state: State, territory: str, power: str, key: str) -> None:
    """Change control without a capture."""
    if (holder := state.position.owner[territory]) != power:
        text = f"{territory} passes from {holder} to {power}."
        hand_over(state, territory, power, text, key, lambda unit: goes_with_the_land(state, unit))


@mechanic.order(SetAlignment)
def edit_alignment(state: State, order: SetAlignment) -> None:
    check_between_battles(state)
    if is_major(state, order.minor):
        raise IllegalEdit(f"{order.minor} is a major power, and cannot change sides.")
    state.log("edit", f"Edit: {order.minor} is made {ALIGNMENTS[order.side]}.")
    align(state, order.minor, order.side, "")
    refresh(state)
