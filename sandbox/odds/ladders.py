"""A side's forces as a ladder: each rung is what is left after one more hit."""

from typing import NamedTuple

import numpy as np
from msgspec.structs import replace

from sandbox.engine.state import State
from sandbox.model.position import Frame
from sandbox.model.units import CASUALTY, Stack, Unit, stacked
from sandbox.odds.hits import Chances, NotExact, combined, hit_chances
from sandbox.odds.rehearsal import ROUND, stepped
from sandbox.rules.combat.casualties import in_order_of_loss
from sandbox.rules.combat.fire_plan import Engagement, Volley, engagement, target_classes, volley
from sandbox.rules.combat.forces import ATTACKER, DEFENDER, commanders, current, force, other, side_of
from sandbox.rules.combat.retreat import is_stalemate
from sandbox.rules.decrees import standing_orders

_OVERRUN = "overrun"
"""An optional step that destroys defenders who have no dice to roll."""
_ROUND_ENDS = ("remove_casualties", _OVERRUN, "retreat")


def survivors(units: Stack) -> Stack:
    """Without the casualties that have yet to fire back."""
    return tuple(group for group in units if not group[0].flags & CASUALTY)


def forces(state: State) -> tuple[Stack, Stack]:
    return tuple(force(state, ATTACKER)), tuple(force(state, DEFENDER))


def check_round(state: State) -> None:
    for step in state.rules.sequences[ROUND]:
        if not step.startswith("fire:") and step not in ("remove_struck", *_ROUND_ENDS):
            raise NotExact(f"a round of battle has the step {step!r}, which the solver does not know.")


def _volley_names(state: State) -> list[str]:
    steps = state.rules.sequences[ROUND]
    ending = tuple(step for step in _ROUND_ENDS if step in steps or step != _OVERRUN)
    if steps[-len(ending) :] != ending or set(steps[: -len(ending)]) & set(ending):
        raise NotExact("casualties do not leave at the end of the round, just before the retreat.")
    coming = [frame.step for frame in reversed(state.position.stack)]
    if (last := coming[coming.index("battle.round") + 1]) != "battle.conclude":
        raise NotExact(f"the battle ends with the step {last!r}, which the solver does not know.")
    return [step.removeprefix("fire:") for step in steps if step.startswith("fire:")]


class Ladder:
    """`rungs` ends with nothing left. `fire[r, h]` is the chance that rung r scores h hits in a round."""

    def __init__(self, rungs: list[Stack], fire: list[Chances]) -> None:
        self.rungs = rungs
        self.fire = np.zeros((len(rungs), max(map(len, fire))))
        for row, chances in zip(self.fire, fire, strict=True):
            row[: len(chances)] = chances
        self.silent = self.fire[:, 1:].sum(axis=1) == 0


class Foothold(NamedTuple):
    ladder: Ladder
    rung: int


