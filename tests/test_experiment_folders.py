"""Studies as Parquet: streaming, resuming, saving and loading."""

import json
import shutil

import duckdb
import pytest
from polars.testing import assert_frame_equal

import sandbox as sb
from sandbox.analysis import stores
from tests.experiments import simulate, ukraine_attacked

TABLES = ("outcomes", "turns", "standings", "handovers")


@pytest.fixture(scope="module")
def game():
    return ukraine_attacked()


@pytest.fixture(scope="module")
def whole(game):
    return simulate(game, runs=6)


def assert_same(one, other):
    for table in TABLES:
        assert_frame_equal(one.table(table), other.table(table))


def test_a_folder_holds_what_memory_would_and_sql_reads_nothing_else(game, whole, tmp_path):
    study = simulate(game, runs=6, folder=tmp_path / "it's [run=1] *")
    assert_same(study, whole)
    query = "select run, sum(unit_value) from turns join outcomes using (line, run) group by run order by run"
    assert_frame_equal(study.sql(query), whole.sql(query))
    (tmp_path / "mine.csv").write_text("a\n1\n")
    with pytest.raises(sb.BadInput, match="not files"):
        study.sql(f"select * from '{tmp_path / 'mine.csv'}', turns")


def test_runs_leave_memory_as_they_go(game, tmp_path, monkeypatch):
    on_disk = []

    def watcher(seat):
        if (seat.power, seat.phase) == ("Japan", "purchase"):
            on_disk.append(len(list(tmp_path.glob("turns/*.parquet"))))

    monkeypatch.setattr(stores, "_ROWS_IN_A_PART", 1)
    simulate(game, runs=4, bots=watcher, folder=tmp_path)
    assert on_disk == [0, 1, 2, 3]


def test_more_runs_are_added_and_a_part_without_its_outcomes_is_played_again(
    game, whole, tmp_path, monkeypatch
):
    monkeypatch.setattr(stores, "_SECONDS_AT_RISK", (3_600, 3_600))  # One part a call, however slow.
    simulate(game, runs=2, folder=tmp_path)
    simulate(game, runs=4, folder=tmp_path)
    # As if killed before the last file of a part, and the next part were to start elsewhere.
    for path in tmp_path.glob("*/run-00000003-*"):
        path.unlink() if path.parent.name == "outcomes" else path.rename(
            path.with_name("run-00000004-line-1.parquet")
        )
    cut_short = sb.load_study(tmp_path)
    assert (cut_short.complete, cut_short.turns["run"].max()) == (False, 2)
    assert_same(simulate(game, runs=6, folder=tmp_path), whole)
    assert duckdb.sql(f"select count(*) from '{tmp_path}/turns/*.parquet'").fetchall() == [
        (whole.turns.height,)
    ]
    fewer = simulate(game, runs=3, folder=tmp_path)
    assert fewer.outcomes.height == fewer.sql("select count(*) from outcomes").item() == 3


def test_a_folder_is_never_mixed_with_another_experiment(game, tmp_path):
    def buyer(army):
        def bot(seat):
            if seat.phase == "purchase":
                seat.buy(army)

        return bot

    usual = {"runs": 1, "folder": tmp_path, "bots": buyer("1 inf")}
    simulate(game, **usual)
    before = {path: path.read_bytes() for path in tmp_path.rglob("*.*") if path.name != ".lock"}
    for lines, change, message in [
        (game, {"seed": 2}, "its seed is 1, not 2"),
        (game, {"rounds": 2}, "its rounds are 1, not 2"),
        (game, {"tables": "money"}, "its extra tables"),
        (game, {"bots": "random"}, "played by bot, not random"),
        (sb.new_game("lhtr"), {}, "another position"),
        (game, {"bots": buyer("1 tank"), "runs": 2}, "run 1 of 'main' now ends differently"),
    ]:
        with pytest.raises(sb.FileError, match=message):
            simulate(lines, **usual | change)
    with (
        stores.InFolder(tmp_path).locked(),
        pytest.raises(sb.FileError, match="another experiment is writing"),
    ):
        simulate(game, **usual)
    assert before == {path: path.read_bytes() for path in tmp_path.rglob("*.*") if path.name != ".lock"}
    with pytest.raises(sb.FileError, match="holds other files"):
        simulate(game, folder=tmp_path / "turns")
    assert not (tmp_path / "turns" / ".lock").exists()


def test_a_saved_study_is_small_and_its_runs_reopen(whole, tmp_path, recwarn):
    shipped = shutil.move(whole.save(tmp_path / "here"), tmp_path / "there")
    assert sum(path.stat().st_size for path in shipped.rglob("*.*")) < 150_000
    study = sb.load_study(shipped)
    assert_same(study, whole)
    assert repr(study) == repr(whole)
    assert_frame_equal(
        study.game(4).tables.turns.drop("branch"), whole.turns.filter(run=4).drop("line", "run")
    )
    assert not recwarn.list
    with pytest.raises(sb.FileError, match="holds a study already"):
        whole.save(shipped)


def test_a_loaded_study_asks_for_bots_that_it_cannot_make_and_notices_changed_ones(game, tmp_path):
    army = ["1 inf"]

    def mine(seat):
        if seat.phase == "purchase":
            seat.buy(army[0])

    simulate(game, runs=1, bots=mine, folder=tmp_path)
    with pytest.raises(sb.BadInput, match=r"played by mine.*load_study\(folder, bots="):
        sb.load_study(tmp_path).game(1)
    assert sb.load_study(tmp_path, bots=mine).game(1).tables.turns["spent"].max() == 3
    army[0] = "1 tank"
    with pytest.warns(sb.SandboxWarning, match="not how run 1 of 'main' went"):
        sb.load_study(tmp_path, bots=mine).game(1)


def test_damage_is_named(whole, tmp_path):
    with pytest.raises(sb.FileError, match="not a study's folder"):
        sb.load_study(tmp_path)
    whole.save(tmp_path)
    next(tmp_path.glob("turns/*")).write_bytes(b"PAR1 but no more")
    for read in (lambda study: study.turns, lambda study: study.sql("from turns")):
        with pytest.raises(sb.FileError, match="Parquet file there is damaged"):
            read(sb.load_study(tmp_path))
    manifest = json.loads((tmp_path / "study.json").read_text())
    for change, message in [
        ({"format": 2}, "Update aa-sandbox"),
        ({"extra_tables": ["../x"]}, "extra_tables"),
    ]:
        (tmp_path / "study.json").write_text(json.dumps(manifest | change))
        with pytest.raises(sb.FileError, match=message):
            sb.load_study(tmp_path)
