"""Taking files and pasted text into the Workbench."""

import json
import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import NamedTuple

from sandbox.formats.bundles import File, board_folder, is_board, on_disk, unzipped
from sandbox.formats.position_table import kind_of, sorted_out
from sandbox.formats.sheets import OTHER_WORKBOOKS, text_sheet
from sandbox.game import loading
from sandbox.game.boards import checked_game
from sandbox.game.exchange import TABLE_FILES, sheets_in
from sandbox.model.errors import BadInput, FileError
from sandbox.rules.wording import listed
from sandbox.ui.controls import file_chooser, primary, text_box
from sandbox.ui.desk import Desk, Panel
from sandbox.ui.exchange import triplea
from sandbox.ui.markup import Html, join, tag
from sandbox.ui.pieces import section

PASTED = "Pasted text"
_KEPT = "The game before is kept under Game, Save and open."


class Reader(NamedTuple):
    title: str
    summary: str
    recognises: Callable[[Sequence[File]], bool]
    take: Callable[[Desk, Sequence[File]], None]


def only(files: Sequence[File]) -> File:
    if len(files) > 1:
        raise BadInput(f"Choose one of {', '.join(file.name for file in files[:8])}, not all at once.")
    return files[0]


def _take_board(desk: Desk, files: Sequence[File]) -> None:
    with board_folder(files, "board") as folder:
        desk.open(checked_game(folder))
    desk.say(f"A game of {desk.game.title} has begun. {_KEPT}")


def _is_table(file: File) -> bool:
    if file.suffix in (*TABLE_FILES, *OTHER_WORKBOOKS):
        return True
    with suppress(FileError):
        start = file.content[:20_000].decode(json.detect_encoding(file.content), errors="replace")
        return file.suffix in ("", ".txt") and bool(kind_of(text_sheet(start, file.name)))
    return False


def _take_tables(desk: Desk, files: Sequence[File]) -> None:
    if "setup" in {file.path.stem.casefold() for file in files} and len(files) > 1:
        raise BadInput("These look like a board's files. Choose its settings.yaml along with them.")
    with on_disk(files) as paths:
        desk.game._arrange(sheets := sorted_out([sheet for path in paths for sheet in sheets_in(path)]))
    desk.say(f"The {listed(list(sheets))} are now as in the table. Undo takes that back.")


def _take_game(desk: Desk, files: Sequence[File]) -> None:
    with on_disk([only(files)]) as (path,):
        own = re.search(rb"(?mi)^own_board: *true", files[0].content)
        desk.open(loading.load(path, board=desk.game if own else None))
    desk.say(f"Opened {files[0].name}. {_KEPT}")


READERS = [
    Reader("A TripleA game", "Its XML, also one exported in mid-game.", triplea.is_game, triplea.take_game),
    Reader(
        "A turn summary", "From TripleA or a forum. It is replayed here.", triplea.is_turn, triplea.take_turn
    ),
    Reader("A board", "Its folder, a zip of it, or its files together.", is_board, _take_board),
    Reader(
        "A position as a table",
        "CSV, Excel or copied cells: space, power, unit, count. It replaces the units on this board.",
        lambda files: all(map(_is_table, files)),
        _take_tables,
    ),
    Reader("A save or a scenario", "JSON or YAML. It opens as another game.", lambda _: True, _take_game),
]
"""The first that recognises the files takes them."""


def take(desk: Desk, files: Sequence[File]) -> None:
    files = [each for file in files for each in (unzipped(file) if file.suffix == ".zip" else [file])]
    if not (files := [file for file in files if not file.hidden]):
        raise BadInput("There is no file in that.")
    next(reader for reader in READERS if reader.recognises(files)).take(desk, files)


class ImportPage(Panel):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.text = ""

    def _take(self, files: Sequence[File]) -> None:
        take(self.desk, files)

    def _read_pasted(self) -> None:
        if not self.text.strip():
            raise BadInput("Paste something into the box first.")
        self._take([File(PASTED, self.text.encode(errors="replace"))])
        self.text = ""

    def body(self) -> Html:
        kinds = (tag(".grow", tag("span.name", each.title), tag("small", each.summary)) for each in READERS)
        return join(
            section(
                "Upload",
                tag(
                    ".pair",
                    file_chooser("Upload files", self._take, "Files", "Choose, or drop here"),
                    file_chooser("Upload a folder", self._take, "Folder", "For a board", folder=True),
                ),
            ),
            section("Or paste", text_box("Text to read", self.text, self.setter("text"))),
            section("What it takes", kinds),
        )

    def footer(self) -> Html:
        return primary("Read the pasted text", self._read_pasted)
