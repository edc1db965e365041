"""Questions about powers that morale, the ceasefire and victory all ask."""

from typing import Final

from sandbox.engine.state import State
from sandbox.model.units import with_cargo
from sandbox.rules.relations import city_in, original_owner
from sandbox.variants.coldwar1955.core.diplomacy import exists

ELIMINATED: Final = "eliminated"


def is_out(state: State, power: str) -> bool:
    return power in state.marked(ELIMINATED, ())


def living_enemies(state: State, power: str) -> list[str]:
    """Nobody is left to make peace for a power with neither land nor units, so that war is simply over."""
    wars = state.position.wars[power]
    return [enemy for enemy in state.rules.owners if enemy in wars and exists(state, enemy)] if wars else []


def armed_powers(state: State) -> set[str]:
    """Those with any unit but facilities."""
    domain, stacks = state.rules.domain, filter(None, state.position.units.values())
    return {
        unit.power for stack in stacks for unit, _ in with_cargo(stack) if domain[unit.kind] != "facility"
    }


def started_with(state: State, power: str, space: str) -> bool:
    return state.board.spaces[space].original_owner == power


def is_original(state: State, power: str, space: str) -> bool:
    """Land that it started with stays original even if a rival wins it by political conquest."""
    return started_with(state, power, space) or original_owner(state, space) == power


def lost_territories(state: State, power: str) -> list[str]:
    return [
        space
        for space, owner in state.position.owner.items()
        if owner != power and is_original(state, power, space)
    ]


def lost_cities(state: State, power: str) -> list[str]:
    """Its original territories with a standing city that others hold."""
    return [space for space in lost_territories(state, power) if city_in(state, space)]
