"""The `sandbox` command."""

import json
import os
import re
import shutil
import subprocess
import sys
import time
import urllib.error
import urllib.request
from pathlib import Path
from threading import Timer

import psutil
import pytest

import sandbox as sb
from sandbox import cli, lab
from sandbox.resources import DATA

SAMPLES = Path(__file__).parent / "data" / "format1"


@pytest.fixture
def sandbox(monkeypatch, capsys, tmp_path):
    monkeypatch.chdir(tmp_path)

    def command(*arguments):
        monkeypatch.setattr(sys, "argv", ["sandbox", *map(str, arguments)])
        with pytest.raises(SystemExit) as exit:
            cli.main()
        return exit.value.code, *capsys.readouterr()

    return command


def test_run_prints_the_log_and_saves(sandbox):
    code, out, err = sandbox("run", "lhtr/sample_a", "--save", "turn.json")
    assert (code, err) == (0, "")
    assert "Soviet Union collects 26 IPCs." in out
    assert sb.load("turn.json").treasury("USSR") == 26


def test_run_shows_the_log_up_to_the_step_that_fails(sandbox):
    Path("s.yaml").write_text('variant: lhtr\nsteps:\n- note: "so far \\e[2J good"\n- buy: 1 inf\n')
    code, out, err = sandbox("run", "s.yaml", "--save", "s.json")
    assert (code, Path("s.json").exists()) == (1, False)
    assert "so far \\x1b[2J good" in out
    assert re.fullmatch(r"Error: s\.yaml, step 2: buy\(\) belongs to the purchase phase.*\n", err)


def test_run_does_not_save_over_its_scenario(sandbox):
    Path("s.yaml").write_text("variant: lhtr\n")
    code, _, err = sandbox("run", "s.yaml", "--save", "./s.yaml")
    assert (code, Path("s.yaml").read_text()) == (1, "variant: lhtr\n")
    assert "overwrite" in err


@pytest.mark.parametrize(
    ("name", "verdict"),
    [
        ("save.json", "sound save of lhtr"),
        ("scenario.yaml", "1 sound scenario, 5 steps"),
        ("board", "sound board"),
    ],
)
def test_check_accepts(sandbox, name, verdict):
    code, out, _ = sandbox("check", SAMPLES / name)
    assert code == 0
    assert verdict in out


@pytest.mark.parametrize(
    ("arguments", "reason"),
    [
        (("check", "gone.yaml"), "gone.yaml: cannot be read"),
        (("check", "."), "settings.yaml: cannot be read"),
        (("check", "cut.json"), "cut short"),
        (("check", "two.yaml"), "scenario 2, step 1: the round is 1, not 2"),
        (("run", "two.yaml", "--save", "x.json"), "holds 2 scenarios"),
        (("run", SAMPLES / "save.json"), "a save, not a scenario"),
        (("run", "smaple_a"), "Did you mean"),
        (("lab", "--folder", "cut.json"), "cannot be the working folder"),
    ],
)
def test_an_error_is_one_line_and_exit_code_1(sandbox, arguments, reason):
    Path("cut.json").write_bytes((SAMPLES / "save.json").read_bytes()[:5000])
    Path("two.yaml").write_text("variant: lhtr\n---\nvariant: lhtr\nsteps: [expect: {round: 2}]\n")
    code, _, err = sandbox(*arguments)
    assert (code, len(err.splitlines())) == (1, 1)
    assert reason in err


def test_check_looks_at_a_boards_map_and_colours(sandbox):
    board = shutil.copytree(SAMPLES / "board", Path("board"))
    shutil.copyfile(DATA / "lhtr/map.json", board / "map.json")
    assert re.search(r"map\.json: .*no space 'Westhaven'", sandbox("check", board)[2])
    (board / "settings.yaml").write_text((board / "settings.yaml").read_text().replace(": red", ": puce"))
    assert "settings.yaml: 'puce' is not a colour" in sandbox("check", board)[2]


