"""Facts of the Anniversary II board, written out apart from the data."""

import shutil
from collections import Counter
from pathlib import Path

import pytest

import sandbox as sb

DATA = Path(__file__).parent.parent / "data" / "anniversary2"
ADDED = {
    "Malaya": "French Indo-China Thailand, Sea Zone 36, Sea Zone 37",
    "Korea": "Manchuria, Sea Zone 62",
    "Pripet Marshes": "East Poland, Belorussia, Eastern Ukraine",
    "Ural Mountains": "Archangel, Russia, Urals",
    "Tian Shan": "Kazakh S.S.R., Novosibirsk, Chinghai",
}


def names(text):
    return {name.strip() for name in text.split(",")}


@pytest.fixture(scope="module")
def game():
    return sb.new_game("anniversary2", seed=1)


@pytest.fixture(scope="module")
def spaces(game):
    return {row["space"]: row for row in game.tables.spaces.to_dicts()}


def tagged(spaces, tag):
    return {name for name, row in spaces.items() if tag in row["tags"]}


def test_five_spaces_and_fourteen_borders_are_added_to_the_standard_board(game, spaces):
    assert {name: set(game.graph[name]) for name in ADDED} == {name: names(v) for name, v in ADDED.items()}
    standard = game.graph.subgraph(spaces.keys() - ADDED.keys())
    assert Counter(spaces[name]["kind"] for name in standard) == {"land": 97, "sea": 65}
    assert (standard.number_of_edges(), game.graph.number_of_edges()) == (407, 421)


@pytest.mark.parametrize("region", ["Pripet Marshes", "Ural Mountains", "Tian Shan"])
def test_a_new_region_changes_no_distance(game, region):
    assert game.graph.subgraph(game.graph[region]).number_of_edges() == 3


def test_the_powers_keep_their_standard_land_and_income(spaces):
    held = {
        row["owner"]: [r["value"] for r in spaces.values() if r["owner"] == row["owner"]]
        for row in spaces.values()
    }
    assert {power: (len(values), sum(values)) for power, values in held.items() if power} == {
        "Germany": (9, 31),
        "Soviet Union": (17, 30),
        "Japan": (8 + 1, 17),  # with Korea
        "United Kingdom": (26 + 1 - 1, 43),  # with Malaya, and without Saudi Arabia
        "Italy": (3, 10),
        "United States": (13, 40),
        "China": (7, 7),
    }


@pytest.mark.rule("anniversary2.region.impassable")
def test_the_five_regions(spaces):
    assert tagged(spaces, "impassable") == names(
        "Himalaya, Tian Shan, Ural Mountains, Sahara, Pripet Marshes"
    )


def test_the_islands_are_the_territories_with_one_sea_zone_for_a_neighbour(game, spaces):
    islands = names(
        "Borneo, Caroline Islands, East Indies, Formosa, Greenland, Hawaiian Islands, Iceland, Iwo Jima, "
        "Japan, Midway, New Guinea, New Zealand, Okinawa, Philippine Islands, Solomon Islands, "
        "Wake Island, West Indies"
    )
    assert tagged(spaces, "island") == islands
    assert {name for name in spaces if [spaces[n]["kind"] for n in game.graph[name]] == ["sea"]} == islands


def test_the_axis_start_with_nine_of_the_twenty_five_cities(spaces):
    extra = names("Norway, Bulgaria Romania, Manchuria, Egypt, Malaya, Union of South Africa, Brazil")
    cities = {name: row["side"] for name, row in spaces.items() if row["victory_city"]}
    assert tagged(spaces, "extra_city") == extra <= cities.keys()
    assert Counter(cities.values()) == {"Axis": 9, "Allies": 16}


@pytest.mark.rule("anniversary2.asgun.sites", "anniversary2.ruling.asgun_nine")
def test_nine_guns_stand_on_coasts(game, spaces):
    guns = game.tables.units.filter(unit="anti_ship_gun").select("space", "power", "count").rows()
    owners = {
        "United Kingdom": "Gibraltar, United Kingdom, Malaya, Western Canada",
        "Germany": "Norway, Northwestern Europe",
        "Japan": "Caroline Islands",
        "United States": "Wake Island",
        "Strict neutrals": "Turkey",
    }
    assert sorted(guns) == sorted(
        (site, power, 1) for power, sites in owners.items() for site in names(sites)
    )
    assert all(any(spaces[other]["kind"] == "sea" for other in game.graph[site]) for site, *_ in guns)


