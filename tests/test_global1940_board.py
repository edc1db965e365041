"""The facts of the Global 1940 board, setup and research charts."""

from collections import Counter

import pytest

import sandbox as sb

STARTING_INCOME = {
    "Germany": 30,
    "Soviet Union": 37,
    "Japan": 26,
    "United States": 52,
    "China": 12,
    "UK Europe": 28,
    "UK Pacific": 17,
    "Italy": 10,
    "ANZAC": 10,
    "France": 19,
}
CHARTS = {
    1: "advanced_artillery rockets paratroopers factory_production war_bonds improved_mechanized_infantry",
    2: "super_submarines jet_fighters shipyards radar long_range_aircraft heavy_bombers",
}


def names(text):
    return {name.strip() for name in text.split(",")}


def zones(*numbers):
    return {f"Sea Zone {number}" for number in numbers}


UK_PACIFIC = names(
    "Borneo, Burma, Ceylon, Fiji, Gilbert Islands, India, Kwangtung, Malaya, Samoa, Shan State, West India"
)


@pytest.fixture(scope="module")
def game():
    return sb.new_game("global1940", seed=1)


@pytest.fixture(scope="module")
def borders(game):
    return game.graph


def held_by(game, owner):
    return {space for space in game.spaces if game.owner(space) == owner}


def tagged(game, tag):
    return {name for name, space in game.spaces.items() if tag in space.tags}


@pytest.mark.rule("global1940.setup.sides")
def test_nine_powers_on_two_sides(game):
    assert {power: game.owners[power].side for power in game.powers} == {
        **dict.fromkeys(names("Germany, Japan, Italy"), "Axis"),
        **dict.fromkeys(names("Soviet Union, United States, China, United Kingdom, ANZAC, France"), "Allies"),
    }


@pytest.mark.rule("global1940.politics.initial")
def test_the_opening_wars(game):
    european_axis, western_allies = {"Germany", "Italy"}, {"United Kingdom", "ANZAC", "France"}
    assert {power: set(game.enemies(power)) for power in game.powers} == {
        **dict.fromkeys(european_axis, western_allies),
        **dict.fromkeys(western_allies, european_axis),
        "Japan": {"China"},
        "China": {"Japan"},
        "Soviet Union": set(),
        "United States": set(),
    }


@pytest.mark.rule("global1940.setup.income")
def test_the_board_adds_up_to_the_ten_starting_incomes(game):
    income = Counter()
    for power in game.powers:
        for space in held_by(game, power):
            british = "UK Pacific" if space in UK_PACIFIC else "UK Europe"
            income[british if power == "United Kingdom" else power] += game.spaces[space].value
    assert income == STARTING_INCOME
    assert {economy: game.treasury(economy) for economy in STARTING_INCOME} == STARTING_INCOME


@pytest.mark.rule("global1940.setup.units")
def test_opening_territories_and_pieces(game):
    pieces = Counter()
    for space in game.spaces:
        for owner, units in game.units(space).items():
            pieces[owner if owner in game.powers else "neutrals"] += sum(units.values())
    assert pieces.pop("neutrals") == 67 + 6
    assert {power: (len(held_by(game, power)), count) for power, count in pieces.items()} == {
        "Germany": (9, 87),
        "Soviet Union": (33, 71),
        "Japan": (17, 94),
        "United States": (17, 54),
        "China": (12, 18),
        "United Kingdom": (26 + 11, 91),
        "Italy": (9, 46),
        "ANZAC": (10, 23),
        "France": (14, 32),
    }


@pytest.mark.rule("global1940.setup.extra_units")
def test_the_units_that_global_adds(game):
    assert game.units("Amur") == game.units("Buryatia") == {"Soviet Union": {"infantry": 6}}
    assert game.units("Sakha") == {"Soviet Union": {"infantry": 6, "aaa": 2}}
    assert game.units("Egypt")["ANZAC"] == {"infantry": 2}
    assert game.units("Egypt")["United Kingdom"]["infantry"] == 1


