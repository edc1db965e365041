"""Saves: whatever is written opens and goes on identically, and everything else is refused clearly."""

import json
import os
import shutil
import subprocess
import sys
import warnings
from pathlib import Path

import pytest
from msgspec.structs import replace

import sandbox as sb
from sandbox.engine.runner import Moment
from sandbox.formats import files, save
from sandbox.resources import SCENARIOS

SAMPLES = Path(__file__).parent / "data" / "format1"


def in_battle():
    """Germany must choose two casualties in West Russia, and the Soviet Union will have to choose one."""
    game = sb.new_game("lhtr", seed=1)
    game.skip_to("purchase")
    game.buy("2 tanks")
    game.skip_to("combat_move")
    game.move("3 inf, 1 tank", "Archangel", "West Russia")
    game.load_dice("1 1 6 6  1 6 6 6 6")
    game.end_phase()
    assert (game.pending.kind, game.pending.power) == ("casualties", "Germany")
    return game


def story(game):
    """Every moment of every line."""
    return {
        line.name: [(node.position(), node.events, node.call) for node in line.tip.path()]
        for line in game._history.lines
    }


def with_marks(game, marks):
    draft = game._draft()
    draft.extend([Moment(replace(game._position, marks=marks), ())])
    game._commit(draft, "edit")
    return game


@pytest.fixture
def file(tmp_path):
    return in_battle().save(tmp_path / "game.json")


def rewrite(file, change, *, seal=True):
    """Alter a save as another version might have written it."""
    document = json.loads(file.read_text())
    change(document)
    if seal:
        document["checksum"] = save.checksum(document["game"])
    file.write_text(json.dumps(document))
    return file


def test_every_line_and_the_cursor_come_back(tmp_path):
    game = in_battle()
    game.branch("other luck", seed=5).play(turns=3, bots="random")
    game.branch("empty")
    game.end_turn()
    game.back("phase", 2)
    loaded = sb.load(game.save(tmp_path / "game.json"))
    assert story(loaded) == story(game)
    assert (loaded.lines, loaded.line, loaded.moment) == (
        ["main", "other luck", "empty"],
        "main",
        game.moment,
    )


def test_a_battle_goes_on_identically(file):
    game, loaded = in_battle(), sb.load(file)
    for each in (game, loaded):
        each.answer("1 inf, 1 art")
        each.play(turns=3, bots="random")
    assert story(loaded) == story(game)


def test_what_was_undone_can_be_redone_or_replaced(tmp_path):
    game = sb.new_game(seed=1)
    game.skip_to("purchase")
    game.buy("1 tank")
    game.undo()
    file = game.save(tmp_path / "game.json")
    redone, replaced = sb.load(file), sb.load(file)
    redone.redo()
    replaced.buy("1 inf")
    assert (redone.treasury("USSR"), replaced.treasury("USSR"), replaced.lines) == (19, 21, ["main"])


def test_marks_keep_their_types_and_sets_their_order(tmp_path):
    marks = {"a": (1, ("b", (True, None)), 2.5), "b": frozenset("xyz"), "c": {("k", 1): [1], "$tuple": ()}}
    file = with_marks(sb.new_game(seed=1), marks).save(tmp_path / "game.json")
    loaded = sb.load(file)._position.marks
    assert loaded == marks
    assert type(loaded["b"]) is frozenset
    assert '["x","y","z"]' in file.read_text()


def test_the_bytes_do_not_depend_on_the_process(tmp_path):
    script = "import sandbox as sb, sys; g = sb.new_game(seed=2); g.play(1, 'random'); g.save(sys.argv[1])"
    for seed in "12":
        environment = os.environ | {"PYTHONHASHSEED": seed}
        subprocess.run([sys.executable, "-c", script, tmp_path / seed], env=environment, check=True)
    assert (tmp_path / "1").read_bytes() == (tmp_path / "2").read_bytes()


