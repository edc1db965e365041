"""Positions in which a club player would use one of a variant's own systems, each beside one in which not."""

from functools import cache

import pytest

import sandbox as sb
from sandbox.bots.general.detachments import detachments
from sandbox.bots.general.superpower import brinkmanship
from sandbox.model.units import Unit
from sandbox.tactics.sketch import Sketch
from tests import test_bots
from tests.test_bots import bought, events

pytestmark = pytest.mark.filterwarnings("ignore::sandbox.SandboxWarning")

USSR, UK, US, PACT = "Soviet Union", "United Kingdom", "United States", "Warsaw Pact"


@cache
def _bare_board(variant, **options):
    return test_bots.position(sb.new_game(variant).powers[0], "purchase", {}, variant, **options)


def position(power, phase, armies, variant, **options):
    """As `test_bots.position`, clearing each board only once."""
    game = _bare_board(variant, **options).copy()
    for (space, owner), units in armies.items():
        game.edit.add(units, space, power=owner)
    game.edit.turn(power, phase)
    return game


def anniversary(power, phase, armies, *techs, **options):
    game = position(power, phase, armies, "anniversary2", **options)
    for tech in techs:
        game.edit.tech(power, tech)
    game.edit.turn(power, phase)
    return game


def moves(log, unit):
    """The routes that units of a kind took."""
    return [
        e.data["route"] for e in events(log, "move") if any(kind == unit for _, kind, _ in e.data["units"])
    ]


# Special infantry


@pytest.mark.parametrize(
    ("tech", "unit", "fleet"),
    [
        ("advanced_artillery", "commando", {}),
        ("mechanized_infantry", "marine", {("sz5", "Germany"): "1 transport"}),
        ("paratroopers", "airborne", {("Germany", "Germany"): "1 bomber"}),
    ],
)
def test_it_buys_special_infantry_unless_that_uses_up_the_plain(tech, unit, fleet):
    for consumes in (False, True):
        game = anniversary("Germany", "purchase", fleet, tech, pairing_consumes_infantry=consumes)
        assert bool(bought(game.play(turns=1))[unit]) != consumes


def test_it_buys_no_airborne_for_an_army_that_goes_by_sea():
    armies = {(UK, UK): "1 bomber", ("sz2", UK): "3 transports, 1 battleship"}
    basket = bought(anniversary(UK, "purchase", armies, "paratroopers").play(turns=1))
    assert basket["infantry"] >= 2
    assert not basket["airborne"]


@pytest.mark.parametrize(("guards", "raids"), [("8 tanks", True), ("14 inf", False)])
def test_commandos_raid_a_factory_that_has_few_infantry(guards, raids):
    game = anniversary(USSR, "combat_move", {("Germany", "Germany"): guards}, "advanced_artillery")
    game.edit.owner("Poland", USSR)
    for space in game.neighbours("Poland"):
        if game.owner(space) == "Germany" and space != "Germany":
            game.edit.add("4 inf", space, "Germany")
    game.edit.add("2 commandos", "Poland", USSR)
    game.edit.turn(USSR, "combat_move")
    assert [event.space for event in events(game.play(turns=1), "commando_raid")] == ["Germany"] * raids


@pytest.mark.parametrize("convoy", [True, False])
def test_it_strikes_a_gun_that_its_transports_must_pass(convoy):
    armies = {
        (UK, UK): "1 bomber",
        ("sz6", UK): "1 cruiser",
        ("Northwestern Europe", "Germany"): "1 anti-ship gun, 6 inf",
    }
    game = anniversary(UK, "combat_move", armies | ({("sz2", US): "4 transports"} if convoy else {}))
    game.play(turns=1)
    assert ("anti_ship_gun" not in game.units("Northwestern Europe")["Germany"]) == convoy


# Troops by air


@pytest.mark.parametrize("techs", [("paratroopers",), ()])
def test_a_paratrooper_takes_empty_ground_beyond_the_sea(techs):
    game = anniversary(UK, "combat_move", {(UK, UK): "1 bomber, 3 inf"}, *techs)
    game.play(turns=1)
    assert (game.owner("Germany") == UK) == bool(techs)


