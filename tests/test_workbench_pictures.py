"""A game as a map."""

from xml.etree import ElementTree

import pytest

import sandbox as sb
from sandbox.draw.scene import Arrow, BattleMarker, Facility, Stack

USSR = "Soviet Union"


def view(game, space):
    return next(each for each in game.scene.spaces if each.name == space)


def test_a_space_shows_what_the_setup_puts_there():
    russia = view(sb.new_game("lhtr", seed=1), "Russia")
    assert (russia.owner, russia.value, russia.capital, russia.victory_city) == (USSR, 8, True, "Moscow")
    assert russia.facilities == (Facility("industrial_complex"),)
    assert russia.stacks[:3] == (
        Stack(USSR, "infantry", 3),
        Stack(USSR, "artillery", 1),
        Stack(USSR, "tank", 2),
    )


def test_cargo_and_damage_show():
    game = sb.new_game("lhtr", seed=1)
    game.edit.add("1 tank", "sz14", "Germany")
    game.edit.damage("1 battleship", "sz14", 1, "Germany")
    stacks = view(game, "Sea Zone 14").stacks
    assert Stack("Germany", "tank", 1, aboard=True) in stacks
    assert Stack("Germany", "battleship", 1, damaged=1) in stacks


def test_arrows_and_battle_markers_last_for_the_turn():
    game = sb.new_game("lhtr", seed=1)
    game.skip_to("combat_move")
    game.move("3 inf", "Archangel", "West Russia")
    assert game.scene.arrows == (Arrow(("Archangel", "West Russia"), USSR, "combat"),)
    assert game.scene.battles == (BattleMarker("West Russia", "pending"),)
    game.end_phase(pause=True)
    assert game.scene.battles == (BattleMarker("West Russia", "current"),)
    game.fight()
    assert game.scene.battles == (BattleMarker("West Russia", "fought"),)
    game.end_turn()
    assert (game.scene.arrows, game.scene.battles) == ((), ())


def test_the_picture_takes_forgiving_names_and_a_theme(tmp_path):
    game = sb.new_game("lhtr", seed=1)
    game.map("karelia", "dark").save(tmp_path / "map.svg")
    picture = ElementTree.parse(tmp_path / "map.svg").getroot()
    assert picture.get("class") == "aa-dark"
    assert game.map("karelia")._repr_svg_() != game.map()._repr_svg_()
    with pytest.raises(sb.UnknownName, match="Atlantis"):
        game.map("Atlantis")


def test_a_game_displays_where_it_stands():
    shown = sb.new_game("lhtr", seed=1)._repr_html_()
    assert "Round 1, Soviet Union, research" in shown
    assert 'aria-label="Map"' in shown
