"""Which units to add to a battle: the best for a budget, and the cheapest for a chance."""

from collections.abc import Callable, Iterator
from functools import cache
from itertools import islice
from typing import NamedTuple

from sandbox.engine.runner import carry_out
from sandbox.engine.state import State
from sandbox.model.errors import IllegalOrder
from sandbox.model.orders import Buy
from sandbox.model.units import ACTED, Group, Unit
from sandbox.odds.on_board import Method
from sandbox.odds.result import Odds
from sandbox.rules.combat.forces import ATTACKER, DEFENDER, force
from sandbox.rules.movement import decks
from sandbox.rules.purchase import prices
from sandbox.tactics.estimate import estimate
from sandbox.tactics.foresight import battle_in
from sandbox.tactics.muster import landing_party
from sandbox.tactics.sketch import army_of
from sandbox.tactics.threats import odds_of_attack

ALL_TRIED_UP_TO = 150
"""The most mixes that are all solved. Beyond that, the search climbs from the likeliest."""

Mix = tuple[int, ...]
"""How many of each kind on sale."""
Score = Callable[[Mix], tuple[float, float]]


class Addition(NamedTuple):
    units: dict[str, int]
    cost: int
    chance: float
    odds: Odds | None
    """None where there would be no battle."""
    proven: bool
    """Whether every other mix within the budget was solved too."""


