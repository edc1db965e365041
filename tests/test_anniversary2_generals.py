"""Generals, heroes, special ships and convoys from Python, in the Workbench and under both bots."""

import shutil

import pytest

import sandbox as sb
from sandbox.resources import DATA
from tests.test_workbench import press, targets, text

UK = "United Kingdom"


def at(power, phase, **options):
    game = sb.new_game("anniversary2", seed=1, options=options)
    game.edit.turn(power, phase)
    return game


def markers(game):
    return {
        view.name: [(c.power, c.active) for c in view.convoys] for view in game.scene.spaces if view.convoys
    }


def test_a_convoy_is_raided_by_mouse():
    game = at("Germany", "combat_move")
    bench = sb.Workbench(game)
    press(bench, "Orders: Raid a convoy", "Raid from Sea Zone 7", "All submarine")
    assert [name for name in bench.controls if name.startswith("Raid the")] == [
        "Raid the convoy from Sea Zone 8"
    ]
    bench.use("Raid the convoy from Sea Zone 8")
    assert game.units("sz8") == {"Germany": {"submarine": 2}}
    assert game.battles == ["Sea Zone 8 (convoy)"]


def test_a_convoy_is_shifted_by_mouse_and_the_map_follows():
    game = at("Italy", "noncombat_move")
    bench = sb.Workbench(game)
    press(bench, "Orders: Convoys", "Shift the convoy from Sea Zone 14 to Sea Zone 13")
    assert markers(game)["Sea Zone 13"] == [("Italy", True)]
    assert "Sea Zone 14" not in markers(game)
    assert "Orders: Convoys" not in bench.controls
    game.edit.clear("Italy")
    game.edit.owner("Italy", UK)
    assert markers(game)["Sea Zone 14"] == [("Italy", False)]
    assert "Inactive convoy" in game.map().svg


def test_a_joint_attack_is_ordered_by_mouse_and_survives_a_save(tmp_path):
    game = at("Germany", "combat_move")
    game.edit.add("1 general", "Libya", "Germany")
    bench = sb.Workbench(game)
    press(bench, "Orders: Joint attack", "More infantry of Italy")
    assert targets(bench) == {"Egypt"}
    bench.use("To Egypt")
    game.save(tmp_path / "lend.json")
    loaded = sb.load(tmp_path / "lend.json")
    loaded.answer("lend")
    assert loaded.units("Egypt")["Italy"] == {"infantry": 1}
    assert loaded.tables.generals.filter(space="Egypt")["has_commanded"].to_list() == [True]


def test_the_editor_sets_badges_mourning_drives_and_convoys():
    game = at("Germany", "purchase")
    bench = sb.Workbench(game)
    press(bench, "Panel: Edit", "Edit: Generals", "General 1: recalled", "Must buy a general")
    press(bench, "Edit: Recruiting", "Poland", "Edit: Convoys")
    bench.use("Convoy from Sea Zone 5", "Sea Zone 6")
    assert game.tables.generals.row(0) == ("Germany", "Germany", None, True, False, True)
    assert markers(game)["Sea Zone 6"] == [("Germany", True)]
    bench.use("Panel: Play")
    assert "must include a general" in text(bench)
    assert "0 in Poland" in text(bench)


def test_a_new_leader_replaces_the_old():
    game = at("Germany", "purchase")
    game.edit.add("1 general", "Poland")
    game.edit.general("Poland", "leader")
    assert game.tables.generals.filter(power="Germany", leader=True)["space"].to_list() == ["Poland"]


