"""Buying a fleet: transports for the troops that wait, and escorts enough to keep them afloat."""

from collections.abc import Iterable
from typing import NamedTuple

from sandbox.bots.general.basket import Basket
from sandbox.bots.general.survey import SEA_STEP, SupplyLine, Survey
from sandbox.model.units import Group, Unit, size
from sandbox.model.variant import UnitType
from sandbox.rules.movement.decks import deck_room
from sandbox.rules.relations import is_hostile
from sandbox.tactics.distances import FAR, within

TROOP_PRICE = 1.25
"""What an average unit of an army costs, in footsoldiers."""


class _Traffic(NamedTuple):
    """In land units."""

    flow: float
    """How many the transports on the supply line deliver each turn."""
    surplus: float
    """How many are waiting for them, beyond the loads that are due."""
    per_place: float
    """What one more place in a hold adds to the flow."""


def _traffic(survey: Survey, line: SupplyLine) -> _Traffic:
    state, to_quay = survey.state, survey.voyage_to(line.quay)
    per_place = 1 / min(3, max(1, line.length))
    flow = per_place * sum(
        count * state.profile(ship).traits.get("hold", 0)
        for zone, ship, count in survey.fleet
        if to_quay.get(zone, FAR) <= (line.length + 2.5) * SEA_STEP
    )
    waiting = size(
        (unit, count)
        for camp in survey.to_port
        for unit, count in state.own_units(camp)
        if state.rules.domain[unit.kind] == "land" and state.profile(unit).attack
    )
    loads_due = 1 if line.port in survey.factories else 2
    return _Traffic(flow, waiting - 1 - loads_due * flow, per_place)


def harbour(survey: Survey, sites: Iterable[str], ships: list[Group]) -> tuple[str, str] | None:
    """The best factory and zone for new ships: safe, and on the supply line."""
    state, line = survey.state, survey.line
    remoteness = survey.voyage_to(line.quay) if line else survey.beaches

    def drawback(berth: tuple[str, str]) -> float:
        zone = berth[1]
        there = survey.defenders(state, zone)
        danger = survey.exposure(zone, [*there, *ships]) - survey.exposure(zone, there)
        company = min(1, size(group for group in there if group[0].power == state.power) / 4)
        return danger + (4 if line else 1) * remoteness.get(zone, FAR) + 8 * is_hostile(state, zone) - company

    berths = [
        (site, zone)
        for site in sites
        if site in survey.shipyards
        for zone in state.board.sea_neighbours[site]
    ]
    return min(berths, key=drawback, default=None)


def fit_out_a_fleet(survey: Survey, basket: Basket, ports: list[str]) -> bool:
    """Leaves money and room for the troops that will fill the ships. Returns whether they will be safe."""
    transport, foot = basket.best("sea", lambda kind: kind.traits.get("hold", 0)), basket.footsoldier
    if not (transport and foot and (line := survey.line)):
        return False
    berth = harbour(survey, ports, [(Unit(survey.state.power, transport.id), 1)])
    troop_price = TROOP_PRICE * max(1, basket.price(foot))
    flow, surplus, per_place = _traffic(survey, line)
    supply = min(basket.room, basket.cash / troop_price) + max(0, surplus) / 3
    if not (berth and _buy_escorts(survey, basket, berth[1], line.zone, transport)):
        return False
    while (flow := flow + per_place * transport.traits["hold"]) <= supply + 1:
        recruits = min(basket.room - 1, (basket.cash - basket.price(transport)) / troop_price)
        if surplus + recruits + 0.5 < flow or not basket.take(transport):
            break
    return True


def troops_wanted(survey: Survey, basket: Basket) -> int:
    """How many more the ships could carry next turn than will be waiting for them, and a few in hand."""
    if not survey.line:
        return 0
    flow, surplus, _ = _traffic(survey, survey.line)
    launched = sum(survey.state.profile(u).traits.get("hold", 0) * n for u, n in basket.groups("sea"))
    return max(0, round(flow + launched + 3 - surplus))


