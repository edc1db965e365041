"""Damaged ships put in where they can be repaired."""

from sandbox.bots.general.staff import Staff
from sandbox.rules.factories import facility_in


def _has_a_yard(staff: Staff, zone: str) -> bool:
    state = staff.state
    return any(
        state.position.owner[land] in staff.survey.friends
        and (facility_in(state, land, "naval_base") or facility_in(state, land, "builds_sea"))
        for land in state.board.land_neighbours[zone]
    )


def put_in_for_repairs(staff: Staff) -> None:
    """Unless they have transports to guard, or no yard in reach is safe."""
    state = staff.state
    for ships in [each for each in staff.free("sea") if each.unit.damage]:
        if any("hold" in state.profile(unit).traits for unit, _ in state.own_units(ships.space)):
            continue
        for zone in (zone for zone in (ships.space, *ships.routes) if _has_a_yard(staff, zone)):
            if not staff.survey.exposure(zone, [*staff.settled(zone), (ships.unit, ships.count)]):
                staff.send([(ships, ships.count)], zone)
                break
