"""Land units in the noncombat move: hold what matters, then go as far forward as is safe."""

from math import inf

from sandbox.bots.general.detachments import Detachment, garrison, groups_of, leading
from sandbox.bots.general.staff import Staff
from sandbox.bots.general.threats import turns_until
from sandbox.model.units import Group, size
from sandbox.rules.turns import order_is_known
from sandbox.tactics.distances import FAR

DARED = 0.55
"""The least chance at which the enemy is expected to attack an army."""
TEMPTING = 0.06
"""The least gain at which it is, as a share of the army's price."""
RELIEF = 0.75
"""The share of an ally's troops that is expected to join an army."""
PICKET = 1.5
"""How many times its price a territory must be worth for a unit to be left in it."""


def hold_strongholds(staff: Staff) -> None:
    survey = staff.survey
    for space in survey.strongholds:
        if survey.attack_on(space, [*staff.settled(space), *survey.recruits(space)]).capture < 0.05:
            continue
        helpers = [each for each in (*staff.free("land"), *staff.free("air")) if each.reaches(space)]
        if staff.state.position.opening[space] not in survey.friends:
            helpers = [each for each in helpers if each.profile.domain == "land"]
        helpers.sort(key=lambda each: each.space != space)
        held = [*staff.settled(space), *survey.holders_relief(space)]
        staff.send(garrison(survey, space, held, helpers), space)


def claim_territories(staff: Staff) -> None:
    for space in sorted(staff.survey.claims, key=staff.survey.to_claim):
        near = [each for each in staff.free("land") if each.profile.attack and space in each.routes]
        staff.send(leading(near, 1), space)


def _is_tenable(staff: Staff, space: str, defenders: list[Group]) -> bool:
    outcome = staff.survey.attack_on(space, defenders)
    stake, caution = staff.survey.odds.price(defenders), staff.survey.temper.caution
    return outcome.win < DARED / caution or outcome.profit < TEMPTING * stake / caution


def _relief(staff: Staff, space: str, stack: list[Group]) -> list[Group]:
    """The allied troops next door that can join an army before any real threat to it moves."""
    survey, state = staff.survey, staff.state
    if size(stack) < 5 or not order_is_known(state):
        return []
    threat = survey.threats.against(space)
    serious = (
        p for p in survey.threats.powers if 2 * size(g for g in threat if g[0].power == p) > size(stack)
    )
    deadline = min((turns_until(state, power) for power in serious), default=0)
    return [
        (unit, int(count * RELIEF))
        for camp in state.board.land_neighbours[space]
        if camp not in state.rules.capitals and survey.to_front(camp) > survey.to_front(space)
        for unit, count in survey.defenders(state, camp)
        if 0 < turns_until(state, unit.power) < deadline and count > 1
    ]


def _destinations(staff: Staff) -> dict[str, list[Detachment]]:
    found: dict[str, list[Detachment]] = {}
    for each in staff.free("land"):
        for space in each.places:
            found.setdefault(space, []).append(each)
    return found


def advance(staff: Staff) -> None:
    _man_the_guns(staff)
    survey, destinations = staff.survey, _destinations(staff)
    _march_to_ports(staff)

    def precedence(space: str) -> tuple[float, int]:
        return survey.to_post(space), -sum(each.count for each in destinations[space])

    for space in sorted(destinations, key=precedence):
        coming = [(each, each.count) for each in destinations[space] if each.count]
        stack = [*staff.settled(space), *survey.recruits(space), *groups_of(coming)]
        if not coming:
            continue
        if _is_tenable(staff, space, stack) or (
            (relief := _relief(staff, space, stack)) and _is_tenable(staff, space, [*stack, *relief])
        ):
            _leave_pickets(staff, [each for each, _ in coming if each.space != space], size(stack))
            staff.send([(each, each.count) for each, _ in coming], space)
        else:
            _leave_pickets(staff, staff.free_in(space), 0)
    _fall_back(staff)


def _leave_pickets(staff: Staff, leaving: list[Detachment], stack: int) -> None:
    """One cheap unit keeps the enemy from walking into a territory, or through it, for nothing."""
    survey, state = staff.survey, staff.state
    for each in leaving if not 0 < stack < 4 else ():
        space = each.space
        if (
            "light" in each.profile.traits
            and each.profile.defense
            and each.count
            and not any(state.profile(unit).defense for unit, _ in staff.settled(space))
            and survey.attack_on(space, []).capture
            and (survey.stakes.worth(space).total > PICKET * each.profile.cost or _bars_tanks(staff, space))
        ):
            staff.send([(each, 1)], space)


def _bars_tanks(staff: Staff, gap: str) -> bool:
    survey, owner = staff.survey, staff.state.position.owner
    behind = (space for space in survey.board.land_neighbours[gap] if owner[space] in survey.friends)
    return any(next(survey.threats.behind(gap, space), None) for space in behind)


def _man_the_guns(staff: Staff) -> None:
    """A capital keeps one antiaircraft gun. The rest go with the armies."""
    for site in filter(staff.survey.is_own_capital, staff.survey.strongholds):
        guns = [each for each in staff.free_in(site) if "anti_air" in each.profile.traits]
        staff.send(leading(guns, 1), site)


def _fall_back(staff: Staff) -> None:
    """Units with no tenable place gather where they lose least."""
    survey = staff.survey
    for space in dict.fromkeys(each.space for each in staff.free("land")):
        here = [each for each in staff.free_in(space) if each.profile.domain == "land"]

        def loss(refuge: str, here: list[Detachment] = here) -> float:
            there, coming = staff.settled(refuge), groups_of((each, each.count) for each in here)
            return survey.exposure(refuge, [*there, *coming]) - survey.exposure(refuge, there)

        refuges = [
            s for s in (space, *survey.board.land_neighbours[space]) if all(e.reaches(s) for e in here)
        ]
        refuges = [s for s in refuges if all(s in each.places for each in here)] or refuges
        staff.send([(each, each.count) for each in here], min(refuges, key=loss))


def _march_to_ports(staff: Staff) -> None:
    """Troops with no front to walk to make for the supply line, or else any coast."""
    survey, board = staff.survey, staff.state.board
    stranded = []
    for camp in dict.fromkeys(each.space for each in staff.free("land")):
        troops = [each for each in staff.free_in(camp) if each.profile.domain == "land"]
        needed = 0 if survey.is_overseas(camp) else survey.troops_needed(camp) if survey.line else inf
        if (spare := sum(each.count for each in troops) - needed) >= 1:
            stranded += leading(troops, int(spare))
    if not stranded:
        return
    owner = staff.state.position.owner
    ports = {
        space: 0.0 if space in survey.factories else 3.0
        for space in board.territories
        if board.sea_neighbours[space] and owner[space] in survey.friends
    }
    ports |= {survey.line.port: -4.0} if survey.line else {}
    ports |= {
        space: -2.0 for space in survey.claims if owner[space] == staff.sketch.state.position.owner[space]
    }
    to_port = survey.friendly_roads.spread(ports)
    for each, count in stranded:
        staff.send([(each, count)], min((each.space, *each.routes), key=lambda s: to_port.get(s, FAR)))
