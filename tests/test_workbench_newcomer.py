"""What a newcomer can do by mouse alone: read the rules, call on the bot and change a price."""

import pytest

import sandbox as sb
from sandbox.formats.board import built_in
from tests.test_workbench import MARKUP, USSR, opened, press, text


def test_the_rules_are_searched_and_read_by_topic():
    _, bench = opened()
    bench.use("View: Rules")
    assert "lhtr.move.blitz" not in text(bench)
    bench.use("Search the rules", "can tanks blitz")
    assert "lhtr.move.blitz" in text(bench)
    bench.use("Topic", "Research")
    assert "lhtr.move.blitz" not in text(bench)
    assert "lhtr.research." in text(bench)
    bench.use("Search the rules", "xylophone")
    assert "Nothing matches." in text(bench)


def test_the_rules_include_a_house_rule_as_text():
    rule = sb.HouseRule("tithe", f"Everybody pays a tithe. {MARKUP}")
    rule.extra_income(lambda case: -1)
    bench = sb.Workbench(sb.new_game("lhtr", house_rules=[rule]))
    bench.use("View: Rules")
    bench.use("Search the rules", "tithe")
    assert f"Everybody pays a tithe. {MARKUP}" in text(bench)
    assert MARKUP not in bench.html


def test_the_bot_plays_one_turn_and_undo_takes_it_back():
    game, bench = opened("purchase")
    start = game.moment
    bench.use("Bot plays this turn")
    assert (game.round, game.power) == (1, "Germany")
    assert game.tables.purchases.filter(power=USSR).height
    bench.use("Undo")
    assert game.moment == start


def test_seated_bots_go_on_after_a_delegated_turn():
    game, bench = opened()
    bench.use("Panel: Game")
    bench.use("Player of Germany", "general")
    bench.use("Bot plays this turn")
    assert game.tables.purchases.filter(power="Germany").height
    assert game.pending.power != "Germany"


def test_a_new_game_takes_prices_and_refuses_a_bad_one():
    game, bench = opened()
    press(bench, "Panel: Game", "Game: New game")
    bench.use("Price of tank", "six")
    bench.use("Start the new game")
    assert "Tank: the price must be a whole number, or empty, not 'six'." in text(bench)
    assert bench.game is game
    bench.use("Price of tank", " 6 ")
    bench.use("Start the new game")
    assert {unit: bench.game.unit_types()[unit].cost for unit in ("infantry", "tank")} == {
        "infantry": 3,
        "tank": 6,
    }


@pytest.mark.parametrize("variant", built_in())
def test_every_variant_has_its_rules_and_prices(variant):
    bench = sb.Workbench(sb.new_game(variant, seed=1))
    press(bench, "View: Rules", "Panel: Game", "Game: New game")
    assert sb.find_rules("", variant)["rule"][0] in text(bench)
    bench.use("Price of tank", "9")
    bench.use("Start the new game")
    assert bench.game.unit_types(bench.game.power)["tank"].cost == 9


def test_economics_waits_for_the_first_turn_to_end():
    game, bench = opened()
    bench.use("View: Economics")
    chart = bench._views["Economics"].output
    assert "Nothing to chart" in text(bench)
    assert not chart.outputs
    game.end_turn()
    assert "Nothing to chart" not in text(bench)
    assert chart.outputs
