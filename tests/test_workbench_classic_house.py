"""The Workbench's forms and editor pages for the Classic house rules' economy."""

import sandbox as sb
from tests.test_classic_house_turns import GERMANY, JAPAN, UK, US, USSR, opened
from tests.test_workbench import press, text


def test_buying_stops_at_a_limit_and_at_a_factorys_room():
    game = opened()
    bench = sb.Workbench(game)
    press(bench, "More panzer", "More panzer")
    assert "More panzer" not in bench.controls
    press(bench, "More tank", "More tank", "More tank")
    assert "More tank" not in bench.controls and "5 of 5 places" in text(bench)
    press(bench, "More infantry", "Buy")
    assert game.treasury(GERMANY) == 32 - 10 - 12 - 3
    game.skip_to("mobilize")
    bench.use("All infantry")
    assert "Ukraine S.S.R. room for 1" in text(bench)


def test_building_repairing_and_courting():
    game = opened()
    game.edit.damage("1 port", "Germany", 3)
    game.edit.damage("1 battleship", "Central Mediterranean", 1)
    bench = sb.Workbench(game)
    press(bench, "Orders: Build", "Build port", "Build in Libya", "Orders: Repair", "Repair port in Germany")
    bench.use("Repair battleship in Central Mediterranean Sea Zone of Germany")
    press(bench, "Orders: Neutrals", "Court Switzerland", "Pay to court")
    assert game.treasury(GERMANY) == 32 - 4 - 6 - 10 - 3
    notes = {space.name: space.notes for space in game.scene.spaces}
    assert (notes["Libya"], notes["Switzerland"]) == (("Ordered: port",), ("Courted by Germany",))


def test_surrender():
    game = opened()
    press(sb.Workbench(game), "Orders: Surrender", "Surrender")
    assert game.surrendered == [GERMANY]


def test_the_editor_sets_the_cup_spies_and_home_territories():
    game = opened()
    bench = sb.Workbench(game)
    press(bench, "Panel: Edit", "Edit: Standing", f"Edit for {UK}", "Still in the cup", f"Caught by {JAPAN}")
    assert (game.cup, game.spies_caught(UK)) == ([USSR, JAPAN, US], [JAPAN])
    bench.use("Has surrendered")
    assert game.surrendered == [UK]
    bench.use("Edit: Space")
    bench.use("Space to edit", "Libya")
    bench.use("Home territory of", JAPAN)
    assert game.homeland("Libya") == JAPAN
