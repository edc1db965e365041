"""The Classic board, setup and unit table, against the house rules' own figures."""

import json
from collections import Counter

import pytest

import sandbox as sb

USSR, GERMANY, UK, JAPAN, US = POWERS = "Soviet Union", "Germany", "United Kingdom", "Japan", "United States"


@pytest.fixture(scope="module")
def game():
    return sb.new_game("classic_house", seed=1)


@pytest.fixture(scope="module")
def unaltered():
    return sb.new_game("classic_house", seed=1, options={"unaltered_board": True})


def names(text):
    """A name that ends in ~ is a sea zone's."""
    return {name.replace("~", " Sea Zone") for name in text.split(", ")}


def borders(game, space):
    return {a if b == space else b for a, b in game.tables.links.select("a", "b").rows() if space in (a, b)}


def holding(game, unit):
    return {
        space: (power, n)
        for space, power, n in game.tables.units.filter(unit=unit).select("space", "power", "count").rows()
    }


@pytest.mark.rule("classic_house.board.size")
def test_size(game):
    assert Counter(space.kind for space in game.spaces.values()) == {"land": 70, "sea": 62}


@pytest.mark.rule("classic_house.board.income")
def test_income_and_cash(game):
    assert [game.production(power) for power in POWERS] == [24, 32, 30, 25, 36]
    assert [game.treasury(power) for power in POWERS] == [24, 32, 30, 25, 36]


@pytest.mark.rule("classic_house.board.capitals", "classic_house.board.air_transports")
def test_capitals_and_their_air_transports(game):
    capitals = dict(zip(["Russia", GERMANY, UK, JAPAN, "Eastern US"], POWERS, strict=True))
    assert dict(game.tables.spaces.drop_nulls("capital_of").select("space", "capital_of").rows()) == capitals
    assert not any(space.victory_city for space in game.spaces.values())
    assert holding(game, "air_transport") == {space: (power, 1) for space, power in capitals.items()}


@pytest.mark.rule("classic_house.board.air_transports")
def test_the_other_starting_units(game):
    kinds = "infantry", "tank", "fighter", "bomber", "transport", "submarine", "carrier", "battleship"
    count = Counter()
    for power, unit, n in game.tables.units.select("power", "unit", "count").rows():
        count[power, unit] += n
    assert {power: [count[power, kind] for kind in kinds] for power in POWERS} == {
        USSR: [19, 4, 2, 0, 1, 1, 0, 0],
        GERMANY: [24, 10, 5, 1, 2, 2, 0, 1],
        UK: [10, 3, 3, 1, 3, 1, 0, 2],
        JAPAN: [19, 1, 5, 1, 2, 1, 1, 2],
        US: [11, 1, 4, 1, 2, 1, 1, 1],
    }


@pytest.mark.rule("classic_house.board.canals")
def test_canals(game):
    assert {name: {a, b} for a, b, name in game.tables.links.drop_nulls("passage").rows()} == {
        "Panama Canal": names("Caribbean~, West Panama~"),
        "Suez Canal": names("East Mediterranean~, Red~"),
    }


SPLITS = {
    "Eastern Canada": "Eastern Canada, Western Canada, Eastern US~, Labrador~",
    "Labrador": "Eastern Canada, Eastern Canada~, North Atlantic~, West Spain~, Eire~",
    "Eire": "Eire, United Kingdom, Western Europe, Labrador~, West Spain~, North~",
    "North": "United Kingdom, Western Europe, Germany, Finland-Norway, Eire~, Baltic~, Karelia~",
    "Red": "Anglo-Egyptian Sudan, Italian East Africa, Saudi Arabia, Syria-Iraq, East Mediterranean~, "
    "Mozambique~, Arabian~",
    "Arabian": "Italian East Africa, Saudi Arabia, Persia, Red~, India~, West Indian Ocean~",
    "Tasman": "New Zealand, North Australia~, South Australia~, Solomon Islands~, New Zealand~",
    "New Zealand": "New Zealand, Tasman~, Solomon Islands~, South Pacific~, East Pacific~, Peru~, "
    "South Argentina~",
}


@pytest.mark.rule("classic_house.board.splits", "classic_house.ruling.splits_on")
def test_the_split_zones(game):
    assert {zone: borders(game, f"{zone} Sea Zone") for zone in SPLITS} == {
        z: names(n) for z, n in SPLITS.items()
    }
    assert "sea zones" in game.reconstructed


@pytest.mark.rule("classic_house.board.germany_coast", "classic_house.ruling.belgium")
def test_germany_gains_a_coast_and_nothing_else_changes(game, unaltered):
    assert borders(game, GERMANY) - borders(unaltered, GERMANY) == {"North Sea Zone"}
    assert borders(game, GERMANY) >= names("North~, Baltic~")
    assert borders(game, "Western Europe") - borders(unaltered, "Western Europe") == {"Eire Sea Zone"}
    assert (game.spaces[GERMANY].value, game.spaces["Western Europe"].value) == (10, 6)


