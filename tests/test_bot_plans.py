"""Plans that a user fixes for the general: the round of a war, the Pact's spending, and all-in attacks."""

import pytest

import sandbox as sb
from tests.test_bots import events, position

UK, USSR = "United Kingdom", "Soviet Union"


def enemies(game, power):
    return {other for pair in game.tables.wars.select("a", "b").rows() if power in pair for other in pair} - {
        power
    }


def after_turn(variant, power, round, general, phase="combat_move"):
    game = position(power, phase, {}, variant)
    game.edit.turn(power, phase, round=round)
    game.play(turns=1, bots=general)
    return game


@pytest.mark.parametrize(
    ("round", "when", "at_war"), [(1, 1, True), (5, 6, False), (5, "never", False), (5, 2, True)]
)
def test_war_comes_in_the_round_given_and_not_before(round, when, at_war):
    game = after_turn("europe1940", "Germany", round, sb.General(war_in={"USSR": when}))
    assert (USSR in enemies(game, "Germany")) == at_war


def test_it_spares_the_ally_who_would_draw_that_power_in():
    game = after_turn("global1940", "Japan", 4, sb.General(war_in={"UK": 5}))
    assert enemies(game, "Japan") & {UK, "ANZAC", "United States"} == {"United States"}


def test_the_timetable_holds_for_the_declaration_of_the_third_income_phase():
    game = after_turn("global1940", "United States", 3, sb.General(war_in={"Japan": 4}))
    assert enemies(game, "United States") == {"Germany", "Italy"}


@pytest.mark.parametrize(
    ("management", "cash", "paid"), [(0, 90, 0), (40, 90, 40), (39, 90, 20), (80, 15, 10)]
)
def test_the_pact_pays_the_largest_sum_it_may_up_to_the_one_given(management, cash, paid):
    game = sb.new_game("coldwar1955", seed=1, options={"event_cards": False})
    game.edit.treasury("Warsaw Pact", cash)
    game.skip_to("purchase")
    general = sb.General(management=management)
    game.play(turns=1, bots=lambda seat: general.play(seat) if seat.phase == "purchase" else None)
    assert -game.tables.money.filter(kind="management")["amount"].sum() == paid


@pytest.mark.parametrize(("least", "storms"), [(20, True), (30, False)])
def test_it_storms_at_the_chance_given_or_better(least, storms):
    # One infantry against one: a sixth of hits against a third, so 1/6 * 4/6 / (1 - 5/6 * 4/6) = 25%.
    armies = {("Western Europe", "Germany"): "1 inf", ("sz7", "Germany"): "1 transport", (UK, UK): "1 inf"}
    game = position("Germany", "combat_move", armies)
    log = game.play(turns=1, bots=sb.General(opening={"Germany": [f"storm United Kingdom at {least}%"]}))
    assert (UK in {battle.space for battle in events(log, "battle")}) == storms
    assert "its chance is 25%" in events(log, "note")[0].text


def test_all_takes_every_unit_and_nothing_else_moves():
    armies = {("Russia", USSR): "2 inf, 1 tank", ("Evenki National Okrug", USSR): "6 inf"}
    game = position(USSR, "noncombat_move", armies)
    game.play(
        turns=1, bots=sb.General(opening={"USSR": ["move all from Russia to Archangel\nmove nothing else"]})
    )
    assert game.units("Archangel")[USSR] == {"infantry": 2, "tank": 1}
    assert game.units("Evenki National Okrug")[USSR] == {"infantry": 6}


@pytest.mark.parametrize(
    ("given", "message"),
    [
        ({"war_in": 3}, "a round or 'never' by power"),
        ({"war_in": {"Japan": "soon"}}, "round of the war on Japan"),
        ({"management": -10}, "Management"),
        ({"opening": {"Germany": ["storm Russia at 150%"]}}, "from 0 to 100"),
    ],
)
def test_a_bad_plan_is_refused_at_once(given, message):
    with pytest.raises(sb.BadInput, match=message):
        sb.General(**given)
