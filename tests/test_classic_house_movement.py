"""Bombing, blocking and transfers of the Classic house rules: in the Workbench, in saves and for the bots."""

import pytest

import sandbox as sb
from tests.test_workbench import press, targets, text

UK, NORTH_SEA = "United Kingdom", "North Sea Zone"


def started(power, phase):
    game = sb.new_game("classic_house", seed=1, options={"turn_order": "fixed"})
    game.edit.turn(power, phase)
    return game


def test_the_workbench_aims_a_raid_at_once_and_offers_tactical_runs():
    game = started("Germany", "bombing")
    bench = sb.Workbench(game)
    press(bench, "From Germany", "All bomber")
    assert targets(bench) == {UK, "Karelia S.S.R."}
    press(bench, f"To {UK}")
    assert "Choose after the air battle" not in bench.controls
    press(bench, "Aim at the port")
    assert game.battles == [f"{UK} (raid)"]

    game.undo()
    bench = sb.Workbench(game)
    press(bench, "From Germany", "All bomber", "Order: Bomb units", f"To {NORTH_SEA}")
    assert game.units(NORTH_SEA)["Germany"] == {"bomber": 1}
    assert game.problems == []


def test_the_workbench_lists_rocket_sites_and_fires_from_them():
    game = started("Germany", "purchase")
    game.edit.tech("Germany", "rockets")
    game.edit.add("1 rocket launcher", "Western Europe", power="Germany")
    game.skip_to("bombing")
    bench = sb.Workbench(game)
    press(bench, "From Western Europe", "Order: Rocket", f"To {UK}", "Aim at the port")
    game.load_dice([6])
    game.end_phase()
    assert game.tables.units.filter(space=UK, unit="port")["damage"].to_list() == [3]


def test_the_workbench_drops_infantry_on_friendly_ground():
    game = started("Germany", "noncombat_move")
    bench = sb.Workbench(game)
    press(bench, "From Germany", "More infantry", "Order: Airdrop")
    assert targets(bench) == {
        *("Western Europe", "Southern Europe", "Eastern Europe", "Ukraine S.S.R.", "Finland-Norway")
    }
    press(bench, "To Finland-Norway")
    assert game.units("Finland-Norway")["Germany"]["infantry"] == 4 + 1


def test_the_workbench_gives_units_to_an_ally_with_room_for_them():
    game = started(UK, "noncombat_move")
    game.edit.add("1 transport", NORTH_SEA, power="US")
    bench = sb.Workbench(game)
    way = f"from {UK} to United States in {NORTH_SEA}"
    press(bench, "Orders: Transfer", f"All infantry {way}", f"Give units {way}")
    assert "Take over 2 infantry" in text(bench)
    press(bench, "Accept")
    assert game.units(NORTH_SEA)["United States"] == {"transport": 1, "infantry": 2}


def test_a_game_saved_while_the_defender_decides_still_calls_the_ship_back(tmp_path):
    game = started("Germany", "combat_move")
    game.move("1 destroyer", "Baltic Sea Zone", "Eire Sea Zone")
    game.end_phase()
    assert "bound for Eire Sea Zone" in game.pending.prompt
    game.save(tmp_path / "block.json")
    game = sb.load(tmp_path / "block.json")
    game.answer("1 destroyer", pause=True)
    assert game.units(NORTH_SEA)["Germany"] == {"destroyer": 1}
    assert "Germany" not in game.units("Eire Sea Zone")


def test_a_default_landing_avoids_a_field_that_lies_beyond_a_neutral():
    """Syria-Iraq, behind Turkey, is the only German field in range that is away from the front."""
    game = started("Germany", "combat_move")
    for space in ("Syria-Iraq", "Persia", "Anglo-Egyptian Sudan", "Turkey", "Saudi Arabia"):
        game.edit.clear(space)
    game.edit.owner("Syria-Iraq", "Germany")
    game.edit.owner("Persia", "Neutrals")
    game.move("1 fighter", "Ukraine", "Caucasus")
    game.resolve("Caucasus", "1 fighter")
    game.skip_to("mobilize")
    assert (game.owner("Turkey"), game.owner("Persia")) == ("Neutrals", "Neutrals")
    assert game.units("Ukraine")["Germany"]["fighter"] == 1


def test_a_bombed_out_installation_is_the_defenders_loss_in_the_table_of_battles():
    game = started("Germany", "bombing")
    game.edit.remove("1 fighter", "Karelia")
    game.raid("1 bomber", "Germany", "Karelia", facility="port")
    game.load_dice([6, 6])
    game.fight()
    [raid] = game.tables.battles.to_dicts()
    assert raid["attacker_loss"] == 0 < raid["defender_loss"]


@pytest.mark.parametrize(("patrol", "raids"), [("", 1), ("6 fighters", 0)])
def test_the_general_bombs_only_where_it_can_expect_to_gain(patrol, raids):
    game = started("United States", "bombing")
    game.edit.add("1 transport", "Caribbean Sea Zone", power="Japan")
    if patrol:
        game.edit.add(f"3 carriers, {patrol}", "Caribbean Sea Zone", power="Japan")
    game.play(turns=1, bots="general")
    assert game.tables.battles.filter(kind="raid").height == raids
