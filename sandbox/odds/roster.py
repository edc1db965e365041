"""One side of a battle as slots in its order of loss. A roster holds no numbers, so many battles share it."""

from collections.abc import Callable, Iterable, Sequence
from operator import mul

from msgspec.structs import replace

from sandbox.engine.state import State
from sandbox.model.units import CASUALTY, Group, Stack, Unit, stacked
from sandbox.odds.hits import NotExact
from sandbox.odds.kernels.layout import MOST_SLOTS
from sandbox.rules.combat.casualties import in_order_of_loss
from sandbox.rules.combat.fire_plan import target_classes
from sandbox.rules.combat.forces import ATTACKER, takes_ground, worth


class Roster:
    def __init__(self, state: State, side: str, power: str, units: Iterable[Unit]) -> None:
        """`power` chooses the casualties."""
        units = list(units)
        self.slots = [unit for unit, _ in in_order_of_loss(state, [(u, 1) for u in units], power, side)]
        if len(self.slots) > MOST_SLOTS:
            raise NotExact(f"the {side} has more than {MOST_SLOTS} sorts of unit")
        place = {unit: slot for slot, unit in enumerate(self.slots)}
        self.profiles = [state.profile(unit) for unit in self.slots]
        self.classes = [target_classes(state, unit) for unit in self.slots]
        self.present = frozenset(name for names in self.classes for name in names)
        self.fills = {
            unit: [place[replace(unit, damage=hit)] for hit in range(unit.damage, state.profile(unit).hits)]
            for unit in units
        }
        self.sinking = sorted({slots[-1] for slots in self.fills.values()}, key=self.slots.__getitem__)
        """The slots of the hits that destroy, which so count the units, in the order of a stack."""
        self.worth = [0.0] * len(self.slots)
        for slot in self.sinking:
            self.worth[slot] = worth(state, [(self.slots[slot], 1)])
        self.troops = self.mask(lambda slot: takes_ground(state, self.slots[slot]))
        if side == ATTACKER and self.troops and self.troops != self.in_domain("land"):
            raise NotExact("only some of the attacker's land units can take the territory")
        self._before = [place.get(replace(unit, damage=unit.damage - 1)) for unit in self.slots]

    def mask(self, holds: Callable[[int], object]) -> int:
        return sum([1 << slot for slot in range(len(self.slots)) if holds(slot)])

    def having(self, trait: str) -> int:
        return sum([1 << slot for slot, profile in enumerate(self.profiles) if trait in profile.traits])

    def in_domain(self, domain: str) -> int:
        return self.mask(lambda slot: self.profiles[slot].domain == domain)

    def open_to(self, victims: frozenset[str]) -> int:
        return sum([1 << slot for slot, names in enumerate(self.classes) if not victims.isdisjoint(names)])

    def filled(self, groups: Iterable[Group], width: int) -> list[int]:
        left = [0] * width
        for unit, count in groups:
            for slot in self.fills[unit.unflagged(CASUALTY) if unit.flags & CASUALTY else unit]:
                left[slot] += count
        return left

    def units(self, left: Sequence[int], among: int = -1, flags: int = 0) -> Stack:
        """The units in the slots of a mask."""
        return stacked(
            (unit.flagged(flags) if flags else unit, left[slot] - (0 if before is None else left[before]))
            for slot, (unit, before) in enumerate(zip(self.slots, self._before, strict=True))
            if left[slot] and among >> slot & 1
        )

    def by_kind(self, left: Sequence[float]) -> dict[str, float]:
        counts: dict[str, float] = {}
        for slot in self.sinking:
            kind = self.slots[slot].kind
            counts[kind] = counts.get(kind, 0) + left[slot]
        return counts

    def value(self, left: Sequence[float]) -> float:
        return float(sum(map(mul, self.worth, left)))
