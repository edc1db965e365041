"""The cup, the order of a turn, the table of technologies, victory points, and the general's economy."""

from collections import Counter
from itertools import pairwise

import pytest

import sandbox as sb

USSR, GERMANY, UK, JAPAN, US = POWERS = "Soviet Union", "Germany", "United Kingdom", "Japan", "United States"
CODE_BREAKING = ("enemy code", "espionage")


def opened(power=GERMANY, phase="purchase", seed=1, overrides=None, **options):
    game = sb.new_game("classic_house", seed=seed, options=options, overrides=overrides)
    game.edit.turn(power, phase)
    for each in game.powers:
        for tech in game.technologies(each):
            game.edit.tech(each, tech, False)
    return game


def movers(game, number):
    return [turn.power for turn in game.turn_starts if turn.round == number]


@pytest.fixture(scope="module")
def passive():
    game = sb.new_game("classic_house", seed=2)
    game.play(rounds=12, bots=None)
    return game


@pytest.mark.rule(
    "classic_house.turn.random_draw", "classic_house.turn.refill", "classic_house.base.replaced"
)
def test_each_round_is_a_fresh_draw_of_all_five(passive):
    orders = [movers(passive, number) for number in range(1, 13)]
    assert all(sorted(order) == sorted(POWERS) for order in orders)
    assert len(set(map(tuple, orders))) > 8
    assert any(one[-1] == other[0] for one, other in pairwise(orders))


@pytest.mark.rule("classic_house.turn.random_draw", "classic_house.ruling.first_round")
def test_anybody_may_be_drawn_first_and_the_rest_is_not_yet_settled():
    firsts = Counter(sb.new_game("classic_house", seed=seed).power for seed in range(60))
    assert set(firsts) == set(POWERS) and max(firsts.values()) < 25
    game, seconds = sb.new_game("classic_house", seed=1), set()
    for seed in range(24):
        line = game.branch(seed=seed)
        line.end_turn()
        seconds.add(line.power)
    assert seconds == set(game.cup) == set(POWERS) - {game.power}


@pytest.mark.rule("classic_house.ruling.first_round")
def test_a_fixed_order_and_a_chosen_one():
    game = sb.new_game("classic_house", seed=1, options={"turn_order": "fixed"})
    game.play(rounds=2, bots=None)
    assert movers(game, 1) == movers(game, 2) == list(POWERS) and game.cup is None
    game = sb.new_game("classic_house", seed=1, options={"turn_order": "chosen"})
    for power in (US, USSR, JAPAN, UK):
        assert game.pending.kind == "draw"
        game.answer(power)
        game.end_turn()
    assert movers(game, 1) == [US, USSR, JAPAN, UK, GERMANY]


def test_with_real_dice_the_game_asks_who_was_drawn():
    game = sb.new_game("classic_house", options={"dice": "manual"})
    assert game.pending.limits["options"] == list(POWERS)
    game.answer(JAPAN)
    assert (game.power, game.pending.form) == (JAPAN, "dice")


def code_breakers(*powers, cup=(USSR, UK, JAPAN, US), **options):
    game = opened(**options)
    game.edit.cup(*cup)
    for power in powers:
        for tech in CODE_BREAKING:
            game.edit.tech(power, tech)
    game.end_turn()
    return game


@pytest.mark.rule("classic_house.tech.enemy_code", "classic_house.ruling.enemy_code_details")
def test_enemy_code_sends_a_draw_back_once_a_round():
    game = code_breakers(US, GERMANY, turn_order="chosen")
    game.answer(US)
    assert (game.pending.kind, game.pending.power) == ("enemy_code", GERMANY)
    game.answer("send it back")
    assert game.pending.limits["options"] == [USSR, UK, JAPAN, US]
    game.answer(US)
    assert (game.pending.kind, game.pending.power) == ("enemy_code", US)
    game.answer("send it back")
    game.answer(UK)
    assert game.power == UK
    game.end_turn()
    game.answer(USSR)
    assert game.power == USSR
    game.play(rounds=1, bots=None)
    game.answer(JAPAN)
    assert (game.round, game.pending.kind, game.pending.power) == (2, "enemy_code", GERMANY)
    game.answer()
    game.answer()
    assert game.power == JAPAN


@pytest.mark.rule("classic_house.tech.enemy_code", "classic_house.ruling.enemy_code_details")
def test_enemy_code_needs_espionage_and_cannot_delay_the_last_power():
    assert code_breakers(GERMANY, cup=[UK]).power == UK
    for alone in CODE_BREAKING:
        game = opened()
        game.edit.tech(GERMANY, alone)
        game.end_turn()
        assert game.pending.kind != "enemy_code"


