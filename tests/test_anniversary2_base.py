"""The setup, units, research, objectives and victory, against tables written out apart from the data."""

import shutil
from pathlib import Path

import pytest

import sandbox as sb

DATA = Path(__file__).parent.parent / "data" / "anniversary2"
ALL_TECHNOLOGIES = {
    "Army Doctrine": ["paratroopers", "advanced_artillery", "mechanized_infantry"],
    "Naval Technology": ["super_submarines", "shipyards", "radar"],
    "Combat Aviation": ["jet_fighters", "long_range_aircraft", "heavy_bombers"],
    "Infrastructure": ["factory_production", "rockets", "war_bonds"],
}


def new_game(power="", phase=None, overrides=None, **options):
    game = sb.new_game("anniversary2", seed=1, options=options, overrides=overrides)
    if power:
        game.edit.turn(power, phase)
    return game


def names(text):
    return [name.strip() for name in text.split(",")]


def hand_over(game, spaces, power):
    for space in spaces:
        game.edit.clear(space)
        game.edit.owner(space, power)


# Setup and units


@pytest.mark.rule("anniversary2.base.setup")
def test_cash_equals_production_and_the_armies_are_those_of_1941():
    game = new_game()
    start = {"Germany": 31, "USSR": 30, "Japan": 17, "UK": 43, "Italy": 10, "US": 40, "China": 0}
    assert {power: game.treasury(power) for power in start} == start
    assert {power: game.production(power) for power in start} == start
    assert game.units("Poland") == {"Germany": {"infantry": 4, "artillery": 1, "tank": 2, "fighter": 1}}
    assert game.units("Libya") == {
        "Germany": {"infantry": 1, "artillery": 1, "tank": 1},
        "Italy": {"infantry": 2},
    }
    assert game.units("Yunnan") == {"China": {"infantry": 1, "fighter": 1}}


STANDARD = {
    "infantry": (3, 1, 2, 1, 1),
    "artillery": (4, 2, 2, 1, 1),
    "tank": (5, 3, 3, 2, 1),
    "aa_gun": (6, 0, 0, 1, 1),
    "industrial_complex": (15, 0, 0, 0, 1),
    "fighter": (10, 3, 4, 4, 1),
    "bomber": (12, 4, 1, 6, 1),
    "submarine": (6, 2, 1, 2, 1),
    "transport": (7, 0, 0, 2, 1),
    "destroyer": (8, 2, 2, 2, 1),
    "cruiser": (12, 3, 3, 2, 1),
    "carrier": (14, 1, 2, 2, 1),
    "battleship": (20, 4, 4, 2, 2),
}
SPECIAL = dict.fromkeys(names("general, airborne, commando, marine, hero"), (3, 1, 2, 1, 1)) | {
    "armored_transport": (6, 0, 1, 2, 1),
    "improved_transport": (6, 0, 0, 2, 1),
    "capital_battleship": (17, 4, 4, 2, 2),
    "flagship_carrier": (11, 1, 2, 2, 2),
    "escort_cruiser": (10, 3, 3, 2, 1),
    "depth_destroyer": (7, 2, 2, 2, 1),
    "aerial_transport": (7, 0, 0, 8, 1),
    "atomic_bomb": (12, 0, 0, 1, 1),
    "atomic_site": (5, 0, 0, 0, 1),
}
"""With Improved Shipyards."""


def numbers(game, kinds, power=None):
    types = game.unit_types(power)
    return {
        k: (types[k].cost, types[k].attack, types[k].defense, types[k].move, types[k].hits) for k in kinds
    }


def costs(game, kinds, power="Germany"):
    return [game.unit_types(power)[kind].cost for kind in names(kinds)]


@pytest.mark.rule("anniversary2.base.unit_stats", "anniversary2.units.stats")
def test_the_unit_table():
    game = new_game()
    assert numbers(game, STANDARD) == STANDARD
    assert costs(game, "armored_transport, escort_cruiser, depth_destroyer") == [7, 12, 8]
    game.edit.tech("Germany", "shipyards")
    game.edit.tech("Germany", "long_range_aircraft")
    assert numbers(game, SPECIAL, "Germany") == SPECIAL


