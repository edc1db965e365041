"""Our Cold War 1955 board meets the rulebook's facts and our own design, read straight from its files.

A test named `fact_N` checks board fact N of the reconstruction brief. Facts 4 to 6, 21, 29 and 30 are not
about the board.
"""

import csv
import json
from collections import Counter, defaultdict
from pathlib import Path

import networkx as nx
import pytest
import yaml

FOLDER = Path(__file__).parents[1] / "data" / "coldwar1955"


def read_rows(name):
    with (FOLDER / name).open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


def names(text):
    return {name.strip() for name in text.split(",")}


SPACE_ROWS, LINKS, SETUP, MINOR_ROWS = (
    read_rows(f"{name}.csv") for name in ("spaces", "links", "setup", "minors")
)
LAND = {row["space"]: row for row in SPACE_ROWS if row["kind"] == "land"}
SEA = {row["space"] for row in SPACE_ROWS if row["kind"] == "sea"}
SIDE = {row["minor"]: row["side"] for row in MINOR_ROWS}
OWNER = {name: row["owner"] for name, row in LAND.items()}
VALUE = {name: int(row["value"]) for name, row in LAND.items()}
CITIES = {row["victory_city"]: name for name, row in LAND.items() if row["victory_city"]}
JUNGLES = {name for name, row in LAND.items() if "jungle" in row["tags"].split()}
WORLD = nx.Graph((row["a"], row["b"]) for row in LINKS)

PACT, NATO, CHINA = MAJORS = ("Warsaw Pact", "NATO", "China")
CAPITALS = ("Moscow", "Eastern United States", "Kiangsu")
MINOR_LAND = {name for name in LAND if OWNER[name] not in MAJORS}
COMPLEXES = {"minor_complex", "major_complex"}
FACILITIES = COMPLEXES | {"air_base", "naval_base", "research_center"}
PRICES = {
    "land": {"infantry": 3, "mechanized_infantry": 4, "rocket_artillery": 5, "tank": 6, "aaa": 5},
    "air": {"fighter": 10, "attack_aircraft": 12, "bomber": 14},
    "sea": {
        "heavy_cruiser": 16,
        "carrier": 18,
        "light_cruiser": 12,
        "destroyer": 8,
        "submarine": 6,
        "transport": 6,
    },
}
STATES = {
    "Ukrainian SSR": ["Western Ukraine", "Crimea", "Eastern Ukraine"],
    "Georgian SSR": ["Georgia"],
    "Belorussian SSR": ["Belorussia"],
    "Kazakh SSR": ["Western Kazakh S.S.R.", "Omsk", "Eastern Kazakh S.S.R."],
    "Uzbek SSR": ["Uzbek S.S.R."],
    "Union of Baltic SSRs": ["Baltic States"],
    "Karelo-Finnish SSR": ["Karelia", "Murmansk"],
    "People's Republic of Bulgaria": ["Bulgaria"],
    "Socialist Republic of Romania": ["Romania"],
    "German Democratic Republic": ["East Germany", "Bavaria"],
    "Hungarian Soviet Republic": ["Hungary"],
    "Polish People's Republic": ["East Poland", "West Poland"],
}


def land_of(power):
    return {name for name in LAND if OWNER[name] == power}


def neighbours(*spaces):
    return nx.node_boundary(WORLD, spaces)


def units(space, power):
    return {row["unit"]: int(row["count"]) for row in SETUP if (row["space"], row["power"]) == (space, power)}


def army(territory):
    return sum(count for unit, count in units(territory, OWNER[territory]).items() if unit not in FACILITIES)


def sites(*kinds):
    return {row["space"] for row in SETUP if row["unit"] in kinds}


def worth(power, domain):
    return sum(
        PRICES[domain].get(row["unit"], 0) * int(row["count"]) for row in SETUP if row["power"] == power
    )


def waters_without(*links):
    return nx.restricted_view(WORLD.subgraph(SEA), [], links)


def test_nothing_is_listed_twice():
    assert len(SPACE_ROWS) == len(LAND) + len(SEA)
    assert len(LINKS) == WORLD.number_of_edges()
    assert nx.number_of_selfloops(WORLD) == 0
    assert len(SETUP) == len({(row["space"], row["power"], row["unit"]) for row in SETUP})
    assert len(MINOR_ROWS) == len(SIDE) == len({row["code"] for row in MINOR_ROWS})


def test_fact_1_the_board_is_one_world_with_one_ocean():
    assert set(WORLD) == set(LAND) | SEA
    assert nx.is_connected(WORLD)
    assert nx.is_connected(WORLD.subgraph(SEA))


def test_fact_2_values_run_from_0_to_9():
    assert (min(VALUE.values()), max(VALUE.values())) == (0, 9)


