"""Questions, their defaults, and the calls that take them."""

import pytest

import sandbox as sb

USSR = "Soviet Union"
ONE_HIT_EACH = "1 6 6 6 6 6 6  1 6 6 6 6"
"""For the first round in West Russia: seven attackers' dice, then five defenders'."""


def attacking(**options):
    game = sb.new_game("lhtr", seed=1, options=options)
    game.skip_to("combat_move")
    game.move("3 inf, 1 tank", "Archangel", "West Russia")
    game.move("2 inf, 1 ftr", "Karelia", "West Russia")
    return game


@pytest.fixture
def game():
    return attacking()


def asked(game):
    return game.pending.kind, game.pending.power


def rolls(game):
    return sum(event.kind == "roll" for event in game.log)


def test_the_first_example(tmp_path):
    assert "lhtr" in sb.list_variants()["variant"]
    game = sb.new_game("lhtr", seed=1, options={"low_luck": False})
    assert (game.round, game.power, game.phase, game.winner) == (1, USSR, "research", None)
    game.skip_to("purchase")
    game.buy("3 tanks, 1 art")
    game.skip_to("combat_move")
    game.move("3 inf, 1 tank", "Archangel", "West Russia")
    game.move("2 inf, 1 ftr", "Karelia", "West Russia")
    game.end_phase()
    assert (game.phase, game.pending.space) == ("combat", "West Russia")
    game.answer()
    game.skip_to("mobilize")
    game.place("3 tanks, 1 art", "Caucasus")
    game.undo()
    game.redo()
    assert (game.units("Caucasus")[USSR]["tank"], game.treasury("USSR")) == (4, 5)

    line = game.branch("hold Karelia")
    line.edit.add("2 inf", "Karelia", power="Soviet Union")
    line.play(rounds=3, bots="general")
    assert (game.round, line.round) == (1, 3 if line.winner else 4)
    assert line.sql("select max(round) from turns").item() == 3
    assert sb.load(line.save(tmp_path / "karelia.json")).tables.units.equals(line.tables.units)


# Moving on


def test_end_phase_visits_each_phase_that_has_something_to_ask():
    game, seen = sb.new_game(seed=1), []
    while game.power == USSR:
        seen.append(game.phase)
        if game.phase == "purchase":
            game.buy("1 inf")
        game.end_phase()
    assert seen == ["research", "purchase", "combat_move", "noncombat_move", "mobilize"]


@pytest.mark.parametrize(
    "phase", ["purchase", "combat_move", "combat", "noncombat_move", "mobilize", "income"]
)
def test_skip_to_stops_in_any_phase_and_then_does_nothing(phase):
    game = sb.new_game(seed=1)
    game.skip_to(phase)
    assert (game.power, game.phase, game.skip_to(phase), game.treasury("USSR")) == (USSR, phase, [], 24)
    game.end_turn()
    assert (game.power, game.treasury("USSR")) == ("Germany", 48)


def test_skip_to_refuses_a_phase_that_is_past(game):
    with pytest.raises(sb.IllegalOrder, match="past the purchase phase"):
        game.skip_to("purchase")
    assert game.phase == "combat_move"


def test_skip_to_refuses_a_phase_that_this_turn_lacks():
    game = sb.new_game(seed=1)
    game.edit.clear("Russia")
    game.edit.owner("Russia", "Germany")
    game.edit.turn("USSR")
    with pytest.raises(sb.IllegalOrder, match="no mobilize phase"):
        game.skip_to("mobilize")
    assert (game.power, game.phase) == (USSR, "combat_move")


def test_an_order_in_the_wrong_phase_says_where_it_belongs(game):
    with pytest.raises(sb.IllegalOrder, match="purchase phase") as refusal:
        game.buy("1 inf")
    assert refusal.value.rule == "lhtr.game.phases"


