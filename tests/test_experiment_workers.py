"""Experiments in other processes: spawned workers, kills, the command, the Workbench and Dask."""

import os
import signal
import subprocess
import sys
import textwrap
import threading
import time

import psutil
import pytest
from polars.testing import assert_frame_equal

import sandbox as sb
from sandbox import cli
from sandbox.analysis import background
from tests.experiments import simulate, ukraine_attacked

posix_only = pytest.mark.skipif(os.name != "posix", reason="signals a process group")


def wait_until(condition):
    deadline = time.monotonic() + 180  # Only ever reached on failure.
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.05)


def taxed(amount):
    rule = sb.HouseRule("tax", "Everybody pays.")
    rule.extra_income(lambda case: -amount)
    return ukraine_attacked(sb.new_game("lhtr", seed=1, house_rules=rule))


def test_workers_give_the_same_results_with_local_bots_and_house_rules(monkeypatch):
    class Whimsical:
        def play(self, seat):
            if seat.phase == "purchase":
                seat.buy({"infantry": seat.random.randint(1, 5)})

    monkeypatch.setenv("PYTHONHASHSEED", "random")
    lines = {"light": taxed(1), "heavy": taxed(4)}
    bots = {"Axis": Whimsical(), "Allies": "random", "Soviet Union": "general"}
    here, there = (simulate(lines, runs=2, bots=bots, workers=workers, tables="money") for workers in (1, 2))
    for table in here.table_names:
        assert_frame_equal(here.table(table), there.table(table))
    taxes = there.sql("select distinct line, amount from money where kind = 'house_rule'")
    assert dict(taxes.rows()) == {"light": -1, "heavy": -4}


def test_a_bot_that_cannot_be_sent_is_refused_before_any_run():
    lock = threading.Lock()
    with pytest.raises(sb.BadInput, match=r"cannot be sent to another process.*workers=1"):
        simulate("lhtr", bots=lambda seat: lock.locked(), workers=2)


def test_a_run_that_kills_its_worker_is_reported_and_the_others_go_on():
    lines = sb.sweep(bots={"Japan": [None, lambda seat: os._exit(3)]})
    with pytest.warns(sb.SandboxWarning, match="worker process died"):
        study = simulate(lines, runs=1, workers=2)
    assert study.outcomes["status"].to_list() == ["unfinished", "failed"]
    assert study.outcomes["seed"].n_unique() == 1
    with pytest.raises(sb.SandboxError, match="would kill this process"):
        study.game(1, study.lines[1])


# With no guard around it, and its bot in __main__, as in a notebook's cell.
SCRIPT = """
    import os, pathlib, sys, time
    import sandbox as sb
    from tests.experiments import simulate, ukraine_attacked

    def slow(seat):
        pathlib.Path(sys.argv[1], f"worker {os.getpid()}").touch()
        time.sleep(0.01)

    study = simulate(ukraine_attacked(), runs=10_000, bots=slow, workers=2, folder=sys.argv[1] + "/study")
    print(study.outcomes.height)
"""


def start_script(folder):
    (folder / "script.py").write_text(textwrap.dedent(SCRIPT))
    environment = os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)}
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    script = subprocess.Popen(
        [sys.executable, folder / "script.py", folder], env=environment, start_new_session=True, **pipes
    )
    try:
        wait_until(
            lambda: (
                script.poll() is not None
                or (any(folder.glob("study/outcomes/run*")) and len([*folder.glob("worker *")]) == 2)
            )
        )
    except BaseException:
        script.kill()
        raise
    assert script.poll() is None, script.communicate()
    return script, [psutil.Process(int(path.name.split()[1])) for path in folder.glob("worker *")]


