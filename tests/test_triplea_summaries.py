"""Replaying TripleA's turn summaries, and writing turns as forum text."""

import re
from random import Random

import pytest

import sandbox as sb
from tests import triplea_samples as samples
from tests.triplea_samples import SUMMARY, facts

pytestmark = pytest.mark.filterwarnings("ignore::sandbox.SandboxWarning")


@pytest.fixture
def game():
    return sb.new_game("lhtr", seed=1)


def at_turn(variant, power, **settings):
    game = sb.new_game(variant, seed=1, **settings)
    game.edit.turn(power)
    return game


def replayed(game, text):
    report = game.replay(text)
    assert (report.stopped, report.flags) == (None, [])
    return game


def damage(game, space):
    return {kind: amount for at, _, kind, amount in facts(game)["units"] if at == space and amount}


def test_a_whole_turn_is_replayed_without_dice_and_undone_in_one_step(game):
    before = facts(game)
    report = game.replay(SUMMARY)
    assert (report.turns, report.stopped, report.flags, report.passed_over) == (1, None, [], [])
    assert (game.power, game.owner("West Russia"), game.treasury("USSR")) == ("Germany", "Soviet Union", 26)
    assert game.units("West Russia") == {"Soviet Union": {"infantry": 4, "tank": 1}}
    assert game.units("Ukraine") == {"Germany": {"infantry": 1, "artillery": 1, "tank": 1, "fighter": 1}}
    caucasus = {"infantry": 5, "artillery": 2, "tank": 1, "fighter": 1, "aa_gun": 1, "industrial_complex": 1}
    assert game.units("Caucasus") == {"Soviet Union": caucasus}
    assert not [event for event in report.log if event.kind == "roll"]
    game.undo()
    assert facts(game) == before


@pytest.mark.parametrize(
    "mess",
    [
        lambda text: "\n".join(line.strip() for line in text.splitlines()),
        lambda text: " ".join(text.split()),
        lambda text: "\ufeff" + text.replace("\n", "\r\n").replace("    ", "\xa0"),
        lambda text: f"[code]{text.replace(chr(10), '<br>').replace('    ', '&nbsp;')}[/code]",
        lambda text: "".join(f"> {line}\n" for line in text.splitlines()),
        lambda text: text.replace(" - ", " \N{EN DASH} ").upper(),
        lambda text: re.sub("Casualties.*", "", text, count=2),
        lambda text: "\n".join(line for line in text.splitlines() if " lost in " not in line),
    ],
    ids=["no indents", "no breaks", "windows", "markup", "quoted", "capitals", "rounds only", "short"],
)
def test_a_messy_copy_gives_the_same_position(game, mess):
    assert facts(replayed(game.copy(), mess(SUMMARY))) == facts(replayed(game, SUMMARY))


def test_chat_around_a_summary_is_passed_over_and_named(game):
    report = game.replay(f"Here is my turn\n{SUMMARY}Good luck!")
    assert (report.turns, report.passed_over) == (1, [1, SUMMARY.count("\n") + 2])


@pytest.mark.parametrize(
    ("old", "new", "line", "reason", "phase"),
    [
        ("to 2 Sea Zone", "to Mordor", 36, "no space called 'Mordor'", "noncombat_move"),
        ("1 submarine moved", "a submarine sails", 36, "not a line that TripleA", "noncombat_move"),
        ("1 submarine moved", "2 submarines moved", 36, "does not have 2 submarines", "noncombat_move"),
        ("Germans: 2 infantry", "Germans: 9 infantry", 26, "6 infantry too many", "combat"),
    ],
)
def test_it_names_the_line_where_it_stops_and_keeps_what_came_before(game, old, new, line, reason, phase):
    report = game.replay(SUMMARY.replace(old, new))
    assert (report.turns, report.stopped.line, game.phase) == (0, line, phase)
    assert reason in report.stopped.reason
    assert f"Line {line}" in repr(report)
    assert game.owner("West Russia") == "Soviet Union"


def test_a_stop_in_text_without_breaks_quotes_the_words(game):
    assert game.replay("Combat Move - Russians tanks go west").stopped.text == "tanks go west"


def test_a_battle_that_the_text_breaks_off_in_is_not_fought(game):
    report = game.replay(SUMMARY[: SUMMARY.index("Russians win")])
    assert (report.stopped.line, game.owner("West Russia")) == (17, "Germany")
    assert game.units("West Russia")["Germany"]["infantry"] == 3


def test_a_summary_of_moves_leaves_the_battles_to_fight(game):
    replayed(game, SUMMARY[: SUMMARY.index("Combat - ")])
    assert (game.phase, sorted(game.battles)) == ("combat_move", ["Ukraine S.S.R.", "West Russia"])
    assert "past the purchase phase" in game.replay(SUMMARY).stopped.reason


def test_another_turn_or_no_summary_changes_nothing(game):
    start = game.moment
    assert "Soviet Union in round 2" in game.replay(SUMMARY.replace("Round: 1", "Round: 2")).stopped.reason
    for text in ("hello", "x" * 1_000_001, None):
        with pytest.raises(sb.BadInput):
            game.replay(text)
    assert game.moment == start


