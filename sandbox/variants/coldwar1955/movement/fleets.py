"""Combat moves at sea: where they may end, when they make a battle, and what a landing needs."""

from collections.abc import Callable, Iterator

from sandbox.engine.mechanic import Mechanic, RuleFunction
from sandbox.engine.state import Refusal, State
from sandbox.model.units import ESCAPED, HALTED, Unit
from sandbox.rules.movement import transports
from sandbox.rules.movement.blockade import without_landing_orders
from sandbox.rules.movement.combat_move import (
    assault_zones,
    firepower,
    has_business,
    loose_ends,
    may_engage,
    plan_was_wrecked,
)
from sandbox.rules.movement.landing import will_fight
from sandbox.rules.movement.routes import Route, attacking, end_ban, escapes, faces_hostile_coast, is_airfield
from sandbox.rules.movement.travel import arrived
from sandbox.rules.relations import blocks, enemies_in, is_hostile, was_hostile
from sandbox.rules.wording import force_text
from sandbox.variants.coldwar1955.movement.borders import truce_in
from sandbox.variants.coldwar1955.movement.dawn import in_second_strike

mechanic = Mechanic("coldwar1955.fleets")
LAUNCH_ZONE = mechanic.cite("amphibious.launch_zone")
ESCORT = mechanic.cite("transport.submarine_escort")
UNARMED = mechanic.cite("move.ignore_subs_transports")

mechanic.insert("turn", "assaults.call_off", before="phase:combat")


@mechanic.amend(end_ban)
def to_fight_cover_or_flee(
    base: Callable[..., Refusal | None], state: State, unit: Unit, route: Route
) -> Refusal | None:
    start, end, seas = route[0], route[-1], state.board.seas
    if not attacking(state):
        return base(state, unit, route)
    flies, fleeing = state.rules.domain[unit.kind] == "air", start in seas and escapes(state, unit, start)
    if end not in seas:
        return None if flies and fleeing and is_airfield(state, end) else base(state, unit, route)
    excused = fleeing or faces_hostile_coast(state, end)
    if (truce := truce_in(state, end)) and (is_hostile(state, end) or not excused):
        return truce
    return None if flies and excused else base(state, unit, route)


@mechanic.amend(arrived)
def aircraft_flee_with_their_ships(base: Callable[..., Unit], state: State, unit: Unit, route: Route) -> Unit:
    fleeing = attacking(state) and route[0] in state.board.seas and escapes(state, unit, route[0])
    moved = base(state, unit, route)
    return moved.flagged(ESCAPED) if fleeing else moved


def _has_other_business(state: State, unit: Unit, space: str) -> bool:
    """Whether it could end its combat move there even if it attacked nothing."""
    excused = unit.mission or unit.flags & (ESCAPED | HALTED) or plan_was_wrecked(state, space)
    return bool(excused) or space in assault_zones(state)


@mechanic.amend(has_business)
def wider_business(base: Callable[..., bool], state: State, unit: Unit, space: str) -> bool:
    if was_hostile(state, space) or _has_other_business(state, unit, space):
        return True
    return base(state, unit, space) and not truce_in(state, space)


@mechanic.amend(will_fight)
def unless_ignoring(base: Callable[..., bool], state: State, zone: str) -> bool:
    own = state.own_units(zone)
    if not (own and enemies_in(state, zone)) or truce_in(state, zone):
        return False
    if is_hostile(state, zone) or zone in state.turn_marked("engaged", ()):
        return True
    return any(unit.came_from and not _has_other_business(state, unit, zone) for unit, _ in own)


@mechanic.amend(may_engage)
def only_when_free_to_attack(base: Callable[..., bool], state: State, zone: str) -> bool:
    return base(state, zone) and not truce_in(state, zone)


@RuleFunction
def could_clear(state: State, zone: str) -> bool:
    """Whether this turn's fighting could rid a hostile zone of its warships."""
    return not truce_in(state, zone) and _armed(state, zone)


def _armed(state: State, zone: str) -> bool:
    bombers = (unit for unit, _ in state.own_units(zone) if "payload" in state.profile(unit).traits)
    return bool(firepower(state, zone)) or any(bombers)


def _lacks_escort(state: State, zone: str) -> bool:
    submarines = any("submarine" in state.profile(unit).traits for unit, _ in enemies_in(state, zone))
    escorted = any(blocks(state, unit) for unit, _ in state.own_units(zone))
    return submarines and not escorted and not will_fight(state, zone)


@mechanic.amend(loose_ends)
def landings_need_a_safe_sea(base: Callable[..., Iterator[Refusal]], state: State) -> Iterator[Refusal]:
    yield from base(state)
    landings = assault_zones(state)
    contested = (zone for zone in state.board.seas if state.own_units(zone) and enemies_in(state, zone))
    for zone in state.board.in_order(zone for zone in contested if not plan_was_wrecked(state, zone)):
        own = state.own_units(zone)
        moved = [group for group in own if group[0].came_from and not group[0].mission]
        landing = zone in landings and any(ship.target for ship, _ in own)
        if landing and is_hostile(state, zone) and not could_clear(state, zone):
            yield Refusal(LAUNCH_ZONE, f"Nothing could clear {zone} for the landing.")
        elif landing and _lacks_escort(state, zone) and not firepower(state, zone):
            yield _escort_refusal(state, zone)
        elif moved and not landing and will_fight(state, zone) and not _armed(state, zone):
            units = force_text(state, moved)
            yield Refusal(UNARMED, f"{units} cannot attack {zone} with no unit that can fire.")


def _escort_refusal(state: State, zone: str) -> Refusal:
    need = f"needs a surface warship of {state.power}"
    return Refusal(ESCORT, f"A landing from {zone} {need}, as an enemy submarine is there.")


@mechanic.step("assaults.call_off")
def call_off_unescorted_landings(state: State) -> None:
    """The escort was halted on its way, or the attacker chose to ignore the submarines after all."""
    for zone in state.board.in_order(assault_zones(state)):
        for ship, count in state.units(zone):
            for power in dict.fromkeys(unit.power for unit in ship.cargo if unit.mission == "assault"):
                with state.acting(power):
                    if _lacks_escort(state, zone):
                        state.swap(zone, ship, without_landing_orders(ship), count)
                        text = f"{_escort_refusal(state, zone).reason} It is called off."
                        state.log("warning", text, ESCORT, space=zone)
                        break


@mechanic.amend(transports.zone_bars_loading)
def loading_as_war_breaks_out(base: Callable[..., bool], state: State, ship: Unit, zone: str) -> bool:
    new_enemies = state.turn_marked(f"new enemies of {state.power}", ())
    if new_enemies and attacking(state) and not ship.came_from and not in_second_strike(state):
        return transports.was_hostile_before(state, zone, new_enemies)
    return base(state, ship, zone)
