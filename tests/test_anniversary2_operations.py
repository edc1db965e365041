"""Commando raids, gun strikes and atomic bombs: the Workbench, the odds, the tables and the bots."""

from collections import Counter

import pytest

import sandbox as sb
from sandbox.bots.roster import bot_named
from sandbox.game.autoplay import play_on
from tests.conformance.audit import AuditedDraft
from tests.test_workbench import press, text

USSR = "Soviet Union"


def germany(*technologies, phase="combat_move"):
    game = sb.new_game("anniversary2", seed=1)
    for technology in technologies:
        game.edit.tech("Germany", technology)
    game.edit.turn("Germany", phase)
    return game


def armed_world(seed):
    """Every power has the technologies, and the units that come with them."""
    game = sb.new_game("anniversary2", seed=seed)
    for row in game.tables.atomic.to_dicts():
        power = row["power"]
        for technology in game.technology_chart:
            game.edit.tech(power, technology)
        game.edit.atomic(power, "discovered")
        game.edit.add("1 atomic build site", row["test_site"])
        held = [space for space in game.spaces if game.owner(space) == power and game.units(space)]
        for space in held[:: max(1, len(held) // 3)]:
            game.edit.add("2 commandos, 1 marine, 1 airborne, 1 bomber, 1 fighter, 1 atomic bomb", space)
        game.edit.add("1 aerial transport", held[0])
    return game


def audited(game, rounds, bot):
    draft = AuditedDraft(game, met := Counter())
    play_on(draft, dict.fromkeys(game.powers, bot_named(bot)), lambda position: position.round > rounds)
    return met


def test_a_commando_raid_is_aimed_in_the_workbench():
    game = germany()
    assert "Commandos" not in text(sb.Workbench(game))
    game.edit.add("2 commandos", "Finland")
    game.edit.add("1 general", "Karelia")
    bench = sb.Workbench(game)
    press(bench, "Orders: Commandos", "From Finland", "More commando", "To Karelia S.S.R.")
    press(bench, "Aim at the complex and a general")
    assert game.battles == ["Karelia S.S.R. (commando)"]
    assert game.log[-1].text == "The raid on Karelia S.S.R. aims at the complex and the general."


def test_a_gun_strike_is_put_together_in_the_workbench():
    game = germany()
    game.edit.add("1 bomber", "Norway")
    game.edit.add("1 cruiser", "Sea Zone 3")
    bench = sb.Workbench(game)
    press(bench, "Orders: Gun strike", "From Norway", "More bomber", "To United Kingdom")
    assert game.problems == [
        "The strike on the gun in United Kingdom needs a cruiser or battleship offshore."
    ]
    press(bench, "From Sea Zone 3", "More cruiser", "To United Kingdom")
    assert game.problems == []


def test_a_bomb_is_fired_in_the_workbench_and_leaves_a_cloud_on_the_map():
    game = germany("rockets")
    game.edit.add("1 atomic bomb", "Poland")
    press(sb.Workbench(game), "Orders: Atomic", "At Russia")
    assert [arrow.route for arrow in game.scene.arrows if arrow.kind == "strike"] == [("Poland", "Russia")]
    game.skip_to("noncombat_move")
    russia = next(view for view in game.scene.spaces if view.name == "Russia")
    assert (russia.value, "cloud" in russia.marks) == (3, True)
    assert game.tables.clouds.rows() == [("Russia", USSR, 6, 3)]


def test_a_bomb_is_loaded_and_fired_from_a_submarine_in_the_workbench():
    game = germany("super submarines")
    game.edit.add("1 atomic bomb", "Germany")
    press(sb.Workbench(game), "Orders: Atomic", "Load in Sea Zone 5", "At Karelia S.S.R.")
    assert game.battles == ["Karelia S.S.R. (atomic)"]


def test_a_cloud_and_a_discovery_are_set_in_the_editor():
    game = germany()
    bench = sb.Workbench(game)
    press(bench, "Panel: Edit")
    bench.click("France")
    press(bench, "Mushroom cloud", "Edit: Atomic", "Atomic stage: Discovered")
    assert game.clouds == ["France"]
    assert game.tables.atomic.filter(stage="discovered")["power"].to_list() == ["Germany"]


def test_a_strike_on_ones_own_fleet_draws_a_warning():
    game = germany("rockets")
    game.edit.add("1 atomic bomb", "Poland")
    with pytest.warns(sb.SandboxWarning, match="its own side's .*cruiser"):
        game.atomic_strike("Poland", "Sea Zone 5")


def test_clouds_and_discoveries_survive_a_save(tmp_path):
    game = germany()
    game.edit.cloud("France")
    game.edit.atomic("Japan", "marker")
    game.edit.add("1 commando", "Finland")
    game.commando_raid("1 commando", "Finland", "Karelia")
    game.save(tmp_path / "game.json")
    loaded = sb.load(tmp_path / "game.json")
    assert loaded.clouds == ["France"]
    assert loaded.tables.atomic.filter(stage="marker")["power"].to_list() == ["Japan"]
    assert loaded.battles == ["Karelia S.S.R. (commando)"]


@pytest.mark.parametrize(
    ("call", "words"),
    [
        (lambda game: game.commando_raid("1 commando", "Finland", "Karelia", aim="dam"), "aim of a raid"),
        (lambda game: game.commando_raid("1 commando", "Finland", "Karelia", by="rail"), "way to raid"),
        (lambda game: game.atomic_strike("Poland", "Russia", by="post"), "way to deliver a bomb"),
        (lambda game: game.atomic_strike("Poland", "Russia"), "no atomic bomb in Poland"),
        (lambda game: game.edit.atomic("China", "marker"), "China does no research"),
        (lambda game: game.edit.cloud("Sahara"), "Sahara cannot have a cloud"),
    ],
)
def test_bad_input_is_named_and_changes_nothing(call, words):
    game = germany()
    moment = game.moment
    with pytest.raises(sb.SandboxError, match=words):
        call(game)
    assert game.moment == moment


@pytest.mark.rule("anniversary2.commando.home_defence")
def test_the_odds_count_a_commandos_first_round():
    game = germany()
    game.edit.clear("East Poland")
    game.edit.add("1 commando", "East Poland")
    game.move("1 tank", "Poland", "East Poland")
    # Round 1 is 3 against 3. If both miss it is 3 against 2, which the tank wins half the time.
    assert game.odds("East Poland").attacker_wins == pytest.approx(1 / 4 + 1 / 4 * 1 / 2)


def test_the_odds_count_paratroops():
    game = germany("paratroopers")
    game.edit.clear("East Poland")
    game.edit.add("1 AA gun", "East Poland")
    game.edit.add("1 bomber", "Poland")
    game.airlift("1 infantry", "Poland", "East Poland")
    assert game.odds("East Poland").capture == pytest.approx(5 / 6)


def test_paratroops_can_be_among_the_survivors_of_an_assumed_result():
    game = germany("paratroopers")
    game.edit.add("1 bomber", "Poland")
    game.airlift("1 infantry", "Poland", "East Poland")
    game.resolve("East Poland", "1 infantry")
    assert game.units("East Poland") == {"Germany": {"infantry": 1}}


def test_the_battles_table_charges_a_blast_to_its_victim():
    game = germany("heavy bombers")
    game.edit.clear("East Poland")
    game.edit.add("3 tanks", "East Poland")
    game.edit.add("1 bomber, 1 atomic bomb", "Poland")
    game.atomic_strike("Poland", "East Poland")
    game.load_dice("1 1 1")
    game.end_phase()
    assert game.tables.battles.select("attacker_loss", "defender_loss").rows() == [(12, 15)]


def test_the_general_builds_a_bomb_and_fires_one_at_a_rich_target():
    game = germany("rockets", phase="purchase")
    game.edit.add("1 atomic build site", "Czechoslovakia Hungary")
    line = game.branch("armed")
    line.edit.add("1 atomic bomb", "Poland")
    line.edit.add("20 tanks", "Archangel")
    for each in (game, line):
        each.play(turns=1, bots="general")
    assert game.units("Czechoslovakia Hungary")["Germany"]["atomic_bomb"] == 1
    assert line.clouds == ["Archangel"]


def test_random_play_with_every_special_weapon_keeps_the_invariants():
    met = audited(armed_world(1), 1, "random")
    assert {"atomic_strike", "commando_raid", "airlift"} <= {name for kind, name in met if kind == "order"}
