"""The shipped maps agree with their boards, and the generator draws a small board correctly.

The checks read the polygons themselves and share no code with the generator.
"""

import csv
import json
import math
from collections import Counter, defaultdict
from functools import cache
from itertools import combinations, pairwise
from pathlib import Path

import pytest

DATA = Path(__file__).parents[1] / "data"
VISIBLE = 5  # map units of shared border that count as drawn


def read_rows(path):
    with path.open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


def read_runs(path_data):
    runs = [run.rstrip("Z").split() for run in path_data.split("M")[1:]]
    return [[tuple(map(float, point.split(","))) for point in run] for run in runs]


class DrawnBoard:
    def __init__(self, folder):
        self.map = json.loads((folder / "map.json").read_text(encoding="utf-8"))
        self.rows = {row["space"]: row for row in read_rows(folder / "spaces.csv")}
        self.links = {frozenset((row["a"], row["b"])) for row in read_rows(folder / "links.csv")}
        self.segments = {
            name: [segment for ring in read_runs(space["d"]) for segment in pairwise(ring)]
            for name, space in self.map["spaces"].items()
        }
        self.borders = self.inner_borders() + (self.seam_borders() if self.map["wraps"] else Counter())
        self.drawn = {pair for pair, length in self.borders.items() if length >= VISIBLE}

    def inner_borders(self):
        sides = defaultdict(set)
        for name, segments in self.segments.items():
            for segment in segments:
                sides[tuple(sorted(segment))].add(name)
        lengths = Counter()
        for segment, names in sides.items():
            for pair in combinations(names, 2):
                lengths[frozenset(pair)] += math.dist(*segment)
        return lengths

    def seam_borders(self):
        lengths = Counter()
        for west, top, bottom in self.spans_along(0):
            for east, other_top, other_bottom in self.spans_along(self.map["size"][0]):
                lengths[frozenset((west, east))] += max(min(bottom, other_bottom) - max(top, other_top), 0)
        return lengths

    def spans_along(self, x):
        return [
            (name, *sorted((start[1], end[1])))
            for name, segments in self.segments.items()
            for start, end in segments
            if start[0] == end[0] == x
        ]

    def contains(self, name, x, y):
        """Even-odd rule: a point is inside if a ray from it crosses the outline an odd number of times."""
        level = [(start, end) for start, end in self.segments[name] if (start[1] > y) != (end[1] > y)]
        return sum(x < x1 + (y - y1) * (x2 - x1) / (y2 - y1) for (x1, y1), (x2, y2) in level) % 2 == 1

    def spaces_at(self, x, y):
        return [name for name in self.segments if self.contains(name, x, y)]

    def false_borders(self):
        linked = set().union(*self.links)
        unbound = {name for name, row in self.rows.items() if "impassable" in row["tags"].split()} - linked
        return {pair for pair in self.borders if pair not in self.links and not pair & unbound}

    def pairs(self, key):
        return {frozenset(line["pair"]) for line in self.map[key]}


@cache
def shipped(name):
    return DrawnBoard(DATA / name)


@pytest.fixture(params=sorted(path.parent.name for path in DATA.glob("*/map.json")))
def board(request):
    return shipped(request.param)


def test_every_board_with_hints_has_a_map():
    hinted = {path.parent.name for path in DATA.glob("*/map.hints.toml")}
    assert {"lhtr", "europe1940", "global1940"} <= hinted
    assert hinted <= {path.parent.name for path in DATA.glob("*/map.json")}


def test_every_space_is_drawn_on_the_canvas_as_its_kind(board):
    kinds = {name: "sea" if space["water"] else "land" for name, space in board.map["spaces"].items()}
    assert kinds == {name: row["kind"] for name, row in board.rows.items()}
    width, height = board.map["size"]
    for name, segments in board.segments.items():
        assert len(segments) >= 3, name
        assert all(0 <= x <= width and 0 <= y <= height for (x, y), _ in segments), name


