"""The war on land: what is worth having, and how far each territory is from it."""

from functools import cached_property
from math import inf, sqrt

from sandbox.bots.general.campaign import OFF_THEATRE, landing_costs, main_target, theatre_of
from sandbox.bots.general.lookout import Lookout
from sandbox.bots.general.stakes import TAKING
from sandbox.model.units import size
from sandbox.rules.movement.routes import entry_ban
from sandbox.rules.movement.travel import Leg, travel
from sandbox.rules.relations import at_war
from sandbox.tactics.distances import FAR, Ways, roads

HOMELAND = 4
"""How much farther a landing seems where the enemy builds and nobody else has a footing."""
AT_PEACE = 3
"""How much farther the prizes of a power at peace seem, while there is a war with another."""
COMMANDING = 20
"""The contested IPCs, in and around a territory, that make it as good a post as one a step ahead."""


class Fronts(Lookout):
    @cached_property
    def claims(self) -> list[str]:
        """The territories of some use that become the mover's when its troops walk in."""
        state, found = self.state, []
        for space, owner in state.position.owner.items():
            unclaimed = owner and owner not in state.rules.powers and owner not in self.rivals
            if unclaimed and (state.units(space) or self.stakes.worth(space).at_once >= TAKING + 1):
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
        position, powers = self.state.position, self.rivals.intersection(self.state.rules.powers)
        foes = powers & position.wars[self.state.power]
        at_peace = powers - foes if foes else frozenset()
        return {
            prize: max(0.0, 5.5 - 0.55 * sqrt(worth))
            + OFF_THEATRE * bool(wanted and prize not in wanted)
            + AT_PEACE * (position.owner[prize] in at_peace)
            for prize, worth in self.prizes.items()
        }

    @cached_property
    def front(self) -> dict[str, float]:
        """For each territory whose troops are needed overland, how far it is from a good prize."""
        return {space: distance for space, (distance, _) in self._calls.items()}

    def troops_needed(self, territory: str) -> float:
        """How many of the troops there the front has a use for."""
        return self._calls[territory][1] if territory in self._calls else 0

    @cached_property
    def _calls(self) -> dict[str, tuple[float, float]]:
        """Where the enemy cannot build, troops beyond those that outnumber it well may go elsewhere."""
        state, found = self.state, dict[str, tuple[float, float]]()

        def troops(space: str, powers: frozenset[str]) -> int:
            return size(g for g in state.units(space) if g[0].power in powers and state.profile(g[0]).attack)

        for theatre in self._theatres:
            goals = {space: self.goals[space] for space in theatre if space in self.prizes}
            distances = self._overland.spread(goals)
            if not self.industry.isdisjoint(goals):
                found.update([(space, (distance, inf)) for space, distance in distances.items()])
                continue
            wanted = 1 + 1.5 * sum(troops(space, self.rivals) for space in goals)
            for space, distance in distances.items():
                if wanted > 0 or space in goals:
                    found[space] = distance, wanted
                    wanted -= troops(space, frozenset({state.power}))
        return found

    def to_front(self, territory: str) -> float:
        return self.front.get(territory, FAR)

    @cached_property
    def _contested(self) -> dict[str, int]:
        """The territories that may soon change hands, each with its income and something for its industry."""
        spaces, around, owner = self.board.spaces, self.board.land_neighbours, self.state.position.owner
        border = {s for prize in self.prizes for s in around[prize] if owner[s] in self.friends}
        border.update(self.prizes, [s for near in border for s in around[near] if s in self.strongholds])
        return {space: spaces[space].value + 4 * (space in self.industry) for space in border}

    @cached_property
    def _posts(self) -> dict[str, float]:
        return {}

    def to_post(self, territory: str) -> float:
        """As `to_front`, for a whole army, which also holds its ground and keeps the enemy off the next."""
        if (found := self._posts.get(territory)) is None:
            near = (territory, territory, *self.board.land_neighbours[territory])
            command = sum([self._contested.get(space, 0) for space in near])
            found = self._posts[territory] = self.to_front(territory) - 0.95 * min(1, command / COMMANDING)
        return found

    @cached_property
    def _landing_costs(self) -> dict[str, float]:
        target = "" if self.temper.theatre else main_target(self.state, self.friends, self.rivals)
        costs = landing_costs(self.state, self._theatres, self.goals, self._overland, target)
        costs |= {s: costs[s] + HOMELAND for s in self._homelands - self.industry if s in costs}
        return {space: costs[space] for space in self.front}

    def landing_cost(self, territory: str) -> float:
        """As `to_front`, for troops that come by sea and so could go anywhere."""
        return self._landing_costs.get(territory, FAR)

    def to_claim(self, territory: str) -> float:
        """What landing in one of the `claims` is worth, as a distance from the front."""
        return max(0, 9 - 2 * self.board.spaces[territory].value - size(self.state.units(territory)))

    def is_overseas(self, territory: str) -> bool:
        """Whether troops there need a ship to reach a fight in good time."""
        return self.to_front(territory) > 14

    @cached_property
    def _backwaters(self) -> frozenset[str]:
        owner, found = self.state.position.owner, set(self.board.territories)
        for land in self._theatres:
            builders = {owner[space] for space in self.industry.intersection(land)}
            if builders & self.rivals or sum(size(self.all_threats.troops.get(s, ())) for s in land) >= 8:
                found.difference_update(land)
        return frozenset(found)

    def is_backwater(self, territory: str) -> bool:
        """Whether the enemy there is at most a raiding party, which must not stop the shipyards."""
        return territory in self._backwaters
