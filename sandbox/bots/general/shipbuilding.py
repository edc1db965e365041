"""Buying a fleet: transports for the troops that wait, and escorts enough to keep them afloat."""

from collections.abc import Iterable

from sandbox.bots.general.basket import Basket
from sandbox.bots.general.survey import Survey
from sandbox.model.units import Group, Unit, size
from sandbox.model.variant import UnitType
from sandbox.rules.movement.decks import deck_room
from sandbox.rules.relations import is_hostile
from sandbox.tactics.distances import FAR, within


def troops_near(survey: Survey, port: str) -> int:
    state = survey.state
    return size(
        (unit, count)
        for camp in (port, *state.board.land_neighbours[port])
        for unit, count in state.own_units(camp)
        if state.rules.domain[unit.kind] == "land" and state.profile(unit).attack
    )


def places_near(survey: Survey, port: str, turns: int = 1) -> int:
    """The room on transports that can be at this port in so many turns."""
    state, quays = survey.state, set(survey.board.sea_neighbours[port])
    return sum(
        count * (hold - len(ship.cargo))
        for zone, ship, count in survey.fleet
        if (hold := state.profile(ship).traits.get("hold", 0))
        and not quays.isdisjoint(within(state.board, zone, turns * state.profile(ship).move, by_sea=True))
    )


def harbour(survey: Survey, sites: Iterable[str], ships: list[Group]) -> tuple[str, str] | None:
    """The best factory and zone for new ships: safe, near troops without a front, and near a beach."""
    state = survey.state

    def drawback(berth: tuple[str, str]) -> float:
        site, zone = berth
        there = survey.defenders(state, zone)
        danger = survey.exposure(zone, [*there, *ships]) - survey.exposure(zone, there)
        company = min(2, size(group for group in there if group[0].power == state.power) / 3)
        demand = min(4, troops_near(survey, site) / 4) if survey.is_overseas(site) else -5
        return danger + survey.beaches.get(zone, FAR) + 8 * is_hostile(state, zone) - company - demand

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
    if not (transport and foot):
        return False
    berth = harbour(survey, ports, [(Unit(survey.state.power, transport.id), 1)])
    if not (berth and _buy_escorts(survey, basket, berth[1], transport)):
        return False
    places = (places_near(survey, berth[0]) + places_near(survey, berth[0], turns=2)) // 2
    waiting, hold = troops_near(survey, berth[0]) - 1 - places, transport.traits["hold"]
    while True:
        cash, room = basket.cash - basket.price(transport), basket.room - 1
        if waiting + min(room, cash // (basket.price(foot) + 1)) < hold or not basket.take(transport):
            return True
        waiting -= hold


def troops_wanted(survey: Survey, basket: Basket, ports: list[str]) -> int:
    """How many more the ships could carry in the next two turns than are waiting for them."""
    launched = sum(survey.state.profile(u).traits.get("hold", 0) * n for u, n in basket.groups("sea"))
    short = (places_near(survey, port, turns=2) + 3 - troops_near(survey, port) for port in ports)
    return max(0, launched + max(short))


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


def _buy_escorts(survey: Survey, basket: Basket, zone: str, transport: UnitType) -> bool:
    """Until a convoy is safe at home and off a beach. Returns whether it is safe at home."""
    state = survey.state
    fleet = [(Unit(state.power, transport.id), 1)]
    for there in (at_home := within(state.board, zone, transport.move, by_sea=True)):
        fleet += [g for g in survey.defenders(state, there) if g[0].power == state.power or there == zone]
    ahead = within(state.board, zone, 2 * transport.move, by_sea=True)
    beachhead = min(ahead, key=lambda there: survey.beaches.get(there, FAR))
    warships = [
        kind
        for kind in basket.catalogue
        if kind.domain == "sea" and kind.defense and not {"hold", "submarine"} & kind.traits.keys()
    ]
    for there, reserve in ((zone, 0), (beachhead, basket.cash // 2)):
        if there != zone:
            fleet += [(ship, count) for at, ship, count in survey.fleet if at in ahead and at not in at_home]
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
