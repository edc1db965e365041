"""Reading a ruleset's steps of battle. Whatever the solver does not know makes it give up."""

from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache
from types import MethodType
from typing import Any, NamedTuple, cast

import numpy as np

from sandbox.engine.mechanic import RuleFunction
from sandbox.engine.ruleset import Ruleset
from sandbox.engine.state import State
from sandbox.model.units import Group, with_cargo
from sandbox.odds.hits import NotExact
from sandbox.odds.kernels import layout
from sandbox.odds.kernels.layout import Ints
from sandbox.rules.combat import (
    amphibious,
    antiaircraft,
    battle,
    casualties,
    fire,
    fire_plan,
    forces,
    retreat,
)
from sandbox.rules.combat.forces import ATTACKER
from sandbox.rules.combat.vouching import CONDITIONS, MEANINGS, NEEDS

FIRE, STRUCK_LEAVE, ALL_LEAVE, OVERRUN, IDLE = "fire", "remove_struck", "remove_casualties", "overrun", "idle"
ASLEEP = "asleep"

Rule = Callable[..., Any]

_SHARED_STEPS: dict[Callable[..., Any], str] = {
    fire.fire_named: FIRE,
    casualties.take_hits: "casualties",
    casualties.remove_struck: STRUCK_LEAVE,
    casualties.remove_casualties: ALL_LEAVE,
    retreat.retreat: "retreat",
    retreat.submerge: "submerge",
    battle.next_round: "battle.round",
    battle.conclude: "battle.conclude",
    battle.open_battle: IDLE,
    amphibious.go_ashore: IDLE,
    amphibious.aim_bombardment: IDLE,
}
_FIRE_PLAN: set[RuleFunction[..., Any]] = {
    fire_plan.volley,
    fire_plan.strength,
    fire_plan.victims,
    fire_plan.strikes_first,
    fire_plan.boosts,
    fire_plan.target_classes,
}
_ASKED: set[RuleFunction[..., Any]] = {
    *(fire_plan.pairings, fire_plan.why_powers_matter, forces.commanders, forces.side_of),
    *(forces.takes_ground, amphibious.on_the_beach, amphibious.may_bombard, retreat.falling_back),
    *(forces.role_of, casualties.last_resort_rule),
    *(battle.on_battle_board, battle.clear_the_decks, battle.clear_battlefield),
    *(retreat.retreat_routes, retreat.aircraft_may_leave_alone, retreat.may_retreat, retreat.is_hopeless),
    *(amphibious.zone_is_won, amphibious.bombardment_limit, amphibious.bombardment_costs),
    *(antiaircraft.gun_value, antiaircraft.gun_shots),
}
"""Rules that the solver calls as play does, or that have no bearing on the rounds."""
_OUTSIDE_THE_ROUNDS = ("sandbox.rules.combat.schedule", "sandbox.rules.combat.assume")


class Procedure(NamedTuple):
    volleys: tuple[tuple[str, ...], ...]
    """The names of a round's volleys. The struck leave between one tuple and the next."""
    interlude: Ints
    entries: dict[tuple[str, ...], int]
    """Where to enter the interlude, by the steps that come before the next "battle.round"."""
    plain: bool
    """Whether every amendment of the fire plan has vouched for itself."""
    lone_guns: bool
    opening: tuple[tuple[str, str], ...] | None
    """The steps before the first round, each as its meaning and argument; None if any is unknown."""


def _amendments(rules: Ruleset) -> Iterator[tuple[RuleFunction[..., Any], Callable[..., Any]]]:
    for function, chain in rules.functions.items():
        while isinstance(chain, MethodType):
            yield function, chain.__func__
            chain = cast("Callable[..., Any]", chain.__self__)


@lru_cache(maxsize=64)
def _occasional(rules: Ruleset) -> tuple[Rule, ...]:
    """The steps and amendments that bear only on some battles."""
    functions = (*rules.steps.values(), *(wrapper for _, wrapper in _amendments(rules)))
    return tuple(function for function in functions if function in NEEDS or function in CONDITIONS)


def procedure(state: State, coming: Iterable[Group] = ()) -> Procedure:
    """Of the battle in hand, with some more units coming to it."""
    fight, dormant = forces.current(state), frozenset[Rule]()
    if occasional := _occasional(state.rules):
        units = [unit for unit, _ in with_cargo((*state.units(fight.space), *coming))]
        words = {word for unit in units for word in (unit.kind, *state.profile(unit).traits)}
        dormant = frozenset(
            rule
            for rule in occasional
            if (NEEDS[rule].isdisjoint(words) if rule in NEEDS else not CONDITIONS[rule](state, fight))
        )
    found = _procedure(state.rules, fight.kind, dormant)
    if isinstance(found, str):
        raise NotExact(found)
    return found


@lru_cache(maxsize=256)
def _procedure(rules: Ruleset, kind: str, dormant: frozenset[Rule]) -> Procedure | str:
    try:
        return _Reader(rules, kind, dormant).procedure()
    except NotExact as reason:
        return str(reason)