def test_the_defaults_land_every_aircraft_and_place_every_purchase():
    game = sb.new_game(seed=1)
    game.skip_to("purchase")
    game.buy("1 bomber, 1 sub")
    game.skip_to("combat_move")
    game.move("3 inf, 1 ftr", "Karelia", "Belorussia")
    game.load_dice("1 1 1 1  6 6 6")
    game.end_turn()
    counts = game.sql(f"select unit, sum(count)::int from units where power = '{USSR}' group by unit")
    assert dict(counts.rows()).items() >= {"fighter": 2, "bomber": 1, "submarine": 2}.items()
    assert game.units("Belorussia") == {USSR: {"infantry": 3}}


def test_after_victory_nothing_is_asked():
    game = sb.new_game(seed=1, overrides={"thresholds": {"victory_cities": 7}})
    game.edit.clear("Karelia")
    game.edit.owner("Karelia", "Germany")
    game.play(rounds=5, bots=None)
    assert (game.winner, game.round, game.pending) == ("Axis", 1, None)
    for call in (game.answer, game.end_phase, game.end_turn, lambda: game.buy("1 inf")):
        with pytest.raises(sb.IllegalOrder, match="game is over"):
            call()


def test_play_stops_for_a_power_without_a_bot():
    game = sb.new_game(seed=1)
    game.play(rounds=2, bots={"Allies": None, "Germany": None})
    assert (game.round, asked(game)) == (1, ("research", "Japan"))


# Battles


def test_a_round_asks_the_defender_then_the_attacker_then_about_retreat(game):
    game.load_dice(ONE_HIT_EACH)
    game.end_phase()
    assert (asked(game), game.pending.default) == (("casualties", "Germany"), {"infantry": 1})
    game.answer("1 art")
    assert asked(game) == ("casualties", USSR)
    game.answer({"tank": 1})
    assert game.pending.limits["options"] == ["press on", "retreat to Archangel", "retreat to Karelia S.S.R."]
    game.answer("karelia")
    assert game.units("West Russia")["Germany"] == {"infantry": 3, "tank": 1}
    assert game.units("Karelia") == {USSR: {"infantry": 6}}


@pytest.mark.parametrize("choice", ["2 inf", "none", "1 ftr", "press on", {"infantry": -1}, 2.5], ids=str)
def test_a_wrong_answer_leaves_the_question_open(game, choice):
    game.load_dice(ONE_HIT_EACH)
    game.end_phase()
    question = game.pending
    with pytest.raises(sb.SandboxError):
        game.answer(choice)
    assert game.pending == question


def test_orders_wait_for_the_answer(game):
    game.load_dice(ONE_HIT_EACH)
    game.end_phase()
    with pytest.raises(sb.IllegalOrder, match=r"Germany must answer\(\) first"):
        game.move("1 inf", "Karelia", "Archangel")


def test_a_forced_choice_is_not_asked():
    game = sb.new_game(seed=1)
    game.skip_to("combat_move")
    game.move("3 inf", "Karelia", "Belorussia")
    game.load_dice("1 6 6  1 1 6")
    game.end_phase()
    assert asked(game) == ("retreat", USSR)
    assert game.units("Belorussia") == {"Germany": {"infantry": 2}, USSR: {"infantry": 1}}


def test_pause_waits_before_the_dice(game):
    game.end_phase(pause=True)
    assert (game.pending.kind, game.pending.space, rolls(game)) == ("continue", "West Russia", 0)
    game.load_dice("6" * 12)
    game.answer(pause=True)
    assert (game.pending.kind, rolls(game)) == ("retreat", 2)


def test_fight_ends_one_battle_and_leaves_the_next(game):
    game.move("3 inf, 1 tank", "Caucasus", "Ukraine")
    game.fight()
    assert [event.space for event in game.log if event.kind == "battle_end"] == ["Ukraine S.S.R."]
    assert {event.space for event in game.log if event.kind == "roll"} == {"Ukraine S.S.R."}
    game.fight()
    assert game.phase == "noncombat_move"
    with pytest.raises(sb.IllegalOrder, match="no battles"):
        game.fight()


