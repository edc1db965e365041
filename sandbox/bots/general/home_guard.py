"""Keeping enough troops within call of a capital, against armies that are two or three turns off."""

from collections.abc import Sequence

from sandbox.bots.general.detachments import Detachment, groups_of
from sandbox.bots.general.survey import Survey
from sandbox.bots.general.threats import as_one_attack
from sandbox.model.units import Group, Unit, size
from sandbox.rules.relations import economy_of, territories_of
from sandbox.rules.turns import order_is_known
from sandbox.tactics.distances import FAR, roads, within

ARRIVING = {2: 0.9, 3: 0.55}
"""The share of the enemy in range that is expected at the gates, by the turns that it takes."""
BEARABLE = 0.45
"""The chance of losing that siege which it accepts, while there is still time to do more."""


class HomeGuard:
    def __init__(self, survey: Survey, capital: str) -> None:
        self._survey, self._capital = survey, capital
        self._holder = survey.state.position.owner[capital]
        sided = survey.friends | survey.rivals
        ground = frozenset([space for space, owner in survey.state.position.owner.items() if owner in sided])
        self.steps = roads(survey.board, ground).spread({capital: 0}, most=5)

    def _besiegers(self, turns: int) -> list[Group]:
        survey, threats = self._survey, self._survey.all_threats
        troops = [
            (unit, count)
            for space, steps in self.steps.items()
            for unit, count in threats.troops.get(space, ())
            if steps <= turns + (survey.state.profile(unit).move > 1)
        ]
        if size(troops) < 5:
            return []
        sky, marching = within(survey.board, self._capital, 6), {unit.power for unit, _ in troops}
        planes = [(unit, n) for space, unit, n in threats.aircraft if space in sky and unit.power in marching]
        everything = as_one_attack(survey.state, [*troops, *planes])
        return [(unit, few) for unit, count in everything if (few := round(ARRIVING[turns] * count))]

    def _relief(self, turns: int) -> list[Group]:
        """All that will be there besides the mover's troops: allies, aircraft and new units."""
        survey, state, found = self._survey, self._survey.state, list[Group]()
        for space in within(survey.board, self._capital, 3):
            for unit, count in state.units(space):
                flies = state.rules.domain[unit.kind] == "air"
                if unit.power == state.power:
                    found += [(unit, count)] * flies
                elif unit.power == self._holder:
                    found += [(unit, count)] * (self.steps.get(space, FAR) <= turns)
                elif unit.power in survey.friends and not flies:
                    found += [(unit, count)] * (self.steps.get(space, FAR) < turns - 1)
        economy = economy_of(state, self._holder, self._capital)
        income = sum(survey.board.spaces[space].value for space in territories_of(state, economy))
        recruit: Unit = survey.trooper
        room = survey.factories.get(self._capital, survey.board.spaces[self._capital].value)
        built = min(room, income // max(1, state.profile(recruit).cost))
        # Where the order is drawn, the enemy may move twice running.
        return [*found, (recruit, (turns if order_is_known(state) else turns - 1) * built)]

    def _is_safe(
        self, besiegers: Sequence[Group], relief: Sequence[Group], troops: Sequence[Detachment]
    ) -> bool:
        defenders = [*relief, *groups_of((each, each.count) for each in troops)]
        return (
            self._survey.odds.battle(besiegers, defenders).capture <= BEARABLE / self._survey.temper.caution
        )

    def leashes(self, free: Sequence[Detachment]) -> dict[Detachment, float]:
        """The troops that are needed, and how far from the capital each may end this turn."""
        found: dict[Detachment, float] = {}
        troops = [
            each
            for each in free
            if each.profile.domain == "land" and each.profile.defense and each.space in self.steps
        ]
        troops.sort(key=lambda each: self.steps[each.space])
        for turns in sorted(ARRIVING, reverse=True):
            if troops and (besiegers := self._besiegers(turns)):
                relief = self._relief(turns)
                for index, each in enumerate(troops):
                    steps = self.steps[each.space]
                    if steps > turns + 1 or self._is_safe(besiegers, relief, troops[:index]):
                        break
                    found[each] = max(turns - 1, steps - each.profile.move)
        return found

    def is_hard_pressed(self, free: Sequence[Detachment]) -> bool:
        """Whether all the troops that can be back in two turns would be too few."""
        besiegers = self._besiegers(2)
        troops = [
            each for each in free if each.profile.domain == "land" and self.steps.get(each.space, FAR) <= 1
        ]
        return bool(besiegers) and not self._is_safe(besiegers, self._relief(2), troops)


def home_guards(survey: Survey, economy: str) -> list[HomeGuard]:
    """For the capital of one treasury, if the mover holds it."""
    capitals = survey.state.rules.capitals
    held = (space for space in survey.strongholds if survey.is_own_capital(space))
    return [HomeGuard(survey, space) for space in held if economy == capitals[space]]


def tether(survey: Survey, free: Sequence[Detachment]) -> None:
    """To the capitals of its side. The mover's own has the last word."""
    for capital in filter(survey.state.rules.capitals.__contains__, reversed(survey.strongholds)):
        guard = HomeGuard(survey, capital)
        for each, length in guard.leashes(free).items():
            each.bounds = frozenset(space for space, steps in guard.steps.items() if steps <= length)
