"""Fire at the transports of a landing."""

from sandbox.engine.mechanic import Mechanic
from sandbox.engine.state import State
from sandbox.model.position import Frame
from sandbox.model.units import WITHDRAWN
from sandbox.rules.combat.amphibious import zone_is_won
from sandbox.rules.movement.combat_move import assaults
from sandbox.rules.movement.passing_fire import Party
from sandbox.variants.anniversary2.anti_ship_guns.batteries import gun_against, shoot, take_hit

mechanic = Mechanic("anniversary2.anti_ship_guns.landings")
LANDING = mechanic.cite("asgun.landing")
CARGO = mechanic.cite("asgun.cargo")

mechanic.append("before.land", "guns.landings")


def fire_at_landing(state: State, territory: str, mission: str = "assault") -> None:
    """The gun there, if it has one, fires at each ship about to put troops with this mission ashore."""
    if not gun_against(state, territory, state.power):
        return
    ships = [
        Party(zone, ship, count)
        for zone in state.board.sea_neighbours[territory]
        for ship, count in state.units(zone)
        if any((unit.mission, unit.target) == (mission, territory) for unit in ship.cargo)
        and not ship.flags & WITHDRAWN
        and zone_is_won(state, zone)
    ]
    for party in shoot(state, territory, ships, f"{mission} landing", LANDING):
        take_hit(state, party, territory, CARGO)


@mechanic.step("guns.landings")
def find_defended_shores(state: State) -> None:
    shores = [territory for territory in assaults(state) if gun_against(state, territory, state.power)]
    state.push(*(Frame("guns.landing", (territory,)) for territory in shores))


@mechanic.step("guns.landing")
def defend_the_shore(state: State, territory: str) -> None:
    fire_at_landing(state, territory)