def test_saving_what_was_loaded_gives_the_same_file(file, tmp_path):
    assert sb.load(file).save(tmp_path / "again.json").read_bytes() == file.read_bytes()


@pytest.mark.parametrize("name", ["no suffix", "game.yaml", "ход 1.JSON"])
def test_any_file_name_and_any_text_will_do(tmp_path, name):
    text = '"quoted" \\ </script> \x00 \ud800 😀 ' + "[" * 60
    game = sb.new_game(seed=1).branch(text)
    game.note(text)
    loaded = sb.load(str(game.save(tmp_path / name)))
    assert (loaded.line, loaded.log[-1].text) == (text, text)


def test_a_cursor_on_a_deleted_line_is_saved_too(tmp_path):
    game = sb.new_game(seed=1)
    side = game.branch("side")
    side.edit.treasury("USSR", 77)
    game.delete_line("side")
    game.branch("side")
    loaded = sb.load(side.save(tmp_path / "game.json"))
    assert (loaded.treasury("USSR"), len(loaded.lines), game.lines) == (77, 3, ["main", "side"])


def test_a_save_carries_its_board_and_options(tmp_path):
    board = shutil.copytree(SAMPLES / "board", tmp_path / "shores")
    game = sb.new_game(board, options={"low_luck": True}, overrides={"prices": {"tank": 11}})
    game.save(tmp_path / "game.json")
    shutil.rmtree(board)
    loaded = sb.load(tmp_path / "game.json")
    loaded.skip_to("purchase")
    loaded.buy("1 tank")
    assert (loaded.variant, loaded.options["low_luck"], loaded.treasury("Westmark")) == ("shores", True, 1)


def test_opening_runs_no_rule(file, monkeypatch):
    monkeypatch.delattr("sandbox.engine.state.State.__init__")
    assert sb.load(file).pending.kind == "casualties"


def test_a_reformatted_save_still_opens(file):
    text = json.dumps(json.loads(file.read_text()), indent=2, ensure_ascii=False)
    file.write_bytes(text.replace("\n", "\r\n").encode("utf-16"))
    assert story(sb.load(file)) == story(in_battle())


# Writing


def test_a_failed_write_leaves_the_old_file_and_nothing_else(file, monkeypatch):
    def full(_):
        raise OSError(28, "No space left on device")

    before = file.read_bytes()
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(sb.FileError, match=r"game\.json: cannot be written: No space left"):
        sb.new_game().save(file)
    assert (file.read_bytes(), list(file.parent.iterdir())) == (before, [file])


def test_what_could_not_be_opened_is_not_written(file, monkeypatch):
    before, deep = file.read_bytes(), ()
    for _ in range(50):
        deep = (deep,)
    for marks, reason in (({"deep": deep}, "nested more than 50"), ({"odd": object()}, "not a number")):
        with pytest.raises(sb.FileError, match=reason):
            with_marks(sb.new_game(), marks).save(file)
    game = sb.new_game()
    monkeypatch.setattr(files, "MAX_BYTES", 1000)
    with pytest.raises(sb.FileError, match="limit"):
        game.save(file)
    assert file.read_bytes() == before


@pytest.mark.parametrize("name", ["missing/game.json", ".", "a\0b"])
def test_a_place_that_cannot_be_written(tmp_path, name):
    with pytest.raises(sb.FileError, match="cannot be written"):
        sb.new_game().save(tmp_path / name)


# Refusals