class Reinforcer:
    """For a position with the attack declared. The new units are simply there when the battle begins."""

    def __init__(self, state: State, space: str, power: str, method: Method, *, attacking: bool) -> None:
        self._state, self._space, self._power, self._attacking = state, space, power, attacking
        self._method = method
        self._shop = state.trial()
        at = self._shop.position
        at.power, at.actor, at.phase, at.purchases = power, "", "purchase", ()
        at.treasury = dict.fromkeys(at.treasury, 10**9)
        self._prices = {kind: n for kind, n in prices(self._shop).items() if n > 0 and self._is_of_use(kind)}
        self._costs = tuple(self._prices.values())
        self._solved, self._allowed, self.best = cache(self._solve), cache(self._allows), cache(self._best)

    def _is_of_use(self, kind: str) -> bool:
        unit = Unit(self._power, kind)
        profile, at_sea = self._state.profile(unit), self._space in self._state.board.seas
        if profile.domain == "air":
            flies = self._attacking or not at_sea or bool(decks.places_needed(self._state, unit))
            return flies and bool(profile.attack if self._attacking else profile.defense)
        if profile.domain != ("sea" if at_sea else "land") or not profile.move:
            return False
        return bool(profile.attack if self._attacking else profile.defense or "anti_air" in profile.traits)

    def _groups(self, mix: Mix) -> list[Group]:
        return [(Unit(self._power, kind), n) for kind, n in zip(self._prices, mix, strict=True) if n]

    def _cost(self, mix: Mix) -> int:
        return sum(count * price for count, price in zip(mix, self._costs, strict=True))

    def _reinforced(self, mix: Mix) -> State | None:
        """None if some aircraft would have no deck."""
        state, space = self._state.trial(), self._space
        way_in = next((u.came_from for u, _ in state.own_units(space) if u.came_from), space)
        for unit, count in sorted(self._groups(mix), key=lambda g: state.rules.domain[g[0].kind] == "air"):
            if self._attacking:
                state.add(space, Unit(unit.power, unit.kind, flags=ACTED, came_from=way_in), count)
            elif space not in state.board.seas or state.rules.domain[unit.kind] != "air":
                state.add(space, unit, count)
            elif (
                decks.put_aboard(state, space, unit, count, decks.hosts_of(state, unit.power, space)) < count
            ):
                return None
        return state

    def _allows(self, mix: Mix) -> bool:
        """The rules may limit a kind, or sell it only along with another."""
        try:
            if any(mix):
                carry_out(self._shop.trial(), Buy(army_of(self._groups(mix))))
        except IllegalOrder:
            return False
        return self._reinforced(mix) is not None

    def _solve(self, mix: Mix) -> Odds | None:
        state, space = self._reinforced(mix), self._space
        assert state is not None
        fights = force(state, ATTACKER, battle_in(state, space)) or landing_party(state, space)
        return odds_of_attack(state, space, self._method) if fights else None

    def _ours(self, success: float, swing: float) -> tuple[float, float]:
        return (round(success, 12), swing) if self._attacking else (round(1 - success, 12), -swing)

    def _truly(self, mix: Mix) -> tuple[float, float]:
        odds = self._solved(mix)
        return self._ours(odds.success, odds.swing) if odds else self._ours(0, 0)

    def _roughly(self, mix: Mix) -> tuple[float, float]:
        state, battle = self._state, battle_in(self._state, self._space)
        attackers = [*force(state, ATTACKER, battle), *landing_party(state, self._space)]
        defenders = force(state, DEFENDER, battle)
        (attackers if self._attacking else defenders).extend(self._groups(mix))
        outcome = estimate(state, attackers, defenders)
        return self._ours(outcome.win if battle.kind == "sea" else outcome.capture, outcome.profit)

    def _mixes(self, budget: int, mix: Mix = ()) -> Iterator[Mix]:
        """Every mix within the budget."""
        if len(mix) == len(self._costs):
            yield mix
            return
        price = self._costs[len(mix)]
        for count in range(budget // price + 1):
            yield from self._mixes(budget - count * price, (*mix, count))

    def _one_more(self, mix: Mix, budget: int) -> Iterator[Mix]:
        spare = budget - self._cost(mix)
        more = (_changed(mix, index, 1) for index, price in enumerate(self._costs) if price <= spare)
        return filter(self._allowed, more)

    def _filled(self, mix: Mix, budget: int) -> Mix:
        """With the change spent on the cheapest units."""
        while more := min(self._one_more(mix, budget), key=self._cost, default=None):
            mix = more
        return mix

    def _swaps(self, mix: Mix, budget: int) -> Iterator[Mix]:
        """One to three more of a kind, paid for with as few as possible of another."""
        spare = budget - self._cost(mix)
        for gained, price in enumerate(self._costs):
            for given, refund in enumerate(self._costs):
                for count in (1, 2, 3) if given != gained else ():
                    fewer = max(0, -((spare - count * price) // refund))
                    swapped = _changed(_changed(mix, gained, count), given, -fewer)
                    if fewer <= mix[given] and self._allowed(swapped):
                        yield self._filled(swapped, budget)

    def _climb(self, mix: Mix, budget: int, score: Score) -> Mix:
        while (better := max((mix, *dict.fromkeys(self._swaps(mix, budget))), key=score)) != mix:
            mix = better
        return mix

    def _best(self, budget: int) -> Addition:
        nothing = (0,) * len(self._costs)
        likeliest = self._climb(self._filled(nothing, budget), budget, self._roughly)
        odds, mix, proven = self._solved(likeliest), likeliest, False
        if odds is None or odds.exact:
            affordable = list(islice(self._mixes(budget), 20 * ALL_TRIED_UP_TO))
            full = [m for m in affordable if self._allowed(m) and not any(self._one_more(m, budget))]
            proven = len(affordable) < 20 * ALL_TRIED_UP_TO and len(full) <= ALL_TRIED_UP_TO
            mix = max(full, key=self._truly) if proven else self._climb(likeliest, budget, self._truly)
        units = {unit.kind: count for unit, count in self._groups(mix)}
        return Addition(units, self._cost(mix), self._truly(mix)[0], self._solved(mix), proven)

    def cheapest(self, chance: float, most: int) -> Addition | None:
        """None if it costs more than `most`. A larger budget never does worse, so halving finds it."""
        enough, too_little = 0, -1
        while self.best(enough).chance < chance:
            if enough == most:
                return None
            too_little, enough = enough, min(most, max(8, 2 * enough))
        while enough - too_little > 1:
            if self.best(middle := (enough + too_little) // 2).chance >= chance:
                enough = middle
            else:
                too_little = middle
        return self.best(enough)


def _changed(mix: Mix, index: int, by: int) -> Mix:
    return (*mix[:index], mix[index] + by, *mix[index + 1 :])
