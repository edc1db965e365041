"""The Workbench's forms and tabs for politics, facilities and two treasuries."""

import pytest

import sandbox as sb
from tests.test_saves import in_battle, older_engine, rewrite
from tests.test_workbench import USSR, press, targets, text

UK = "United Kingdom"


def opened(power="Germany", phase="purchase", variant="global1940", **options):
    game = sb.new_game(variant, seed=1, options=options)
    game.edit.turn(power, phase)
    return game, sb.Workbench(game)


def damage(game, space):
    rows = game.tables.units.filter(space=space).select("unit", "damage").iter_rows()
    return {unit: points for unit, points in rows if points}


def test_tabs_show_only_where_the_game_has_a_use_for_them():
    bench = sb.Workbench(sb.new_game("lhtr"))
    bench.use("Panel: Edit")
    assert not {"View: Politics", "Edit: Wars"} & set(bench.controls)
    _, bench = opened(variant="europe1940")
    assert "View: Politics" in bench.controls
    assert "Orders: Repair" not in bench.controls


def test_war_is_declared_on_several_powers_and_not_after_a_move():
    game, bench = opened(phase="combat_move")
    press(bench, "Orders: Declare war", f"War on {USSR}", "War on China", "Declare war")
    assert {USSR, "China"} <= set(game.enemies("Germany"))
    assert "Orders: Declare war" in bench.controls
    press(bench, "From Poland", "All infantry", "To Baltic States")
    assert "Orders: Declare war" not in bench.controls


def test_politics_tells_what_an_objective_lacks_and_why_a_power_may_not_declare():
    game, bench = opened(phase="combat_move")
    bench.use("View: Politics")
    assert "Trade with the Soviet Union +5" in text(bench)
    bench.use(f"Declare war on {USSR}")
    assert "Trade with the Soviet Union Missing:" in text(bench)
    assert "Germany declared in round 1" in text(bench)
    bench.use("Politics of United States")
    reason = game.tables.politics.filter(power="United States", other="Japan")["why_not"].item()
    assert reason in text(bench)
    assert not [name for name in bench.controls if name.startswith("Declare war on")]


def test_consent_to_share_is_withheld_and_restored():
    game, bench = opened(phase="noncombat_move")
    press(bench, "View: Politics", "Politics of Italy", "Italy shares with Germany")
    assert game.guests("Italy") == {"Germany": False, "Japan": True}
    assert "Northern Italy" not in game.destinations("1 infantry", "Greater Southern Germany")
    bench.use("Italy shares with Germany")
    assert "Northern Italy" in game.destinations("1 infantry", "Greater Southern Germany")


def test_passage_is_asked_of_its_holder():
    game, bench = opened(phase="combat_move")
    press(bench, "Orders: Ask passage", "Ask for the Panama Canal")
    assert (game.pending.kind, game.pending.power) == ("passage", "United States")


def test_damage_is_edited_in_and_partly_repaired():
    game, bench = opened()
    bench.use("Panel: Edit")
    bench.click("Germany")
    press(bench, *["More damage to major complex"] * 3)
    assert damage(game, "Germany") == {"major_complex": 3}
    press(bench, "Panel: Play", "Orders: Repair", "Fewer repairs to major complex in Germany")
    bench.use("Repair major complex in Germany")
    assert (damage(game, "Germany"), game.treasury("Germany")) == ({"major_complex": 1}, 30 - 2)


def test_a_complex_is_upgraded():
    game, bench = opened("Italy")
    game.edit.treasury("Italy", 25)
    press(bench, "Orders: Upgrade", "Upgrade Southern Italy")
    assert game.units("Southern Italy")["Italy"]["major_complex"] == 1
    assert game.treasury("Italy") == 25 - 20


def test_a_basket_is_not_lost_behind_another_tab():
    game, bench = opened("Italy")
    press(bench, "More infantry", "Orders: Upgrade")
    assert "End purchase" not in bench.controls
    bench.use("Buy")
    assert game.treasury("Italy") == 10 - 3


def test_a_raid_singles_out_a_facility_that_its_bombers_may_hit():
    game, bench = opened(phase="combat_move")
    press(bench, "From Western Germany", "All tactical bomber", "Order: Raid", f"To {UK}")
    aims = {name for name in bench.controls if name.startswith("Aim at")}
    assert aims == {"Aim at the air base", "Aim at the naval base"}
    bench.use("Aim at the naval base")
    game.load_dice("666" + "111")  # the base's guns miss, and each bomber does 1 damage
    game.skip_to("noncombat_move")
    assert damage(game, UK) == {"naval_base": 3}


def test_a_rocket_singles_out_a_facility():
    game, bench = opened(phase="combat_move", research=True)
    game.edit.tech("Germany", "rockets")
    press(bench, "From Western Germany", "Order: Rocket", f"To {UK}", "Aim at the air base")
    game.load_dice("4")
    game.skip_to("noncombat_move")
    assert damage(game, UK) == {"air_base": 4}


def test_paratroopers_are_dropped():
    game, bench = opened(phase="combat_move", research=True)
    game.edit.tech("Germany", "paratroopers")
    press(bench, "From Western Germany", "More infantry", "Order: Airdrop")
    assert "Southern France" in targets(bench)
    bench.use("To Southern France")
    assert game.units("Southern France")["Germany"] == {"infantry": 1}


def test_two_treasuries_share_the_cost_of_research():
    game, bench = opened(UK, "research", research=True)
    press(bench, "More dice", "More dice", *["More from UK Pacific"] * 3, "Roll for research")
    assert (game.treasury("UK Europe"), game.treasury("UK Pacific")) == (28 - 7, 17 - 3)


def test_the_editor_sets_wars_and_neutrals():
    game, bench = opened()
    press(bench, "Panel: Edit", "Edit: Wars", "At war with France", f"At war with {USSR}")
    assert USSR in game.enemies("Germany")
    assert "France" not in game.enemies("Germany")
    bench.click("Spain")
    bench.use("Owner", "Pro-Axis neutrals")
    assert game.owner("Spain") == "Pro-Axis neutrals"


def test_an_outdated_moment_is_resumed_by_a_button(tmp_path):
    with pytest.warns(sb.SandboxWarning):
        game = sb.load(rewrite(in_battle().save(tmp_path / "old.json"), older_engine))
    game.switch("main")
    bench = sb.Workbench(game)
    bench.use("Resume play")
    assert game.line == "main resumed 2"
    assert "Resume play" not in bench.controls
