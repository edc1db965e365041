"""Tables, scenarios, maps and reports, written and read back."""

import csv
import io
import random
import re
import shutil
import warnings
from functools import cache
from html.parser import HTMLParser
from pathlib import Path
from xml.etree import ElementTree

import duckdb
import openpyxl
import polars as pl
import pytest
import yaml
from polars.testing import assert_frame_equal

import sandbox as sb
from sandbox.formats.board import built_in
from sandbox.resources import DATA

BOARD = Path(__file__).parent / "data" / "format1" / "board"
MARKUP = "</script><img src=x onerror=alert(1)>\"'&"
TEXTS = [
    *("=1+1", "+1", "-1", "@A1", "\t=1", " =1", "'=1", "''=1", "'tis", "\N{FULLWIDTH EQUALS SIGN}1"),
    *("{=1}", "007", "", 'a,b;"c"\nd', "<r><t>x</t></r>", "_x0041_", "bell\a", "Köln 東京"),
    *("'); drop table t; --", "https://example.org", MARKUP),
]


@cache
def played(variant):
    game = sb.new_game(variant, seed=4)
    game.play(turns=3, bots="random")
    return game


def reloaded(text, tmp_path, **more):
    (tmp_path / "position.yaml").write_text(text, encoding="utf-8")
    return sb.load(tmp_path / "position.yaml", **more)


# Tables


@pytest.mark.parametrize("name", ["all.zip", "all.xlsx", "all.duckdb", "parquet.zip"])
def test_every_table_reads_back_unchanged(name, tmp_path):
    game = sb.new_game(BOARD, seed=2)
    game.note('=HYPERLINK("x")')
    game.play(rounds=2, bots="random")
    back = sb.read_tables(game.export(tmp_path / name, "parquet" if "parquet" in name else None))
    assert sorted(back) == sorted(game.tables.names)
    assert back["rolls"].height
    for table, frame in back.items():
        assert_frame_equal(frame, game.tables[table])


@pytest.mark.parametrize("ending", ["csv", "xlsx", "parquet", "duckdb"])
def test_any_text_reads_back_unchanged(ending, tmp_path):
    frame = pl.DataFrame({"=text": [*TEXTS, None], "n": range(-3, len(TEXTS) - 2)})
    assert_frame_equal(sb.read_tables(sb.write_tables(frame, tmp_path / f"t.{ending}"))["t"], frame)


def test_no_cell_is_a_formula(tmp_path):
    frame = pl.DataFrame({"=text": TEXTS, "n": [-3] * len(TEXTS)})
    text = sb.write_tables(frame, tmp_path / "t.csv").read_bytes().decode("utf-8-sig")
    cells, numbers = zip(*csv.reader(io.StringIO(text, newline="")), strict=True)
    assert cells[:4] == ("'=text", "'=1+1", "'+1", "'-1")
    assert not [cell for cell in cells if cell.strip().startswith(tuple("=+-@"))]
    assert set(numbers[1:]) == {"-3"}
    sheet = openpyxl.load_workbook(sb.write_tables(frame, tmp_path / "t.xlsx")).active
    assert {(cell.data_type, cell.hyperlink) for cell in sheet["A"]} == {("s", None)}


def test_duckdb_opens_the_file_and_a_name_is_never_sql(tmp_path):
    with duckdb.connect(sb.new_game("lhtr").export(tmp_path / "game.duckdb")) as database:
        assert database.sql("select treasury from powers where power = 'Germany'").fetchall() == [(40,)]
    with pytest.raises(sb.BadInput, match="A table's name"):
        sb.write_tables({'t"; drop table x; --': pl.DataFrame({"a": [1]})}, tmp_path / "t.duckdb")


@pytest.mark.parametrize(
    ("name", "message"),
    [("game.csv", "holds one table"), ("game.htm", "Did you mean html"), ("game", "end in one of")],
)
def test_a_name_that_says_nothing_is_refused(name, message, tmp_path):
    with pytest.raises(sb.BadInput, match=message):
        sb.new_game("lhtr").export(tmp_path / name)
    assert not list(tmp_path.iterdir())


# Scenarios


