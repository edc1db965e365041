"""The command line."""

import argparse
from collections.abc import Sequence
from pathlib import Path

import msgspec

from .atlas import read_atlas
from .board import read_board
from .common import MapError
from .document import Document, assemble
from .drawing import MAP_FILE, cut_from_source, draw_from_atlas
from .hints import Excerpt, read_hints
from .preview import render_preview


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser("python -m data.mapmaker", description="Draw a board's map.json.")
    parser.add_argument("folder", type=Path, help="holds spaces.csv, links.csv and map.hints.toml")
    parser.add_argument("atlas", type=Path, help="countries-50m.json from the npm package world-atlas")
    parser.add_argument("--seed", type=count, help="instead of the seed in the hints")
    parser.add_argument("--steps", type=count, help="instead of the steps in the hints; 0 skips the search")
    parser.add_argument("--png", type=Path, help="also write a preview here")
    options = parser.parse_args(arguments)
    try:
        document = make_map(options.folder, options.atlas, options.seed, options.steps, options.png)
    except (MapError, OSError, UnicodeDecodeError) as error:
        raise SystemExit(f"error: {error}") from error

    print(f"{document.stats.edges_drawn} of {document.stats.edges} links are drawn borders")
    for title, lines in (("connectors", document.connectors), ("false borders", document.barred)):
        print(f"{len(lines)} {title}", *(" - ".join(line.pair) for line in lines), sep="\n  ")


def count(text: str) -> int:
    if int(text) < 0:
        raise argparse.ArgumentTypeError(f"{text} is negative")
    return int(text)


def make_map(folder: Path, atlas: Path, seed: int | None, steps: int | None, png: Path | None) -> Document:
    if png and not png.parent.is_dir():
        raise MapError(f"{png}: its folder does not exist")
    board = read_board(folder)
    hints = read_hints(folder, board)
    if isinstance(hints, Excerpt):
        drawing = cut_from_source(board, hints, folder)
    else:
        given = {key: value for key, value in {"seed": seed, "steps": steps}.items() if value is not None}
        drawing = draw_from_atlas(board, msgspec.structs.replace(hints, **given), read_atlas(atlas))
    document = assemble(board, drawing)
    if png:
        render_preview(board, document).save(png, "PNG")
    unfinished = folder / f"{MAP_FILE}.part"
    unfinished.write_bytes(msgspec.json.encode(document) + b"\n")
    unfinished.replace(folder / MAP_FILE)
    return document
