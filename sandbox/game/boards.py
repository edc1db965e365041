"""Checking all of a user's board, its looks included."""

from pathlib import Path

import msgspec

from sandbox.catalog import checked_board
from sandbox.draw.palette import swatch
from sandbox.formats.board_tables import BoardTables
from sandbox.formats.files import blaming
from sandbox.game.game import Game, new_game
from sandbox.model.variant import VariantData


def _check_looks(data: VariantData, tables: BoardTables, folder: Path) -> None:
    from sandbox.draw.geometry import Geometry

    for power in data.settings.powers:
        with tables.problems.noted(folder / "settings.yaml"):
            swatch(power.color)
    if data.map:
        with tables.problems.noted():
            try:
                drawn = Geometry(msgspec.json.decode(data.map), str(folder / "map.json")).shapes
            except msgspec.DecodeError as error:
                tables.problems.add(f"{folder / 'map.json'}: {error}.")
                return
            for name in (name for name in tables.named.get("space", ()) if name not in drawn):
                tables.problems.add(f"{folder / 'map.json'}: the map has no space {name!r}.")


def checked_game(folder: Path) -> Game:
    """A new game on this board. Raises one error that lists every problem found."""
    checked_board(folder, _check_looks)
    with blaming(folder):
        game = new_game(folder)
    with blaming(folder / "map.json"):
        if game.geometry:
            game.map()
    return game
