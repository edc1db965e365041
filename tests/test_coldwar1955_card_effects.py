"""What cards' lasting effects do to later play. The card list checks which card has which."""

import pytest

import sandbox as sb
from tests.test_coldwar1955_cards import CHINA, NATO, PACT, new, play


def test_a_lowered_value_lowers_production():
    assert play(new(), "Chernobyl").production(PACT) == 99 - 2


def test_a_test_ban_raises_the_price_of_weapons():
    game = play(new(), "Partial test ban")
    game.skip_to("purchase")
    game.buy_weapons("standard")
    assert game.treasury(PACT) == 99 - (24 + 5)


def test_salt_stops_the_buying_of_weapons_in_the_next_round_only():
    game = play(new(), "SALT")
    game.skip_to("purchase")
    game.buy_weapons("standard")
    game.play(rounds=1, bots=None)
    game.skip_to("purchase")
    with pytest.raises(sb.IllegalOrder, match="may not buy weapons: SALT"):
        game.buy_weapons("standard")


def test_the_hotline_stops_the_next_power_from_a_nuclear_attack():
    game = play(new(), "Moscow-Washington hotline")
    game.edit.war(NATO, PACT)
    game.end_turn()
    game.skip_to("combat_move")
    with pytest.raises(sb.IllegalOrder, match="may not start a nuclear attack: Moscow-Washington hotline"):
        game.nuke("1 rocket artillery", "West Germany", "East Germany", weapon="standard")


def test_a_provocation_lets_nato_declare_as_provoked():
    game = play(new(), "Gulf of Tonkin")
    game.end_turn()
    game.skip_to("combat_move")
    assert game.declare_war("North Vietnam")[0].data["provoked"]


def test_the_oil_embargo_changes_incomes_until_its_players_next_turn_ends():
    game = new()
    game.edit.turn(PACT, None, 2)
    play(game, "Oil embargo").play(rounds=3, bots=None)
    lines = game.tables.money.filter(kind="card_income").select("round", "power", "amount").rows()
    assert lines == [(2, PACT, 5), (2, NATO, -15), (3, PACT, 5)]


@pytest.mark.parametrize(
    ("card", "change"), [("Bandung Conference", 2), ("Dictator assassinated in the Caribbean", -1)]
)
def test_a_card_changes_the_price_of_a_conquest(card, change):
    game = play(new(), card)
    game.skip_to("purchase")
    game.court("Afghanistan", 1)
    assert game.treasury(PACT) == 99 - (1 + 2 + change)  # worth 1, with 2 units


def test_the_secret_speech_stops_research_aid():
    def aid_on_offer(game):
        game.edit.research(CHINA, "Nuclear propulsion", 1)
        game.edit.turn(CHINA, "research")
        return any(offer["aid"] for offer in game.pending.limits["offers"])

    assert aid_on_offer(new())
    assert not aid_on_offer(play(new(), "The Secret Speech"))


def test_the_u2_stops_peace_in_the_next_round_only():
    game = play(new(), "U-2 shot down")
    game.answer("Stealth")
    game.edit.war(PACT, NATO)
    game.play(rounds=1, bots=None)
    with pytest.raises(sb.IllegalOrder, match="may not make peace: U-2 shot down"):
        game.offer_peace(NATO)
    game.play(rounds=1, bots=None)
    game.offer_peace(NATO)
    game.answer("accept")
    assert game.enemies(PACT) == []


def test_after_dallas_nato_declares_only_if_provoked():
    game = play(new(), "Shots in Dallas")
    game.end_turn()
    play(game, "Gulf of Tonkin")
    game.skip_to("combat_move")
    with pytest.raises(sb.IllegalOrder, match="may not declare war unprovoked: Shots in Dallas"):
        game.declare_war(CHINA)
    assert game.declare_war("North Vietnam")[0].data["provoked"]


def test_nixons_visit_stops_war_on_china_alone():
    game = new()
    game.edit.war(NATO, PACT)
    play(game, "Nixon visits China").end_turn()
    game.skip_to("combat_move")
    with pytest.raises(sb.IllegalOrder, match=r"may not declare war \(China\): Nixon visits China"):
        game.declare_war(CHINA)
    game.declare_war("Iraq")


@pytest.mark.parametrize(("card", "hits_on"), [("Tet offensive", 2), ("SALT", 1)])
def test_the_tet_offensive_strengthens_north_vietnams_infantry(card, hits_on):
    game = play(new(), card)
    game.play(turns=2, bots=None)
    game.skip_to("combat_move")
    game.command("North Vietnam", "1 infantry", "North Vietnam", "South Vietnam")
    game.end_turn()
    rolls = game.tables.rolls.filter(power="North Vietnam", unit="infantry")
    assert set(rolls["hits_on"]) == {hits_on}


def sail_through_suez(game):
    game.edit.add("1 destroyer", "I-1", NATO)
    game.end_turn()
    game.skip_to("noncombat_move")
    game.move("1 destroyer", "I-1", "M-12")
    return game


def test_a_nationalised_suez_canal_costs_nato_a_toll():
    assert sail_through_suez(new()).treasury(NATO) == 124
    assert sail_through_suez(play(new(), "Suez nationalised")).treasury(NATO) == 124 - 3


def test_the_six_day_war_shuts_the_suez_canal():
    with pytest.raises(sb.IllegalOrder, match="Suez Canal"):
        sail_through_suez(play(new(), "Six-Day War"))
