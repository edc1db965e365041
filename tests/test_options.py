"""Options, overrides, and a user's own board."""

import shutil
from pathlib import Path

import pytest

import sandbox as sb
from sandbox.resources import DATA

USSR = "Soviet Union"

# Options


def test_options_are_filled_in_and_cannot_be_changed_from_outside():
    game = sb.new_game(options={"Low Luck": True, "victory": "Domination", "bids": {"ger": 4}})
    game.options["bids"]["Germany"] = 99
    assert game.options.items() >= {"low_luck": True, "victory": "domination", "dice": "seeded"}.items()
    assert (game.options["bids"], sb.new_game().options["bids"]) == ({"Germany": 4}, {})


@pytest.mark.parametrize(
    ("options", "reason"),
    [
        ({"low_lukc": True}, "Did you mean low_luck"),
        ({"low": True}, "no option called 'low'"),
        ({"low_luck": "no"}, "true or false"),
        ({"dice": "loaded"}, "no choice for dice"),
        ({"bids": 9}, "IPCs by power"),
        ({"bids": {"Germany": -1}}, "bids of Germany"),
        ({"bids": {"France": 1}}, "France"),
        (["low_luck"], "given by name"),
    ],
    ids=str,
)
def test_a_bad_option(options, reason):
    with pytest.raises(sb.BadInput, match=reason):
        sb.new_game(options=options)


@pytest.mark.parametrize(("die", "left"), [(3, 1), (4, 2)])
def test_low_luck_rolls_one_die_for_the_remainder(die, left):
    game = sb.new_game(options={"low_luck": True})
    game.edit.add("2 tanks", "Karelia")
    game.skip_to("combat_move")
    game.move("3 inf, 2 tanks", "Karelia", "Belorussia")
    game.load_dice([die])
    game.end_phase()
    game.answer("1 inf")
    # The attack adds up to 9, and the defence to exactly 6.
    assert game.units("Belorussia") == {"Germany": {"infantry": left}, USSR: {"infantry": 2, "tank": 2}}


def test_a_bid_is_placed_before_the_first_turn_and_the_rest_banked():
    game = sb.new_game(options={"bids": {"Germany": 9}, "bid_one_per_space": True})
    assert (game.round, game.power, game.phase) == (0, "Germany", "bid")
    game.place("1 inf", "Libya")
    for units, space in (("1 inf", "Libya"), ("1 inf", "Karelia"), ("1 ftr", "Germany")):
        with pytest.raises(sb.IllegalOrder):
            game.place(units, space)
    game.place("1 arm", "Ukr")
    game.end_phase()
    assert (game.round, game.power, game.treasury("Germany")) == (1, USSR, 41)
    assert game.units("Libya") == {"Germany": {"infantry": 2, "tank": 1}}


def test_the_seed_that_is_drawn_repeats_the_game():
    game = sb.new_game()
    again = sb.new_game(seed=game.seed)
    for each in (game, again):
        each.research("rockets", 4)
    assert game.log == again.log


# Overrides


def test_prices_and_values_change_for_this_game_only():
    overrides = {"prices": {"arm": 6}, "territories": {"Cauc": 10}, "thresholds": {"research_die": 2}}
    for game, spent, income in ((sb.new_game(overrides=overrides), 2 + 6, 30), (sb.new_game(), 5 + 5, 24)):
        game.research("jets", 1)
        game.buy("1 tank")
        game.end_turn()
        assert game.treasury("USSR") == 24 - spent + income


def test_a_changed_unit_and_a_new_one_fight_as_they_say():
    units = {"infantry": {"defense": 1}, "heavy_tank": {"like": "tank", "attack": 5, "cost": 8}}
    game = sb.new_game(overrides={"units": units})
    game.edit.add("3 heavy tanks", "Karelia")
    game.skip_to("combat_move")
    game.move("3 heavy tanks", "Karelia", "Belorussia")
    game.load_dice("5 5 5  2 2 1")
    game.fight()
    assert game.units("Belorussia") == {USSR: {"heavy_tank": 2}}


