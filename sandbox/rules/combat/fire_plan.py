"""The fire plan: who rolls what at whom, as data. Play, the odds and the bots all read it."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from msgspec.structs import replace

from sandbox.engine.mechanic import Mechanic, RuleFunction
from sandbox.engine.ruleset import Ruleset
from sandbox.engine.state import State
from sandbox.model.position import Battle
from sandbox.model.units import Group, Unit
from sandbox.rules.combat.forces import ATTACKER, DEFENDER, current, force, has_trait, other
from sandbox.rules.relations import enemies_in

mechanic = Mechanic("fire_plan")
HIT_ROLL = mechanic.cite("combat.hit_roll")
SUB_FIRE = mechanic.cite("sub.opening_fire")
BOMBARD = mechanic.cite("amphib.bombard")


class Engagement(NamedTuple):
    """A battle's forces at one moment. They need not be on any board."""

    battle: Battle
    attackers: Sequence[Group]
    defenders: Sequence[Group]
    guns: Sequence[Group] = ()
    """The defending side's antiaircraft units, whether or not they count as defenders."""
    offshore: Sequence[Group] = ()
    """The ships that bombard."""

    def side(self, side: str) -> Sequence[Group]:
        return self.attackers if side == ATTACKER else self.defenders


class Shot(NamedTuple):
    """`number` units of a kind, each hitting once at most if the best of its `dice` is `value` or less."""

    kind: str
    number: int
    value: int
    victims: frozenset[str]
    """The target classes it can hit: see `target_classes`."""
    dice: int = 1
    aimed_at: str = ""
    """The power whose aircraft antiaircraft dice are rolled against, where there are several."""
    quarry: str = ""
    """The one unit that it is aimed at, in words."""


class Volley(NamedTuple):
    """Dice that are rolled together, and whose hits are assigned together."""

    name: str
    side: str
    shots: tuple[Shot, ...]
    key: str
    sudden: bool = False
    """Its victims leave at the next "remove_struck" step, and not at the end of the round."""
    anti_air: bool = False
    verb: str = "fires its guns"
    sides: int = 6
    counts_dice: bool = False
    """Its shots are numbers of dice, and not of units."""


def engagement(state: State) -> Engagement:
    battle = current(state)
    guns = [g for g in enemies_in(state, battle.space) if "anti_air" in state.profile(g[0]).traits]
    offshore = [
        (Unit(owner[0] if owner else state.power, kind), count)
        for kind, count, *owner in state.turn_marked("bombarding", ())
    ]
    return Engagement(battle, force(state, ATTACKER), force(state, DEFENDER), guns, offshore)


def next_engagement(state: State) -> Engagement:
    """The forces as a round beginning now would find them, with destroyers counted afresh."""
    fight = engagement(state)
    sides = tuple(side for side in (ATTACKER, DEFENDER) if has_trait(state, fight.side(side), "detect"))
    return fight._replace(battle=replace(fight.battle, detecting=sides))


@RuleFunction
def target_classes(state: State, unit: Unit) -> tuple[str, ...]:
    """The names under which a unit can appear among a shot's victims."""
    return (unit.kind,)


def kinds_in(state: State, *domains: str) -> frozenset[str]:
    return _kinds_in(state.rules, domains)


@lru_cache(maxsize=256)
def _kinds_in(rules: Ruleset, domains: tuple[str, ...]) -> frozenset[str]:
    return frozenset(kind for kind, domain in rules.domain.items() if domain in domains)


@RuleFunction
def victims(state: State, fight: Engagement, side: str, unit: Unit) -> frozenset[str]:
    if "submarine" in state.profile(unit).traits:
        return kinds_in(state, "sea")
    return kinds_in(state, "land", "air", "sea")


@RuleFunction
def strikes_first(state: State, fight: Engagement, side: str) -> bool:
    """Whether this side's submarines fire ahead of everything else this round."""
    return True


class Pairing(NamedTuple):
    """Each point of the trait `giver` adds 1 to the attack of one unit with the trait `taker`."""

    giver: str
    taker: str
    unless: str = ""
    """A giver with this trait is left out."""


_ARTILLERY = (Pairing("support", "supportable"),)


@RuleFunction
def pairings(state: State, space: str) -> tuple[Pairing, ...]:
    """In the order made. What a unit has given in one, it cannot give in another."""
    return _ARTILLERY


