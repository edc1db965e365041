"""Bombers that carry land units."""

from collections.abc import Callable

from sandbox.engine.mechanic import Mechanic
from sandbox.engine.state import Refusal, State
from sandbox.model.units import Unit
from sandbox.rules.movement import airlift, landing
from sandbox.rules.movement.routes import attacking
from sandbox.rules.relations import is_friendly
from sandbox.variants.coldwar1955.core.land import has_tech
from sandbox.variants.coldwar1955.movement.aircraft import bombers_use_carriers

mechanic = Mechanic("coldwar1955.airlift")


@mechanic.amend(airlift.seats)
def every_bomber(base: Callable[..., int], state: State, plane: Unit) -> int:
    if "payload" not in state.rules.unit_types[plane.kind].traits:
        return 0
    return 2 if has_tech(state, plane.power, "extremely_heavy_air_transport") else 1


@mechanic.amend(airlift.passenger_kinds)
def heavier_with_technology(base: Callable[..., tuple[str, ...]], state: State) -> tuple[str, ...]:
    heavy = ("extremely_heavy_air_transport", "heavy_strategic_air_transport")
    if not any(has_tech(state, state.power, tech) for tech in heavy):
        return state.rules.having("on_foot")
    guns = state.rules.having("anti_air")
    return tuple(kind for kind, domain in state.rules.domain.items() if domain == "land" and kind not in guns)


@mechanic.amend(airlift.flight_ban)
def ferried_from_friendly_ground(
    base: Callable[..., Refusal | None], state: State, plane: Unit, source: str, target: str
) -> Refusal | None:
    refusal = base(state, plane, source, target)
    if refusal or attacking(state) or is_friendly(state, source):
        return refusal
    return Refusal(airlift.FERRY, f"Bombers cannot ferry cargo from {source} to {target}.")


@mechanic.amend(landing.best_case)
def every_drop_is_made(base: Callable[..., None], state: State, outlook: landing.Outlook) -> None:
    """This matters only to a bomber that counts on a carrier, which it can use only when empty."""
    base(state, outlook)
    for territory in state.board.territories if bombers_use_carriers(state, state.power) else ():
        state.update(territory, lambda unit: unit.carrying(()) if unit.cargo else unit)
