"""Commando raids and strikes on anti-ship guns, with units that the attacks leave idle."""

from collections.abc import Container, Iterator, Sequence
from math import comb

from sandbox.bots.general.detachments import Detachment
from sandbox.bots.general.paratroops import carries_paratroops
from sandbox.bots.general.survey import Survey
from sandbox.engine.state import State
from sandbox.model.units import size
from sandbox.rules.factories import facility_in
from sandbox.rules.movement.search import flights
from sandbox.rules.relations import enemies_in, is_hostile, value_of
from sandbox.tactics.distances import within
from sandbox.tactics.sketch import Sketch
from sandbox.variants.anniversary2.gun_strikes import StrikeGun, guns_in
from sandbox.variants.anniversary2.special_infantry.orders import COMPLEX, GENERAL, GUN, CommandoRaid
from sandbox.variants.anniversary2.special_infantry.setting_out import possible_aims

LEAST_GAIN = 3
"""In IPCs. Raiders lose their move, and a bomber its raid."""
MOURNING = 20
"""What it is worth to keep an enemy from placing units for a turn."""
GUN_TOLL = 2.5
"""What a gun costs each loaded transport that comes its way: one in six, of about 15 IPCs."""
MOST_RAIDERS = 6


def _toll(survey: Survey, coast: str) -> float:
    """What the gun there is likely to cost this side's transports that are near."""
    state = survey.state
    zones = {z for off in state.board.sea_neighbours[coast] for z in within(state.board, off, 2, by_sea=True)}
    fleet = (group for zone in zones for group in survey.defenders(state, zone))
    return GUN_TOLL * size(group for group in fleet if "hold" in state.profile(group[0]).traits)


def _flak(state: State, target: str) -> float:
    return any("anti_air" in state.profile(unit).traits for unit, _ in enemies_in(state, target)) / 6


def _harm(survey: Survey, target: str, aims: tuple[str, ...], commandos: int) -> float:
    """What so many survivors are likely to do, in IPCs."""
    state, damage, value = survey.state, 3.5 * commandos, value_of(survey.state, target)
    if GUN in aims:
        return _toll(survey, target) * bool(commandos)
    factory = facility_in(state, target, "factory")
    harm = min(damage, 2 * value - factory.damage) if factory else 0
    return harm + MOURNING * (GENERAL in aims and damage > 0) * min(1, max(0, 0.5 + (damage - value) / 6))


def _gain(survey: Survey, target: str, aims: tuple[str, ...], raiders: Detachment, sent: int) -> float:
    """Over each number of hits that the guards may score in their one round."""
    state = survey.state
    armed = [(state.profile(unit), count) for unit, count in enemies_in(state, target)]
    guards = sum(n for kind, n in armed if "light" in kind.traits and "general" not in kind.traits)
    gain = 0.0
    for hits in range(guards + 1):
        lost = min(hits, sent)
        chance = comb(guards, hits) * (1 / 3) ** hits * (2 / 3) ** (guards - hits)
        gain += chance * (_harm(survey, target, aims, sent - lost) - lost * raiders.profile.cost)
    return gain


def _raids(
    survey: Survey, raiders: Detachment, planes: Detachment | None, spared: Container[str]
) -> Iterator[tuple[float, CommandoRaid]]:
    """They come back at once, so a stronghold can lend its garrison."""
    state, source = survey.state, raiders.space
    ways = dict.fromkeys(
        flights(state, planes.unit, source, planes.profile.move // 2) if planes else (), "air"
    )
    for target, by in (ways | dict.fromkeys(state.board.land_neighbours[source], "land")).items():
        if target not in survey.prizes or target in spared or not is_hostile(state, target):
            continue
        there, most, risk = possible_aims(state, target), min(raiders.count, MOST_RAIDERS), 0.0
        if planes and by == "air":
            most, risk = min(most, planes.count), _flak(state, target) * (planes.profile.cost + 6)
        for choice in ((COMPLEX, GENERAL), (GUN,)):
            aims = tuple(aim for aim in choice if aim in there)
            for sent in range(1, most + 1) if aims else ():
                gain = _gain(survey, target, aims, raiders, sent) - sent * (risk + 0.3)
                yield gain, CommandoRaid((raiders.selection(sent),), source, target, by, aims)


def send_commandos(survey: Survey, sketch: Sketch, idle: Sequence[Detachment], spared: Sequence[str]) -> None:
    """`spared` are the territories under attack, whose factories and guns may soon be ours."""
    done = set(spared)
    for raiders in (each for each in idle if each.count and "commando" in each.profile.traits):
        planes = next(
            (e for e in idle if e.count and e.space == raiders.space and carries_paratroops(e)), None
        )
        for gain, raid in sorted(_raids(survey, raiders, planes, done), key=lambda each: -each[0]):
            if gain > LEAST_GAIN and sketch.attempt(raid):
                done.add(raid.target)
                for each in (raiders, planes) if planes and raid.by == "air" else (raiders,):
                    each.count -= raid.units[0].count
                break


def strike_guns(survey: Survey, sketch: Sketch, idle: Sequence[Detachment], spared: Sequence[str]) -> None:
    """A bomber, with a ship that lies off the coast already and can safely stay there."""
    state = survey.state
    for ship in (each for each in idle if "bombard" in each.profile.traits):
        for coast in state.board.land_neighbours[ship.space]:
            if (
                not (ship.count and guns_in(sketch.state, coast) and coast in survey.prizes)
                or coast in spared
            ):
                continue
            if survey.exposure(ship.space, survey.defenders(sketch.state, ship.space)):
                continue
            for bomber in (each for each in idle if each.count and "raid" in each.profile.traits):
                gain = _toll(survey, coast) - _flak(state, coast) * bomber.profile.cost
                near = coast in within(state.board, bomber.space, bomber.profile.move // 2)
                orders = (StrikeGun((each.selection(1),), each.space, coast) for each in (ship, bomber))
                if gain > LEAST_GAIN and near and sketch.attempt(*orders):
                    ship.count, bomber.count, spared = ship.count - 1, bomber.count - 1, [*spared, coast]
                    break