@pytest.mark.parametrize(
    ("content", "reason"),
    [
        (b"", "the file is empty"),
        (b'{"cells": []}', "not a save"),
        (b"[1, 2]", "not a save"),
        (b"<game/>", "a TripleA game lists its territories"),
        (b"\x1f\x8b\x08\x00", "not UTF-8"),
        (b"[" * 51 + b"]" * 51, "nested more than 50"),
        (b"[" * 100_000, "nested more than 50"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_foreign_files(tmp_path, content, reason):
    (tmp_path / "other.json").write_bytes(content)
    with pytest.raises(sb.FileError, match=rf"other\.json.*{reason}"):
        sb.load(tmp_path / "other.json")


def test_a_file_over_the_limit(file):
    os.truncate(file, 64 * 2**20 + 1)
    with pytest.raises(sb.FileError, match="limit of 64 MB"):
        sb.load(file)


@pytest.mark.parametrize("share", [0.001, 0.5, 0.9999])
def test_a_truncated_save(file, share):
    os.truncate(file, int(file.stat().st_size * share))
    with pytest.raises(sb.FileError, match="cut short"):
        sb.load(file)


def test_one_changed_digit(file):
    file.write_text(file.read_text().replace('"Soviet Union":14', '"Soviet Union":94'))
    with pytest.raises(sb.FileError, match="checksum"):
        sb.load(file)


@pytest.mark.parametrize("number", ["format", "engine"])
def test_a_newer_save(file, number):
    with pytest.raises(sb.FileError, match=rf"newer version \({number} 99"):
        sb.load(rewrite(file, lambda document: document.update({number: 99, "game": "laid out anew"})))


@pytest.mark.parametrize(
    ("damage", "reason"),
    [
        (lambda game: game.pop("lines"), "missing key `lines`"),
        (lambda game: game["cursor"].update(node=10**6), "points at nothing"),
        (lambda game: game["lines"].update(main=0), "not on its line"),
        (lambda game: game["nodes"][3].update(back=9), "node 3: it has no parent"),
        (lambda game: game["nodes"][0]["set"].update(round="one"), "node 0: expected int"),
        (lambda game: game["nodes"][0]["set"].pop("owner"), "node 0"),
        (lambda game: game["nodes"][0]["set"]["units"].pop("Russia"), "not those of the board"),
        (lambda game: game["tables"]["frames"].clear(), "table of frames has no row"),
        (lambda game: game["tables"]["units"][0].update(kind="ogre"), "no ogre"),
        (lambda game: game["tables"]["units"][0].update(cargo=[0]), "node 0"),
        (lambda game: game["variant"]["links"].append(["Russia", "Oz"]), "no space 'Oz'"),
        (lambda game: game["variant"]["index"]["keys"].update({"move.blitz": "gone"}), "no rule 'gone'"),
        (lambda game: game["options"].update(low_luck=3), "low_luck"),
    ],
)
def test_damage_under_a_good_checksum(file, damage, reason):
    with pytest.raises(sb.FileError, match=reason):
        sb.load(rewrite(file, lambda document: damage(document["game"])))


# Other versions


def older_engine(document):
    document["engine"] -= 1


def lost_step(document):
    for frame in document["game"]["tables"]["frames"]:
        frame[0] = frame[0].replace("casualties", "choose_losses")


@pytest.mark.parametrize("change", [older_engine, lost_step])
def test_an_outdated_battle_resumes_from_the_start_of_its_phase(file, change):
    with pytest.warns(sb.SandboxWarning, match="start of the combat phase of Soviet Union in round 1"):
        game = sb.load(rewrite(file, change))
    assert (game.lines, game.line) == (["main", "main resumed"], "main resumed")
    original = in_battle()
    assert game.pending == original.pending
    for each in (game, original):
        each.end_turn()
    assert game._position == original._position


@pytest.mark.parametrize("change", [older_engine, lost_step])
def test_an_outdated_moment_stays_viewable_and_outdated(file, change):
    with pytest.warns(sb.SandboxWarning):
        sb.load(rewrite(file, change)).save(file)
    game = sb.load(file)
    game.switch("main")
    assert game.log == in_battle().log
    with pytest.raises(sb.SandboxError, match=r"resume\(\)"):
        game.answer()
    with pytest.warns(sb.SandboxWarning):
        game.resume()
    game.end_turn()
    assert (game.line, game.power) == ("main resumed 2", "Germany")


def test_every_moment_of_an_older_game_can_be_resumed(tmp_path):
    played = sb.new_game(seed=3, options={"bids": {"Germany": 5}})
    played.end_phase()
    played.play(turns=1, bots="random")
    file = rewrite(played.save(tmp_path / "game.json"), older_engine)
    with warnings.catch_warnings(action="ignore"):
        game = sb.load(file)
        for moment in range(played.moment):
            game.switch("main")
            game.goto(moment)
            game.resume()
            game.play(turns=1, bots=None)
            incomes = [e.power for e in game.log if e.kind == "phase" and e.phase == "income"]
            assert incomes == ["Soviet Union", "Germany"][: len(incomes)]
            assert (game.treasury("Germany"), game.power) in ((45, "Germany"), (85, "United Kingdom"))


def test_rules_and_options_that_came_later_are_supplied(file):
    def earlier(document):
        game = document["game"]
        index = game["variant"]["index"]
        del index["rules"][index["keys"].pop("game.phases")]
        del game["options"]["low_luck"], game["variant"]["settings"]["options"]["low_luck"]
        del game["nodes"][0]["set"]["loaded_dice"]
        game["nodes"][0]["set"]["since_removed"] = 1

    game = sb.load(rewrite(file, earlier))
    with pytest.raises(sb.IllegalOrder) as refusal:
        game.buy("1 inf")
    game.end_turn()
    assert (refusal.value.rule, game.options["low_luck"], game.power) == (
        "lhtr.game.phases",
        False,
        "Germany",
    )


def test_absent_rules_open_read_only(file):
    rewrite(file, lambda document: document["game"]["variant"]["settings"].update(rules="our_club"))
    for _ in range(2):
        with pytest.warns(sb.SandboxWarning, match="read-only.*our_club"):
            game = sb.load(file)
        game.save(file)
    assert game.read_only
    assert game.tables.turns.equals(in_battle().tables.turns)
    game.rewind(1, "USSR", "purchase")
    assert game.units("Archangel") == {"Soviet Union": {"infantry": 3, "tank": 1}}
    for act in (game.end_turn, game.resume, lambda: game.branch().edit.treasury("USSR", 1)):
        with pytest.raises(sb.SandboxError, match="read-only"):
            act()


# Format 1, as it was first written


@pytest.mark.filterwarnings("ignore:An older version")
def test_the_sample_save():
    game = sb.load(SAMPLES / "save.json")
    assert game.lines[:2] == ["main", "sit tight"]
    assert (game.phase, game.treasury("USSR"), game.technologies("Germany")) == (
        "combat",
        12,
        ["jet_fighters"],
    )
    assert (game.pending.power, game.pending.default) == ("Germany", {"infantry": 2})
    game.end_turn()
    assert game.power == "Germany"
    game.switch("sit tight")
    assert game.treasury("USSR") == 12 + 24


def test_the_sample_scenario():
    assert sb.load(SAMPLES / "scenario.yaml").owner("Karelia") == "Germany"


def test_the_sample_board():
    game = sb.new_game(SAMPLES / "board", seed=1)
    game.end_turn()
    assert (game.power, game.treasury("Westmark")) == ("Eastmark", 12 + 6 + 1)


# Scenarios


@pytest.mark.parametrize(
    "name", ["lhtr/sample_a", "sample_a", "Sample A", SCENARIOS / "lhtr" / "sample_a.yaml"]
)
def test_a_built_in_scenario(name):
    assert sb.load(name).owner("West Russia") == "Soviet Union"


def test_what_is_not_there(tmp_path):
    with pytest.raises(sb.UnknownName, match="lhtr/sample_a"):
        sb.load("smaple_a")
    with pytest.raises(sb.FileError, match=r"gone\.json: cannot be read"):
        sb.load(tmp_path / "gone.json")
    with pytest.raises(sb.FileError, match="new_game"):
        sb.load(SAMPLES / "board")
