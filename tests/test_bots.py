"""The bots, the seat they play from, and `Game.play`."""

from collections import Counter
from functools import cache

import pytest

import sandbox as sb
from sandbox.bots.roster import BOTS, bot_named
from sandbox.model.orders import Answer, Buy, Selection
from sandbox.model.units import Unit
from sandbox.tactics.estimate import estimate
from tests.conformance.audit import audited_game


def events(log, kind, power=None, **data):
    return [
        event
        for event in log
        if event.kind == kind
        and power in (None, event.mover)
        and all(event.data.get(name) == value for name, value in data.items())
    ]


def bought(log):
    basket = Counter()
    for event in events(log, "money", reason="purchase"):
        basket.update({kind: count for _, kind, count in event.data["units"]})
    return basket


def position(power, phase, armies, variant="lhtr", **options):
    """A board with only its facilities and these armies, given as {(space, power): units}."""
    game = sb.new_game(variant, seed=1, options=options)
    for space, stack in game._position.units.items():
        if any(game._rules.domain[unit.kind] != "facility" for unit, _ in stack):
            facilities = {u.kind: n for u, n in stack if game._rules.domain[u.kind] == "facility"}
            game.edit.clear(space)
            if facilities:
                game.edit.add(facilities, space)
    for (space, owner), units in armies.items():
        game.edit.add(units, space, power=owner)
    game.edit.turn(power, phase)
    return game


@cache
def general_game(variant, rounds):
    return audited_game(variant, 1, rounds, bots="general")


# The roster and the seat


def test_bots_are_found_by_name_or_given_as_objects():
    bot = BOTS["random"]()
    assert bot_named(bot) is bot
    assert type(bot_named("General")) is BOTS["general"]
    with pytest.raises(sb.UnknownName, match="general"):
        bot_named("genral2")
    for wrong in (3, BOTS["random"]):
        with pytest.raises(sb.BadInput, match=r"play\(seat\)"):
            bot_named(wrong)


def test_a_bot_of_your_own_gives_orders_and_the_rest_is_default():
    class Tanks:
        def play(self, seat):
            if seat.question.kind == "purchase":
                seat.give(Buy((Selection("tank", 2),)))

    game = sb.new_game("lhtr", seed=1)
    assert bought(game.play(turns=1, bots=Tanks())) == {"tank": 2}
    assert (game.power, game.treasury("Soviet Union")) == ("Germany", 24 - 10 + 24)


def test_a_bot_sees_no_dice_and_cannot_change_the_game_through_its_view():
    seen = []

    class Cheat:
        def play(self, seat):
            view = seat.view()
            seen.append((view.position.seed, view.position.loaded_dice))
            view.add("Russia", Unit("Soviet Union", "battleship"))

    game = sb.new_game("lhtr", seed=77)
    game.load_dice("1 1 1")
    game.play(turns=1, bots=Cheat())
    assert set(seen) == {(0, ())}
    assert "battleship" not in game.units("Russia")["Soviet Union"]


def test_a_bot_cannot_answer_for_another_power_and_its_error_loses_nothing():
    class Usurper:
        def play(self, seat):
            while True:
                seat.give(Answer())

    game = sb.new_game("lhtr", seed=1)
    moment = game.moment
    with pytest.raises(RuntimeError, match="not its own"):
        game.play(bots=Usurper())
    assert game.moment == game.last_moment == moment


@pytest.mark.parametrize("bot", BOTS)
def test_a_bot_finishes_a_half_made_combat_move(bot):
    game = sb.new_game("lhtr", seed=1)
    game.skip_to("combat_move")
    game.move("3 inf", "Archangel", "West Russia")
    log = game.play(turns=1, bots=bot)
    assert "West Russia" in [event.space for event in events(log, "battle")]
    assert game.power == "Germany"


@pytest.mark.parametrize("bot", BOTS)
def test_business_that_a_bot_cannot_finish_gets_the_rules_refusal(bot):
    game = position("Germany", "combat_move", {("Germany", "Germany"): "1 inf", ("sz5", "Germany"): "1 trn"})
    game.edit.owner("Karelia", "Germany")
    game.move("1 inf", "Germany", "sz5")
    game.move("1 trn", "sz5", "sz3")
    game.edit.owner("United Kingdom", "Germany")
    moment = game.moment
    with pytest.raises(sb.IllegalOrder, match="Still aboard in Sea Zone 3"):
        game.play(turns=1, bots=bot)
    assert game.moment == moment


# Random


