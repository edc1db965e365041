"""Cold War's statecraft and economy, where a rule needs cards, several runs or a look inside."""

import pytest

import sandbox as sb
from sandbox.engine.state import spokesman
from sandbox.rules import mobilize
from sandbox.rules.capture import capture
from sandbox.rules.factories import factories
from sandbox.variants.coldwar1955.core import effects, land
from sandbox.variants.coldwar1955.economy import income
from sandbox.variants.coldwar1955.home_front.facts import ELIMINATED

PACT = "Warsaw Pact"


def turn_of(power, phase, **options):
    game = sb.new_game("coldwar1955", seed=1, options={"event_cards": False, **options})
    game.edit.turn(power, phase)
    return game


def playing(power, card, *wars):
    game = sb.new_game("coldwar1955", seed=1)
    for pair in wars:
        game.edit.war(*pair)
    game.edit.turn(power)
    game.edit.hand(power, card)
    game.play_card(card)
    return game


def reach(game, kind):
    """Take the defaults up to a question of this kind in this turn."""
    power = game.power
    while game.pending.kind != kind:
        game.answer()
        assert game.power == power, f"the turn ended without a {kind} question"
    return game.pending


def refused(rule, order, *arguments):
    with pytest.raises(sb.IllegalOrder) as refusal:
        order(*arguments)
    assert refusal.value.rule == f"coldwar1955.{rule}"


def column(game, query):
    return game.sql(query).to_series().to_list()


def wars_of(game, minor):
    return column(game, f"select wars from minors where minor = '{minor}'")[0]


@pytest.mark.rule("coldwar1955.turn.phases", "coldwar1955.ruling.phase_count")
def test_a_turn_has_eleven_phases_and_passing_skips_none_of_the_automatic_parts():
    game = sb.new_game("coldwar1955", seed=1)
    game.end_turn()
    assert column(game, "select phase from events where kind = 'phase' and turn = 1") == [
        *("event_card", "research", "purchase", "combat_move", "second_strike", "combat"),
        *("noncombat_move", "mobilize", "morale", "income", "victory"),
    ]
    assert (len(game.hand(PACT)), len(game.hand("China"))) == (1, 1)
    assert column(game, "select power from events where kind = 'morale'") == [PACT]


@pytest.mark.rule("coldwar1955.setup.three_players")
def test_one_major_wins_and_not_its_side():
    overrides = {"thresholds": {"pact_clock": 1}}
    game = sb.new_game("coldwar1955", seed=1, options={"event_cards": False}, overrides=overrides)
    assert column(game, "select power from powers") == [PACT, "NATO", "China"]
    game.end_turn()
    assert game.winner == PACT


@pytest.mark.rule("coldwar1955.ruling.city_counts", "coldwar1955.ruling.extra_cities")
def test_the_22_cities():
    game = turn_of(PACT, "purchase")
    assert column(game, "select victory_cities from powers") == [7, 8, 3]
    cities = dict(game.sql("select victory_city, holder from spaces where victory_city is not null").rows())
    assert len(cities) == 22
    assert [cities.get(city) for city in ("New Delhi", "Tokyo", "Los Angeles", "San Francisco")] == [
        *("India", "Japan", "NATO", None)
    ]


@pytest.mark.rule("coldwar1955.ruling.leftover_names")
def test_names_from_other_editions():
    game = turn_of(PACT, "purchase")
    game.buy("1 battleship, 1 tactical bomber, 1 artillery")
    game.skip_to("mobilize")
    assert game.pending.limits["units"] == {"heavy_cruiser": 1, "attack_aircraft": 1, "rocket_artillery": 1}
    assert (game.pending.limits["factories"]["Moscow"], game.pending.limits["factories"]["Urals"]) == (20, 6)


@pytest.mark.rule("coldwar1955.war.minor_peace_offer")
def test_each_major_answers_a_minors_offer_for_itself():
    game = playing("China", "Evian Accords", ("NATO", "Algeria"), (PACT, "Algeria"))
    assert reach(game, "peace").power == PACT
    game.answer("refuse")
    assert (game.pending.kind, game.pending.power) == ("peace", "NATO")
    game.answer("accept")
    assert wars_of(game, "Algeria") == [PACT]


@pytest.mark.rule("coldwar1955.war.minor_peace_offer")
@pytest.mark.parametrize(("last_word", "wars"), [("accept", []), ("refuse", ["NATO"])])
def test_a_minors_offer_stands_until_the_turn_ends(last_word, wars):
    game = playing("NATO", "Evian Accords", ("NATO", "Algeria"))
    reach(game, "peace")
    game.answer("decide at the end of the turn")
    assert wars_of(game, "Algeria") == ["NATO"]
    assert reach(game, "peace").limits["options"] == ["refuse", "accept"]
    assert game.phase == "victory"
    game.answer(last_word)
    while game.power == "China":
        assert game.pending.kind != "peace"
        game.answer()
    assert wars_of(game, "Algeria") == wars


