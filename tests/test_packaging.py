"""The wheel, and run.py."""

import os
import runpy
import subprocess
import sys
from pathlib import Path

import pytest

import run

ROOT = Path(__file__).parent.parent


def test_the_wheel_plays_from_another_folder(installed, tmp_path):
    names = {path.relative_to(installed).as_posix() for path in installed.rglob("*")}
    shipped = (
        "notebooks/[!.]*.ipynb",
        "notebooks/[!.]*/*.ipynb",
        "scenarios/*/*.yaml",
        "studies/*.yaml",
        "studies/[!.]*/.recipe",
        "studies/[!.]*/**/*.parquet",
        "data/*/map.json",
        "data/*/*.csv",
    )
    files = {
        f"sandbox/_bundled/{file.relative_to(ROOT).as_posix()}" for p in shipped for file in ROOT.glob(p)
    }
    assert files | {"sandbox/ui/map_widget.js", "sandbox/py.typed"} <= names
    assert {name.partition("/")[0].partition("-")[0] for name in names} == {"sandbox", "aa_sandbox"}
    script = "import sandbox as sb; print(sb.resources.DATA, sb.load('sample_a').treasury('USSR'))"
    environment = os.environ | {"PYTHONPATH": str(installed)}
    played = subprocess.check_output([sys.executable, "-c", script], cwd=tmp_path, env=environment, text=True)
    assert played.strip() == f"{installed / 'sandbox/_bundled/data'} 26"


def test_run_py_turns_an_old_python_away(monkeypatch):
    monkeypatch.setattr(sys, "version_info", (3, 10, 0))
    with pytest.raises(SystemExit, match=r"needs Python 3\.11 or newer"):
        runpy.run_path(ROOT / "run.py")


@pytest.fixture
def calls(monkeypatch, tmp_path):
    """What run.py would start, in a project whose environment exists."""
    made = []
    (tmp_path / "pyproject.toml").write_text("one")
    monkeypatch.setattr(run, "ROOT", tmp_path)
    monkeypatch.setattr(run, "STAMP", tmp_path / "stamp")
    monkeypatch.setattr(run, "environment_works", lambda: True)
    monkeypatch.setattr(run, "call", lambda *command, cwd=None: made.append(command[2:]) or 0)
    return made


def test_run_py_installs_only_when_something_is_new(calls):
    for arguments in ([], ["--no-browser"], ["test"], ["test", "-k", "x"], []):
        run.main(arguments)
    (run.ROOT / "pyproject.toml").write_text("two")
    run.main([])
    assert [call[-1] for call in calls if call[0] == "pip"] == [".", ".[test]", ".[test]"]
    assert [call[0] for call in calls[:6]] == ["pip", "sandbox", "sandbox", "pip", "pytest", "pytest"]
    assert (calls[2][-1], calls[5][-2:]) == ("--no-browser", ("-k", "x"))


def test_run_py_tries_again_after_a_failed_install(calls, monkeypatch):
    with monkeypatch.context() as offline:
        offline.setattr(run, "call", lambda *command, cwd=None: 1)
        with pytest.raises(SystemExit, match="install failed"):
            run.main([])
    run.main([])
    assert calls[0][0] == "pip"