def test_bombers_that_join_an_attack_take_infantry_along():
    armies = {
        ("Germany", "Germany"): "2 bombers, 4 inf",
        ("Poland", "Germany"): "3 inf",
        ("East Poland", USSR): "3 inf",
    }
    log = anniversary("Germany", "combat_move", armies, "paratroopers").play(turns=1)
    drops = [event for event in events(log, "airlift") if "drops" in event.text]
    assert [(event.space, event.data["units"]) for event in drops] == [
        ("East Poland", [["Germany", "infantry", 2]])
    ]


@pytest.mark.parametrize("known", [True, False])
def test_paratroopers_from_an_air_base_join_a_close_battle(known):
    armies = {
        ("Western Germany", "Germany"): "4 inf",
        ("Poland", "Germany"): "5 inf, 1 art",
        ("Baltic States", USSR): "4 inf",
    }
    game = position("Germany", "combat_move", armies, "global1940", research=True)
    game.edit.war("Germany", USSR)
    game.edit.tech("Germany", "paratroopers", known)
    game.edit.turn("Germany", "combat_move")
    game.move("5 inf, 1 art", "Poland", "Baltic States")
    drops = events(game.play(turns=1), "move", manner="airdrop")
    assert [event.data["route"][-1] for event in drops] == ["Baltic States"] * known


def test_an_aerial_transport_flies_infantry_to_the_front_and_goes_back_for_more():
    armies = {("Eastern United States", US): "1 aerial transport, 3 inf", ("Poland", "Germany"): "2 inf"}
    game = anniversary(US, "combat_move", armies | {("Karelia", USSR): "6 inf"})
    [(_, *_, end)] = moves(game.play(turns=1), "aerial_transport")
    assert (game.owner(end), game.units(end)[US]) == (USSR, {"aerial_transport": 1, "infantry": 1})
    game.edit.turn(US, "noncombat_move")
    [(_, *_, end)] = moves(game.play(turns=1), "aerial_transport")
    assert game.owner(end) == US


def test_an_air_transport_drops_infantry_on_an_unguarded_capital():
    game = position(
        "Germany", "combat_move", {("Germany", "Germany"): "1 air transport, 2 inf"}, "classic_house"
    )
    game.load_dice([6])
    game.play(turns=1)
    assert game.owner(UK) == "Germany"


@pytest.mark.parametrize(("order", "attacks"), [("fixed", True), ("cup", False)])
def test_it_wears_down_a_capital_for_an_ally_only_if_that_is_sure_to_move_first(order, attacks):
    armies = {("Russia", USSR): "20 inf", ("Karelia", "Germany"): "13 tanks", ("Evenki", "Japan"): "14 tanks"}
    game = position("Germany", "combat_move", {}, "classic_house", turn_order=order)
    for (space, power), units in armies.items():
        game.edit.owner(space, power)
        game.edit.add(units, space, power)
    game.edit.turn("Germany", "combat_move")
    assert ("Russia" in [event.space for event in events(game.play(turns=1), "battle")]) == attacks


# 1940


@pytest.mark.parametrize(("hunters", "zone"), [({}, "sz109"), ({("sz111", UK): "3 destroyers"}, "sz106")])
def test_an_idle_submarine_lies_in_a_convoy_zone_that_no_destroyer_can_reach(hunters, zone):
    game = position("Germany", "noncombat_move", {("sz103", "Germany"): "1 sub"} | hunters, "europe1940")
    game.play(turns=1)
    assert game.units(zone) == {"Germany": {"submarine": 1}}


@pytest.mark.parametrize("outgrown", [True, False])
def test_it_upgrades_a_factory_when_its_income_has_outgrown_them(outgrown):
    game = position("Germany", "purchase", {}, "europe1940")
    game.edit.remove("1 major complex", "Germany")
    game.edit.add("1 minor complex", "Germany")
    if outgrown:
        game.edit.remove("1 major complex", "Western Germany")
    game.edit.treasury("Germany", 60)
    game.play(turns=1)
    assert ("major_complex" in game.units("Germany")["Germany"]) == outgrown


@pytest.mark.parametrize("damage", [1, 0])
def test_it_builds_a_naval_base_for_damaged_ships_that_have_none_near(damage):
    game = position("Germany", "purchase", {("sz127", "Germany"): "2 battleships"}, "europe1940")
    game.edit.damage("2 battleships", "sz127", damage, "Germany")
    assert bought(game.play(turns=1))["naval_base"] == damage


