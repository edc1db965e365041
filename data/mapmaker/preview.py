"""A plain picture of a map, for judging it by eye and reading off canvas positions."""

import textwrap
from itertools import cycle

import shapely
from PIL import Image, ImageDraw, ImageFont

from .board import Board
from .document import Document
from .svg_paths import read_runs

OWNER_COLOURS = (
    *("#c9c2b0", "#8ba86a", "#b08a5f", "#7fa0d0", "#d6b87e", "#bd6d5b", "#8e979e"),
    *("#eb9f4a", "#b394c4", "#7fb8a8", "#e0a9a0", "#d9d98a", "#e8dcc0"),
)
UNOWNED, BLANK, SEA, SCENERY = "#f4f0e6", "#dfebf0", "#a6c8dc", "#cfdfe4"
TICK = 100


def render_preview(board: Board, document: Document) -> Image.Image:
    image = Image.new("RGB", document.size, BLANK)
    draw = ImageDraw.Draw(image)
    palette = dict(zip(dict.fromkeys(filter(None, board.owners)), cycle(OWNER_COLOURS)))
    rings = [(run, SCENERY, "#8fb0c4") for run in read_runs(document.scenery)]
    seas = []
    for space, owner in zip(document.spaces.values(), board.owners, strict=True):
        if space.water:
            seas += [(run, SEA, "#f4fafd") for run in read_runs(space.d)]
        else:
            rings += [(run, palette.get(owner, UNOWNED), "#453d33") for run in read_runs(space.d)]
    # Largest first, so that whatever lies in a hole is painted over it.
    for layer in (seas, rings):
        for run, fill, stroke in sorted(layer, key=lambda ring: -shapely.Polygon(ring[0]).area):
            draw.polygon(run, fill=fill)
            draw.line(run, fill=stroke, width=2)
    for lines, colour in ((document.connectors, "#1230c0"), (document.barred, "#e00020")):
        for run in (run for line in lines for run in read_runs(line.d)):
            draw.line(run, fill=colour, width=5)

    font = ImageFont.load_default(15)
    for name, space in document.spaces.items():
        text = textwrap.fill(name.removeprefix("Sea Zone ").replace("/", "/ "), 12, break_long_words=False)
        draw.text(space.label, text, "#1d4f78" if space.water else "black", font, "mm", 0, "center")
    for x in range(TICK, image.width, TICK):
        draw.text((x, 0), str(x), "#a00060", font, "ma")
    for y in range(TICK, image.height, TICK):
        draw.text((0, y), str(y), "#a00060", font, "lm")
    return image