@RuleFunction
def boosts(state: State, fight: Engagement) -> dict[str, int]:
    """How many attackers of each kind add 1 to their attack for the company they are in."""
    groups = [(unit.kind, count, state.profile(unit).traits) for unit, count in fight.attackers]
    given, taken = [0] * len(groups), [0] * len(groups)
    boosted: dict[str, int] = {}
    for giver, taker, unless in pairings(state, fight.battle.space):
        for at, (kind, count, traits) in enumerate(groups):
            for source, (_, number, offers) in enumerate(groups) if taker in traits else ():
                if giver not in offers or unless in offers:
                    continue
                spare = offers[giver] * number - given[source]
                if (paired := min(spare, count - taken[at])) > 0:
                    given[source] += paired
                    taken[at] += paired
                    boosted[kind] = boosted.get(kind, 0) + paired
    return boosted


def arranged(state: State, shots: Iterable[Shot]) -> tuple[Shot, ...]:
    """Alike shots merged, in the order their dice are read: lowest value first, then by the unit table."""
    numbers: dict[Shot, int] = {}
    for shot in shots:
        if shot.number and shot.value:
            alike = shot._replace(number=0)
            numbers[alike] = numbers.get(alike, 0) + shot.number
    kinds = list(state.rules.unit_types)
    merged = (shot._replace(number=number) for shot, number in numbers.items())
    return tuple(sorted(merged, key=lambda shot: (shot.value, kinds.index(shot.kind))))


@RuleFunction
def strength(state: State, battle: Battle, side: str, unit: Unit) -> int:
    """What a unit hits on this round, before any support."""
    profile = state.profile(unit)
    return profile.attack if side == ATTACKER else profile.defense


@RuleFunction
def why_powers_matter(state: State) -> str:
    """Why a battle cannot be judged without knowing who fights it and where. Empty if it can."""
    return ""


def _shots(state: State, fight: Engagement, side: str, *, opening: bool) -> tuple[Shot, ...]:
    boosted = boosts(state, fight) if side == ATTACKER else {}
    shots = []
    for unit, count in fight.side(side):
        profile = state.profile(unit)
        if ("submarine" in profile.traits and strikes_first(state, fight, side)) != opening:
            continue
        value, role = strength(state, fight.battle, side, unit), "attack" if side == ATTACKER else "defense"
        targets, dice = victims(state, fight, side, unit), profile.traits.get(f"{role}_dice", 1)
        if paired := min(count, boosted.get(unit.kind, 0)):
            boosted[unit.kind] -= paired
            shots.append(Shot(unit.kind, paired, value + 1, targets, dice))
        shots.append(Shot(unit.kind, count - paired, value, targets, dice))
    return arranged(state, shots)


@RuleFunction
def volley(state: State, fight: Engagement, name: str) -> Volley:
    """The volley that the step "fire:NAME" rolls. A variant adds its own by amending this."""
    if name in (ATTACKER, DEFENDER):
        verb = "attacks" if name == ATTACKER else "defends"
        return Volley(name, name, _shots(state, fight, name, opening=False), HIT_ROLL, verb=verb)
    if name == "bombardment":
        ashore = kinds_in(state, "land", "air")
        shots = (Shot(u.kind, n, state.profile(u).traits["bombard"], ashore) for u, n in fight.offshore)
        return Volley(name, ATTACKER, arranged(state, shots), BOMBARD, verb="bombards")
    side = name.removesuffix("_submarines")
    warned = other(side) in fight.battle.detecting
    torpedoes = _shots(state, fight, side, opening=True)
    return Volley(name, side, torpedoes, SUB_FIRE, sudden=not warned, verb="strikes first")


def fire_plan(state: State, fight: Engagement, sequence: str) -> list[Volley]:
    """The volleys of a sequence of steps, such as "round.land", for forces that stay as they are."""
    names = [
        step.removeprefix("fire:") for step in state.rules.sequences[sequence] if step.startswith("fire:")
    ]
    return [volley(state, fight, name) for name in names]


def can_hit(state: State, fight: Engagement, side: str) -> bool:
    """Whether any die this side rolls in a round could hit anything."""
    present = {name for unit, _ in fight.side(other(side)) for name in target_classes(state, unit)}
    return any(
        strength(state, fight.battle, side, unit)
        and not present.isdisjoint(victims(state, fight, side, unit))
        for unit, _ in fight.side(side)
    )
