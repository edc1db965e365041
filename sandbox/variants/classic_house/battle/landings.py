"""Troops that arrive in mid-battle, from the sea or the air, and the fire that meets a landing."""

from collections.abc import Callable, Sequence

from msgspec.structs import replace

from sandbox.engine.mechanic import Mechanic
from sandbox.engine.state import State
from sandbox.model.units import ACTED, COMMITTED, DONE, PARACHUTED, Group, Unit, size
from sandbox.rules.combat.amphibious import (
    bombardment_limit,
    call_off_landing,
    go_ashore,
    may_bombard,
    on_the_beach,
    zone_is_won,
)
from sandbox.rules.combat.battle import clear_battlefield
from sandbox.rules.combat.fire_plan import engagement, strength
from sandbox.rules.combat.forces import ATTACKER, DEFENDER, amend_battle, current, force
from sandbox.rules.combat.groups import air_units, by_power, in_domain, set_aim
from sandbox.rules.combat.retreat import log_retreat
from sandbox.rules.movement.combat_move import assaults
from sandbox.rules.selection import pick_units
from sandbox.rules.wording import force_text, rows
from sandbox.variants.classic_house.battle.fire import SHORE
from sandbox.variants.classic_house.battle.parts import (
    ASSAULT,
    ASSAULTER,
    LANDED,
    SHORE_DEFENCE,
    TROOPS,
    standing_targets,
)

mechanic = Mechanic("classic_house.landings")
DROP = mechanic.cite("para.drop")
REEMBARK = mechanic.cite("retreat.amphibious")

DISPUTED_SEAS = "disputed seas"
"""The turn mark that holds the zones whose battles were open when this round's fighting began."""
_STORMED = "beaches stormed"


def is_landing_due(state: State) -> bool:
    return current(state).kind == "land" and current(state).space in assaults(state)


def call_off_landings(state: State, why: str) -> None:
    """Those on the battle's territory, or from its sea zone."""
    for territory, zones in assaults(state).items():
        for zone in zones:
            if current(state).space in (territory, zone):
                call_off_landing(state, territory, zone, why)


@mechanic.amend(zone_is_won)
def or_saw_no_battle(base: Callable[..., bool], state: State, zone: str) -> bool:
    return zone not in state.turn_marked("fought_in", ()) or base(state, zone)


@mechanic.amend(on_the_beach)
def free_to_go_back(base: Callable[..., Unit], state: State, unit: Unit, zone: str) -> Unit:
    return replace(base(state, unit, zone), came_from=zone, flags=ACTED | DONE)


@mechanic.step("land_troops")
def land_troops(state: State, *, wait: bool = True) -> None:
    """Each transport lists the troops that it lands as `aloft`, so that they can find it again."""
    if current(state).kind == "sea":
        return
    territory, delayed = current(state).space, state.turn_marked(DISPUTED_SEAS, ()) if wait else ()

    def listing(ship: Unit) -> Unit:
        bound = tuple(unit.rested() for unit in ship.cargo if unit.target == territory)
        return replace(ship, aloft=bound) if bound else ship

    for zone in assaults(state).get(territory, {}).keys() - set(delayed):
        state.update(zone, listing)
    go_ashore(state, *delayed)


def reembark(state: State, troops: Sequence[Group], zone: str) -> None:
    territory = current(state).space
    for unit in (unit for unit, count in troops for _ in range(count)):
        ship = next(s for s, _ in state.units(zone) if s.target == territory and unit.rested() in s.aloft)
        ashore = list(ship.aloft)
        ashore.remove(unit.rested())
        state.remove(territory, unit)
        state.swap(zone, ship, replace(ship, aloft=tuple(ashore)).carrying((*ship.cargo, unit.rested())))
    log_retreat(state, troops, (territory, zone), REEMBARK)


@mechanic.amend(clear_battlefield)
def and_the_transports_lists(base: Callable[..., None], state: State) -> None:
    base(state)
    battle = current(state)
    for zone in state.board.sea_neighbours[battle.space] if battle.kind == "land" else ():
        state.update(zone, lambda ship: replace(ship, aloft=()) if ship.target == battle.space else ship)


@mechanic.amend(may_bombard)
def only_undamaged(base: Callable[..., bool], state: State, ship: Unit) -> bool:
    return base(state, ship) and not ship.damage


@mechanic.amend(bombardment_limit)
def even_after_a_sea_battle(base: Callable[..., int], state: State, zone: str, landed: int) -> int:
    return size(state.units(zone)) if state.option("bombard_after_sea_battle") else base(state, zone, landed)


def _enough_for_the_beach(state: State, defenders: Sequence[Group]) -> int:
    """As many as are likely to find a target there, unless they would gain less than the bombardment does."""
    landed, number = size(standing_targets(state, DEFENDER, {LANDED})), size(defenders)
    if size(standing_targets(state, DEFENDER, {TROOPS, ASSAULTER})) > landed:
        pips = sum((strength(state, current(state), DEFENDER, unit) + 1) * n for unit, n in defenders)
        number = min(number, -(-6 * landed * number // pips))
    return number if number >= 2 * size(engagement(state).offshore) else 0


@mechanic.step("man_the_shore")
def man_the_shore(state: State) -> None:
    battle = current(state)
    if not battle.landings or battle.space in state.turn_marked(_STORMED, ()):
        return
    state.extend_turn_mark(_STORMED, battle.space)
    defenders = in_domain(state, force(state, DEFENDER), "land")
    wanted = _enough_for_the_beach(state, defenders) if defenders else 0
    landed = force_text(state, standing_targets(state, DEFENDER, {LANDED}))
    prompt = f"Which units in {battle.space} fire first, at +1, on the {landed} coming ashore?"
    prompt += " If any do, the bombardment hits at 4, not 2." * bool(engagement(state).offshore)
    for power, groups in by_power(defenders).items():
        firing = pick_units(
            state, power, "shore_defence", prompt, groups, key=SHORE, space=battle.space, default=wanted
        )
        set_aim(state, firing, SHORE_DEFENCE)
        wanted = max(0, wanted - size(firing))
        if firing:
            text = f"{power} mans the shore of {battle.space} with {force_text(state, firing)}."
            state.log("targets", text, SHORE, power=power, space=battle.space, units=rows(firing))


def loaded_aircraft(state: State) -> list[Group]:
    over_land = current(state).kind == "land"
    return [group for group in air_units(state, ATTACKER) if group[0].cargo] if over_land else []


def drop_from(state: State, planes: Sequence[Group]) -> None:
    space, jumpers = current(state).space, [(unit, n) for plane, n in planes for unit in plane.cargo]
    for plane, count in planes:
        state.swap(space, plane, plane.carrying(()), count)
    for unit, count in jumpers:
        state.add(space, unit.rested().flagged(ACTED | DONE | COMMITTED | PARACHUTED), count)
    if jumpers:
        amend_battle(state, stalled=False)
        text = f"{state.power} drops {force_text(state, jumpers)} into {space}."
        state.log("landing", text, DROP, space=space, units=rows(jumpers))


@mechanic.step("drop")
def drop_paratroops(state: State) -> None:
    drop_from(state, [group for group in loaded_aircraft(state) if group[0].aim == ASSAULT])
