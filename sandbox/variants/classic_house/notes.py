"""What a player should know of a territory that its owner and units do not show."""

from collections.abc import Iterator

from sandbox.engine.state import State
from sandbox.variants.classic_house.economy.construction import under_construction
from sandbox.variants.classic_house.economy.production import ordered_repairs
from sandbox.variants.classic_house.neutrals.courting import courted
from sandbox.variants.classic_house.neutrals.joining import has_native_ship, is_neutral


def notes_on(state: State, space: str) -> Iterator[str]:
    types, attempts = state.rules.unit_types, courted(state)
    if has_native_ship(state, space) and is_neutral(state, space):
        yield "Its force includes a transport"
    if space in attempts and is_neutral(state, space):
        yield f"Courted by {state.mover}" + (f"; {attempts[space]} interferes" if attempts[space] else "")
    if home := state.marked(f"homeland {space}"):
        yield f"Counts as a home territory of {home}"
    if state.phase not in ("mobilize", "income", "draw"):
        yield from (
            f"Ordered: {types[kind].name}" for kind, site in under_construction(state) if site == space
        )
        for (site, kind), points in ordered_repairs(state).items():
            if site == space:
                yield f"Repairing {points} damage to the {types[kind].name}"