@pytest.mark.parametrize("variant", built_in())
def test_any_moment_loads_as_the_same_position_and_goes_on_alike(variant, tmp_path):
    game = played(variant).copy()
    fighting = [node.depth for node in game._path() if node.change.get("battle")]
    for moment in (
        game.last_moment,
        random.Random(1).randrange(game.last_moment),
        fighting[len(fighting) // 2],
    ):
        game.goto(moment)
        loaded = sb.load(game.export(tmp_path / "position.yaml"))
        assert loaded._position == game._position
    for each in (game, loaded):
        each.play(turns=1, bots=None)
    assert loaded._position == game._position
    assert all(loaded.tables[name].width for name in loaded.tables)


def test_a_scenario_says_only_what_differs(tmp_path):
    game = sb.new_game("lhtr", seed=9, options={"low_luck": True}, overrides={"prices": {"tank": 6}})
    game.edit.clear("Norway")
    game.edit.owner("Norway", "UK")
    game.edit.add("2 tanks", "Archangel")
    written = yaml.safe_load(text := game.scenario(MARKUP))
    assert (written["title"], written["options"]) == (MARKUP, {"low_luck": True})
    assert written["overrides"] == {"prices": {"tank": 6}}
    assert written["position"]["owners"] == {"Norway": "United Kingdom"}
    assert written["position"]["units"] == {
        "Archangel": {"Soviet Union": "3 infantry, 3 tanks"},
        "Norway": None,
    }
    changed = reloaded(
        text.replace("3 tanks", "1 ftr").replace("phase: research", "phase: mobilize"), tmp_path
    )
    assert changed.units("Archangel") == {"Soviet Union": {"infantry": 3, "fighter": 1}}


def test_a_variants_own_state_is_kept_and_guarded(tmp_path):
    game = sb.new_game("coldwar1955", seed=1)
    game.edit.morale("NATO", 3)
    text = game.scenario()
    assert reloaded(text, tmp_path).standings["NATO"]["morale"] == 3
    with pytest.raises(sb.FileError, match=r"marks or sides .* were altered"):
        reloaded(text.replace("morale of NATO: 3", "morale of NATO: high"), tmp_path)


def test_what_may_be_changed_in_the_middle_of_a_turn(tmp_path):
    game = sb.new_game("lhtr", seed=1)
    game.skip_to("combat_move")
    game.move("3 inf", "Archangel", "West Russia")
    text = game.scenario()
    assert reloaded(text.replace("1 tank}", "4 tanks}"), tmp_path).units("Archangel") == {
        "Soviet Union": {"tank": 4}
    }
    with pytest.raises(sb.FileError, match="Delete `moment`"):
        reloaded(text.replace("round: 1", "round: 2"), tmp_path)
    afresh = reloaded(text.replace("round: 1", "round: 2").partition("    moment:")[0], tmp_path)
    assert (afresh.round, afresh.units("West Russia")["Soviet Union"]) == (2, {"infantry": 3})
    game.end_phase()
    with pytest.raises(sb.FileError, match="middle of a battle"):
        reloaded(game.scenario().replace("1 tank}", "4 tanks}"), tmp_path)


def test_groups_are_checked(tmp_path):
    ship = "{power: UK, unit: transport, cargo: [{power: UK, unit: tank, count: %d}]}"
    text = f"variant: lhtr\nposition:\n  groups:\n    sz3: [{ship}]"
    assert reloaded(text % 1, tmp_path).units("sz3") == {"United Kingdom": {"transport": 1, "tank": 1}}
    with pytest.raises(sb.FileError, match="groups, sz3: One transport cannot carry 2 tanks"):
        reloaded(text % 2, tmp_path)


def test_a_position_on_ones_own_board(tmp_path):
    game = sb.new_game(BOARD, seed=2)
    game.play(turns=1, bots="random")
    with pytest.raises(sb.FileError, match="board="):
        reloaded(game.scenario(), tmp_path)
    for board in (BOARD, game):
        assert reloaded(game.scenario(), tmp_path, board=board)._position == game._position


# Maps and reports


class Page(HTMLParser):
    def __init__(self, path):
        super().__init__()
        self.tags, self.attributes, self.text = [], [], ""
        self.feed(path.read_text(encoding="utf-8"))

    def handle_starttag(self, tag, attributes):
        self.tags.append(tag)
        self.attributes += attributes

    def handle_data(self, data):
        self.text += data if self.cdata_elem is None else ""

    def check_inert(self):
        assert "img" not in self.tags
        assert not [name for name, _ in self.attributes if name.startswith("on") or name == "src"]
        assert all(value.startswith("#") for name, value in self.attributes if name.endswith("href"))


@pytest.fixture(scope="module")
def hostile(tmp_path_factory):
    folder = shutil.copytree(DATA / "lhtr", tmp_path_factory.mktemp("boards") / "mine")
    name = "<img src=x onerror=alert(1)>"
    for file in ("settings.yaml", "spaces.csv", "setup.csv", "links.csv", "map.json"):
        text = (folder / file).read_text(encoding="utf-8").replace("Archangel", f"Arch{name}")
        text = re.sub(r"(?m)^title: .*", f"title: A{name}", text).replace("Leningrad", f"L{name}")
        (folder / file).write_text(text.replace("side: Axis", f"side: Axis{name}"), encoding="utf-8")
    game = sb.new_game(folder, seed=1)
    game.rename(MARKUP)
    game.note(MARKUP)
    game.play(turns=1, bots="random")
    game.branch("other")
    return game


def test_names_stay_text_in_the_map(hostile, tmp_path):
    picture = ElementTree.parse(hostile.export(tmp_path / "map.svg"))
    assert not [each.tag for each in picture.iter() if each.tag.endswith(("img", "script"))]
    assert "Arch<img src=x onerror=alert(1)>" in {each.get("data-space") for each in picture.iter()}


def test_a_games_report_is_whole_and_inert(hostile, tmp_path):
    page = Page(hostile.export(tmp_path / "game.html"))
    page.check_inert()
    assert f"Line: {MARKUP}" in page.text
    assert next(event.text for event in hostile.log if event.kind == "note") in page.text
    assert page.attributes.count(("class", "chart")) == 6


def test_a_studys_report_and_tables(hostile, tmp_path):
    with warnings.catch_warnings(action="ignore"):
        study = sb.simulate(hostile.all_lines, runs=2, rounds=1, bots=None, workers=1, progress=False)
    page = Page(study.export(tmp_path / "study.html"))
    page.check_inert()
    assert MARKUP in page.text
    assert "2 runs of 1 round on each line" in page.text
    assert_frame_equal(sb.read_tables(study.export(tmp_path / "s.duckdb"))["standings"], study.standings)