@pytest.mark.parametrize(
    ("power", "territories", "income"), [(NATO, 58, 124), (PACT, 40, 99), (CHINA, 14, 28)]
)
def test_fact_3_each_major_has_its_income(power, territories, income):
    assert (len(land_of(power)), sum(VALUE[name] for name in land_of(power))) == (territories, income)


def test_the_minors_hold_the_rest_of_180_territories():
    assert (len(LAND), len(MINOR_LAND), sum(VALUE[name] for name in MINOR_LAND)) == (180, 68, 85)
    assert {OWNER[name] for name in MINOR_LAND} <= set(SIDE)


def test_facts_7_to_11_the_22_cities():
    held = defaultdict(dict)
    for city, territory in CITIES.items():
        held[OWNER[territory]][city] = territory
    assert sum(bool(row["victory_city"]) for row in SPACE_ROWS) == 22
    assert held == {
        NATO: {
            "Washington D.C.": "Eastern United States",
            "New York City": "Northeastern United States",
            "Los Angeles": "Western United States",
            "London": "United Kingdom",
            "Paris": "France",
            "Rome": "Italy",
            "Hong Kong": "Hong Kong",
            "Sydney": "New South Wales",
        },
        PACT: {
            "Moscow": "Moscow",
            "Leningrad": "Leningrad",
            "Volgograd": "Volgograd",
            "Berlin": "East Germany",
            "Warsaw": "East Poland",
            "Sevastopol": "Crimea",
            "Almaty": "Eastern Kazakh S.S.R.",
        },
        CHINA: {"Shanghai": "Kiangsu", "Peking": "Hopei", "Changchun": "Manchuria"},
        "India": {"New Delhi": "New Delhi"},
        "Japan": {"Tokyo": "Japan"},
        "Sweden": {"Stockholm": "Stockholm"},
        "Egypt": {"Cairo": "Egypt"},
    }


def test_fact_12_the_autonomous_states_in_secession_order():
    states = yaml.safe_load((FOLDER / "states.yaml").read_text(encoding="utf-8"))
    assert [(state["name"], state["territories"]) for state in states] == list(STATES.items())
    assert [OWNER[name] for state in states for name in state["territories"]] == [PACT] * 19


def test_fact_13_states_are_whole_and_only_some_border_each_other():
    assert all(nx.is_connected(WORLD.subgraph(territories)) for territories in STATES.values())
    ukraine = neighbours(*STATES["Ukrainian SSR"])
    assert {"Belorussia", "Romania"} <= ukraine
    assert not {"Georgia", "Bulgaria"} & ukraine


def test_fact_14_the_germanies():
    assert OWNER["West Germany"] == NATO
    assert {"West Germany", "Bavaria"} <= neighbours("East Germany")


def test_fact_15_nine_minors_have_several_territories_and_the_others_are_named_after_theirs():
    holdings = {OWNER[name]: land_of(OWNER[name]) for name in MINOR_LAND}
    assert {minor: land for minor, land in holdings.items() if land != {minor}} == {
        "Mexico": names("Mexico, Yucatan"),
        "Sweden": names("Sweden, Stockholm"),
        "Finland": names("Finland, Lapland"),
        "Algeria": names("Algiers, Southern Algeria"),
        "Libya": names("Tripolitania Libya, Cyrenaica Libya, Libya"),
        "India": names("Kashmir, Bombay, New Delhi, Madras, United Provinces"),
        "Bangladesh": names("West Bengal, East Bengal"),
        "Mongolia": names("Bayan-Olgii, Zavkhan, Govi-Altay, Tov"),
        "Indonesia": names("Sumatra, Java, Borneo, Sunda Islands, Indonesian New Guinea"),
    }


@pytest.mark.parametrize(
    ("side", "minors"),
    [
        ("NATO", "Mexico, Panama, South Vietnam"),
        ("Communist", "Mongolia, Iraq, North Vietnam"),
        ("", "Finland, India, Iran, Cambodia"),
        # The rest are our choice.
        ("NATO", "Japan, South Korea, Taiwan, Libya, Spain, Israel, Saudi Arabia, Pakistan, Cuba, Nicaragua"),
        ("Communist", "North Korea"),
        ("", "Sweden, Algeria, Bangladesh, Indonesia, Egypt, Afghanistan, Yugoslavia, Austria, Burma"),
        ("", "Angola, Ethiopia, Congo, Syria, North Yemen, Chile"),
    ],
)
def test_facts_15_to_17_alignments(side, minors):
    assert {minor: SIDE[minor] for minor in names(minors) if land_of(minor)} == dict.fromkeys(
        names(minors), side
    )


def test_fact_18_north_vietnam_borders_the_rest_of_indochina():
    assert OWNER["Thailand"] == NATO
    assert names("South Vietnam, Cambodia, Thailand") <= neighbours("North Vietnam")


