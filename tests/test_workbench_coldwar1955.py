"""The Workbench's forms and tabs for cards, research, morale, minors and nuclear weapons."""

import html
import random
import re

import pytest

import sandbox as sb
from sandbox.draw.icons import icon_reference
from tests.test_workbench import press, targets, text

PACT, NATO = "Warsaw Pact", "NATO"


def opened(power=PACT, phase="purchase", *, war=False, **options):
    game = sb.new_game("coldwar1955", seed=1, options=options)
    if war:
        game.edit.war(PACT, NATO)
    game.edit.turn(power, phase)
    return game, sb.Workbench(game)


def on_map(game, space):
    return next(view for view in game.scene.spaces if view.name == space)


def stock(game, power, weapon, column="count"):
    return game.tables.stockpiles.filter(power=power, weapon=weapon)[column].item()


def nuked():
    """The Pact has aimed a rocket at West Germany, and NATO may answer."""
    game, bench = opened(phase="combat_move", war=True)
    press(bench, "Orders: Nuclear", "From East Germany", "More rocket_artillery", "At West Germany")
    press(bench, "Strike the units", "End combat move")
    return game, bench


def test_only_a_reconstruction_is_labelled_as_one():
    assert "Reconstruction The board" in text(opened()[1])
    assert "Reconstruction" not in text(sb.Workbench(sb.new_game("lhtr")))


def test_every_unit_has_a_silhouette():
    assert [unit for unit in opened()[0].unit_types() if "<use" not in icon_reference(unit)] == []


def test_a_card_is_played_and_stays_in_play():
    game, bench = opened(phase="event_card")
    game.edit.hand(PACT, ["Partial test ban", "Bay of Pigs", "Six-Day War"])
    assert "Card: Bay of Pigs" not in bench.controls  # only NATO may play it
    press(bench, "Card: Partial test ban", "Play Partial test ban", "Card: Six-Day War", "Give Six-Day War")
    assert list(game.hand(NATO)) == ["Six-Day War"]
    bench.use("View: Cards")
    assert "In play Partial test ban" in text(bench)
    assert "NATO: weapon prices +5" in text(bench)


def test_a_players_view_hides_the_other_hands_and_stockpiles_on_every_tab():
    game, bench = opened(phase="event_card")
    game.edit.hand(PACT, ["Bay of Pigs", "Baghdad Pact", "Six-Day War"])
    game.edit.stockpile(PACT, "standard", 4321)

    def shown():
        seen = ""
        for name in ("View: Cards", "View: Powers", "Panel: Log", "Panel: Play", "Panel: Edit", "Edit: Hand"):
            bench.use(name)
            seen += text(bench)
        press(bench, "Edit: Stockpile", "View: Tables")
        bench.use("Table", "stockpiles")
        return [secret in seen + text(bench) for secret in ("Bay of Pigs", "4321")]

    assert shown() == [True, True]
    bench.use("Seen by", NATO)
    assert shown() == [False, False]
    press(bench, "Panel: Play", f"See as {PACT}")
    assert shown() == [True, True]


def test_the_view_can_follow_whoever_decides():
    game, bench = opened(phase="noncombat_move")
    game.edit.hand(PACT, "Bay of Pigs")
    bench.use("Seen by", "*")
    bench.use("View: Cards")
    assert "Bay of Pigs" in text(bench)
    game.end_turn()
    assert "Bay of Pigs" not in text(bench)
    assert all(card in text(bench) for card in game.hand(NATO))
    bench.use("Panel: Game")
    bench.use(f"Player of {NATO}", "general")
    assert not any(card in text(bench) for card in game.hand(NATO))


def test_research_is_bought_from_the_chart_and_from_the_list():
    game, bench = opened(phase="research")
    press(bench, "View: Research", "Fill Countermeasures to box 2", "Nuclear propulsion: a blank, for 5")
    assert (game.technologies(PACT), game.treasury(PACT)) == (["jaff"], 99 - 15 - 5)


