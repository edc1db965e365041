"""What each power could attack on its next turn, and what could be done about it."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from sandbox.engine.state import State
from sandbox.model.edits import SetTurn
from sandbox.model.orders import DeclareWar, Order
from sandbox.model.units import Group, with_cargo
from sandbox.odds.on_board import Method, odds_in
from sandbox.odds.policy import Policy
from sandbox.odds.result import Odds
from sandbox.rules.combat.forces import ATTACKER, DEFENDER, force
from sandbox.rules.relations import allied, at_war
from sandbox.rules.selection import first
from sandbox.tactics.distances import within
from sandbox.tactics.foresight import (
    after_victory,
    awaits_orders,
    battle_in,
    in_combat_move,
    next_combat_move,
    powers_to_come,
)
from sandbox.tactics.muster import Muster, landing_party
from sandbox.tactics.sketch import Sketch

LIKELY = 0.5
"""The chance from which a space counts as lost, for dead zones and can-openers."""
_SURE = 0.99
STOUTLY = Policy(scramble=True)


def odds_of_attack(state: State, space: str, method: Method) -> Odds:
    return odds_in(state.rules, state.position, space, battle_in(state, space).kind, STOUTLY, method)


@dataclass(frozen=True, eq=False)
class Attack:
    """All that one power can bring against one space."""

    space: str
    turn: SetTurn | None
    """The edit that starts its turn. None if it is in its combat move already."""
    orders: Sequence[Order]
    state: State
    """The position once the orders are given."""
    method: Method
    after: Attack | None = None
    """The attack that is taken to have been won before: an ally's, or the one that this answers."""

    @property
    def opener(self) -> Attack | None:
        """An ally's attack that must clear the way first."""
        return self.after if self.after and allied(self.state, self.power, self.after.power) else None

    @property
    def power(self) -> str:
        return self.state.power

    @cached_property
    def odds(self) -> Odds:
        return odds_of_attack(self.state, self.space, self.method)

    @cached_property
    def battles(self) -> list[Odds]:
        """The battle for the space, and those at sea that its landing waits for."""
        return [self.odds, *(odds_of_attack(self.state, zone, self.method) for zone in self.odds.sea_battles)]

    @property
    def chance(self) -> float:
        """That the territory is taken or the sea zone cleared, the opener's battle included."""
        return self.odds.success * (self.opener.chance if self.opener else 1)

    @property
    def attackers(self) -> list[Group]:
        overland = force(self.state, ATTACKER, battle_in(self.state, self.space))
        return [*overland, *landing_party(self.state, self.space)]

    @property
    def defenders(self) -> list[Group]:
        return force(self.state, DEFENDER, battle_in(self.state, self.space))

    @cached_property
    def survivors(self) -> dict[str, int]:
        """What is typically left after a win. A territory that is taken has at least one land unit in it."""
        means, domain = self.odds.survivors_if_successful, self.state.rules.domain
        counts = {kind: round(mean) for kind, mean in means.items()}
        holders = [kind for kind in means if domain[kind] == "land"] or list(means)
        if holders and not any(counts[kind] for kind in holders):
            counts[max(holders, key=means.__getitem__)] = 1
        return {kind: count for kind, count in counts.items() if count}

    @cached_property
    def won(self) -> State:
        return after_victory(self.state, self.space, self.left_standing)

    @property
    def left_standing(self) -> list[Group]:
        """The `survivors` as units. Of alike ones, those that have moved least."""
        there = sorted(self.attackers, key=lambda group: group[0].spent)
        return [
            group
            for kind, count in self.survivors.items()
            for group in first((each for each in there if each[0].kind == kind), count)
        ]

    @cached_property
    def counterattack(self) -> Attack | None:
        """After a win, the likeliest to succeed that any one enemy could make."""
        if not self.odds.success:
            return None
        state = self.won
        near = _powers_near(state, self.space)
        found = [
            attack
            for power in powers_to_come(state)
            if power in near and at_war(state, self.power, power)
            for attack in attacks_by(state, power, [self.space], self.method, after=self)
        ]
        return max(found, key=merit, default=None)

    @property
    def is_dead_zone(self) -> bool:
        """Each side can take it from the other."""
        return self.chance >= LIKELY and bool(self.counterattack and self.counterattack.chance >= LIKELY)


