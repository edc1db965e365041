"""Aircraft in the noncombat move: on a deck that needs them, or on safe ground near the front."""

from sandbox.bots.general.detachments import Detachment, leading
from sandbox.bots.general.staff import Staff
from sandbox.model.units import size
from sandbox.rules.movement.decks import free_places
from sandbox.rules.movement.routes import is_airfield
from sandbox.tactics.distances import FAR, spread, within

ABROAD = 0.6
"""How much farther from the action an ally's field seems."""
FICKLE = 0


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


def _targets(staff: Staff) -> list[str]:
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


def _best_field(staff: Staff, planes: Detachment, targets: list[str], to_action: dict[str, float]) -> str:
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
        # A few allies may be gone before the enemy comes.
        there = [
            (u, n if u.power == state.power else n - FICKLE * min(2, n)) for u, n in staff.settled(field)
        ]
        defenders = [*(g for g in there if g[1]), *survey.recruits(field), (planes.unit, planes.count)]
        outcome = survey.attack_on(field, defenders)
        cost = nearness[field] + outcome.win * planes.profile.cost * (2 if outcome.profit > 0 else 0.5)
        if cost < least:
            best, least = field, cost
    return best
