"""Exact odds on a position. The engine's own steps are run, following every result of the dice, until a
battle's rounds begin, and the solver takes it from there.

That covers what happens only once: an opening, the rest of a round under way, a raid.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterator, Sequence
from copy import copy
from functools import lru_cache
from itertools import product
from typing import Any, NamedTuple

import numpy as np

from sandbox.engine.mechanic import RuleFunction
from sandbox.engine.ruleset import Ruleset
from sandbox.engine.state import Asking, State
from sandbox.model.position import Frame
from sandbox.model.questions import Question
from sandbox.model.units import CASUALTY, Group, Stack, stacked
from sandbox.odds.endings import Listed, Mixture, Spread, WithAbsentees
from sandbox.odds.hits import NEGLIGIBLE, Chances, NotExact, combined, hit_chances, repeated
from sandbox.odds.lineup import SIDES, lineup
from sandbox.odds.policy import TO_THE_END
from sandbox.odds.procedure import procedure
from sandbox.odds.scratch import Account, Scratch, less, plain_units
from sandbox.odds.solver import Solution, Starts
from sandbox.rules.combat.amphibious import bombardment_limit
from sandbox.rules.combat.fire import fire
from sandbox.rules.combat.fire_plan import Volley, target_classes
from sandbox.rules.combat.forces import current, force, other, side_of, worth
from sandbox.rules.raids import damage_of, roll_damage

_MOST_STEPS = 20_000
_MOST_FACES = 216
_MOST_GROUPS = 400


class Branch(NamedTuple):
    state: Scratch
    account: Account
    chance: float


Arrival = tuple[Branch, tuple[Stack, Stack]]
"""A branch at a battle's rounds, with the two forces."""
Baseline = tuple[tuple[float, float], tuple[Stack, Stack]]
"""What each side's losses are counted from, and its survivors that are out of the battle."""


def _roll(state: State, results: Sequence[tuple[Any, float]]) -> Any:
    """Each result is followed in turn."""
    return state.ask(Question(state.power, "chance", "dice", "", {"results": results}, None))


def _fire(state: State, salvo: Volley, power: str = "") -> None:
    if not salvo.shots:
        return
    present = {name for unit, _ in force(state, other(salvo.side)) for name in target_classes(state, unit)}
    results: list[tuple[Any, float]] = [((), 1.0)]
    for victims, chances in hit_chances(state, salvo, present).items():
        names = tuple(sorted(victims))
        results = [
            ((*hits, (names, count)) if count else hits, chance * p)
            for hits, chance in results
            for count, p in enumerate(chances)
            if chance * p > NEGLIGIBLE
        ]
    state.push(Frame("odds.hits", (other(salvo.side), tuple(results), salvo.sudden)))


def _hits(state: State, side: str, results: Sequence[tuple[Any, float]], sudden: bool) -> None:
    if hits := _roll(state, results):
        state.rules.steps["casualties"](state, side, hits, sudden)


def _one_raider(state: State, dice: int) -> Chances:
    if 6**dice > _MOST_FACES:
        raise NotExact("a raider rolls more than three dice")
    totals = Counter(damage_of(state, list(faces)) for faces in product(range(1, 7), repeat=dice))
    return tuple(totals[total] / 6**dice for total in range(max(totals) + 1))


def _damage(state: State, space: str, raiders: Sequence[Group], purpose: str, key: str = "") -> int:
    groups = [(state.profile(unit).traits, count) for unit, count in raiders]
    bonus = sum(traits.get("raid_bonus", 0) * count for traits, count in groups)
    chances = combined(
        repeated(_one_raider(state, traits.get("raid_dice", 1)), count) for traits, count in groups
    )
    return int(_roll(state, list(enumerate(chances, bonus))))


@lru_cache(maxsize=32)
def without_dice(rules: Ruleset) -> Ruleset:
    """Under these rules every roll is a question. A rule that rolls in a way of its own is left to do so."""
    rules = copy(rules)
    rules.options = rules.options | {"dice": "manual"}
    rules.steps = rules.steps | {"odds.hits": _hits}
    followed: dict[RuleFunction[..., Any], Callable[..., Any]] = {fire: _fire, roll_damage: _damage}
    rules.functions = followed | rules.functions
    return rules


def _results(question: Question, step: str) -> Sequence[tuple[Any, float]]:
    if "results" in question.limits:
        return question.limits["results"]  # type: ignore[no-any-return]
    count, sides = question.limits["count"], question.limits["sides"]
    if sides**count > _MOST_FACES:
        raise NotExact(f"the step {step!r} rolls dice that are in no fire plan")
    return [(faces, sides**-count) for faces in product(range(1, sides + 1), repeat=count)]


def _fighters(state: State) -> tuple[Stack, Stack]:
    return tuple(force(state, SIDES[0])), tuple(force(state, SIDES[1]))


def _survivors(units: Stack) -> Stack:
    return tuple(group for group in units if not group[0].flags & CASUALTY)


def _entry(state: Scratch) -> int | None:
    """Where the solver can take the battle over; None if it cannot yet."""
    battle, stack = state.position.battle, state.position.stack
    if (
        not battle
        or battle.kind not in ("land", "sea")
        or not (battle.round or stack[-1].step == "battle.round")
    ):
        return None
    steps = [frame.step for frame in reversed(stack)]
    if stack[-1].answers or not all(fighters := _fighters(state)):
        return None
    known = procedure(state)
    if battle.space == state.brief.space and battle.kind != state.brief.kind:
        raise NotExact("another battle there comes first")
    if "battle.round" not in steps or (
        len(known.volleys) > 1 and fighters != tuple(map(_survivors, fighters))
    ):
        return None
    return known.entries.get(tuple(steps[: steps.index("battle.round")]))