def test_a_badge_at_each_label_lies_in_that_space(board):
    for name, space in board.map["spaces"].items():
        x, y = space["label"]
        assert board.spaces_at(x, y) == [name]
        assert all(board.contains(name, x + dx, y + dy) for dx in (-17, 17) for dy in (-9, 9)), name


def test_nearly_every_link_is_a_drawn_border(board):
    assert len(board.links & board.drawn) >= 0.98 * len(board.links)


def test_every_other_link_has_a_connector_from_one_space_to_the_other(board):
    assert board.pairs("connectors") == board.links - board.drawn
    for connector in board.map["connectors"]:
        (line,) = read_runs(connector["d"])
        assert {*board.spaces_at(*line[0]), *board.spaces_at(*line[-1])} == set(connector["pair"])


def test_false_borders_are_rare_and_barred(board):
    assert board.pairs("barred") == board.false_borders()
    assert len(board.false_borders()) <= 0.005 * len(board.links)


def test_stats_match_the_polygons(board):
    drawn, false = len(board.links & board.drawn), len(board.false_borders())
    expected = {
        "edges": len(board.links),
        "edges_drawn": drawn,
        "borders": drawn + false,
        "false_borders": false,
    }
    assert board.map["stats"] == expected


# A world of one square continent, two countries wide, with an island to its east.
SPACES = """space,kind,owner,tags
West,land,Red,
North,land,Blue,
South,land,Blue,
Marsh,land,,impassable
Atoll,land,Red,
West Sea,sea,,
East Sea,sea,,
"""
LINKS = """a,b
West,North
West,South
North,South
West,West Sea
North,East Sea
South,East Sea
Atoll,East Sea
West Sea,East Sea
"""
# The seas' anchors would part them 50 units east of the national border: the search must mend that.
HINTS = """
size = [720, 360]
steps = 600
pins = [
  [-120, 60, 120, 60], [-120, -60, 120, 300], [0, 0, 360, 180], [120, 60, 600, 60], [120, -60, 600, 300],
]
[spaces]
West = { at = [[-30, 20], [-10, 0], [-10, -45]], countries = ["Occident"] }
North = { at = [[25, 25]], countries = ["Orient"] }
South = { at = [[25, -25]], countries = ["Orient"] }
Marsh = { at = [[-45, -20]] }
Atoll = { isle = { to = [620, 180], size = [60, 40] } }
"West Sea" = { xy = [[220, 180]] }
"East Sea" = { xy = [[600, 180]] }
"""
ATLAS = {
    "transform": {"scale": [1, 1], "translate": [0, 0]},
    "arcs": [[[x, -55], [60, 0], [0, 110], [-60, 0], [0, -110]] for x in (-60, 0)],
    "objects": {
        "countries": {
            "geometries": [
                {"type": "Polygon", "arcs": [[arc]], "properties": {"name": name}}
                for arc, name in enumerate(["Occident", "Orient"])
            ]
        }
    },
}


def write_board(folder, spaces=SPACES, links=LINKS, hints=HINTS):
    folder.mkdir(exist_ok=True)
    for name, text in {"spaces.csv": spaces, "links.csv": links, "map.hints.toml": hints}.items():
        (folder / name).write_text(text, encoding="utf-8")
    return folder


@pytest.fixture
def draw(tmp_path):
    for library in ("numba", "PIL", "scipy", "shapely"):
        pytest.importorskip(library)
    from data.mapmaker.cli import main

    atlas = tmp_path / "atlas.json"
    atlas.write_text(json.dumps(ATLAS), encoding="utf-8")

    def run(folder, *options):
        main([str(folder), str(atlas), *options])
        return DrawnBoard(folder)

    return run


