"""The Workbench's forms and edits for research tokens, China, sieges and scorched earth."""

import sandbox as sb
from tests.test_workbench import USSR, press, targets, text


def opened(power, phase=None, **options):
    game = sb.new_game("anniversary2", seed=1, options=options)
    game.edit.turn(power, phase)
    return game, sb.Workbench(game)


def tokens(game, power):
    return game.tables.tokens.filter(power=power).select("tokens", "area").row(0)


def test_tokens_are_bought_and_later_moved_for_nothing():
    game, bench = opened("Germany")
    game.load_dice("1 1 1 1")
    press(bench, "Naval Technology", "More tokens")
    assert "2 tokens in all: a 31% chance" in text(bench)
    bench.use("Roll for research")
    game.edit.turn("Germany")
    assert "Roll for research" not in bench.controls
    press(bench, "Infrastructure", "Roll for research")
    assert (tokens(game, "Germany"), game.treasury("Germany")) == ((2, "Infrastructure"), 21)


def test_tokens_need_no_area_without_focused_research():
    game, bench = opened("Germany", focused_research=False)
    game.load_dice("1")
    press(bench, "More tokens", "Roll for research")
    assert tokens(game, "Germany") == (1, None)


def test_china_is_aided_moves_first_and_places_by_clicks_on_the_map():
    game, bench = opened("US", "purchase")
    press(bench, "Orders: China", "Buy artillery for China", "End purchase", "China")
    press(bench, "From Yunnan", "All infantry")
    assert targets(bench) == {"French Indo-China Thailand"}
    game.skip_to("mobilize")
    bench.click("Sikang")
    bench.use("Confirm")
    bench.click("Sikang")
    assert game.units("Sikang") == {"China": {"infantry": 1, "artillery": 1}}


def test_a_bot_seated_for_the_united_states_takes_china_too():
    _, bench = opened("Germany")
    bench.use("Panel: Game")
    bench.use("Game: Players")
    bench.use("Player of United States", "general")
    assert "Player of China" not in bench.controls
    assert bench._desk.bots == {"United States": "general", "China": "general"}


def test_a_tank_lights_up_the_spaces_it_can_take_infantry_to():
    game, bench = opened("Germany", "noncombat_move")
    game.edit.tech("Germany", "mechanized_infantry")
    press(bench, "From France", "More infantry")
    assert "Poland" not in targets(bench)
    press(bench, "More tank", "To Poland")
    assert game.units("France") == {"Germany": {"infantry": 1}}


def test_a_complex_is_dismantled():
    game, bench = opened(USSR, "noncombat_move")
    press(bench, "Orders: Dismantle", "Dismantle in Karelia S.S.R.", "Dismantle industrial complex")
    assert game.units("Karelia") == {USSR: {"infantry": 5, "artillery": 1, "aa_gun": 1}}


def test_the_editor_sets_tokens_reserves_and_what_has_happened():
    game, bench = opened("Germany")
    press(bench, "Panel: Edit", "Edit: War effort", "Edit for Japan", "More tokens")
    bench.use("Area", "Combat Aviation")
    bench.use("Add to the reserve", "tank")
    press(bench, "More tank in reserve", "French Resistance", "Replacement Chinese fighter")
    assert tokens(game, "Japan") == (1, "Combat Aviation")
    assert game.tables.reserves.rows() == [("Japan", "tank", 2, 5)]
    assert game.tables.milestones["happened"].to_list() == [True, True]
    press(bench, "Fewer tank in reserve", "Fewer tank in reserve")
    assert game.tables.reserves.is_empty()


def test_a_siege_is_marked_and_its_count_and_the_damage_to_a_complex_are_edited():
    game, bench = opened("Germany")
    for space in ("Archangel", "Baltic States", "Belorussia"):
        game.edit.clear(space)
        game.edit.owner(space, "Germany")
        game.edit.add("1 infantry", space)
    game.edit.add("1 destroyer", "sz4", "Germany")
    bench.use("Panel: Edit")
    bench.click("Karelia S.S.R.")
    press(bench, "More turns besieged", *["More damage to industrial complex"] * 4)
    assert "More damage to industrial complex" not in bench.controls
    view = next(space for space in game.scene.spaces if space.name == "Karelia S.S.R.")
    assert ("siege" in view.marks, view.facilities[0].damage) == (True, 4)
    assert any("next rolls 2 dice" in note for note in view.notes)


def test_the_general_keeps_tokens_aids_china_and_brings_its_troops_forward():
    game, _ = opened("US")
    game.edit.add("3 infantry", "Chinghai")
    log = game.play(turns=1)
    assert "anniversary2.ruling.china_purchases" in {event.rule for event in log}
    assert any(event.data.get("reason") == "research" for event in log)
    assert game.units("Chinghai").get("China", {}).get("infantry", 0) < 3


def test_the_general_dismantles_only_what_is_sure_to_fall():
    game, _ = opened(USSR, "noncombat_move")
    game.edit.add("30 tanks", "Finland")
    game.play(turns=1)
    complexes = game.tables.units.filter(power=USSR, unit="industrial_complex")["space"]
    assert set(complexes) == {"Russia", "Caucasus"}


def test_the_buy_list_has_special_infantry_after_the_ordinary_land_units():
    _, bench = opened("Germany", "purchase")
    wanted = ["More infantry", "More artillery", "More tank", "More general", "More fighter"]
    assert [control for control in bench.controls if control in wanted] == wanted
