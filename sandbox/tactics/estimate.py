"""A battle's likely result in microseconds.

Each side is a line of hit points in its order of loss. Its strength is the sum, over those hit points, of
the firepower it has left when it loses each. The stronger side tends to win, and the spread of that sum
says how surely: Lanchester's square law, with dice.
"""

from collections.abc import Sequence
from math import erf, sqrt
from typing import NamedTuple

from sandbox.engine.state import State
from sandbox.model.position import Battle
from sandbox.model.units import Group, Unit
from sandbox.rules.combat.fire_plan import Engagement, boosts

_ANYWHERE = Battle("", "land")


class Outcome(NamedTuple):
    win: float
    capture: float
    """The chance of winning with a land unit left, if the cheapest units are lost first."""
    attacker_loss: float
    defender_loss: float
    """Both losses are expected values in IPCs."""
    hits_taken: float

    @property
    def profit(self) -> float:
        return self.defender_loss - self.attacker_loss


class _Rank(NamedTuple):
    last: bool
    cost: float
    value: float
    number: int
    on_foot: bool


class _Line:
    def __init__(self, ranks: list[_Rank]) -> None:
        self.ranks = sorted(ranks)
        self.power = self.strength = self.variance = self.without_troops = 0.0
        self.hit_points = 0
        self.has_troops = False
        for _, _, value, n, on_foot in reversed(self.ranks):
            if on_foot and not self.has_troops:
                self.has_troops, self.without_troops = True, self.strength
            base, triangle = self.power, n * (n + 1) / 2
            self.strength += n * base + value * triangle
            self.variance += n * base * base + value * triangle * (2 * base + value * (2 * n + 1) / 3)
            self.power += n * value
            self.hit_points += n

    def worn_by(self, strength: float, extra_hits: float) -> tuple[float, float]:
        """The IPCs and hit points that it loses in wearing down an enemy of this strength."""
        power, lost, hits = self.power, 0.0, 0.0
        for _, cost, value, n, _ in self.ranks:
            for _ in range(n):
                share = 1.0 if power <= strength else strength / power
                strength -= share * power
                topped = min(1.0, share + extra_hits)
                extra_hits -= topped - share
                lost, hits, power = lost + topped * cost, hits + topped, power - value
                if topped < 1:
                    return lost, hits
        return lost, hits


def worth(state: State, unit: Unit) -> int:
    price = state.rules.list_price
    return price(unit.power, unit.kind) + sum(price(each.power, each.kind) for each in unit.cargo)


def _line(
    state: State,
    groups: Sequence[Group],
    foes: Sequence[Group],
    boosted: dict[str, int] | None,
    flown: float = 1,
) -> _Line:
    """An attacking line has `boosted`. `flown` is the share of its aircraft that gets past the guns."""
    ranks = []
    for unit, count in groups:
        profile = state.profile(unit)
        traits = profile.traits
        if profile.domain == "facility" or "equipment" in traits:
            continue
        value: float = profile.defense if boosted is None else profile.attack
        if (dice := traits.get("defense_dice" if boosted is None else "attack_dice", 1)) > 1:
            value = 6 - 6 * (1 - value / 6) ** dice
        if boosted and (paired := min(count, boosted.get(unit.kind, 0))):
            boosted[unit.kind] -= paired
            value += paired / count
        if profile.domain == "air":
            value *= flown
        elif "submarine" in traits and not any(state.rules.domain[foe.kind] == "sea" for foe, _ in foes):
            value = 0
        cost = worth(state, unit) if unit.cargo else profile.cost
        ranks.append(_Rank("last_casualty" in traits, cost, value, count, profile.domain == "land"))
        if spare := profile.hits - 1 - unit.damage:
            ranks.append(_Rank(False, 0, 0, spare * count, False))
    return _Line(ranks)


def _flak(state: State, attackers: Sequence[Group], defenders: Sequence[Group]) -> tuple[float, float]:
    """The share of the attacking aircraft that guns are expected to shoot down, and its cost."""
    types = state.rules.unit_types
    guns = [(types[u.kind], n) for u, n in defenders if "anti_air" in types[u.kind].traits]
    guns = [(gun, n) for gun, n in guns if gun.domain == "land"]
    aircraft = (
        [(types[u.kind].cost, n) for u, n in attackers if types[u.kind].domain == "air"] if guns else []
    )
    if not (planes := sum(n for _, n in aircraft)):
        return 0, 0
    shots = sum(gun.traits.get("shots", planes) * n for gun, n in guns)
    share = min(shots, planes) / planes * max(gun.traits["anti_air"] for gun, _ in guns) / 6
    return share, share * sum(cost * n for cost, n in aircraft)


def _chance(lead: float, spread: float) -> float:
    return 0.5 + 0.5 * erf(lead / (spread * sqrt(2)))


def estimate(
    state: State, attackers: Sequence[Group], defenders: Sequence[Group], bombardment: int = 0
) -> Outcome:
    """A fight to the end. `bombardment` is the total value of the dice fired from offshore."""
    if not attackers:
        return Outcome(0, 0, 0, 0, 0)
    downed, flak_cost = _flak(state, attackers, defenders)
    ours = _line(
        state,
        attackers,
        defenders,
        dict(boosts(state, Engagement(_ANYWHERE, attackers, defenders))),
        1 - downed,
    )
    theirs = _line(state, defenders, attackers, None)
    if not ours.power:
        return Outcome(0, 0, 0, 0, 0)
    if not theirs.power:
        return Outcome(1, ours.has_troops, flak_cost, theirs.worn_by(0, theirs.hit_points)[0], 0)
    strength = ours.strength * (1 - downed / 4) + bombardment / 6 * theirs.power
    miss = max(0.1, 1 - (ours.power + theirs.power) / (6 * (ours.hit_points + theirs.hit_points)))
    spread = sqrt((ours.variance + theirs.variance) * miss)
    # Both sides fire at once, so the last two units may destroy each other.
    lead = strength - theirs.strength - ours.ranks[-1].value * theirs.ranks[-1].value / 8
    win = _chance(lead, spread)
    capture = _chance(lead - ours.without_troops, spread) if ours.has_troops else 0.0
    # A side that is wiped out still fires in its last round.
    lost, hits = ours.worn_by(theirs.strength, win * theirs.power / 12)
    killed, _ = theirs.worn_by(strength, (1 - win) * ours.power / 12)
    everything, _ = theirs.worn_by(0, theirs.hit_points)
    # Near even odds, either side is as likely to be spared its dearest units as to lose them.
    doubt = 1 - 0.6 * min(win, 1 - win)
    return Outcome(win, capture, flak_cost + lost * doubt, max(killed * doubt, win * everything), hits)


def survivors(state: State, attackers: Sequence[Group], outcome: Outcome) -> list[Group]:
    """The land units and ships likely to be left standing in the space after a win."""
    left, hits = [], round(outcome.hits_taken)
    for unit, count in sorted(attackers, key=lambda group: worth(state, group[0])):
        lost = min(count, hits)
        hits -= lost
        if lost < count and state.rules.domain[unit.kind] != "air":
            left.append((unit, count - lost))
    return left