def test_management_is_recalled_until_it_is_paid():
    game, bench = opened()
    assert "No territory management yet: \N{MINUS SIGN}2 morale" in text(bench)
    press(bench, "Reminder: Manage", "Pay 40 for management")
    assert game.treasury(PACT) == 99 - 40
    assert "Reminder: Manage" not in bench.controls


def test_units_picked_but_not_bought_outlast_an_order_on_another_tab():
    game, bench = opened()
    press(bench, "More infantry", "More infantry", "Orders: Manage", "Pay 40 for management", "Buy")
    assert game.treasury(PACT) == 99 - 40 - 2 * 3
    assert "Buy" not in bench.controls


def test_weapons_and_a_bid_for_a_minor_are_paid_for():
    game, bench = opened()
    press(bench, "Orders: Weapons", "More standard", "More standard", "Buy weapons", "Orders: Conquest")
    assert stock(game, PACT, "standard", "on_order") == 2
    bench.click("Afghanistan")
    press(bench, "More payments", "Bid")
    assert game.treasury(PACT) == 99 - 2 * 24 - 2 * (1 + 2)  # worth 1, with 2 units


def test_nato_recruits_clears_jungle_and_demolishes():
    game, bench = opened(NATO)
    press(bench, "Orders: Recruit", *["More infantry for South Vietnam"] * 2, "Recruit", "Orders: Sites")
    bench.click("Thailand")
    bench.use("Clear: naval base")
    assert game.treasury(NATO) == 124 - 2 * 3 - 5
    bench.click("Alaska")
    bench.use("Demolish: air base")
    assert "air_base" not in game.units("Alaska").get(NATO, {})


def test_a_vietnam_is_commanded():
    game, bench = opened("China", "combat_move")
    press(bench, "Orders: Command", "More infantry", "To South Vietnam")
    assert game.units("South Vietnam")["North Vietnam"] == {"infantry": 4 + 1}


def test_war_on_a_minor_is_picked_on_the_map_and_turns_its_colour():
    game, bench = opened(phase="combat_move")
    assert game.colour("Finland") == "neutral"
    bench.use("Orders: Declare war")
    bench.click("Finland")
    bench.use("Declare war")
    assert game.colour("Finland") == "pale-" + game.colour(NATO)
    assert "Pro-NATO" in game.map().svg
    assert len(game.map().svg.split('class="caption"')) < 40


def test_peace_is_offered():
    game, bench = opened(war=True)
    press(bench, "View: Powers", f"{PACT} offers peace to {NATO}", "Accept")
    assert game.enemies(PACT) == []


def test_rocket_artillery_moves_and_shells():
    game, bench = opened(phase="combat_move", war=True)
    bench.use("Orders: Shell")
    game.edit.add("1 rocket artillery", "Belorussia")
    bench.click("Belorussia")
    press(bench, "More rocket_artillery")
    assert "At West Germany" not in bench.controls
    bench.use("Move first")
    bench.click("West Poland")
    bench.use("At West Germany")
    assert game.tables.strikes.select("source", "target").rows() == [("West Poland", "West Germany")]
    assert ("West Poland", "West Germany") in [a.route for a in game.scene.arrows if a.kind == "strike"]


def test_troops_are_airlifted():
    game, bench = opened(phase="noncombat_move")
    game.edit.add("1 bomber", "Urals")
    press(bench, "From Urals", "More infantry", "Order: Airlift", "To Bulgaria")
    assert game.units("Bulgaria")[PACT]["bomber"] == 1
    assert "infantry" not in game.units("Urals")[PACT]


