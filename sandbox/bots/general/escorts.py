"""Warships in the noncombat move: they keep transports company, and otherwise keep together."""

from collections.abc import Container

from sandbox.bots.general.detachments import Detachment, groups_of, leading
from sandbox.bots.general.staff import Staff
from sandbox.model.units import Group, Unit, size
from sandbox.rules.movement.decks import deck_room
from sandbox.rules.movement.landing import may_await_new_carriers
from sandbox.rules.relations import is_hostile
from sandbox.tactics.distances import FAR

BEARABLE = 2
"""The enemy's gain, in IPCs, that a fleet will risk."""


class Escorts:
    def __init__(self, staff: Staff) -> None:
        self.staff, self.survey, self.state = staff, staff.survey, staff.state
        bought = (p for p in self.state.position.purchases if self.state.rules.domain[p.kind] == "sea")
        self._new_ships = [(Unit(self.state.power, purchase.kind), purchase.count) for purchase in bought]
        self._berth = ""

    def _cover_the_convoys(self) -> None:
        """Those that have moved already, and then the allied ships that came trusting in its company."""
        convoys = self._convoys({self.state.power})
        for zone in sorted(convoys, key=lambda zone: -convoys[zone]):
            self._escort(zone)
        for zone in dict.fromkeys(each.space for each in self.staff.free("sea")):
            if self._danger(zone, []) > 3 * BEARABLE:
                self._escort(zone)

    def _convoys(self, powers: Container[str]) -> dict[str, int]:
        """These powers' transports that have their place for the turn, by sea zone."""
        state, found = self.staff.sketch.state, {}
        for zone in state.board.in_order(zone for zone in state.board.seas if state.units(zone)):
            ships = (g for g in self.staff.settled(zone) if "hold" in state.profile(g[0]).traits)
            if count := size(group for group in ships if group[0].power in powers):
                found[zone] = count
        return found

    def _warships(self, zone: str) -> list[Detachment]:
        ships = [e for e in self.staff.free("sea") if "hold" not in e.profile.traits and e.reaches(zone)]
        return sorted(ships, key=lambda each: (each.space != zone, -each.profile.cost))

    def _with_aircraft(self, parts: list[tuple[Detachment, int]]) -> list[Group]:
        """Carriers count with the aircraft that took off from them."""
        groups = groups_of(parts)
        for ship, count in parts:
            planes = [each for each in self.staff.free_in(ship.space) if each.profile.domain == "air"]
            groups += groups_of(leading(planes, ship.profile.traits.get("deck", 0) * count))
        return groups

    def _launchings(self, zone: str) -> list[Group]:
        return self._new_ships if zone == self._berth else []

    def _choose_a_berth(self) -> None:
        """New ships will go where they and the fleet are safest together. Aircraft fly out to new decks."""
        survey, state = self.survey, self.state
        places = sum(deck_room(state, ship) * count for ship, count in self._new_ships)
        places *= may_await_new_carriers(state)
        remoteness = survey.voyage_to(survey.line.zone) if survey.line else survey.beaches

        def drawback(zone: str) -> float:
            escorts = [(each, each.count) for each in self._warships(zone)]
            crew = groups_of(leading(self._naval_aircraft(zone), places)) if places else []
            danger = self._danger(zone, escorts, *self._new_ships, *crew)
            return danger + 2 * remoteness.get(zone, FAR) + 8 * is_hostile(state, zone)

        yards = (site for site in survey.factories if site in survey.shipyards)
        if berths := [zone for site in yards for zone in state.board.sea_neighbours[site]]:
            self._berth = min(berths, key=drawback)
            self._fill_decks(self._berth, self._berth, places)

    def _danger(self, zone: str, escorts: list[tuple[Detachment, int]], *more: Group) -> float:
        """What the enemy gains there. Without new arrivals, from the ships that are there anyway."""
        fleet = [*self.staff.settled(zone), *self._with_aircraft(escorts), *more]
        return self.survey.exposure(zone, [*fleet, *self._launchings(zone)] if fleet else [])

    def _escort(self, zone: str) -> None:
        """Send as many warships as it takes, unless all of them would only add to the loss."""
        ships, alone = self._warships(zone), self._danger(zone, [])
        if not alone or self._danger(zone, [(each, each.count) for each in ships]) > alone + BEARABLE:
            return
        for wanted in range(1, sum(each.count for each in ships) + 1):
            if not self._danger(zone, leading(ships, wanted)):
                self._send(leading(ships, wanted), zone)
                return
        self._send([(each, each.count) for each in ships], zone)

    def _send(self, parts: list[tuple[Detachment, int]], zone: str) -> None:
        for ship, count in parts:
            before = ship.count
            self.staff.send([(ship, count)], zone)
            if places := (before - ship.count) * deck_room(self.state, ship.unit):
                self._fill_decks(ship.space, zone, places)

    def _naval_aircraft(self, zone: str) -> list[Detachment]:
        return [e for e in self.staff.free("air") if "carrier_based" in e.profile.traits and e.reaches(zone)]

    def _fill_decks(self, home: str, zone: str, places: int) -> None:
        planes = self._naval_aircraft(zone) if places else []
        planes.sort(key=lambda each: (each.space != home, each.space not in self.state.board.seas))
        self.staff.send(leading(planes, places), zone)

    def _patrol(self) -> None:
        """For the warships with no convoy to guard."""
        survey, staff = self.survey, self.staff
        convoys = self._convoys(survey.friends)

        def remoteness(zone: str) -> float:
            company = min(4, convoys.get(zone, 0)) + bool(self._launchings(zone))
            return survey.beaches.get(zone, FAR) - company

        ships = [each for each in staff.free("sea") if "hold" not in each.profile.traits]
        for leader in sorted(ships, key=lambda each: -each.profile.cost):
            dangers = {}
            for zone in sorted((leader.space, *leader.routes), key=remoteness) if leader.count else ():
                squadron = [(each, each.count) for each in self._warships(zone)]
                dangers[zone] = self._danger(zone, squadron) - self._danger(zone, [])
                if dangers[zone] <= 0:
                    break
            if dangers:
                zone = min(dangers, key=dangers.__getitem__)
                self._send([(each, each.count) for each in self._warships(zone)], zone)
