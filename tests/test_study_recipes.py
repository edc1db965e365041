"""Recipes, and the command that makes their results."""

import pytest
from typer.testing import CliRunner

import sandbox as sb
from sandbox.analysis import recipes, recording
from sandbox.analysis.recipes import read_recipe
from sandbox.analysis.remaking import make, why_stale
from sandbox.cli import app
from tests.experiments import simulate, ukraine_attacked

RECIPE = """\
title: A <b>raid</b>
runs: 3
rounds: 1
seed: 4
bots: {Axis: defaults, Allies: defaults}
start:
  variant: lhtr
  steps:
    - skip_to: combat_move
    - move: ["3 inf, 1 art, 1 tank", Caucasus, Ukraine]
    - move: ["2 tanks, 1 ftr", Russia, Ukraine]
"""


@pytest.fixture
def path(tmp_path, monkeypatch):
    monkeypatch.setattr(recipes, "STUDIES", tmp_path)
    (tmp_path / "raid.yaml").write_text(RECIPE)
    return tmp_path / "raid.yaml"


def made(path, runs=None):
    return make(read_recipe(path), runs, workers=1, progress=False)


def command(*words):
    result = CliRunner().invoke(app, ["studies", "--workers", "1", *words], catch_exceptions=False)
    return result.exit_code, result.output


def test_a_study_is_made_once_and_opens_by_name(path):
    with pytest.raises(sb.FileError, match="Run: sandbox studies raid"):
        sb.load_study("raid")
    assert command("--check") == (1, "raid: stale, since it has not been made.\n")
    assert command()[0] == 0
    assert command("raid") == command("--check") == (0, "raid: current.\n")
    study = sb.load_study("raid")
    assert study.standings.equals(simulate({"lhtr": ukraine_attacked()}, runs=3, seed=4).standings)
    assert sb.list_studies().rows() == [("raid", "A <b>raid</b>", "")]
    assert repr(study.recipe) == RECIPE.rstrip()
    assert "<b>" not in study.recipe._repr_html_()
    assert sorted(each.name for each in path.parent.iterdir()) == ["raid", "raid.yaml"]
    with pytest.raises(sb.FileError, match=r"no such folder.*raid"):
        sb.load_study("riad")


def test_what_makes_a_study_stale(path, monkeypatch):
    made(path, runs=2)
    assert why_stale(read_recipe(path)) == "it has 2 runs on each line, not 3"
    path.write_text(f"# A remark.\n{RECIPE.replace('A <b>', 'One <b>')}")
    assert why_stale(read_recipe(path), runs=2) == ""
    path.write_text(RECIPE.replace("2 tanks", "1 tank"))
    assert why_stale(read_recipe(path), runs=2) == "its recipe has changed"
    path.write_text(RECIPE)
    monkeypatch.setattr(recording, "fingerprint", lambda position: "another end")
    assert "the bots or the rules have changed" in why_stale(read_recipe(path), runs=2)


@pytest.mark.filterwarnings("ignore::sandbox.SandboxWarning")
@pytest.mark.parametrize(
    ("trouble", "code", "then"), [(KeyboardInterrupt, 130, [1, 1, 3]), (ValueError, 1, [1, 2, 3])]
)
def test_trouble_keeps_the_old_results_and_the_command_goes_on(path, monkeypatch, trouble, code, then):
    made(path, runs=1)
    frames, played, due = recording._frames, [], [trouble]

    def watched(experiment, task, *rest):
        played.append(task.run)
        if task.run == 3 and due:
            raise due.pop()
        return frames(experiment, task, *rest)

    monkeypatch.setattr(recording, "_frames", watched)
    assert command()[0] == code
    assert sb.load_study("raid").runs == 1
    played.clear()
    assert command()[0] == 0
    assert played == then
    assert sb.load_study("raid").outcomes["run"].to_list() == [1, 2, 3]


def test_a_folder_of_other_things_is_not_replaced(path):
    path.with_suffix("").mkdir()
    (path.with_suffix("") / "notes.txt").write_text("mine")
    with pytest.raises(sb.FileError, match="holds other files"):
        made(path)
    assert (path.with_suffix("") / "notes.txt").read_text() == "mine"


def test_lines_add_to_what_is_shared_and_are_each_swept(path):
    path.write_text("""
        title: Lines
        runs: 1
        rounds: 1
        start: {variant: lhtr, options: {low_luck: true}}
        bots: {Germany: random}
        lines:
          usual:
          bold:
            start: {options: {victory: domination}}
            bots: {Axis: {aggression: 0.8}}
            values: {nerve: 8}
          helped:
            sweep: {bids: {Japan: [3]}}
        sweep: {prices: {tank: [5, 6]}}
    """)
    starts = read_recipe(path)._experiment().starts
    assert [start.about.line for start in starts] == [
        f"{line}, tank price {price}" for line in ("usual", "bold") for price in (5, 6)
    ] + ["helped, Japan bid 3"]
    assert [start.about.bots["Germany"] for start in starts[1:3]] == ["random", "general(aggression=0.8)"]
    assert starts[3].about.factors == {"nerve": 8, "price_tank": 6}
    game = starts[3].open()
    assert (game.options["low_luck"], game.options["victory"]) == (True, "domination")
    assert game.tables.unit_types.filter(unit="tank")["cost"].item() == 6


@pytest.mark.parametrize(
    ("more", "words"),
    [
        ("sweeps: {}", "Did you mean `sweep`"),
        ("lines: {a: {bots: {Axis: {agression: 1}}}}", "line 'a': A general cannot be made"),
        ("lines: {a: {bots: {Mars: random}}}", "line 'a': .*Mars"),
        ("lines: {a: {start: {steps: [fly]}}}", "line 'a', step 1: .*fly"),
        ("tables: [batles]", "batles"),
    ],
)
def test_a_mistake_in_a_recipe_is_placed_and_nothing_is_written(path, more, words):
    path.write_text(RECIPE + more)
    with pytest.raises(sb.FileError, match=f"raid.yaml.*{words}"):
        made(path)
    assert list(path.parent.iterdir()) == [path]
