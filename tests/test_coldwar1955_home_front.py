"""The Pact's elimination, cards and morale, and the home front's tables, edits and chart."""

import shutil
from pathlib import Path

import pytest

import sandbox as sb
from sandbox.variants.coldwar1955.cards.deck import deck
from sandbox.variants.coldwar1955.strikes.stockpile import stock

PACT, NATO, CHINA = "Warsaw Pact", "NATO", "China"
DATA = Path(__file__).parent.parent / "data" / "coldwar1955"


def new_game(cards=False, **settings):
    return sb.new_game("coldwar1955", seed=1, options={"event_cards": cards}, **settings)


def pact_left_with(*territories):
    """Its other land is China's, where its armies still stand."""
    game = new_game(cards=True)
    for space in game.sql(f"select space from spaces where owner = '{PACT}'")["space"]:
        if space not in territories:
            game.edit.owner(space, CHINA)
    game.edit.morale(PACT, 1)
    game.skip_to("noncombat_move")
    game.load_dice([12])
    return game


def courses(figure):
    return {(trace.meta["line"], trace.meta["group"]): trace for trace in figure.data if trace.meta}


@pytest.mark.rule("coldwar1955.secession.pact_eliminated", "coldwar1955.ruling.elimination")
def test_the_pact_is_out_when_its_last_state_leaves():
    game = pact_left_with("Bulgaria")
    game.edit.add("5 tanks", "Bulgaria")
    game.edit.war(PACT, NATO)
    game.edit.war(CHINA, "Taiwan")
    game.edit.add("1 transport", "NP-13", CHINA)
    game.edit.add("1 infantry", "NP-13", PACT)
    game.edit.hand(PACT, "Solidarity")
    game.end_turn()
    assert game.units("Bulgaria") == {
        "People's Republic of Bulgaria": {"infantry": 2, "rocket_artillery": 1, "tank": 5}
    }
    assert game.sql(f"select count(*) from units where power = '{PACT}'").item() == 0
    assert (game.treasury(PACT), game.morale(PACT), game.enemies(NATO)) == (0, None, [])
    assert not any(stock(game._state(), PACT).values())
    assert not game.hand(PACT)
    assert "Solidarity" in (*deck(game._state()), *game.hand(NATO))
    game.play(turns=4, bots=None)
    assert [event.mover for event in game.log if event.kind == "turn"] == [PACT, *[NATO, CHINA] * 2, NATO]
    assert not game.hand(PACT)
    assert game.tables.clocks["power"].to_list() == [NATO, CHINA]
    assert "out of the game" in courses(sb.charts.morale(game))["main", PACT].text[-1]


@pytest.mark.rule("coldwar1955.secession.pact_eliminated")
def test_one_territory_keeps_the_pact_in_the_game():
    game = pact_left_with("Bulgaria", "Yakutsk")
    game.play(turns=3, bots=None)
    assert (game.owner("Bulgaria"), game.round, game.power) == ("People's Republic of Bulgaria", 2, PACT)


def test_an_edit_that_gives_it_land_brings_the_pact_back():
    game = pact_left_with("Bulgaria")
    game.end_turn()
    game.skip_to("purchase")
    game.edit.owner("Moscow", PACT)
    game.play(turns=2, bots=None)
    assert (game.power, game.morale(PACT)) == (PACT, 1)


@pytest.mark.rule("coldwar1955.morale.cards", "coldwar1955.morale.survey")
def test_a_card_changes_morale_at_the_next_survey_and_the_secession_roll_for_good():
    game = new_game(cards=True)
    game.edit.turn(NATO)
    game.edit.hand(NATO, "Solidarity")
    game.play_card("Solidarity")
    game.play(turns=2, bots=None)
    assert game.morale(PACT) == 4
    game.end_turn()
    assert game.morale(PACT) == 3
    rolls = dict(game.tables.autonomous_states.select("state", "leaves_on").rows())
    assert (rolls["Polish People's Republic"], rolls["Belorussian SSR"]) == (12 - 1 - 3, 12 - 1)


def test_the_morale_table_gives_every_change_with_its_cause():
    game = new_game()
    game.skip_to("purchase")
    game.manage(40)
    game.edit.morale(NATO, 9)
    game.play(turns=2, bots=None)
    assert game.tables.morale.select("round", "power", "change", "cause", "morale").rows() == [
        (0, PACT, 4, "start", 4),
        (0, NATO, 6, "start", 6),
        (1, NATO, 3, "edit", 9),
        (1, PACT, 1, "every survey", 7),
        (1, PACT, 1, "at peace", 7),
        (1, PACT, 1, "paid 40 for territory management", 7),
        (1, NATO, 1, "every survey", 10),
        (1, NATO, 1, "at peace", 10),
        (1, NATO, -1, "the track ends at 10", 10),
    ]
    turns = game.sql(f"select morale, spent, income from turns where power = '{PACT}' order by turn")
    assert turns.rows() == [(4, 0, 0), (7, 40, 109), (7, 0, 0)]