@pytest.mark.rule("classic_house.ruling.splits_on")
def test_the_unaltered_board(unaltered, tmp_path):
    unaltered.save(tmp_path / "game.json")
    for game in (unaltered, sb.load(tmp_path / "game.json")):
        assert len(game.spaces) == 128 and not game.reconstructed
        assert borders(game, "North Sea Zone") == names(
            "Eire, United Kingdom, Western Europe, Finland-Norway, Eastern Canada~, West Spain~, Baltic~, "
            "Karelia~"
        )
        assert game.units("North Sea Zone") == {UK: {"battleship": 1, "destroyer": 1, "transport": 1}}


def test_the_unaltered_map_joins_the_halves_and_bars_the_lost_coast(game, unaltered):
    split, whole = (json.loads(each._rules.data.map) for each in (game, unaltered))

    def area(drawing, zone):
        runs = drawing["spaces"][f"{zone} Sea Zone"]["d"].replace("Z", "").split("M")[1:]
        rings = [[tuple(map(float, point.split(","))) for point in run.split()] for run in runs]
        sizes = sorted(
            abs(sum(x * v - u * y for (x, y), (u, v) in zip(ring, [*ring[1:], ring[0]], strict=True))) / 2
            for ring in rings
        )
        return sizes[-1] - sum(sizes[:-1])

    assert whole["spaces"].keys() == unaltered.spaces.keys()
    assert area(whole, "Red") == pytest.approx(area(split, "Red") + area(split, "Arabian"), rel=0.02)
    assert [line["pair"] for line in whole["barred"]] == [[GERMANY, "North Sea Zone"]]


@pytest.mark.rule("classic_house.board.british_fleet")
def test_the_british_fleet_starts_in_the_east(game):
    assert game.units("North Sea Zone") == {UK: {"battleship": 1, "transport": 1}}
    assert game.units("Labrador Sea Zone") == {UK: {"transport": 1}}
    assert game.units("Eastern Canada Sea Zone") == {}


EVERYWHERE = "United Kingdom, Germany, Japan, Eastern US, Western US"


@pytest.mark.rule(
    "classic_house.board.tank_factories",
    "classic_house.board.plane_factories",
    "classic_house.board.ports",
    "classic_house.board.aa_guns",
)
@pytest.mark.parametrize(
    ("unit", "elsewhere"),
    [
        ("tank_factory", "Russia, Karelia S.S.R."),
        ("plane_factory", "Russia, Southern Europe"),
        ("aa_gun", "Russia, Karelia S.S.R., Southern Europe, Western Europe"),
        (
            "port",
            "Hawaiian Islands, Philippines, India, Soviet Far East, Karelia S.S.R., Southern Europe, "
            "Western Europe",
        ),
    ],
)
def test_installations(game, unit, elsewhere):
    assert holding(game, unit) == {
        space: (game.owner(space), 1) for space in names(EVERYWHERE) | names(elsewhere)
    }


@pytest.mark.rule("classic_house.board.german_infantry", "classic_house.ruling.four_infantry")
def test_german_infantry(game):
    for space in ("Finland-Norway", "Ukraine S.S.R.", "Western Europe", "Eastern Europe"):
        assert holding(game, "infantry")[space] == (GERMANY, 4)


@pytest.mark.rule("classic_house.board.destroyers")
def test_destroyers(game):
    fleets = {
        US: "Eastern US~, Western US~",
        UK: "Eire~, India~",
        GERMANY: "Baltic~, Central Mediterranean~",
        USSR: "Soviet Far East~",
        JAPAN: "Philippines~, Caroline Islands~, Japan~",
    }
    assert holding(game, "destroyer") == {
        z: (power, 1) for power, zones in fleets.items() for z in names(zones)
    }


@pytest.mark.rule("classic_house.board.neutrals", "classic_house.neutral.values")
def test_neutrals(game):
    small = "Afghanistan, Eire, Mongolia, Saudi Arabia, Angola, Mozambique, Rio de Oro"
    table = {name: (1, {"infantry": 1}) for name in names(small)} | {
        "Argentina-Chile": (3, {"infantry": 2}),
        "Peru": (2, {"infantry": 2}),
        "Spain": (4, {"infantry": 3, "tank": 1}),
        "Sweden": (3, {"infantry": 2}),
        "Switzerland": (3, {"infantry": 2, "fighter": 1}),
        "Venezuela-Colombia": (3, {"infantry": 2, "tank": 1}),
        "Turkey": (3, {"infantry": 2, "tank": 1}),
    }
    neutrals = {name: space for name, space in game.spaces.items() if space.owner == "Neutrals"}
    assert {name: (space.value, game.units(name)["Neutrals"]) for name, space in neutrals.items()} == table
    assert {name for name, space in neutrals.items() if "native_transport" in space.tags} == {
        "Argentina-Chile",
        "Sweden",
    }
    assert sum(space.value for space in game.spaces.values()) == 175


