"""House rules written in Python, outside the package. See docs/house-rules.md."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any, NamedTuple, TypeVar

from msgspec.structs import replace

from sandbox.engine.mechanic import Mechanic
from sandbox.engine.state import Refusal, State
from sandbox.formats.notation import notation_of, whole_number
from sandbox.model.errors import BadInput
from sandbox.model.position import Battle
from sandbox.model.units import Unit, with_cargo
from sandbox.model.variant import Rule, RuleIndex, VariantData
from sandbox.rules.accounts import credit
from sandbox.rules.combat.fire_plan import strength, why_powers_matter
from sandbox.rules.movement.routes import entry_ban
from sandbox.rules.movement.search import flights
from sandbox.rules.purchase import sale_ban
from sandbox.rules.relations import city_in, free_economies, value_of
from sandbox.rules.wording import counted


@dataclass(frozen=True)
class Case:
    """What a house rule is asked about, and the position in which it is asked."""

    _state: State = field(repr=False)
    power: str
    unit: str = ""
    space: str = ""
    source: str = ""
    attacking: bool = False
    battle_round: int = 0
    usual: int = 0

    @property
    def round(self) -> int:
        return self._state.position.round

    @property
    def phase(self) -> str:
        return self._state.phase

    def owner(self, space: str) -> str:
        """Empty at sea."""
        return self._state.position.owner.get(self._space(space), "")

    def value(self, space: str) -> int:
        return value_of(self._state, self._space(space)) if self.owner(space) else 0

    def victory_city(self, space: str) -> str:
        """Empty if there is none."""
        return city_in(self._state, self._space(space))

    def count(self, unit: str = "", space: str = "", power: str = "") -> int:
        """How many units there are, cargo included. What is left out is not restricted."""
        state, names = self._state, notation_of(self._state.rules)
        kind, whose = unit and names.kind(unit), power and names.powers.find(power)
        stacks = [state.units(self._space(space))] if space else state.position.units.values()
        groups = (group for stack in stacks for group in with_cargo(stack))
        return sum(n for each, n in groups if kind in ("", each.kind) and whose in ("", each.power))

    def _space(self, name: str) -> str:
        return notation_of(self._state.rules).spaces.find(name)


Verdict = TypeVar("Verdict", bound=Callable[[Case], Any])

_defined: dict[str, "HouseRule"] = {}
"""By name, so that a save finds its house rules again."""


class Recipe(NamedTuple):
    """A house rule as its author wrote it, which is all that another process needs."""

    name: str
    summary: str
    verdicts: tuple[tuple[str, Callable[[Case], Any]], ...] = ()
    """Each of its functions, after the name of the method that decorated it."""


class HouseRule:
    """A named change to the rules, for `new_game`. Its methods decorate functions of a `Case`."""

    def __init__(self, name: str, summary: str) -> None:
        if not isinstance(name, str) or not re.fullmatch(r"[a-z][a-z0-9_]*", name):
            raise BadInput(f"A house rule's name is lower-case words joined by _, not {name!r}.")
        if not isinstance(summary, str) or not summary.strip():
            raise BadInput(f"The house rule {name} needs a sentence that says what it does.")
        self.name, self.summary = name, summary
        self._mechanic = Mechanic(_rule_id(name))
        self._key = self._mechanic.cite(_rule_id(name))
        self._mechanic.recipe = self._recipe = Recipe(name, summary)
        _defined[name] = self

    def __repr__(self) -> str:
        return f"<House rule {self.name}: {self.summary}>"

    def hits_on(self, decide: Verdict) -> Verdict:
        """What a unit hits on in a round of battle, before support. `case.usual` leaves it as it is."""

        @self._mechanic.amend(strength)
        def _(base: Callable[..., int], state: State, battle: Battle, side: str, unit: Unit) -> int:
            usual = base(state, battle, side, unit)
            case = Case(
                state, unit.power, unit.kind, battle.space, "", side == "attacker", battle.round, usual
            )
            return whole_number(decide(case), self._answer_to("hits_on"), 0, max(6, usual))

        self._mechanic.amend(why_powers_matter)(lambda base, state: "a house rule may depend on the place.")
        self._note("hits_on", decide)
        return decide

    def may_enter(self, decide: Verdict) -> Verdict:
        """Whether a unit may step from `case.source` into `case.space`, where the other rules let it."""

        @self._mechanic.amend(entry_ban)
        def _(
            base: Callable[..., Refusal | None], state: State, unit: Unit, here: str, there: str
        ) -> Refusal | None:
            return base(state, unit, here, there) or self._refusal(
                decide(Case(state, unit.power, unit.kind, there, here)),
                "may_enter",
                f"{state.profile(unit).plural} may not enter {there} from {here}.",
            )

        @self._mechanic.amend(flights)
        def _(base: Callable[..., Any], state: State, *given: Any, **named: Any) -> Any:
            # Remembered routes assume that it does not matter where units stand.
            state.memo().clear()
            return base(state, *given, **named)

        self._note("may_enter", decide)
        return decide

    def may_buy(self, decide: Verdict) -> Verdict:
        """Whether a power may buy a kind of unit, where the other rules let it."""

        @self._mechanic.amend(sale_ban)
        def _(base: Callable[..., Refusal | None], state: State, kind: str) -> Refusal | None:
            return base(state, kind) or self._refusal(
                decide(Case(state, state.power, kind)),
                "may_buy",
                f"{state.power} may not buy {state.rules.unit_types[kind].plural}.",
            )

        self._note("may_buy", decide)
        return decide

    def extra_income(self, decide: Verdict) -> Verdict:
        """The IPCs that a power gains, or loses, on top of the income that it has just collected."""
        step = f"{self._key}.income.{len(self._mechanic.steps)}"
        self._mechanic.insert("income", step, after="income.collect")

        @self._mechanic.step(step)
        def _(state: State) -> None:
            for economy in free_economies(state)[:1]:
                wanted = whole_number(
                    decide(Case(state, state.power)), self._answer_to("extra_income"), -9_999
                )
                if amount := max(wanted, -state.position.treasury[economy]):
                    change = f"{'gains' if amount > 0 else 'loses'} {counted(abs(amount), 'IPC')}"
                    credit(
                        state,
                        economy,
                        amount,
                        "house_rule",
                        f"{economy} {change} by a house rule.",
                        self._key,
                    )

        self._note("extra_income", decide)
        return decide

    def _note(self, question: str, decide: Callable[[Case], Any]) -> None:
        verdicts = (*self._recipe.verdicts, (question, decide))
        self._mechanic.recipe = self._recipe = self._recipe._replace(verdicts=verdicts)

    def _answer_to(self, question: str) -> str:
        return f"The answer of the house rule {self.name} to {question}"

    def _refusal(self, allowed: object, question: str, reason: str) -> Refusal | None:
        if not isinstance(allowed, bool):
            raise BadInput(f"{self._answer_to(question)} must be True or False, not {allowed!r}.")
        return None if allowed else Refusal(self._key, reason)


@contextmanager
def defining(recipes: Iterable[Recipe]) -> Iterator[None]:
    """Within this, those names mean these rules, whatever has been defined under them since."""
    before = dict(_defined)
    try:
        for recipe in recipes:
            rule = HouseRule(recipe.name, recipe.summary)
            for question, decide in recipe.verdicts:
                getattr(rule, question)(decide)
        yield
    finally:
        _defined.update(before)


def _rule_id(name: str) -> str:
    return f"house.{name}"


def with_house_rules(data: VariantData, rules: HouseRule | Sequence[HouseRule]) -> VariantData:
    chosen: Sequence[Any] = rules if isinstance(rules, list | tuple) else [rules]
    if wrong := [each for each in chosen if not isinstance(each, HouseRule)]:
        raise BadInput(f"house_rules takes rules made with HouseRule(name, summary), not {wrong[0]!r}.")
    _defined.update({rule.name: rule for rule in chosen})
    names = tuple(dict.fromkeys([*data.settings.house_rules, *(rule.name for rule in chosen)]))
    return replace(data, settings=replace(data.settings, house_rules=names))


def missing_house_rules(data: VariantData) -> list[str]:
    return [name for name in data.settings.house_rules if name not in _defined]


def indexed(data: VariantData) -> VariantData:
    """With its house rules in its rule index."""
    entries = {
        _rule_id(name): Rule(_defined[name].summary, "House rules") for name in data.settings.house_rules
    }
    index = RuleIndex(data.index.rules | entries, data.index.keys | {key: key for key in entries})
    return replace(data, index=index) if entries else data


def house_mechanics(data: VariantData) -> list[Mechanic]:
    return [_defined[name]._mechanic for name in data.settings.house_rules]
