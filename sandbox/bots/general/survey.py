"""The mover's reading of the board: what is worth having, where the front is, and what is safe."""

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import cached_property
from math import sqrt

from sandbox.bots.general.campaign import OFF_THEATRE, landing_costs, main_target, theatre_of
from sandbox.bots.general.stakes import Stakes
from sandbox.bots.general.temper import USUAL, Temper
from sandbox.bots.general.threats import Threats
from sandbox.engine.state import State
from sandbox.model.units import Group, Unit, size
from sandbox.rules.factories import Depot, depots, factories
from sandbox.rules.movement.passing_fire import gauntlet
from sandbox.rules.movement.routes import entry_ban, passage_ban
from sandbox.rules.movement.travel import Leg, travel
from sandbox.rules.politics import declaration_ban
from sandbox.rules.relations import allied, at_war, economy_of
from sandbox.tactics.distances import FAR, Ways, lanes, roads
from sandbox.tactics.estimate import NO_ATTACK, Estimator, Outcome

SEA_STEP = 0.7
"""A sea zone crossed, in land steps."""
HOMELAND = 4
"""How much farther a landing seems where the enemy builds and nobody else has a footing."""


def _leaning(state: State, owner: str) -> str:
    """An owner's side or, for a neutral, the one side it does not resist. Empty if it resists them all."""
    sides = {state.side(power) for power in state.rules.powers}
    unopposed = sides - {state.side(enemy) for enemy in state.position.wars[owner]}
    return state.side(owner) or (unopposed.pop() if len(unopposed) == 1 else "")


def _is_rival(state: State, owner: str) -> bool:
    """At war, or on a side that will be. A neutral that leans to nobody is left alone, if it is armed."""
    theirs, ours = _leaning(state, owner), state.side(state.power)
    if owner in state.rules.powers and at_war(state, state.power, owner):
        return True
    if not theirs and at_war(state, state.power, owner):
        # By the setup, since one that has lost its army still has friends to avenge it.
        return not any(placed.power == owner for placed in state.rules.data.setup)
    return bool(theirs and ours and theirs != ours)


