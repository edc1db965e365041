"""Uploads, pasted text and downloads in the Workbench."""

import io
import json
import zipfile
from base64 import b64encode
from pathlib import Path
from types import SimpleNamespace

import pytest

import sandbox as sb
from sandbox.formats.bundles import File, zipped

SAMPLES = Path(__file__).parent / "data" / "format1"
BOARD = [File(path.name, path.read_bytes()) for path in sorted((SAMPLES / "board").iterdir())]


@pytest.fixture
def bench():
    bench = sb.Workbench(sb.new_game("lhtr", seed=1))
    bench.use("Panel: Game")
    bench.use("Game: Import")
    yield bench
    bench.close()


def upload(bench, *files):
    bench.use("Upload files", json.dumps([[name, b64encode(content).decode()] for name, content in files]))


def paste(bench, text):
    bench.use("Text to read", text)
    bench.use("Read the pasted text")


def test_a_pasted_scenario_opens(bench):
    paste(bench, (SAMPLES / "scenario.yaml").read_text())
    assert (bench.game.round, bench.game.treasury("Germany")) == (2, 2)


@pytest.mark.parametrize(
    "files",
    [
        BOARD,
        [File(f"shores/{name}", content) for name, content in BOARD],
        [
            File(
                "b.zip",
                zipped([*(File(f"a/b/{n}", c) for n, c in BOARD), File("__MACOSX/settings.yaml", b"")]),
            )
        ],
    ],
    ids=["files", "folder", "zip"],
)
def test_a_board_is_uploaded(bench, files):
    upload(bench, *files)
    assert bench.game.powers == ["Westmark", "Eastmark"]


def test_a_bad_upload_is_named_and_changes_nothing(bench):
    before = bench.game
    upload(bench, File("../../mine.yaml", b"variant: lhtr\nsteeps: []"))
    assert bench.game is before
    assert "mine.yaml: unknown key `steeps`. Did you mean `steps`?" in bench.html
    assert "/tmp" not in bench.html


def test_a_zip_that_expands_too_far_is_refused(bench):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        archive.writestr("settings.yaml", bytes(65 * 2**20))
    upload(bench, File("big.zip", buffer.getvalue()))
    assert "big.zip: unpacks to more than the limit" in bench.html


def test_cells_copied_from_a_spreadsheet_become_the_position(bench):
    paste(bench, "Space\tPower\tUnit\tCount\nRussia\tUSSR\ttanks\t9\n")
    assert bench.game.tables.units.select("space", "unit", "count").rows() == [("Russia", "tank", 9)]
    paste(bench, "Space\tPower\tUnit\tCount\nRusia\tUSSR\ttanks\t1\n")
    assert "Pasted text, row 2" in bench.html


@pytest.mark.parametrize("control", ["Download the scenario", "Download the save", "Download the tables"])
def test_a_download_can_be_uploaded(bench, control):
    bench.game.edit.add("5 bombers", "Archangel")
    bench.use("Game: Export")
    bench.use("Table to download", "")
    bench.use(control)
    (file,) = bench.downloads.items()
    bench.game.undo()
    bench.use("Game: Import")
    assert not bench.downloads
    upload(bench, file)
    assert bench.game.units("Archangel")["Soviet Union"]["bomber"] == 5


def test_a_scenario_for_the_open_board_is_taken(bench):
    upload(bench, *BOARD)
    other = bench.game.copy()
    other.edit.treasury("Eastmark", 77)
    bench.use("Panel: Game")
    bench.use("Game: Import")
    paste(bench, other.scenario())
    assert bench.game.treasury("Eastmark") == 77


def test_a_querys_answer_is_downloaded(bench):
    bench.use("View: Tables")
    bench.use("SQL", "select '=1' as a, -2 as b")
    bench.use("Download as CSV")
    assert bench.downloads["query.csv"].decode("utf-8-sig").split() == ['"a","b"', '"\'=1",-2']


def test_a_players_view_exports_no_secrets():
    bench = sb.Workbench(sb.new_game("coldwar1955", seed=1, options={"open_information": False}))
    for control in (
        ["Panel: Game"],
        ["Game: Export"],
        ["Table to download", "cards"],
        ["Download the tables"],
    ):
        bench.use(*control)
    told = bench.downloads["cards.csv"]
    bench.use("Seen by", "NATO")
    bench.use("Download the tables")
    assert b',"deck",' in told
    assert b',"deck",' not in bench.downloads["cards.csv"]
    assert not {"Download the save", "Download the scenario", "Download the report"} & {*bench.controls}
    bench.close()


def test_the_futures_are_downloaded(bench):
    study = sb.simulate(bench.game, runs=1, rounds=1, bots=None, workers=1, progress=False)
    bench._desk.futures = SimpleNamespace(study=study, stop=lambda: None, running=False)
    bench.use("Game: Export")
    bench.use("Format: Parquet")
    bench.use("Download the futures' tables")
    assert "outcomes.parquet" in zipfile.ZipFile(io.BytesIO(bench.downloads["futures.zip"])).namelist()
