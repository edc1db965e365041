"""The mover's reading of the board: to the war on land it adds the way there by sea."""

from collections import Counter
from collections.abc import Mapping
from functools import cached_property
from typing import NamedTuple

from sandbox.bots.general.fronts import Fronts
from sandbox.model.units import Group, Unit, size
from sandbox.rules.movement.passing_fire import gauntlet
from sandbox.rules.movement.routes import passage_ban
from sandbox.tactics.distances import FAR, Ways, lanes, roads, within

SEA_STEP = 0.7
"""A sea zone crossed, in land steps."""
LONGEST_RETURN = 4
"""Beyond this, a transport is not coming back for another load, so the distance no longer counts."""
UNSCOUTED = 3
"""The resistance assumed at a beach that is too poor to look at closely."""
THROWN_BACK = 6.5
"""How much farther a beach seems where the counterattack would be overwhelming."""
PERILOUS_WATERS = 1.5
"""The same, where the fleet could not lie in safety. It is less, since escorts can be bought."""
ONE_LOAD = 5
"""How much less a shore deserves a supply line when a single shipload claims it."""
LANDING_FORCE = 8
"""The troops that a supply line is expected to put ashore each turn."""


class SupplyLine(NamedTuple):
    """The best way to keep troops flowing from the mover's factories overseas."""

    port: str
    quay: str
    """The zone in which troops board."""
    zone: str
    """The zone from which they land."""
    shore: str
    length: int
    """In sea zones."""


