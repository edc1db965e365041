"""Playing a scenario."""

import inspect
import warnings
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext
from os import PathLike
from typing import Any

from sandbox.catalog import ruleset
from sandbox.engine.ruleset import Ruleset
from sandbox.formats.board import built_in
from sandbox.formats.files import as_path
from sandbox.formats.names import Names, words
from sandbox.formats.notation import faces, whole_number
from sandbox.formats.options import chosen_options
from sandbox.formats.scenario import Scenario, Start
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


_ACTIONS = Names(
    "step",
    dict.fromkeys(
        (
            *_orders(Extras),
            *(f"edit.{name}" for name in _orders(FullEditor)),
            *("play", "undo", "redo", "dice", "expect", "refused"),
        ),
        (),
    ),
)


@contextmanager
def _located(where: str) -> Iterator[None]:
    try:
        yield
    except SandboxError as error:
        kind = ExpectationFailed if isinstance(error, ExpectationFailed) else FileError
        raise kind(f"{where}: {error}") from error


def play_scenario(
    scenario: Scenario, where: str, report: Callable[[Log], None] | None = None, board: Board = None
) -> Game:
    """The game at the scenario's end. `report` hears what each step brought about."""
    with _located(where):
        game = _opening(scenario, board)
    owed = 0
    for number, step in enumerate(scenario.steps, 1):
        with _located(f"{where}, step {number}"), warnings.catch_warnings():
            warnings.simplefilter("ignore", SandboxWarning)
            before, parts = game._node, _parts(step)
            if "dice" in parts:
                _check_dice(scenario, owed, finished=True)
                owed = len(faces(parts["dice"]))
            _take_step(game, parts)
            log = game._events_between(before, game._node) if game.moment > before.depth else Log()
            owed -= sum(
                len(roll["dice"]) for event in log if event.kind == "roll" for roll in event.data["rolls"]
            )
            _check_dice(scenario, owed, finished=number == len(scenario.steps))
            if "expect" in parts:
                check_expectations(game, parts["expect"])
        if report:
            report(log)
    return game


def _check_dice(scenario: Scenario, owed: int, *, finished: bool) -> None:
    if scenario.exact_dice and (owed < 0 or (owed and finished)):
        raise ExpectationFailed(
            f"{owed} of the dice given were not rolled."
            if owed > 0
            else f"{-owed} more dice were rolled than given."
        )


def _parts(step: str | dict[str, Any]) -> dict[str, Any]:
    parts = {
        _ACTIONS.exactly(name): value
        for name, value in ({step: None} if isinstance(step, str) else step).items()
    }
    if len(parts.keys() - {"dice", "expect", "note", "refused"}) > 1:
        raise BadInput(f"a step gives one order, but this has {', '.join(parts)}.")
    return parts


def _take_step(game: Game, parts: dict[str, Any]) -> None:
    if "note" in parts:
        game.note(str(parts["note"]))
    if "dice" in parts:
        game.load_dice(parts["dice"])
    name = next(iter(parts.keys() - {"dice", "expect", "note", "refused"}), None)
    wanted = parts.get("refused")
    if name is None:
        if wanted:
            raise BadInput("`refused` needs an order in the same step.")
        return
    try:
        _call(game, name, parts[name])
    except IllegalOrder as refusal:
        if not wanted:
            raise
        if wanted is not True and refusal.rule != wanted:
            raise ExpectationFailed(f"expected a refusal under {wanted}, but got: {refusal}") from None
    else:
        if wanted:
            raise ExpectationFailed(f"{name} was expected to be refused, but was accepted.")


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


def _opening(scenario: Scenario, board: Board) -> Game:
    rules = _rules(scenario, board)
    if unknown := [rule for rule in scenario.rules if rule not in rules.data.index.rules]:
        raise BadInput(f"{rules.name} has no rule {unknown[0]!r}.")
    seed = whole_number(scenario.seed, "The seed", 0, MAX_SEED)
    with _located("position") if scenario.position else nullcontext():
        return started(rules, first_moments(rules, seed, scenario.position or Start()))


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
