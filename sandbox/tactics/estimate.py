"""A battle's likely result in microseconds.

Each side is a line of hit points in its order of loss. Its strength is the sum, over those hit points, of
the firepower it has left when it loses each. The stronger side tends to win, and the spread of that sum
says how surely: Lanchester's square law, with dice.
"""

from collections.abc import Iterable, Sequence
from math import erf, sqrt
from typing import NamedTuple

from sandbox.engine.state import State
from sandbox.model.position import Battle
from sandbox.model.units import Group, Unit, size
from sandbox.rules.combat.fire_plan import Engagement, boosts

_ANYWHERE = Battle("", "land")
SURPRISE = 1.2
"""What firing first adds to a submarine's worth in battle."""


class Outcome(NamedTuple):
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
        self.ranks, self.hit_points, self.has_troops = ranks, 0, False
        for _, cost, value, n, on_foot in reversed(ranks):
            if on_foot and not self.has_troops:
                self.has_troops, self.without_troops = True, strength
            triangle = n * (n + 1) / 2
            strength += n * power + value * triangle
            variance += n * power * power + value * triangle * (2 * power + value * (2 * n + 1) / 3)
            power += n * value
            price += n * cost
            self.hit_points += n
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
    price = state.rules.list_price
    return price(unit.power, unit.kind) + sum(price(each.power, each.kind) for each in unit.cargo)


class _Fighter:
    """What the estimate needs to know of one unit."""

    def __init__(self, state: State, unit: Unit) -> None:
        profile = state.profile(unit)
        traits, self.domain = profile.traits, profile.domain
        self.fights = profile.domain != "facility" and "equipment" not in traits
        self.attack = _best_of(traits.get("attack_dice", 1), profile.attack)
        self.defense = _best_of(traits.get("defense_dice", 1), profile.defense)
        self.cost = worth(state, unit) if unit.cargo else profile.cost
        self.spare_hits = profile.hits - 1 - unit.damage
        self.last, self.dives, self.detects = (t in traits for t in ("last_casualty", "submarine", "detect"))
        self.flak = traits.get("anti_air", 0) if profile.domain == "land" else 0
        self.shots = traits.get("shots", 1000)


def _best_of(dice: int, value: int) -> float:
    return 6 - 6 * (1 - value / 6) ** dice if dice > 1 else value


def _chance(lead: float, spread: float) -> float:
    return 0.5 + 0.5 * erf(lead / (spread * sqrt(2)))


class Estimator:
    """Remembers units and forces, for many battles in one position."""

    def __init__(self, state: State) -> None:
        self._state = state
        self._fighters: dict[Unit, _Fighter] = {}
        self._lines: dict[tuple[tuple[Group, ...], bool, float, float], _Line] = {}
        self._outcomes: dict[tuple[tuple[Group, ...], tuple[Group, ...], int], Outcome] = {}

    def _fighter(self, unit: Unit) -> _Fighter:
        if not (fighter := self._fighters.get(unit)):
            fighter = self._fighters[unit] = _Fighter(self._state, unit)
        return fighter

    def price(self, groups: Iterable[Group]) -> int:
        """Of the units that would fight."""
        return sum(f.cost * count for unit, count in groups if (f := self._fighter(unit)).fights)

    def _line(self, groups: tuple[Group, ...], attacking: bool, flown: float, dived: float) -> _Line:
        """`flown` and `dived` scale the fire of its aircraft and its submarines."""
        if line := self._lines.get(key := (groups, attacking, flown, dived)):
            return line
        mixed = attacking and len(groups) > 1
        boosted = boosts(self._state, Engagement(_ANYWHERE, groups, ())) if mixed else {}
        ranks: list[_Rank] = []
        for unit, count in groups:
            if not count or not (fighter := self._fighter(unit)).fights:
                continue
            value = fighter.attack if attacking else fighter.defense
            if boosted and (paired := min(count, boosted.get(unit.kind, 0))):
                boosted[unit.kind] -= paired
                value += paired / count
            value *= flown if fighter.domain == "air" else dived if fighter.dives else 1
            ranks.append((fighter.last, fighter.cost, value, count, fighter.domain == "land"))
            if fighter.spare_hits:
                ranks.append((False, 0, 0, fighter.spare_hits * count, False))
        line = self._lines[key] = _Line(ranks)
        return line

    def _submarine_fire(self, foes: Sequence[Group]) -> float:
        ships = [fighter for unit, _ in foes if (fighter := self._fighter(unit)).domain == "sea"]
        return 0 if not ships else 1 if any(ship.detects for ship in ships) else SURPRISE

    def _flak(self, attackers: Sequence[Group], defenders: Sequence[Group]) -> tuple[float, float]:
        """The share of the attacking aircraft that guns are expected to shoot down, and its cost."""
        guns = [(gun, n) for unit, n in defenders if (gun := self._fighter(unit)).flak]
        aircraft = [g for g in attackers if self._fighter(g[0]).domain == "air"] if guns else ()
        if not (planes := size(aircraft)):
            return 0, 0
        shots = sum(gun.shots * n for gun, n in guns)
        share = min(shots, planes) / planes * max(gun.flak for gun, _ in guns) / 6
        return share, share * self.price(aircraft)

    def battle(self, attackers: Sequence[Group], defenders: Sequence[Group], bombardment: int = 0) -> Outcome:
        """A fight to the end. `bombardment` is the total value of the dice fired from offshore."""
        if not attackers:
            return NO_ATTACK
        if not (outcome := self._outcomes.get(key := (tuple(attackers), tuple(defenders), bombardment))):
            outcome = self._outcomes[key] = self._work_out(*key)
        return outcome

    def _work_out(self, attackers: tuple[Group, ...], defenders: tuple[Group, ...], shelling: int) -> Outcome:
        downed, flak_cost = self._flak(attackers, defenders)
        ashore = self._fighter(attackers[0][0]).domain == "land"
        ours = self._line(attackers, True, 1 - downed, 0 if ashore else self._submarine_fire(defenders))
        theirs = self._line(defenders, False, 1, 0 if ashore else self._submarine_fire(attackers))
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
        losses = flak_cost + lost * doubt, max(killed * doubt, win * theirs.price)
        return Outcome(win, capture, *losses, taken, dealt)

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
