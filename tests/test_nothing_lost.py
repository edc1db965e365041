"""Autosave and recovery, and what a kill, a full disk or an interrupt leaves behind."""

import os
import signal
import subprocess
import sys
import threading
from itertools import count

import psutil
import pytest
from jupyter_client.manager import start_new_kernel

import sandbox as sb
from sandbox.formats import save, tree
from sandbox.game import autosave
from tests.conformance import invariants
from tests.fuzzing.inputs import VARIANTS, fresh

posix = pytest.mark.skipif(os.name != "posix", reason="uses signals and resource limits")

IN_THE_KERNEL = """
import time, sandbox as sb
from pathlib import Path
bench = sb.Workbench(sb.new_game("lhtr", seed=1))
bench.use("End research")
bench.game.buy("2 tanks")
while not list(Path("autosaves").glob("*.about")):
    time.sleep(0.05)
"""


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.setenv("SANDBOX_AUTOSAVE", str(tmp_path / "autosaves"))
    monkeypatch.chdir(tmp_path)
    return tmp_path / "autosaves"


@pytest.fixture
def dead(monkeypatch):
    """As if whoever wrote an autosave had ended."""
    monkeypatch.setattr(autosave, "_in_use", lambda _: False)


def left_behind(cash=77):
    bench = sb.Workbench(sb.new_game(seed=1))
    bench.game.edit.treasury("USSR", cash)
    bench.close()


@posix
def test_a_game_outlives_its_kernel(folder, monkeypatch):
    for name in ("IPYTHONDIR", "JUPYTER_RUNTIME_DIR"):
        monkeypatch.setenv(name, str(folder.parent / name))
    monkeypatch.setenv("PYTHONPATH", os.path.dirname(sb.__path__[0]))  # noqa: PTH120
    manager, client = start_new_kernel()
    try:
        assert client.execute_interactive(IN_THE_KERNEL, timeout=120)["content"]["status"] == "ok"
        assert "Recover it" not in sb.Workbench(sb.new_game()).controls
        manager.provisioner.process.kill()
        assert manager.provisioner.process.wait() == -signal.SIGKILL
    finally:
        client.stop_channels()
        manager.shutdown_kernel(now=True)
    bench = sb.Workbench(sb.new_game())
    bench.use("Recover it")
    bench.close()
    assert (bench.game.phase, bench.game.treasury("USSR")) == ("purchase", 24 - 2 * 5)
    bench.game.undo()
    assert bench.game.treasury("USSR") == 24


def test_a_declined_offer_stays_listed(folder, dead):
    left_behind()
    sb.Workbench(sb.new_game()).use("Not now")
    bench = sb.Workbench(sb.new_game())
    assert "Recover it" not in bench.controls
    for name in ("Panel: Game", "Game: Save and open", "Recover game 1"):
        bench.use(name)
    bench.close()
    assert bench.game.treasury("USSR") == 77


def test_the_offer_is_made_only_in_the_same_folder(folder, dead, monkeypatch):
    left_behind()
    assert "Recover it" in sb.Workbench(sb.new_game()).controls
    monkeypatch.chdir(folder)
    assert "Recover it" not in sb.Workbench(sb.new_game()).controls


def test_a_process_id_that_is_used_again_hides_nothing(folder, monkeypatch):
    left_behind()
    assert autosave.leftovers() == []
    monkeypatch.setattr(psutil.Process, "create_time", lambda _: 0.0)
    assert len(autosave.leftovers()) == 1


def test_a_click_packs_nothing_and_an_autosave_only_what_is_new(folder, dead, monkeypatch):
    packed, pack = [], tree.TreeCodec.pack
    monkeypatch.setattr(tree.TreeCodec, "pack", lambda *a: (packed.append(x[0]) or x for x in pack(*a)))
    monkeypatch.setattr(autosave, "DELAY", threading.TIMEOUT_MAX / 2)
    bench = sb.Workbench(game := sb.new_game(seed=1))
    bench.use("End research")
    assert not packed
    bench._recovery.flush()
    game.undo()
    game.edit.treasury("USSR", 5)
    packed.clear()
    bench.close()
    assert packed == [game._node]
    assert sb.load(autosave.leftovers()[0].path).log == game.log


def test_a_failing_autosave_is_shown_until_it_works(folder):
    folder.write_text("in the way")
    bench = sb.Workbench(sb.new_game(seed=1))
    for fails in (True, False):
        bench.game.note("Something to save.")
        bench._recovery.flush()
        bench.use("Panel: Log")
        assert ("Autosave failed" in bench.html) is fails
        if fails:
            folder.unlink()


def test_only_old_autosaves_beyond_the_newest_are_cleared(folder, dead, monkeypatch):
    monkeypatch.setattr(autosave, "KEPT", 2)
    for cash in (1, 2, 3):
        left_behind(cash)
    assert len(autosave.leftovers()) == 3
    monkeypatch.setattr(autosave, "_DAY", 0)
    left_behind(4)
    assert [sb.load(each.path).treasury("USSR") for each in autosave.leftovers()] == [4, 3]


@posix
@pytest.mark.parametrize(
    ("handler", "code"), [("SIG_DFL", -signal.SIGXFSZ), ("SIG_IGN", 1)], ids=["kill", "full"]
)
def test_a_write_that_stops_half_way_leaves_the_old_file(tmp_path, handler, code):
    """Past its size limit the system kills a process in mid-write or, if told not to, fails the write."""
    file = sb.new_game(seed=1).save(tmp_path / "game.json")
    before = file.read_bytes()
    script = f"""
import resource, signal, sys, numpy, sandbox as sb
game = sb.new_game(seed=2)
signal.signal(signal.SIGXFSZ, signal.{handler})
resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
resource.setrlimit(resource.RLIMIT_FSIZE, (50_000, 50_000))
game.save(sys.argv[1])
"""
    ran = subprocess.run([sys.executable, "-B", "-c", script, file], capture_output=True, text=True)
    drafts = [each.stat().st_size for each in tmp_path.glob(".*.tmp")]
    assert (ran.returncode, file.read_bytes()) == (code, before)
    assert drafts == [50_000] if code < 0 else not drafts and "game.json: cannot be written" in ran.stderr


def interrupt_after(calls):
    counter = count()

    def trace(frame, *_):
        # Python drops an exception that is raised while a generator is being closed.
        if next(counter) >= calls and not frame.f_code.co_flags & 0x20:
            raise KeyboardInterrupt

    return trace


@pytest.mark.parametrize("variant", VARIANTS)
def test_an_interrupted_play_can_go_on(variant):
    game = fresh(variant).copy()
    for calls in range(50, 30_000, 3001):
        tracer = sys.gettrace()
        with pytest.raises(KeyboardInterrupt):
            sys.settrace(interrupt_after(calls))
            game.play(rounds=5, bots="random")
        sys.settrace(tracer)
    assert game.moment > fresh(variant).moment
    turn = game._position.turn
    game.play(turns=1, bots="random")
    assert game._position.turn > turn
    before = fresh(variant)._position
    for node in game._node.path(fresh(variant).moment + 1):
        for invariant in (invariants.units_are_accounted_for, invariants.money_is_accounted_for):
            assert not list(invariant(game._rules, before, node.position(), node.events))
        before = node.position()
    assert save.parse_save(save.save_text(game._snapshot(), ""), "").node.position() == before
