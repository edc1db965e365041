"""A ruleset: one variant's data and mechanics under chosen options. Fixed, and shared by all its games."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Iterable, Mapping
from types import MethodType
from typing import Any

from msgspec.structs import replace

from sandbox.engine.mechanic import Handlers, Mechanic, Refit, RuleFunction, Sequences, Step
from sandbox.engine.rehearsals import Rehearsals
from sandbox.model.board import Board
from sandbox.model.errors import BadInput
from sandbox.model.interning import interned
from sandbox.model.orders import Order
from sandbox.model.variant import UnitChange, UnitType, VariantData

_NUMBERS = ("cost", "attack", "defense", "move", "hits")
_MEMOS_KEPT = 8
ENGINE_KEYS = frozenset({"game.phases"})


def changed(unit: UnitType, change: UnitChange) -> UnitType:
    numbers = {field: value for field in _NUMBERS if (value := getattr(change, field)) is not None}
    traits = {name: value for name, value in (unit.traits | change.traits).items() if value}
    prices = unit.prices if change.cost is None else dict.fromkeys(unit.prices, change.cost)
    return replace(unit, traits=traits, prices=prices, **numbers)


def boosted(unit: UnitType, bonuses: Mapping[str, int]) -> UnitType:
    numbers = {
        name: getattr(unit, name) + n
        for name, n in bonuses.items()
        if name in _NUMBERS and getattr(unit, name)
    }
    traits = {name: n + bonuses.get(name, 0) for name, n in unit.traits.items()}
    prices = {power: price + bonuses.get("cost", 0) for power, price in unit.prices.items()}
    return replace(unit, traits=traits, prices=prices, **numbers)


def with_heirs(types: Mapping[str, UnitType], new: UnitType) -> dict[str, UnitType]:
    """The types with one changed. Units that have it as their parent follow, wherever they were alike."""
    old, result = types.get(new.id, new), {**types, new.id: new}
    for heir in types.values():
        if heir.parent == new.id:
            numbers = {
                n: getattr(new, n) for n in _NUMBERS if getattr(heir, n) == getattr(old, n) != getattr(new, n)
            }
            traits = {
                name: new.traits.get(name, 0)
                for name in old.traits | new.traits
                if heir.traits.get(name) == old.traits.get(name)
            }
            result[heir.id] = changed(heir, UnitChange(traits=traits, **numbers))
    return result


class Ruleset:
    opened_from = ""
    """The save that its data came from, if any."""

    def __init__(self, data: VariantData, options: Mapping[str, Any], mechanics: Iterable[Mechanic]) -> None:
        played = ("settings", "spaces", "links", "units", "setup")
        self.data = data = replace(data, **{name: interned(getattr(data, name)) for name in played})
        self.name = data.name
        self.settings = data.settings
        self.options = dict(options)
        self.board = Board(data.spaces, data.links)
        self.unit_types = {unit.id: unit for unit in data.units}
        self.domain = {unit.id: unit.domain for unit in data.units}
        self.aircraft = frozenset(unit.id for unit in data.units if unit.domain == "air")
        self.owners = {power.name: power for power in data.settings.powers}
        self.side = {power.name: power.side for power in data.settings.powers}
        self.powers = tuple(power.name for power in data.settings.powers if power.economies)
        self.movers = tuple(power for power in self.powers if not self.owners[power].played_by)
        self.economies = {e.name: e for power in data.settings.powers for e in power.economies}
        self.power_of = {e.name: power.name for power in data.settings.powers for e in power.economies}
        self.capitals = {e.capital: e.name for e in self.economies.values() if e.capital}
        self.passages = {
            pair: passage
            for passage in data.settings.passages
            for pair in (passage.zones, passage.zones[::-1])
        }
        self.steps: dict[str, Step] = {}
        self.sequences: Sequences = {}
        self.orders: dict[type[Order], Handlers] = {}
        self.functions: dict[RuleFunction[..., Any], Callable[..., Any]] = {}
        self.memos: deque[tuple[object, dict[Any, Any]]] = deque(maxlen=_MEMOS_KEPT)
        self.rehearsals = Rehearsals()
        self.recipes: list[Any] = []
        self._refits: list[tuple[str, Refit]] = []
        self._profiles: dict[tuple[frozenset[str], str], dict[str, UnitType]] = {}
        self.latest_profiles: tuple[object, dict[str, dict[str, UnitType]]] = (None, {})
        """A position's `techs`, which are never changed in place, and each owner's unit types with them."""
        self._having: dict[str, tuple[str, ...]] = {}
        self._assemble(mechanics)

    def _assemble(self, mechanics: Iterable[Mechanic]) -> None:
        keys = set(ENGINE_KEYS) | {passage.rule for passage in self.settings.passages}
        for mechanic in mechanics:
            keys |= mechanic.keys
            self.steps |= mechanic.steps
            self._refits += mechanic.refits
            self.recipes += [mechanic.recipe] if mechanic.recipe else []
            for kind, handlers in mechanic.orders.items():
                self.orders[kind] = self.orders.get(kind, {}) | handlers
            for function, wrapper in mechanic.amendments:
                # As `partial`, but Python calls a bound method without leaving the interpreter's loop.
                self.functions[function] = MethodType(wrapper, self.functions.get(function, function.default))
            for change in mechanic.sequence_changes:
                change(self.sequences)
        if unmapped := sorted(keys - self.data.index.keys.keys()):
            raise BadInput(f"The rule index of {self.name} has no rule for: {', '.join(unmapped)}.")
        named = {step for steps in self.sequences.values() for step in steps}
        if unknown := sorted(step for step in named if not self.has_step(step)):
            raise BadInput(f"{self.name} lists steps that no mechanic provides: {', '.join(unknown)}.")

    def has_step(self, name: str) -> bool:
        """In a sequence, "step:argument" runs that step with that first argument."""
        return name in self.sequences or name.partition(":")[0] in self.steps

    def amends(self, function: RuleFunction[..., Any]) -> bool:
        """Whether any mechanic has changed this rule. If none has, a caller may count on its default."""
        return function in self.functions

    def rule_id(self, key: str) -> str:
        return self.data.index.keys[key] if key else ""

    def orders_in(self, phase: str) -> list[str]:
        return [kind.name for kind, handlers in self.orders.items() if phase in handlers]

    def having(self, trait: str) -> tuple[str, ...]:
        """The unit kinds with a trait, before any technology."""
        if trait not in self._having:
            self._having[trait] = tuple(unit.id for unit in self.data.units if trait in unit.traits)
        return self._having[trait]

    def counts_as(self, kind: str) -> str:
        """A special unit's parent; any other unit's own kind."""
        return self.unit_types[kind].parent or kind

    def list_price(self, power: str, kind: str) -> int:
        """What a unit costs that power, before any technology."""
        unit = self.unit_types[kind]
        return unit.prices.get(power, unit.cost)

    def profiles(self, techs: frozenset[str], power: str = "") -> dict[str, UnitType]:
        """The unit types as a power with these technologies has them."""
        if (types := self._profiles.get((techs, power))) is None:
            types = {k: replace(unit, cost=self.list_price(power, k)) for k, unit in self.unit_types.items()}
            known = [each for tech, each in self.settings.technologies.items() if tech in techs]
            changes = [change for technology in known for change in technology.changes.items()]
            for kind, change in changes:
                types = with_heirs(types, changed(types[kind], change))
            for kind, change in changes:
                types = with_heirs(types, boosted(types[kind], change.add))
            for owner, refit in self._refits:
                if owner == power:
                    types = {kind: refit(unit) for kind, unit in types.items()}
            self._profiles[techs, power] = types
        return types