@pytest.mark.rule("anniversary2.base.tech_shipyards", "anniversary2.base.tech_range")
def test_shipyards_and_long_range_aircraft_change_only_their_owners_units():
    game, ships = new_game(), "battleship, carrier, cruiser, destroyer, transport, submarine"
    game.edit.tech("Germany", "shipyards")
    game.edit.tech("Germany", "long_range_aircraft")
    assert costs(game, ships) == [17, 11, 10, 7, 6, 5]
    assert costs(game, ships, "Italy") == [20, 14, 12, 8, 7, 6]
    assert [game.unit_types("Germany")[kind].move for kind in ("fighter", "bomber")] == [6, 8]


@pytest.mark.rule("anniversary2.ruling.prices")
def test_a_special_unit_costs_what_its_parent_does_until_it_is_priced_itself():
    game = new_game("Germany", "purchase", {"prices": {"infantry": 4, "escort cruiser": 15}})
    game.edit.tech("Germany", "shipyards")
    assert costs(game, "marine, escort_cruiser, cruiser, depth_destroyer") == [4, 15, 10, 7]
    game.buy("1 general")
    assert game.treasury("Germany") == 27


def test_a_parent_must_be_a_standard_unit(tmp_path):
    folder = shutil.copytree(DATA, tmp_path / "board")
    units = folder / "units.csv"
    units.write_text(
        units.read_text().replace(",cruiser,", ",crusier,").replace("cruiser,crusier", "cruiser,cruiser")
    )
    with pytest.raises(sb.FileError, match=r"units.csv.*'crusier'. Did you mean cruiser"):
        sb.new_game(folder)


@pytest.mark.rule("anniversary2.units.prerequisites")
@pytest.mark.parametrize(
    ("unit", "needs"),
    [
        ("airborne, 1 infantry", "paratroopers"),
        ("commando, 1 infantry", "advanced_artillery"),
        ("marine, 1 infantry", "mechanized_infantry"),
        ("hero", "war_bonds"),
        ("improved transport", "shipyards"),
        ("capital battleship", "shipyards"),
        ("flagship carrier", "shipyards"),
        ("escort cruiser", "radar"),
        ("depth destroyer", "radar"),
        ("aerial transport", "long_range_aircraft"),
        ("aerial transport", "heavy_bombers"),
    ],
)
def test_a_special_unit_needs_its_technology(unit, needs):
    game = new_game()
    for technology in game.technology_chart.keys() - {needs}:
        game.edit.tech("Germany", technology)
    game.edit.turn("Germany", "purchase")
    with pytest.raises(sb.IllegalOrder) as refusal:
        game.buy(f"1 {unit}")
    assert refusal.value.rule == "anniversary2.units.prerequisites"
    game.edit.tech("Germany", needs)
    game.load_dice("6")
    game.edit.turn("Germany", "purchase")
    game.buy(f"1 {unit}")


@pytest.mark.rule("anniversary2.units.limits", "anniversary2.ruling.limits")
@pytest.mark.parametrize(
    ("unit", "limit", "space"),
    [
        ("hero", 3, "Poland"),
        ("armored transport", 1, "sz63"),
        ("improved transport", 4, "sz63"),
        ("capital battleship", 2, "sz63"),
        ("flagship carrier", 2, "sz63"),
        ("escort cruiser", 4, "sz63"),
        ("depth destroyer", 4, "sz63"),
        ("aerial transport", 2, "Poland"),
    ],
)
def test_a_limit_is_per_power_counts_unplaced_units_and_is_freed_by_a_loss(unit, limit, space):
    game = new_game()
    for technology in game.technology_chart:
        game.edit.tech("Germany", technology)
    game.edit.add(f"{limit} {unit}", space, "Germany")
    game.edit.add(f"{limit} {unit}", space, "Italy")
    game.edit.treasury("Germany", 99)
    game.load_dice("6")
    game.edit.turn("Germany", "purchase")
    for lost in (False, True):
        if lost:
            game.edit.remove(f"1 {unit}", space, "Germany")
            game.buy(f"1 {unit}")
        with pytest.raises(sb.IllegalOrder) as refusal:
            game.buy(f"1 {unit}")
        assert refusal.value.rule == "anniversary2.units.limits"


