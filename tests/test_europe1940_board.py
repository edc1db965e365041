"""Facts of the Europe 1940 board, against the rulebook and tables written out apart from the data."""

import csv
from collections import Counter
from pathlib import Path

import pytest

import sandbox as sb

DATA = Path(__file__).parent.parent / "data" / "europe1940"
STARTING_INCOME = {
    "Germany": 30,
    "Soviet Union": 28,
    "United States": 35,
    "United Kingdom": 29,
    "Italy": 10,
    "France": 17,
}


def names(text):
    return {name.strip() for name in text.split(",")}


def zones(*numbers):
    return {f"Sea Zone {number}" for number in numbers}


def rows(name):
    with (DATA / name).open(encoding="utf-8") as file:
        return list(csv.DictReader(file))


@pytest.fixture(scope="module")
def game():
    return sb.new_game("europe1940", seed=1)


@pytest.fixture(scope="module")
def board(game):
    return game.graph


def held_by(game, owner):
    return {space for space in game.spaces if game.owner(space) == owner}


@pytest.mark.rule("europe1940.setup.sides")
def test_two_axis_powers_face_four_allies(game):
    assert {power: game.owners[power].side for power in game.powers} == {
        **dict.fromkeys(names("Germany, Italy"), "Axis"),
        **dict.fromkeys(names("Soviet Union, United States, United Kingdom, France"), "Allies"),
    }


@pytest.mark.rule("europe1940.setup.income")
@pytest.mark.parametrize(("power", "income"), STARTING_INCOME.items())
def test_starting_income_summed_from_the_board_is_the_books(game, power, income):
    assert sum(int(row["value"]) for row in rows("spaces.csv") if row["owner"] == power) == income
    assert (game.production(power), game.treasury(power)) == (income, income)


@pytest.mark.rule("europe1940.setup.units")
def test_opening_territories_and_pieces(game):
    pieces = Counter()
    for space in game.spaces:
        for power, army in game.units(space).items():
            pieces[power] += sum(army.values())
    assert {power: (len(held_by(game, power)), pieces[power]) for power in game.powers} == {
        "Germany": (9, 87),
        "Soviet Union": (24, 51),
        "United States": (6, 17),
        "United Kingdom": (26, 63),
        "Italy": (9, 46),
        "France": (12, 32),
    }


@pytest.mark.rule("europe1940.setup.units")
@pytest.mark.parametrize(
    ("facility", "sites"),
    {
        "major_complex": """Central United States, Eastern United States, France, Germany, Northern Italy,
            Russia, United Kingdom, Western Germany""",
        "minor_complex": """Normandy/Bordeaux, Novgorod, Quebec, Southern France, Southern Italy, Ukraine,
            Union of South Africa, Volgograd""",
        "air_base": """Eastern United States, France, Iceland, Novgorod, Russia, Scotland, Southern Italy,
            United Kingdom, Western Germany""",
        "naval_base": """Eastern United States, Egypt, Gibraltar, New Brunswick/Nova Scotia,
            Normandy/Bordeaux, Novgorod, Southern France, Southern Italy, Union of South Africa,
            United Kingdom, Western Germany""",
    }.items(),
    ids=lambda text: text.split(",")[0],
)
def test_opening_facilities(game, facility, sites):
    assert {s for s in game.spaces if facility in game.units(s).get(game.owner(s), {})} == names(sites)


@pytest.mark.rule("europe1940.map.adjacency", "europe1940.map.impassable")
def test_counts_of_spaces_and_borders(game, board):
    land = {space for space in game.spaces if game.owner(space)}
    assert len(land) == 120
    assert game.spaces.keys() - land == zones(*range(64, 129)) | names("Sahara, Pripet Marshes")
    assert board.number_of_edges() == 474
    assert not board.has_edge("United Kingdom", "Sea Zone 111")
    assert not board.has_edge("Belarus", "Western Ukraine")
    assert not board.has_edge("Algeria", "French West Africa")


@pytest.mark.rule("europe1940.ruling.board_links")
def test_disputed_borders(board):
    assert board.has_edge("Eire", "Scotland")
    assert not board.has_edge("Poland", "Sea Zone 115")
    assert not board.has_edge("Central America", "Venezuela")


