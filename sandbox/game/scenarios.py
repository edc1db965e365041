"""Playing a scenario."""

import inspect
import warnings
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager, nullcontext
from os import PathLike
from typing import Any, NamedTuple

from sandbox.catalog import ruleset
from sandbox.engine.ruleset import Ruleset
from sandbox.formats.board import built_in
from sandbox.formats.files import as_path
from sandbox.formats.names import Names, words
from sandbox.formats.notation import faces, whole_number
from sandbox.formats.options import chosen_options
from sandbox.formats.scenario import Scenario, Start, Step
from sandbox.formats.tidying import nearest
from sandbox.game.cursor import MAX_SEED
from sandbox.game.expectations import check_expectations
from sandbox.game.extras.combined import Extras, FullEditor
from sandbox.game.game import Game, started
from sandbox.game.log import Log
from sandbox.game.starting import first_moments
from sandbox.model.errors import (
    BadInput,
    ExpectationFailed,
    FileError,
    IllegalOrder,
    SandboxError,
    SandboxWarning,
)
from sandbox.model.events import Event
from sandbox.model.questions import Question

Board = Game | str | PathLike[str] | None
"""What a scenario is played on in place of its `variant`: a folder, or the board and rules of a game."""

MAX_PLAYED = 200
"""Rounds or turns in one step, since opening a scenario plays it."""


def _orders(owner: type) -> list[str]:
    """The public methods that change a game, known by returning what happened."""
    methods = inspect.getmembers(owner, inspect.isfunction)
    return [
        n for n, method in methods if n[0] != "_" and method.__annotations__.get("return") in (Log, "Log")
    ]


_REMARKS = frozenset({"dice", "expect", "note", "refused", "rule", "focus"})
"""The keys of a step that are not its order."""
_ACTIONS = Names(
    "step",
    dict.fromkeys(
        (
            *_orders(Extras),
            *(f"edit.{name}" for name in _orders(FullEditor)),
            *("play", "undo", "redo", "dice", "expect", "refused", "rule", "focus"),
        ),
        (),
    ),
)


@contextmanager
def located(where: str) -> Iterator[None]:
    try:
        yield
    except SandboxError as error:
        kind = ExpectationFailed if isinstance(error, ExpectationFailed) else FileError
        raise kind(f"{where}: {error}") from error


class Played(NamedTuple):
    """A step that has been taken."""

    log: Log
    note: str
    rules: tuple[str, ...]
    focus: tuple[str, ...]
    order: str
    arguments: Any
    refusal: IllegalOrder | None
    asked: Question | None
    """The question that was open before it."""


def play_scenario(
    scenario: Scenario, where: str, report: Callable[[Log], None] | None = None, board: Board = None
) -> Game:
    """The game at the scenario's end. `report` hears what each step brought about."""
    game = opening(scenario, where, board)
    for played in play_steps(game, scenario.steps, where, exact_dice=scenario.exact_dice):
        if report:
            report(played.log)
    return game


def play_steps(
    game: Game, steps: Sequence[Step], where: str, *, exact_dice: bool = False
) -> Iterator[Played]:
    """Takes each step as it is asked for."""
    owed = 0
    for number, step in enumerate(steps, 1):
        with located(f"{where}, step {number}"), warnings.catch_warnings():
            warnings.simplefilter("ignore", SandboxWarning)
            before, asked, parts = game._node, game.pending, _parts(step)
            if exact_dice and "dice" in parts:
                _check_dice(owed, finished=True)
                owed = len(faces(parts["dice"]))
            rules, focus = known_rules(game, parts.get("rule")), known_spaces(game, parts.get("focus"))
            order = next(iter(parts.keys() - _REMARKS), "")
            refusal = _take_step(game, order, parts)
            log = game._events_between(before, game._node) if game.moment > before.depth else Log()
            if exact_dice:
                owed -= dice_rolled(log)
                _check_dice(owed, finished=number == len(steps))
            if "expect" in parts:
                check_expectations(game, parts["expect"])
        yield Played(log, str(parts.get("note") or ""), rules, focus, order, parts.get(order), refusal, asked)


def dice_rolled(events: Iterable[Event]) -> int:
    return sum(len(roll["dice"]) for event in events if event.kind == "roll" for roll in event.data["rolls"])


def _one_or_more(given: Any) -> list[str]:
    return [str(each) for each in given] if isinstance(given, list) else [] if given is None else [str(given)]


def known_rules(game: Game, given: Any) -> tuple[str, ...]:
    index = game._rules.data.index.rules
    for rule in (rules := _one_or_more(given)):
        if rule not in index:
            advice = f" Did you mean {near}?" if (near := nearest(rule, index, 70)) else ""
            raise BadInput(f"{game.variant} has no rule {rule[:80]!r}.{advice}")
    return tuple(rules)


