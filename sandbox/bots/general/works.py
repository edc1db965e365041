"""Upgrading a factory, and building air and naval bases where they pay."""

from collections.abc import Iterator, Mapping
from typing import Any

from sandbox.bots.general.air_cover import scramblers
from sandbox.bots.general.detachments import CAPITAL_RISK
from sandbox.bots.general.survey import SEA_STEP, Survey
from sandbox.model.orders import Buy, Order, Place, Selection, Upgrade
from sandbox.model.units import size
from sandbox.rules.factories import facility_in, factories_of
from sandbox.rules.mobilize import site_ban
from sandbox.rules.politics import belligerent
from sandbox.rules.relations import economy_of, territories_of
from sandbox.tactics.distances import FAR, within

PER_PLACE = 6
"""The income that one place in a factory can turn into a good army."""
TURN_SAVED = 5
"""What it is worth, over the next few rounds, that one transport's voyage is a turn shorter."""
HIT_REPAIRED = 8


def _is_safe(survey: Survey, site: str) -> bool:
    return survey.attack_on(site, survey.defenders(survey.state, site)).capture <= CAPITAL_RISK


def _upgrade(survey: Survey, limits: Mapping[str, Any]) -> Upgrade | None:
    """For a treasury whose income has outgrown its factories. A power at peace is not in a hurry."""
    state = survey.state
    for site in sorted(
        limits.get("upgrades", ()) if belligerent(state, state.power) else (), key=survey.to_front
    ):
        economy = economy_of(state, state.power, site)
        income = sum(state.board.spaces[space].value for space in territories_of(state, economy))
        room = sum(factories_of(state, economy).values())
        affordable = limits["treasuries"].get(economy, 0) >= limits["upgrade_cost"] + 3 * room
        if income > PER_PLACE * room + 5 and affordable and _is_safe(survey, site):
            return Upgrade(site)
    return None


def _zones_to_a_beach(survey: Survey, zone: str) -> int:
    beaches, steps = survey.beaches, 0
    while True:
        ahead = min(survey.board.sea_neighbours[zone], key=lambda z: beaches.get(z, FAR), default=zone)
        if beaches.get(ahead, FAR) > beaches.get(zone, FAR) - SEA_STEP / 2:
            return steps
        zone, steps = ahead, steps + 1


def _harbour_gain(survey: Survey, site: str, zone: str) -> float:
    """A third move saves a turn only on a voyage of an odd length, and only a factory sends out many."""
    state = survey.state
    if any(
        facility_in(state, land, "naval_base") and state.position.owner[land] in survey.friends
        for land in state.board.land_neighbours[zone]
    ):
        return 0
    near = within(state.board, zone, 2, by_sea=True)
    ships = [(ship, count) for there, ship, count in survey.fleet if there in near]
    gain = HIT_REPAIRED * sum(ship.damage * count for ship, count in ships)
    if site in survey.factories and survey.is_overseas(site) and _zones_to_a_beach(survey, zone) in (3, 5):
        gain += TURN_SAVED * size(group for group in ships if "hold" in state.profile(group[0]).traits)
    return gain


def _airfield_gain(survey: Survey, site: str, zone: str) -> float:
    """What the aircraft that are there would save the ships off a factory's coast."""
    state = survey.state
    if site not in survey.factories or not (fleet := survey.defenders(state, zone)):
        return 0
    planes = scramblers(state, survey.defenders(state, site))
    return (planes and survey.exposure(zone, fleet) - survey.exposure(zone, [*fleet, *planes])) or 0


def _sites(survey: Survey, kind: str, economy: str) -> list[tuple[float, str]]:
    """Where such a base could go, with what it would bring. The best comes first."""
    state = survey.state
    gain = _harbour_gain if "naval_base" in state.rules.unit_types[kind].traits else _airfield_gain
    damaged = any(ship.damage for _, ship, _ in survey.fleet)
    found = [
        (max(gain(survey, site, zone) for zone in state.board.sea_neighbours[site]), site)
        for site in territories_of(state, economy)
        if (damaged or site in survey.factories)
        and state.board.sea_neighbours[site]
        and not site_ban(state, kind, site)
    ]
    return sorted(found, key=lambda each: (-each[0], -survey.factories.get(each[1], 0)))


def _base_kinds(survey: Survey) -> tuple[str, ...]:
    return (*survey.state.rules.having("naval_base"), *survey.state.rules.having("air_base"))


def next_work(survey: Survey, limits: Mapping[str, Any]) -> Order | None:
    """At most one in a turn. A base must leave as much again for an army, and a capital safe."""
    if survey.temper.mix or "upgrades" not in limits:
        return None
    if upgrade := _upgrade(survey, limits):
        return upgrade
    state = survey.state
    for economy, cash in limits["treasuries"].items():
        for kind in _base_kinds(survey) if survey.fleet else ():
            if 2 * (price := limits["prices"].get(kind, cash + 1)) <= cash:
                paying = (site for gain, site in _sites(survey, kind, economy) if gain > price)
                capital = state.rules.economies[economy].capital
                if any(_is_safe(survey, site) for site in paying) and _is_safe(survey, capital):
                    return Buy((Selection(kind, 1),), economy)
    return None


def place_bases(survey: Survey) -> Iterator[Place]:
    for purchase in survey.state.position.purchases:
        if purchase.kind in _base_kinds(survey):
            for _, site in _sites(survey, purchase.kind, purchase.economy)[: purchase.count]:
                yield Place((Selection(purchase.kind, 1),), site)