def test_random_tries_every_kind_of_order():
    met, moves, purchases, guests = Counter(), [], Counter(), 0
    for seed in range(3):
        game = audited_game("lhtr", seed, 8, {"bids": {"Germany": 12}}, met=met)
        moves += events(game.log, "move")
        purchases += bought(event for event in game.log if event.phase == "purchase")
        for node in game._node.path():
            ships = [unit for stack in node.change.get("units", {}).values() for unit, _ in stack]
            guests += any(u.power != s.power for s in ships if s.kind == "transport" for u in s.cargo)
    orders = {name for kind, name in met if kind == "order"}
    assert orders >= {"answer", "research", "buy", "move", "land", "raid", "place"}
    assert {move.data["manner"] for move in moves} >= {"load", "unload", "assault", "retreat"}
    assert any(move.data["route"][0] == move.data["route"][-1] for move in moves), "out and back, by via"
    assert purchases.keys() == game._rules.unit_types.keys()
    assert guests and met["event", "submerged"]
    assert any(event.phase == "bid" for event in events(game.log, "placed"))


def test_random_uses_what_technology_allows():
    game = sb.new_game("lhtr", seed=1)
    for power in game.powers:
        game.edit.tech(power, "rockets")
    assert events(game.play(rounds=1, bots="random"), "move", manner="rocket")


def test_random_tries_the_orders_of_1940():
    met = Counter()
    audited_game("global1940", 2, 4, {"research": True}, met=met)
    assert {name for kind, name in met if kind == "order"} >= {
        "declare_war",
        "ask_passage",
        "repair",
        "research",
    }


# The general's estimate


@pytest.mark.parametrize(
    ("attackers", "defenders"),
    [
        ({"infantry": 1}, {"infantry": 1}),
        ({"infantry": 2}, {"infantry": 1}),
        ({"infantry": 2, "fighter": 1}, {"infantry": 2}),
        ({"infantry": 4, "tank": 2}, {"infantry": 5}),
        ({"infantry": 3, "artillery": 3}, {"infantry": 5}),
        (
            {"infantry": 12, "artillery": 3, "tank": 6, "fighter": 3},
            {"infantry": 20, "tank": 2, "fighter": 2},
        ),
        ({"infantry": 1, "tank": 2, "bomber": 1}, {"infantry": 2, "fighter": 2}),
    ],
)
def test_the_estimate_is_near_the_exact_odds(attackers, defenders):
    ours = [(Unit("Germany", kind), count) for kind, count in attackers.items()]
    theirs = [(Unit("Soviet Union", kind), count) for kind, count in defenders.items()]
    outcome = estimate(sb.new_game("lhtr", seed=1)._state(), ours, theirs)
    assert outcome.win == pytest.approx(sb.battle_odds(attackers, defenders).attacker_wins, abs=0.1)


# The general


def test_it_attacks_at_good_odds_only():
    game = position(
        "Germany",
        "combat_move",
        {
            ("West Russia", "Germany"): "5 inf, 2 tanks",
            ("Archangel", "Soviet Union"): "1 art",
            ("Russia", "Soviet Union"): "9 inf",
            ("Caucasus", "Soviet Union"): "9 inf",
        },
    )
    attacked = {event.space for event in events(game.play(turns=1), "battle")}
    assert "Archangel" in attacked
    assert attacked.isdisjoint({"Russia", "Caucasus"})


def test_it_retreats_from_a_lost_battle_and_presses_a_won_one():
    for defenders, outcome in (("8 inf", "retreat"), ("2 inf", "attacker")):
        armies = {("West Russia", "Germany"): "6 tanks", ("Archangel", "Soviet Union"): defenders}
        game = position("Germany", "combat_move", armies)
        game.move("6 tanks", "West Russia", "Archangel")
        game.load_dice([6] * (6 + int(defenders[0])))
        assert events(game.play(turns=1), "battle_end")[0].data["outcome"] == outcome


def test_it_gathers_and_buys_for_a_threatened_capital():
    armies = {
        ("West Russia", "Germany"): "6 inf, 8 tanks",
        ("Russia", "Soviet Union"): "2 inf",
        ("Novosibirsk", "Soviet Union"): "3 inf",
    }
    game = position("Soviet Union", "purchase", armies)
    game.play(turns=1)
    assert game.units("Russia")["Soviet Union"]["infantry"] == 2 + 3 + 24 // 3


def test_it_buys_no_more_than_it_can_place():
    game = sb.new_game("lhtr", seed=1)
    game.edit.treasury("Soviet Union", 200)
    log = game.play(turns=1)
    basket = bought(log)
    assert basket.total() - basket["industrial_complex"] == 8 + 4
    assert not events(log, "warning")


def test_it_reads_prices_from_the_game():
    game = sb.new_game("lhtr", seed=1, overrides={"units": {"infantry": {"cost": 9}}})
    basket = bought(game.play(turns=1))
    assert basket.total() >= 4 and not basket["infantry"]


def test_it_lands_aircraft_out_of_the_enemys_reach():
    armies = {("West Russia", "Germany"): "1 fighter", ("Russia", "Soviet Union"): "4 inf"}
    game = position("Germany", "noncombat_move", armies)
    game.play(turns=1)
    [field] = [
        space for space in game._rules.board.spaces if "fighter" in game.units(space).get("Germany", {})
    ]
    assert field not in game._rules.board.neighbours["Russia"]