def test_a_forbidden_move_is_flagged_and_made_or_with_strict_is_the_end(game):
    text, strict = SUMMARY.replace("to 2 Sea Zone", "to 10 Sea Zone"), game.copy()
    [flag] = game.replay(text).flags
    assert (flag.line, game.power, game.units("sz 10")["Soviet Union"]) == (36, "Germany", {"submarine": 1})
    assert game.rule_summary(flag.rule)
    report = strict.replay(text, strict=True)
    assert (report.stopped, report.flags, strict.phase) == (flag, [], "noncombat_move")
    assert strict.units("sz 4") == {"Soviet Union": {"submarine": 1}}


@pytest.mark.parametrize(
    ("old", "new", "line", "reason"),
    [
        ("end with 26", "end with 30", 43, "26 IPCs, not 30"),
        (
            "Germans defend with 1 armour, 1 artillery and",
            "Germans defend with",
            17,
            "The defender in West Russia",
        ),
        ("retreated to Caucasus", "retreated to Russia", 26, "may retreat to Caucasus, not to Russia"),
        ("2 infantry placed in Russia", "2 infantry placed in Archangel", 40, "no complex in Archangel"),
        ("buy 1 armour", "buy 2 armour", 8, "cannot pay 29"),
    ],
)
def test_whatever_else_the_rules_reckon_otherwise_is_flagged(game, old, new, line, reason):
    report = game.replay(SUMMARY.replace(old, new))
    assert (report.turns, [flag.line for flag in report.flags]) == (1, [line])
    assert reason in report.flags[0].reason


def test_the_report_shows_a_strangers_text_as_text(game):
    assert "&lt;script&gt;" in game.replay("Combat Move - Russians\n<script>")._repr_html_()


def test_cargo_tells_which_transport_sails_however_it_was_loaded():
    game = at_turn("lhtr", "US")
    game.edit.clear("sz 8")
    replayed(
        game,
        """Non Combat Move - Americans
        2 infantry moved from Eastern United States to 10 Sea Zone
        1 armour and 1 artillery moved from Eastern United States to 10 Sea Zone
        1 armour, 1 infantry and 1 transport moved from 10 Sea Zone to 8 Sea Zone
        1 armour and 1 infantry moved from 8 Sea Zone to United Kingdom""",
    )
    assert game.units("United Kingdom")["United States"] == {"infantry": 1, "tank": 1}
    assert game.units("sz 10") == {
        "United States": {"infantry": 1, "artillery": 1, "transport": 1, "destroyer": 1}
    }


def test_a_move_in_steps_is_one_move():
    game = at_turn("lhtr", "Germany")
    hops = "1 bomber moved from Germany to 5 Sea Zone\n1 bomber moved from 5 Sea Zone to Norway"
    assert replayed(game, f"Non Combat Move - Germans\n{hops}").units("Norway")["Germany"]["bomber"] == 1


def test_a_tank_blitzes_only_where_the_summary_says_so():
    game = at_turn("lhtr", "Germany")
    game.edit.clear("Karelia")
    move = "Combat Move - Germans\n1 armour moved from Eastern Europe to Archangel\n"
    assert replayed(game, f"{move}Germans take Karelia S.S.R. from Russians").owner("Karelia") == "Germany"


def test_a_raid_in_lhtr_costs_money_and_research_needs_no_dice():
    game = replayed(
        at_turn("lhtr", "UK"),
        """Research Technology - British
        British spend 10 on tech rolls
        British discover Heavy Bomber
        Combat Move - British
        1 bomber moved from United Kingdom to Germany
        Combat - British
        Strategic bombing raid in Germany
        AA fire in Germany : 0/1 hits
        Bombing raid in Germany rolls: 5 and costs: 5 PUs.
        Bombing raid costs 5 PUs
        Non Combat Move - British
        1 bomber moved from Germany to United Kingdom
        Activate Technology - British
        British activating Heavy Bomber
        Turn Complete - British
        British collect 30 PUs; end with 50 PUs""",
    )
    assert (game.treasury("Germany"), game.technologies("UK")) == (35, ["heavy_bombers"])


def test_a_rocket_does_its_damage(game):
    replayed(game, "Combat - Russians\nRocket attack in Germany costs: 4\nNon Combat Move - Russians")
    assert game.treasury("Germany") == 36


