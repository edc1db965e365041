"""Aircraft ashore that defend the sea beside them: standing by, scrambling, and kamikaze strikes."""

from collections import Counter
from math import comb

from sandbox.bots.general.detachments import groups_of, leading
from sandbox.bots.general.staff import Staff
from sandbox.engine.state import State
from sandbox.model.questions import Question
from sandbox.model.units import Group, Unit, size, stacked, with_cargo
from sandbox.rules.movement.combat_move import assault_zones, assaults
from sandbox.rules.movement.routes import is_airfield
from sandbox.rules.relations import enemies_in
from sandbox.rules.selection import first
from sandbox.tactics.estimate import Estimator

WORTH_STANDING_BY = 5
"""The least that aircraft must save a fleet, in IPCs."""
STRIKE_HITS = 1 / 3
STRIKE_KEPT, STRIKE_AT_A_LANDING = 3.0, 1.2
"""What a kamikaze strike must destroy, in IPCs, to be worth using up."""


def scramblers(state: State, groups: list[Group]) -> list[Group]:
    """As many of these as one base can send up."""
    planes = [group for group in groups if "scrambles" in state.profile(group[0]).traits]
    return first(planes, state.rules.settings.thresholds.get("scramble_limit", 0))


def stand_by(staff: Staff) -> None:
    """Fighters go to an air base beside a fleet that needs them."""
    survey, state = staff.survey, staff.state
    if not (places := state.rules.settings.thresholds.get("scramble_limit")):
        return
    for site, base, _ in state.find(state.rules.having("air_base")):
        if base.power not in survey.friends or not is_airfield(state, site):
            continue
        fleets = {
            z: staff.settled(z) for z in state.board.sea_neighbours[site] if staff.sketch.state.units(z)
        }
        if not any(survey.exposure(zone, fleet) for zone, fleet in fleets.items()):
            continue
        ready = scramblers(state, staff.settled(site))
        free = [e for e in staff.free("air") if "scrambles" in e.profile.traits and e.space not in fleets]
        free = [each for each in free if each.space not in state.board.seas and each.reaches(site)]
        wing = leading(sorted(free, key=lambda each: -each.profile.defense), places - size(ready))
        saved = sum(
            survey.exposure(zone, [*fleet, *ready])
            - survey.exposure(zone, [*fleet, *ready, *groups_of(wing)])
            for zone, fleet in fleets.items()
            if fleet
        )
        garrison = [*survey.defenders(staff.sketch.state, site), *survey.recruits(site), *groups_of(wing)]
        if saved > WORTH_STANDING_BY and survey.attack_on(site, garrison).capture < 0.2:
            staff.send(wing, site)


def _assault_gain(odds: Estimator, state: State, shore: str, without: str, away: list[Group]) -> float:
    """What the mover gains there if the troops in one zone never land, and these defenders are away."""
    landing = [
        g for zone, groups in assaults(state).get(shore, {}).items() if zone != without for g in groups
    ]
    attackers = [*landing, *(group for group in state.own_units(shore) if not group[0].mission)]
    if not any(state.rules.domain[unit.kind] == "land" for unit, _ in attackers):
        return 0
    outcome = odds.battle(attackers, stacked([*enemies_in(state, shore), *((u, -n) for u, n in away)]))
    worth = 3 * state.board.spaces[shore].value + 80 * (shore in state.rules.capitals)
    return outcome.profit + outcome.capture * worth


def scramble(state: State, question: Question) -> dict[str, int] | None:
    """All or none, whichever leaves the attacker less at sea and on the shores beside it."""
    if (battle := state.position.battle) and battle.round:
        return None  # They are in the battle already, and can be lost whether they fight or not.
    zone, odds, left = question.space, Estimator(state), question.limits["max"]
    sent, planes = {}, list[Group]()
    for option in question.limits["options"]:
        if count := min(left, option["max"]):
            sent[option["label"]], left = count, left - count
            planes.append((Unit(option["power"], option["unit"]), count))
    attackers = state.own_units(zone)
    if not any(state.profile(unit).attack for unit, _ in attackers):
        return sent
    fleet = [g for g in with_cargo(enemies_in(state, zone)) if state.rules.domain[g[0].kind] != "land"]
    shores = state.board.land_neighbours[zone] if zone in state.board.seas else ()
    home = next((s for s in shores if not Counter(dict(planes)) - Counter(dict(state.units(s)))), "")

    def enemy_gain(flying: list[Group]) -> float:
        at_sea, gain = odds.battle(attackers, [*fleet, *flying]), 0.0
        for shore in shores:
            away = flying if shore == home else []
            gain += at_sea.win * _assault_gain(odds, state, shore, "", away)
            gain += (1 - at_sea.win) * _assault_gain(odds, state, shore, zone, away)
        return gain + at_sea.profit

    return sent if enemy_gain(planes) < enemy_gain([]) else {}


def _sinking_chance(strikes: int, hits: int) -> float:
    too_few = (comb(strikes, n) * STRIKE_HITS**n * (1 - STRIKE_HITS) ** (strikes - n) for n in range(hits))
    return 1 - sum(too_few)


def kamikaze(state: State, question: Question) -> dict[str, int]:
    """They are few, so they are kept for dear ships, and for landings, which lose their bombardment."""
    price = STRIKE_AT_A_LANDING if question.space in assault_zones(state) else STRIKE_KEPT
    types, left, aimed = state.rules.unit_types, question.limits["max"], dict[str, int]()
    plans = []
    for option in question.limits["options"]:
        ship = types[option["unit"]]
        hits = ship.hits - ("damaged" in option["notes"])
        for count in range(hits, left + 1):
            plans.append((ship.cost * _sinking_chance(count, hits) - price * count, count, option["label"]))
    for gain, count, label in sorted(plans, reverse=True):
        if gain > 0 and count <= left and label not in aimed:
            aimed[label], left = count, left - count
    return aimed
