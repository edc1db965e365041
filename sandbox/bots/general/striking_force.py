"""What could be sent against each target, and what must stay behind."""

from collections import Counter
from collections.abc import Sequence

from sandbox.bots.general.airfields import Airfields
from sandbox.bots.general.detachments import Detachment, detachments, garrison, groups_of
from sandbox.bots.general.home_guard import tether
from sandbox.bots.general.lifts import Lift, boarders, loaded
from sandbox.bots.general.survey import Survey
from sandbox.bots.general.tact import TactfulSketch
from sandbox.model.units import Group, size, stacked
from sandbox.rules.relations import enemies_in, is_hostile
from sandbox.tactics.alerts import on_alert
from sandbox.tactics.sketch import Sketch

SKIRMISHERS = 2
"""How many of a group that the capital needs may stray from it."""


class StrikingForce:
    def __init__(self, survey: Survey) -> None:
        self.survey, self.state = survey, survey.state
        self.sketch: Sketch = TactfulSketch(survey.state)
        self.free = [each for each in detachments(self.state) if not each.unit.came_from]
        self._waiting = boarders(self.state, self.free)
        self._transports = [each for each in self.free if "hold" in each.profile.traits]
        self._ferries = {route[-1] for ship in self._transports for route in ship.voyages}
        """The zones that a transport can reach."""
        self._warships = [e for e in self.free if e.profile.domain == "sea" and e not in self._transports]
        self._in_reach: dict[str, list[Detachment]] = {}
        self._cleared: set[str] = set()
        self._anchorages: dict[str, bool] = {}
        self._screens: dict[Detachment, str] = {}
        """Warships, and the zone of the landing that counts on them to follow."""
        self._garrisons: dict[tuple[str, str], dict[Detachment, int]] = {}
        self._posted: dict[str, list[Detachment]] = {}
        for each in self.free:
            if each.profile.domain == "land" and each.space in survey.strongholds:
                self._posted.setdefault(each.space, []).append(each)
        self.airfields = Airfields(survey, self._warships)
        self._exposed: set[tuple[Detachment, str]] = set()
        """Aircraft, and the targets from which they cannot get back to a sheltered field."""
        self._find_targets()
        tether(survey, self.free)

    def _is_target(self, space: str) -> bool:
        if space in self.state.board.seas:
            return bool(enemies_in(self.state, space))
        return space in self.survey.prizes and is_hostile(self.state, space)

    def _is_off_limits(self, space: str) -> bool:
        """A blitz through a neutral that leans to nobody would be an attack on it."""
        owner = self.state.position.owner.get(space)
        return bool(owner) and owner not in self.survey.friends and owner not in self.survey.rivals

    def _find_targets(self) -> None:
        state, board = self.state, self.state.board
        targets = {
            space
            for space, stack in state.position.units.items()
            if (stack or space not in board.seas) and self._is_target(space)
        }
        fighters = [each for each in self.free if each.profile.attack]
        marches = {each: self._marches(each, targets) for each in fighters if each.profile.domain != "air"}
        shores = {shore for zone in self._ferries for shore in board.land_neighbours[zone]} & targets
        self._in_reach = {shore: [] for shore in shores}
        # Aircraft alone have nothing to do in an empty territory.
        airborne = shores.union(*marches.values(), filter(state.units, targets))
        for each in fighters:
            for space in marches.get(each, ()):
                self._in_reach.setdefault(space, []).append(each)
            for space, sheltered in () if each in marches else self.airfields.sorties(each, airborne):
                self._in_reach.setdefault(space, []).append(each)
                if not sheltered:
                    self._exposed.add((each, space))
        self._in_reach = {space: self._in_reach[space] for space in board.in_order(self._in_reach)}

    def _marches(self, each: Detachment, targets: set[str]) -> list[str]:
        routes = () if targets.isdisjoint(each.surroundings) else ((each.space,), *each.routes.values())
        return [r[-1] for r in routes if r[-1] in targets and not any(map(self._is_off_limits, r[1:-1]))]

    def _kept_back(self, target: str) -> Counter[Detachment]:
        """The garrisons of the strongholds, which need not fear the units that this attack destroys."""
        kept: Counter[Detachment] = Counter()
        for space, troops in self._posted.items():
            without = target if target in self.state.board.land_neighbours[space] else ""
            if (space, without) not in self._garrisons:
                there = self.survey.defenders(self.sketch.state, space)
                staying = stacked([*there, *((each.unit, -each.count) for each in troops)])
                self._garrisons[space, without] = dict(garrison(self.survey, space, staying, troops, without))
            for each, count in self._garrisons[space, without].items():
                kept[each] = kept.get(each, 0) + count
        for each in () if self.survey.stakes.is_last_hope(target) else self._in_reach[target]:
            if each.bounds and target not in each.bounds:
                kept[each] = max(kept[each], each.count - SKIRMISHERS)
        return kept

    def _available(self, target: str) -> tuple[list[Detachment], list[Lift], list[Detachment]]:
        """Surface units, transport loads and aircraft, one entry each, in the order they would be sent."""
        near = [e for e in self._in_reach[target] if e.count and self._screens.get(e, target) == target]
        aircraft = [each for each in near if each.profile.domain == "air" for _ in range(each.count)]
        by_air_alone = all(each.profile.domain == "air" for each in near)
        if by_air_alone and self._ferries.isdisjoint(self.state.board.neighbours[target]):
            return [], [], aircraft
        busy = Counter[Detachment]() if target in self.state.board.seas else self._kept_back(target)
        mixed = [
            ((index + 0.1 * each.profile.cost) / spare * (each.space != target), each)
            for each in near
            if each.profile.domain != "air"
            for spare in [each.count - busy[each]]
            for index in range(spare)
        ]
        surface = [each for _, each in sorted(mixed, key=lambda entry: entry[0])]
        if target not in self.state.board.seas and size(enemies_in(self.state, target)) <= 3:
            # Whatever wins a skirmish is soon lost, so the cheapest go.
            surface.sort(key=lambda each: each.profile.cost > 1.5 * near[0].profile.cost)
        return surface, self._lifts(target, busy, surface), aircraft

    def _lifts(self, target: str, kept: Counter[Detachment], marching: list[Detachment]) -> list[Lift]:
        state, lifts = self.state, list[Lift]()
        coast = () if target in state.board.seas else state.board.sea_neighbours[target]
        zones = [zone for zone in coast if zone in self._ferries and self._cover(zone) is not None]
        busy = dict(kept)
        for each in marching if zones else ():
            busy[each] = busy.get(each, 0) + 1
        for ship in self._transports if zones else ():
            routes = [route for route in ship.voyages if route[-1] in zones] if ship.count else ()
            for _ in range(ship.count if routes else 0):
                loads = [loaded(ship, r, self._waiting, lambda e: e.count - busy.get(e, 0)) for r in routes]
                together = {lift.route[-1] for lift in lifts}
                best = max(
                    loads, key=lambda lift: (len(lift.pickups), lift.route[-1] in together, -len(lift.route))
                )
                if not (best.pickups or ship.passengers):
                    break
                lifts.append(best)
                for _, source in best.pickups:
                    busy[source] = busy.get(source, 0) + 1
        return sorted(lifts, key=lambda lift: -len(lift.troops))

    def _cover(self, zone: str) -> list[Detachment] | None:
        """The warships that a landing from this zone needs with it. None if there are too few."""
        state = self.state
        if zone in self._cleared:
            return []
        if is_hostile(state, zone):
            return None
        foes = [*enemies_in(state, zone), *on_alert(state, zone)]
        ships = [s for s in self._warships if foes and s.reaches(zone) for _ in range(s.count)][::-1]
        for count in range(1, len(ships) + 1):
            if self.survey.odds.battle(groups_of(Counter(ships[:count]).items()), foes).win > 0.85:
                return ships[:count]
        return None if any(state.profile(unit).defense for unit, _ in foes) else []

    def _gunships(self, lifts: Sequence[Lift]) -> list[tuple[Detachment, str]]:
        """The ships that can bombard for these landings, and from where."""
        zones = [lift.route[-1] for lift in lifts if lift.route[-1] not in self._cleared]
        if zones and not self._is_safe_for_the_fleet(zones[0]):
            return []
        return [
            (ship, zones[0])
            for ship in self._warships
            if zones and "bombard" in ship.profile.traits and ship.reaches(zones[0])
            if self._screens.get(ship, zones[0]) == zones[0]
            for _ in range(ship.count)
        ][: 2 * len(zones)]

    def _is_safe_for_the_fleet(self, zone: str) -> bool:
        if zone not in self._anchorages:
            allies = [g for g in self.survey.defenders(self.state, zone) if g[0].power != self.state.power]
            self._anchorages[zone] = self.survey.exposure(zone, [*allies, *self._escorts(zone)]) < 2
        return self._anchorages[zone]

    def _escorts(self, zone: str) -> list[Group]:
        """The warships that could follow in the noncombat move, with the aircraft on their decks."""
        ships = [
            s for s in self._warships if s.count and self._screens.get(s, zone) == zone and s.reaches(zone)
        ]
        decks = {ship.space for ship in ships if "deck" in ship.profile.traits}
        planes = [(e.unit, e.count) for e in self.free if e.profile.domain == "air" and e.space in decks]
        return [*((ship.unit, ship.count) for ship in ships), *(g for g in planes if g[1])]
