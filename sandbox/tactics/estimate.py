"""A battle's likely result in microseconds.

Each side is a line of hit points in its order of loss. Its strength is the sum, over those hit points, of
the firepower it has left when it loses each. The stronger side tends to win, and the spread of that sum
says how surely: Lanchester's square law, with dice.
"""

from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache, partial
from math import erf, sqrt

from msgspec import Struct

from sandbox.engine.ruleset import Ruleset
from sandbox.engine.state import State
from sandbox.model.position import Battle
from sandbox.model.units import Group, Unit
from sandbox.rules.combat.fire_plan import Engagement, boosts, pairings

_ANYWHERE = Battle("", "land")
SURPRISE = 1.2
"""What firing first adds to a submarine's worth in battle."""


class Outcome(Struct, frozen=True, gc=False):
    win: float
    capture: float
    """The chance of winning with a land unit left, if the cheapest units are lost first."""
    attacker_loss: float
    defender_loss: float
    """Both losses are expected values in IPCs."""
    hits_taken: float
    hits_dealt: float

    @property
    def profit(self) -> float:
        return self.defender_loss - self.attacker_loss


NO_ATTACK = Outcome(0, 0, 0, 0, 0, 0)

_Rank = tuple[bool, float, float, int, bool]
"""Whether they are lost last, their price, their value in battle, their number, and whether on foot."""


class _Line:
    __slots__ = (
        "has_troops",
        "hit_points",
        "power",
        "price",
        "ranks",
        "strength",
        "variance",
        "without_troops",
    )

    def __init__(self, ranks: list[_Rank]) -> None:
        ranks.sort()
        power = strength = variance = price = self.without_troops = 0.0
        hit_points, has_troops = 0, False
        for _, cost, value, n, on_foot in reversed(ranks):
            if on_foot and not has_troops:
                has_troops, self.without_troops = True, strength
            triangle = value * (n * (n + 1) / 2)
            strength += n * power + triangle
            variance += n * power * power + triangle * (2 * power + value * (2 * n + 1) / 3)
            power += n * value
            price += n * cost
            hit_points += n
        self.ranks, self.hit_points, self.has_troops = ranks, hit_points, has_troops
        self.power, self.strength, self.variance, self.price = power, strength, variance, price

    def worn_by(self, strength: float, extra_hits: float) -> tuple[float, float]:
        """The IPCs and hit points that it loses in wearing down an enemy of this strength."""
        if strength >= self.strength:
            return self.price, self.hit_points
        power, hits = self.power, extra_hits
        for _, _, value, n, _ in self.ranks:
            whole_rank = n * power - value * n * (n - 1) / 2
            if whole_rank > strength:
                while power <= strength:
                    strength, power, hits = strength - power, power - value, hits + 1
                hits += strength / power
                break
            strength, power, hits = strength - whole_rank, power - n * value, hits + n
        lost, left = 0.0, hits
        for _, cost, _, n, _ in self.ranks:
            if left <= n:
                return lost + left * cost, hits
            lost, left = lost + n * cost, left - n
        return lost, self.hit_points


def worth(state: State, unit: Unit) -> int:
    return _worth(state.rules, unit)


def _worth(rules: Ruleset, unit: Unit) -> int:
    price = rules.list_price
    return price(unit.power, unit.kind) + sum(price(each.power, each.kind) for each in unit.cargo)


class _Fighter:
    """What the estimate needs to know of one unit."""

    def __init__(self, rules: Ruleset, techs: dict[str, frozenset[str]], unit: Unit) -> None:
        profile = rules.profiles(techs[unit.power], unit.power)[unit.kind]
        traits, self.kind, self.domain = profile.traits, unit.kind, profile.domain
        self.fights = profile.domain != "facility" and "equipment" not in traits
        self.attack = _best_of(traits.get("attack_dice", 1), profile.attack)
        self.defense = _best_of(traits.get("defense_dice", 1), profile.defense)
        self.cost = _worth(rules, unit) if unit.cargo else profile.cost
        self.spare_hits = profile.hits - 1 - unit.damage
        self.last, self.dives, self.detects = (t in traits for t in ("last_casualty", "submarine", "detect"))
        self.flak = traits.get("anti_air", 0) if profile.domain == "land" else 0
        self.shots, self.traits = traits.get("shots", 1000), tuple(traits)


def _best_of(dice: int, value: int) -> float:
    return 6 - 6 * (1 - value / 6) ** dice if dice > 1 else value


_ROOT_2 = sqrt(2)


def _chance(lead: float, spread: float) -> float:
    return 0.5 + 0.5 * erf(lead / (spread * _ROOT_2))


class _Force:
    """What the estimate needs to know of one side, whomever it meets."""

    __slots__ = (
        "ashore",
        "fighters",
        "flak",
        "groups",
        "lines",
        "planes",
        "planes_price",
        "price",
        "shots",
        "torpedoed",
    )

    def __init__(self, groups: tuple[Group, ...], fighter_of: Callable[[Unit], _Fighter]) -> None:
        self.groups = groups
        self.fighters = [(fighter_of(unit), count) for unit, count in groups]
        self.lines: dict[tuple[bool, float, float], _Line] = {}
        self.flak = self.shots = self.planes = self.planes_price = self.price = 0
        self.torpedoed: float = 0
        """What scales the fire of submarines at it."""
        for fighter, count in self.fighters:
            if fighter.fights:
                self.price += fighter.cost * count
            if fighter.flak:
                self.flak, self.shots = max(self.flak, fighter.flak), self.shots + fighter.shots * count
            elif fighter.domain == "air":
                self.planes += count
                self.planes_price += fighter.cost * count * fighter.fights
            elif fighter.domain == "sea" and self.torpedoed != 1:
                self.torpedoed = 1 if fighter.detects else SURPRISE
        self.ashore = bool(groups) and self.fighters[0][0].domain == "land"