def test_the_clocks_table_says_what_is_missing_and_what_broke_a_streak():
    game = new_game()
    game.edit.owner("Hong Kong", "Japan")
    game.end_turn()
    game.skip_to("combat_move")
    game.declare_war("Iran")
    pact, nato, china = game.tables.clocks.select("rounds", "needed", "setback", "missing").rows()
    assert pact == (1, 8, None, [])
    assert nato == (0, 5, "Iran turned Pro-Communist", ["Hong Kong"])
    assert (china[:3], len(china[3])) == ((None, None, None), 22 - 7 - 3)


def test_the_purchase_phase_offers_the_sums_that_the_pact_can_pay():
    game = new_game()
    game.skip_to("purchase")
    game.edit.treasury(PACT, 20)
    offered = game.pending.limits["management"]
    assert [(each["amount"], each["morale"]) for each in offered] == [(0, -2), (10, -1), (20, 0)]
    game.manage(10)
    assert game.pending.limits["management"] == []


@pytest.mark.parametrize(
    ("mistake", "message"),
    [
        (lambda game: game.edit.morale(NATO, 11), "Morale must be a whole number from 1 to 10, not 11"),
        (lambda game: game.edit.morale(NATO, 0), "from 1 to 10"),
        (lambda game: game.edit.morale(CHINA, 5), "China has no morale"),
        (lambda game: game.edit.clock(CHINA, 1), "China has no victory clock"),
        (lambda game: game.manage("plenty"), "territory management must be a whole number"),
        (lambda game: sb.charts.morale(game, lines="nowhere"), "nowhere"),
        (lambda game: sb.charts.morale(sb.new_game("lhtr")), "has no morale"),
    ],
)
def test_mistakes_are_explained_and_change_nothing(mistake, message):
    game = new_game()
    moment = game.moment
    with pytest.raises(sb.SandboxError, match=message):
        mistake(game)
    assert game.moment == moment


def test_a_mistake_in_the_states_file_is_named(tmp_path):
    folder = shutil.copytree(DATA, tmp_path / "mine")
    (folder / "states.yaml").write_text("- {name: Georgian SSR, territories: [Gorgia]}")
    with pytest.raises(sb.SandboxError, match=r"states\.yaml, Georgian SSR: there is no territory 'Gorgia'"):
        sb.new_game(str(folder))


def test_the_chart_shows_each_line_with_its_causes_and_the_thresholds():
    game = new_game()
    game.skip_to("purchase")
    fed = game.branch("<b>fed</b>")
    fed.manage(80)
    fed.end_turn()
    game.end_turn()
    figure = sb.charts.morale(game)
    drawn = courses(figure)
    assert {key: list(trace.y) for key, trace in drawn.items()} == {
        ("main", PACT): [4, 4, 4],
        ("<b>fed</b>", PACT): [4, 9, 9],
        ("main", NATO): [6, 6],
        ("<b>fed</b>", NATO): [6, 6],
    }
    assert drawn["<b>fed</b>", PACT].text[1].split("<br>")[1:] == [
        "+1 every survey",
        "+1 at peace",
        "+3 paid 80 for territory management",
    ]
    assert "<b>" not in drawn["<b>fed</b>", PACT].name
    levels = {shape.yref: shape.y0 for shape in figure.layout.shapes}
    assert (levels[drawn["main", PACT].yaxis], levels[drawn["main", NATO].yaxis]) == (1, 2)


def test_other_charts_keep_the_three_players_apart_and_drop_a_destroyed_city():
    game = new_game()
    game.skip_to("combat_move")
    game.edit.add("1 rocket artillery", "Rostov")
    game.nuke("1 rocket artillery", "Rostov", "Crimea")
    game.skip_to("combat")
    game.answer("destroy")
    cities = {group: list(trace.y) for (_, group), trace in courses(sb.charts.victory_cities(game)).items()}
    assert cities == {PACT: [7, 6], NATO: [8, 8], CHINA: [3, 3]}


def test_only_a_variant_with_morale_offers_the_chart():
    assert "Morale" in sb.charts.charts_of(new_game())
    assert "Morale" not in sb.charts.charts_of(sb.new_game("lhtr"))