def test_notebooks_are_copied_but_never_overwritten(tmp_path, monkeypatch):
    ours, folder = tmp_path / "ours", tmp_path / "my work"
    for name in ("a.ipynb", "course/b.ipynb", ".ipynb_checkpoints/a.ipynb"):
        (ours / name).parent.mkdir(exist_ok=True)
        (ours / name).write_text("ours")
    monkeypatch.setattr(lab, "NOTEBOOKS", ours)
    assert lab.copy_notebooks(folder) == [folder / "a.ipynb", folder / "course/b.ipynb"]
    (folder / "a.ipynb").write_text("mine")
    (folder / "course/b.ipynb").unlink()
    assert lab.copy_notebooks(folder) == [folder / "course/b.ipynb"]
    assert (folder / "a.ipynb").read_text() == "mine"


def test_lab_wants_its_token_and_uses_this_python_whatever_the_users_settings(tmp_path):
    (tmp_path / "jupyter_server_config.py").write_text("c.IdentityProvider.token = ''")
    (tmp_path / "kernels/python3").mkdir(parents=True)
    other = {"argv": ["another-python"], "display_name": "Other", "language": "python"}
    (tmp_path / "kernels/python3/kernel.json").write_text(json.dumps(other))
    folders = ("JUPYTER_CONFIG_DIR", "JUPYTER_DATA_DIR", "JUPYTER_RUNTIME_DIR", "JUPYTER_PATH", "IPYTHONDIR")
    server = subprocess.Popen(
        [sys.executable, "-m", "sandbox", "lab", "--no-browser", "--port", "0"],
        cwd=tmp_path,
        env=os.environ | dict.fromkeys(folders, str(tmp_path)),
        stderr=subprocess.PIPE,
        text=True,
    )
    process, watchdog = psutil.Process(server.pid), Timer(180, server.kill)
    watchdog.start()
    try:
        link = r"(http://127\.0\.0\.1:\d+)/lab/tree/00_start_here\.ipynb\?token=(\w+)"
        url, token = next(filter(None, (re.search(link, line) for line in server.stderr))).groups()
        # The link is printed just before the server listens.
        while server.poll() is None and not any(c.status == "LISTEN" for c in process.net_connections()):
            time.sleep(0.05)
        fetch = urllib.request.build_opener(urllib.request.ProxyHandler({})).open
        with pytest.raises(urllib.error.HTTPError, match="403"):
            fetch(f"{url}/api/contents")
        with fetch(f"{url}/lab?token={token}") as page:
            assert re.search(r'"disabledExtensions": \[[^]]*:announcements"', page.read().decode())
        fetch(f"{url}/api/kernels?token={token}", data=b'{"name": "python3"}').close()
        commands = [child.cmdline() for child in process.children(recursive=True)]
        assert sys.executable in [command[0] for command in commands if "ipykernel_launcher" in command]
        assert (tmp_path / "workspace").is_dir()
        fetch(f"{url}/api/shutdown?token={token}", data=b"").close()
    finally:
        server.terminate()
        server.communicate()
        watchdog.cancel()


def test_odds_of_a_battle_and_of_waves(sandbox):
    code, out, err = sandbox("odds", "1 inf", "1 inf")
    assert (code, err) == (0, "")
    assert "attacker wins 25.0%, draw 12.5%, defender wins 62.5%" in out
    assert "retreat 55.6%" in sandbox("odds", "1 inf", "1 inf", "--retreat-after", "1")[1]
    # The first wave takes it, or leaves it empty, or leaves it as it was: 1/4 + 1/8 + 5/8 * 1/4.
    assert "Success 53.1%" in sandbox("odds", "1 inf", "1 inf", "1 inf")[1]
    rows = sandbox("odds", "2 tanks", "1 inf", "--low-luck", "--csv")[1].splitlines()
    assert [row.split(",")[2] for row in rows] == ["attackers_left", "2 tanks", "1 tank"]
    code, _, err = sandbox("odds", "1 inf")
    assert code == 1 and "Give two armies" in err


def test_export_a_table_and_check_it(sandbox):
    sandbox("export", "sample_a", "units.csv", "position.yaml")
    assert "a sound position" in sandbox("check", "units.csv", "--variant", "lhtr")[1]
    assert "--variant" in sandbox("check", "units.csv")[2]
    assert "would overwrite" in sandbox("export", "position.yaml", "position.yaml")[2]
