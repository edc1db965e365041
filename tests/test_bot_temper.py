"""The general's temper, its fixed orders, and bots that users write."""

import pickle
from dataclasses import FrozenInstanceError, replace

import pytest

import sandbox as sb
from tests.test_bots import bought, events, position

USSR = "Soviet Union"


def test_a_general_is_a_value_that_says_its_parameters():
    general = sb.General(aggression=0.8, mix={"tank": 2}, purchases={"Germany": ["8 inf"]})
    text = "General(aggression=0.8, mix={'tank': 2.0}, purchases={'Germany': {1: '8 inf'}})"
    assert (repr(general), repr(sb.General())) == (text, "General()")
    assert len({general, pickle.loads(pickle.dumps(general)), replace(general)}) == 1
    with pytest.raises(FrozenInstanceError):
        general.aggression = 0
    with pytest.raises(TypeError, match="cannot be changed"):
        general.mix["tank"] = 5


@pytest.mark.parametrize(
    ("given", "message"),
    [
        ({"aggression": 2}, "Aggression runs from 0 to 1"),
        ({"aggression": "high"}, "Aggression must be a number"),
        ({"research": float("nan")}, "Research must be a number"),
        ({"theatre": 3}, "names enemy powers or territories"),
        ({"mix": "tanks"}, "shares of money by unit"),
        ({"mix": {"tank": 0}}, "share above 0"),
        ({"purchases": {"Germany": "8 inf"}}, "by power and round"),
        ({"purchases": {"Germany": {0: "8 inf"}}}, "a round of Germany"),
        ({"opening": {"Germany": {1: "charge!"}}}, "Cannot read 'charge!'"),
    ],
)
def test_a_bad_temper_is_refused_at_once(given, message):
    with pytest.raises(sb.BadInput, match=message):
        sb.General(**given)


@pytest.mark.parametrize(
    ("given", "message"),
    [
        ({"purchases": {"USSR": {1: "3 zeppelins"}}}, "Soviet Union, round 1.*zeppelins"),
        ({"mix": {"zeppelin": 1}}, "zeppelin"),
        ({"theatre": "Atlantis"}, "Atlantis"),
    ],
)
def test_a_name_that_the_game_lacks_is_refused_and_nothing_is_played(given, message):
    game = sb.new_game("lhtr", seed=1)
    moment = game.moment
    with pytest.raises(sb.SandboxError, match=message):
        game.play(turns=1, bots=sb.General(**given))
    assert game.moment == moment


def test_aggression_sets_the_odds_that_it_takes():
    assert 0.6 < sb.battle_odds("7 tanks", "8 inf").attacker_wins < 0.8
    for aggression, attacks in ((0, False), (1, True)):
        armies = {("West Russia", "Germany"): "7 tanks", ("Russia", USSR): "8 inf"}
        log = position("Germany", "combat_move", armies).play(turns=1, bots=sb.General(aggression=aggression))
        assert ("Russia" in {event.space for event in events(log, "battle")}) == attacks


@pytest.mark.parametrize(("theatre", "goes_to"), [("Germany", "Russia"), ("Japan", "Yakut S.S.R.")])
def test_the_theatre_turns_an_army_round(theatre, goes_to):
    game = position(USSR, "noncombat_move", {("Evenki National Okrug", USSR): "6 inf"})
    game.edit.owner("Archangel", "Germany")
    game.edit.owner("Buryatia S.S.R.", "Japan")
    game.play(turns=1, bots=sb.General(theatre=theatre))
    assert game.units(goes_to)[USSR]["infantry"] == 6


def test_the_mix_shares_out_the_money():
    game = position(USSR, "purchase", {})
    game.edit.treasury(USSR, 45)
    assert bought(game.play(turns=1, bots=sb.General(mix={"arm": 2, "inf": 1}))) == {"tank": 6, "infantry": 5}