def merit(attack: Attack) -> tuple[float, bool, float]:
    return round(attack.chance, 3), not attack.opener, attack.odds.swing


def _powers_near(state: State, target: str) -> set[str]:
    """A cheap test that spares most powers a turn of their own: a base, a beach and a quay each add one."""
    at_sea, found = target in state.board.seas, set()
    for space, steps in within(state.board, target, 8).items():
        for unit, _ in with_cargo(state.units(space)):
            if unit.power not in found and (profile := state.profile(unit)).move:
                useful = (
                    profile.domain != "land"
                    if at_sea
                    else profile.domain == "land" or "hold" in profile.traits
                )
                if useful and steps <= profile.move + 2 * (profile.domain != "land"):
                    found.add(unit.power)
    return found


def attacks_by(
    state: State,
    power: str,
    spaces: Iterable[str],
    method: Method,
    *,
    after: Attack | None = None,
    this_round: bool = False,
) -> Iterator[Attack]:
    """Its best attack on each of these spaces. `this_round` is for a mover yet to end its combat move."""
    moving = this_round and awaits_orders(state.position, power)
    turn = None if moving else next_combat_move(state, power, this_round=this_round)
    if (start := in_combat_move(state, turn, power) if turn else state) is None:
        return
    left = dict.fromkeys(spaces)
    for opening in _openings(start, left):
        muster = Muster(opening.state, list(left))
        for space in muster.targets():
            plans = [
                Attack(space, turn, [*opening.orders, *plan.orders], plan.state, method, after)
                for plan in muster.attacks(space)
            ]
            if plans:
                yield max(plans, key=merit) if plans[1:] else plans[0]
                del left[space]


def _openings(start: State, spaces: Iterable[str]) -> Iterator[Sketch]:
    """No declaration; then, for each power that is in the spaces still left, war on it alone."""
    yield Sketch(start)
    for other in start.rules.powers if DeclareWar in start.rules.orders else ():
        if not allied(start, start.power, other) and not at_war(start, start.power, other):
            sketch, concerned = Sketch(start), any(other in holders(start, space) for space in spaces)
            if concerned and sketch.add(DeclareWar((other,))):
                yield sketch


def holders(state: State, space: str) -> set[str]:
    """Its owner, and whoever has units in it."""
    return {state.position.owner.get(space, ""), *(unit.power for unit, _ in state.units(space))} - {""}


def can_openers(
    state: State, attacks: Sequence[Attack], order: Sequence[str], spaces: Collection[str]
) -> Iterator[Attack]:
    """The attacks on these spaces that get stronger when an ally first takes a space in the way.

    `attacks` are those that need no help, and `order` has the powers as they will move.
    """
    alone = {(attack.power, attack.space): attack.chance for attack in attacks}
    for opener in attacks:
        for power in order[order.index(opener.power) + 1 :]:
            if power in holders(state, opener.space):
                break
            beyond = [
                s for s in _beyond(state, opener.space) if s in spaces and alone.get((power, s), 0) < _SURE
            ]
            if (
                beyond
                and allied(state, power, opener.power)
                and opener.chance >= LIKELY
                and _is_held_up(state, power, opener)
            ):
                opened = attacks_by(opener.won, power, beyond, opener.method, after=opener)
                yield from (
                    each for each in opened if each.chance > alone.get((power, each.space), 0) + 1 - _SURE
                )


def _is_held_up(state: State, power: str, opener: Attack) -> bool:
    """Whether it has units next door that could go through the space, were it not defended."""
    at_sea = opener.space in state.board.seas
    around = (state.board.sea_neighbours if at_sea else state.board.land_neighbours)[opener.space]
    return any(
        unit.power == power and state.rules.domain[unit.kind] != "air" and state.profile(unit).move > 1
        for space in around
        for unit, _ in state.units(space)
    )


def _beyond(state: State, space: str) -> Sequence[str]:
    """Past a sea zone, that includes the coasts of the zones around it."""
    board = state.board
    if space not in board.seas:
        return board.land_neighbours[space]
    zones = board.sea_neighbours[space]
    return board.in_order(
        {*zones, *(land for zone in (space, *zones) for land in board.land_neighbours[zone])}
    )