def _circumstances(state: State) -> Hashable:
    """What, besides the units, may bear on the rest of the battle."""
    at = state.position
    return at.stack, at.battle, tuple(at.marks.items()), tuple(at.turn_marks.items())


class Rehearsal:
    def __init__(self, start: Scratch, account: Account) -> None:
        self._brief, self._steps = start.brief, 0
        self._listed = Listed(start.brief.takeable)
        self._spreads: list[Spread] = []
        going = [Branch(Scratch(without_dice(start.rules), start.position.copy(), start.brief), account, 1.0)]
        while going:
            groups, going = self._until_rounds(going), []
            if len(groups) > _MOST_GROUPS:
                raise NotExact("the battle can begin in too many ways")
            for (entry, baseline, *_), arrivals in groups.items():
                going += self._solve(entry, baseline, arrivals)

    @property
    def spread(self) -> Spread:
        parts = [*self._spreads, *([self._listed] if self._listed.endings() else [])]
        return parts[0] if len(parts) == 1 else Mixture((1.0, part) for part in parts)

    def _until_rounds(self, going: list[Branch]) -> dict[tuple[Any, ...], list[Arrival]]:
        """The branches that come to the rounds of a battle, grouped with those that differ only in units."""
        watched, arrived = (self._brief.space, *self._brief.zones), defaultdict(list)
        while going:
            following: list[Branch] = []
            for branch in going:
                state, account, chance = branch
                if account.outcome:
                    self._listed.add(account.ending, chance, account.rounds)
                elif (entry := _entry(state)) is None:
                    following += self._stepped(branch, ())
                else:
                    here = current(state).space
                    others = (
                        () if here == self._brief.space else [state.units(s) for s in watched if s != here]
                    )
                    fighters = _fighters(state)
                    baseline = self._baseline(branch, *fighters)
                    arrived[entry, baseline, _circumstances(state), *others].append((branch, fighters))
            going = following
            if len(following) > 1:
                merged: dict[Hashable, Branch] = {}
                for state, account, chance in following:
                    key = _circumstances(state), account, *map(state.units, watched)
                    merged[key] = Branch(
                        state, account, chance + (merged[key].chance if key in merged else 0)
                    )
                going = list(merged.values())
        return arrived

    def _stepped(self, branch: Branch, rolls: tuple[Any, ...]) -> Iterator[Branch]:
        before, account, chance = branch
        self._steps += 1
        if self._steps > _MOST_STEPS:
            raise NotExact("the first shots can fall in too many ways")
        state = Scratch(before.rules, before.position.copy(), before.brief, rolls)
        try:
            state.step()
        except Asking as asking:
            for result, p in _results(asking.question, before.position.stack[-1].step):
                if chance * p > NEGLIGIBLE:
                    yield from self._stepped(Branch(before, account, chance * p), (*rolls, result))
        else:
            yield Branch(state, account.after(state), chance)

    def _baseline(self, branch: Branch, ours: Stack, theirs: Stack) -> Baseline:
        state, account, _ = branch
        if current(state).space != self._brief.space:
            return (0, 0), ((), ())
        return (
            (account.attacker_loss + worth(state, ours), account.defender_loss + worth(state, theirs)),
            (less(account.attackers, plain_units(ours)), less(account.defenders, plain_units(theirs))),
        )

    def _solve(self, entry: int, baseline: Baseline, arrivals: list[Arrival]) -> list[Branch]:
        """Returns what is still to be rehearsed, if this was only the sea battle before a landing."""
        branches, firing = [branch for branch, _ in arrivals], [fighters for _, fighters in arrivals]
        state, account, _ = branches[0]
        wanted, known = current(state).space == self._brief.space, procedure(state)
        policy = self._brief.policy if wanted else TO_THE_END
        attackers, defenders = (
            tuple(sorted({unit.unflagged(CASUALTY) for each in side for unit, _ in each}))
            for side in zip(*firing, strict=True)
        )
        sides = lineup(state, known, attackers, defenders, policy)
        forces = [
            [roster.filled(units, sides.width) for roster, units in zip(sides.rosters, pair, strict=True)]
            for pair in (*firing, *(map(_survivors, pair) for pair in firing))
        ]
        values, absent = baseline
        chances = np.array([branch.chance for branch in branches])
        starts = Starts(np.array(forces), chances, known.interlude[entry:], values)
        solution = Solution(state, sides, starts, policy)
        if not wanted:
            return _after_sea_battle(state, account, solution)
        self._spreads.append(
            WithAbsentees(solution, *absent, self._brief.takeable) if any(absent) else solution
        )
        return []


def _after_sea_battle(state: Scratch, account: Account, solution: Solution) -> list[Branch]:
    """One branch for all the endings that leave the same troops, support and sorts of enemy."""
    battle = current(state)
    may_bombard = bombardment_limit(state, battle.space, 1) > 0
    alike: dict[Hashable, tuple[Stack, float]] = {}
    for ending, chance in solution.endings().items():
        useful = tuple(
            (unit, count)
            for unit, count in ending.attackers
            if any(each.mission for each in unit.cargo)
            or (may_bombard and "bombard" in state.profile(unit).traits)
        )
        key = (
            useful,
            frozenset((unit.kind, unit.flags, unit.mission) for unit, _ in ending.defenders if useful),
        )
        units, earlier = alike.get(key, (ending.attackers + ending.defenders, 0.0))
        alike[key] = units, earlier + chance
    bystanders = [group for group in state.units(battle.space) if not side_of(state, battle, group[0])]
    branches = []
    for units, chance in alike.values():
        after = state.trial()
        after.position.units[battle.space] = stacked((*bystanders, *units))
        after.drop_until("battle.conclude")
        branches.append(Branch(after, account, chance))
    return branches
