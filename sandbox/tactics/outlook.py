"""A turn's battles taken together."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property, reduce

import networkx as nx
from msgspec.structs import replace

from sandbox.engine.state import State
from sandbox.odds.on_board import Method, odds_in, staged
from sandbox.odds.policy import TO_THE_END
from sandbox.odds.result import Odds
from sandbox.odds.sampling import with_dice
from sandbox.odds.scratch import Scratch
from sandbox.rules.combat.forces import ATTACKER, DEFENDER, force, worth
from sandbox.rules.combat.schedule import Fixture, outstanding
from sandbox.rules.relations import allied
from sandbox.tactics.foresight import battle_in

Chances = Mapping[int, float]


def summed(parts: Iterable[Chances]) -> dict[int, float]:
    """The distribution of a sum of independent numbers."""

    def add(one: dict[int, float], other: Chances) -> dict[int, float]:
        total: dict[int, float] = defaultdict(float)
        for a, p in one.items():
            for b, q in other.items():
                total[a + b] += p * q
        return total

    return dict(sorted(reduce(add, parts, {0: 1.0}).items()))


class Operation:
    """A battle that stands alone, or landings together with the sea battles that they wait for."""

    def __init__(self, state: State, battles: Mapping[str, Odds], method: Method) -> None:
        self._state, self._method, self.battles = state, method, battles
        waited_for = {zone for odds in battles.values() for zone in odds.sea_battles}
        self.goals = [space for space in battles if space not in waited_for]

    @property
    def successes(self) -> Chances:
        """The chance of each number of goals won."""
        if len(self.goals) > 1:
            return self._sampled[0]
        chance = self.battles[self.goals[0]].success
        return {0: 1 - chance, 1: chance}

    @property
    def swings(self) -> Chances:
        return self._sampled[1] if len(self.battles) > 1 else self.battles[self.goals[0]].swing_chances

    @cached_property
    def _sampled(self) -> tuple[Chances, Chances]:
        """What is lost at sea is missing on the beach, so these battles are fought as one."""
        state, runs = self._state, self._method.runs
        start, _ = staged(state.rules, state.position, self.goals[0], "land", TO_THE_END, self.battles)
        wins, swings, before = Counter[int](), Counter[int](), _lead(start)
        for run in range(runs):
            position = replace(start.position.copy(), seed=-1 - run)
            end = Scratch(with_dice(start.rules, "seeded"), position, start.brief)
            while end.position.stack:
                end.step()
            wins[sum(_is_taken(end, space) for space in self.goals)] += 1
            swings[_lead(end) - before] += 1
        return {n: count / runs for n, count in wins.items()}, {
            n: count / runs for n, count in swings.items()
        }


def _lead(state: State) -> int:
    """The value of the mover's side's units, less that of all others."""
    groups = [group for stack in state.position.units.values() for group in stack]
    ours = [group for group in groups if allied(state, state.power, group[0].power)]
    return 2 * worth(state, ours) - worth(state, groups)


def _is_taken(state: State, territory: str) -> bool:
    battle = battle_in(state, territory)
    troops = any(state.rules.domain[unit.kind] == "land" for unit, _ in force(state, ATTACKER, battle))
    return troops and not force(state, DEFENDER, battle)


def operations(state: State, method: Method) -> Sequence[Operation]:
    """The land and sea battles that are under way or still to come this turn."""
    battle = state.position.battle
    in_hand = [Fixture(battle.kind, battle.space)] if battle and not battle.retreated else []
    battles = {
        space: odds_in(state.rules, state.position, space, kind, TO_THE_END, method)
        for kind, space in dict.fromkeys((*in_hand, *outstanding(state)))
        if kind in ("land", "sea")
    }
    ties: nx.Graph[str] = nx.Graph()
    ties.add_nodes_from(battles)
    ties.add_edges_from((space, zone) for space, odds in battles.items() for zone in odds.sea_battles)
    return [
        Operation(state, {space: odds for space, odds in battles.items() if space in tied}, method)
        for tied in nx.connected_components(ties)
    ]
