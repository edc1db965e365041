"""Who controls a sea zone, where a combat move at sea may end, and when it makes a battle."""

from collections.abc import Callable, Iterator

from sandbox.engine.mechanic import Mechanic
from sandbox.engine.state import Refusal, State
from sandbox.model.units import ESCAPED, WITHDRAWN, Unit
from sandbox.rules.combat.groups import has, having
from sandbox.rules.movement import transports
from sandbox.rules.movement.combat_move import (
    assault_zones,
    has_business,
    loose_ends,
    means_to_attack,
    plan_was_wrecked,
)
from sandbox.rules.movement.landing import will_fight
from sandbox.rules.movement.routes import (
    NONCOMBAT_SEA,
    Route,
    attacking,
    crossed,
    end_ban,
    entry_ban,
    faces_hostile_coast,
)
from sandbox.rules.movement.travel import arrived
from sandbox.rules.relations import blocks, enemies_in
from sandbox.rules.wording import force_text, moves_left

mechanic = Mechanic("classic_house.fleets")
SEA_CONTROL = mechanic.cite("ruling.sea_control")
ASSAULTS_ONLY = mechanic.cite("transport.combat_move")


def is_warship(state: State, unit: Unit) -> bool:
    return state.rules.domain[unit.kind] == "sea" and not has(state, unit, "hold")


def _is_surface_warship(state: State, unit: Unit) -> bool:
    return is_warship(state, unit) and not has(state, unit, "submarine")


@mechanic.amend(blocks)
def warships_control_the_sea(base: Callable[..., bool], state: State, unit: Unit) -> bool:
    controls = is_warship if state.option("submarines_control_zones") else _is_surface_warship
    return controls(state, unit)


@mechanic.amend(entry_ban)
def destroyers_keep_submarines_out(
    base: Callable[..., Refusal | None], state: State, unit: Unit, here: str, there: str
) -> Refusal | None:
    if ban := base(state, unit, here, there):
        return Refusal(ban.key, f"the enemy controls {there}.") if ban.key == NONCOMBAT_SEA else ban
    patrolled = has(state, unit, "submarine") and having(state, enemies_in(state, there), "detect")
    if patrolled and not attacking(state):
        return Refusal(SEA_CONTROL, f"{there} has an enemy destroyer, and this is the noncombat move.")
    return None


def _runs_the_gauntlet(state: State, unit: Unit, route: Route) -> bool:
    if not (attacking(state) and is_warship(state, unit)):
        return False
    return any(
        is_warship(state, enemy) for zone in crossed(unit, route) for enemy, _ in enemies_in(state, zone)
    )


@mechanic.amend(end_ban)
def past_the_enemy_or_to_a_beach(
    base: Callable[..., Refusal | None], state: State, unit: Unit, route: Route
) -> Refusal | None:
    if attacking(state) and has(state, unit, "hold"):
        if faces_hostile_coast(state, route[-1]) or moves_left(state, unit) >= len(route):
            return None
        return Refusal(ASSAULTS_ONLY, f"{route[-1]} faces no enemy coast for it to land troops on.")
    return None if _runs_the_gauntlet(state, unit, route) else base(state, unit, route)


@mechanic.amend(arrived)
def free_to_end_anywhere(base: Callable[..., Unit], state: State, unit: Unit, route: Route) -> Unit:
    moved = base(state, unit, route)
    return moved.flagged(ESCAPED) if _runs_the_gauntlet(state, unit, route) else moved


@mechanic.amend(has_business)
def transports_have_their_own_rule(base: Callable[..., bool], state: State, unit: Unit, space: str) -> bool:
    return has(state, unit, "hold") or base(state, unit, space)


@mechanic.amend(loose_ends)
def transports_must_land_troops(base: Callable[..., Iterator[Refusal]], state: State) -> Iterator[Refusal]:
    for zone in state.board.in_order(zone for zone in state.board.seas if state.units(zone)):
        idle = [g for g in having(state, state.own_units(zone), "hold") if g[0].came_from and not g[0].target]
        if idle and not plan_was_wrecked(state, zone):
            ships = force_text(state, idle)
            yield Refusal(
                ASSAULTS_ONLY, f"{ships} in {zone}: no troops are named for a landing. Land, or undo."
            )
    yield from base(state)


@mechanic.amend(transports.zone_bars_loading)
def only_a_block_stops_loading(base: Callable[..., bool], state: State, ship: Unit, zone: str) -> bool:
    return not attacking(state) and base(state, ship, zone)


def must_fight_there(state: State, unit: Unit, zone: str) -> bool:
    """Whether this unit of the mover's brings on a battle by ending the combat move in the zone."""
    if state.rules.domain[unit.kind] == "air":
        return bool(unit.came_from) and not unit.mission
    idle_transport = has(state, unit, "hold") and not (unit.came_from or unit.target)
    if idle_transport or has(state, unit, "submarine") or unit.mission == "repair" or unit.flags & WITHDRAWN:
        return False
    return any(_is_surface_warship(state, enemy) for enemy, _ in enemies_in(state, zone))


@mechanic.amend(will_fight)
def when_blocked_cornered_or_willing(base: Callable[..., bool], state: State, zone: str) -> bool:
    own = state.own_units(zone)
    if not (own and enemies_in(state, zone)):
        return False
    return zone in state.turn_marked("engaged", ()) or any(must_fight_there(state, u, zone) for u, _ in own)


@mechanic.amend(means_to_attack)
def if_that_is_why_it_came(base: Callable[..., bool], state: State, zone: str) -> bool:
    return any(unit.came_from for unit, _ in state.own_units(zone)) and zone not in assault_zones(state)