def test_the_second_strike_is_made_by_the_power_that_is_asked():
    game, bench = nuked()
    assert (game.power, game.pending.power, game.phase) == (PACT, NATO, "second_strike")
    assert "From Moscow" not in bench.controls
    before = game.units("Low Countries")[NATO]["infantry"]
    press(bench, "From France", "More infantry")
    assert "West Germany" not in targets(bench)  # only a long range target
    bench.use("To Low Countries")
    assert game.units("Low Countries")[NATO]["infantry"] == before + 1
    press(bench, "From Greece", "More infantry", "Order: Counter-attack", "To Bulgaria")
    assert game.units("Bulgaria")[NATO] == {"infantry": 1}
    press(bench, "Orders: Nuclear", "From United Kingdom", "More bomber", "At East Germany")
    bench.use("Strike the air base")
    assert game.tables.strikes.filter(power=NATO).select("target", "facility").rows() == [
        ("East Germany", "air_base")
    ]


def test_fallout_ruins_and_jungle_show_on_the_map():
    game, bench = opened(phase="combat_move", war=True)
    assert "jungle" in on_map(game, "Thailand").marks
    assert on_map(game, "France").victory_city
    game.edit.add("1 rocket artillery", "Bavaria")
    bench.use("Orders: Nuclear")
    bench.click("Bavaria")
    press(bench, "More rocket_artillery", "Weapon: Thermonuclear (2)", "At France", "Strike the units")
    while "Paris" not in game.pending.prompt:
        game.answer()
    bench.use("Destroy")
    france = on_map(game, "France")
    assert (france.marks, france.victory_city) == (("ruins", "fallout"), None)
    assert "url(#aa-fallout)" in game.map().svg


def test_twelve_sided_dice_are_entered_and_shown():
    game, bench = opened(phase="combat_move", war=True, hit_die="d12", dice="manual")
    game.edit.clear("Denmark")
    game.edit.add("1 infantry", "Denmark")
    game.edit.clear("West Germany")
    game.edit.owner("West Germany", PACT)
    game.edit.add("1 infantry", "West Germany")
    game.move("1 infantry", "West Germany", "Denmark")
    while game.pending.form != "dice":
        game.answer()
    press(bench, "Die showing 11", "Use these dice")
    assert re.search(r'aria-label="11 miss" class="wb-die wb-numbered', bench.html)


def test_the_editor_sets_what_the_cold_war_adds():
    game, bench = opened()
    press(bench, "Panel: Edit", "Edit: Morale", "More morale", "More rounds on the clock")
    press(
        bench,
        "Edit: Stockpile",
        "More salted weapons",
        "Edit: Research",
        *["More boxes of Countermeasures"] * 2,
    )
    bench.use("Edit: Hand")
    held = set(game.hand(PACT))
    bench.use(f"Take away {min(held)}")
    bench.use("Add a card", "Baghdad Pact")
    bench.use("Edit: Wars")
    bench.use("War with a minor", "Sweden")
    bench.click("Finland")
    bench.use("Alignment", "Pro-Communist")
    assert game.morale(PACT) == 4 + 1
    assert game.tables.clocks.filter(power=PACT)["rounds"].item() == 1
    assert (stock(game, PACT, "salted"), game.technologies(PACT)) == (1, ["jaff"])
    assert set(game.hand(PACT)) == held - {min(held)} | {"Baghdad Pact"}
    assert game.tables.minors.filter(minor="Sweden")["wars"].to_list() == [[PACT]]
    assert game.tables.minors.filter(minor="Finland")["alignment"].item() == "Pro-Communist"


@pytest.mark.parametrize("start", [lambda: opened(phase="event_card", war=True), nuked], ids=["war", "reply"])
def test_no_run_of_clicks_breaks_it(start):
    _, bench = start()
    chance, used = random.Random(1), set()
    for _ in range(150):
        names = re.findall(
            r'<button data-do="(?!View: (?:Cha|Eco|Sce)|Assume a|Panel|Step|To the|Play thr|Undo)([^"]*)"',
            bench.html,
        )
        name = chance.choice([name for name in map(html.unescape, names) if name in bench.controls])
        bench.use(name)
        used.add(name)
        assert "wb-fault" not in bench.html, text(bench)
    assert len(used) > 40
