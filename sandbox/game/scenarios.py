"""Playing a scenario."""

import inspect
import warnings
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from sandbox.catalog import ruleset
from sandbox.engine.runner import carry_out, run
from sandbox.engine.state import State
from sandbox.formats.board import built_in
from sandbox.formats.names import Names
from sandbox.formats.notation import faces, notation_of, whole_number
from sandbox.formats.scenario import Scenario, Start
from sandbox.game.cursor import MAX_SEED
from sandbox.game.expectations import check_expectations
from sandbox.game.extras.combined import Extras, FullEditor
from sandbox.game.game import Game, started
from sandbox.game.log import Log
from sandbox.model import edits
from sandbox.model.errors import (
    BadInput,
    ExpectationFailed,
    FileError,
    IllegalOrder,
    SandboxError,
    SandboxWarning,
)
from sandbox.model.position import Frame
from sandbox.rules.setup import opening_position
from sandbox.rules.turns import phases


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


def play_scenario(scenario: Scenario, where: str, report: Callable[[Log], None] | None = None) -> Game:
    """The game at the scenario's end. `report` hears what each step brought about."""
    with _located(where):
        game = _opening(scenario)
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
    method(*args, **kwargs)


def _opening(scenario: Scenario) -> Game:
    # By name only: a scenario from a stranger must not make us read other files.
    variant = Names("variant", dict.fromkeys(built_in(), ())).find(scenario.variant)
    rules = ruleset(variant, scenario.options, scenario.overrides)
    if unknown := [rule for rule in scenario.rules if rule not in rules.data.index.rules]:
        raise BadInput(f"{variant} has no rule {unknown[0]!r}.")
    state = State(rules, opening_position(rules, whole_number(scenario.seed, "The seed", 0, MAX_SEED)))
    if scenario.position:
        with _located("position"):
            _set_up(state, scenario.position)
    return started(rules, run(rules, state.position))


def _set_up(state: State, start: Start) -> None:
    names, rules = notation_of(state.rules), state.rules
    replaced = {names.spaces.find(name) for name in start.units}
    for space in rules.board.spaces if start.board == "empty" else replaced:
        state.position.units[space] = tuple(
            (unit, count)
            for unit, count in state.units(space)
            if rules.domain[unit.kind] == "facility" or not (unit.power in rules.powers or space in replaced)
        )
    for edit in _edits(state, start):
        carry_out(state, edit)
    if start.power or start.phase or start.round is not None:
        phase = Names("phase", dict.fromkeys(phases(state), ())).find(start.phase) if start.phase else ""
        power = names.powers.find(start.power) if start.power else rules.powers[0]
        before_play = [Frame(step) for step in rules.sequences["game"][:-1]]
        first_turn = Frame(
            "round.resume",
            (whole_number(1 if start.round is None else start.round, "The round", 1), power, phase),
        )
        state.position.stack = (first_turn, *reversed(before_play))


def _edits(state: State, start: Start) -> Iterator[edits.Edit]:
    names = notation_of(state.rules)
    space, owner = names.spaces.find, names.owners.find
    for one, other in start.wars:
        yield edits.SetWar(owner(one), owner(other), True)
    for name, power in start.owners.items():
        yield edits.SetOwner(space(name), owner(power))
    for power, technologies in start.technologies.items():
        for technology in technologies:
            yield edits.SetTechnology(names.powers.find(power), names.technologies.find(technology), True)
    for name, forces in start.remove.items():
        for power, army in forces.items():
            yield edits.RemoveUnits(names.army(army), space(name), owner(power))
    for name, added in (*start.units.items(), *start.add.items()):
        for power, army in (added or {}).items():
            yield edits.AddUnits(names.army(army), space(name), owner(power))
    for name, damaged in start.damage.items():
        for units, damage in damaged.items():
            yield edits.SetDamage(names.army(units), space(name), "", damage)
    for economy, amount in start.treasuries.items():
        yield edits.SetTreasury(names.economies.find(economy), amount)