def test_a_damaged_battleship_puts_in_at_a_naval_base():
    game = position(UK, "noncombat_move", {("sz87", UK): "1 battleship"}, "europe1940")
    game.edit.damage("1 battleship", "sz87", 1, UK)
    game.play(turns=1)
    assert events(game.edit.turn(UK), "repaired")


@pytest.mark.parametrize("raiders", [{("Western Germany", "Germany"): "2 bombers"}, {}])
def test_it_builds_an_air_base_for_fighters_beside_a_fleet_in_danger(raiders):
    armies = {(UK, UK): "3 fighters, 5 inf", ("sz110", UK): "1 destroyer, 3 transports"}
    game = position(UK, "purchase", armies | raiders, "europe1940")
    game.edit.remove("1 air base", UK)
    game.edit.treasury(UK, 40)
    game.play(turns=1)
    assert ("air_base" in game.units(UK)[UK]) == bool(raiders)


@pytest.mark.parametrize("raiders", [{("Western Germany", "Germany"): "2 bombers"}, {}])
def test_fighters_stand_by_on_an_air_base_beside_a_fleet_in_danger(raiders):
    armies = {(UK, UK): "2 fighters", ("sz91", US): "1 destroyer, 4 transports", ("Gibraltar", UK): "2 inf"}
    game = position(
        UK,
        "noncombat_move",
        armies | {("Spain", "Germany"): "2 bombers"} if raiders else armies,
        "europe1940",
    )
    game.edit.add("1 air base", "Gibraltar")
    game.edit.war(US, "Germany")
    game.play(turns=1)
    assert (game.units("Gibraltar")[UK].get("fighter") == 2) == bool(raiders)


@pytest.mark.parametrize(("army", "scrambles"), [("1 inf", True), ("5 inf, 1 tank", False)])
def test_fighters_do_not_scramble_when_their_own_ground_needs_them(army, scrambles):
    armies = {
        ("Novgorod", USSR): "3 fighters, 3 inf",
        ("sz115", USSR): "1 destroyer",
        ("sz114", "Germany"): "1 cruiser, 1 destroyer",
        ("Baltic States", "Germany"): army,
    }
    game = position("Germany", "combat_move", {}, "europe1940")
    game.edit.war("Germany", USSR)
    game.edit.owner("Baltic States", "Germany")
    for (space, power), units in armies.items():
        game.edit.add(units, space, power)
    game.edit.turn("Germany", "combat_move")
    game.move("1 cruiser, 1 destroyer", "sz114", "sz115")
    game.move(army, "Baltic States", "Novgorod")
    log = game.play(turns=1, bots={"Axis": None, "Allies": "general"})
    assert bool(events(log, "move", manner="scramble")) == scrambles


@pytest.mark.parametrize(("ships", "struck"), [("1 destroyer", []), ("1 destroyer, 1 cruiser", ["cruiser"])])
def test_kamikazes_are_kept_for_dear_ships(ships, struck):
    game = position(US, "combat_move", {("sz16", US): ships, ("sz6", "Japan"): "1 destroyer"}, "global1940")
    game.edit.war(US, "Japan")
    game.edit.turn(US, "combat_move")
    game.move(ships, "sz16", "sz6")
    log = game.play(turns=1, bots={"Axis": "general", "Allies": None})
    strikes = [event.text for event in events(log, "roll") if event.text.startswith("Kamikaze")]
    assert [text.split()[3] for text in strikes] == struck


@pytest.mark.parametrize(("cash", "repairs"), [(12, False), (40, True)])
def test_it_repairs_no_more_of_a_factory_than_it_can_use(cash, repairs):
    game = position(UK, "purchase", {}, "europe1940")
    game.edit.damage("major complex", UK, 4)
    game.edit.treasury(UK, cash)
    assert bool(events(game.play(turns=1), "repaired")) == repairs


# Classic house rules


@pytest.mark.parametrize("own_ship", [{}, {("Eastern Canada Sea Zone", UK): "1 transport"}])
def test_stranded_troops_go_to_an_ally_that_has_a_ship_for_them(own_ship):
    armies = {("Eastern Canada", UK): "2 inf", ("Labrador Sea Zone", US): "1 transport"}
    game = position(UK, "noncombat_move", armies | own_ship, "classic_house")
    assert bool(events(game.play(turns=1), "converted")) != bool(own_ship)