@pytest.mark.rule("classic_house.ruling.enemy_code_details")
def test_a_redraw_may_give_the_same_power_or_another():
    same = set()
    for seed in range(10):
        game = code_breakers(GERMANY, cup=[UK, US], seed=seed)
        first = game.pending.prompt.partition(" was drawn")[0]
        game.answer("send it back")
        same.add(game.power == first)
    assert same == {True, False}


def test_skipping_from_between_two_turns_leads_into_the_next():
    game = code_breakers(GERMANY, cup=[UK, US])
    assert game.phase == "draw"
    game.skip_to("noncombat_move")
    assert game.power in (UK, US) and game.phase == "noncombat_move"


def test_an_edit_that_takes_a_building_site_away_cancels_the_work():
    game = opened()
    game.build("port", "Libya")
    game.edit.clear("Libya")
    game.edit.owner("Libya", UK)
    with pytest.warns(sb.SandboxWarning, match="no place for the new port"):
        game.end_turn()
    assert game.units("Libya") == {}


@pytest.mark.rule("classic_house.neutral.airspace")
def test_flights_avoid_neutrals_at_no_cost_in_range_and_warn_otherwise():
    game = opened(USSR, "noncombat_move")
    game.edit.add("2 fighters", "Kazakh")
    game.move("1 fighter", "Kazakh", "India")
    assert game.owner("Afghanistan") == "Neutrals"
    with pytest.warns(sb.SandboxWarning, match="crosses Afghanistan"):
        game.move("1 fighter", "Kazakh", "India", via="Afghanistan")
    assert game.owner("Afghanistan") in (GERMANY, JAPAN)


def test_the_cup_is_edited_and_refuses_the_mover():
    game = opened()
    with pytest.raises(sb.IllegalEdit, match="its turn"):
        game.edit.cup(GERMANY, UK)
    game.edit.cup()
    game.end_turn()
    assert (game.round, len(game.cup)) == (2, 4)
    with pytest.raises(sb.IllegalEdit, match="fixed"):
        opened(turn_order="fixed").edit.cup(UK)
    with pytest.raises(sb.IllegalOrder, match=r"no edit\.cup order"):
        sb.new_game("lhtr").edit.cup(UK)


def test_charts_follow_the_order_of_play(passive):
    assert list(sb.charts.charts_of(passive))[-1] == "Victory"
    assert "Victory cities" not in sb.charts.charts_of(passive)
    figure = sb.charts.victory(passive)
    traces = {trace.name: trace for trace in figure.data if trace.x is not None and len(trace.x) > 1}
    assert list(traces["Axis"].x) == pytest.approx([turn / 5 for turn in range(61)])
    assert (set(traces["Axis"].y), set(traces["Allies"].y)) == ({57}, {90})
    assert {"Axis win with 100", "Allies win with 130"} <= {note.text for note in figure.layout.annotations}


@pytest.mark.rule(
    "classic_house.base.phases", "classic_house.ruling.phase_order", "classic_house.base.income"
)
def test_the_order_of_a_turn():
    game = sb.new_game("classic_house", seed=1, options={"turn_order": "fixed"})
    game.edit.tech(GERMANY, "espionage")
    game.edit.tech(UK, "jets")
    game.load_dice([1, 3, 6, 1])
    log = (
        game.end_turn()
        + game.answer("Jets from United Kingdom")
        + game.court("Switzerland")
        + game.end_turn()
    )
    story = [
        event.phase if event.kind == "phase" else event.data.get("purpose") or event.data["amount"]
        for event in log
        if event.mover == GERMANY and event.kind in ("phase", "roll", "money")
    ]
    assert story == [
        *("research", "research", "espionage", "purchase", -3, "bombing", "combat_move", "combat"),
        *("noncombat_move", "mobilize", "income", 32, "courting"),
    ]


@pytest.mark.rule("classic_house.base.sides")
def test_two_sides_with_cash_and_units_of_their_own():
    game = opened(UK, "combat_move")
    assert [game.enemies(power) for power in (USSR, UK, US)] == [[GERMANY, JAPAN]] * 3
    assert [game.enemies(power) for power in (GERMANY, JAPAN)] == [[USSR, UK, US]] * 2
    with pytest.raises(sb.IllegalOrder):
        game.move("1 infantry", "India", "Sinkiang")
    with pytest.raises(sb.IllegalOrder):
        game.move("1 infantry", "China", "Kwangtung")


