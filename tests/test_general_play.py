"""Positions in which a club player has one sensible idea."""

import pytest

import sandbox as sb
from sandbox.bots.general.stakes import Stakes
from sandbox.bots.general.survey import Survey
from sandbox.bots.roster import BOTS
from tests.test_bots import bought, events, position

USSR, UK, US = "Soviet Union", "United Kingdom", "United States"


pytestmark = pytest.mark.filterwarnings("ignore::sandbox.SandboxWarning")


def attacked(game):
    return {event.space for event in events(game.play(turns=1), "battle")}


def holding(game, power, *spaces):
    for space in spaces:
        game.edit.owner(space, power)
    game.edit.turn(game.power, game.phase)
    return game


@pytest.mark.parametrize("bot", BOTS)
@pytest.mark.parametrize("sailed", [False, True])
def test_a_bot_finishes_a_half_loaded_landing(bot, sailed):
    game = position(UK, "combat_move", {(UK, UK): "2 inf", ("sz2", UK): "1 trn"})
    game.move("2 inf", UK, "sz2")
    if sailed:
        game.move("1 trn", "sz2", "sz3")
    [landing] = events(game.play(turns=1, bots=bot), "move", manner="assault")
    assert game.owner(landing.data["route"][-1]) == UK


def test_it_takes_long_odds_only_when_the_game_is_otherwise_lost():
    assert 0.2 < sb.battle_odds("3 inf, 1 tank", "4 inf").attacker_wins < 0.45
    armies = {("Archangel", USSR): "3 inf, 1 tank", ("Karelia", "Germany"): "4 inf"}
    for also_lost, dares in (((), False), (("India", "Western United States"), True)):
        game = holding(position(USSR, "combat_move", armies), "Germany", "Karelia", *also_lost)
        assert ("Karelia S.S.R." in attacked(game)) == dares


def test_objectives_add_to_what_a_territory_is_worth():
    stakes = Stakes(sb.new_game("europe1940", seed=1)._state())
    # Both yield 2 IPCs, and Germany is paid 5 for the Caucasus.
    assert stakes.worth("Caucasus").at_once - stakes.worth("Rostov").at_once == pytest.approx(5)


def test_it_opens_the_way_for_an_allys_tanks():
    armies = {
        ("Eastern Europe", "Germany"): "2 inf",
        ("Karelia", USSR): "4 tanks",
        ("Balkans", "Germany"): "9 inf, 3 art",
        ("Belorussia", US): "4 tanks",
        ("Germany", "Germany"): "1 inf",
    }
    for tanks_wait, opens in ((True, True), (False, False)):
        game = position(US, "combat_move", armies)
        holding(game, USSR, "Belorussia", "West Russia", "Ukraine", "Norway")
        if not tanks_wait:
            game.edit.remove("4 tanks", "Karelia", power=USSR)
        assert ("Eastern Europe" in attacked(game)) == opens


def test_it_wears_down_a_capital_that_an_ally_can_then_take():
    armies = {("Russia", USSR): "21 inf", ("West Russia", "Germany"): "14 tanks"}
    for ally, attacks in (({("Novosibirsk", "Japan"): "14 tanks"}, True), ({}, False)):
        game = holding(position("Germany", "combat_move", armies | ally), "Japan", "Novosibirsk")
        assert ("Russia" in attacked(game)) == attacks


def test_a_tank_takes_empty_ground_and_drives_back_out_of_the_dead_zone():
    armies = {("Eastern Europe", "Germany"): "1 tank", ("Archangel", USSR): "6 inf"}
    armies[("Caucasus", USSR)] = "1 aa gun, 3 inf"
    game = position("Germany", "combat_move", armies)
    game.play(turns=1)
    assert (game.owner("Karelia"), game.units("Karelia")) == ("Germany", {})


def test_an_army_stays_within_call_of_a_capital_that_is_two_turns_from_a_siege():
    for besiegers, stays in (({("Sinkiang", "Japan"): "16 inf, 8 art"}, True), ({}, False)):
        game = position(USSR, "noncombat_move", {("West Russia", USSR): "16 inf"} | besiegers)
        holding(game, USSR, "West Russia", "Belorussia", "Ukraine")
        holding(game, "Japan", "Sinkiang")
        game.play(turns=1)
        near = ("Russia", *game.neighbours("Russia"))
        assert (sum(game.units(s).get(USSR, {}).get("infantry", 0) for s in near) > 10) == stays


def test_it_guards_its_capital_against_a_power_still_at_peace():
    armies = {("Bryansk", "Germany"): "10 tanks", ("Russia", USSR): "4 inf", ("Samara", USSR): "10 inf"}
    game = holding(position(USSR, "noncombat_move", armies, "europe1940"), "Germany", "Bryansk")
    for enemy in (UK, "France"):
        for power in ("Germany", "Italy"):
            game.edit.war(power, enemy, False)
    game.play(turns=1)
    assert game.units("Russia")[USSR]["infantry"] == 14


def test_it_knows_that_combat_range_is_half_of_a_move():
    """A bomber of 4 could fly 3 and land 1 beyond, were it not held to 2 on the way out."""
    game = position(USSR, "noncombat_move", {("Germany", "Germany"): "1 bomber"}, "classic_house")
    threats = Survey(game._state()).threats
    assert threats.against("Karelia S.S.R.") and not threats.against("Caucasus")


def test_it_does_not_fear_a_fleet_behind_a_closed_canal():
    game = position(UK, "noncombat_move", {("sz15", "Germany"): "2 battleships"})
    assert not Survey(game._state()).threats.against("Sea Zone 34")
    holding(game, "Germany", "Anglo-Egypt", "Trans-Jordan")
    assert Survey(game._state()).threats.against("Sea Zone 34")


def test_it_buys_no_more_troops_than_it_can_ship():
    game = position(UK, "purchase", {(UK, UK): "30 inf", ("sz6", "Germany"): "9 battleships"})
    basket = bought(game.play(turns=1))
    assert basket["fighter"] + basket["bomber"] >= 2 and not basket["transport"]