def test_the_search_mends_what_the_hints_get_wrong(draw, tmp_path):
    folder = write_board(tmp_path / "world")
    unsearched = draw(folder, "--steps", "0")
    assert unsearched.false_borders() == {frozenset(("West Sea", "North")), frozenset(("West Sea", "South"))}
    assert unsearched.pairs("barred") == unsearched.false_borders()

    board = draw(folder, "--png", str(tmp_path / "preview.png"))
    assert board.links <= board.drawn
    assert board.false_borders() == board.pairs("barred") == set()
    assert frozenset(("Marsh", "West")) in board.drawn
    assert frozenset(("West Sea", "East Sea")) in board.seam_borders()
    assert board.spaces_at(620, 180) == ["Atoll"]
    assert (tmp_path / "preview.png").read_bytes().startswith(b"\x89PNG")


def test_a_seed_repeats_its_map(draw, tmp_path):
    folder = write_board(tmp_path / "world")
    first, again, other = (draw(folder, "--steps", "50", "--seed", seed).map for seed in "112")
    assert first == again != other


def test_a_link_that_cannot_be_a_border_gets_a_connector(draw, tmp_path):
    hints = 'canals = [["Atoll", "North"]]' + HINTS
    board = draw(write_board(tmp_path / "world", links=LINKS + "Atoll,North\n", hints=hints))
    assert board.pairs("connectors") == {frozenset(("Atoll", "North"))}


def test_a_cropped_map_does_not_wrap(draw, tmp_path):
    board = draw(write_board(tmp_path / "world", hints="crop = [100, 10, 700, 350]" + HINTS))
    assert (board.map["size"], board.map["wraps"]) == ([600, 340], False)
    assert board.spaces_at(520, 170) == ["Atoll"]
    assert board.links <= board.drawn


def test_a_board_is_cut_from_a_larger_one(draw, tmp_path):
    world = draw(write_board(tmp_path / "world"))
    spaces, links = (
        "".join(line for line in text.splitlines(True) if "West" not in line and "Marsh" not in line)
        for text in (SPACES, LINKS)
    )
    board = draw(
        write_board(tmp_path / "east", spaces, links, 'source = "../world"\ncrop = [300, 0, 720, 360]')
    )
    assert (board.map["size"], board.map["wraps"]) == ([420, 360], False)
    assert board.drawn == board.links
    assert board.spaces_at(320, 180) == ["Atoll"]
    assert board.spaces_at(20, 150) == []
    eastmost_of_west = max(x for (x, _), _ in world.segments["West"])
    eastmost_scenery = max(x for ring in read_runs(board.map["scenery"]) for x, _ in ring)
    assert eastmost_scenery == pytest.approx(eastmost_of_west - 300)


@pytest.mark.parametrize(
    ("part", "old", "new", "message"),
    [
        ("spaces", "Atoll,land", "Atoll,reef", r"spaces\.csv, line 6: kind is 'reef'"),
        ("links", "West,North", "West,Nort", r"links\.csv, line 2: 'Nort' is not in spaces\.csv"),
        ("hints", "Marsh = { at = [[-45, -20]] }", "", "no hint for Marsh"),
        ("hints", "Marsh = { at", "Marsh = { near", "Marsh: .*unknown field `near`"),
        ("hints", "Occident", "Atlantis", "West: the atlas has no country named 'Atlantis'"),
        ("hints", "[220, 180]", "[220, 999]", r"West Sea: the anchor at \[220, 999\] is off the map"),
        ("hints", "{ to =", "{ box = [100, 0, 110, 9], to =", "Atoll: no landmass"),
        ("hints", "steps = 600", "crop = [0, 0, 900, 360]", "crop .* is not a box inside the canvas"),
        ("hints", "steps = 600", "steps = ", r"map\.hints\.toml: .*line 3"),
    ],
)
def test_bad_input_is_named_and_leaves_the_old_map(draw, tmp_path, part, old, new, message):
    text = {"spaces": SPACES, "links": LINKS, "hints": HINTS}[part]
    folder = write_board(tmp_path / "world", **{part: text.replace(old, new)})
    (folder / "map.json").write_text("the old map", encoding="utf-8")
    with pytest.raises(SystemExit, match=message):
        draw(folder)
    assert (folder / "map.json").read_text(encoding="utf-8") == "the old map"