@pytest.mark.parametrize(("share", "spent"), [(0, 0), (0.25, 20)])
def test_research_takes_its_share_of_the_cash(share, spent):
    game = position(USSR, "research", {})
    game.edit.treasury(USSR, 80)
    log = game.play(turns=1, bots=sb.General(research=share))
    assert sum(abs(event.data["amount"]) for event in events(log, "money", reason="research")) == spent


def test_a_fixed_purchase_is_all_that_it_buys_unless_it_is_left_open():
    def first_purchase(text):
        return bought(sb.new_game("lhtr", seed=1).play(turns=1, bots=sb.General(purchases={"USSR": [text]})))

    assert first_purchase("1 sub") == {"submarine": 1}
    assert first_purchase("9 tanks") == {"tank": 24 // 5}
    topped_up = first_purchase("1 sub, ...")
    assert topped_up["submarine"] == 1 and topped_up["infantry"] >= 3


def test_an_opening_is_followed_as_far_as_it_can_be_and_the_log_says_where_not():
    opening = """
        buy 2 tanks
        attack Belorussia with 9 inf from Karelia
        move 2 inf from Novosibirsk to Yakut
        place 2 tanks in Caucasus
    """
    log = sb.new_game("lhtr", seed=1).play(turns=1, bots=sb.General(opening={"USSR": {1: opening}}))
    [battle] = events(log, "battle")
    assert (battle.space, [kind for _, kind, _ in battle.data["attackers"]]) == ("Belorussia", ["infantry"])
    assert ["Novosibirsk", "Yakut S.S.R."] in [list(event.data["route"]) for event in events(log, "move")]
    assert [event.space for event in events(log, "placed")] == ["Caucasus"]
    [note] = events(log, "note")
    assert "could not do all of 'attack Belorussia with 9 inf from Karelia'" in note.text


def test_an_opening_ships_troops_that_cannot_walk():
    armies = {("United Kingdom", "United Kingdom"): "2 inf", ("sz2", "United Kingdom"): "1 transport"}
    game = position("United Kingdom", "combat_move", armies)
    game.play(turns=1, bots=sb.General(opening={"UK": {1: "attack Algeria with 2 inf from United Kingdom"}}))
    assert game.owner("Algeria") == "United Kingdom"


# Bots that users write


def test_a_function_gives_text_orders_and_sees_what_they_did():
    seen = []

    def tanks(seat):
        if seat.phase == "purchase":
            seat.buy("2 tanks")
            seen.append((seat.treasury(seat.power), seat.seed))

    assert bought(sb.new_game("lhtr", seed=9).play(turns=1, bots=tanks)) == {"tank": 2}
    assert seen == [(24 - 10, 0)]


def test_a_copy_of_the_seat_is_a_game_to_try_things_on():
    def dreamer(seat):
        if seat.phase == "purchase":
            trial = seat.copy()
            trial.buy("4 tanks")
            trial.end_turn()
            seat.buy({"infantry": len(trial.powers)})

    assert bought(sb.new_game("lhtr", seed=1).play(turns=1, bots=dreamer)) == {"infantry": 5}


@pytest.mark.parametrize(
    "cheat",
    [
        lambda seat: seat.edit.treasury(seat.power, 99),
        lambda seat: seat.load_dice("1 1"),
        lambda seat: seat.end_turn(),
        lambda seat: seat.standing_orders("Germany", retreat_after=1),
    ],
)
def test_a_bot_can_only_play(cheat):
    game = sb.new_game("lhtr", seed=1)
    moment = game.moment
    with pytest.raises(sb.SandboxError, match="A bot"):
        game.play(turns=1, bots=cheat)
    assert game.moment == moment


def test_a_temper_is_picked_in_the_workbench():
    game = sb.new_game("lhtr", seed=1)
    bench = sb.Workbench(game)
    bench.use("Panel: Game")
    bench.use(f"Player of {USSR}", "general")
    bench.use("Temper of", "Allies")
    bench.use("Purchases", "Half on tanks")
    bench.use("Research", "A quarter of its cash")
    bench.use("Let the bots play")
    assert events(game.log, "money", USSR, reason="research")
    assert bought(game.log).keys() == {"infantry", "tank"}
