"""Breaking off: retreating, and submerging."""

from collections.abc import Sequence

from msgspec.structs import replace

from sandbox.engine.asking import choose
from sandbox.engine.mechanic import Mechanic, RuleFunction
from sandbox.engine.state import State
from sandbox.model.units import COMMITTED, DONE, HIDING, SUBMERGED, WITHDRAWN, Group, Unit, size
from sandbox.rules.accounts import log_route
from sandbox.rules.combat.fire_plan import can_hit, next_engagement
from sandbox.rules.combat.forces import ATTACKER, DEFENDER, amend_battle, current, force, has_trait, other
from sandbox.rules.decrees import standing_orders
from sandbox.rules.relations import is_friendly
from sandbox.rules.selection import pick_units
from sandbox.rules.wording import force_text, rows

mechanic = Mechanic("retreat")
RETREAT = mechanic.cite("retreat.when")
AIR_WITHDRAWS = mechanic.cite("retreat.air")
SUBMERGE = mechanic.cite("sub.submerged_state")

PRESS_ON = "press on"
WITHDRAW_AIRCRAFT = "withdraw aircraft"
RETREAT_TO = "retreat to "


def was_clear(state: State, zone: str) -> bool:
    """Whether a sea zone was friendly before this turn's battles."""
    return zone not in state.turn_marked("hostile_zones", ())


@RuleFunction
def retreat_routes(state: State) -> list[str]:
    """Where the attacker's land units or ships may go."""
    battle, seas = current(state), state.board.seas
    if battle.space in seas:
        return [zone for zone in battle.entries if was_clear(state, zone)]
    return [space for space in battle.entries if space not in seas and is_friendly(state, space)]


@RuleFunction
def aircraft_may_leave_alone(state: State) -> bool:
    """Whether aircraft may withdraw when the rest of the force has nowhere to go."""
    return False


@RuleFunction
def may_retreat(state: State, unit: Unit) -> bool:
    return not unit.flags & COMMITTED


@RuleFunction
def is_hopeless(state: State) -> bool:
    """Whether staying is certain loss for nothing, which makes retreating the default."""
    return False


def is_stalemate(state: State) -> bool:
    fight = next_engagement(state)
    return not can_hit(state, fight, ATTACKER) and not can_hit(state, fight, DEFENDER)


def _free_to_leave(state: State) -> tuple[list[Group], list[Group]]:
    free = [group for group in force(state, ATTACKER) if may_retreat(state, group[0])]
    aircraft = [group for group in free if state.rules.domain[group[0].kind] == "air"]
    return aircraft, [group for group in free if group not in aircraft]


def ways_out(state: State) -> list[str]:
    aircraft, others = _free_to_leave(state)
    if others and (routes := retreat_routes(state)):
        return [RETREAT_TO + space for space in routes]
    return [WITHDRAW_AIRCRAFT] if aircraft and (not others or aircraft_may_leave_alone(state)) else []


def offer_retreat(state: State, stay: str = PRESS_ON, *, leave: bool = False) -> bool:
    """Ask the attacker whether to break off, and do it. `leave` makes going the default."""
    battle, ways = current(state), ways_out(state)
    orders, attackers = standing_orders(state, state.power), force(state, ATTACKER)
    leave = leave or 0 < orders.retreat_after <= battle.round or size(attackers) <= orders.retreat_at
    standing = f"{force_text(state, attackers)} against {force_text(state, force(state, DEFENDER))}"
    prompt = f"{battle.space}, after round {battle.round}: {standing}. {stay.capitalize()}?"
    default = ways[0] if leave and ways else stay
    way = choose(
        state, state.power, "retreat", prompt, [stay, *ways], key=RETREAT, default=default, space=battle.space
    )
    if way != stay:
        break_off(state, way)
    return way != stay


@mechanic.step("retreat")
def retreat(state: State) -> None:
    if force(state, ATTACKER) and force(state, DEFENDER) and not is_stalemate(state):
        offer_retreat(state, leave=is_hopeless(state))
        if force(state, ATTACKER):
            pressed_on(state)


@RuleFunction
def pressed_on(state: State) -> None:
    """A round is over, and attackers remain."""


@RuleFunction
def break_off(state: State, way: str) -> None:
    """The attacker has chosen this way out. Unlike `withdraw`, it may put steps first."""
    withdraw(state, way)


@RuleFunction
def falling_back(state: State, unit: Unit, route: tuple[str, ...]) -> Unit:
    """A unit that leaves a battle, as it is at the end of this route."""
    return unit


def withdraw(state: State, way: str) -> None:
    aircraft, others = _free_to_leave(state)
    if way != WITHDRAW_AIRCRAFT:
        fall_back(state, others, way.removeprefix(RETREAT_TO))
    withdraw_aircraft(state, aircraft)
    amend_battle(state, retreated=not force(state, ATTACKER))


def fall_back(state: State, groups: Sequence[Group], refuge: str, key: str = RETREAT) -> None:
    """Move the acting power's units out of the battle. Their cargo is no longer bound anywhere."""
    space = current(state).space
    for unit, count in groups:
        kept_aboard = (replace(each, mission="", target="") for each in unit.cargo)
        leaving = replace(unit.carrying(kept_aboard), target="").unflagged(HIDING).flagged(WITHDRAWN | DONE)
        state.remove(space, unit, count)
        state.add(refuge, falling_back(state, leaving, (space, refuge)), count)
    log_retreat(state, groups, (space, refuge), key)


def log_retreat(state: State, groups: Sequence[Group], route: Sequence[str], key: str) -> None:
    text = f"{state.power} retreats {force_text(state, groups)} from {route[0]} to {route[-1]}."
    log_route(state, groups, route, text, key, "retreat")


def withdraw_aircraft(state: State, aircraft: Sequence[Group]) -> None:
    space = current(state).space
    for unit, count in aircraft:
        state.swap(space, unit, unit.flagged(WITHDRAWN), count)
    if aircraft:
        text = f"{state.power} withdraws {force_text(state, aircraft)} from the battle in {space}."
        state.log("withdrawn", text, AIR_WITHDRAWS, space=space, units=rows(aircraft))


@RuleFunction
def may_submerge(state: State, side: str) -> bool:
    return not has_trait(state, force(state, other(side)), "detect")


@RuleFunction
def would_submerge(state: State, side: str, power: str) -> bool:
    """Whether going is the default."""
    return standing_orders(state, power).submerge


@mechanic.step("submerge")
def submerge(state: State, side: str) -> None:
    space, enemies = current(state).space, force(state, other(side))
    if not enemies or not may_submerge(state, side):
        return
    boats = [group for group in force(state, side) if "submarine" in state.profile(group[0]).traits]
    for power in dict.fromkeys(unit.power for unit, _ in boats):
        own = [group for group in boats if group[0].power == power]
        usual = size(own) if would_submerge(state, side, power) else 0
        prompt = f"Submerge any submarines in {space}? They face {force_text(state, enemies)}."
        diving = pick_units(state, power, "submerge", prompt, own, key=SUBMERGE, space=space, default=usual)
        for unit, count in diving:
            state.swap(space, unit, unit.flagged(SUBMERGED), count)
        if diving:
            text = f"{power} submerges {force_text(state, diving)} in {space}."
            state.log("submerged", text, SUBMERGE, power=power, space=space, units=rows(diving))
            amend_battle(state, retreated=not force(state, ATTACKER))
