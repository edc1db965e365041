"""Threats, the turn as a whole, what to buy, and luck. Expected chances are worked out by hand."""

from itertools import product

import pytest
import yaml
from pytest import approx

import sandbox as sb

# One infantry attacks one: 1/6 against 2/6, with the rounds in which nobody hits divided out.
WIN, LOSS, BOTH = 4 / 16, 10 / 16, 2 / 16
# A tank attacks one infantry.
TANK_WINS = (3 * 4) / (36 - 3 * 4)


@pytest.fixture
def position(tmp_path):
    def opened(units, variant="lhtr", power="Soviet Union", phase="combat_move", **more):
        start = {"board": "empty", "units": units, "power": power, "phase": phase, **more}
        (path := tmp_path / "position.yaml").write_text(
            yaml.safe_dump({"variant": variant, "position": start})
        )
        return sb.load(path)

    return opened


# Threats


def test_a_landing_takes_an_escort_where_the_defenders_can_scramble(position):
    units = {
        "Western Germany": {"Germany": "1 inf"},
        "sz112": {"Germany": "1 transport, 1 destroyer"},
        "United Kingdom": {"United Kingdom": "1 fighter"},
    }
    threats = position(units, "europe1940", "Germany").threats(by="Germany")
    # The destroyer must hit no later than the fighter does, and then the island is empty.
    assert threats["United Kingdom"].chance == approx((2 / 6) / (1 - 4 / 6 * 2 / 6))


