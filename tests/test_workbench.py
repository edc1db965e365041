"""The Workbench's forms and panels, worked through their controls without a browser."""

import html
import random
import re

import pytest
from msgspec.structs import replace

import sandbox as sb
from sandbox.game.game import Game
from sandbox.model.questions import Question
from sandbox.ui import workbench
from sandbox.ui.controls import button
from sandbox.ui.desk import Panel
from sandbox.ui.forms import orders

USSR = "Soviet Union"
MARKUP = "<img src=x onerror=alert(1)>\"'&"


def opened(phase=None, power=None, **options):
    game = sb.new_game("lhtr", seed=1, options=options)
    if power:
        game.edit.turn(power, phase)
    elif phase:
        game.skip_to(phase)
    return game, sb.Workbench(game)


def press(bench, *names):
    for name in names:
        bench.use(name)


def text(bench):
    return " ".join(html.unescape(re.sub(r"<[^>]*>", " ", bench.html)).split())


def targets(bench):
    return {name[3:] for name in bench.controls if name.startswith("To ") and name[3:] in bench.game.spaces}


def asking(monkeypatch, question):
    """A Workbench on a game that asks this, and the list that its calls are noted in."""
    calls = []
    monkeypatch.setattr(Game, "pending", question)
    for name in ("answer", "buy", "research"):
        monkeypatch.setattr(Game, name, lambda _, *given, **named: calls.append((*given, named)))
    return sb.Workbench(sb.new_game("lhtr", seed=1)), calls


def test_steppers_keep_a_running_total_and_stop_at_the_treasury():
    game, bench = opened("purchase")
    press(bench, *["More tank"] * 4, "More infantry")
    assert "23 of 24 IPCs, 1 left" in text(bench)
    assert not [name for name in bench.controls if name.startswith("More ")]
    press(bench, "Fewer tank", "Buy")
    assert game.treasury(USSR) == 24 - 3 * 5 - 3


def test_a_warning_is_shown():
    game, bench = opened("purchase")
    game.edit.treasury(USSR, 39)
    press(bench, *["More infantry"] * 13, "Buy")  # Russia builds 8 and Caucasus 4
    assert re.search(r'wb-warning".*can place only 12', bench.html)


def test_picked_units_light_up_where_they_can_attack():
    _, bench = opened("combat_move")
    bench.click("Karelia S.S.R.")
    assert not targets(bench)
    bench.use("More infantry")
    assert targets(bench) == {"Norway", "Eastern Europe", "Belorussia", "West Russia"}


def test_a_refusal_shows_its_rule_and_keeps_the_pick():
    game, bench = opened("combat_move")
    moment = game.moment
    bench.click("Russia")
    bench.use("All infantry")
    bench.click("Germany")
    assert "lhtr.move.allowance" in text(bench)
    assert game.rule_summary("lhtr.move.allowance") in text(bench)
    assert game.moment == moment
    bench.click("West Russia")
    assert game.units("West Russia")[USSR] == {"infantry": 3}
    assert "lhtr.move.allowance</code>" not in bench.html


def test_a_route_can_be_chosen():
    game, bench = opened("noncombat_move")
    bench.click("Russia")
    press(bench, "More tank", "By way of")
    bench.click("Evenki National Okrug")
    bench.click("Yakut S.S.R.")
    assert game.latest[0].data["route"] == ["Russia", "Evenki National Okrug", "Yakut S.S.R."]


def test_a_rocket_is_aimed():
    game, bench = opened()
    game.edit.tech(USSR, "rockets")
    game.skip_to("combat_move")
    bench.click("Caucasus")
    press(bench, "Order: Rocket", "To Southern Europe")
    assert game.battles == ["Southern Europe (rocket)"]


def test_research_is_aimed_paid_for_and_shown():
    game, bench = opened()
    game.load_dice("5 2")
    press(bench, "Rockets", "More dice", "Roll for research")
    assert game.treasury(USSR) == 24 - 2 * 5
    assert re.findall(r'class="wb-die"', bench.html) == ['class="wb-die"'] * 2
    game.end_turn()
    assert game.technologies(USSR) == ["rockets"]


def in_battle():
    game, bench = opened("combat_move")
    game.move("3 inf, 1 tank", "Archangel", "West Russia")
    bench.use("End combat move")
    return game, bench


def test_a_round_shows_its_dice_and_asks_for_casualties():
    game, bench = in_battle()
    game.load_dice("1 2 6 3")  # infantry hit on 1, the tank on 3
    bench.use("Roll the dice")
    assert re.findall(r'aria-label="(\d \w+)"', bench.html) == ["1 hit", "2 miss", "6 miss", "3 hit"]
    assert "Germany decides" in text(bench)
    game.load_dice("6 6 6 6 6")
    press(bench, "More tank", "Confirm")  # in place of one of the two infantry
    assert game.units("West Russia")["Germany"] == {"infantry": 2, "artillery": 1}
    bench.click("Archangel")
    assert game.units("Archangel") == {USSR: {"infantry": 3, "tank": 1}}


