"""What the solver, the rehearsal and the sampler all produce: endings with their chances."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from typing import NamedTuple, Protocol, TypeVar

from sandbox.model.units import Stack, census, stacked

OUTCOMES = ("attacker", "defender", "draw", "retreat")

Key = TypeVar("Key")


class Ending(NamedTuple):
    outcome: str
    """One of `OUTCOMES`, or "raid" where nobody stays to fight."""
    captured: bool
    attackers: Stack
    defenders: Stack
    """Those that retreated or submerged are among them."""
    attacker_loss: int
    defender_loss: int
    damage: int = 0

    @property
    def swing(self) -> int:
        return self.defender_loss - self.attacker_loss


class Figures(NamedTuple):
    """Sums over endings, each weighted by its chance."""

    attacker_wins: float
    defender_wins: float
    draw: float
    retreat: float
    capture: float
    attacker_loss: float
    defender_loss: float
    damage: float
    rounds: float
    attackers: dict[str, float]
    defenders: dict[str, float]
    victors: dict[str, float]
    """The attackers, over only the endings in which they take the territory or, if they cannot, win."""


class Spread(Protocol):
    """Some of the ways that a battle can end. The figures are cheap, and the rest is made on demand."""

    def figures(self) -> Figures: ...
    def swings(self) -> dict[int, float]: ...
    def endings(self) -> dict[Ending, float]: ...


def _added(parts: Iterable[tuple[float, Mapping[Key, float]]]) -> dict[Key, float]:
    total: dict[Key, float] = defaultdict(float)
    for weight, part in parts:
        for key, value in part.items():
            total[key] += weight * value
    return dict(total)


class Listed:
    """Endings that were met one at a time."""

    def __init__(self, takeable: bool) -> None:
        self._takeable = takeable
        self._chances: dict[Ending, float] = defaultdict(float)
        self._rounds = 0.0

    def add(self, ending: Ending, chance: float, rounds: int) -> None:
        self._chances[ending] += chance
        self._rounds += chance * rounds

    def figures(self) -> Figures:
        pairs = self._chances.items()
        wins, loses, draw, retreat = (sum(p for end, p in pairs if end.outcome == name) for name in OUTCOMES)
        won = [
            (end, p) for end, p in pairs if (end.captured if self._takeable else end.outcome == "attacker")
        ]
        return Figures(
            wins, loses, draw, retreat,
            sum(p for end, p in pairs if end.captured),
            sum(p * end.attacker_loss for end, p in pairs),
            sum(p * end.defender_loss for end, p in pairs),
            sum(p * end.damage for end, p in pairs),
            self._rounds,
            _added((p, census(end.attackers)) for end, p in pairs),
            _added((p, census(end.defenders)) for end, p in pairs),
            _added((p, census(end.attackers)) for end, p in won),
        )  # fmt: skip

    def swings(self) -> dict[int, float]:
        return _added((p, {end.swing: 1}) for end, p in self._chances.items())

    def endings(self) -> dict[Ending, float]:
        return self._chances


class WithAbsentees:
    """A spread, and the survivors that left the battle before it began."""

    def __init__(self, spread: Spread, attackers: Stack, defenders: Stack, takeable: bool) -> None:
        self._spread, self._attackers, self._defenders, self._takeable = (
            spread,
            attackers,
            defenders,
            takeable,
        )
        self.swings = spread.swings

    def figures(self) -> Figures:
        own, ours, theirs = self._spread.figures(), census(self._attackers), census(self._defenders)
        total, won = (
            own.attacker_wins + own.defender_wins + own.draw + own.retreat,
            own.capture if self._takeable else own.attacker_wins,
        )
        return own._replace(
            attackers=_added([(1, own.attackers), (total, ours)]),
            defenders=_added([(1, own.defenders), (total, theirs)]),
            victors=_added([(1, own.victors), (won, ours)]),
        )

    def endings(self) -> dict[Ending, float]:
        return {
            end._replace(
                attackers=stacked(end.attackers + self._attackers),
                defenders=stacked(end.defenders + self._defenders),
            ): chance
            for end, chance in self._spread.endings().items()
        }


class Mixture:
    def __init__(self, parts: Iterable[tuple[float, Spread]]) -> None:
        self._parts = list(parts)

    def figures(self) -> Figures:
        weights, parts = [weight for weight, _ in self._parts], [part.figures() for _, part in self._parts]
        columns = [list(zip(weights, column, strict=True)) for column in zip(*parts, strict=True)]
        numbers = [sum(weight * value for weight, value in column) for column in columns[:-3]]
        return Figures._make([*numbers, *map(_added, columns[-3:])])

    def swings(self) -> dict[int, float]:
        return _added((weight, part.swings()) for weight, part in self._parts)

    def endings(self) -> dict[Ending, float]:
        return _added((weight, part.endings()) for weight, part in self._parts)