def contest_the_sea(survey: Survey, basket: Basket, ports: list[str]) -> None:
    """Ships that attack well, until its fleet and aircraft could beat the strongest enemy fleet nearby."""
    state = survey.state
    raider = basket.best("sea", lambda kind: kind.attack and kind.attack + 2 * kind.hits)
    if not raider or not (berth := harbour(survey, ports, [(Unit(state.power, raider.id), 1)])):
        return
    waters = within(state.board, berth[1], 4, by_sea=True)
    fleets: dict[str, list[Group]] = {}
    for zone, unit, count in (*survey.all_threats.ships, *survey.all_threats.aircraft):
        if zone in waters:
            fleets.setdefault(zone, []).append((unit, count))
    enemy = max(fleets.values(), key=survey.odds.price, default=[])
    ours = [
        (unit, count)
        for space in within(state.board, berth[1], 2)
        for unit, count in survey.defenders(state, space)
        if unit.power == state.power and state.rules.domain[unit.kind] in ("sea", "air")
    ]
    while enemy and survey.odds.battle([*ours, *basket.groups("sea")], enemy).win < 0.85:
        afloat = [
            *survey.defenders(state, berth[1]),
            *basket.groups("sea"),
            (Unit(state.power, raider.id), 1),
        ]
        if survey.exposure(berth[1], afloat) > 3 or not basket.take(raider):
            return


def _crew(survey: Survey, ship: UnitType, earlier: int, zone: str) -> list[Group]:
    """The aircraft now on the ground that would fill one more such ship, after so many `earlier` ones."""
    state, places = survey.state, ship.traits.get("deck", 0)
    planes = [
        (unit, 1)
        for territory in (within(state.board, zone, 4) if places else ())
        if territory not in state.board.seas
        for unit, count in state.own_units(territory)
        if "carrier_based" in state.profile(unit).traits
        for _ in range(count)
    ]
    near = within(state.board, zone, 3, by_sea=True)
    empty_places = sum(deck_room(state, carrier) * count for at, carrier, count in survey.fleet if at in near)
    return planes[empty_places + earlier * places :][:places]


def _buy_escorts(survey: Survey, basket: Basket, zone: str, beachhead: str, transport: UnitType) -> bool:
    """Until a convoy is safe at home and off a beach. Returns whether it is safe at home."""
    state = survey.state
    fleet = [(Unit(state.power, transport.id), 1)]
    for there in (at_home := within(state.board, zone, transport.move, by_sea=True)):
        fleet += [g for g in survey.defenders(state, there) if g[0].power == state.power or there == zone]
    ahead = within(state.board, beachhead, 2 * transport.move, by_sea=True)
    warships = [
        kind
        for kind in basket.catalogue
        if kind.domain == "sea" and kind.defense and not {"hold", "submarine"} & kind.traits.keys()
    ]
    for there, reserve in ((zone, 0), (beachhead, basket.cash // 2)):
        if there != zone:
            for at in (at for at in ahead if at not in at_home):
                fleet += [g for g in survey.defenders(state, at) if g[0].power == state.power or at == there]
        escorts, danger = list[UnitType](), survey.attack_on(there, fleet).profit
        danger_now, cash = danger, basket.cash - reserve
        while danger > 0 and (affordable := [kind for kind in warships if basket.price(kind) <= cash]):
            manned = {
                kind.id: [(Unit(state.power, kind.id), 1), *_crew(survey, kind, escorts.count(kind), zone)]
                for kind in affordable
            }
            best = max(
                affordable, key=lambda kind: _heft(survey, manned[kind.id]) / (basket.price(kind) + 0.1)
            )
            escorts.append(best)
            fleet += manned[best.id]
            cash -= basket.price(best) + (not basket.price(best))
            danger = survey.attack_on(there, fleet).profit
        if there == zone and danger > max(3, danger_now - 1):
            # Too few escorts would only add to the enemy's prize.
            return False
        for kind in escorts:
            basket.take(kind)
        if there == zone and danger > 3:
            return False
    return True


def _heft(survey: Survey, groups: list[Group]) -> int:
    profiles = [(survey.state.profile(unit), count) for unit, count in groups]
    return sum((profile.defense + 2 * profile.hits) * count for profile, count in profiles)
