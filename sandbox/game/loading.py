"""Opening a save or a scenario."""

import os
import warnings
from pathlib import Path

from sandbox.catalog import absent_rules, saved_ruleset
from sandbox.engine.history import History
from sandbox.formats.files import as_path, blaming, read_text
from sandbox.formats.names import Names
from sandbox.formats.notation import whole_number
from sandbox.formats.save import Save, is_save, nodes_running, parse_save
from sandbox.formats.scenario import Scenario, parse_scenarios
from sandbox.game.exchange import TABLE_FILES
from sandbox.game.game import Game
from sandbox.game.opened import OpenedGame
from sandbox.game.scenarios import Board, play_scenario
from sandbox.game.triplea.importing import is_triplea, load_triplea
from sandbox.model.errors import BadInput, FileError, SandboxWarning, UnknownName
from sandbox.resources import SCENARIOS


def load(source: str | os.PathLike[str], number: int | None = None, *, board: Board = None) -> Game:
    """Open a save, or play a scenario to its end: a file, or a built-in one such as "lhtr/sample_a".

    `number` picks one scenario, counting from 1, from a file that holds several. A scenario written for a
    board of your own needs that `board`: its folder, or a game on it.
    A TripleA game XML opens too; `load_triplea` can also say whose turn it is.
    """
    path = locate(source)
    if is_triplea(path):
        return load_triplea(path)
    content = read_file(path)
    if isinstance(content, Save):
        return restore(content, str(path))
    return play_scenario(*numbered(content, number, path), board=board)


def numbered(scenarios: list[Scenario], number: int | None, path: Path) -> tuple[Scenario, str]:
    """One of a file's scenarios, and how errors name it."""
    if number is None and len(scenarios) > 1:
        raise BadInput(f"{path} holds {len(scenarios)} scenarios. Say which with number=.")
    chosen = whole_number(1 if number is None else number, "The scenario's number", 1, len(scenarios))
    return scenarios[chosen - 1], f"{path}, scenario {chosen}" if len(scenarios) > 1 else str(path)


def find_scenario(source: str | os.PathLike[str], number: int | None = None) -> tuple[Scenario, str]:
    """A scenario by its name or path, not yet played."""
    content = read_file(path := locate(source))
    if isinstance(content, Save):
        raise FileError(f"{path}: a save, not a scenario. Open it with load().")
    return numbered(content, number, path)


def locate(source: str | os.PathLike[str]) -> Path:
    """The file at this path or, failing that, the built-in scenario of this name."""
    path = as_path(source)
    # Unlike Path's, these tests never raise, not even for a name that is too long.
    if os.path.isdir(path):  # noqa: PTH112
        raise FileError(f"{path}: a folder, not a save or a scenario. A board's folder goes to new_game().")
    if os.path.exists(path) or not isinstance(source, str) or path.suffix or path.is_absolute():  # noqa: PTH110
        return path
    files = {
        f.relative_to(SCENARIOS).with_suffix("").as_posix(): f for f in sorted(SCENARIOS.rglob("*.yaml"))
    }
    names = Names("file or scenario", {name: [file.stem] for name, file in files.items()})
    if source in files or len(same := [name for name, file in files.items() if file.stem == source]) < 2:
        return files[names.exactly(source)]
    raise UnknownName(f"{source!r} could be more than one scenario: {', '.join(same)}.", same)


def read_file(path: Path) -> Save | list[Scenario]:
    if path.suffix.casefold() in TABLE_FILES:
        raise FileError(
            f"{path}: a table has no variant. Start a game, and call its set_position() with this."
        )
    text, suffix = read_text(path), path.suffix.casefold()
    if is_save(text) or suffix == ".json" or (suffix not in (".yaml", ".yml") and text.lstrip()[:1] == "{"):
        return parse_save(text, str(path))
    return parse_scenarios(text, str(path))


def restore(save: Save, where: str) -> Game:
    with blaming(where):
        rules = saved_ruleset(save.data, save.options)
    rules.opened_from = where
    game = OpenedGame(rules, History(save.lines), save.line, save.node)
    game._undone, game._outdated = save.line.tip if save.undone else None, save.outdated
    if reason := absent_rules(save.data):
        game._read_only = f"This game is read-only: {reason}"
        warnings.warn(game._read_only, SandboxWarning, stacklevel=3)
        return game
    game._outdated |= nodes_running(save.lines, lambda frame: not rules.has_step(frame.step))
    if save.node in game._outdated and not game.result:
        game.resume()
    return game
