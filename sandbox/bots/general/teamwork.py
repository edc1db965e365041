"""Attacks that pay only because an ally moves before the enemy does: can-openers and one-two punches."""

from collections.abc import Container, Sequence
from functools import cached_property

from sandbox.bots.general.survey import Survey
from sandbox.bots.general.threats import Threats, turns_until
from sandbox.model.units import Group
from sandbox.rules.relations import at_war, enemies_in
from sandbox.rules.turns import order_is_known
from sandbox.tactics.estimate import Outcome

LIKELY = 0.65


class Teamwork:
    def __init__(self, survey: Survey) -> None:
        self._survey, self._state = survey, survey.state
        self._allies: dict[str, Threats] = {}

    @cached_property
    def capitals(self) -> list[str]:
        """Those that the enemy holds."""
        state = self._state
        return [space for space in state.rules.capitals if state.position.owner[space] in self._survey.rivals]

    def _followers(self, target: str) -> list[Threats]:
        """The allies that can attack there before its holder moves again."""
        state, holder, found = self._state, self._state.position.owner[target], []
        for ally in state.rules.powers if order_is_known(state) else ():
            in_time = 0 < turns_until(state, ally) < turns_until(state, holder)
            if in_time and ally in self._survey.friends and at_war(state, ally, holder):
                if ally not in self._allies:
                    self._allies[ally] = Threats(state, frozenset({ally}))
                found.append(self._allies[ally])
        return found

    def follow_up(self, target: str, defenders: Sequence[Group]) -> float:
        """The best chance that an ally has of taking the target from these units."""
        odds = self._survey.odds
        return max(
            (odds.battle(a.against(target), defenders).capture for a in self._followers(target)), default=0
        )

    def together(self, target: str, defenders: Sequence[Group], first: Outcome) -> float:
        """The chance that the target falls to this attack or to an ally's after it."""
        left = self._survey.odds.after(defenders, first.hits_dealt)
        return first.capture + (1 - first.capture) * self.follow_up(target, left)

    def openings(self, targets: Container[str]) -> dict[str, float]:
        """What taking each of these adds, by letting an ally's tanks through to a capital."""
        survey, state, found = self._survey, self._state, dict[str, float]()
        for capital in self.capitals:
            gaps = [gap for gap in state.board.land_neighbours[capital] if gap in targets]
            for ally in self._followers(capital) if gaps else ():
                defenders, now = enemies_in(state, capital), ally.against(capital)
                for gap in gaps:
                    tanks = [(unit, count) for _, unit, count in ally.behind(gap, capital)]
                    if tanks and state.units(gap):
                        chance = survey.odds.battle([*tanks, *now], defenders).capture
                        added = chance - survey.odds.battle(now, defenders).capture
                        if chance > LIKELY and added > 0.2:
                            found[gap] = 0.7 * added * survey.stakes.worth(capital).total
        return found