def test_a_system_that_is_off_has_no_units():
    game = new_game("Germany", "purchase", generals=False, anti_ship_guns=False)
    assert not {"general", "anti_ship_gun"} & set(game.tables.units["unit"])
    with pytest.raises(sb.IllegalOrder, match="the option generals is off"):
        game.buy("1 general")


@pytest.mark.rule("anniversary2.ruling.island")
def test_islands_are_the_territories_within_one_sea_zone():
    game = new_game()
    islands = {name for name, space in game.spaces.items() if "island" in space.tags}
    assert islands == set(
        names(
            "Borneo, Caroline Islands, East Indies, Formosa, Greenland, Hawaiian Islands, Iceland, Iwo Jima, "
            "Japan, Midway, New Guinea, New Zealand, Okinawa, Philippine Islands, Solomon Islands, "
            "Wake Island, West Indies"
        )
    )


@pytest.mark.rule("anniversary2.ruling.china_not_a_nation")
def test_china_has_no_turn_research_or_general():
    game = new_game()
    assert set(game.tables.units.filter(power="China")["unit"]) == {"infantry", "fighter"}
    with pytest.raises(sb.IllegalEdit, match="played in the turn of United States"):
        game.edit.turn("China")
    with pytest.raises(sb.IllegalEdit, match="China does no research"):
        game.edit.tokens("China", 1, "Infrastructure")


def test_the_bot_of_the_united_states_plays_china():
    game = new_game("US")
    game.play(bots={"US": "general", "Axis": None})
    assert (game.round, game.power) == (2, "Germany")


def test_china_does_not_repeat_the_dice_of_the_united_states():
    game = new_game("US", "combat_move")
    game.edit.add("200 infantry", "Kiangsu")
    game.edit.add("10 infantry", "Hupeh", "US")
    game.edit.add("10 infantry", "Hupeh", "China")
    for _ in ("US", "China"):
        game.move("10 infantry", "Hupeh", "Kiangsu")
        game.end_phase()
    rolls = [
        e.data["rolls"][0]["dice"] for e in game.log if e.kind == "roll" and e.data["side"] == "attacker"
    ]
    assert len(rolls) == 2 and rolls[0] != rolls[1]


def test_a_reserve_can_be_edited_and_is_saved(tmp_path):
    game = new_game()
    game.edit.reserve("USSR", "2 tanks")
    game.save(tmp_path / "game.json")
    game = sb.load(tmp_path / "game.json")
    assert game.tables.reserves.rows() == [("Soviet Union", "tank", 2, 5)]
    game.end_turn()
    game.skip_to("mobilize")
    game.place("2 tanks", "Caucasus")
    assert game.tables.reserves.is_empty()


# Research


@pytest.mark.rule("anniversary2.research.areas", "anniversary2.ruling.research_pick")
@pytest.mark.parametrize(("area", "technologies"), ALL_TECHNOLOGIES.items())
def test_each_face_of_the_die_picks_from_the_area(area, technologies):
    game, found = new_game(), []
    for face in range(1, 7):
        line = game.copy()
        line.load_dice([6, face])
        line.research(area)
        found += line.technologies("Germany")
    assert found == [technology for technology in technologies for _ in range(2)]


def test_tokens_are_edited_within_their_limits():
    game = new_game()
    with pytest.raises(sb.IllegalEdit, match="at most 6"):
        game.edit.tokens("Japan", 7, "Infrastructure")
    with pytest.raises(sb.IllegalEdit, match="Name the area"):
        game.edit.tokens("Japan", 2)
    with pytest.raises(sb.UnknownName, match="research area"):
        game.research("radar")
    game.edit.tokens("Japan", 2, "naval")
    assert game.tables.tokens.filter(power="Japan").row(0)[1:] == (
        2,
        "Naval Technology",
        6,
        pytest.approx(11 / 36),
    )


# Objectives


