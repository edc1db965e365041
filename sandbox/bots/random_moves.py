"""The random bot's moves: every kind there is, with a leaning towards the enemy."""

from collections.abc import Callable, Sequence
from random import Random

from sandbox.engine.state import State
from sandbox.model.orders import Airdrop, Ferry, Move, Raid, Rocket, Selection
from sandbox.model.units import Group, Unit
from sandbox.rules.factories import facility_in
from sandbox.rules.movement.passing_fire import gauntlet
from sandbox.rules.movement.routes import attacking, faces_hostile_coast, start_ban
from sandbox.rules.movement.search import reach, surface_routes
from sandbox.rules.movement.transports import cargo_of
from sandbox.rules.raids import enemy_facilities
from sandbox.rules.relations import allied, enemies_in, is_friendly, is_hostile
from sandbox.rules.wording import notes_on
from sandbox.tactics.sketch import Sketch, army_of

Chore = Callable[[str, Unit], None]


class RandomMoves:
    def __init__(self, state: State, random: Random, orders: Sequence[str]) -> None:
        self.sketch = Sketch(state)
        self._random = random
        self._orders = orders

    @property
    def _state(self) -> State:
        return self.sketch.state

    def make(self) -> Sketch:
        state = self._state
        chores: list[tuple[Chore, str, Unit]] = []
        for space, stack in state.position.units.items():
            for unit, count in stack:
                chores += [(chore, space, unit) for chore in self._chores_for(unit, count)]
        self._random.shuffle(chores)
        if attacking(state):
            # Aircraft and warships last, so that there are battles and landings for them to join.
            chores.sort(
                key=lambda c: (
                    c[0] == self._airdrop or (c[0] == self._march and state.rules.domain[c[2].kind] != "land")
                )
            )
        for chore, space, unit in chores:
            if any(there == unit for there, _ in self._state.units(space)):
                chore(space, unit)
        return self.sketch

    def _chores_for(self, unit: Unit, count: int) -> list[Chore]:
        state = self._state
        chances: list[tuple[Chore, float]] = []
        if unit.cargo and cargo_of(state, unit):
            chances.append((self._unload, 0.6))
        if state.commands(unit):
            profile = state.profile(unit)
            if "hold" in profile.traits:
                chances += [(self._ferry, 0.4), (self._ship_by_hand, 0.4)] * min(count, 2)
            if "raid" in profile.traits and "raid" in self._orders:
                chances.append((self._raid, 0.4))
            if "rocket" in profile.traits and "rocket" in self._orders:
                chances.append((self._rocket, 0.8))
            if "airdrop" in profile.traits and attacking(state):
                chances.append((self._airdrop, 0.8))
            if profile.move:
                chances.append((self._march, 0.2 if "hold" in profile.traits else 0.45))
        elif "hold" in state.profile(unit).traits and allied(state, state.power, unit.power):
            chances.append((self._board_ally, 0.4))
        return [chore for chore, chance in chances if self._random.random() < chance]

    def _some(self, groups: Sequence[Group]) -> list[Group]:
        return [(unit, self._random.choice((n, self._random.randint(1, n)))) for unit, n in groups]

    def _appeal(self, space: str) -> int:
        state = self._state
        if attacking(state):
            return 1 + 3 * bool(enemies_in(state, space)) + 12 * bool(state.own_units(space))
        near_enemy = any(is_hostile(state, other) for other in state.board.neighbours[space])
        return 1 + 4 * near_enemy + 2 * bool(state.own_units(space))

    def _one_of(self, spaces: Sequence[str]) -> str:
        return self._random.choices(spaces, [self._appeal(space) for space in spaces])[0]

    def _march(self, space: str, leader: Unit) -> None:
        state, random = self._state, self._random
        routes = reach(state, leader, space)
        if not routes:
            return
        target, domain = self._one_of(list(routes)), state.rules.domain[leader.kind]
        via: tuple[str, ...] = ()
        if domain == "air" and (neutrals := self._touchy_neutrals(space, leader)) and random.random() < 0.3:
            # Left to themselves, flights keep clear of neutrals.
            via = (random.choice(neutrals),)
            target = self._one_of(state.board.neighbours[via[0]])
        elif random.random() < 0.25:
            if domain == "air":
                via = (random.choice(state.board.neighbours[space]),)
            else:
                route = random.choice(list(surface_routes(state, leader, space)))
                via, target = route[1:-1], route[-1]
        fellows = [
            (unit, count)
            for unit, count in state.own_units(space)
            if state.rules.domain[unit.kind] == domain and not start_ban(state, unit, space)
        ]
        if len(fellows) > 1 and self.sketch.attempt(Move(army_of(self._some(fellows)), space, target, via)):
            return
        [alone] = army_of(self._some([group for group in fellows if group[0] == leader]))
        notes = notes_on(state, leader) if random.random() < 0.3 else ()
        self.sketch.attempt(Move((Selection(alone.kind, alone.count, notes),), space, target, via))

    def _touchy_neutrals(self, space: str, plane: Unit) -> list[str]:
        """Those next door that would act against a flight over them."""
        state = self._state
        around = state.board.land_neighbours[space]
        neutrals = (land for land in around if state.position.owner[land] not in state.rules.powers)
        return [land for land in neutrals if gauntlet(state, plane, (space, land, space))]

    def _industry(self) -> list[str]:
        return [space for space in self._state.board.territories if enemy_facilities(self._state, space)]

    def _facility(self, target: str) -> str:
        return self._random.choice(["", *(unit.kind for unit in enemy_facilities(self._state, target))])

    def _raid(self, space: str, bomber: Unit) -> None:
        state = self._state
        if targets := [there for there in reach(state, bomber, space) if enemy_facilities(state, there)]:
            target = self._random.choice(targets)
            bombers = army_of(self._some([group for group in state.units(space) if group[0] == bomber]))
            if self.sketch.attempt(Raid(bombers, space, target, facility=self._facility(target))):
                self._escort(target)

    def _escort(self, target: str) -> None:
        state = self._state
        for space in (target, *state.board.neighbours[target]):
            for unit, _ in state.own_units(space):
                if state.rules.domain[unit.kind] == "air" and self._random.random() < 0.5:
                    self.sketch.attempt(Raid(army_of([(unit, 1)]), space, target))

    def _rocket(self, space: str, gun: Unit) -> None:
        targets = self._industry()
        for target in self._random.sample(targets, len(targets)):
            if self.sketch.attempt(Rocket(space, target, self._facility(target))):
                return

    def _airdrop(self, space: str, trooper: Unit) -> None:
        state = self._state
        if facility_in(state, space, "air_base"):
            for target in state.board.territories:
                if state.own_units(target) and is_hostile(state, target):
                    self.sketch.attempt(
                        Airdrop(army_of([(trooper, self._random.randint(1, 2))]), space, target)
                    )

    def _troops_beside(self, state: State, zone: str) -> list[tuple[str, Unit]]:
        """Up to two land units that could board in this zone."""
        waiting = [
            (territory, unit)
            for territory in state.board.land_neighbours[zone]
            for unit, count in state.own_units(territory)
            if state.rules.domain[unit.kind] == "land"
            and not (unit.came_from or start_ban(state, unit, territory))
            for _ in range(min(count, 2))
        ]
        return self._random.sample(waiting, min(len(waiting), self._random.choice((1, 2, 2))))

    def _beaches(self, zone: str) -> list[str]:
        state = self._state
        wanted = is_hostile if attacking(state) else is_friendly
        coast = state.board.land_neighbours[zone]
        return [
            land
            for land in coast
            if wanted(state, land) or state.position.owner[land] not in state.rules.powers
        ]

    def _ferry(self, zone: str, ship: Unit) -> None:
        state, random = self._state, self._random
        route = random.choice([(zone,), *surface_routes(state, ship, zone)])
        troops = self._troops_beside(state, random.choice(route))
        if cargo := cargo_of(state, ship):
            troops = [(zone, unit) for unit in cargo]
        if not (troops and (beaches := self._beaches(route[-1]))):
            return
        units = tuple(
            (source, army_of((unit, 1) for there, unit in troops if there == source))
            for source in dict(troops)
        )
        self.sketch.attempt(Ferry(units, self._one_of(beaches), random.choice(("", route[-1]))))

    def _ship_by_hand(self, zone: str, ship: Unit) -> None:
        """Load, sail and land as separate orders."""
        state, random, fork = self._state, self._random, self.sketch.fork()
        routes = [(zone,), *surface_routes(state, ship, zone)]
        route = random.choice([r for r in routes if faces_hostile_coast(state, r[-1])] or routes)
        for territory, unit in self._troops_beside(state, zone):
            fork.add(Move(army_of([(unit, 1)]), territory, zone))
        if len(route) > 1 and not fork.add(Move(army_of([(ship, 1)]), zone, route[-1], route[1:-1])):
            return
        if (beaches := self._beaches(route[-1])) and (attacking(state) or random.random() < 0.5):
            beach = self._one_of(beaches)
            for each, _ in fork.state.own_units(route[-1]):
                if cargo := cargo_of(state, each):
                    fork.add(Move(army_of((unit, 1) for unit in cargo), route[-1], beach))
        self.sketch.keep(fork)

    def _unload(self, zone: str, ship: Unit) -> None:
        if beaches := self._beaches(zone):
            cargo = cargo_of(self._state, ship)
            landing = self._random.sample(cargo, self._random.randint(1, len(cargo)))
            army = army_of((unit, 1) for unit in landing)
            self.sketch.attempt(Move(army, zone, self._one_of(beaches), aboard=(ship.power,)))

    def _board_ally(self, zone: str, ship: Unit) -> None:
        for territory, unit in self._troops_beside(self._state, zone):
            self.sketch.attempt(Move(army_of([(unit, 1)]), territory, zone, aboard=(ship.power,)))
