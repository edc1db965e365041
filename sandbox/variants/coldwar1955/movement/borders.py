"""Whose land and ships a power may use: closed borders, the right to invade, and friends' consent."""

from collections.abc import Callable

from sandbox.engine.mechanic import Mechanic
from sandbox.engine.state import Refusal, State
from sandbox.model.orders import Share
from sandbox.model.units import Unit
from sandbox.rules.movement import consent, decks, transports
from sandbox.rules.movement.combat_move import make_ready
from sandbox.rules.movement.routes import Route, attacking, end_ban, entry_ban, is_airfield
from sandbox.rules.relations import allied, at_war, enemies_in, was_hostile
from sandbox.variants.coldwar1955.core.diplomacy import attack_ban, is_major

mechanic = Mechanic("coldwar1955.borders")
CLOSED_MINOR = mechanic.cite("minor.closed_borders")
CLOSED_MAJOR = mechanic.cite("ruling.neutral_major_borders")
SHARING = mechanic.cite("map.sharing")
BOTH_AT_WAR = mechanic.cite("ruling.both_at_war")


@mechanic.amend(entry_ban)
def closed_in_peace(
    base: Callable[..., Refusal | None], state: State, unit: Unit, here: str, there: str
) -> Refusal | None:
    power, owner, domain = unit.power, state.position.owner.get(there), state.rules.domain[unit.kind]
    refusal = None
    if owner and owner != power and domain != "sea":
        if allied(state, power, owner):
            refusal = consent.sharing_ban(state, power, owner, SHARING) if domain == "land" else None
        elif not at_war(state, power, owner):
            key = CLOSED_MAJOR if is_major(state, owner) else CLOSED_MINOR
            refusal = Refusal(key, f"{power} is not at war with {owner}, so {there} is closed to it.")
        elif domain == "land":
            refusal = attack_ban(state, power, owner)
    return refusal or base(state, unit, here, there)


def truce_in(state: State, space: str) -> Refusal | None:
    """Why the enemies there, if any, may not be attacked yet."""
    enemies = dict.fromkeys(unit.power for unit, _ in enemies_in(state, space))
    if was_hostile(state, space):
        return attack_ban(state, state.power, state.position.opening[space])
    bans = [attack_ban(state, state.power, enemy) for enemy in enemies]
    return bans[0] if bans and all(bans) else None


@mechanic.amend(end_ban)
def only_where_welcome_or_free_to_attack(
    base: Callable[..., Refusal | None], state: State, unit: Unit, route: Route
) -> Refusal | None:
    refusal = None
    if owner := state.position.owner.get(route[-1]):
        refusal = consent.sharing_ban(state, unit.power, owner, SHARING)
        refusal = refusal or (truce_in(state, route[-1]) if attacking(state) else None)
    return refusal or base(state, unit, route)


@mechanic.amend(is_airfield)
def with_its_holders_consent(base: Callable[..., bool], state: State, territory: str) -> bool:
    owner = state.position.owner[territory]
    return base(state, territory) and not consent.sharing_ban(state, state.power, owner, SHARING)


@mechanic.order(Share)
def share(state: State, order: Share) -> None:
    consent.share(state, order, SHARING)


def _boarding_ban(state: State, guest: str, host: str) -> Refusal | None:
    for power in (guest, host) if guest != host else ():
        if not state.position.wars[power]:
            return Refusal(BOTH_AT_WAR, f"{power} is at peace, and only powers at war share ships.")
    return consent.sharing_ban(state, guest, host, SHARING)


@mechanic.amend(make_ready)
def guests_keep_their_welcome(base: Callable[..., None], state: State, space: str) -> None:
    """Aircraft leave their decks whenever their owner moves, so they must be able to get back."""
    for ship, _ in state.units(space):
        aboard = (unit for unit in ship.cargo if state.rules.domain[unit.kind] == "air")
        if ship.power != state.power and any(plane.power == state.power for plane in aboard):
            state.mark_turn(f"{state.power} is a guest of {ship.power} in {space}")
    base(state, space)


@mechanic.amend(decks.may_share)
def both_at_war_and_willing(
    base: Callable[..., bool], state: State, guest: str, host: str, zone: str
) -> bool:
    return base(state, guest, host, zone) and (
        not _boarding_ban(state, guest, host)
        or bool(state.turn_marked(f"{guest} is a guest of {host} in {zone}"))
    )


@mechanic.amend(transports.loading_ban)
def no_new_guests(base: Callable[..., Refusal | None], state: State, ship: Unit, zone: str) -> Refusal | None:
    return _boarding_ban(state, state.power, ship.power) or base(state, ship, zone)


@mechanic.amend(transports.no_ship_reason)
def why_not_that_transport(base: Callable[..., Refusal], state: State, zone: str) -> Refusal:
    hosts = (ship.power for ship, _ in state.units(zone) if "hold" in state.profile(ship).traits)
    bans = (_boarding_ban(state, state.power, host) for host in hosts if allied(state, state.power, host))
    return next(filter(None, bans), None) or base(state, zone)
