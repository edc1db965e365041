"""What powers that are not at war, with each other or at all, may not do."""

from collections.abc import Callable

from sandbox.engine.mechanic import Mechanic, RuleFunction
from sandbox.engine.state import Refusal, State
from sandbox.model.orders import Share
from sandbox.model.units import Unit
from sandbox.rules.movement import consent, decks, transports
from sandbox.rules.movement.combat_move import make_ready
from sandbox.rules.movement.routes import Route, attacking, end_ban, entry_ban, is_airfield, start_ban
from sandbox.rules.politics import belligerent, possible_targets
from sandbox.rules.relations import allied, at_war
from sandbox.rules.turns import phase_ban
from sandbox.variants.europe1940.names import JOINED, UNTOUCHED

mechanic = Mechanic("europe1940.peace")
NO_COMBAT = mechanic.cite("turn.peace_skips_combat")
NO_ATTACK = mechanic.cite("peace.no_attack")
NO_NEUTRALS = mechanic.cite("peace.neutral_no_neutrals")
STAYS_HOME = mechanic.cite("peace.neutral_stays_home")
KEEPS_OUT = mechanic.cite("peace.neutral_keeps_out")
SHARING = mechanic.cite("move.sharing")

mechanic.insert("combat", "guests.return", before="stranded")


@RuleFunction
def is_neutral(state: State, power: str, space: str) -> bool:
    """Whether the limits of a neutral power bind this one in this space."""
    return power in state.rules.powers and not belligerent(state, power)


def neutrality_ban(state: State, guest: str, host: str, space: str) -> Refusal | None:
    """Why one power may not use what another has in a space."""
    if guest == host or (host in state.rules.powers and at_war(state, guest, host)):
        return None
    use = f"use the ships of {host} in {space}" if space in state.board.seas else f"enter {space}"
    if is_neutral(state, guest, space):
        if host in UNTOUCHED or host in JOINED.values():
            return Refusal(NO_NEUTRALS, f"{guest} is a neutral power, and may not enter {space}.")
        return Refusal(STAYS_HOME, f"{guest} is a neutral power there, and may not {use}.")
    if is_neutral(state, host, space):
        advice = "" if allied(state, guest, host) else " To attack it, declare war first."
        return Refusal(KEEPS_OUT, f"{host} is a neutral power, so {guest} may not {use}.{advice}")
    return None


def _consent_ban(state: State, guest: str, host: str) -> Refusal | None:
    return consent.sharing_ban(state, guest, host, SHARING)


@RuleFunction
def attack_ban(state: State, power: str, territory: str) -> Refusal | None:
    """Why a territory cannot be attacked without a new war."""
    for other in (state.position.owner[territory], *(unit.power for unit, _ in state.units(territory))):
        if other not in UNTOUCHED and not allied(state, power, other) and not at_war(state, power, other):
            how = "holds" if other == state.position.owner[territory] else "has units in"
            return Refusal(NO_ATTACK, f"{power} is not at war with {other}, which {how} {territory}.")
    return None


@mechanic.amend(entry_ban)
def borders_in_peace(
    base: Callable[..., Refusal | None], state: State, unit: Unit, here: str, there: str
) -> Refusal | None:
    owner, domain = state.position.owner.get(there), state.rules.domain[unit.kind]
    if not owner or owner == unit.power or domain == "sea":
        return base(state, unit, here, there)
    refusal = neutrality_ban(state, unit.power, owner, there)
    if domain == "land":
        refusal = refusal or attack_ban(state, unit.power, there) or _consent_ban(state, unit.power, owner)
    return refusal or base(state, unit, here, there)


@mechanic.amend(end_ban)
def no_stopping_in_peace(
    base: Callable[..., Refusal | None], state: State, unit: Unit, route: Route
) -> Refusal | None:
    if not (owner := state.position.owner.get(route[-1])):
        return base(state, unit, route)
    return (
        (attack_ban(state, unit.power, route[-1]) if attacking(state) else None)
        or _consent_ban(state, unit.power, owner)
        or base(state, unit, route)
    )


@mechanic.amend(is_airfield)
def only_where_welcome(base: Callable[..., bool], state: State, territory: str) -> bool:
    welcome = not _consent_ban(state, state.power, state.position.owner[territory])
    # Aircraft that are there already may stay.
    return base(state, territory) and (
        welcome or any(not u.came_from for u, _ in decks.loose_aircraft(state, territory, state.power))
    )


@mechanic.amend(decks.may_share)
def both_at_war_and_willing(
    base: Callable[..., bool], state: State, guest: str, host: str, zone: str
) -> bool:
    return base(state, guest, host, zone) and not (
        neutrality_ban(state, guest, host, zone) or _consent_ban(state, guest, host)
    )


@mechanic.amend(transports.no_ship_reason)
def why_not_that_transport(base: Callable[..., Refusal], state: State, zone: str) -> Refusal:
    for ship, _ in state.units(zone):
        if "hold" in state.profile(ship).traits and allied(state, state.power, ship.power):
            refusal = neutrality_ban(state, state.power, ship.power, zone)
            if refusal := refusal or _consent_ban(state, state.power, ship.power):
                return refusal
    return base(state, zone)


@mechanic.order(Share)
def share(state: State, order: Share) -> None:
    consent.share(state, order, SHARING)


@mechanic.amend(make_ready)
def enemies_on_peaceful_carriers(base: Callable[..., None], state: State, space: str) -> None:
    """They can be attacked although their ship cannot, so they stand apart from it until combat ends."""
    base(state, space)
    if attacking(state) and space in state.board.seas:
        enemies = state.position.wars[state.power]
        if at_peace := {ship.power for ship, _ in state.units(space) if ship.cargo} - enemies:
            decks.launch(state, space, enemies, remember=True, hosts=at_peace)


@mechanic.step("guests.return")
def guests_return(state: State) -> None:
    for zone in state.board.seas:
        decks.recover(state, zone)


@mechanic.amend(phase_ban)
def no_combat_in_peace(base: Callable[..., Refusal | None], state: State, phase: str) -> Refusal | None:
    # The combat move opens for a power that could declare war, since that is when it must.
    idle = phase == "combat" or (phase == "combat_move" and not possible_targets(state, state.power))
    if idle and not belligerent(state, state.power):
        return Refusal(NO_COMBAT, "it is at war with nobody")
    return base(state, phase)


@mechanic.amend(start_ban)
def no_combat_moves_in_peace(
    base: Callable[..., Refusal | None], state: State, unit: Unit, space: str
) -> Refusal | None:
    if attacking(state) and not belligerent(state, state.power):
        return Refusal(NO_COMBAT, f"{state.power} is at war with nobody.")
    return base(state, unit, space)


@mechanic.amend(transports.zone_bars_loading)
def loading_as_war_breaks_out(base: Callable[..., bool], state: State, ship: Unit, zone: str) -> bool:
    new_enemies = state.turn_marked("new_enemies", ())
    if attacking(state) and not ship.came_from and new_enemies:
        return transports.was_hostile_before(state, zone, new_enemies)
    return base(state, ship, zone)