@pytest.mark.rule("europe1940.map.caspian")
def test_the_caspian_touches_six_territories_and_no_sea(board):
    shores = "Caucasus, Kazakhstan, Turkmenistan, Eastern Persia, Persia, Northwest Persia"
    assert set(board["Sea Zone 128"]) == names(shores)


@pytest.mark.rule("europe1940.map.islands")
def test_the_nine_islands(game, board):
    land = {space for space in game.spaces if game.owner(space)}
    assert {space for space in land if land.isdisjoint(board[space])} == names(
        "Crete, Cyprus, French Madagascar, Greenland, Iceland, Malta, Sardinia, Sicily, West Indies"
    )


@pytest.mark.rule("europe1940.map.original_controller")
def test_every_power_starts_with_just_its_original_territories(game):
    for power in game.powers:
        printed = {name for name, space in game.spaces.items() if space.original_owner == power}
        assert printed == held_by(game, power)
    canada = (
        "Alberta/Saskatchewan/Manitoba, New Brunswick/Nova Scotia, Newfoundland/Labrador, Ontario, Quebec"
    )
    assert names(canada) <= held_by(game, "United Kingdom")


@pytest.mark.rule("europe1940.neutral.kinds", "europe1940.neutral.army")
@pytest.mark.parametrize(
    ("kind", "value_and_army", "empty"),
    [
        ("Pro-Axis neutrals", {"Bulgaria": (1, 4), "Finland": (2, 4), "Iraq": (2, 3)}, set()),
        (
            "Pro-Allies neutrals",
            {"Brazil": (2, 3), "Greece": (2, 4), "Persia": (2, 2), "Yugoslavia": (2, 5)},
            names("Crete, Eastern Persia, Eire, Northwest Persia"),
        ),
        (
            "Strict neutrals",
            {
                "Afghanistan": (0, 4),
                "Angola": (1, 2),
                "Argentina": (2, 4),
                "Chile": (2, 2),
                "Mozambique": (1, 2),
                "Portugal": (1, 2),
                "Saudi Arabia": (2, 2),
                "Spain": (2, 6),
                "Sweden": (3, 6),
                "Switzerland": (0, 2),
                "Turkey": (2, 8),
                "Venezuela": (2, 2),
            },
            names("""Bolivia, Colombia, Ecuador, Liberia, Paraguay, Peru, Portuguese Guinea, Rio de Oro,
                Sierra Leone, Suriname, Uruguay"""),
        ),
    ],
)
def test_neutrals_with_their_values_and_armies(game, kind, value_and_army, empty):
    found = {
        space: (game.spaces[space].value, game.units(space).get(kind, {}).get("infantry", 0))
        for space in held_by(game, kind)
    }
    assert found == {**value_and_army, **dict.fromkeys(empty, (0, 0))}


@pytest.mark.rule("europe1940.victory.cities")
def test_the_eleven_victory_cities(game):
    found = {s.victory_city: (name, game.owner(name)) for name, s in game.spaces.items() if s.victory_city}
    assert found == {
        "Berlin": ("Germany", "Germany"),
        "Warsaw": ("Poland", "Germany"),
        "Rome": ("Southern Italy", "Italy"),
        "Washington": ("Eastern United States", "United States"),
        "London": ("United Kingdom", "United Kingdom"),
        "Ottawa": ("Ontario", "United Kingdom"),
        "Cairo": ("Egypt", "United Kingdom"),
        "Paris": ("France", "France"),
        "Moscow": ("Russia", "Soviet Union"),
        "Leningrad": ("Novgorod", "Soviet Union"),
        "Stalingrad": ("Volgograd", "Soviet Union"),
    }


@pytest.mark.rule("europe1940.capital.list")
def test_the_six_capitals(game):
    assert {power: [e.capital for e in game.owners[power].economies] for power in game.powers} == {
        "Germany": ["Germany"],
        "Soviet Union": ["Russia"],
        "United States": ["Eastern United States"],
        "United Kingdom": ["United Kingdom"],
        "Italy": ["Southern Italy"],
        "France": ["France"],
    }


@pytest.mark.rule("europe1940.convoy.conditions")
def test_the_seventeen_convoy_zones(game):
    assert {name for name, space in game.spaces.items() if "convoy" in space.tags} == zones(
        70, 71, 72, 80, 82, 85, 89, 93, 97, 98, 99, 101, 105, 106, 109, 119, 125
    )