@pytest.mark.rule("anniversary2.asgun.crossings")
def test_the_crossings_are_listed_and_drawn(game):
    covered = [(gun, int(a.split()[-1]), int(b.split()[-1])) for a, b, gun, _ in game.tables.crossings.rows()]
    assert sorted(covered) == [
        ("Gibraltar", 12, 13),
        ("Northwestern Europe", 6, 7),
        ("Norway", 5, 6),
        ("Turkey", 14, 16),
        ("Turkey", 15, 16),
        ("United Kingdom", 6, 7),
    ]
    line = game.branch()
    line.edit.remove("1 anti-ship gun", "Turkey")
    dashes = [each.map().svg.count('<path class="crossing" d="M') for each in (game, line)]
    assert dashes == [6 + 1, 4 + 1]  # one is in the legend


@pytest.mark.rule("anniversary2.neutral.kinds")
def test_the_thirteen_neutrals(game):
    table = game.tables.neutrals.select("space", "value", "affiliated_with", "units", "navy")
    assert {space: rest for space, *rest in table.rows()} == {
        "Turkey": [2, [], 8, "1 destroyer"],
        "Sweden": [2, [], 4, "1 cruiser"],
        "Switzerland": [1, [], 3, None],
        "Eire": [0, [], 1, None],
        "Peruvian Central": [1, [], 1, None],
        "Spain": [2, ["Germany", "Soviet Union"], 7, "1 destroyer"],
        "Argentina Chile": [2, ["Italy", "United States"], 2, None],
        "Mongolia": [0, ["Soviet Union"], 2, None],
        "Saudi Arabia": [1, ["United Kingdom"], 1, None],
        "Northern South America": [1, ["United States"], 1, None],
        "Afghanistan": [0, ["Japan"], 2, None],
        "Angola": [1, [], 0, None],
        "Mozambique": [1, [], 0, None],
    }
    axis, allies = ["Germany", "Japan", "Italy"], ["Soviet Union", "United Kingdom", "United States", "China"]
    hostile = {space: to for space, to in game.tables.neutrals.select("space", "hostile_to").rows() if to}
    assert hostile == dict.fromkeys(names("Mongolia, Saudi Arabia, Northern South America"), axis) | {
        "Afghanistan": allies
    }


@pytest.mark.parametrize(
    ("file", "old", "new", "complaint"),
    [
        ("neutrals.yaml", "Turkey:", "Switzerland:", "neutrals.yaml, navy of Switzerland: it has no coast"),
        ("neutrals.yaml", "unit: cruiser", "unit: tank", "navy of Sweden: there is no ship called 'tank'"),
        (
            "neutrals.yaml",
            ": Japan",
            ": Japn",
            "neutrals.yaml: there is no power called 'Japn'. Did you mean",
        ),
        ("crossings.yaml", "Zone 13", "Zone 14", "Gibraltar: Sea Zone 14 is not a sea zone that borders"),
    ],
)
def test_a_mistake_in_an_edited_board_is_named(tmp_path, file, old, new, complaint):
    folder = shutil.copytree(DATA, tmp_path / "board")
    (folder / file).write_text((DATA / file).read_text(encoding="utf-8").replace(old, new), encoding="utf-8")
    with pytest.raises(sb.SandboxError, match=complaint):
        sb.new_game(folder)


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        (("Switzerland", "1 cruiser"), "not a neutral with a coast"),
        (("Norway", "1 cruiser"), "not a neutral with a coast"),
        (("Sweden", "1 cruiser, 1 tank"), "only ships, and not 1 tank"),
        (("Sweden", "2 cruisers", "Germany"), "cannot belong to Germany"),
    ],
)
def test_an_impossible_navy_is_refused(game, arguments, complaint):
    with pytest.raises(sb.SandboxError, match=complaint):
        game.edit.navy(*arguments)
    assert game.navy("Sweden") == {"cruiser": 1}
