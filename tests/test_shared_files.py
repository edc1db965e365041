"""A stranger's file runs no code, reads no other path, and is refused when it passes a limit."""

import json
import os
import shutil
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import pytest

import sandbox as sb
from sandbox.formats import save
from tests.fuzzing.inputs import STEPS

TESTS = Path(__file__).parent
posix = pytest.mark.skipif(os.name != "posix", reason="uses links, pipes and resource limits")


@posix
def test_every_limit_is_refused_under_a_memory_cap():
    script = TESTS / "benchmarks" / "refusals.py"
    threads = {"OPENBLAS_NUM_THREADS": "1", "POLARS_MAX_THREADS": "1"}
    ran = subprocess.run([sys.executable, script], capture_output=True, text=True, env=os.environ | threads)
    assert (ran.returncode, ran.stdout.count("refused")) == (0, 16), ran.stderr


def test_no_step_of_a_scenario_touches_a_path(tmp_path):
    other, file, touched = str(tmp_path / "private.csv"), tmp_path / "shared.yaml", []
    Path(other).write_text("space,power,unit,count\n")
    sys.addaudithook(lambda event, args: event == "open" and str(args[0]) == other and touched.append(args))
    scenarios = [{"variant": "lhtr", "steps": [{step: other}]} for step in (*STEPS, "save")]
    for scenario in (*scenarios, {"variant": other}):
        file.write_text(json.dumps(scenario))
        with suppress(sb.SandboxError):
            sb.load(file)
    assert not touched
    Path(other).read_text()
    assert touched


def test_a_tag_runs_nothing(tmp_path):
    (tmp_path / "shared.yaml").write_text(f"variant: !!python/object/apply:os.mkdir ['{tmp_path / 'made'}']")
    with pytest.raises(sb.FileError, match="tags"):
        sb.load(tmp_path / "shared.yaml")
    assert not (tmp_path / "made").exists()


@posix
@pytest.mark.parametrize("name", ["spaces.csv", "map.json", "rules", "rules/more.yaml"])
def test_a_board_cannot_link_to_other_files(tmp_path, name):
    link = shutil.copytree(TESTS / "data" / "format1" / "board", tmp_path / "board") / name
    (tmp_path / "private").write_text("secret")
    link.parent.mkdir(exist_ok=True)
    link.unlink(missing_ok=True)
    link.symlink_to(tmp_path / "private")
    with pytest.raises(sb.FileError, match="a link to something outside"):
        sb.new_game(tmp_path / "board")


@posix
def test_a_pipe_is_not_waited_for(tmp_path):
    os.mkfifo(tmp_path / "game.json")
    with pytest.raises(sb.FileError, match="pipe"):
        sb.load(tmp_path / "game.json")


def test_nonsense_in_a_save_is_blamed_on_it_and_a_callers_mistake_is_not(tmp_path):
    file = sb.new_game(seed=1).save(tmp_path / "game.json")
    document = json.loads(file.read_text())
    document["game"]["nodes"][0]["events"][0][-1] = {}
    file.write_text(json.dumps(document | {"checksum": save.checksum(document["game"])}))
    game = sb.load(file)
    with pytest.raises(sb.FileError, match=r"game\.json.*KeyError"):
        game.tables["turns"]
    with pytest.raises(TypeError):
        game.move()
    with pytest.raises(ZeroDivisionError):
        game.play(bots=lambda seat: 1 / 0)