def test_a_result_can_be_assumed():
    game, bench = in_battle()
    press(bench, "Assume a result", f"More surviving tank [{USSR}]", "Assume this")
    assert game.units("West Russia") == {USSR: {"tank": 1}}
    assert game.owner("West Russia") == USSR


def test_the_odds_of_a_declared_battle_are_shown():
    game, bench = opened("combat_move")
    game.edit.remove("2 inf", "Belorussia")
    game.move("1 inf", "Karelia", "Belorussia")
    # A 1 against a 2: (1/6 * 4/6) / (1 - 5/6 * 4/6) = 1/4.
    assert "Belorussia Wins 25%" in text(bench)


def test_a_pick_with_a_budget(monkeypatch):
    options = [{"label": "dock", "max": 3, "cost": 2}, {"label": "wall", "max": 3, "cost": 5}]
    limits = {"options": options, "min": 0, "max": 4, "budget": 8}
    bench, calls = asking(monkeypatch, Question("Japan", "mend", "pick", "Mend what?", limits, {}))
    press(bench, "More wall", "More dock", "More dock")
    assert "cost 9 of 8" in text(bench)
    assert "Confirm" not in bench.controls
    press(bench, "Fewer dock", "Confirm")
    assert calls == [({"wall": 1, "dock": 1}, {"pause": True})]


def test_two_treasuries_each_buy_their_own(monkeypatch):
    limits = {"orders": ["buy"], "treasuries": {"West": 5, "East": 6}, "prices": {"infantry": 3, "tank": 5}}
    bench, calls = asking(monkeypatch, Question(USSR, "purchase", "orders", "Buy.", limits, "end_phase"))
    press(bench, "More tank", "Treasury: East", "More infantry", "More infantry", "Buy")
    assert calls == [({"tank": 1}, {"economy": "West"}), ({"infantry": 2}, {"economy": "East"})]


def test_research_without_a_list(monkeypatch):
    limits = {
        "orders": ["research"],
        "treasuries": {USSR: 9},
        "die_cost": 5,
        "max_dice": 1,
        "technologies": [],
    }
    bench, calls = asking(monkeypatch, Question(USSR, "research", "orders", "Roll?", limits, "end_phase"))
    press(bench, "More dice", "Roll for research")
    assert calls == [(None, 1, {})]


def test_an_order_without_a_form_gets_plain_fields(monkeypatch):
    monkeypatch.setattr(orders, "ORDER_FORMS", {})
    game, bench = opened("purchase")
    bench.use("Buy")
    assert "Buy needs: units." in text(bench)
    bench.use("Buy: units", "2 tanks")
    bench.use("Buy")
    assert game.treasury(USSR) == 14


def test_the_editor_changes_everything_and_undoes_it():
    game, bench = opened()
    bench.use("Panel: Edit")
    bench.click("Belorussia")
    press(bench, "Fewer infantry", "More tank")
    assert game.units("Belorussia") == {"Germany": {"infantry": 2, "tank": 1}}
    bench.use("Owner", USSR)
    assert "could not arise in play" in text(bench)
    assert game.problems[0] in text(bench)
    bench.use("Undo this edit")
    assert game.owner("Belorussia") == "Germany"
    bench.click("Sea Zone 14")
    bench.use("Damage battleship")
    assert "1 damaged" in text(bench)
    bench.use("Edit: Money")
    bench.use("Treasury of Japan", "7")
    bench.use("Treasury of Japan", "lots")
    assert "Treasury of Japan must be a whole number" in text(bench)
    press(bench, "Edit: Technology", "Edit for Japan", "Heavy Bombers", "Edit: Turn", "More rounds")
    bench.use("Power to move", "Japan")
    bench.use("Phase", "combat_move")
    bench.use("Start this turn")
    assert (game.round, game.power, game.phase) == (2, "Japan", "combat_move")
    assert (game.treasury("Japan"), game.technologies("Japan")) == (7, ["heavy_bombers"])


def test_a_bot_plays_when_its_turn_comes_and_can_be_relieved():
    game, bench = opened("noncombat_move")
    bench.use("Panel: Game")
    bench.use("Player of Germany", "random")
    press(bench, "Panel: Play", "End noncombat move")
    assert game.power != USSR
    assert game.pending.power != "Germany"
    bench.use("Undo")
    assert "Germany is played by the bot random" in text(bench)
    press(bench, "Take over Germany", "End research")
    assert (game.power, game.phase) == ("Germany", "purchase")


def test_the_timeline_steps_and_plays_through():
    game, bench = opened()
    game.play(rounds=1, bots=None)
    press(bench, "Step by: Turn", "Step back", "Step back")
    assert (game.round, game.power) == (1, "Japan")
    assert "This is the past" in text(bench)
    press(bench, "To the start", "Play through")
    movers = []
    while "Pause" in bench.controls:
        bench.use(f"Step from {game.moment}")
        movers.append(game.power)
    assert movers == ["Germany", "United Kingdom", "Japan", "United States", USSR]


