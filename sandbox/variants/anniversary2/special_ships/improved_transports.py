"""The improved transport unloads into two territories, and sails on afterwards."""

from collections.abc import Callable

from msgspec.structs import replace

from sandbox.engine.mechanic import Mechanic
from sandbox.engine.state import Refusal, State
from sandbox.model.units import ACTED, DONE, Unit
from sandbox.rules.movement.routes import attacking, start_ban
from sandbox.rules.movement.transports import unloading_ban

mechanic = Mechanic("anniversary2.improved_transports")


def _as_if_fresh(state: State, ship: Unit) -> Unit:
    """An improved transport that has unloaded, as if it had not. One that has fought stays spent."""
    if ship.target and "improved_hold" in state.profile(ship).traits and not ship.flags & DONE:
        return replace(ship, target="").unflagged(ACTED)
    return ship


@mechanic.amend(unloading_ban)
def into_a_second_territory(
    base: Callable[..., Refusal | None], state: State, ship: Unit, unit: Unit, zone: str, territory: str
) -> Refusal | None:
    return base(state, _as_if_fresh(state, ship), unit, zone, territory)


@mechanic.amend(start_ban)
def sails_on_in_noncombat(
    base: Callable[..., Refusal | None], state: State, unit: Unit, space: str
) -> Refusal | None:
    return base(state, _as_if_fresh(state, unit) if unit.target and not attacking(state) else unit, space)