class Survey(Fronts):
    """The enemy does not move during a phase, so one survey serves for all of it."""

    @cached_property
    def _lanes(self) -> Ways:
        state, closed = self.state, list[tuple[str, str]]()
        for kind in state.rules.having("hold")[:1]:
            ship = Unit(state.power, kind)
            closed += [step for step, way in state.rules.passages.items() if passage_ban(state, ship, way)]
            if state.rules.amends(gauntlet):
                around = self.board.sea_neighbours
                closed += [
                    (a, b) for a in self.board.zones for b in around[a] if gauntlet(state, ship, (a, b))
                ]
        return lanes(self.board, frozenset(closed))

    def by_sea(self, shores: dict[str, float]) -> Mapping[str, float]:
        """For each sea zone, the least of a shore's own number plus the voyage to it."""
        zones: dict[str, float] = {}
        for shore, cost in shores.items():
            for zone in self.board.sea_neighbours[shore]:
                if cost < zones.setdefault(zone, FAR):
                    zones[zone] = cost
        return self._lanes.spread(zones, SEA_STEP)

    @cached_property
    def fleet(self) -> list[tuple[str, Unit, int]]:
        state, power = self.state, self.state.power
        return [
            (zone, unit, count)
            for zone in self.board.zones
            for unit, count in state.position.units[zone]
            if unit.power == power and state.rules.domain[unit.kind] == "sea"
        ]

    @cached_property
    def ports(self) -> list[str]:
        """The mover's factories whose troops need ships."""
        return [site for site in self.factories if self.is_overseas(site) or self.is_backwater(site)]

    @cached_property
    def friendly_roads(self) -> Ways:
        owners = self.state.position.owner.items()
        return roads(self.board, frozenset([space for space, owner in owners if owner in self.friends]))

    @cached_property
    def _embarkations(self) -> Mapping[str, float]:
        """Where new troops could board, and how far they march first. A small factory counts for less."""
        if not self.ports:
            return dict.fromkeys(self.factories, 0)
        large = min(6, max(self.factories[site] for site in self.ports))
        return self.friendly_roads.spread({s: 2 * (self.factories[s] < large) for s in self.ports}, 0.6, 1)

    @cached_property
    def voyage_home(self) -> Mapping[str, float]:
        """For each sea zone, how far it is from where the next load would board."""
        return self.by_sea(dict(self._embarkations))

    def return_leg(self, zone: str) -> float:
        return min(LONGEST_RETURN, self.voyage_home.get(zone, FAR))

    @cached_property
    def _lift(self) -> int:
        return sum(self.state.profile(ship).traits.get("hold", 0) * count for _, ship, count in self.fleet)

    def _resistance(self, shore: str) -> float:
        """A beach is no better than its garrison, and the counterattack that waits behind it."""
        state = self.state
        there = [(unit, count) for unit, count in state.units(shore) if state.profile(unit).defense]
        garrison = size(there) if shore in self.prizes else 0
        behind = self.all_threats.against(shore)
        enemies = sum([n * (0.5 if state.rules.domain[unit.kind] == "air" else 1) for unit, n in behind])
        ratio = (enemies + garrison) / (LANDING_FORCE + size(there) - garrison)
        counterattack = min(THROWN_BACK, max(0, 4 * (ratio - 0.7)))
        return min(12, 5 * garrison / max(LANDING_FORCE, self._lift)) + counterattack

    @cached_property
    def _stations(self) -> frozenset[str]:
        """The zones with units of this side."""
        units, friends = self.state.position.units, self.friends
        return frozenset([zone for zone in self.board.zones for u, _ in units[zone] if u.power in friends])

    def _is_perilous(self, zone: str) -> bool:
        """Even for all the ships that could gather there."""
        power, fleet = self.state.power, list[Group]()
        for near, steps in within(self.board, zone, 4, by_sea=True).items():
            if near in self._stations or steps == 0:
                fleet += [g for g in self.defenders(self.state, near) if g[0].power == power or steps == 0]
        return self.exposure(zone, fleet) > 3

    def _round_trip(self, zone: str) -> float:
        """A long line counts for more than its length, since every zone of it needs guarding."""
        one_way = self.voyage_home.get(zone, FAR / 4)
        return 2 * one_way + 1.5 * max(0, one_way - 3 * SEA_STEP) + self._redeployment.get(zone, FAR / 4)

    @cached_property
    def _redeployment(self) -> Mapping[str, float]:
        """What it costs to bring the transports to each zone, so that it does not change oceans on a whim."""
        convoys: Counter[str] = Counter()
        for zone, ship, count in self.fleet:
            if "hold" in self.state.profile(ship).traits:
                convoys.update(dict.fromkeys(within(self.board, zone, 2, by_sea=True), count))
        most = max(convoys.values(), default=0)
        gathered = {zone: 0.0 for zone, count in convoys.items() if count == most}
        return self._lanes.spread(gathered, 0.5) if gathered else dict.fromkeys(self.board.zones, 0)

    @cached_property
    def _landings(self) -> dict[str, tuple[float, str]]:
        """For each zone off a front, its best shore and what a stream of troops costs, there and back."""
        shores = {
            shore: self.landing_cost(shore)
            for shore in self.front
            if self.board.sea_neighbours[shore] and self.prizes.get(shore, 1) >= 1
        }
        shores |= {claim: self.to_claim(claim) + ONE_LOAD for claim in self.claims}
        ways = [
            (cost + self._round_trip(zone), shore, zone)
            for shore, cost in shores.items()
            for zone in self.board.sea_neighbours[shore]
        ]
        found, best, resistance, peril = dict[str, tuple[float, str]](), 2 * FAR, dict[str, float](), {}
        for cost, shore, zone in sorted(ways):
            if cost >= best + 0.5:
                cost += UNSCOUTED
            else:
                if shore not in resistance:
                    resistance[shore] = self._resistance(shore)
                if (cost := cost + resistance[shore]) < best + 0.5 and zone not in peril:
                    peril[zone] = PERILOUS_WATERS * self._is_perilous(zone)
                cost += peril.get(zone, 0)
            best = min(best, cost)
            found[zone] = min((cost, shore), found.get(zone, (cost, shore)))
        return found

    @cached_property
    def beaches(self) -> Mapping[str, float]:
        """For each sea zone, how far it is from a good place to put troops ashore, the way home included."""
        ends = {z: cost - self.voyage_home.get(z, FAR / 4) for z, (cost, _) in self._landings.items()}
        return self._lanes.spread(ends, SEA_STEP)

    def voyage_to(self, zone: str) -> Mapping[str, float]:
        return self._lanes.spread({zone: 0}, SEA_STEP)

    @cached_property
    def line(self) -> SupplyLine | None:
        if not (self.ports and self._landings):
            return None
        # Of two beaches that are nearly as good, it keeps to the one where its side's fleet is.
        zone = min(
            self._landings,
            key=lambda z: self._landings[z][0] - min(0.5, size(self.defenders(self.state, z)) / 10),
        )
        voyage = self.voyage_to(zone)
        berths = [
            (march + 2 * voyage[quay], port, quay)
            for port, march in self._embarkations.items()
            for quay in self.board.sea_neighbours[port]
            if quay in voyage
        ]
        if not berths:
            return None
        _, port, quay = min(berths)
        return SupplyLine(port, quay, zone, self._landings[zone][1], round(voyage[quay] / SEA_STEP))

    @cached_property
    def to_port(self) -> Mapping[str, float]:
        """For the territories from which troops can march to the supply line, how far that is."""
        return self.friendly_roads.spread({self.line.port: 0}, most=4) if self.line else {}
