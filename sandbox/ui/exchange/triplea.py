"""TripleA's game files and turn summaries, uploaded or pasted."""

import json
from collections.abc import Sequence

from sandbox.formats.bundles import File, on_disk
from sandbox.formats.triplea.game_file import is_xml, parse_game_file
from sandbox.formats.triplea.summary import is_summary
from sandbox.game.triplea.importing import game_from, refuse_save
from sandbox.game.triplea.transfer import abridged
from sandbox.model.errors import BadInput
from sandbox.rules.wording import counted
from sandbox.ui.desk import Desk, Notice

_FLAGS_NAMED = 8


def is_game(files: Sequence[File]) -> bool:
    return len(files) == 1 and (files[0].suffix in (".xml", ".tsvg") or is_xml(files[0].content))


def take_game(desk: Desk, files: Sequence[File]) -> None:
    (file,) = files
    refuse_save(file.name)
    desk.open(game_from(parse_game_file(file.content, file.name), file.name))
    game = desk.game
    desk.say(f"Opened {file.name} as {game.title}, at {game.power} in round {game.round}.")
    notes = counted(len(game.triplea_notes), "note")
    text = f"Log, Forum has {notes} on what did not carry over. Set whose turn it is under Edit."
    desk.notices.append(Notice("warning", text))


def is_turn(files: Sequence[File]) -> bool:
    plain, start = (
        len(files) == 1 and files[0].suffix not in (".json", ".yaml", ".yml"),
        files[0].content[:40_000],
    )
    return plain and is_summary(start.decode(json.detect_encoding(start), errors="replace"))


def take_turn(desk: Desk, files: Sequence[File]) -> None:
    with on_disk(files) as (path,):
        replay = desk.game.replay(path)
    if replay.log:
        desk.say(replay.headline)
    if replay.flags:
        lines = abridged((str(flag.line) for flag in replay.flags), _FLAGS_NAMED)
        text = f"The rules object to line {lines}. The game follows the summary; Log, Forum has the reasons."
        desk.notices.append(Notice("warning", text))
    if replay.passed_over:
        desk.say(replay.passed_over_text)
    if replay.stopped:
        # Raised, so that the pasted text stays in its box to be mended.
        raise BadInput(f"Stopped. {replay.stopped}")