def test_fact_19_the_armies_in_vietnam():
    assert units("North Vietnam", "North Vietnam") == {"infantry": 6}
    assert units("South Vietnam", "North Vietnam") == {"infantry": 4}
    assert units("South Vietnam", "South Vietnam") == {"infantry": 6}
    assert units("South Vietnam", NATO) == {"infantry": 2, "tank": 1}
    abroad = {row["space"] for row in SETUP if row["space"] in LAND and row["power"] != OWNER[row["space"]]}
    assert abroad == {"South Vietnam"}


def test_fact_20_the_jungles():
    expected = """North Vietnam, South Vietnam, Cambodia, Thailand, Burma, Malaya, Sumatra, Borneo,
        Indonesian New Guinea, Yucatan, Nicaragua, Congo, Brazil"""
    assert names(expected) == JUNGLES


def test_fact_22_minors_have_small_armies_and_some_have_facilities_and_aircraft():
    assert {name for name in MINOR_LAND if not 1 <= army(name) <= 6} == set()
    for kind in ("minor_complex", "air_base", "naval_base", "fighter"):
        assert sites(kind) & MINOR_LAND, kind


def test_fact_23_the_other_named_territories():
    named = """Turkey, Gibraltar, Morocco, Denmark, Norway, United Kingdom, Normandy, Malaya, Fiji,
        New Hebrides, Marianas Island"""
    assert names(named) <= land_of(NATO)
    assert names("Czechoslovakia, Albania") <= land_of(PACT)


@pytest.mark.parametrize(
    ("zones", "gate"),
    [(("NP-34", "NA-23"), "Panama"), (("I-1", "M-12"), "Egypt"), (("M-9", "M-10"), "Turkey")],
)
def test_facts_24_and_25_one_territory_spans_each_canal_and_the_turkish_straits(zones, gate):
    assert WORLD.has_edge(*zones)
    assert set(zones) <= neighbours(gate)


@pytest.mark.parametrize(
    ("zones", "shores"),
    [
        (("NA-22", "M-4"), ("Gibraltar", "Morocco")),
        (("B-1", "B-2"), ("Denmark", "Norway")),
        (("NA-9", "NA-10"), ("United Kingdom", "Normandy")),
        (("I-7", "SP-1"), ("Malaya", "Sumatra")),
    ],
)
def test_facts_24_and_25_the_shores_of_the_other_straits_have_no_land_border(zones, shores):
    assert WORLD.has_edge(*zones)
    assert all(WORLD.has_edge(zones[0], shore) for shore in shores)
    assert not WORLD.has_edge(*shores)


@pytest.mark.parametrize(
    ("passages", "enclosed"),
    [
        ([("B-1", "B-2")], {"B-2", "B-3"}),
        ([("M-9", "M-10")], {"M-10"}),
        ([("NA-22", "M-4"), ("I-1", "M-12")], {f"M-{number}" for number in range(1, 13)}),
    ],
)
def test_fact_24_the_passages_alone_lead_to_the_inner_seas(passages, enclosed):
    assert nx.node_connected_component(waters_without(*passages), min(enclosed)) == enclosed


def test_fact_24_the_way_round_panama_is_cape_horn():
    assert {"Chile", "Argentina"} <= neighbours(
        *nx.shortest_path(waters_without(("NP-34", "NA-23")), "NP-34", "NA-23")
    )
    pacific = {zone for zone in SEA if zone.startswith(("NP-", "SP-"))}
    assert {zone for zone in neighbours(*pacific) if zone.startswith("NA-")} == {"NA-23"}


def test_fact_24_the_way_round_dover_is_north_of_scotland():
    detours = list(nx.all_shortest_paths(waters_without(("NA-9", "NA-10")), "NA-9", "NA-10"))
    assert all(len(set(detour) & neighbours("Scotland")) >= 3 for detour in detours)


def test_fact_24_malacca_is_the_short_way_from_the_indian_ocean_to_the_pacific():
    assert list(nx.all_shortest_paths(waters_without(), "I-6", "SP-1")) == [["I-6", "I-7", "SP-1"]]


def test_fact_26_islands():
    assert neighbours("Fiji") == neighbours("New Hebrides") == {"SP-16"}
    assert neighbours("Marianas Island") == {"NP-20"}
    assert all(neighbours(name) & set(LAND) for name in neighbours("NP-5") - SEA)


def test_fact_26_an_unnamed_island_is_drawn_in_np_5():
    shapely = pytest.importorskip("shapely")

    def rings(path_data):
        runs = [run.rstrip("Z").split() for run in path_data.split("M")[1:]]
        return [shapely.Polygon([tuple(map(float, point.split(","))) for point in run]) for run in runs]

    drawn = json.loads((FOLDER / "map.json").read_text(encoding="utf-8"))
    (zone,) = rings(drawn["spaces"]["NP-5"]["d"])
    assert any(zone.contains(islet.centroid) for islet in rings(drawn["scenery"]))


