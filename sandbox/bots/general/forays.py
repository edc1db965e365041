"""Far-off territories that a single shipload can take, and that would then pay for a long time."""

from functools import cached_property

from sandbox.bots.general.survey import SEA_STEP, Survey
from sandbox.model.units import size
from sandbox.rules.relations import enemies_in, is_hostile
from sandbox.tactics.distances import roads

TENURE = 4
"""What each IPC of income is worth besides, where the enemy is in no position to take it back."""
TURN_AT_SEA = 4
"""What it costs to keep a loaded transport from the war for a turn."""


class Forays:
    def __init__(self, survey: Survey) -> None:
        self._survey, self._state = survey, survey.state
        self._roads = roads(survey.board, frozenset(survey.board.territories) - survey.board.impassable)
        self._windfalls: dict[str, float] = {}

    @cached_property
    def _remote(self) -> frozenset[str]:
        """The prizes that are out of the way of the enemy's factories and armies."""
        survey, owner = self._survey, self._state.position.owner
        bases = {s: 0 for s in self._state.board.in_order(survey.industry) if owner[s] in survey.rivals}
        armies = {s: 2 for s, troops in survey.all_threats.troops.items() if size(troops) > 3}
        guarded = self._roads.spread(armies | bases, most=3)
        return frozenset(space for space in survey.prizes if space not in guarded)

    def windfall(self, territory: str, by_sea: bool = False) -> float:
        """What a remote prize is worth beyond one at the front. A landing also opens the land behind it."""
        if territory not in self._remote or self._survey.attack_on(territory, []).capture:
            return 0
        spaces = self._survey.board.spaces
        if by_sea and territory not in self._windfalls:
            near = self._roads.spread({territory: 0}, most=2)
            behind = (s for s in near if s != territory and s in self._remote and not self._state.units(s))
            self._windfalls[territory] = (
                0 if self._has_troops_near(territory) else sum(spaces[s].value for s in behind)
            )
        return TENURE * (spaces[territory].value + (0.5 * self._windfalls[territory] if by_sea else 0))

    def _has_troops_near(self, shore: str) -> bool:
        state, friends = self._state, self._survey.friends
        return any(
            unit.power in friends and state.profile(unit).attack and state.rules.domain[unit.kind] == "land"
            for space in self._roads.spread({shore: 0}, most=2)
            for unit, _ in state.units(space)
        )

    def destinations(self) -> list[tuple[str, float]]:
        """The shores worth a voyage, the best first, each with the longest voyage that it repays."""
        survey, state, found = self._survey, self._state, []
        for shore in state.board.in_order(self._remote):
            guards = size(group for group in enemies_in(state, shore) if state.profile(group[0]).defense)
            if guards > 1 or not (state.board.sea_neighbours[shore] and is_hostile(state, shore)):
                continue
            gain = survey.prizes[shore] + self.windfall(shore, by_sea=True) - 4 * guards - 4
            if gain > TURN_AT_SEA and not self._has_troops_near(shore):
                found.append((shore, 2 * SEA_STEP * min(3, gain // TURN_AT_SEA)))
        for shore in survey.claims:
            if state.board.sea_neighbours[shore] and not self._has_troops_near(shore):
                gain = survey.stakes.worth(shore).total + TENURE * state.board.spaces[shore].value
                found.append((shore, 2 * SEA_STEP * min(3, gain // TURN_AT_SEA)))
        return sorted(found, key=lambda each: -each[1])