def _unknown(step: str) -> NotExact:
    return NotExact(f"the solver does not know the step {step!r}")


class _Reader:
    def __init__(self, rules: Ruleset, kind: str, dormant: frozenset[Rule]) -> None:
        self.rules, self.kind, self.dormant = rules, kind, dormant
        self.amendments = [pair for pair in _amendments(rules) if pair[1] not in dormant]
        self.meanings = {MEANINGS.get(wrapper) for _, wrapper in self.amendments}

    def _meaning(self, step: str) -> str:
        """Empty if unknown."""
        function = self.rules.steps.get(step.partition(":")[0])
        if function is None or step in self.rules.sequences:
            return ""
        return (
            ASLEEP if function in self.dormant else _SHARED_STEPS.get(function) or MEANINGS.get(function, "")
        )

    def _flattened(self, step: str) -> Iterator[str]:
        for inner in self.rules.sequences.get(step, ()):
            yield from self._flattened(inner) if inner in self.rules.sequences else (inner,)

    def procedure(self) -> Procedure:
        steps = self.rules.sequences.get(f"round.{self.kind}", ())
        whole = [step for step in self._flattened(f"battle.{self.kind}") if self._meaning(step) != ASLEEP]
        for step in (*steps, "casualties", "battle.round", "battle.conclude"):
            if not self._meaning(step):
                raise _unknown(step)
        if "battle.round" not in whole or not steps:
            raise NotExact("the battle is not fought in rounds that the solver knows")
        check = whole.index("battle.round")
        if whole[check + 1] != "battle.conclude":
            raise _unknown(whole[check + 1])
        self._check_amendments()
        opening = tuple((self._meaning(step), step.partition(":")[2]) for step in whole[:check])
        opening = tuple(step for step in opening if step[0] != IDLE)
        known = all(meaning in (FIRE, STRUCK_LEAVE, OVERRUN) for meaning, _ in opening)
        plain = all(
            MEANINGS.get(wrapper) == "plain" for rule, wrapper in self.amendments if rule in _FIRE_PLAN
        )
        return Procedure(*self._round(steps), plain, "lone guns" in self.meanings, opening if known else None)

    def _check_amendments(self) -> None:
        for rule, wrapper in self.amendments:
            home = rule.default.__module__
            in_rounds = home.startswith("sandbox.rules.combat.") and home not in _OUTSIDE_THE_ROUNDS
            if in_rounds and rule not in _FIRE_PLAN and rule not in _ASKED and wrapper not in MEANINGS:
                raise NotExact(f"the solver does not know the rule {wrapper.__name__!r}")

    def _round(
        self, steps: tuple[str, ...]
    ) -> tuple[tuple[tuple[str, ...], ...], Ints, dict[tuple[str, ...], int]]:
        meanings = [self._meaning(step) for step in steps]
        if FIRE not in meanings or ALL_LEAVE not in meanings:
            raise NotExact("a round does not end with its casualties leaving")
        first, last = meanings.index(FIRE), meanings.index(ALL_LEAVE)
        volleys: list[tuple[str, ...]] = [()]
        for step, meaning in zip(steps[first:last], meanings[first:last], strict=True):
            if meaning == FIRE:
                volleys[-1] += (step.partition(":")[2],)
            elif meaning == STRUCK_LEAVE and len(volleys) == 1:
                volleys.append(())
            elif meaning != ASLEEP:
                raise NotExact(f"the step {step!r} comes among a round's volleys")
        interlude: list[int] = []
        entries = {}
        for at in range(last + 1, len(steps)):
            entries[steps[at:]] = len(interlude)
            interlude += self._coded(steps[at])
        entries[()] = len(interlude)
        interlude += [layout.SINK_ATTACKERS] * ("doomed transports" in self.meanings) + [layout.NEXT_ROUND]
        entries[(f"round.{self.kind}",)] = len(interlude)
        for at in range(first + 1):
            entries[steps[at:]] = len(interlude)
            interlude += self._coded(steps[at]) if at < first else ()
        return tuple(filter(None, volleys)), np.array(interlude), entries

    def _coded(self, step: str) -> list[int]:
        meaning = self._meaning(step)
        if meaning == "submerge":
            return [layout.ATTACKER_DIVES if step.endswith(ATTACKER) else layout.DEFENDER_DIVES]
        if meaning == OVERRUN:
            return overrun_steps(self.kind, "lone guns" in self.meanings)
        if meaning not in ("retreat", ASLEEP):
            raise NotExact(f"the step {step!r} comes outside a round's volleys")
        return [layout.RETREAT] * (meaning == "retreat")


def overrun_steps(kind: str, lone_guns: bool) -> list[int]:
    return [layout.SINK_DEFENDERS] if kind == "sea" else [layout.OVERRUN_GUNS] * lone_guns