def test_fact_27_the_108_sea_zones():
    oceans = {"NP": 34, "SP": 16, "NA": 23, "SA": 8, "M": 12, "I": 12, "B": 3}
    assert {f"{ocean}-{number + 1}" for ocean, zones in oceans.items() for number in range(zones)} == SEA


def test_fact_28_the_minors_that_can_come_into_being_have_no_land():
    neutral = set(STATES) - {"German Democratic Republic"} | {"Hungary"}
    expected = dict.fromkeys(neutral, "") | {"West Arabia": "Communist", "Communist Angola": "Communist"}
    assert {minor: side for minor, side in SIDE.items() if not land_of(minor)} == expected


def test_fact_31_facilities_obey_the_site_rules():
    assert {row["count"] for row in SETUP if row["unit"] in FACILITIES} == {"1"}
    assert not sites("minor_complex") & sites("major_complex")
    assert min(VALUE[name] for name in sites("minor_complex")) >= 2
    assert min(VALUE[name] for name in sites("major_complex")) >= 3
    assert all(neighbours(name) & SEA for name in sites("naval_base"))
    assert sites("research_center") <= set(CITIES.values())


def test_the_majors_facilities():
    assert set(CAPITALS) <= sites("major_complex") & sites("air_base")
    assert set(CITIES.values()) - MINOR_LAND <= sites(*COMPLEXES)
    centres = names("Washington D.C., Los Angeles, London, Moscow, Leningrad, Volgograd, Shanghai, Peking")
    assert sites("research_center") == {CITIES[city] for city in centres}


def test_every_unit_starts_where_it_could_stay():
    assert {row["unit"] for row in SETUP} == FACILITIES.union(*PRICES.values())
    assert sites(*PRICES["land"], *FACILITIES) <= set(LAND)
    assert sites(*PRICES["sea"]) <= SEA
    for zone in sites(*PRICES["sea"], *PRICES["air"]) & SEA:
        (power,) = {row["power"] for row in SETUP if row["space"] == zone}
        fleet = Counter(units(zone, power))
        assert sum(fleet[kind] for kind in PRICES["air"]) <= fleet["carrier"] * 2, zone


@pytest.mark.parametrize(("power", "total"), [(NATO, 620), (PACT, 500), (CHINA, 150)])
def test_forces_are_worth_about_five_turns_of_income(power, total):
    assert sum(worth(power, domain) for domain in PRICES) == pytest.approx(total, rel=0.02)


@pytest.mark.parametrize(("domain", "strongest"), [("land", PACT), ("air", NATO), ("sea", NATO)])
def test_the_pact_leads_on_land_and_nato_elsewhere(domain, strongest):
    assert all(worth(strongest, domain) > worth(power, domain) for power in MAJORS if power != strongest)


@pytest.mark.parametrize(
    ("start", "city", "least", "most"),
    [("Moscow", "Washington D.C.", 13, 24), ("Moscow", "London", 7, 12), ("Cuba", "Washington D.C.", 1, 6)],
)
def test_missile_distances(start, city, least, most):
    assert least <= nx.shortest_path_length(WORLD, start, CITIES[city]) <= most


@pytest.mark.parametrize("power", MAJORS)
def test_each_major_can_afford_a_certain_political_conquest_of_three_minors(power):
    """Six payments cannot fail. Each costs at most twice the value, plus the army."""
    income = sum(VALUE[name] for name in land_of(power))
    targets = neighbours(*land_of(power)) & MINOR_LAND
    assert len({OWNER[name] for name in targets if 6 * (2 * VALUE[name] + army(name)) <= income}) >= 3


def test_the_cards_find_what_they_act_on():
    assert "fighter" in units("Egypt", "Egypt")
    assert "Western Ukraine" in sites(*COMPLEXES)
    assert VALUE["Western Ukraine"] >= 2
    assert all(VALUE[name] >= 1 for name in names("Congo, Ethiopia, Cambodia"))
    assert all(
        units(name, name)["infantry"] >= 2 for name in names("Taiwan, North Yemen, Saudi Arabia, Angola")
    )
    assert army("Hungary") >= 3


def test_the_worked_examples_can_be_set_up():
    assert [(VALUE[name], army(name)) for name in ("Iraq", "Iran", "Tov")] == [(3, 3), (2, 4), (1, 1)]
    assert neighbours("Tov") & land_of(CHINA)
    assert len(neighbours("Bulgaria") & land_of(NATO)) == 2
    assert not neighbours("Romania") & land_of(NATO)


def test_the_rulebooks_misspellings_are_aliases():
    for name, alias in {"Malaya": "Maylay", "Volgograd": "Volograd", "Sunda Islands": "Suda Island"}.items():
        assert alias in LAND[name]["aliases"].split(";")