@pytest.mark.rule("global1940.setup.units", "global1940.us.minor_complexes")
def test_opening_complexes(game):
    def sites(kind):
        return {space for space in game.spaces if any(kind in own for own in game.units(space).values())}

    assert sites("major_complex") == names(
        "France, Germany, Northern Italy, Russia, United Kingdom, Western Germany, Japan, India"
    )
    assert sites("minor_complex") == names(
        "Normandy/Bordeaux, Novgorod, Quebec, Southern France, Southern Italy, Ukraine, Volgograd,"
        "Union of South Africa, New South Wales,"
        "Eastern United States, Central United States, Western United States"
    )


@pytest.mark.rule("global1940.map.joined")
def test_every_space_is_on_exactly_one_map(game):
    europe, pacific = tagged(game, "europe"), tagged(game, "pacific")
    assert europe ^ pacific == set(game.spaces)
    assert zones(*range(1, 64)) <= pacific
    assert zones(*range(64, 129)) <= europe
    assert len(set(game.spaces) - tagged(game, "impassable")) == 202 + 128


@pytest.mark.rule("global1940.map.joined", "global1940.map.land_links", "global1940.map.sea_links")
def test_the_borders_between_the_maps(game, borders):
    pacific = tagged(game, "pacific")
    seams = {space: set(borders[space]) & pacific for space in borders if space not in pacific}
    assert {space: across for space, across in seams.items() if across} == {
        "Alberta/Saskatchewan/Manitoba": {"British Columbia"},
        "Central United States": {"Western United States"},
        "South Eastern Mexico": {"Mexico"},
        "Sea Zone 64": zones(11, 28, 51),
        "Sea Zone 65": zones(51),
        "Sea Zone 66": zones(51, 52),
        "West India": {"India"},
        "Kazakhstan": {"Sikang", "Tsinghai"},
        "Novosibirsk": {"Kansu", "Timguska", "Tsinghai"},
        "Urals": {"Evenkiyskiy", "Timguska"},
        "Sea Zone 74": zones(58, 59),
        "Sea Zone 75": zones(58),
        "Sea Zone 78": zones(39, 40, 58),
        "Sea Zone 79": zones(39),
    }


@pytest.mark.rule("global1940.base.victory_cities")
def test_the_pacific_victory_cities(game):
    cities = {name: space.victory_city for name, space in game.spaces.items() if space.victory_city}
    assert {city: name for name, city in cities.items() if name in tagged(game, "pacific")} == {
        "Tokyo": "Japan",
        "Shanghai": "Kiangsu",
        "Hong Kong": "Kwangtung",
        "Manila": "Philippines",
        "Calcutta": "India",
        "Sydney": "New South Wales",
        "Honolulu": "Hawaiian Islands",
        "San Francisco": "Western United States",
    }
    assert len(cities) == 11 + 8
    assert held_by(game, "Japan") & cities.keys() == {"Japan", "Kiangsu"}


@pytest.mark.rule("global1940.capital.list")
def test_the_capitals(game):
    assert {
        e.name: e.capital for power in game.powers for e in game.owners[power].economies if e.capital
    } == {
        "Germany": "Germany",
        "Soviet Union": "Russia",
        "Japan": "Japan",
        "United States": "Eastern United States",
        "UK Europe": "United Kingdom",
        "UK Pacific": "India",
        "Italy": "Southern Italy",
        "ANZAC": "New South Wales",
        "France": "France",
    }


def test_the_pacific_convoy_zones(game):
    assert tagged(game, "convoy") & tagged(game, "pacific") == zones(
        1, 6, 10, 19, 20, 26, 35, 36, 37, 39, 41, 42, 43, 44, 54, 62, 63
    )


@pytest.mark.rule("global1940.base.kamikaze_zones")
def test_the_kamikaze_zones(game):
    assert tagged(game, "kamikaze") == zones(6, 17, 19, 20, 22, 35)