def test_lines_are_named_compared_switched_and_deleted():
    game, bench = opened()
    bench.use("Panel: Lines")
    bench.use("Name of the new line", "rich")
    bench.use("Branch from here")
    game.edit.treasury("Germany", 50)
    assert re.search(r"main .* Axis 70 70 -10", text(bench))
    bench.use("Name of this line", "main")
    assert "a line called 'main' already" in text(bench)
    press(bench, "Switch to main", "Delete rich")
    assert (game.treasury("Germany"), game.lines) == (40, ["main", "rich"])
    bench.use("Yes, delete")
    assert game.lines == ["main"]


def test_saving_asks_before_replacing_and_opening_loses_nothing(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    game, bench = opened("purchase")
    (tmp_path / "game.json").write_text("precious")
    press(bench, "Panel: Game", "Game: Save and open", "Open")
    assert "wb-refusal" in bench.html
    bench.use("Save")
    assert (tmp_path / "game.json").read_text() == "precious"
    bench.use("Replace it")
    game.buy("1 tank")
    bench.use("Open game.json")
    assert bench.game.treasury(USSR) == 24
    press(bench, "Panel: Game", "Game: Save and open", "Return to game 1")
    assert bench.game is game


def test_users_text_stays_text():
    game, bench = opened()
    game.rename(MARKUP)
    game.branch(f"2 {MARKUP}")
    game.note(MARKUP)
    bench.use("View: Tables")
    bench.use("SQL", "select text as \"<img src=y>\" from events where kind = 'note'")
    for tab in ("Panel: Play", "Panel: Log", "Panel: Lines", "View: Charts"):
        bench.use(tab)
        assert MARKUP in text(bench)
        assert "<img" not in bench.html
    assert "<img" not in game._repr_html_()


def test_a_panel_can_be_added_and_its_failure_is_shown(monkeypatch):
    class Broken(Panel):
        title = "Broken"

        def body(self):
            return button("Divide", lambda: 1 / 0)

    monkeypatch.setattr(workbench, "PANELS", [*workbench.PANELS, Broken])
    _, bench = opened()
    press(bench, "Panel: Broken", "Divide")
    assert "ZeroDivisionError: division by zero" in text(bench)


def test_hidden_tabs_do_no_work(monkeypatch):
    game, bench = opened()
    press(bench, "View: Tables", "View: Map")
    reads = []
    monkeypatch.setattr(
        Game, "tables", property(lambda _, real=Game.tables: reads.append(1) or real.fget(game))
    )
    game.edit.treasury("Japan", 777)
    assert not reads
    bench.use("View: Tables")
    assert '<td class="wb-figure">777</td>' in bench.html


def test_a_board_without_a_map_is_played_from_a_list(monkeypatch):
    game = sb.new_game("lhtr", seed=1)
    monkeypatch.setattr(game._rules, "data", replace(game._rules.data, map=""))
    game.skip_to("combat_move")
    press(sb.Workbench(game), "Archangel", "All tank", "West Russia")
    assert game.units("West Russia")[USSR] == {"tank": 1}
    with pytest.raises(sb.SandboxError, match=r"has no map\.json"):
        game.map()


def test_it_needs_a_game():
    with pytest.raises(sb.BadInput, match="needs a game"):
        sb.Workbench("lhtr")


@pytest.mark.parametrize(("seed", "options"), [(1, {}), (2, {"dice": "manual", "bids": {"Germany": 9}})])
def test_no_run_of_clicks_breaks_it(seed, options, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    _, bench = opened(**options)
    chance, used = random.Random(seed), set()
    for _ in range(250):
        # Charts and sampled results are slow, and have tests of their own.
        names = re.findall(r'<button data-do="(?!View: (?:Cha|Eco|Sce)|Assume a)([^"]*)"', bench.html)
        names = [name for name in map(html.unescape, names) if name in bench.controls]
        eager = [name for name in names if not re.match(r"Step|To the|Play thr|Undo|Panel|View", name)]
        name = chance.choice(eager if eager and chance.random() < 0.7 else names)
        bench.use("Panel: Play" if chance.random() < 0.15 else name)
        used.add(name)
        assert "wb-fault" not in bench.html, text(bench)
    assert len(used) > 50


def test_troops_board_the_ship_that_is_chosen():
    game, bench = opened("noncombat_move", "United Kingdom")
    game.edit.add("1 transport", "sz2", "United States")
    press(bench, "From United Kingdom", "More infantry")
    bench.use("Aboard", "transport [United States]")
    bench.use("To Sea Zone 2")
    game.move("1 transport", "sz2", "sz1")  # the British one, which it would otherwise have boarded
    assert game.units("sz2")["United Kingdom"]["infantry"] == 1
