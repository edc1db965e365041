"""Neutrals that join a power without a fight, and the ban on building in any former neutral."""

from collections.abc import Callable, Sequence

from sandbox.engine.mechanic import Mechanic
from sandbox.engine.runner import obey
from sandbox.engine.state import Refusal, State
from sandbox.model.orders import Army, Ferry, Move, Order
from sandbox.model.units import Group, Unit
from sandbox.rules.capture import hand_over
from sandbox.rules.mobilize import site_ban
from sandbox.rules.movement import transports
from sandbox.rules.movement.routes import attacking, entry_ban
from sandbox.rules.movement.travel import Leg, travel
from sandbox.variants.anniversary2.neutrals import borders
from sandbox.variants.anniversary2.neutrals.navies import hand_over_navy
from sandbox.variants.anniversary2.neutrals.standing import (
    garrison,
    is_divided,
    is_neutral,
    is_sovereign,
    patron_of,
)

mechanic = Mechanic("anniversary2.neutrals.accession")
INCORPORATE = mechanic.cite("neutral.incorporate")
NO_COMPLEX = mechanic.cite("neutral.no_ic")

_TURNED_AWAY = (
    borders.BELLIGERENT_ENTRY,
    borders.HOSTILE_STRICT,
    borders.FRIENDLY_ENTRY,
    borders.EMPTY,
    borders.TOLL,
)


def _is_general(state: State, kind: str) -> bool:
    return "general" in state.rules.unit_types[kind].traits


def _way_to_join(state: State, territory: str) -> str:
    """The key of the rule by which a general of the mover's would take this territory now, if any."""
    if attacking(state) or not is_sovereign(state, territory) or is_divided(state, territory):
        return ""
    if patron_of(state, state.position.owner[territory]) == state.power:
        return INCORPORATE
    troops = any(state.rules.domain[unit.kind] == "land" for unit, _ in garrison(state, territory))
    return "" if troops else borders.EMPTY


def incorporate(state: State, territory: str, power: str, text: str, key: str) -> None:
    """A neutral joins a power, with its army and its navy."""
    hand_over(state, territory, power, text, key, lambda unit: is_neutral(state, unit.power))
    hand_over_navy(state, territory)


def _general_enters(state: State, territory: str) -> None:
    if key := _way_to_join(state, territory):
        incorporate(state, territory, state.power, f"A general wins {territory} for {state.power}.", key)


def _army_of(order: Move | Ferry) -> Army:
    if isinstance(order, Move):
        return order.units
    return tuple(selection for _, army in order.units for selection in army)


@mechanic.amend(obey)
def troops_may_follow_the_general(
    base: Callable[..., None], state: State, order: Order, handler: Callable[..., None]
) -> None:
    if not (
        isinstance(order, Move | Ferry)
        and any(_is_general(state, selection.kind) for selection in _army_of(order))
        and _way_to_join(state, order.target)
    ):
        return base(state, order, handler)
    state.mark_turn("led into", order.target)
    base(state, order, handler)
    return state.mark_turn("led into", "")


@mechanic.amend(entry_ban)
def open_to_a_general(
    base: Callable[..., Refusal | None], state: State, unit: Unit, here: str, there: str
) -> Refusal | None:
    refusal = base(state, unit, here, there)
    if (
        refusal
        and refusal.key in _TURNED_AWAY
        and (_is_general(state, unit.kind) or state.turn_marked("led into") == there)
        and _way_to_join(state, there)
    ):
        return borders.enemy_guests_ban(state, there)
    return refusal


@mechanic.amend(travel)
def walking_in(
    base: Callable[..., list[Unit]], state: State, legs: Sequence[Leg], mission: str = "", target: str = ""
) -> list[Unit]:
    for leg in legs:
        if _is_general(state, leg.unit.kind) and leg.unit.power == state.power:
            for territory in leg.route[1:]:
                _general_enters(state, territory)
    return base(state, legs, mission, target)


@mechanic.amend(transports.report_landing)
def coming_ashore(
    base: Callable[..., None], state: State, groups: Sequence[Group], zone: str, territory: str
) -> None:
    if any(_is_general(state, unit.kind) for unit, _ in groups):
        _general_enters(state, territory)
    base(state, groups, zone, territory)


@mechanic.amend(site_ban)
def never_in_a_former_neutral(
    base: Callable[..., Refusal | None], state: State, kind: str, space: str
) -> Refusal | None:
    if "factory" in state.rules.unit_types[kind].traits and is_neutral(
        state, state.board.spaces[space].owner
    ):
        return Refusal(NO_COMPLEX, f"{space} began the game neutral, so no complex can be built there.")
    return base(state, kind, space)