def test_it_escorts_a_landing():
    armies = {
        ("United Kingdom", "United Kingdom"): "1 inf, 1 tank",
        ("sz2", "United Kingdom"): "1 transport, 2 destroyers",
        ("Germany", "Germany"): "1 bomber",
    }
    game = position("United Kingdom", "combat_move", armies)
    [landing] = events(game.play(turns=1), "move", manner="assault")
    assert game.units(landing.data["route"][0])["United Kingdom"].get("destroyer")


@pytest.mark.parametrize("power", ["United States", "United Kingdom", "Japan"])
def test_the_sea_powers_build_transports_and_land_troops(power):
    log = [event for event in general_game("lhtr", 6).log if event.mover == power]
    landings = events(log, "move", manner="unload") + events(log, "move", manner="assault")
    assert bought(log)["transport"]
    assert sum(count for event in landings for _, _, count in event.data["units"]) >= 10


@pytest.mark.parametrize(("side", "other"), [("Axis", "Allies"), ("Allies", "Axis")])
def test_it_beats_random_from_either_side(side, other):
    for seed in range(2):
        game = sb.new_game("lhtr", seed=seed)
        game.play(rounds=10, bots={side: "general", other: "random"})
        assert game.winner == side


# The general in 1940


@pytest.mark.parametrize("variant", ["europe1940", "global1940"])
def test_germany_takes_paris_in_round_1(variant):
    game = sb.new_game(variant, seed=1, options={"low_luck": True})
    game.play(turns=1)
    assert game.owner("France") == "Germany"


def test_it_goes_to_war_claims_neutrals_and_spares_the_strict_ones():
    game, start = general_game("global1940", 4), sb.new_game("global1940", seed=1)
    assert {"Soviet Union", "United States"} <= set(game.enemies("Germany"))
    assert {"United Kingdom", "United States"} <= set(game.enemies("Japan"))
    claimed = {
        event.data["previous"] for event in events(game.log, "control") if event.phase == "noncombat_move"
    }
    assert claimed >= {"Pro-Axis neutrals", "Pro-Allies neutrals", "Dutch"}
    assert all(game.owner(space) == start.owner(space) for space in ("Spain", "Turkey", "Sweden"))


def test_it_does_not_blitz_through_a_strict_neutral():
    game = position("Germany", "combat_move", {}, "europe1940")
    game.edit.owner("Gibraltar", "Germany")
    game.edit.add("2 tanks", "Gibraltar")
    game.edit.turn("Germany", "combat_move")
    assert "Normandy/Bordeaux" in game.destinations("1 tank", "Gibraltar")
    game.play(turns=1)
    assert game.owner("Spain") == game.owner("Sweden") == "Strict neutrals"


def test_it_spends_every_treasury():
    spent = {
        event.data["economy"]
        for event in events(general_game("global1940", 4).log, "money", reason="purchase")
    }
    assert spent >= {"UK Europe", "UK Pacific", "China", "ANZAC", "Italy"}


def test_it_repairs_a_factory_before_it_buys():
    game = sb.new_game("europe1940", seed=1)
    game.edit.damage("major complex", "United Kingdom", 12)
    game.edit.turn("United Kingdom")
    log = game.play(turns=1)
    assert [event.space for event in events(log, "repaired")] == ["United Kingdom"]
    assert bought(log)


@pytest.mark.parametrize(("attackers", "scrambles"), [("1 destroyer", True), ("5 battleships", False)])
def test_it_scrambles_only_when_that_helps(attackers, scrambles):
    armies = {
        ("United Kingdom", "United Kingdom"): "3 fighters",
        ("sz110", "United Kingdom"): "1 destroyer",
        ("sz112", "Germany"): attackers,
    }
    game = position("Germany", "combat_move", armies, "europe1940")
    game.move(attackers, "sz112", "sz110")
    log = game.play(turns=1, bots={"Axis": None, "Allies": "general"})
    assert bool(events(log, "move", manner="scramble")) == scrambles


def test_it_escorts_a_raid_that_can_be_intercepted():
    armies = {
        ("United Kingdom", "United Kingdom"): "1 fighter, 20 inf",
        ("Holland/Belgium", "Germany"): "2 bombers, 1 fighter",
    }
    log = position("Germany", "combat_move", armies, "europe1940").play(turns=1)
    [raid] = events(log, "battle", battle="raid")
    assert {kind: count for _, kind, count in raid.data["attackers"]} == {"bomber": 2, "fighter": 1}


def test_it_researches_when_it_is_rich():
    for cash, dice in ((30, 0), (80, 1)):
        game = sb.new_game("global1940", seed=1, options={"research": True})
        game.edit.treasury("Germany", cash)
        assert len(events(game.play(turns=1), "money", reason="research")) == dice