@lru_cache(maxsize=4)
def _fighters(rules: Ruleset, techs: tuple[tuple[str, frozenset[str]], ...]) -> Callable[[Unit], _Fighter]:
    """They depend on the unit types alone, and so serve every position with these technologies."""
    return lru_cache(maxsize=2048)(partial(_Fighter, rules, dict(techs)))


class Estimator:
    """Remembers units and forces, for many battles in one position."""

    def __init__(self, state: State) -> None:
        self._state, self._fighter = state, _fighters(state.rules, tuple(state.position.techs.items()))
        self._forces: dict[tuple[Group, ...], _Force] = {}
        self._outcomes: dict[tuple[_Force, _Force, int], Outcome] = {}
        self._givers = {pairing.giver for pairing in pairings(state, _ANYWHERE.space)}

    def price(self, groups: Iterable[Group]) -> int:
        """Of the units that would fight."""
        return (self._forces.get(key := tuple(groups)) or self._force(key)).price

    def _force(self, groups: tuple[Group, ...]) -> _Force:
        force = self._forces[groups] = _Force(groups, self._fighter)
        return force

    def _line(self, force: _Force, attacking: bool, flown: float, dived: float) -> _Line:
        """`flown` and `dived` scale the fire of its aircraft and its submarines."""
        if line := force.lines.get(key := (attacking, flown, dived)):
            return line
        supported = attacking and len(force.groups) > 1 and self._may_have_support(force)
        boosted = boosts(self._state, Engagement(_ANYWHERE, force.groups, ())) if supported else {}
        ranks: list[_Rank] = []
        for fighter, count in force.fighters:
            if not (count and fighter.fights):
                continue
            value = fighter.attack if attacking else fighter.defense
            if fighter.kind in boosted and (paired := min(count, boosted[fighter.kind])):
                boosted[fighter.kind] -= paired
                value += paired / count
            value *= flown if fighter.domain == "air" else dived if fighter.dives else 1
            ranks.append((fighter.last, fighter.cost, value, count, fighter.domain == "land"))
            if fighter.spare_hits:
                ranks.append((False, 0, 0, fighter.spare_hits * count, False))
        line = force.lines[key] = _Line(ranks)
        return line

    def _may_have_support(self, force: _Force) -> bool:
        for fighter, _ in force.fighters:
            if not self._givers.isdisjoint(fighter.traits):
                return True
        return self._state.rules.amends(boosts)

    def battle(self, attackers: Sequence[Group], defenders: Sequence[Group], bombardment: int = 0) -> Outcome:
        """A fight to the end. `bombardment` is the total value of the dice fired from offshore."""
        if not attackers:
            return NO_ATTACK
        ours = self._forces.get(groups := tuple(attackers)) or self._force(groups)
        theirs = self._forces.get(groups := tuple(defenders)) or self._force(groups)
        if not (outcome := self._outcomes.get(key := (ours, theirs, bombardment))):
            outcome = self._outcomes[key] = self._work_out(ours, theirs, bombardment)
        return outcome

    def _work_out(self, attackers: _Force, defenders: _Force, shelling: int) -> Outcome:
        downed, planes, afloat = 0.0, attackers.planes, not attackers.ashore
        if planes and defenders.flak:
            downed = min(defenders.shots, planes) / planes * defenders.flak / 6
        flak_cost = downed * attackers.planes_price
        ours = self._line(attackers, True, 1 - downed, afloat * defenders.torpedoed)
        theirs = self._line(defenders, False, 1, afloat * attackers.torpedoed)
        if not ours.power:
            return NO_ATTACK
        if not theirs.power:
            return Outcome(1, ours.has_troops, flak_cost, theirs.price, 0, theirs.hit_points)
        strength = ours.strength * (1 - downed / 4) + shelling / 6 * theirs.power
        miss = max(0.1, 1 - (ours.power + theirs.power) / (6 * (ours.hit_points + theirs.hit_points)))
        spread = sqrt((ours.variance + theirs.variance) * miss)
        # Both sides fire at once, so the last two units may destroy each other.
        lead = strength - theirs.strength - ours.ranks[-1][2] * theirs.ranks[-1][2] / 8
        win = _chance(lead, spread)
        capture = _chance(lead - ours.without_troops, spread) if ours.has_troops else 0.0
        # A side that is wiped out still fires in its last round.
        lost, taken = ours.worn_by(theirs.strength, win * theirs.power / 12)
        killed, dealt = theirs.worn_by(strength, (1 - win) * ours.power / 12)
        # Near even odds, either side is as likely to be spared its dearest units as to lose them.
        doubt = 1 - 0.6 * min(win, 1 - win)
        lost, killed = flak_cost + lost * doubt, max(killed * doubt, win * theirs.price)
        return Outcome(win, capture, lost, killed, taken, dealt)

    def after(self, groups: Sequence[Group], hits: float) -> list[Group]:
        """What is left of a force that has lost its cheapest units to so many hits."""
        left, hits = [], round(hits)
        for unit, count in sorted(groups, key=lambda group: self._fighter(group[0]).cost):
            lost = min(count, hits) if self._fighter(unit).fights else 0
            hits -= lost
            if lost < count:
                left.append((unit, count - lost))
        return left


def estimate(
    state: State, attackers: Sequence[Group], defenders: Sequence[Group], bombardment: int = 0
) -> Outcome:
    return Estimator(state).battle(attackers, defenders, bombardment)