@pytest.mark.rule("classic_house.base.no_loans")
def test_nobody_spends_an_allys_cash():
    with pytest.raises(sb.IllegalOrder, match="cannot spend the money of Japan"):
        opened().buy("1 infantry", economy=JAPAN)


@pytest.mark.rule("classic_house.tech.table", "classic_house.ruling.tech_table_dice")
def test_the_table_of_technologies():
    game, found = opened(), []
    for total in range(2, 13):
        line = game.copy()
        line.load_dice([5, total // 2, total - total // 2])
        line.edit.turn(GERMANY)
        found += line.technologies(GERMANY)
    assert found == [
        *("enemy_code", "industrial", "radar", "espionage", "long_range_aircraft", "artillery"),
        *("supersubs", "heavy_bombers", "jets", "rockets", "atomic_bombs"),
    ]


@pytest.mark.rule("classic_house.ruling.damaged_row")
@pytest.mark.parametrize(
    ("power", "zone", "price"),
    [
        (GERMANY, "Baltic", 10),
        (JAPAN, "Japan", 8),
        (UK, "North", 9),
        (USSR, "Karelia", 11),
        (US, "Hawaii", 10),
    ],
)
def test_the_price_of_repairing_a_battleship(power, zone, price):
    game = opened(power)
    game.edit.add("1 battleship [damaged]", f"{zone} Sea Zone", power)
    cash = game.treasury(power)
    game.repair(f"{zone} Sea Zone")
    assert cash - game.treasury(power) == price


def test_an_installation_takes_less_damage_than_its_territory_is_worth():
    game = opened()
    game.edit.damage("1 port", "India", 2)
    with pytest.raises(sb.IllegalEdit, match="0 to 2"):
        game.edit.damage("1 port", "India", 3)


def won(owners=(), surrendered=(), values=None):
    """The Allies win by production as the round ends."""
    overrides = {"territories": {"Persia": 90} | (values or {})}
    game = opened(US, overrides=overrides, turn_order="fixed", surrender=False)
    for space in owners:
        game.edit.clear(space)
        game.edit.owner(space, GERMANY)
    for power in surrendered:
        game.edit.surrendered(power)
    assert game.victory_points(UK) == 0
    game.end_turn()
    assert game.winner == "Allies"
    return game


def points(game):
    return [game.victory_points(power) for power in POWERS]


@pytest.mark.rule("classic_house.score.base")
def test_winners_score_1_unless_they_surrendered():
    assert points(won()) == [1, 0, 1, 0, 1]
    assert points(won(surrendered=[USSR])) == [0, 0, 1, 0, 1]
    assert "Victory points: Soviet Union 1, United Kingdom 1 and United States 1." in repr(won().log[-3:])


@pytest.mark.rule("classic_house.score.capital")
def test_a_lost_capital_costs_half_a_point():
    assert points(won(owners=["Russia"])) == [0.5, 0, 1, 0, 1]


@pytest.mark.rule("classic_house.score.strong_ussr")
def test_a_soviet_production_of_45_costs_the_west_half_a_point():
    assert points(won(values={"Russia": 28})) == [1, 0, 1, 0, 1]
    assert points(won(values={"Russia": 29})) == [1, 0, 0.5, 0, 0.5]


@pytest.mark.rule("classic_house.score.several_powers", "classic_house.ruling.score_stacking")
def test_one_person_with_several_powers():
    assert won().victory_points(USSR, UK, US) == 1.5
    game = won(owners=[UK], values={"Russia": 29})
    assert points(game) == [1, 0, 0, 0, 0.5]
    assert game.victory_points(USSR, UK, GERMANY) == 0.5


def test_the_last_power_cannot_surrender_and_an_edit_brings_one_back():
    game = opened()
    for power in (USSR, UK, JAPAN, US):
        game.edit.surrendered(power)
    with pytest.raises(sb.IllegalOrder, match="last power"):
        game.surrender()
    game.edit.surrendered(UK, False)
    assert (game.cup, game.surrendered) == ([UK], [USSR, JAPAN, US])


def test_the_general_spends_its_money_courts_neutrals_and_offends_none():
    game = sb.new_game("classic_house", seed=3)
    game.play(rounds=2)
    money = game.tables.money
    spent = -money.filter(kind="purchase")["amount"].sum()
    assert spent > 0.7 * 2 * (57 + 90)
    assert money.filter(kind="courting").height
    assert not [event for event in game.log if event.rule.endswith((".airspace", ".invasion"))]
