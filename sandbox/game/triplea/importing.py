"""Starting a game from a TripleA game file."""

import os
import warnings
from pathlib import Path
from secrets import randbelow
from typing import Any

from sandbox.catalog import ruleset, variant_data
from sandbox.engine.ruleset import Ruleset
from sandbox.engine.runner import run
from sandbox.engine.state import State
from sandbox.formats.files import as_path, blaming, read_bytes
from sandbox.formats.names import Names, words
from sandbox.formats.notation import notation_of, whole_number
from sandbox.formats.triplea.dialect import glossary, space_name
from sandbox.formats.triplea.game_file import EXPORT_STEPS, GameFile, is_xml, parse_game_file
from sandbox.game.cursor import MAX_SEED
from sandbox.game.game import Game, started
from sandbox.game.triplea.calls import FROM_TRIPLEA
from sandbox.game.triplea.differences import rule_differences
from sandbox.game.triplea.transfer import Transfer, abridged
from sandbox.model.errors import FileError, SandboxWarning
from sandbox.model.position import Frame
from sandbox.rules.edits import oddities
from sandbox.rules.setup import opening_position
from sandbox.rules.turns import phases
from sandbox.rules.wording import counted

_LEAST_LIKENESS = 0.85


def is_triplea(path: Path) -> bool:
    return path.suffix.casefold() in (".xml", ".tsvg") or is_xml(read_bytes(path))


def refuse_save(name: str) -> None:
    if name.casefold().endswith(".tsvg"):
        raise FileError(f"{name}: {EXPORT_STEPS}")


def load_triplea(
    path: str | os.PathLike[str],
    *,
    power: str | None = None,
    phase: str | None = None,
    round: int | None = None,
    variant: str | Path | None = None,
    seed: int | None = None,
) -> Game:
    """The position in a TripleA game XML. `game.triplea_notes` lists what could not be carried over.

    The file does not say whose turn it is, so give `power` and `phase`. The variant goes by the board.
    """
    file = as_path(path)
    refuse_save(str(file))
    content = parse_game_file(read_bytes(file), str(file))
    game = game_from(content, str(file), power=power, phase=phase, round=round, variant=variant, seed=seed)
    notes = counted(len(game.triplea_notes), "note")
    text = f"Not all of a TripleA game carries over. See the {notes} in game.triplea_notes."
    warnings.warn(text, SandboxWarning, stacklevel=2)
    return game


def game_from(
    file: GameFile,
    where: str,
    *,
    power: str | None = None,
    phase: str | None = None,
    round: int | None = None,
    variant: str | Path | None = None,
    seed: int | None = None,
) -> Game:
    with blaming(where):
        rules = _rules_for(file, variant or _matching_variant(file))
    seed = randbelow(1_000_000) if seed is None else whole_number(seed, "The seed", 0, MAX_SEED)
    state = State(rules, opening_position(rules, seed))
    mover = notation_of(rules).powers.find(power) if power else rules.movers[0]
    first_phase = Names("phase", dict.fromkeys(phases(state), ())).find(phase) if phase else ""
    number = (file.round or 1) if round is None else whole_number(round, "The round", 1)
    with blaming(where):
        notes = Transfer(file, state).carry_over()
    if file.round and not power:
        notes.insert(0, f"An export does not say whose turn it is, so round {number} starts with {mover}.")
    notes += [*oddities(state), *rule_differences(file, rules)]
    before_play = [Frame(step) for step in rules.sequences["game"][:-1]]
    state.position.stack = (Frame("round.resume", (number, mover, first_phase)), *reversed(before_play))
    state.events.clear()
    for note in notes:
        state.log("note", f"{FROM_TRIPLEA}{note}", triplea=True)
    return started(rules, run(rules, state.position, tuple(state.events)))


def _matching_variant(file: GameFile) -> str:
    boards = glossary().boards
    if titled := [name for name, board in boards.items() if words(board.title) == words(file.title)]:
        return titled[0]
    theirs = {words(name) for name in file.territories}

    def likeness(variant: str) -> float:
        spaces = variant_data(variant).spaces
        shared = sum(
            any(words(n) in theirs for n in (s.name, space_name(s.name), *s.aliases)) for s in spaces
        )
        return shared / max(len(theirs), len(spaces))

    best = max(boards, key=likeness)
    if likeness(best) < _LEAST_LIKENESS:
        titles = abridged([board.title for board in boards.values()])
        raise FileError(
            f"no variant has the board of {file.title or 'this game'!r}. There are variants for {titles}."
        )
    return best


def _rules_for(file: GameFile, variant: str | Path) -> Ruleset:
    data, known = variant_data(variant), glossary()
    options: dict[str, Any] = dict(known.boards[data.name].options) if data.name in known.boards else {}
    for switch, option in known.switches.items():
        if switch in file.properties and option in data.settings.options:
            options[option] = file.properties[switch].casefold() == "true"
    return ruleset(variant, options)
