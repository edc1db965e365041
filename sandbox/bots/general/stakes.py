"""What territories are worth: income, industry, objectives, and the count toward victory."""

from collections import Counter
from collections.abc import Mapping
from functools import cached_property, lru_cache

from msgspec import Struct
from msgspec.structs import replace

from sandbox.bots.general.superpower.clocks import clock_stakes
from sandbox.engine.ruleset import Ruleset
from sandbox.engine.state import State
from sandbox.model.units import size, with_cargo
from sandbox.rules.factories import facility_in
from sandbox.rules.objectives import objectives
from sandbox.rules.relations import has_capital
from sandbox.rules.setup import opening_position
from sandbox.rules.victory import Goal, cities_for, cities_held, city_goals, production_goals
from sandbox.tactics.distances import within

TO_WIN = {0: 70, 1: 70, 2: 16, 3: 3}
"""What a city adds, in IPCs, by the number of cities that this side lacks."""
TO_SURVIVE = {0: 150, 1: 30, 2: 6}
"""The same, by the number that the other side lacks."""
DECISIVE = 30
TAKING = 1.3
"""What any territory is worth taking beside its income: it blocks, and makes the enemy come and fight."""
KEEPING = 2.0
"""What each IPC of income is worth besides, if the territory is kept."""


class Worth(Struct, frozen=True, gc=False):
    """In IPCs."""

    at_once: float
    """Gained by taking it, even if it is lost again."""
    lasting: float
    """Gained besides by keeping it."""

    @property
    def total(self) -> float:
        return self.at_once + self.lasting


class _Watched(dict[str, str]):
    """Owners of territories, noting which are asked for."""

    def __init__(self, owners: Mapping[str, str]) -> None:
        super().__init__(owners)
        self.asked: dict[str, None] = {}

    def __getitem__(self, space: str) -> str:
        self.asked[space] = None
        return super().__getitem__(space)


@lru_cache(maxsize=8)
def _bonuses(rules: Ruleset) -> dict[str, dict[str, float]]:
    """For each territory, its share of each power's objectives. Conditions are code, so they are watched."""
    start, found = opening_position(rules, 0), dict[str, dict[str, float]]()
    for objective in objectives(State(rules, start)):
        power, owners = rules.power_of[objective.economy], _Watched(start.owner)
        state = State(rules, replace(start, owner=owners, power=power))
        for need in objective.needs:
            need(state, power)
        spaces = objective.each(state) if objective.each else list(owners.asked)
        for space in () if objective.once else spaces:
            shares = found.setdefault(space, {})
            shares[power] = shares.get(power, 0) + objective.bonus / (1 if objective.each else len(spaces))
    return found


class Stakes:
    def __init__(self, state: State) -> None:
        self._state, self._side = state, state.side(state.power)
        self._worth: dict[str, Worth] = {}

    @cached_property
    def _production(self) -> Counter[str]:
        """By side, of the powers that can still spend it."""
        state, by_power, by_side = self._state, Counter[str](), Counter[str]()
        for space, owner in state.position.owner.items():
            by_power[owner] += state.board.spaces[space].value
        for power in state.rules.powers:
            if any(has_capital(state, economy.name) for economy in state.rules.owners[power].economies):
                by_side[state.side(power)] += by_power[power]
        return by_side

    @cached_property
    def exchange_rate(self) -> float:
        """What an IPC of its own is worth in the enemy's. The richer side gains by an even trade."""
        ours = self._production[self._side]
        return float(min(1, max(0.5, (1.2 * (self._production.total() - ours) / max(1, ours)) ** 0.6)))

    @cached_property
    def urgency(self) -> dict[str, float]:
        """What each victory city adds because a side is near to winning."""
        state, found = self._state, clock_stakes(self._state)
        for goal in city_goals(state):
            lacking = max(0, goal.needed - cities_held(state, goal))
            if 0 < lacking < 3 and self._within_grasp(goal) < lacking:
                lacking = 3
            if extra := (TO_WIN if goal.side == self._side else TO_SURVIVE).get(lacking):
                for city in cities_for(state, goal):
                    found[city] = found.get(city, 0) + extra
        return found

    def _within_grasp(self, goal: Goal) -> int:
        """How many more cities a side has the forces at hand to take. Until then its count matters little."""
        state, sides, units, found = self._state, self._state.rules.side, self._state.position.units, 0
        for city in cities_for(state, goal):
            if sides.get(state.position.owner[city]) != goal.side:
                near = with_cargo([g for space in within(state.board, city, 2) for g in units[space]])
                attackers = [
                    n for u, n in near if sides.get(u.power) == goal.side and state.profile(u).attack
                ]
                found += sum(attackers) >= size(units[city])
        return found

    @cached_property
    def _is_race(self) -> bool:
        return any(goal.needed - self._production[goal.side] <= 10 for goal in production_goals(self._state))

    def is_decisive(self, territory: str) -> bool:
        return self.urgency.get(territory, 0) >= DECISIVE

    def is_last_hope(self, territory: str) -> bool:
        """Whether the game is lost unless a city such as this one is taken."""
        return self.urgency.get(territory, 0) >= TO_SURVIVE[0]

    def worth(self, territory: str) -> Worth:
        if not (found := self._worth.get(territory)):
            found = self._worth[territory] = self._weigh(territory)
        return found

    def _weigh(self, territory: str) -> Worth:
        state, space = self._state, self._state.board.spaces[territory]
        bonuses = _bonuses(state.rules).get(territory, {})
        urgency = self.urgency.get(territory, 0)
        counted_now = 0.6 * urgency * (urgency > DECISIVE)
        at_once = TAKING + space.value + bonuses.get(state.power, 0) + counted_now
        lasting: float = 1 + space.value * (KEEPING + 2 * self._is_race) + 3 * bool(space.victory_city)
        lasting += sum(bonuses.values()) + urgency - counted_now
        if state.units(territory) and facility_in(state, territory, "factory"):
            at_once, lasting = at_once + 2 + space.value / 2, lasting + 4 + space.value / 2
        if economy := state.rules.capitals.get(territory):
            at_once, lasting = at_once + 25 + 2 * state.position.treasury[economy], lasting + 25
        return Worth(at_once, lasting)