class Survey:
    """The enemy does not move during a phase, so one survey serves for all of it."""

    def __init__(self, state: State, temper: Temper = USUAL) -> None:
        self.state, self.temper = state, temper
        self.board = state.board
        rules, power = state.rules, state.power
        self.friends = frozenset(owner for owner in rules.owners if allied(state, power, owner))
        self.rivals = frozenset(owner for owner in rules.owners if _is_rival(state, owner))
        self.odds, self.stakes = Estimator(state), Stakes(state)

    @cached_property
    def threats(self) -> Threats:
        """From the rivals that are fighting, or that have been given cause to."""
        state, powers = self.state, frozenset(self.state.rules.powers)
        fighting = {power for power in powers if state.position.wars[power] & powers}
        roused = (
            rival
            for rival in self.rivals & powers
            if rival in fighting
            or (state.power in fighting and not declaration_ban(state, rival, state.power))
        )
        return Threats(state, frozenset(roused))

    @cached_property
    def all_threats(self) -> Threats:
        """From those still at peace too. A capital is not left to their good will."""
        everybody = self.rivals.intersection(self.state.rules.powers)
        return self.threats if everybody == self.threats.powers else Threats(self.state, everybody)

    def defenders(self, state: State, space: str) -> list[Group]:
        """This side's units there, with the aircraft on its decks in the air."""
        found, friends = [], self.friends
        for group in state.position.units[space]:
            unit, count = group
            if unit.power not in friends:
                continue
            if unit.cargo and (planes := [u for u in unit.cargo if state.rules.domain[u.kind] == "air"]):
                found += [(unit.carrying(()), count), *[(plane, count) for plane in planes]]
            else:
                found.append(group)
        return found

    def attack_on(self, space: str, defenders: Sequence[Group], without: str = "") -> Outcome:
        """How the enemy's next attack there would go."""
        threats = self.all_threats if space in self.state.rules.capitals else self.threats
        return self.odds.battle(threats.against(space, without), defenders)

    def exposure(self, space: str, defenders: Sequence[Group], without: str = "") -> float:
        """What the enemy would gain by attacking these units, if it pays and is likely to be dared."""
        outcome = self.attack_on(space, defenders, without) if defenders else NO_ATTACK
        if outcome.win <= 0.25:
            return 0.0
        return max(0.0, outcome.profit) * min(1.0, (outcome.win - 0.25) / 0.4)

    @cached_property
    def factories(self) -> dict[str, int]:
        """Where the mover builds anything, with the room there for land units."""
        found, domain = dict(factories(self.state)), self.state.rules.domain
        for depot in self.depots:
            for_troops = any(domain[kind] == "land" for kind in depot.kinds)
            found[depot.space] = found.get(depot.space, 0) + depot.room * for_troops
        return found

    @cached_property
    def depots(self) -> Sequence[Depot]:
        return depots(self.state)

    @cached_property
    def shipyards(self) -> frozenset[str]:
        domain = self.state.rules.domain
        yards = (depot.space for depot in self.depots if any(domain[kind] == "sea" for kind in depot.kinds))
        return frozenset(yards).union(factories(self.state))

    @cached_property
    def strongholds(self) -> list[str]:
        """This side's capitals, factories and decisive cities, the mover's own first and then by worth."""
        state, owner = self.state, self.state.position.owner
        held = [
            space
            for space in self.board.territories
            if owner[space] in self.friends
            and (space in state.rules.capitals or space in self.industry or self.stakes.is_decisive(space))
        ]
        return sorted(held, key=lambda s: (not self.is_own_capital(s), -self.stakes.worth(s).total))

    @cached_property
    def industry(self) -> frozenset[str]:
        """The territories with a factory, whoever holds them."""
        kinds, units = self.state.rules.having("factory"), self.state.position.units
        return frozenset(space for space, stack in units.items() for unit, _ in stack if unit.kind in kinds)

    def is_own_capital(self, space: str) -> bool:
        rules = self.state.rules
        return space in rules.capitals and rules.power_of[rules.capitals[space]] == self.state.power

    def recruits(self, space: str) -> list[Group]:
        """The land units and aircraft bought this turn that could be placed there."""
        state, room, found = self.state, self.factories.get(space, 0), []
        for purchase in state.position.purchases if room else ():
            ashore = state.rules.domain[purchase.kind] in ("land", "air")
            paid_here = purchase.economy == economy_of(state, state.power, space)
            if ashore and paid_here and (count := min(room, purchase.count)):
                found.append((Unit(state.power, purchase.kind), count))
                room -= count
        return found

    @cached_property
    def trooper(self) -> Unit:
        types = self.state.rules.unit_types.values()
        kinds = [kind.id for kind in types if kind.domain == "land" and kind.attack] or [k.id for k in types]
        return Unit(self.state.power, kinds[0])

    @cached_property
    def claims(self) -> list[str]:
        """The territories of some use that become the mover's when its troops walk in."""
        state, found = self.state, []
        for space, owner in state.position.owner.items():
            unclaimed = owner and owner not in state.rules.powers and owner not in self.rivals
            if unclaimed and (self.board.spaces[space].value or state.units(space)):
                trial = state.trial()
                trial.position.phase = "noncombat_move"
                if not entry_ban(trial, self.trooper, space, space):
                    trial.add(space, self.trooper)
                    travel(trial, [Leg(self.trooper, 1, (space, space))])
                    found += [space] * (trial.position.owner[space] == state.power)
        return found

    @cached_property
    def _open_ground(self) -> frozenset[str]:
        """Where the mover's troops may go, now or once war is declared."""
        memo = self.state.memo()
        if "open ground" not in memo:
            memo["open ground"] = self._enterable()
        return frozenset(self.claims).union(memo["open ground"])

    def _enterable(self) -> frozenset[str]:
        trial = self.state.trial()
        trial.position.phase = "combat_move"
        return frozenset(
            space
            for space, owner in trial.position.owner.items()
            if (owner in self.rivals or owner in self.friends)
            and (
                (owner in self.rivals and not at_war(trial, trial.power, owner))
                or not entry_ban(trial, self.trooper, space, space)
            )
        )

    @cached_property
    def _overland(self) -> Ways:
        return roads(self.board, self._open_ground)

    @cached_property
    def _theatres(self) -> list[list[str]]:
        """The stretches of land that hold an enemy territory."""
        theatres, seen = [], set[str]()
        for space, owner in self.state.position.owner.items():
            if owner in self.rivals and space not in seen and space in self._open_ground:
                theatres.append(list(self._overland.spread({space: 0})))
                seen.update(theatres[-1])
        return theatres

    @cached_property
    def _homelands(self) -> frozenset[str]:
        """The stretches of land with an enemy's capital and nobody else's factory."""
        owner, found = self.state.position.owner, set[str]()
        for theatre in self._theatres:
            builders = {owner[space] for space in theatre if space in self.industry}
            if len(builders) == 1 and builders <= self.rivals and self.state.rules.capitals.keys() & theatre:
                found.update(theatre)
        return frozenset(found)

    @cached_property
    def prizes(self) -> dict[str, float]:
        """The other side's territories, and what each is worth taking."""
        owner = self.state.position.owner
        # A foothold in a homeland is lost again at once, unless it takes a factory.
        fleeting = self._homelands - self.industry
        return {
            space: self.stakes.worth(space).total * (0.1 if space in fleeting else 1)
            for theatre in self._theatres
            for space in theatre
            if owner[space] in self.rivals
        }

    @cached_property
    def goals(self) -> dict[str, float]:
        """The prizes as distances: the more one is worth, the nearer it seems."""
        wanted = theatre_of(self.state, self.temper).intersection(self.prizes)
        return {
            prize: max(0.0, 5.5 - 0.55 * sqrt(worth)) + OFF_THEATRE * bool(wanted and prize not in wanted)
            for prize, worth in self.prizes.items()
        }

    @cached_property
    def front(self) -> dict[str, float]:
        """For each territory whose troops are needed overland, how far it is from a good prize."""
        front: dict[str, float] = {}
        for theatre in self._theatres:
            goals = {space: self.goals[space] for space in theatre if space in self.prizes}
            front.update(self._still_needed(self._overland.spread(goals)))
        return front

    def _still_needed(self, theatre: Mapping[str, float]) -> Mapping[str, float]:
        """Where the enemy cannot build, troops beyond those that outnumber it well may go elsewhere."""
        state = self.state

        def troops(space: str, powers: frozenset[str]) -> int:
            return size(g for g in state.units(space) if g[0].power in powers and state.profile(g[0]).attack)

        prizes = [space for space in theatre if space in self.prizes]
        if not self.industry.isdisjoint(prizes):
            return theatre
        wanted, needed = 1 + 1.5 * sum(troops(space, self.rivals) for space in prizes), {}
        for space, distance in theatre.items():
            if wanted > 0 or space in self.prizes:
                needed[space] = distance
                wanted -= troops(space, frozenset({state.power}))
        return needed

    def to_front(self, territory: str) -> float:
        return self.front.get(territory, FAR)

    @cached_property
    def _covered(self) -> Counter[str]:
        """For each territory, how many of this side's strongholds an army there is at hand for."""
        around = self.board.land_neighbours
        return Counter(space for held in self.strongholds for space in (held, *around[held]))

    def to_post(self, territory: str) -> float:
        """As `to_front`, for a whole army, which also has things to guard."""
        return self.to_front(territory) - 0.2 * min(2, self._covered[territory])

    @cached_property
    def _landing_costs(self) -> dict[str, float]:
        target = "" if self.temper.theatre else main_target(self.state, self.friends, self.rivals)
        costs = landing_costs(self.state, self._theatres, self.goals, self._overland, target)
        costs |= {s: costs[s] + HOMELAND for s in self._homelands - self.industry if s in costs}
        return {space: costs[space] for space in self.front}

    def landing_cost(self, territory: str) -> float:
        """As `to_front`, for troops that come by sea and so could go anywhere."""
        return self._landing_costs.get(territory, FAR)

    @cached_property
    def voyage_home(self) -> Mapping[str, float]:
        """For each sea zone, how far it is from a factory whose troops need ships."""
        return self.by_sea(dict.fromkeys(list(filter(self.is_overseas, self.factories)) or self.factories, 0))

    def to_claim(self, territory: str) -> float:
        """What landing in one of the `claims` is worth, as a distance from the front."""
        return max(0, 9 - 2 * self.board.spaces[territory].value - size(self.state.units(territory)))

    def is_overseas(self, territory: str) -> bool:
        """Whether troops there need a ship to reach a fight in good time."""
        return self.to_front(territory) > 14

    def is_backwater(self, territory: str) -> bool:
        """Whether the enemy there is only a raiding party, which must not stop the work of the shipyards."""
        land = next((theatre for theatre in self._theatres if territory in theatre), [])
        builders = {self.state.position.owner[space] for space in land if space in self.industry}
        raiders = sum(size(self.all_threats.troops.get(space, ())) for space in land)
        return builders.isdisjoint(self.rivals) and raiders < 8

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
    def _transports(self) -> int:
        return sum(count for _, ship, count in self.fleet if "hold" in self.state.profile(ship).traits)

    def deserves_the_fleet(self, zone: str, transports: int) -> bool:
        """A stray transport must not draw the warships away from the main convoy."""
        return 3 * transports > self._transports or self.voyage_home.get(zone, 0) <= 2 * SEA_STEP

    @cached_property
    def beaches(self) -> Mapping[str, float]:
        """For each sea zone, how far it is from a good place to put troops ashore."""
        state = self.state
        shores = {territory: self.to_claim(territory) for territory in self.claims}
        lift = sum(state.profile(ship).traits.get("hold", 0) * count for _, ship, count in self.fleet)
        costs, prizes, board = self._landing_costs, self.prizes, self.board
        for territory in self.front:
            if not board.sea_neighbours[territory]:
                continue
            if territory not in prizes:
                shores.setdefault(territory, costs[territory] + 0.5)
            elif prizes[territory] >= 1:
                # A beach is no better than the counterattack that waits behind it.
                troops = self.all_threats.troops
                guard = 0.3 * sum([n for s in board.land_neighbours[territory] for _, n in troops.get(s, ())])
                guard += sum([n for unit, n in state.units(territory) if state.profile(unit).defense])
                shores[territory] = costs[territory] + min(12, 6 * guard / (lift + 2))
        return self.by_sea(shores)