@pytest.mark.rule("coldwar1955.conquest.voided")
def test_a_card_voids_a_bid_for_the_territory_it_affects_and_no_other():
    game = playing("NATO", "Coup in Phnom Penh")
    game.skip_to("purchase")
    with pytest.warns(sb.SandboxWarning, match="will get no roll"):
        game.court("Cambodia", 6)
    game.court("Burma", 6)
    game.end_turn()
    assert (game.owner("Cambodia"), game.owner("Burma")) == ("Cambodia", "NATO")


@pytest.mark.rule("coldwar1955.conquest.counts_as_original")
@pytest.mark.parametrize(("face", "winner"), [(1, None), (2, PACT)])
def test_the_pact_must_hold_what_it_won_by_politics(face, winner):
    overrides = {"thresholds": {"pact_clock": 2}}
    game = sb.new_game("coldwar1955", seed=1, options={"event_cards": False}, overrides=overrides)
    game.skip_to("purchase")
    game.court("Afghanistan", 1)
    game.load_dice([face])
    game.end_turn()
    game.edit.owner("Afghanistan", "NATO")
    for _ in range(3):
        game.end_turn()
    assert game.winner == winner


@pytest.mark.rule("coldwar1955.vietnam.north_area")
def test_a_card_opens_cambodia_to_the_north():
    game = playing("China", "Ho Chi Minh Trail")
    game.skip_to("combat_move")
    refused("vietnam.north_area", game.command, "North Vietnam", "1 infantry", "North Vietnam", "Thailand")
    game.command("North Vietnam", "1 infantry", "North Vietnam", "Cambodia")
    assert game.battles == ["Cambodia"]


@pytest.mark.rule("coldwar1955.vietnam.north_defence")
def test_china_says_whether_the_north_hides():
    game = turn_of("NATO", "combat_move")
    game.command("South Vietnam", "1 infantry", "South Vietnam", "North Vietnam")
    reach(game, "hide")
    game.answer("none")
    assert (game.pending.kind, game.pending.power) == ("hide", "China")
    game.answer("6 infantry")
    assert column(game, "select power from events where kind = 'hidden'") == ["North Vietnam"]


@pytest.mark.rule("coldwar1955.vietnam.south_defence")
def test_nato_says_whether_the_south_hides():
    game = turn_of("China", "combat_move")
    game.edit.clear("South Vietnam", "NATO")
    game.command("North Vietnam", "4 infantry", "South Vietnam")
    reach(game, "hide")
    game.answer("none")
    assert (game.pending.kind, game.pending.power) == ("hide", "NATO")
    game.answer("6 infantry")
    assert column(game, "select power from events where kind = 'hidden'") == ["South Vietnam"]


@pytest.mark.rule("coldwar1955.ruling.minor_commander")
@pytest.mark.parametrize(
    ("mover", "minor", "speaker"),
    [
        ("China", "Japan", "NATO"),
        ("NATO", "North Vietnam", "China"),
        ("NATO", "North Korea", PACT),
        ("China", "North Korea", PACT),
        ("NATO", "Iran", PACT),
        (PACT, "Iran", "NATO"),
        ("China", "Iran", "NATO"),
    ],
)
def test_who_speaks_for_a_minor(mover, minor, speaker):
    assert spokesman(turn_of(mover, "purchase")._state(), minor) == speaker


@pytest.mark.rule("coldwar1955.ruling.vietnam_six_units")
def test_a_proxy_has_none_of_its_sponsors_technology():
    game = turn_of("China", "noncombat_move")
    game.edit.tech("China", "faasv")
    for power in ("China", "North Vietnam"):
        game.edit.add("1 rocket artillery", "North Vietnam", power)
    query = "select moves_left from units where unit = 'rocket_artillery' and space = 'North Vietnam'"
    assert column(game, f"{query} order by power") == [3, 2]


@pytest.mark.rule("coldwar1955.facility.damage_levels")
@pytest.mark.parametrize(
    ("space", "trait", "out", "gone"),
    [
        ("Leningrad", "factory", 40, 80),
        ("Urals", "factory", 12, 24),
        ("Leningrad", "air_base", 12, 24),
        ("Leningrad", "naval_base", 12, 24),
        ("Leningrad", "laboratory", 12, 24),
    ],
)
def test_when_a_facility_stops_and_when_it_is_destroyed(space, trait, out, gone):
    def after(damage):
        state = turn_of(PACT, "purchase")._state().trial()
        land.damage_facility(state, space, land.facility_in(state, space, trait), damage, "")
        return bool(land.operative(state, space, trait)), bool(land.facility_in(state, space, trait))

    working, stopped, destroyed = (True, True), (False, True), (False, False)
    assert [after(n) for n in (out - 1, out, gone - 1, gone)] == [working, stopped, stopped, destroyed]