def bonus(game, name):
    return game.tables.objectives.filter(rule=f"anniversary2.base.objective_{name}")["amount"].item()


def check_objective(name, ally, enemy, needed, spaces, amount=5):
    """Each run of just enough of the territories, held by an ally, meets it; one fewer does not."""
    game, spaces = new_game(), names(spaces)
    for zone in ("sz13", "sz14", "sz15"):
        game.edit.clear(zone)
    hand_over(game, spaces, enemy)
    for start in range(len(spaces)):
        line, held = game.copy(), (spaces * 2)[start : start + needed]
        hand_over(line, held[1:], ally)
        assert bonus(line, name) == 0, held[1:]
        hand_over(line, held[:1], ally)
        assert bonus(line, name) == amount, held
    hand_over(game, spaces, ally)
    assert bonus(game, name) == amount


@pytest.mark.rule(
    "anniversary2.base.objective_germany_core",
    "anniversary2.base.objective_germany_east",
    "anniversary2.base.objective_germany_cities",
)
def test_the_objectives_of_germany():
    check_objective(
        "germany_core", "Italy", "UK", 6, "Germany, France, Northwestern Europe, Poland, Hungary, Romania"
    )
    check_objective(
        "germany_east", "Italy", "USSR", 3, "Baltic States, East Poland, Belorussia, Ukraine, Eastern Ukraine"
    )
    check_objective("germany_cities", "Japan", "USSR", 1, "Karelia, Caucasus")


@pytest.mark.rule("anniversary2.base.objective_soviet_archangel", "anniversary2.base.objective_soviet_europe")
def test_the_objectives_of_the_soviet_union():
    check_objective(
        "soviet_europe", "UK", "Germany", 3, "Norway, Finland, Poland, Romania, Hungary, Balkans", 10
    )
    game = new_game()
    game.edit.add("1 infantry", "Persia", "USSR")
    assert bonus(game, "soviet_archangel") == 5
    game.edit.add("1 fighter", "Yakut", "US")
    assert bonus(game, "soviet_archangel") == 0
    game.undo()
    hand_over(game, ["Archangel"], "UK")
    assert bonus(game, "soviet_archangel") == 0


@pytest.mark.rule(
    "anniversary2.base.objective_japan_mainland",
    "anniversary2.base.objective_japan_islands",
    "anniversary2.base.objective_japan_outer",
    "anniversary2.victory.split_objectives",
)
def test_the_objectives_of_japan():
    check_objective("japan_mainland", "Germany", "UK", 4, "Manchuria, Korea, Kiangsu, Indochina")
    check_objective(
        "japan_islands",
        "Italy",
        "UK",
        4,
        "Kwangtung, East Indies, Borneo, Philippines, New Guinea, Solomon Islands",
    )
    check_objective("japan_outer", "Germany", "UK", 1, "Hawaii, Australia, India")


@pytest.mark.rule(
    "anniversary2.base.objective_uk_empire",
    "anniversary2.base.objective_uk_japan",
    "anniversary2.base.objective_uk_europe",
)
def test_the_objectives_of_the_united_kingdom():
    check_objective(
        "uk_empire",
        "US",
        "Italy",
        6,
        "Eastern Canada, Western Canada, Gibraltar, Egypt, Australia, South Africa",
    )
    check_objective(
        "uk_japan", "US", "Japan", 1, "Japan, Okinawa, Iwo Jima, Formosa, Caroline Islands, Indochina"
    )
    check_objective("uk_europe", "USSR", "Italy", 1, "France, Balkans")
    game = new_game()
    hand_over(game, names("Manchuria, Korea, Kiangsu"), "UK")
    assert bonus(game, "uk_japan") == 0


@pytest.mark.rule("anniversary2.base.objective_italy_sea", "anniversary2.base.objective_italy_shores")
def test_the_objectives_of_italy():
    check_objective("italy_sea", "Germany", "UK", 4, "Italy, Balkans, Morocco, Libya")
    check_objective("italy_shores", "Germany", "UK", 3, "Egypt, Trans-Jordan, France, Gibraltar")
    game = new_game()
    for zone in ("sz13", "sz14", "sz15"):
        game.edit.add("1 submarine, 1 transport", zone, "UK")
        assert bonus(game, "italy_sea") == 5
        game.edit.add("1 destroyer", zone, "US")
        assert bonus(game, "italy_sea") == 0
        game.undo()


