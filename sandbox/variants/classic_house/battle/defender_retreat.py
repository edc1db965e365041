"""The defender's retreat: everything to one bordering space, and scrambled aircraft by air."""

from collections.abc import Sequence

from sandbox.engine.asking import choose
from sandbox.engine.mechanic import Mechanic
from sandbox.engine.state import State
from sandbox.model.position import Frame
from sandbox.model.units import WITHDRAWN, Group, Unit
from sandbox.rules.accounts import destroy
from sandbox.rules.combat.forces import ATTACKER, DEFENDER, commanders, current, force
from sandbox.rules.combat.groups import air_units, by_power, having, in_domain, set_flags, without
from sandbox.rules.combat.retreat import RETREAT_TO, WITHDRAW_AIRCRAFT, fall_back, log_retreat
from sandbox.rules.movement import decks
from sandbox.rules.movement.stranded import refuges
from sandbox.rules.movement.transports import fits, is_light
from sandbox.rules.wording import force_text
from sandbox.variants.classic_house.battle.havens import havens, is_open_sea
from sandbox.variants.classic_house.battle.landings import is_landing_due
from sandbox.variants.classic_house.battle.values import is_outmatched

mechanic = Mechanic("classic_house.defender_retreat")
RETREAT = mechanic.cite("retreat.defender")
BY_SEA = mechanic.cite("retreat.defender_by_sea")
LEFT_BEHIND = mechanic.cite("ruling.evacuation")

STAND = "stand"
EVACUATE_TO = "evacuate to "


def _embark(state: State, troops: Sequence[Group], zone: str) -> bool:
    """Put them on their own powers' transports, and return whether all found room."""
    units: list[Unit] = [unit for unit, count in troops for _ in range(count)]
    for unit in sorted(units, key=lambda each: is_light(state, each)):
        own = (ship for ship, _ in having(state, state.units(zone), "hold") if ship.power == unit.power)
        ships = [ship for ship in own if fits(state, ship, (*ship.cargo, unit))]
        if not ships:
            return False
        ship = max(ships, key=lambda each: len(each.cargo))
        state.remove(current(state).space, unit)
        state.swap(zone, ship, ship.carrying((*ship.cargo, unit.rested())))
    return True


def _on_the_surface(state: State) -> list[Group]:
    return without(force(state, DEFENDER), air_units(state, DEFENDER))


def _ways_out(state: State) -> list[str]:
    battle, below = current(state), _on_the_surface(state)
    if not below:
        landing = any(refuges(state, plane, battle.space) for plane, _ in air_units(state, DEFENDER))
        return [WITHDRAW_AIRCRAFT] * landing
    going = in_domain(state, below, "sea") or below
    troops = in_domain(state, below, "land")
    return [RETREAT_TO + there for there in havens(state, battle.space, going)] + [
        EVACUATE_TO + zone
        for zone in state.board.sea_neighbours[battle.space]
        if troops and is_open_sea(state, zone, troops[0][0].power) and _embark(state.trial(), troops, zone)
    ]


def _evacuate(state: State, zone: str) -> None:
    space, troops = current(state).space, in_domain(state, force(state, DEFENDER), "land")
    _embark(state, troops, zone)
    for power, groups in by_power(troops).items():
        with state.acting(power):
            log_retreat(state, groups, (space, zone), BY_SEA)
    destroy(state, space, _on_the_surface(state), f"on the ground in {space}", LEFT_BEHIND)


def _retreat(state: State, way: str) -> None:
    space = current(state).space
    if way.startswith(EVACUATE_TO):
        _evacuate(state, way.removeprefix(EVACUATE_TO))
    decks.recover(state, space)
    for power, groups in by_power(_on_the_surface(state)).items():
        with state.acting(power):
            fall_back(state, groups, way.removeprefix(RETREAT_TO), RETREAT)
    set_flags(state, air_units(state, DEFENDER), WITHDRAWN)
    state.push(Frame("stranded.land", (space,)))


@mechanic.step("defender_retreat")
def offer_retreat(state: State) -> None:
    """By default the outmatched leave, unless it is a capital that they hold."""
    battle, attackers, defenders = current(state), force(state, ATTACKER), force(state, DEFENDER)
    if not (battle.round and defenders and (attackers or is_landing_due(state))):
        return
    ways = _ways_out(state)
    leave = ways and battle.space not in state.rules.capitals and is_outmatched(state, DEFENDER)
    foes = force_text(state, attackers) if attackers else "a landing to come"
    prompt = (
        f"{battle.space}, after round {battle.round}: {force_text(state, defenders)} against {foes}. Stand?"
    )
    way = choose(
        state,
        commanders(state, DEFENDER)[0],
        "defender_retreat",
        prompt,
        [STAND, *ways],
        key=RETREAT,
        default=ways[0] if leave else STAND,
        space=battle.space,
    )
    if way != STAND:
        _retreat(state, way)