def gone(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


@posix_only
def test_ctrl_c_returns_the_finished_runs_and_leaves_no_worker(tmp_path):
    script, workers = start_script(tmp_path)
    os.killpg(script.pid, signal.SIGINT)
    out, err = script.communicate(timeout=180)
    assert (script.returncode, "Traceback" in err) == (0, False), err
    assert f"Stopped after {int(out)} of 10000 runs" in err
    assert sb.load_study(tmp_path / "study").outcomes.height == int(out) > 0
    assert all(map(gone, workers))


def test_a_killed_experiment_resumes_with_nothing_lost_or_doubled(tmp_path):
    played = []

    def slow(seat):
        played.append((seat.power, seat.phase))

    script, workers = start_script(tmp_path)
    script.kill()
    script.communicate(timeout=180)
    wait_until(lambda: all(map(gone, workers)))
    kept = sb.load_study(tmp_path / "study").outcomes["run"]
    runs = kept.max() + 2
    resumed = simulate(ukraine_attacked(), runs=runs, bots=slow, folder=tmp_path / "study")
    assert played.count(("Japan", "purchase")) == runs - len(kept) + 1  # One is played again as a check.
    whole = simulate(ukraine_attacked(), runs=runs)
    assert_frame_equal(resumed.outcomes, whole.outcomes)
    assert_frame_equal(resumed.turns, whole.turns)


def test_dask_survives_a_worker_killed_midway(tmp_path):
    distributed = pytest.importorskip("distributed")

    def assassin(seat):
        """Kills the worker that it is on, once, when some runs are done."""
        if distributed_run and (seat.power, seat.phase) == ("Japan", "purchase"):
            (tmp_path / f"run {time.time_ns()}").touch()
            if len(list(tmp_path.glob("run *"))) >= 4 and not (tmp_path / "killed").exists():
                (tmp_path / "killed").write_text(str(os.getpid()))
                psutil.Process().kill()

    distributed_run, game = True, taxed(2)
    with distributed.LocalCluster(
        n_workers=2, threads_per_worker=1, host="127.0.0.1", dashboard_address="127.0.0.1:0"
    ) as cluster:
        study = simulate(game, runs=10, bots=assassin, workers=None, cluster=cluster.scheduler_address)
        assert not psutil.pid_exists(int((tmp_path / "killed").read_text()))
        with distributed.Client(cluster) as client:
            again = simulate(game, runs=2, workers=None, cluster=client)
            assert client.status == "running"
    distributed_run = False
    here = simulate(game, runs=10, bots=assassin)
    assert_frame_equal(study.outcomes, here.outcomes)
    assert_frame_equal(study.turns, here.turns)
    assert_frame_equal(again.outcomes, here.outcomes.head(2))


@pytest.mark.filterwarnings("error::sandbox.SandboxWarning")
def test_a_cluster_without_workers_is_not_waited_for_in_silence(monkeypatch):
    distributed = pytest.importorskip("distributed")
    monkeypatch.setattr("sandbox.analysis.cluster._PATIENCE", 0)
    empty = distributed.LocalCluster(n_workers=0, host="127.0.0.1", dashboard_address="127.0.0.1:0")
    with empty, pytest.raises(sb.SandboxWarning, match="has no workers"):
        simulate("lhtr", workers=None, cluster=empty)


@pytest.fixture
def command(monkeypatch, capsys, tmp_path):
    monkeypatch.chdir(tmp_path)

    def run(*words):
        quick = ["--runs", "2", "--rounds", "1", "--workers", "1", "--bot", "defaults"]
        monkeypatch.setattr(sys, "argv", ["sandbox", "simulate", *quick, *words])
        with pytest.raises(SystemExit) as exit:
            cli.main()
        return exit.value.code, *capsys.readouterr()

    return run


def test_the_command_sweeps_and_queries(command):
    code, out, err = command(
        "lhtr", "--bid", "Germany=0,9", "--price", "tank=6", "--option", "low_luck=true", "--folder", "out"
    )
    assert (code, err) == (0, "")
    assert "2 runs of 1 round on each line, seed 1, bots: defaults" in out
    assert (
        sb.load_study("out").differences().filter(measure="treasury", side="Axis")["difference"].item() == 9
    )

    game = sb.new_game("lhtr", seed=1)
    game.branch("=1+1")
    game.save("game.json")
    bots = "--bot", "Japan=general(aggression=0.25)", "--bot", "Japan=random", "--runs", "1"
    _, out, _ = command("game.json", *bots, "--sql", "select bot_japan from lines")
    assert out.split() == ["bot_japan", "general(aggression=0.25)", "random"]
    assert command("game.json", "--all-lines", "--sql", "select line from lines")[1].split() == [
        "line",
        "main",
        "'=1+1",
    ]
    code, _, err = command("lhtr", "--bid", "9")
    assert (code, "--bid takes a name" in err) == (1, True)


def test_the_workbench_plays_out_while_the_game_goes_on(monkeypatch):
    monkeypatch.setattr(background.loky, "cpu_count", lambda: 1)
    game = ukraine_attacked()
    start, bench = game.moment, sb.Workbench(game)
    for control, value in [
        ("Panel: Futures", ""),
        ("Runs", "9999"),
        ("Rounds", "1"),
        ("Bot of the runs", "random"),
    ]:
        bench.use(control, value)
    bench.use("Play out from here")
    game.end_phase()
    bench.use("Undo")
    assert game.moment == start
    before = bench.html
    bench.use("Look at the runs")
    assert bench.html != before  # Or the page would not ask again.
    wait_until(lambda: bench._desk.futures.seconds_left is not None)
    bench.use("Look at the runs")
    assert " to go." in bench.html
    bench.use("Stop the runs")
    study = bench.study
    assert 2 <= study.outcomes.height < 9999
    assert "Stopped early" in bench.html

    bench.use("Futures: Map and runs")
    bench.use("On the map", "Axis")
    assert bench._board.map.scene.shading == "Held by Axis"
    bench.use("Chart these runs")
    assert study.provenance() in str(bench._views["Charts"].output.outputs)
    bench.use("Chart the futures")
    assert study.provenance() not in str(bench._views["Charts"].output.outputs)
    bench.use("On the map", "Allies")
    assert "Chart the futures" not in bench.controls  # The map is on show again.
    bench.use("Run", "2")
    bench.use("Open the run")
    assert (bench.game.line, bench.game.moment) == ("run 2", start)
    bench.use("Panel: Futures")
    assert "Runs" in bench.controls  # The old results are not offered as this game's.
    bench.game.goto(bench.game.last_moment)
    assert_frame_equal(bench.game.tables.turns.drop("branch"), study.turns.filter(run=2).drop("line", "run"))
    assert game.lines == ["main"]
