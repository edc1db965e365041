"""Powers whose units stay within certain territories, and never put to sea."""

from collections.abc import Callable

from sandbox.engine.mechanic import Mechanic, RuleFunction
from sandbox.engine.state import Refusal, State
from sandbox.model.units import Unit
from sandbox.rules.movement import decks, transports
from sandbox.rules.movement.routes import entry_ban

mechanic = Mechanic("bounds")


@RuleFunction
def bounds_ban(state: State, power: str, space: str) -> Refusal | None:
    """Why no unit of this power may ever be in a space."""
    return None


@mechanic.amend(entry_ban)
def within_bounds(
    base: Callable[..., Refusal | None], state: State, unit: Unit, here: str, there: str
) -> Refusal | None:
    return bounds_ban(state, unit.power, there) or base(state, unit, here, there)


@mechanic.amend(decks.may_share)
def never_a_guest(base: Callable[..., bool], state: State, guest: str, host: str, zone: str) -> bool:
    return not bounds_ban(state, guest, zone) and base(state, guest, host, zone)


@mechanic.amend(transports.boarding_ban)
def never_aboard(
    base: Callable[..., Refusal | None], state: State, unit: Unit, territory: str
) -> Refusal | None:
    bans = [bounds_ban(state, unit.power, zone) for zone in state.board.sea_neighbours[territory]]
    if bans and bans[0] and all(bans):
        return Refusal(bans[0].key, f"the units of {unit.power} never board a ship.")
    return base(state, unit, territory)
