"""Neutrals, coups and guns from Python, the Workbench and the bots."""

import pytest

import sandbox as sb
from tests.test_workbench import press, targets, text


def at(power, phase, **options):
    game = sb.new_game("anniversary2", seed=1, options=options)
    game.edit.turn(power, phase)
    return game


def notes(game, space):
    return next(view.notes for view in game.scene.spaces if view.name == space)


def test_the_editor_sets_grudges_and_navies():
    game = at("Germany", "purchase")
    bench = sb.Workbench(game)
    press(
        bench, "Panel: Edit", "Edit: Neutrals", "Has attacked a strict neutral", "Remove the navy of Turkey"
    )
    bench.use("Add a ship to Spain", "cruiser")
    assert game.offenders == ("Germany",)
    assert (game.navy("Turkey"), game.navy("Spain")) == ({}, {"destroyer": 1, "cruiser": 1})
    assert "1 destroyer, 1 cruiser" in text(bench)


def test_a_toll_is_paid_in_the_workbench():
    game = at("Germany", "noncombat_move")
    game.move("1 bomber", "Germany", "Italy", via="Switzerland")
    press(sb.Workbench(game), "More bomber", "Confirm")
    assert game.treasury("Germany") == 31 - 6


def test_only_raiders_light_up_a_divided_neutral():
    game = at("Germany", "combat_move")
    game.edit.add("1 commando", "France")
    bench = sb.Workbench(game)
    press(bench, "From France", "More commando")
    assert "Spain" in targets(bench)
    bench.use("More infantry")
    assert "Spain" not in targets(bench)


def test_the_map_says_what_a_neutral_is_to_the_mover():
    game = at("Japan", "combat_move")
    assert notes(game, "Mongolia") == ("Hostile to Japan: entering is an attack",)
    assert "In port: 1 cruiser" in notes(game, "Sweden")
    game.edit.turn("UK", "combat_move")
    assert "only Soviet Union may enter" in notes(game, "Mongolia")[0]


def test_the_odds_of_a_coup_are_those_of_its_faction():
    game = at("US", "combat_move")
    game.edit.add("1 commando", "Brazil")
    game.move("1 commando", "Brazil", "Argentina")
    # Round 1: two dice at 1 against one at 2, and the attacker may lose its infantry. Then 1 against 2.
    hit, duel = 1 - (5 / 6) ** 2, (1 / 6 * 4 / 6) / (1 - 5 / 6 * 4 / 6)
    wins = 4 / 6 * (hit + (1 - hit) * duel)
    assert game.odds("Argentina").attacker_wins == pytest.approx(wins, abs=0.05)
    with pytest.raises(sb.IllegalOrder, match="coup in Argentina Chile cannot be assumed"):
        game.resolve("Argentina", percentile=50)


def test_a_game_saved_under_fire_goes_on_alike(tmp_path):
    game = at("UK", "noncombat_move", dice="manual")
    game.edit.clear("Sea Zone 5")
    game.edit.add("1 transport", "Sea Zone 6", "UK")
    game.land("1 tank", "United Kingdom", "Karelia")
    game.save(tmp_path / "game.json")
    for die, tanks in ((1, 0), (2, 1)):
        loaded = sb.load(tmp_path / "game.json")
        loaded.answer([die])
        assert loaded.units("Karelia").get("United Kingdom", {}).get("tank", 0) == tanks


def test_the_general_does_not_run_the_channel_gun_in_a_noncombat_move():
    game = at("UK", "noncombat_move")
    game.edit.clear("Sea Zone 5")
    game.edit.clear("Sea Zone 7")
    game.edit.add("2 transports, 2 infantry, 1 battleship", "Sea Zone 6", "UK")
    game.edit.add("3 infantry", "Norway", "Germany")
    log = game.play(turns=1, bots="general")
    assert any(event.kind == "move" and event.data["route"][0] == "Sea Zone 6" for event in log)
    assert not [event for event in log if "anti-ship gun in" in event.text]