@pytest.mark.parametrize(
    ("overrides", "reason"),
    [
        ({"price": {"tank": 6}}, "Did you mean `prices`"),
        ({"prices": {"tank": 0}}, "cost of tank"),
        ({"prices": {"tank": "six"}}, "prices"),
        ({"prices": {"zeppelin": 6}}, "no unit called 'zeppelin'"),
        ({"units": {"tank": {"attack": 7}}}, "attack of tank"),
        ({"units": {"tank": {"defence": 2}}}, "Did you mean `defense`"),
        ({"units": {"infantry": {"traits": {"blits": 1}}}}, "Did you mean blitz"),
        ({"units": {"tank": {"like": "infantry"}}}, "already"),
        ({"units": {"cavalry": {"domain": "land"}}}, "needs a cost"),
        ({"units": {"T34": {"like": "tank"}}}, "lower-case"),
        ({"territories": {"sz5": 1}}, "sea zone"),
        ({"thresholds": {"victory_city": 8}}, "Did you mean victory_cities"),
        ([], "overrides"),
    ],
    ids=str,
)
def test_a_bad_override(overrides, reason):
    with pytest.raises(sb.BadInput, match=reason):
        sb.new_game(overrides=overrides)


# A user's board


@pytest.fixture
def board(tmp_path):
    folder = shutil.copytree(Path(__file__).parent / "data/format1/board", tmp_path / "my board")
    shutil.copyfile(DATA / "lhtr/units.csv", folder / "units.csv")
    return folder


def change(file, old, new):
    assert old in file.read_text()
    file.write_text(file.read_text().replace(old, new, 1))


def test_a_board_is_played_like_a_built_in_one(board):
    change(board / "units.csv", "land,5,3,3", "land,7,3,3")
    game = sb.new_game(str(board), seed=1)
    game.skip_to("purchase")
    game.buy("1 tank")
    game.skip_to("combat_move")
    game.move("2 tanks", "Westhaven", "isthmus")
    game.resolve("Land Bridge", "2 tanks")
    game.end_turn()
    assert (game.variant, game.treasury("WM")) == ("my board", 12 - 7 + 9)
    game.play(rounds=3, bots="random")
    assert game.winner or game.round == 4


@pytest.mark.parametrize(
    "rewrite",
    [
        lambda text: "\N{BYTE ORDER MARK}".encode() + text.replace("\n", "\r\n").encode(),
        lambda text: text.replace(",", "\t").encode("utf-16"),
        lambda text: b"sep=;\n" + text.replace(",", ";").encode(),
        lambda text: b"My board,,\n\n" + text.replace(",", ", ").encode() + b",,\n\n",
        lambda text: text.replace("space,", "Space,").replace("victory_city", "Victory city").encode(),
        lambda text: text.replace(",6,", ",6.0,").replace("\n", ",\n").encode(),
    ],
    ids=["windows", "tabs", "semicolons", "title", "headings", "decimals"],
)
def test_a_board_as_spreadsheets_save_it(board, rewrite):
    expected = sb.new_game(board)._rules.data
    for name in ("spaces.csv", "links.csv", "setup.csv"):
        (board / name).write_bytes(rewrite((board / name).read_text()))
    assert sb.new_game(board)._rules.data == expected


