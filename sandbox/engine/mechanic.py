"""A mechanic: a bundle of steps, order handlers and changes to other mechanics' rules."""

from __future__ import annotations

from collections.abc import Callable
from functools import cache, update_wrapper
from inspect import CO_VARARGS, CO_VARKEYWORDS
from typing import TYPE_CHECKING, Any, Concatenate, Generic, ParamSpec, TypeVar, cast

from sandbox.model.orders import Order
from sandbox.model.variant import UnitType

if TYPE_CHECKING:
    from sandbox.engine.state import State

P = ParamSpec("P")
R = TypeVar("R")
AnyOrder = TypeVar("AnyOrder", bound=Order)
Step = Callable[..., None]
AnyStep = TypeVar("AnyStep", bound=Step)
Refit = Callable[[UnitType], UnitType]
Sequences = dict[str, tuple[str, ...]]
Handlers = dict[str, Callable[[Any, Any], None]]
"""An order's handlers by phase. A ruling's handler is under the empty name."""


class RuleFunction(Generic[P, R]):
    """Decorates a function that mechanics may amend. Calling it calls the amended version.

    The result is a plain function, since Python calls an object through `*args` several times slower,
    and rules are called by the thousand in a turn.
    """

    default: Callable[Concatenate[State, P], R]

    def __new__(cls, default: Callable[Concatenate[State, P], R]) -> RuleFunction[P, R]:
        return cast("RuleFunction[P, R]", _dispatcher(default))

    if TYPE_CHECKING:

        def __call__(self, state: State, /, *args: P.args, **kwargs: P.kwargs) -> R: ...


def _dispatcher(default: Any) -> Any:
    """A function with the parameters of `default` that calls the ruleset's version of it."""
    code = default.__code__
    assert not code.co_flags & (CO_VARARGS | CO_VARKEYWORDS), "a rule function names all its parameters"
    names = code.co_varnames[: code.co_argcount + code.co_kwonlyargcount]
    maker = _dispatcher_maker(names[: code.co_argcount], names[code.co_argcount :])
    rule = update_wrapper(maker(default), default)
    rule.__dict__["default"] = default
    rule.__defaults__, rule.__kwdefaults__ = default.__defaults__, default.__kwdefaults__  # type: ignore[attr-defined]
    return rule


@cache
def _dispatcher_maker(positional: tuple[str, ...], named: tuple[str, ...]) -> Any:
    parameters = ", ".join((*positional, "*", *named) if named else positional)
    arguments = ", ".join((*positional, *(f"{name}={name}" for name in named)))
    source = f"""
def make(_default):
    def _rule({parameters}):
        return {positional[0]}.rules.functions.get(_rule, _default)({arguments})
    return _rule
"""
    namespace: dict[str, Any] = {}
    exec(compile(source, "<rule function>", "exec"), namespace)
    return namespace["make"]


class Mechanic:
    """A variant is a list of these. Later ones build on, and override, earlier ones."""

    def __init__(self, name: str) -> None:
        self.name = name
        self.keys: set[str] = set()
        self.steps: dict[str, Step] = {}
        self.orders: dict[type[Order], Handlers] = {}
        self.amendments: list[tuple[RuleFunction[..., Any], Callable[..., Any]]] = []
        self.refits: list[tuple[str, Refit]] = []
        self.sequence_changes: list[Callable[[Sequences], None]] = []
        self.recipe: object = None
        """How to make it again in another process, if it cannot be imported there."""

    def cite(self, key: str) -> str:
        """Declare a neutral rule key, which the variant's rule index must then map."""
        self.keys.add(key)
        return key

    def step(self, name: str) -> Callable[[AnyStep], AnyStep]:
        """Register a step: a function of the state and its frame's arguments.

        A step that asks a question is abandoned with all it did, and run again from the top with
        the answer. So whatever the player should see first, such as dice, belongs in an earlier step.
        """

        def register(function: AnyStep) -> AnyStep:
            self.steps[name] = function
            return function

        return register

    def order(
        self, kind: type[AnyOrder], *phases: str
    ) -> Callable[[Callable[[State, AnyOrder], None]], Callable[[State, AnyOrder], None]]:
        """Register the handler of an order, and the phases that take it."""

        def register(handler: Callable[[State, AnyOrder], None]) -> Callable[[State, AnyOrder], None]:
            self.orders.setdefault(kind, {}).update(dict.fromkeys(phases or ("",), handler))
            return handler

        return register

    def amend(
        self, function: RuleFunction[P, R]
    ) -> Callable[[Callable[Concatenate[Callable[..., R], State, P], R]], None]:
        """Wrap a rule function. The wrapper's first argument is the rule as it stood."""
        return lambda wrapper: self.amendments.append((function, wrapper))

    def refit(self, power: str) -> Callable[[Refit], None]:
        """Change the unit types of one power. The function is given each type, after technologies."""
        return lambda change: self.refits.append((power, change))

    def sequence(self, name: str, *steps: str) -> None:
        """Define or replace a list of steps. A step may itself name a sequence."""
        self.sequence_changes.append(lambda sequences: sequences.update({name: steps}))

    def append(self, sequence: str, *steps: str) -> None:
        """Add steps at the end of a list, which may be an empty one left for the purpose."""
        self.sequence_changes.append(lambda lists: lists.update({sequence: (*lists[sequence], *steps)}))

    def insert(self, sequence: str, *steps: str, before: str = "", after: str = "") -> None:
        def change(sequences: Sequences) -> None:
            old = sequences[sequence]
            at = old.index(before) if before else old.index(after) + 1
            sequences[sequence] = (*old[:at], *steps, *old[at:])

        self.sequence_changes.append(change)