@pytest.mark.parametrize("variant", sb.list_variants()["variant"])
def test_each_attack_listed_is_accepted_as_orders(variant):
    game = sb.new_game(variant, seed=3)
    game.play(turns=len(game.powers) + 1, bots="random")
    threats = [each for power in game.powers[:2] for each in game.threats(by=power, runs=1)]
    assert len(threats) > 5
    for threat in threats[:: len(threats) // 8 + 1]:
        for attack in filter(None, (threat, threat.counterattack)):
            line = attack.branch()
            if attack.space in line.battles:
                assert line.odds(attack.space, runs=1).attackers == attack.attackers
                line.end_phase(pause=True)
            else:
                line.end_phase(pause=True)
                assert line.pending.kind == "engage", attack


def test_no_unit_that_could_walk_in_is_left_out():
    game = sb.new_game("lhtr", seed=1)
    game.edit.turn("Germany", "combat_move")
    threats = game.threats(by="Germany")
    for target in ("Karelia S.S.R.", "Archangel", "Russia"):
        tanks = sum(
            count
            for source in game.forces
            if (count := game.units(source)["Germany"].get("tank"))
            and target in game.destinations("1 tank", source)
        )
        shipped = sum(order.startswith("Land") and "tank" in order for order in threats[target].orders)
        assert threats[target].attackers["tank"] == tanks + shipped


def test_a_threat_gives_the_chance_and_the_cost_of_the_counterattack(position):
    game = position(
        {"West Russia": {"Germany": "1 tank"}, "Archangel": {"USSR": "1 inf"}, "Karelia": {"USSR": "1 inf"}}
    )
    row = game.threats(spaces="Archangel").table.row(0, named=True)
    assert (row["attacker"], row["attackers"], row["survivors"]) == ("Germany", "1 tank", "1 tank")
    assert row["chance"] == approx(TANK_WINS)
    # One infantry at 1 against a tank at 3.
    assert (row["counter_by"], row["counterattackers"]) == ("Soviet Union", "1 infantry")
    assert row["counter_chance"] == approx(3 / 21)
    assert row["counter_loss"] == approx(3 * 18 / 21)
    assert not row["dead_zone"]


def test_a_space_that_each_side_can_take_from_the_other_is_a_dead_zone(position):
    game = position({"West Russia": {"Germany": "1 inf"}, "Russia": {"USSR": "3 tanks"}})
    threats = game.threats()
    assert threats["Archangel"].dead_zone
    shades = {view.name: view.shade for view in threats.scene.spaces}
    assert (shades["Archangel"].share, shades["Archangel"].striped) == (1, True)
    assert not shades["Russia"].striped and shades["Evenki National Okrug"] is None
    assert "Dead zone" in threats.map().svg


def test_tanks_threaten_beyond_an_empty_territory_but_not_beyond_a_picket(position):
    game = position({"West Russia": {"Germany": "1 tank"}}, remove={"Russia": {"USSR": "1 complex"}})
    assert game.threats()["Evenki"].orders == [
        "Move 1 tank from West Russia to Evenki National Okrug by way of Russia."
    ]
    game.edit.add("1 inf", "Russia")
    assert not game.threats().against("Evenki")


def test_aircraft_count_only_if_they_can_land(position):
    game = position(
        {"Western Europe": {"Germany": "1 fighter, 1 bomber"}, "Sea Zone 2": {"UK": "1 transport"}}
    )
    # Three spaces out: the bomber gets back, and the fighter has no airfield within one.
    assert game.threats()["Sea Zone 2"].attackers == {"bomber": 1}


def test_transports_bring_one_heavy_unit_and_one_infantry_each(position):
    game = position({"Germany": {"Germany": "3 inf, 3 tanks"}, "Sea Zone 5": {"Germany": "2 transports"}})
    assert game.threats()["United Kingdom"].attackers == {"infantry": 2, "tank": 2}


def test_a_landing_behind_a_fleet_needs_the_sea_battle_too(position):
    units = {"Germany": {"Germany": "1 inf"}, "Sea Zone 5": {"Germany": "1 transport"}}
    game = position(units | {"Sea Zone 6": {"UK": "1 destroyer"}})
    assert not game.threats().against("United Kingdom")
    game.edit.add("1 destroyer", "Sea Zone 5", "Germany")
    threat = game.threats()["United Kingdom"]
    assert threat.odds.sea_battles == ("Sea Zone 6",)
    assert 0 < threat.chance < 1


def test_a_ship_that_could_be_blocked_on_its_way_is_no_threat(position):
    fleets = {"Baltic Sea Zone": {"Germany": "1 destroyer"}, "Eire Sea Zone": {"UK": "1 carrier"}}
    game = position(fleets, "classic_house", "UK")
    assert game.threats(spaces="Eire Sea Zone", runs=1)
    game.edit.add("1 destroyer", "North Sea Zone", "UK")
    assert not game.threats(spaces="Eire Sea Zone", runs=1)


def test_an_ally_that_moves_first_can_open_the_way(position):
    game = position(
        {
            "Caucasus": {"Germany": "2 tanks"},
            "Sinkiang": {"Japan": "6 tanks"},
            "Kazakh": {"USSR": "1 inf"},
            "Novosibirsk": {"USSR": "1 inf"},
            "Russia": {"USSR": "4 inf"},
        },
        owners={"Caucasus": "Germany", "Sinkiang": "Japan"},
    )
    threat = game.threats()["Russia"]
    assert (threat.attacker, threat.attackers) == ("Japan", {"tank": 6})
    assert (threat.opener.attacker, threat.opener.space) == ("Germany", "Kazakh S.S.R.")
    assert threat.chance == approx(threat.opener.chance * sb.battle_odds("6 tanks", "4 inf").capture)
    line = threat.branch()
    assert (line.owner("Kazakh"), line.power, line.battles) == ("Germany", "Japan", ["Russia"])


def test_a_power_that_is_free_to_declare_war_is_a_threat():
    game = sb.new_game("europe1940", seed=1)
    threat = game.threats("Soviet Union", spaces="Baltic States")["Baltic States"]
    assert threat.declares_war == ["Soviet Union"]
    assert "Soviet Union" in threat.branch().enemies("Germany")
    assert not game.threats("Germany", by="Soviet Union")


def test_threats_are_read_from_the_end_of_the_turn_and_change_nothing(position):
    game = position(
        {"Russia": {"USSR": "9 tanks"}, "West Russia": {"Germany": "1 inf"}, "Ukraine": {"Germany": "1 inf"}}
    )
    game.move("9 tanks", "Russia", "West Russia")
    before = (game.moment, game.lines)
    assert game.threats()["West Russia"].defenders == {"tank": 9}
    assert (game.moment, game.lines) == before


def test_bad_questions_about_threats_are_refused():
    game = sb.new_game("lhtr", seed=1)
    with pytest.raises(sb.UnknownName, match="Axis"):
        game.threats("Axes of evil")
    with pytest.raises(sb.BadInput, match="nothing can take Eastern United States"):
        game.threats(spaces="Eastern US")["Eastern US"]


# The turn as a whole


def test_independent_battles_multiply_and_their_swings_add(position):
    game = position(
        {"Karelia": {"USSR": "2 inf"}, "Norway": {"Germany": "1 inf"}, "Belorussia": {"Germany": "1 inf"}}
    )
    with pytest.raises(sb.BadInput, match="no land or sea battle"):
        game.outlook()
    game.move("1 inf", "Karelia", "Norway")
    game.move("1 inf", "Karelia", "Belorussia")
    outlook = game.outlook()
    assert outlook.exact
    assert outlook.all_succeed == approx(WIN**2)
    assert outlook.at_least(1) == approx(1 - (1 - WIN) ** 2)
    assert outlook.swing_chances == approx(
        {-6: LOSS**2, -3: 2 * LOSS * BOTH, 0: BOTH**2 + 2 * WIN * LOSS, 3: 2 * WIN * BOTH, 6: WIN**2}
    )
    assert outlook.successes["at_least"].to_list() == approx([1, 1 - (1 - WIN) ** 2, WIN**2])
    assert outlook.chart().data[0].y == approx((1 - (1 - WIN) ** 2, WIN**2))


def test_landings_behind_one_sea_battle_stand_or_fall_together(position):
    fleet = {
        "Sea Zone 6": {"UK": "2 transports, 1 destroyer, 2 inf"},
        "Sea Zone 5": {"Germany": "1 destroyer"},
    }
    game = position(fleet, "lhtr", "UK")
    game.standing_orders("UK", losses=["destroyer"])
    game.move("1 destroyer", "Sea Zone 6", "Sea Zone 5")
    game.edit.clear("Sea Zone 6")
    game.edit.add("2 transports", "Sea Zone 6", "UK")
    game.edit.add("2 inf", "United Kingdom")
    game.land("1 inf", "United Kingdom", "Norway", zone="Sea Zone 5")
    game.land("1 inf", "United Kingdom", "Eastern Europe", zone="Sea Zone 5")
    outlook = game.outlook(runs=400)
    # The destroyer is lost first, so both land just if it hits before it is sunk: (1/2) / (3/4).
    assert outlook.goals == ["Eastern Europe", "Norway"] and not outlook.exact
    assert outlook.all_succeed == approx(2 / 3, abs=0.08)
    assert outlook.at_least(1) == outlook.all_succeed


# What to buy


@pytest.fixture
def siege(position):
    return position({"West Russia": {"Germany": "3 inf, 3 tanks"}, "Archangel": {"USSR": "2 inf"}})


def mixes_within(budget):
    for inf, art, tank, ftr in product(range(8), range(6), range(5), range(3)):
        if (cost := 3 * inf + 4 * art + 5 * tank + 10 * ftr) <= budget:
            army = {"infantry": inf + 2, "artillery": art, "tank": tank, "fighter": ftr}
            yield cost, 1 - sb.battle_odds("3 inf, 3 tanks", {k: n for k, n in army.items() if n}).capture


def test_the_best_buy_is_the_best_of_all_mixes(siege):
    advice = siege.best_buy("Archangel", 17)
    assert (advice.to, advice.proven) == ("hold", True)
    assert advice.chance == approx(max(chance for _, chance in mixes_within(17)))
    assert advice.chance_now == approx(1 - sb.battle_odds("3 inf, 3 tanks", "2 inf").capture)
    assert advice.table["chance"].is_sorted()


def test_nothing_cheaper_reaches_the_chance(siege):
    advice = siege.cheapest("Archangel", 0.8)
    assert advice.cost == min(cost for cost, chance in mixes_within(21) if chance >= 0.8)
    assert advice.chance >= 0.8
    assert advice.cost in advice.chart().data[0].x


def test_additions_to_an_attack_join_those_declared(siege):
    siege.move("1 inf", "Archangel", "West Russia")
    advice = siege.cheapest("West Russia", 0.5)
    army = advice.units | {"infantry": advice.units.get("infantry", 0) + 1}
    assert advice.to == "take"
    assert advice.chance == approx(sb.battle_odds(army, "3 inf, 3 tanks").capture)


def test_fighters_are_bought_for_a_fleet_only_with_decks(position):
    game = position({"Sea Zone 6": {"UK": "1 transport"}, "Norway": {"Germany": "3 fighters"}}, power="UK")
    assert "fighter" not in game.best_buy("Sea Zone 6", 20).units
    assert game.best_buy("Sea Zone 6", 36).units == {"fighter": 2, "carrier": 1}


def test_bad_questions_about_buying_are_refused(siege):
    with pytest.raises(sb.BadInput, match="between 0 and 1"):
        siege.cheapest("Archangel", 90)
    with pytest.raises(sb.BadInput, match="Nothing can take Yakut"):
        siege.best_buy("Yakut", 10)
    with pytest.raises(sb.BadInput, match="no enemy in Yakut"):
        siege.best_buy("Yakut", 10, "take")


def test_odds_if_reads_the_space_and_changes_nothing(siege):
    assert siege.odds_if("Archangel", "1 inf", "Germany", defenders={"USSR": "1 inf"}).capture == approx(WIN)
    assert siege.odds_if("Archangel", "2 tanks", "Germany").defenders == {"infantry": 2}
    with pytest.raises(sb.BadInput, match="Destroyers cannot fight in Archangel"):
        siege.odds_if("Archangel", "1 destroyer", "Germany")


# Luck


def test_luck_is_the_swing_beyond_the_odds(position):
    game = position({"Karelia": {"USSR": "1 inf"}, "Norway": {"Germany": "1 inf"}})
    game.move("1 inf", "Karelia", "Norway")
    game.load_dice([1, 6])
    game.skip_to("noncombat_move")
    luck = game.luck()
    [battle] = luck.table.to_dicts()
    assert (battle["swing"], battle["expected"]) == (3, approx(3 * WIN - 3 * LOSS))
    assert battle["percentile"] == approx(100 * (LOSS + BOTH + WIN / 2))
    sums = dict(luck.by_power.select("power", "luck").rows())
    assert (sums["Soviet Union"], sums["Germany"], sums["Japan"]) == approx((4.125, -4.125, 0))
    assert {trace.name: trace.y[-1] for trace in sb.charts.luck(game).data if trace.meta} == {
        "Allies": 4,
        "Axis": -4,
    }


def test_a_retreat_is_measured_against_one_round_and_an_assumption_not_at_all(position):
    game = position(
        {"Karelia": {"USSR": "2 inf"}, "Norway": {"Germany": "1 inf"}, "Belorussia": {"Germany": "1 inf"}}
    )
    game.standing_orders("USSR", retreat_after=1)
    game.move("1 inf", "Karelia", "Norway")
    game.move("1 inf", "Karelia", "Belorussia")
    game.resolve("Belorussia", "1 inf")
    game.load_dice([6, 6])
    game.skip_to("noncombat_move")
    [battle] = game.luck().battles
    assert (battle.space, battle.outcome, battle.expected) == ("Norway", "retreat", approx(3 / 6 - 3 * 2 / 6))


# The Workbench


def used(bench, *controls):
    for control in controls:
        bench.use(*control) if isinstance(control, tuple) else bench.use(control)
    assert "wb-fault" not in bench.html and "wb-refusal" not in bench.html
    return bench.html


def test_a_click_fills_the_calculator(position):
    bench = sb.Workbench(position({"Karelia": {"USSR": "1 tank"}, "Norway": {"Germany": "2 inf"}}))
    bench.use("Panel: Odds")
    bench.click("Norway")
    assert f"<b>{TANK_WINS:.0%}</b>" in used(bench, "Fewer defending infantry")
    assert f"<b>{WIN:.0%}</b>" in used(bench, "Fewer attacking tank", "More attacking infantry")


def test_a_threat_can_be_tried_from_the_map(siege):
    bench = sb.Workbench(siege)
    used(bench, "Panel: Odds", "Odds: Threats", "Show the threats", "Threat to Archangel", "Try attack 1")
    assert (siege.line, siege.power, siege.battles) == ("Germany attacks Archangel", "Germany", ["Archangel"])
    assert "Battles won" in used(bench, "Odds: Turn")
    siege.fight()
    assert "Archangel" in used(bench, "Odds: Luck")


def test_the_workbench_advises_on_buying(siege):
    bench = sb.Workbench(siege)
    html = used(
        bench, "Panel: Odds", "Odds: Buy", ("Space to buy for", "Archangel"), ("Budget", "6"), "Best buy"
    )
    assert "Adding 2 infantry (6 IPCs), Soviet Union holds Archangel" in html
