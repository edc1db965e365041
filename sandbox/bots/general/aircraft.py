"""Aircraft in the noncombat move: on a deck that needs them, or on safe ground near the front."""

from functools import partial

from sandbox.bots.general.detachments import Detachment, groups_of, leading
from sandbox.bots.general.staff import Staff
from sandbox.model.units import Group, size
from sandbox.rules.movement.decks import free_places
from sandbox.rules.movement.routes import is_airfield
from sandbox.tactics.distances import FAR, spread, within

ABROAD = 0.6
"""How much farther from the action an ally's field seems."""


def guard_airfields(staff: Staff) -> None:
    """Aircraft that cannot get back to a safe field land together, with troops enough to protect them."""
    survey, state = staff.survey, staff.state
    for planes in staff.free("air"):
        if not planes.count or not planes.unit.spent:
            continue
        fields = [space for space in planes.surroundings if state.position.owner.get(space) in survey.friends]
        plans = []
        for field in filter(partial(is_airfield, state), reversed(fields)):
            held = [*staff.settled(field), *survey.recruits(field)]
            if survey.exposure(field, [*held, (planes.unit, planes.count)]) < 1:
                break
            if planes.reaches(field) and (plan := _guard(staff, field, held)):
                plans.append(plan)
        else:
            if plans:
                _, field, guard = min(plans, key=lambda plan: plan[0])
                staff.send(guard, field)


def _guard(
    staff: Staff, field: str, held: list[Group]
) -> tuple[float, str, list[tuple[Detachment, int]]] | None:
    """How far from their best posts the troops that it takes would be, the field, and all who go there."""
    survey = staff.survey
    wing = [(each, each.count) for each in staff.free("air") if each.unit.spent and each.reaches(field)]
    troops = [each for each in staff.free("land") if each.profile.defense and field in each.surroundings]
    troops = sorted((each for each in troops if field in each.places), key=lambda each: each.space != field)
    for count in range(min(sum(each.count for each in troops), 3 * sum(n for _, n in wing)) + 1):
        guard = [*wing, *leading(troops, count)]
        if survey.exposure(field, [*held, *groups_of(guard)]) < 1:
            return count * survey.to_post(field), field, guard
    return None


def land_aircraft(staff: Staff) -> None:
    """Whatever is left in the air, the rules land where they can."""
    if not staff.free("air"):
        return
    _man_the_decks(staff)
    if not staff.free("air"):
        return
    targets = _targets(staff)
    to_action = spread(dict.fromkeys(targets, 0), staff.state.board.neighbours.__getitem__)
    for each in staff.free("air"):
        if field := _best_field(staff, each, targets, to_action):
            staff.send([(each, each.count)], field)


def _targets(staff: Staff) -> tuple[str, ...]:
    """Where aircraft may be wanted next turn: ahead of the mover's own troops, and over enemy convoys."""
    survey, state = staff.survey, staff.sketch.state
    camps = [
        space
        for space in survey.front
        for unit, _ in state.units(space)
        if unit.power == state.power and state.rules.domain[unit.kind] == "land"
    ]
    ahead = {space for camp in camps for space in state.board.land_neighbours[camp] if space in survey.prizes}
    ahead.update([survey.line.shore] if survey.line else ())
    convoys = [
        zone
        for zone, ship, _ in survey.threats.ships
        if "hold" in state.profile(ship).traits and not ahead.isdisjoint(within(state.board, zone, 3))
    ]
    return state.board.in_order(ahead.union(convoys) or survey.prizes)


def _man_the_decks(staff: Staff) -> None:
    state = staff.sketch.state
    for zone in state.board.in_order(zone for zone in state.board.seas if state.units(zone)):
        aboard = size(group for group in staff.settled(zone) if state.rules.domain[group[0].kind] == "air")
        if (places := free_places(state, zone, (state.power,)) - aboard) > 0:
            planes = [e for e in staff.free("air") if "carrier_based" in e.profile.traits and e.reaches(zone)]
            staff.send(leading(sorted(planes, key=lambda each: each.space != zone), places), zone)


def _best_field(
    staff: Staff, planes: Detachment, targets: tuple[str, ...], to_action: dict[str, float]
) -> str:
    survey, state = staff.survey, staff.state
    owner = state.position.owner
    fields = [space for space in planes.surroundings if owner.get(space) in survey.friends]
    best, least = "", 10 * FAR

    def remoteness(field: str) -> float:
        abroad = ABROAD * (owner[field] != state.power)
        if (steps := to_action.get(field, FAR)) > 2:
            return steps + abroad
        in_range = len(within(state.board, field, 2).keys() & targets)
        # The largest army needs them most.
        return 2 + abroad - 0.4 * min(4, in_range) - min(2, size(state.units(field)) / 10)

    nearness = {field: remoteness(field) for field in fields}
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