def test_resolve_assumes_a_win(game):
    log = game.resolve("West Russia", survivors="2 inf, 1 tank, 1 ftr")
    assert game.units("West Russia") == {USSR: {"infantry": 2, "tank": 1, "fighter": 1}}
    assert (game.owner("West Russia"), rolls(game)) == (USSR, 0)
    assert "assumption" in [event.kind for event in log]
    game.undo()
    assert game.phase == "combat_move"


def test_resolve_assumes_a_loss_or_a_retreat(game):
    lost = game.branch()
    lost.resolve("West Russia", defenders="1 tank")
    assert lost.units("West Russia") == {"Germany": {"tank": 1}}
    game.resolve("West Russia", "1 tank", defenders="1 tank")
    assert (game.units("Archangel"), game.owner("West Russia")) == ({USSR: {"tank": 1}}, "Germany")


def test_percentiles_run_from_bad_luck_to_good(game):
    bad, good = game.branch(), game.branch()
    bad.resolve("West Russia", percentile=1)
    good.resolve("West Russia", percentile=99)
    assert (bad.owner("West Russia"), good.owner("West Russia")) == ("Germany", USSR)


@pytest.mark.parametrize(
    ("space", "how", "reason"),
    [
        ("West Russia", {"survivors": "6 inf"}, "cannot survive"),
        ("Ukraine", {"survivors": "1 inf"}, "There are battles in: West Russia"),
        ("West Russia", {}, "either survivors"),
        ("West Russia", {"percentile": 101}, "0 to 100"),
    ],
)
def test_an_impossible_result_is_refused(game, space, how, reason):
    with pytest.raises(sb.SandboxError, match=reason):
        game.resolve(space, **how)
    assert game.phase == "combat_move"


# Standing orders


def test_an_order_of_losses_replaces_the_default(game):
    game.standing_orders("Germany", losses="tank, art")
    game.load_dice("1 1 6 6 6 6 6")
    game.end_phase()
    assert game.pending.default == {"artillery": 1, "tank": 1}


def test_keeping_a_land_unit(game):
    game.standing_orders("USSR", keep_land_unit=True)
    game.load_dice("6 6 6 6 6 6 6  1 1 1 1 1   6 6  1 6 6 6 6")
    game.end_phase()
    for _ in range(3):
        game.answer()
    assert game.units("West Russia")[USSR] == {"tank": 1}


@pytest.mark.parametrize(("orders", "rounds"), [({"retreat_after": 2}, 2), ({"retreat_at": 4}, 3)])
def test_retreating_by_standing_order(game, orders, rounds):
    game.standing_orders("USSR", **orders)
    game.load_dice(" ".join("6" * attackers + "16666" for attackers in (7, 6, 5)))
    game.fight()
    assert game.units("Archangel") == {USSR: {"infantry": 5 - rounds, "tank": 1}}


# Real dice


def test_real_dice_are_asked_for_and_used():
    game = attacking(dice="manual")
    game.end_phase()
    assert (asked(game), game.pending.limits) == (("dice", USSR), {"count": 7, "sides": 6})
    for wrong in ("1 1 1", "1 1 1 1 1 1 7", [0] * 7):
        with pytest.raises(sb.SandboxError):
            game.answer(wrong)
    game.answer("1 1 1 6 6 3 3")
    assert (asked(game), game.pending.limits) == (("dice", "Germany"), {"count": 5, "sides": 6})
    game.answer([6] * 5)
    assert game.units("West Russia") == {USSR: {"infantry": 5, "tank": 1, "fighter": 1}}


def test_declining_to_roll_gives_the_seeded_dice(game):
    by_hand = attacking(dice="manual")
    for each in (game, by_hand):
        each.end_turn()
    assert by_hand.log == game.log


def test_only_the_dice_that_were_not_loaded_are_asked_for():
    game = attacking(dice="manual")
    game.load_dice("1 1 1 1 1")
    game.end_phase()
    assert game.pending.limits == {"count": 2, "sides": 6}