@pytest.mark.parametrize(
    ("edit", "arguments", "complaint"),
    [
        ("general", ("Poland", "leader"), "Poland has no general"),
        ("general", ("Germany", "medal"), "badge"),
        ("mourning", ("China",), "China has no generals"),
        ("recruiting", ("Finland",), "Finland has no victory city"),
        ("convoy", ("sz7", "sz8"), "Sea Zone 7 is no convoy's home"),
        ("convoy", ("sz5", "sz7"), "only in Sea Zone 5 or Sea Zone 6"),
        ("convoys_active", ("Germany", False), "cannot be inactive"),
        ("convoys_active", ("China",), "China has no convoys"),
    ],
)
def test_impossible_edits_are_explained_and_change_nothing(edit, arguments, complaint):
    game = at("Germany", "purchase")
    moment = game.moment
    with pytest.raises(sb.SandboxError, match=complaint):
        getattr(game.edit, edit)(*arguments)
    assert game.moment == moment


def test_with_their_options_off_there_are_no_generals_or_convoys():
    game = at("Germany", "combat_move", generals=False, convoys=False)
    assert "general" not in game.units("Germany")["Germany"]
    assert not markers(game)
    assert not {"generals", "convoys"} & set(game.tables.names)
    with pytest.raises(sb.IllegalOrder, match="needs an option"):
        game.raid_convoy("2 subs", "sz7", "sz8")


@pytest.fixture
def board(tmp_path):
    return shutil.copytree(DATA / "anniversary2", tmp_path / "board")


def test_a_misplaced_convoy_in_a_users_board_is_named(board):
    (board / "convoys.yaml").write_text("Italy: [Libya]")
    with pytest.raises(sb.SandboxError, match=r"convoys.yaml: Italy: there is no sea zone called 'Libya'"):
        sb.new_game(board)


@pytest.mark.rule("anniversary2.ruling.convoy_shift")
def test_a_convoy_passes_only_an_open_canal(board):
    (board / "convoys.yaml").write_text("Germany: [Sea Zone 15]")
    game = sb.new_game(board, seed=1)
    game.skip_to("noncombat_move")
    with pytest.raises(sb.IllegalOrder, match="Suez Canal is closed"):
        game.shift_convoy("sz15", "sz34")
    for gate in ("Egypt", "Trans-Jordan"):
        game.edit.clear(gate)
        game.edit.owner(gate, "Italy")
    game.shift_convoy("sz15", "sz34")
    assert markers(game) == {"Sea Zone 34": [("Germany", True)]}


def test_the_general_bot_replaces_its_leader_buys_heroes_and_raids_an_open_convoy():
    game = at("Germany", "research")
    game.edit.tech("Germany", "war bonds")
    game.edit.mourning("Germany", banned=False, must_buy=True)
    game.edit.add("1 submarine", "sz32", "Germany")
    game.edit.clear("sz35")
    game.load_dice("6")
    game.skip_to("purchase")
    game.play(turns=1)
    units = game.tables.units.filter(power="Germany")
    assert units.filter(unit="hero")["count"].sum() == 2
    assert units.filter(unit="general")["count"].sum() == 2
    assert game.tables.generals.filter(power="Germany", leader=True)["space"].to_list() == ["Germany"]
    assert any("against the convoy of United Kingdom in Sea Zone 32" in event.text for event in game.log)


@pytest.mark.parametrize(
    ("attacker", "defender", "bombard", "wins"),
    [
        # A general that stands is an infantry: (1/2 * 2/3) / (1 - 1/2 * 2/3).
        ("1 tank", "1 general", None, 0.5),
        # The shell kills outright 2 times in 3. Otherwise infantry beats infantry 1 time in 4.
        ("1 inf", "1 inf", "1 capital battleship", 2 / 3 + 1 / 12),
        # The salvo sinks a cruiser 2 times in 3. One cruiser then wins 0.04 of the time, and two 0.5081.
        ("2 cruisers", "1 capital battleship", None, 0.196),
    ],
)
def test_odds_with_generals_and_capital_ships_are_exact(attacker, defender, bombard, wins):
    odds = sb.battle_odds(attacker, defender, "anniversary2", bombard=bombard)
    assert odds.exact
    assert odds.attacker_wins == pytest.approx(wins, abs=1e-4)


def test_a_heros_last_stand_is_never_left_out_of_exact_odds():
    assert not sb.battle_odds("1 tank", "1 hero", "anniversary2").exact
