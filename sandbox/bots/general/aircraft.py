"""Aircraft in the noncombat move: on a deck that needs them, or on safe ground near the front."""

from sandbox.bots.general.detachments import Detachment, leading
from sandbox.bots.general.staff import Staff
from sandbox.model.units import size
from sandbox.rules.movement.decks import free_places
from sandbox.rules.movement.routes import is_airfield
from sandbox.tactics.distances import FAR, spread


def land_aircraft(staff: Staff) -> None:
    """Whatever is left in the air, the rules land where they can."""
    if not staff.free("air"):
        return
    _man_the_decks(staff)
    survey = staff.survey
    to_action = spread(survey.goals, survey.board.neighbours.__getitem__)
    for each in staff.free("air"):
        if field := _best_field(staff, each, to_action):
            staff.send([(each, each.count)], field)


def _man_the_decks(staff: Staff) -> None:
    state = staff.sketch.state
    for zone in state.board.in_order(zone for zone in state.board.seas if state.units(zone)):
        aboard = size(group for group in staff.settled(zone) if state.rules.domain[group[0].kind] == "air")
        if (places := free_places(state, zone, (state.power,)) - aboard) > 0:
            planes = [e for e in staff.free("air") if "carrier_based" in e.profile.traits and e.reaches(zone)]
            staff.send(leading(sorted(planes, key=lambda each: each.space != zone), places), zone)


def _best_field(staff: Staff, planes: Detachment, to_action: dict[str, float]) -> str:
    survey, state = staff.survey, staff.state
    owner = state.position.owner
    fields = [space for space in planes.surroundings if owner.get(space) in survey.friends]
    best, least = "", 10 * FAR
    # Among fields near enough to the action, the one with the largest army needs them most.
    nearness = {f: max(4, to_action.get(f, FAR)) - min(2, size(state.units(f)) / 10) for f in fields}
    for field in sorted(fields, key=nearness.__getitem__):
        if nearness[field] >= least:
            break
        if not (is_airfield(state, field) and planes.reaches(field)):
            continue
        defenders = [*staff.settled(field), *survey.recruits(field), (planes.unit, planes.count)]
        outcome = survey.attack_on(field, defenders)
        cost = nearness[field] + outcome.win * planes.profile.cost * (2 if outcome.profit > 0 else 0.5)
        if cost < least:
            best, least = field, cost
    return best