@pytest.mark.rule(
    "anniversary2.base.objective_us_home",
    "anniversary2.base.objective_us_pacific",
    "anniversary2.base.objective_us_philippines",
    "anniversary2.base.objective_us_france",
)
def test_the_objectives_of_the_united_states():
    check_objective("us_home", "UK", "Japan", 3, "Western US, Central US, Eastern US")
    check_objective("us_pacific", "UK", "Japan", 3, "Midway, Wake Island, Hawaii, Solomon Islands")
    check_objective("us_philippines", "UK", "Japan", 1, "Philippines")
    check_objective("us_france", "UK", "Germany", 1, "France")


@pytest.mark.rule("anniversary2.ruling.split_any")
def test_a_divided_territory_counts_once_and_only_whole(tmp_path):
    folder = shutil.copytree(DATA, tmp_path / "board")
    settings = folder / "settings.yaml"
    settings.write_text(settings.read_text().replace("Manchuria: [Korea]", "Ukraine: [Caucasus]"))
    game = sb.new_game(folder)
    hand_over(game, names("Baltic States, Ukraine, Caucasus"), "Germany")
    assert bonus(game, "germany_east") == 0
    hand_over(game, ["East Poland"], "Germany")
    assert bonus(game, "germany_east") == 5
    hand_over(game, ["Caucasus"], "USSR")
    assert bonus(game, "germany_east") == 0


# Victory

AXIS_CITIES = names("Germany, France, Poland, Italy, Japan, Kiangsu")
ALLIED_CITIES = names(
    "Russia, Karelia S.S.R., Caucasus, United Kingdom, Eastern Canada, India, Australia, Kwangtung, "
    "Western United States, Hawaiian Islands, Philippine Islands, Eastern United States"
)
EXTRA_CITIES = names("Norway, Bulgaria Romania, Manchuria, Egypt, Malaya, Union of South Africa, Brazil")


@pytest.mark.rule("anniversary2.base.victory_cities")
def test_the_cities_at_the_start():
    game = new_game()
    cities = {name for name, space in game.spaces.items() if space.victory_city}
    assert cities == {*AXIS_CITIES, *ALLIED_CITIES, *EXTRA_CITIES}
    held = game.tables.victory_tiers.filter(tier="Honorable Victory").select("side", "held")
    assert held.rows() == [("Axis", 6), ("Allies", 12)]


def after_a_round(cities, power="Japan", **options):
    game = new_game("US", "noncombat_move", **options)
    hand_over(game, cities, power)
    game.end_turn()
    return game.result


@pytest.mark.rule("anniversary2.victory.tiers", "anniversary2.ruling.victory_target")
@pytest.mark.parametrize(
    ("target", "cities", "title"),
    [
        ("armistice", ALLIED_CITIES[:6], "Armistice"),
        ("projected", ALLIED_CITIES[:7], "Projected Victory"),
        ("honorable", ALLIED_CITIES[:9], "Honorable Victory"),
        ("strategic", ALLIED_CITIES, "Strategic Victory"),
        ("new_world_order", ALLIED_CITIES + EXTRA_CITIES, "New World Order Victory"),
    ],
)
def test_each_tier_can_be_the_target(target, cities, title):
    result = after_a_round(cities, victory=target)
    assert (result.winner, result.condition.split(",")[0]) == ("Axis", title)
    assert after_a_round(cities[:-1], victory=target) is None


@pytest.mark.rule("anniversary2.victory.extra_cities", "anniversary2.ruling.victory_target")
def test_worked_example_14_and_the_result_names_the_highest_tier():
    assert after_a_round(ALLIED_CITIES[:8] + EXTRA_CITIES) is None
    assert after_a_round(ALLIED_CITIES[:9] + EXTRA_CITIES).condition.startswith(
        "Honorable Victory, with 15 of the 18"
    )
    assert after_a_round(ALLIED_CITIES).condition.startswith("Strategic Victory")
    assert after_a_round(ALLIED_CITIES + EXTRA_CITIES).condition.startswith("New World Order")


