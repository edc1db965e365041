"""The landing itself, and the ships that support it."""

from msgspec.structs import replace

from sandbox.engine.mechanic import Mechanic, RuleFunction
from sandbox.engine.state import State
from sandbox.model.position import Battle
from sandbox.model.units import ACTED, BOMBARDED, COMMITTED, WITHDRAWN, Group, Unit, size
from sandbox.rules.combat.fire_plan import BOMBARD
from sandbox.rules.combat.forces import DEFENDER, amend_battle, current, force
from sandbox.rules.movement.combat_move import assaults
from sandbox.rules.selection import first, pick_units
from sandbox.rules.wording import force_text, rows

mechanic = Mechanic("amphibious")
LANDS = mechanic.cite("amphib.must_land")
FAILS = mechanic.cite("amphib.failed_landing")


@RuleFunction
def zone_is_won(state: State, zone: str) -> bool:
    """Whether troops can go ashore from this zone, now that any battle in it is over."""
    return not force(state, DEFENDER, Battle(zone, "sea"))


@RuleFunction
def on_the_beach(state: State, unit: Unit, zone: str) -> Unit:
    """A unit as it is once it has landed from this zone."""
    return unit.rested().flagged(ACTED | COMMITTED)


def call_off_landing(state: State, territory: str, zone: str, why: str) -> None:
    """The troops stay aboard. `why` begins the sentence."""

    def released(ship: Unit) -> Unit:
        return ship.carrying(
            replace(unit, mission="", target="") if unit.target == territory else unit for unit in ship.cargo
        )

    text = f"{why}, so {force_text(state, assaults(state)[territory][zone])} cannot land in {territory}."
    state.update(zone, released)
    state.log("landing", text, FAILS, space=territory)


@mechanic.step("go_ashore")
def go_ashore(state: State, *delayed: str) -> None:
    """Land the troops from every zone but these."""
    territory, landings = current(state).space, []
    for zone, troops in assaults(state).get(territory, {}).items():
        if zone in delayed:
            continue
        if not zone_is_won(state, zone):
            call_off_landing(state, territory, zone, f"{zone} is not clear")
            continue
        state.update(zone, lambda ship: ship.carrying(u for u in ship.cargo if u.target != territory))
        for unit, count in troops:
            state.add(territory, on_the_beach(state, unit, zone), count)
        landings.append((zone, size(troops)))
        text = f"{state.power} lands {force_text(state, troops)} in {territory} from {zone}."
        state.log("landing", text, LANDS, space=territory, units=rows(troops))
    amend_battle(state, landings=tuple(landings))


@RuleFunction
def bombardment_limit(state: State, zone: str, landed: int) -> int:
    """How many ships may bombard from a zone that has put this many units ashore."""
    return 0 if zone in state.turn_marked("fought_in", ()) else size(state.units(zone))


@RuleFunction
def bombardment_costs(state: State, ships: list[Group], zone: str) -> bool:
    """Whether the attacker may have a reason to hold a ship back, and so is asked."""
    others = [target for target, zones in assaults(state).items() if zone in zones]
    return bool(others) or any(not ship.flags & ACTED for ship, _ in ships)


@RuleFunction
def may_bombard(state: State, ship: Unit) -> bool:
    return "bombard" in state.profile(ship).traits and not ship.flags & (BOMBARDED | WITHDRAWN)


@mechanic.step("aim_bombardment")
def aim_bombardment(state: State) -> None:
    battle, firing = current(state), []
    for zone, landed in battle.landings if force(state, DEFENDER) else ():
        ships = [group for group in state.own_units(zone) if may_bombard(state, group[0])]
        ships.sort(key=lambda group: -state.profile(group[0]).traits["bombard"])
        most = bombardment_limit(state, zone, landed)
        if most and bombardment_costs(state, ships, zone):
            prompt = f"Which ships in {zone} bombard {battle.space}? They can do nothing else this turn."
            ships = pick_units(
                state, state.power, "bombard", prompt, ships, key=BOMBARD, space=zone, default=most, most=most
            )
        for ship, count in first(ships, most):
            state.swap(zone, ship, ship.flagged(BOMBARDED | ACTED), count)
            firing.append((ship, count))
    if firing:
        state.mark_turn("bombarding", tuple((kind, count, power) for power, kind, count in rows(firing)))