def test_a_1940_turn_with_war_a_scramble_a_raid_and_an_upgrade():
    game = at_turn("global1940", "Germany")
    game.edit.add("1 minor complex", "Romania")
    replayed(
        game,
        """Politics - Germans
        Germans takes Political Action: Political Action Germans To War With Russians
        Germans succeeds on action: X: Changing Relationship for Germans and Russians from Neutrality to War
        Purchase Units - Germans
        Germans buy 1 factory_upgrade and 2 infantry; Remaining resources: 4 PUs;
        Combat Move - Germans
        1 battleship moved from 113 Sea Zone to 110 Sea Zone
        2 bombers moved from Germany to United Kingdom
        Combat - Germans
        British scrambles 2 units out of United Kingdom to defend against the attack in 110 Sea Zone
        Air Battle in United Kingdom
        Germans attacks with 2 units heading to United Kingdom
        Strategic bombing raid in United Kingdom
        1 bomber killed by AA
        Bombing raid in United Kingdom rolls: 7 and causes: 7 damage to unit: factory_major
        Battle in 110 Sea Zone
        Germans attack with 1 battleship
        British defend with 1 battleship, 1 cruiser and 1 fighter; French defend with 1 cruiser and 1 fighter
        Units damaged: 1 battleship owned by the British
        British win with 1 battleship, 2 cruisers and 1 fighter remaining. Battle score for attacker is -10
        Casualties for Germans: 1 battleship
        Casualties for French: 1 fighter
        Non Combat Move - Germans
        1 bomber moved from United Kingdom to Holland Belgium
        Place Units - Germans
        1 factory_upgrade placed in Romania
        2 infantry placed in Germany
        Turn Complete - Germans""",
    )
    assert "Soviet Union" in game.enemies("Germany")
    assert (damage(game, "United Kingdom"), damage(game, "Sea Zone 110")) == (
        {"major_complex": 7},
        {"battleship": 1},
    )
    assert game.units("United Kingdom")["United Kingdom"]["fighter"] == 2
    assert "fighter" not in game.units("United Kingdom")["France"]
    assert game.units("Romania")["Germany"]["major_complex"] == 1


def test_bids_edits_and_comments(game):
    replayed(
        game,
        """Bid Purchase - Germans
        Germans buy 1 armour; Remaining resources: 3 PUs;
        Germans retains 3 PUS not spent in bid phase
        Bid Placement - Germans
        1 armour placed in Algeria
        Purchase Units - Russians
        EDIT: Turning on Edit Mode
        EDIT: Changing PUs for Russians from 24 to 20
        EDIT: Removing units owned by Russians from Russia: 1 fighter
        EDIT: Changing ownership of Persia from British to Russians
        COMMENT: as agreed""",
    )
    assert (game.treasury("Germany"), game.units("Algeria")["Germany"]["tank"]) == (43, 1)
    assert (game.treasury("USSR"), game.owner("Persia"), game.log[-1].text) == (
        20,
        "Soviet Union",
        "as agreed",
    )
    assert "fighter" not in game.units("Russia")["Soviet Union"]


def test_forum_text_has_the_lines_that_triplea_would_write(game):
    with pytest.raises(sb.BadInput, match="No turn"):
        game.forum_text()
    written = {line.strip() for line in replayed(game, SUMMARY).forum_text().splitlines()}
    wanted = [line.strip() for line in SUMMARY.splitlines()]
    assert {wanted[number - 1] for number in (5, 7, 8, 10, 11, 17, 18, 19, 24, 25, 35, 42, 43)} <= written
    assert "Russians win, taking West Russia from Germans with 1 armour and 4 infantry remaining" in written


def test_forum_text_of_half_a_turn_with_an_edit_and_a_note_that_looks_like_an_order(game):
    before = game.copy()
    game.skip_to("combat_move")
    game.edit.add("2 bombers", "Russia")
    game.note("hi\nEDIT: Changing PUs for Russians from 24 to 99")
    game.move("2 bombers", "Russia", "West Russia")
    assert facts(replayed(before, game.forum_text())) == facts(game)


@pytest.mark.parametrize(("variant", "turns"), [("lhtr", 7), ("europe1940", 4), ("global1940", 6)])
def test_played_turns_replay_from_their_text_under_other_dice(variant, turns):
    for before, text, after in samples.posted_turns(variant, 2, turns):
        assert "EDIT" not in text
        again = before.branch(seed=99)
        assert again.replay(text).stopped is None
        assert (facts(again), again.power) == (facts(after), after.power)


@pytest.mark.parametrize("variant", ["anniversary2", "classic_house", "coldwar1955"])
def test_turns_with_rules_that_triplea_lacks_replay_with_edits(variant):
    for before, text, after in samples.posted_turns(variant, 2, 2):
        assert before.replay(text).stopped is None
        assert facts(before) == facts(after)


def test_any_damage_to_a_summary_gives_a_replay_or_a_clear_error(game):
    for seed in range(80):
        samples.check_any_summary(game, samples.mangled(SUMMARY, Random(seed)))


# What the long fuzzing run found


def test_a_raid_on_a_territory_with_nothing_to_bomb_is_flagged():
    game = at_turn("global1940", "Germany")
    report = game.replay(
        "Combat Move - Germans\n1 bomber moved from Germany to Yugoslavia on a raid\nCombat - Germans"
    )
    assert [flag.line for flag in report.flags] == [2]
    assert game.units("Yugoslavia")["Germany"] == {"bomber": 1}


def test_a_raid_whose_target_is_edited_away_does_nothing():
    game = at_turn("global1940", "Germany")
    game.skip_to("combat_move")
    game.raid("1 bomber", "Germany", "United Kingdom")
    game.edit.clear("United Kingdom")
    assert not [event for event in game.skip_to("noncombat_move") if event.kind == "roll"]