@pytest.mark.rule("classic_house.board.names")
def test_proper_names_answer_to_the_old_spellings(game):
    spellings = {
        "Columbia": "Venezuela-Colombia",
        "Rio del Oro": "Rio de Oro",
        "Anglo Sudan Egypt": "Anglo-Egyptian Sudan",
        "Syria Jordan": "Syria-Iraq",
        "French Indo China": "French Indo-China",
        "South Europe": "Southern Europe",
        "East US Sea Zone": "Eastern US Sea Zone",
        "Congo": "Belgian Congo",
        "Cuba": "West Indies",
        "Antartic Sea Zone": "Antarctic Sea Zone",
        "Carribean Sea Zone": "Caribbean Sea Zone",
        "West Mediteranean Sea Zone": "West Mediterranean Sea Zone",
        "South Compass Sea Zone": "South Indian Ocean Sea Zone",
        "Indian Ocean Sea Zone": "India Sea Zone",
    }
    assert {old: game._names.spaces.find(old) for old in spellings} == spellings


UNITS = """
infantry        3  3  3  2  4  -  1 2 1
marine          -  -  -  -  5  2  3 2 1
commando        -  -  4  -  -  2  2 2 1
home_guard      -  -  -  3  -  2  1 4 1
ss_troop        4  -  -  -  -  2  2 3 2
tank            4  5  5  5  6  -  3 2 2
panzer          5  -  -  -  -  2  4 3 2
artillery       4  5  5  5  6  -  2 3 1
fighter         7  8  9  9  7  -  3 3 4
jet            10 11 11 12 10  4  4 4 6
bomber         13 11 13 12 12  -  4 1 4
heavy_bomber   16 14 16 15 15  2  4 2 6
air_transport   7  5  7  6  6  -  0 0 4
submarine       5  6  7  9  8  -  2 2 2
supersub        8  9 10 12 11  3  3 3 2
transport       8  6  7  9  8  -  0 0 2
destroyer       9  7  8 10  9  -  3 2 2
carrier        17 13 15 19 17  -  1 3 2
battleship     20 16 18 22 20  -  4 4 2
"""


@pytest.mark.rule(
    "classic_house.unit.stats", "classic_house.unit.max", "classic_house.board.file_settings_ignored"
)
@pytest.mark.parametrize("row", UNITS.strip().splitlines(), ids=lambda row: row.split()[0])
def test_the_unit_table(game, row):
    kind, *cells = row.split()
    *prices, most, attack, defense, move = (None if cell == "-" else int(cell) for cell in cells)
    buyers = zip((GERMANY, JAPAN, UK, USSR, US), prices, strict=True)
    listed = game.tables.prices.filter(unit=kind).select("power", "price", "most").rows()
    assert set(listed) == {(power, price, most) for power, price in buyers if price}
    for power, price, _ in listed:
        unit = game.unit_types(power)[kind]
        assert (unit.cost, unit.attack, unit.defense, unit.move) == (price, attack, defense, move)
        assert unit.hits == (2 if kind == "battleship" else 1)


@pytest.mark.rule("classic_house.example.infantry_limits")
@pytest.mark.parametrize(("power", "most"), [(USSR, 11), (GERMANY, 14), (UK, 9), (JAPAN, 9), (US, 16)])
def test_the_opening_levies(game, power, most):
    game = game.copy()
    game.edit.turn(power, "purchase")
    game.edit.treasury(power, 99)
    with pytest.raises(sb.IllegalOrder, match=f"room for {most} more"):
        game.buy({"infantry": most + 1})
    before = sum(n for owner, n in holding(game, "infantry").values() if owner == power)
    game.buy({"infantry": most})
    game.end_turn()
    assert sum(n for owner, n in holding(game, "infantry").values() if owner == power) == before + most


def test_an_installation_adds_its_cost_to_the_unit_value():
    game = sb.new_game("classic_house", seed=1)
    before = game.standings[GERMANY]["unit_value"]
    game.edit.add("1 tank factory", "Ukraine S.S.R.")
    # 4 for each of the territory's 3 IPCs.
    assert game.standings[GERMANY]["unit_value"] == before + 12
    assert game.tables.units.filter(space="Ukraine S.S.R.", unit="tank_factory")["value"].item() == 12