def known_spaces(game: Game, given: Any) -> tuple[str, ...]:
    with located("focus"):
        return tuple(map(game._names.spaces.find, _one_or_more(given)))


def _check_dice(owed: int, *, finished: bool) -> None:
    if owed < 0 or (owed and finished):
        raise ExpectationFailed(
            f"{owed} of the dice given were not rolled."
            if owed > 0
            else f"{-owed} more dice were rolled than given."
        )


def _parts(step: Step) -> dict[str, Any]:
    parts = {
        _ACTIONS.exactly(name): value
        for name, value in ({step: None} if isinstance(step, str) else step).items()
    }
    if len(parts.keys() - _REMARKS) > 1:
        raise BadInput(f"a step gives one order, but this has {', '.join(parts)}.")
    if isinstance(parts.get("note"), dict | list):
        raise BadInput("a note is text. Put it in quotes if it has a colon or begins with a bracket.")
    return parts


def _take_step(game: Game, order: str, parts: dict[str, Any]) -> IllegalOrder | None:
    """Returns the refusal, if the step expects one."""
    if "note" in parts:
        game.note(str(parts["note"]))
    if "dice" in parts:
        game.load_dice(parts["dice"])
    wanted = parts.get("refused")
    if not order:
        if wanted:
            raise BadInput("`refused` needs an order in the same step.")
        return None
    try:
        _call(game, order, parts[order])
    except IllegalOrder as refusal:
        if not wanted:
            raise
        if wanted is not True and refusal.rule != wanted:
            raise ExpectationFailed(f"expected a refusal under {wanted}, but got: {refusal}") from None
        return refusal
    if wanted:
        raise ExpectationFailed(f"{order} was expected to be refused, but was accepted.")
    return None


def _call(game: Game, name: str, arguments: Any) -> None:
    """A list gives arguments in order, a mapping gives them by name, and anything else is the only one."""
    method = (
        getattr(game.edit, name.removeprefix("edit.")) if name.startswith("edit.") else getattr(game, name)
    )
    args = (
        arguments
        if isinstance(arguments, list)
        else []
        if arguments is None or isinstance(arguments, dict)
        else [arguments]
    )
    signature = inspect.signature(method)
    known = Names(f"argument of {name}", dict.fromkeys(signature.parameters, ()))
    kwargs = (
        {known.exactly(key): value for key, value in arguments.items()} if isinstance(arguments, dict) else {}
    )
    for key, parameter in signature.parameters.items():
        if parameter.kind is parameter.VAR_POSITIONAL and key in kwargs:
            given = kwargs.pop(key)
            args = given if isinstance(given, list) else [given]
    try:
        signature.bind(*args, **kwargs)
    except TypeError as error:
        raise BadInput(f"{name} takes {', '.join(signature.parameters) or 'nothing'}: {error}.") from None
    if name == "play":
        for key, value in signature.bind(*args, **kwargs).arguments.items():
            if key != "bots" and value is not None:
                whole_number(value, f"In a scenario, {key}", 0, MAX_PLAYED)
    method(*args, **kwargs)


def opening(scenario: Scenario, where: str, board: Board = None) -> Game:
    """The game before the first step."""
    with located(where):
        rules = _rules(scenario, board)
        seed = whole_number(scenario.seed, "The seed", 0, MAX_SEED)
        with located("position") if scenario.position else nullcontext():
            game = started(rules, first_moments(rules, seed, scenario.position or Start()))
        known_rules(game, scenario.rules)
        known_spaces(game, scenario.focus)
    return game


def _rules(scenario: Scenario, board: Board) -> Ruleset:
    if isinstance(board, Game):
        rules = board._rules
        if words(rules.name) != words(scenario.variant):
            raise BadInput(
                f"It is for the board {scenario.variant[:80]!r}, not {rules.name!r}. Open that first."
            )
        same_options = chosen_options(rules.data, scenario.options) == rules.options
        if not same_options or scenario.overrides != rules.data.overrides:
            raise BadInput("Its options or overrides are not those of the game whose board it is to use.")
        return rules
    if board is not None:
        return ruleset(as_path(board), scenario.options, scenario.overrides)
    if scenario.own_board:
        raise BadInput(
            f"It was written for a board or house rules of your own, {scenario.variant[:80]!r}. Open such a "
            "game in the Workbench first, or give its folder or the game: load(path, board=...)."
        )
    # By name only: a scenario from a stranger must not make us read other files.
    variant = Names("variant", dict.fromkeys(built_in(), ())).find(scenario.variant)
    return ruleset(variant, scenario.options, scenario.overrides)