@pytest.mark.rule("global1940.base.china_territories", "global1940.base.flying_tigers")
def test_chinas_territories_and_its_one_fighter(game):
    free = names(
        "Anhwe, Chahar, Hopei, Hunan, Kansu, Kweichow, Shensi, Sikang, Suiyuan, Szechwan, Tsinghai, Yunnan"
    )
    occupied = names("Manchuria, Jehol, Shantung, Kiangsu, Kiangsi, Kwangsi")
    assert {name for name, space in game.spaces.items() if space.original_owner == "China"} == free | occupied
    assert held_by(game, "China") == free
    assert occupied <= held_by(game, "Japan")
    fighters = {space: game.units(space).get("China", {}).get("fighter") for space in free}
    assert {space: count for space, count in fighters.items() if count} == {"Szechwan": 1}


@pytest.mark.rule("global1940.base.dutch_status")
def test_the_dutch_hold_five_territories_and_nothing_else(game):
    values = {space: game.spaces[space].value for space in held_by(game, "Dutch")}
    assert values == {"Java": 4, "Sumatra": 4, "Celebes": 3, "Dutch New Guinea": 0, "Suriname": 0}
    assert not any(game.units(space) for space in values)
    assert "Dutch" not in game.powers


@pytest.mark.rule("global1940.mongolia.strict")
def test_mongolia_its_armies_and_its_neighbours(game, borders):
    armies = {
        "Olgiy": 2,
        "Buyant-Uhaa": 2,
        "Dzavhan": 1,
        "Ulaanbaatar": 1,
        "Central Mongolia": 0,
        "Tsagaan-Olom": 0,
    }
    mongolia, strict = tagged(game, "mongolia"), held_by(game, "Strict neutrals")
    assert {s: game.units(s).get("Strict neutrals", {}).get("infantry", 0) for s in mongolia} == armies
    assert mongolia <= strict
    assert len(strict - mongolia) == 22
    assert {other for space in mongolia for other in borders[space]} - mongolia == names(
        "Amur, Buryatia, Yakut S.S.R., Yenisey, Timguska, Manchuria, Jehol, Chahar, Suiyuan, Kansu"
    )


@pytest.mark.rule("global1940.base.himalayas")
def test_nobody_controls_the_himalayas(game):
    assert game.owner("Himalayas") is None


@pytest.mark.rule("global1940.ruling.north_america")
def test_north_america(game):
    assert tagged(game, "north_america") == names(
        "Alberta/Saskatchewan/Manitoba, New Brunswick/Nova Scotia, Newfoundland/Labrador, Ontario, Quebec,"
        "Eastern United States, Central United States, South Eastern Mexico, Central America, West Indies,"
        "Greenland, British Columbia, Alaska, Aleutian Islands, Western United States, Mexico"
    )


@pytest.mark.rule("global1940.uk.territory_split", "global1940.uk.split_exceptions")
def test_the_pacific_economy_is_its_map_with_west_india_and_without_north_america(game):
    land = {name for name in tagged(game, "pacific") if game.owner(name)}
    assert tagged(game, "uk_pacific") == land - tagged(game, "north_america") | {"West India"}
    assert tagged(game, "uk_pacific") & held_by(game, "United Kingdom") == UK_PACIFIC


@pytest.mark.rule("global1940.politics.us_pacific")
def test_the_ten_zones_barred_to_the_us_fleet_at_the_start(borders):
    game, barred = sb.new_game("global1940", seed=1), set()
    game.edit.turn("US", "noncombat_move")
    for zone in sorted(zones(*range(1, 64))):
        start = min(set(borders[zone]) & zones(*range(1, 64)))
        game.edit.add("1 submarine", start, "US")
        try:
            game.move("1 submarine", start, zone)
        except sb.IllegalOrder as refusal:
            assert refusal.rule == "global1940.politics.us_pacific"
            barred.add(zone)
        else:
            game.undo()
        game.undo()
    assert barred == zones(6, 17, 19, 20, 22, 32, 33, 34, 36, 37)


@pytest.mark.rule("global1940.research.breakthrough")
@pytest.mark.parametrize("chart", CHARTS)
@pytest.mark.parametrize("face", range(1, 7))
def test_each_face_of_each_chart_gives_its_technology(chart, face):
    game = sb.new_game("global1940", seed=1, options={"research": True})
    game.load_dice([6, face])
    game.research(dice=1)
    game.answer(f"chart {chart}")
    assert game.technologies("Germany") == [CHARTS[chart].split()[face - 1]]
