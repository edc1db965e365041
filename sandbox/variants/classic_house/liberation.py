"""Only the UK and the US give each other's territories back. Every other taker keeps what it takes."""

from collections.abc import Callable

from sandbox.engine.mechanic import Mechanic
from sandbox.engine.state import State
from sandbox.rules.capture import liberated_for
from sandbox.rules.relations import allied, original_owner
from sandbox.variants.classic_house.surrender import still_playing
from sandbox.variants.classic_house.victory import UK, US

mechanic = Mechanic("classic_house.liberation")


@mechanic.amend(liberated_for)
def western_allies_only(base: Callable[..., str], state: State, territory: str, taker: str) -> str:
    first = original_owner(state, territory)
    if first == taker or first not in still_playing(state) or not allied(state, taker, first):
        return ""
    always = territory in state.rules.capitals and state.option("capitals_return")
    return first if always or {first, taker} == {UK, US} else ""
