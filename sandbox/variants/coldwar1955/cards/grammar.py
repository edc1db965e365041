"""What a card is made of: clauses, each a word of the vocabulary with its arguments."""

from collections.abc import Callable, Iterable
from typing import Any, Final, NamedTuple, TypeVar

from sandbox.engine.ruleset import Ruleset
from sandbox.engine.state import State
from sandbox.variants.coldwar1955.core.effects import Span

LASTING: Final = "event.lasting"
"""The rule key under which a card acts."""
PLAYER: Final = "the player"
"""Stands for whoever plays the card, until it is played."""

Clause = tuple[str, tuple[Any, ...], str]
"""A word, its arguments and how long it lasts. Plain, so that it can wait on the stack."""
Function = TypeVar("Function", bound=Callable[..., Any])


class Card(NamedTuple):
    name: str
    year: int | None
    requires: tuple[Clause, ...]
    effects: tuple[Clause, ...]
    text: str


class Reader(NamedTuple):
    """What an argument is checked against."""

    rules: Ruleset
    card_names: list[str]
    requirements: Callable[[Any], tuple[Clause, ...]]
    effects: Callable[[Any], tuple[Clause, ...]]


class Parameter(NamedTuple):
    name: str
    read: Callable[[Reader, Any], Any]
    say: Callable[[Ruleset, Any], str] = lambda _, value: str(value)
    must_exist: bool = False
    """The effect is skipped for a power that has neither land nor units."""
    is_place: bool = False
    optional: bool = False
    """Left out, it is empty text."""


class Source(NamedTuple):
    """The card behind an effect, and the turns for which a lasting one holds."""

    card: str
    span: Span


class Word(NamedTuple):
    """`says` is a template over the arguments in words, or a function of the rules and the arguments."""

    parameters: tuple[Parameter, ...]
    act: Callable[..., Any]
    says: str | Callable[..., str]
    says_not: str = ""
    lasting: bool = False
    check: Callable[..., None] | None = None
    """Raises BadInput for arguments that do not go together."""


class Vocabulary(dict[str, Word]):
    def word(
        self, name: str, *parameters: Parameter, says: str | Callable[..., str], **more: Any
    ) -> Callable[[Function], Function]:
        def register(act: Function) -> Function:
            self[name] = Word(parameters, act, says, **more)
            return act

        return register

    def phrase(self, rules: Ruleset, clause: Clause, *, negated: bool = False) -> str:
        name, arguments, lasts = clause
        word = self[name]
        if negated and not word.says_not:
            return f"it is not so that {self.phrase(rules, clause)}"
        says = word.says_not if negated else word.says
        if isinstance(says, str):
            text = says.format(*(p.say(rules, a) for p, a in zip(word.parameters, arguments, strict=True)))
        else:
            text = says(rules, *arguments)
        return f"{text} {_duration_text(lasts)}" if word.lasting else text

    def phrases(self, rules: Ruleset, clauses: Iterable[Clause]) -> list[str]:
        return [self.phrase(rules, clause) for clause in clauses]


def _duration_text(lasts: str) -> str:
    if lasts == "permanent":
        return "for the rest of the game"
    return lasts.replace("next", "in the next complete", 1) if lasts.startswith("next") else f"for {lasts}"


def as_played(state: State, part: Any) -> Any:
    """A clause, or a part of one, with the mover in the player's place."""
    if isinstance(part, tuple):
        return tuple(as_played(state, each) for each in part)
    return state.mover if part == PLAYER else part