@pytest.mark.rule("anniversary2.ruling.armistice")
def test_the_allies_need_thirteen_when_the_target_is_an_armistice():
    assert after_a_round([], victory="armistice") is None
    result = after_a_round(["Kiangsu"], "China", victory="armistice")
    assert (result.winner, result.condition.split(",")[0]) == ("Allies", "Projected Victory")


@pytest.mark.rule("anniversary2.base.victory_check")
def test_fifteen_cities_win_only_as_the_round_ends():
    game = new_game("Italy", "noncombat_move")
    hand_over(game, names("France, Poland, Kiangsu"), "UK")
    game.end_turn()
    assert (game.power, game.winner) == ("United States", None)
    game.end_turn()
    assert game.winner == "Allies"


def test_the_chart_shows_every_tier_and_marks_the_one_that_wins():
    figure = sb.charts.victory_cities(new_game())
    captions = {note.text for note in figure.layout.annotations}
    assert {
        "Armistice, Axis only: 12",
        "Honorable Victory: Axis or Allies win with 15",
        "New World Order Victory: 25",
    } <= captions
    assert [trace.y[0] for trace in figure.data if trace.mode != "markers"][:4] == [6, 12, 9, 16]


# The combat phase


@pytest.mark.rule("anniversary2.ruling.combat_order")
def test_one_turn_with_every_step_of_the_combat_phase():
    game = new_game()
    for technology in ("rockets", "long_range_aircraft"):
        game.edit.tech("UK", technology)
    game.edit.tech("Germany", "radar")
    hand_over(game, ["Northwestern Europe", "East Poland"], "UK")
    for space in names("Baltic States, Belorussia, Ukraine, Eastern Ukraine"):
        hand_over(game, [space], "Germany")
        game.edit.add("1 infantry", space)
    for units, space, power in [
        ("1 infantry", "East Poland", "UK"),
        ("30 tanks", "Northwestern Europe", "UK"),
        ("1 atomic bomb", "United Kingdom", "UK"),
        ("9 submarines", "sz13", "UK"),
        ("1 submarine", "sz6", "UK"),
        ("1 carrier, 1 fighter", "sz13", "Italy"),
    ]:
        game.edit.add(units, space, power)
    game.edit.clear("sz5")
    game.edit.turn("UK", "combat_move")
    game.move("30 tanks", "Northwestern Europe", "France")
    game.raid_convoy("1 submarine", "sz6", "sz5")
    game.move("1 destroyer", "sz12", "sz13")
    game.raid("1 bomber", "United Kingdom", "Germany")
    game.atomic_strike("United Kingdom", "Norway")
    game.end_phase()
    assert game.pending.kind == "intercept"
    log = game.skip_to("noncombat_move")
    signs = [
        "Norway",
        "raids Germany",
        "attacks Sea Zone 13",
        "convoy",
        "attacks France",
        "French infantry",
        "East Poland is besieged",
    ]
    firsts = [next(index for index, event in enumerate(log) if sign in event.text) for sign in signs]
    assert firsts == sorted(firsts)


def test_a_game_is_saved_and_its_odds_are_read_in_the_middle_of_chinas_attack(tmp_path):
    game = new_game("US", "combat_move")
    game.edit.remove("2 infantry", "Kiangsu")
    game.end_phase()
    game.move("1 infantry", "Hupeh", "Kiangsu")
    # One infantry against one: 1/6 * 4/6 of the 1 - 5/6 * 4/6 that ends the battle.
    assert game.odds("Kiangsu").attacker_wins == pytest.approx(1 / 4)
    game.save(tmp_path / "game.json")
    game = sb.load(tmp_path / "game.json")
    game.resolve("Kiangsu", "1 infantry")
    assert (game.owner("Kiangsu"), game.pending.power, game.phase) == (
        "China",
        "United States",
        "noncombat_move",
    )
