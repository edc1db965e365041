"""Positions in which a club player has one sensible idea."""

import pytest

import sandbox as sb
from sandbox.bots.general.stakes import Stakes
from sandbox.bots.general.survey import Survey
from sandbox.bots.roster import BOTS
from tests.test_bots import bought, events, position

USSR, UK, US = "Soviet Union", "United Kingdom", "United States"
EAST = "Eastern United States"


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
        ("Eastern Europe", "Germany"): "3 inf",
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


def count(game, space, power, unit):
    return game.units(space).get(power, {}).get(unit, 0)


def test_it_guards_its_capital_against_aircraft_that_clear_the_way_for_one_tank():
    armies = {
        ("Russia", USSR): "8 inf",
        ("Archangel", USSR): "10 inf",
        ("Belorussia", "Germany"): "8 fighters, 2 bombers",
        ("Evenki", "Japan"): "1 tank",
    }
    game = holding(position(USSR, "noncombat_move", armies), "Japan", "Evenki")
    game.edit.treasury(USSR, 0)
    game.play(turns=1)
    assert count(game, "Russia", USSR, "infantry") > 12


def test_troops_march_to_the_coast_nearest_the_war():
    armies = {(EAST, US): "6 inf", ("Western United States", US): "2 tanks", ("sz3", US): "3 transports"}
    game = holding(position(US, "noncombat_move", armies), UK, "Norway")
    game.play(turns=1)
    assert count(game, "Eastern Canada", US, "infantry") == 6
    assert count(game, "Eastern Canada", US, "tank") == 2


def test_a_shuttle_that_carries_all_it_can_buy_gets_no_more_transports():
    """Thirty IPCs buy eight units at most, and four transports land eight a turn across the North Sea."""
    for afloat, buys in (("1 transport", True), ("4 transports", False)):
        game = position(UK, "purchase", {(UK, UK): "8 inf", ("sz3", UK): afloat})
        assert bool(bought(game.play(turns=1))["transport"]) == buys


def test_it_lands_beside_a_beach_where_it_would_be_thrown_back():
    armies = {(UK, UK): "8 inf", ("sz6", UK): "4 transports", ("Germany", "Germany"): "20 inf, 10 art"}
    game = holding(position(UK, "noncombat_move", armies), UK, "Norway", "Western Europe")
    game.play(turns=1)
    assert sum(count(game, shore, UK, "infantry") for shore in ("Norway", "Karelia")) >= 6
    assert not count(game, "Western Europe", UK, "infantry")


def test_fighters_fly_out_to_a_carrier_that_is_being_built():
    game = position(UK, "purchase", {(UK, UK): "2 fighters"})
    game.buy("1 carrier")
    game.skip_to("noncombat_move")
    game.play(turns=1)
    (zone,) = (zone for zone in game.neighbours(UK) if count(game, zone, UK, "carrier"))
    assert count(game, zone, UK, "fighter") == 2


def test_a_battleship_does_not_bombard_from_where_it_would_be_sunk():
    for air_force, bombards in (({}, True), ({("Germany", "Germany"): "6 fighters"}, False)):
        armies = {(UK, UK): "1 inf, 1 tank, 1 bomber", ("sz2", UK): "1 transport, 1 battleship"}
        game = position(UK, "combat_move", armies | {("Western Europe", "Germany"): "2 inf"} | air_force)
        game.edit.owner("Norway", UK)
        game.edit.turn(UK, "combat_move")
        game.play(turns=1)
        assert any(count(game, zone, UK, "battleship") for zone in ("sz6", "sz7")) == bombards


def test_a_spare_shipload_sails_for_a_far_prize_that_would_pay_for_long():
    armies = {("East Indies", "Japan"): "2 inf", ("sz36", "Japan"): "1 transport"}
    armies |= {("sz60", "Japan"): "3 transports", ("Japan", "Japan"): "6 inf"}
    game = position("Japan", "noncombat_move", armies | {("India", UK): "9 inf"})
    game.play(turns=1)
    game.edit.turn("Japan", "combat_move")
    game.play(turns=1)
    far_shores = ("Australia", "French Madagascar", "Kenya", "Italian East Africa")
    assert "Japan" in {game.owner(shore) for shore in far_shores}


def test_cities_are_not_decisive_while_the_last_one_is_out_of_reach():
    for besiegers, decisive in (("2 inf", False), ("30 inf", True)):
        armies = {("Russia", USSR): "20 inf", ("West Russia", "Germany"): besiegers}
        game = holding(position("Germany", "combat_move", armies), "Germany", "Karelia", "India")
        assert Stakes(game._state()).is_decisive("Western Europe") == decisive