def test_it_does_not_press_a_gift_on_an_ally_that_declines():
    armies = {("Eastern Canada", UK): "2 inf", ("Labrador Sea Zone", US): "1 transport"}
    game = position(UK, "noncombat_move", armies, "classic_house")
    game.play(turns=1, bots={UK: "general"})
    game.answer("decline")
    assert events(game.play(turns=1, bots={UK: "general"}), "turn_end")


@pytest.mark.parametrize("known", [True, False])
def test_it_builds_rockets_in_range_of_the_enemys_factories(known):
    game = position(UK, "purchase", {}, "classic_house")
    game.edit.tech(UK, "rockets", known)
    game.play(turns=1)
    assert ("rocket_launcher" in game.units(UK)[UK]) == known


# Cold War 1955


@pytest.mark.parametrize(("south", "attacks"), [("1 inf", True), ("7 inf", False)])
def test_a_proxy_attacks_at_good_odds(south, attacks):
    north, target = "North Vietnam", "South Vietnam"
    game = position("China", "combat_move", {(north, north): "7 inf", (target, target): south}, "coldwar1955")
    assert [event.space for event in events(game.play(turns=1), "battle")] == [target] * attacks


@pytest.mark.parametrize(("south", "helped"), [("2 inf", True), ("9 inf", False)])
def test_it_arms_a_proxy_only_while_that_is_in_danger(south, helped):
    north, target = "North Vietnam", "South Vietnam"
    game = position("NATO", "purchase", {(north, north): "7 inf", (target, target): south}, "coldwar1955")
    assert any("for South Vietnam" in event.text for event in game.play(turns=1)) == helped


@pytest.mark.parametrize(("level", "amount"), [(6, 20), (10, 10)])
def test_the_pact_pays_for_morale_until_it_is_at_the_top(level, amount):
    game = position(PACT, "purchase", {}, "coldwar1955")
    game.edit.morale(PACT, level)
    [payment] = events(game.play(turns=1), "money", reason="management")
    assert abs(payment.data["amount"]) == amount


def test_a_group_relieves_a_territory_in_the_second_strike():
    armies = {
        ("East Germany", PACT): "5 tanks",
        ("West Germany", "NATO"): "3 inf",
        ("France", "NATO"): "7 inf",
    }
    game = position(PACT, "combat_move", armies, "coldwar1955", any_attack_grants_groups=True)
    game.declare_war("NATO")
    game.move("5 tanks", "East Germany", "West Germany")
    [battle] = events(game.play(turns=1, bots={PACT: None, "NATO": "general", "China": None}), "battle")
    assert battle.data["defenders"] == [["NATO", "infantry", 9]]


@pytest.mark.parametrize(("clock", "dares"), [(7, True), (0, False)])
def test_it_takes_long_odds_to_stop_a_clock_in_its_last_round(clock, dares):
    assert 0.2 < sb.battle_odds("4 inf, 1 tank", "5 inf").attacker_wins < 0.5
    game = position("NATO", "combat_move", {("Greece", "NATO"): "4 inf, 1 tank"}, "coldwar1955")
    for space in {far for near in ("Greece", *game.neighbours("Greece")) for far in game.neighbours(near)}:
        if game.owner(space) == PACT:
            game.edit.add("5 inf", space, PACT)
    game.edit.war("NATO", PACT)
    game.edit.clock(PACT, clock)
    game.edit.turn("NATO", "combat_move")
    assert bool(events(game.play(turns=1), "battle")) == dares


@pytest.mark.parametrize("ally_at_war", [True, False])
def test_china_joins_an_allys_war_that_offers_it_a_prize(ally_at_war):
    armies = {("Kwangtung", "China"): "8 inf, 3 tanks", ("Hong Kong", "NATO"): "2 inf"}
    game = position("China", "combat_move", armies, "coldwar1955")
    if ally_at_war:
        game.edit.war("NATO", PACT)
    game.play(turns=1)
    assert (game.owner("Hong Kong") == "China") == ally_at_war


def test_it_leaves_the_choice_of_a_refuge_to_the_default():
    """This question has the same kind as a general's withdrawal, but comes outside any battle."""
    game = sb.new_game("coldwar1955", seed=1)
    game.edit.morale(PACT, 1)
    bots = {PACT: sb.General(management=0, war_in={"NATO": 1}), "NATO": None, "China": None}
    assert events(game.play(rounds=3, bots=bots), "secession")


