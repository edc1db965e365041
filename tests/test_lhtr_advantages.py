"""Choosing national advantages, and how the Soviet and US ones meet odds, saves and the Workbench."""

import html

import pytest

import sandbox as sb

USSR, US = "Soviet Union", "United States"


def new_game(advantages):
    return sb.new_game("lhtr", seed=1, options={"advantages": advantages})


def fighter_and_carrier(game):
    types = game.unit_types(US)
    return types["fighter"].cost, types["carrier"].move


@pytest.mark.rule("lhtr.advantage.selection", "lhtr.ruling.advantage_choice")
def test_advantages_are_off_until_chosen_each_by_itself_and_in_any_number():
    assert fighter_and_carrier(sb.new_game("lhtr")) == (10, 2)
    assert fighter_and_carrier(new_game(["war_economy"])) == (9, 2)
    assert fighter_and_carrier(new_game(["fast_carriers", "salvage"])) == (10, 3)
    assert fighter_and_carrier(new_game([US, "salvage"])) == (9, 3)


def test_names_are_forgiving_and_kept_in_the_books_order():
    assert new_game("War Economy, winter, marines, Marines").options["advantages"] == (
        "russian_winter",
        "marines",
        "war_economy",
    )
    assert len(new_game(US).options["advantages"]) == 6


@pytest.mark.parametrize(
    ("given", "complaint"),
    [(["marnies"], "Did you mean marines"), (True, "takes a list of names"), ([None], "not None")],
)
def test_a_bad_choice_is_explained(given, complaint):
    with pytest.raises(sb.SandboxError, match=complaint):
        new_game(given)


def test_a_save_keeps_the_advantages_and_the_open_question(tmp_path):
    game = new_game(["russian_winter", "war_economy"])
    game.skip_to("income")
    game.save(tmp_path / "game.json")
    loaded = sb.load(tmp_path / "game.json")
    assert loaded.pending.kind == "russian_winter"
    assert fighter_and_carrier(loaded) == (9, 2)


def test_the_odds_know_of_a_winter():
    game = new_game(["russian_winter"])
    game.skip_to("income")
    game.answer("declare")
    game.edit.remove("2 infantry", "Karelia", power=USSR)
    game.edit.remove("1 fighter", "Karelia", power=USSR)
    game.skip_to("combat_move")
    game.move("1 tank", "West Russia", "Karelia")
    # Both hit on 3, so a win, a loss and a draw are equally likely.
    assert game.odds("Karelia").attacker_wins == pytest.approx(1 / 3)


def test_the_odds_know_of_the_marines_first_cycle():
    game = new_game(["marines"])
    game.edit.turn(US, "combat_move")
    game.edit.add("1 transport, 1 infantry", "sz51", power=US)
    game.move("1 infantry", "sz51", "Wake Island")
    # First 2 against 2. If both miss, 1 against 2, which wins (1/6 * 4/6) / (1 - 5/6 * 4/6) = 1/4.
    assert game.odds("Wake Island").attacker_wins == pytest.approx(2 / 6 * 4 / 6 + 4 / 6 * 4 / 6 / 4)


def test_a_complex_stays_for_the_carrier_that_a_fighter_needs():
    game = sb.new_game(
        "lhtr", options={"advantages": ["mobile_industry"]}, overrides={"units": {"fighter": {"move": 1}}}
    )
    game.skip_to("purchase")
    game.buy("1 carrier")
    game.edit.add("1 fighter", "Caucasus", power=USSR)
    game.skip_to("noncombat_move")
    game.move("1 fighter", "Caucasus", "sz16")
    with pytest.raises(sb.IllegalOrder, match="nowhere to land"):
        game.move("1 complex", "Caucasus", "Kazakh")
    assert game.units("Caucasus")[USSR]["industrial_complex"] == 1


def test_the_workbench_starts_a_game_with_the_advantages_picked():
    bench = sb.Workbench(sb.new_game("lhtr"))
    chips = [f"Advantages: {name}" for name in ("War Economy", "Salvage", "Marines", "Salvage")]
    for name in ("Panel: Game", "Game: New game", *chips, "Start the new game"):
        bench.use(name)
    assert bench.game.options["advantages"] == ("marines", "war_economy")


def test_the_new_game_screen_explains_every_advantage():
    game = sb.new_game("lhtr")
    bench = sb.Workbench(game)
    bench.use("Panel: Game")
    bench.use("Game: New game")
    summaries = {
        game.rule_summary(i.rule)
        for items in game.option_chart["advantages"].menu.values()
        for i in items.values()
    }
    assert len(summaries - {""}) == 30
    assert all(summary in html.unescape(bench.html) for summary in summaries)