class Sides:
    """Reads what the rounds of one battle do from its fire plan and its orders of loss."""

    def __init__(self, state: State) -> None:
        self.state = state
        battle = current(state)
        coming = battle.round + (state.position.stack[-1].step == "battle.round")
        self._coming = engagement(state)._replace(battle=replace(battle, round=coming))
        self._fight = self._coming._replace(battle=replace(battle, round=coming + 1))
        names = _volley_names(state)
        firing = {name: volley(state, self._fight, name).side for name in names}
        self._volleys = {side: [n for n in names if firing[n] == side] for side in (ATTACKER, DEFENDER)}
        self._footholds: dict[tuple[str, Stack], Foothold] = {}
        self._fire: dict[tuple[str, Stack, bool], Chances] = {}
        self._bystanders = [g for g in state.units(battle.space) if not side_of(state, battle, g[0])]

    def _plan(self, fight: Engagement, side: str, own: Stack) -> list[Volley]:
        fight = fight._replace(attackers=own) if side == ATTACKER else fight._replace(defenders=own)
        return [volley(self.state, fight, name) for name in self._volleys[side]]

    def fire(self, side: str, own: Stack, *, first: bool = False) -> Chances:
        """The hits scored in the round now coming if `first`, and otherwise in any later one."""
        if (side, own, first) not in self._fire:
            plan = self._plan(self._coming if first else self._fight, side, own)
            self._check_plain(plan, side)
            parts = [chances for salvo in plan for chances in hit_chances(self.state, salvo).values()]
            self._fire[side, own, first] = combined(parts)
        return self._fire[side, own, first]

    def first_round_differs(self, attackers: Stack, defenders: Stack) -> bool:
        return any(
            self._plan(self._coming, side, own) != self._plan(self._fight, side, own)
            for side, own in ((ATTACKER, attackers), (DEFENDER, defenders))
        )

    def _check_plain(self, plan: list[Volley], side: str) -> None:
        if any(salvo.sudden and salvo.shots for salvo in plan):
            raise NotExact(f"some of the {side}'s units strike first in every round.")
        for victims in {shot.victims for salvo in plan for shot in salvo.shots}:
            for unit, _ in self._fight.side(other(side)):
                if victims.isdisjoint(target_classes(self.state, unit)):
                    raise NotExact(
                        f"some of the {side}'s units cannot hit {self.state.profile(unit).plural}."
                    )

    def _order_of_loss(self, side: str, units: Stack) -> list[Unit]:
        state, (power, *partners) = self.state, commanders(self.state, side)
        orders = standing_orders(state, power)
        if any(standing_orders(state, partner).losses != orders.losses for partner in partners):
            raise NotExact("the defending powers have different standing orders for their losses.")
        order = [unit for unit, count in in_order_of_loss(state, units, power, side) for _ in range(count)]
        on_foot = [at for at, unit in enumerate(order) if state.rules.domain[unit.kind] == "land"]
        if side == ATTACKER and orders.keep_land_unit and on_foot:
            order.append(order.pop(on_foot[-1]))
        return order

    def foothold(self, side: str, units: Stack) -> Foothold:
        """Where these units stand on a ladder. Ask for larger forces first, and smaller ones share theirs."""
        if (side, units) not in self._footholds:
            rungs = [units]
            for unit in self._order_of_loss(side, units):
                hurt = [(replace(unit, damage=unit.damage + 1), 1)]
                lasts = unit.damage + 1 < self.state.profile(unit).hits
                rungs.append(stacked([*rungs[-1], (unit, -1), *(hurt if lasts else ())]))
            ladder = Ladder(rungs, [self.fire(side, rung) for rung in rungs])
            for index, rung in enumerate(rungs):
                self._footholds.setdefault((side, rung), Foothold(ladder, index))
        return self._footholds[side, units]

    def check_steady(self, attackers: Stack, defenders: Stack) -> None:
        """A side's fire must depend neither on what it faces nor, after the first, on the round."""
        for side, own, theirs in ((ATTACKER, attackers, defenders), (DEFENDER, defenders, attackers)):
            usual, battle = self._plan(self._fight, side, own), self._fight.battle
            first = self._plan(self._coming, side, own)
            ladder, rung = self.foothold(other(side), theirs)
            for later, left in enumerate([theirs] * 5 + ladder.rungs[rung:-1]):
                fight = Engagement(replace(battle, round=battle.round + later), left, left, *self._fight[3:])
                opening = fight._replace(battle=self._coming.battle)
                if self._plan(fight, side, own) != usual or (
                    first != usual and self._plan(opening, side, own) != first
                ):
                    raise NotExact(f"the {side}'s fire changes with the round or with the units it faces.")

    def settled(self, attackers: Stack, defenders: Stack) -> tuple[Stack, Stack] | None:
        """What is left if the rules end the battle here without dice; None if they fight a round."""
        if not (attackers and defenders):
            return attackers, defenders
        state = self.state.trial()
        state.position.units[current(state).space] = stacked((*self._bystanders, *attackers, *defenders))
        state.position.stack = (Frame("battle.conclude"), Frame("battle.round"))
        if _OVERRUN in state.rules.sequences[ROUND]:
            state.push(_OVERRUN)
            state = stepped(state)
        if all(forces(state)) and is_stalemate(state):
            raise NotExact("the battle can reach a point where neither side can hit the other.")
        while state.position.stack[-1].step not in ("battle.conclude", ROUND):
            state = stepped(state)
        if state.position.stack[-1].step == ROUND:
            return None
        attackers, defenders = forces(state)
        return survivors(attackers), survivors(defenders)