@pytest.mark.rule("coldwar1955.facility.outlives_site")
def test_a_complex_outlives_a_fall_in_value_but_cannot_be_rebuilt():
    game = playing(PACT, "Chernobyl")
    game.skip_to("purchase")
    assert column(game, "select value from spaces where space = 'Western Ukraine'") == [1]
    game.repair("Western Ukraine")
    game.buy("6 infantry")
    game.skip_to("mobilize")
    game.place("6 infantry", "Western Ukraine")
    game.edit.turn(PACT, "purchase")
    game.demolish("minor complex", "Western Ukraine")
    game.buy("1 minor complex")
    game.skip_to("mobilize")
    refused("facility.minor_complex_site", game.place, "1 minor complex", "Western Ukraine")


@pytest.mark.rule("coldwar1955.facility.outlives_site", "coldwar1955.ruling.destroyed_cities")
def test_a_destroyed_city_leaves_its_value_and_facilities_but_is_no_site():
    state = turn_of("China", "purchase")._state().trial()
    assert mobilize.site_ban(state, "research_center", "Manchuria") is None
    for space in ("Hopei", "Manchuria"):
        land.raze_city(state, space, "NATO")
    assert mobilize.site_ban(state, "research_center", "Manchuria").key == "facility.other_sites"
    assert land.operative(state, "Hopei", "laboratory")
    assert (factories(state)["Hopei"], income.value_of(state, "Hopei")) == (6, 4)


@pytest.mark.rule("coldwar1955.ruling.destroyed_cities")
def test_income_stops_only_while_another_power_holds_a_standing_city():
    game = turn_of("China", "purchase")
    game.edit.owner("Kiangsu", "NATO")
    state = game._state().trial()
    for space in ("Hopei", "Manchuria"):
        land.raze_city(state, space, "NATO")
    assert income.is_cut_off(state, "China")
    land.raze_city(state, "Kiangsu", "NATO")
    assert not income.is_cut_off(state, "China")


@pytest.mark.rule("coldwar1955.ruling.money_floor")
@pytest.mark.parametrize(("loss", "left"), [(27, 1), (28, 0), (29, 0)])
def test_income_stops_at_nothing(loss, left):
    state = turn_of("China", "purchase")._state().trial()
    effects.impose(state, "China", "income", effects.from_now_on(state), "a famine", amount=-loss)
    for step in state.rules.sequences["income"]:
        state.rules.steps[step](state)
    assert state.position.treasury["China"] == 28 + left


def test_the_minors_table_follows_play():
    game = turn_of(PACT, "combat_move")
    game.declare_war("Finland")
    game.edit.owner("Lapland", PACT)
    assert game.sql("from minors where minor in ('Finland', 'North Vietnam', 'Hungary')").rows() == [
        ("Finland", "Pro-NATO", ["Finland"], 1, 2, [PACT], None),
        ("North Vietnam", "Pro-Communist", ["North Vietnam"], 1, 10, ["South Vietnam"], "China"),
    ]
    assert game.sql("select * exclude (turn) from declarations").rows() == [
        (PACT, "Finland", False, 1, "combat_move")
    ]


def test_past_spaces_keep_the_values_and_alignments_of_their_day():
    game = playing(PACT, "Ethiopian revolution")
    game.end_turn()
    rows = game.sql("select alignment, value from past_spaces where space = 'Ethiopia' order by turn").rows()
    assert rows == [("strict neutral", 1), ("Pro-Communist", 0)]


@pytest.mark.rule("coldwar1955.ruling.no_liberation")
@pytest.mark.parametrize(("eliminated", "holder"), [((), PACT), ((PACT,), "China")])
def test_nothing_is_liberated_for_an_eliminated_pact(eliminated, holder):
    game = turn_of("China", "combat_move", liberation=True)
    game.edit.clear("Irkutsk")
    game.edit.owner("Irkutsk", "NATO")
    state = game._state().trial()
    state.mark(ELIMINATED, eliminated)
    capture(state, "Irkutsk")
    assert state.position.owner["Irkutsk"] == holder


def test_only_jungle_infantry_may_stand_in_enemy_land():
    game = turn_of(PACT, "purchase")
    assert game.problems == []
    with pytest.warns(sb.SandboxWarning, match="North Vietnam has 1 tank in South Vietnam"):
        game.edit.add("1 tank", "South Vietnam", "North Vietnam")
    game.edit.war(PACT, "Iran")
    with pytest.warns(sb.SandboxWarning, match="1 infantry in Iran"):
        game.edit.add("1 infantry", "Iran", PACT)