def researched(game, **temper):
    log = game.play(turns=1, bots=sb.General(**temper))
    return [event.data["line"] for event in events(log, "research") if "fills" in event.text]


def test_its_research_improves_the_units_that_it_has():
    tanks = researched(position(PACT, "research", {("Moscow", PACT): "20 tanks"}, "coldwar1955"))
    ships = researched(position(PACT, "research", {("B-2", PACT): "20 destroyers"}, "coldwar1955"))
    assert set(tanks[:2]) == {"Armour", "Tank guns"}
    assert ships[0] == "Surface fleet"


def test_a_temper_can_close_its_research_centres():
    assert not researched(
        position(PACT, "research", {("Moscow", PACT): "20 tanks"}, "coldwar1955"), research=0
    )


def test_marines_are_the_first_to_board():
    armies = {
        (UK, UK): "4 inf, 2 marines",
        ("sz7", UK): "1 transport",
        ("Germany", "Germany"): "1 AA gun, 1 inf",
    }
    log = anniversary(UK, "combat_move", armies, "mechanized_infantry").play(turns=1)
    [landing] = events(log, "move", manner="assault")
    assert landing.data["units"] == [[UK, "marine", 2]]


@pytest.mark.parametrize(("damage", "raids"), [(12, True), (20, False)])
def test_it_raids_a_factory_until_that_can_take_no_more(damage, raids):
    game = anniversary(UK, "combat_move", {(UK, UK): "1 bomber"}, convoys=False)
    game.edit.damage("industrial complex", "Germany", damage)
    raided = [event.space for event in events(game.play(turns=1), "battle", battle="raid")]
    assert ("Germany" in raided) == raids


def test_an_empty_air_transport_goes_back_to_a_factory_and_waits_there():
    game = position("Japan", "noncombat_move", {("Manchuria", "Japan"): "1 air transport"}, "classic_house")
    assert [route[-1] for route in moves(game.play(turns=1), "air_transport")] == ["Japan"]
    game.edit.turn("Japan", "noncombat_move")
    assert not moves(game.play(turns=1), "air_transport")


@pytest.mark.parametrize(("holder", "guards"), [(UK, True), ("Italy", False)])
def test_it_fears_a_landing_through_a_strait_that_is_open_to_the_enemy(holder, guards):
    armies = {("Northern Italy", "Italy"): "3 inf", ("sz91", UK): "1 transport", ("Morocco", UK): "2 inf"}
    game = position("Italy", "noncombat_move", armies, "europe1940")
    game.edit.add("1 naval base", "Morocco")
    game.edit.owner("Gibraltar", holder)
    game.edit.turn("Italy", "noncombat_move")
    game.play(turns=1)
    assert ("infantry" in game.units("Southern Italy")["Italy"]) == guards


def test_it_guards_its_capital_against_paratroops():
    for planes, guards in (("1 air transport, 1 inf", True), ("1 inf", False)):
        armies = {("Germany", "Germany"): "1 inf", (UK, UK): planes, ("Ukraine", USSR): "1 inf"}
        game = position("Germany", "noncombat_move", armies, "classic_house")
        game.play(turns=1)
        assert ("infantry" in game.units("Germany")["Germany"]) == guards


@pytest.mark.parametrize(("clock", "wars"), [(6, 1), (7, 0)])
def test_nato_starts_no_war_that_would_come_too_late(clock, wars, monkeypatch):
    monkeypatch.setattr(brinkmanship, "is_alarmed", lambda *_: True)
    game = position("NATO", "combat_move", {("Greece", "NATO"): "5 inf"}, "coldwar1955")
    game.edit.clock(PACT, clock)
    assert sum(event.power == "NATO" for event in events(game.play(turns=1), "war")) == wars


def test_an_order_for_infantry_with_a_badge_takes_no_plain_ones():
    game = anniversary("Germany", "noncombat_move", {("Germany", "Germany"): "2 inf"})
    state = game._state()
    state.add("Germany", Unit("Germany", "infantry", badges=("vichy",)), 2)
    [vichy] = [each for each in detachments(state) if each.unit.badges]
    sketch = Sketch(state)
    assert sketch.add(vichy.move(2, "Poland"))
    assert [unit.badges for unit, _ in sketch.state.units("Poland")] == [("vichy",)]