@pytest.mark.parametrize(
    ("name", "old", "new", "message"),
    [
        ("spaces.csv", "Bridge,land,2", "Bridge,land,two", "row 3: value must be a whole number"),
        ("spaces.csv", "Bridge,land,2", "Bridge,land,2.5", "row 3: value must be a whole number"),
        ("spaces.csv", "Bridge,land", "Bridge,swamp", "row 3: .*swamp"),
        (
            "spaces.csv",
            "2,Eastmark",
            "2,Eastmrk",
            "row 3: there is no power 'Eastmrk'. Did you mean Eastmark",
        ),
        ("spaces.csv", "1,Westmark", "1,", "row 5: Gull Island needs an owner"),
        ("spaces.csv", "Gull Island", "Westhaven", "row 5: Westhaven is listed twice"),
        ("spaces.csv", "1,sea,0", "1,sea,2", "row 7: Sea Zone 1 is a sea zone"),
        ("spaces.csv", "value", "valeu", "row 1: unknown column 'valeu'. Did you mean value"),
        ("spaces.csv", "tags", "value", "row 1: the column value is there twice"),
        ("links.csv", "a,b", "from,to", "row 1: no column named a, b"),
        ("links.csv", "Land Bridge,Easthaven", "Land Bridge,Easthavn", "row 3: .* Did you mean Easthaven"),
        (
            "links.csv",
            "Land Bridge,Easthaven",
            "Easthaven,Easthaven",
            "row 3: Easthaven cannot border itself",
        ),
        ("links.csv", "Land Bridge,Easthaven", "Land Bridge", "row 3: nothing under b"),
        (
            "links.csv",
            "Land Bridge,Easthaven",
            "Land,Bridge,Easthaven",
            "row 3: 'Easthaven' is under no heading",
        ),
        ("setup.csv", "tank,2", "tanks,2", "row 4: there is no unit 'tanks'. Did you mean tank"),
        ("setup.csv", "tank,2", "tank,-2", "row 4: count must be"),
        ("setup.csv", "tank,2", "carrier,2", "row 4: carriers cannot be in Westhaven"),
        ("setup.csv", "Westhaven,Westmark,ind", "Westhaven,Eastmark,ind", "row 2: .*territory's owner"),
        ("setup.csv", "submarine", "tank", "No transport in Sea Zone 2"),
        ("units.csv", "land,5,3,3", "land,5,8,3", "row 4: The attack of tank"),
        ("units.csv", "blitz", "blits", "tank has the trait 'blits'.* Did you mean blitz"),
        ("settings.yaml", "capital: Easthaven", "capital: East", "capital of Eastmark"),
        ("settings.yaml", "cash: 9", "cash: nine", r"powers\[1\].economies\[0\].cash"),
        ("settings.yaml", "cash: 9", "cash: -9", "Eastmark cannot start with -9"),
        ("settings.yaml", "{name: Eastmark", "{name: Westmark", "Westmark is listed twice"),
        ("settings.yaml", "thresholds", "treshold", "Did you mean `thresholds`"),
        ("settings.yaml", "victory_cities", "victory_citys", "Did you mean victory_cities"),
        ("settings.yaml", "    side: East\n", "", "Eastmark needs a side"),
        ("settings.yaml", "[Eastmark]]", "[Westmark]]", "at war with itself"),
        (
            "settings.yaml",
            "wars:",
            "options: {victory: {default: x, summary: y}}\nwars:",
            "choice for victory",
        ),
        ("units.csv", "tank,tank,tanks", "tank,T34,T34s", "row 4: .*no digits"),
        ("settings.yaml", "rules: lhtr", "rules: os", "`rules` must be one of"),
        ("settings.yaml", "[Eastmark]]", "[Eastmark]", r"line \d+"),
    ],
)
def test_a_mistake_is_named_by_file_and_row(board, name, old, new, message):
    change(board / name, old, new)
    with pytest.raises(sb.FileError, match=rf"{name}.*{message}"):
        sb.new_game(board)


def test_a_missing_file_or_folder(board):
    (board / "links.csv").unlink()
    with pytest.raises(sb.FileError, match=r"links\.csv: cannot be read"):
        sb.new_game(board)
    with pytest.raises(sb.FileError, match=r"elsewhere.settings\.yaml: cannot be read"):
        sb.new_game(str(board / "elsewhere"))
    with pytest.raises(sb.UnknownName, match="Did you mean lhtr"):
        sb.new_game("lthr")


def test_too_many_spaces(board):
    with (board / "spaces.csv").open("a") as file:
        file.writelines(f"Ocean {number},sea\n" for number in range(5_000))
    with pytest.raises(sb.FileError, match="row 5002: more than the limit of 5,000"):
        sb.new_game(board)
