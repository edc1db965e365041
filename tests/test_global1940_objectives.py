"""Global's national objectives: what each pays when income is collected, and each thing that spoils it."""

from typing import NamedTuple

import pytest

from sandbox.formats.scenario import Scenario, Start
from sandbox.game.scenarios import play_scenario

WESTERN_ALLIES = ("US", "UK", "France")
OIL = ("Iraq", "Persia", "Northwest Persia")


class Objective(NamedTuple):
    """One objective in an otherwise empty opening position."""

    name: str
    power: str
    economy: str = ""

    def pays(self, owners=None, *, war=(), peace=(), units=None):
        start = Start(
            board="empty",
            wars=[(self.power, enemy) for enemy in war],
            owners=owners or {},
            add=units or {},
            power=self.power,
            phase="noncombat_move",
        )
        steps = [*({"edit.war": [self.power, enemy, False]} for enemy in peace), "end_turn"]
        return self.paid_in(play_scenario(Scenario("global1940", position=start, steps=steps), self.name))

    def paid_in(self, game):
        paid = [event.data for event in game.log if event.rule == f"global1940.objective.{self.name}"]
        assert all(each["economy"] == (self.economy or self.power) for each in paid)
        return sum(each["amount"] for each in paid)

    def check_needs_each(self, spaces, holder, spoiler, bonus, **position):
        held = dict.fromkeys(spaces, holder)
        assert self.pays(held, **position) == bonus
        for space in spaces:
            assert self.pays({**held, space: spoiler}, **position) == 0, space

    def check_pays_for_each(self, spaces, holder, bonus, **position):
        assert self.pays(**position) == 0
        for space in spaces:
            assert self.pays({space: holder}, **position) == bonus, space
        assert self.pays(dict.fromkeys(spaces, holder), **position) == bonus * len(spaces)


@pytest.mark.rule("global1940.objective.germany_trade")
def test_germany_trades_until_it_fights_the_ussr():
    trade = Objective("germany_trade", "Germany")
    assert trade.pays() == trade.pays(war=["US"]) == 5
    assert trade.pays(war=["USSR"]) == 0


@pytest.mark.rule("global1940.objective.germany_cities")
def test_germany_is_paid_for_each_soviet_city_it_holds_itself():
    cities = Objective("germany_cities", "Germany")
    cities.check_pays_for_each(("Novgorod", "Volgograd", "Russia"), "Germany", 5, war=["USSR"])
    assert cities.pays({"Novgorod": "Italy"}, war=["USSR"]) == 0
    assert cities.pays({"Novgorod": "Germany"}) == 0


@pytest.mark.rule("global1940.objective.germany_caucasus")
def test_germany_is_paid_for_the_caucasus_in_any_axis_hands():
    caucasus = Objective("germany_caucasus", "Germany")
    for holder in ("Germany", "Italy", "Japan"):
        caucasus.check_needs_each(["Caucasus"], holder, "USSR", 5, war=["USSR"])
    assert caucasus.pays({"Caucasus": "Italy"}) == 0


@pytest.mark.rule("global1940.objective.germany_egypt")
def test_germany_needs_a_land_unit_in_an_axis_egypt():
    egypt, italian = Objective("germany_egypt", "Germany"), {"Egypt": "Italy"}
    garrison = {"Egypt": {"Germany": "1 infantry"}}
    egypt.check_needs_each(["Egypt"], "Italy", "UK", 5, units=garrison)
    assert egypt.pays(italian, units={"Egypt": {"Germany": "1 AAA"}}) == 5
    assert egypt.pays(italian, units={"Egypt": {"Germany": "1 fighter", "Italy": "1 tank"}}) == 0
    assert egypt.pays(italian, units=garrison, peace=["France"]) == 0


@pytest.mark.rule("global1940.objective.germany_ore")
def test_swedish_ore_needs_denmark_norway_and_a_sweden_not_with_the_allies():
    ore = Objective("germany_ore", "Germany")
    ore.check_needs_each(("Denmark", "Norway"), "Germany", "Italy", 5)
    paid = {holder: ore.pays({"Sweden": holder}) for holder in ("pro-Axis", "Italy", "pro-Allies", "UK")}
    assert paid == {"pro-Axis": 5, "Italy": 5, "pro-Allies": 0, "UK": 0}
    assert ore.pays(peace=["UK"]) == 0


@pytest.mark.rule("global1940.objective.germany_oil")
def test_germany_is_paid_for_each_oil_field_it_holds_itself():
    oil = Objective("germany_oil", "Germany")
    oil.check_pays_for_each(OIL, "Germany", 2)
    assert oil.pays({"Iraq": "Italy"}) == oil.pays({"Iraq": "Germany"}, peace=["France"]) == 0


@pytest.mark.rule("global1940.objective.ussr_lend_lease")
def test_lend_lease_needs_a_european_war_archangel_and_an_open_route():
    aid = Objective("ussr_lend_lease", "Soviet Union")
    aid.check_needs_each(["Archangel"], "USSR", "Italy", 5, war=["Italy"])
    assert aid.pays(war=["Japan"]) == 0
    assert aid.pays(war=["Germany"], units={"sz125": {"Germany": "1 transport"}}) == 5
    for raider in ("Germany", "Italy", "Japan"):
        assert aid.pays(war=["Germany"], units={"sz125": {raider: "1 submarine"}}) == 0, raider


@pytest.mark.rule("global1940.objective.ussr_lend_lease")
def test_lend_lease_stops_for_an_allied_unit_on_soviet_soil_on_either_map():
    aid, war = Objective("ussr_lend_lease", "Soviet Union"), ["Germany", "Japan"]
    assert aid.pays(war=war, units={"Russia": {"UK": "1 fighter"}}) == 0
    assert aid.pays(war=war, units={"Amur": {"France": "1 infantry"}}) == 0
    assert aid.pays({"Finland": "USSR"}, war=war, units={"Finland": {"UK": "1 fighter"}}) == 5
    assert aid.pays({"Amur": "Japan"}, war=war, units={"Amur": {"Japan": "1 infantry"}}) == 5


@pytest.mark.rule("global1940.objective.ussr_spread")
def test_the_ussr_is_paid_for_german_italian_and_pro_axis_land_only():
    spread = Objective("ussr_spread", "Soviet Union")
    spread.check_pays_for_each(("Poland", "Sicily", "Ethiopia", "Finland", "Iraq"), "USSR", 3, war=["Italy"])
    others = dict.fromkeys(("Korea", "Persia", "Sweden", "France"), "USSR")
    assert spread.pays(others, war=["Germany", "Japan"]) == 0
    assert spread.pays({"Poland": "UK"}, war=["Germany"]) == 0
    assert spread.pays({"Finland": "USSR"}, war=["Japan"]) == 0


@pytest.mark.rule("global1940.objective.ussr_berlin")
def test_berlin_pays_the_ussr_once():
    berlin = Objective("ussr_berlin", "Soviet Union")
    berlin.check_needs_each(["Germany"], "USSR", "UK", 10, war=["Germany"])
    start = Start(board="empty", wars=[("USSR", "Germany")], owners={"Germany": "USSR"}, power="USSR")
    two_turns = ["end_turn", {"edit.turn": ["USSR", "purchase", 2]}, "end_turn"]
    assert berlin.paid_in(play_scenario(Scenario("global1940", position=start, steps=two_turns), "")) == 10


@pytest.mark.rule("global1940.objective.japan_perimeter")
def test_japans_perimeter_needs_five_islands_and_a_western_war():
    perimeter = Objective("japan_perimeter", "Japan")
    islands = ("Guam", "Midway", "Wake Island", "Gilbert Islands", "Solomon Islands")
    perimeter.check_needs_each(islands, "Japan", "US", 5, war=["US"])
    for enemy in WESTERN_ALLIES:
        assert perimeter.pays(dict.fromkeys(islands, "Italy"), war=[enemy]) == 5, enemy
    assert perimeter.pays(dict.fromkeys(islands, "Japan"), war=["USSR"]) == 0


@pytest.mark.rule("global1940.objective.japan_centers")
def test_japan_is_paid_for_each_allied_centre_in_axis_hands():
    centres = Objective("japan_centers", "Japan")
    centres.check_pays_for_each(("India", "NSW", "Hawaii", "WUS"), "Japan", 5, war=["UK"])
    assert centres.pays({"India": "Germany"}, war=["France"]) == 5
    assert centres.pays({"India": "Germany"}, war=["USSR"]) == 0


@pytest.mark.rule("global1940.objective.japan_resources")
def test_the_east_indies_pay_japan_only_as_a_set():
    resources, islands = Objective("japan_resources", "Japan"), ("Sumatra", "Java", "Borneo", "Celebes")
    resources.check_needs_each(islands, "Japan", "ANZAC", 5, war=["UK"])
    assert resources.pays(dict.fromkeys(islands, "Italy"), war=["US"]) == 5
    assert resources.pays(dict.fromkeys(islands, "Italy")) == 0


def check_american_set(name, spaces, bonus):
    objective = Objective(name, "United States")
    objective.check_needs_each(spaces, "US", "UK", bonus, war=["Italy"])
    assert objective.pays(war=["Japan"]) == bonus
    assert objective.pays() == 0


@pytest.mark.rule("global1940.objective.us_homeland")
def test_the_us_at_war_is_paid_for_its_homeland():
    check_american_set("us_homeland", ("EUS", "CUS", "WUS"), 10)


@pytest.mark.rule("global1940.objective.us_outposts")
def test_the_us_at_war_is_paid_for_its_outposts():
    check_american_set("us_outposts", ("Alaska", "Aleutians", "Hawaii", "Johnston Island", "Line Islands"), 5)


@pytest.mark.rule("global1940.objective.us_americas")
def test_the_us_at_war_is_paid_for_the_americas():
    check_american_set("us_americas", ("Mexico", "Southeast Mexico", "Central America", "West Indies"), 5)


@pytest.mark.rule("global1940.objective.us_philippines")
def test_the_us_at_war_is_paid_for_the_philippines():
    check_american_set("us_philippines", ["Philippines"], 5)


@pytest.mark.rule("global1940.objective.us_france")
def test_the_us_at_war_is_paid_for_a_land_unit_in_paris():
    france, troops = Objective("us_france", "United States"), {"US": "1 infantry"}
    assert france.pays(war=["Germany"], units={"France": troops}) == 5
    assert france.pays(units={"France": troops}) == 0
    assert france.pays(war=["Germany"], units={"Normandy": troops}) == 0
    assert france.pays(war=["Germany"], units={"France": {"US": "1 fighter", "UK": "1 tank"}}) == 0


@pytest.mark.rule("global1940.objective.china_burma_road")
def test_the_burma_road_pays_china_while_allies_hold_all_of_it():
    road = Objective("china_burma_road", "China")
    road.check_needs_each(("India", "Burma", "Yunnan", "Szechwan"), "UK", "Japan", 6)
    assert road.pays() == 6
    assert road.pays(peace=["Japan"]) == 0


@pytest.mark.rule("global1940.objective.uk_europe")
def test_london_is_paid_while_the_uk_holds_all_of_its_european_economy():
    empire = Objective("uk_europe", "UK", "UK Europe")
    empire.check_needs_each(("British Columbia", "Egypt", "Cyprus", "Newfoundland"), "UK", "ANZAC", 5)
    assert empire.pays({"West India": "Italy", "Borneo": "Italy"}) == empire.pays(peace=["Germany"]) == 5
    assert empire.pays(war=["Japan"], peace=["Germany", "Italy"]) == 0


@pytest.mark.rule("global1940.objective.uk_pacific")
def test_calcutta_is_paid_for_kwangtung_and_malaya_at_war_with_japan():
    ports = Objective("uk_pacific", "UK", "UK Pacific")
    ports.check_needs_each(("Kwangtung", "Malaya"), "UK", "ANZAC", 5, war=["Japan"])
    assert ports.pays() == 0


@pytest.mark.rule("global1940.objective.italy_sea")
def test_any_allied_surface_warship_in_the_mediterranean_costs_italy_its_bonus():
    sea = Objective("italy_sea", "Italy")
    for zone in range(91, 101):
        assert sea.pays(units={f"sz{zone}": {"France": "1 destroyer"}}) == (5 if zone in (91, 100) else 0)
    assert sea.pays(units={"sz96": {"ANZAC": "1 carrier"}}) == 0
    assert sea.pays(units={"sz96": {"UK": "1 submarine, 1 transport"}, "sz95": {"Germany": "1 cruiser"}}) == 5


@pytest.mark.rule("global1940.objective.italy_empire")
def test_italy_needs_any_three_of_four_mediterranean_prizes():
    empire, prizes = Objective("italy_empire", "Italy"), {"Gibraltar", "Southern France", "Greece", "Egypt"}
    assert empire.pays(dict.fromkeys(prizes, "Italy")) == 5
    for spared in sorted(prizes):
        empire.check_needs_each(sorted(prizes - {spared}), "Germany", "UK", 5)


@pytest.mark.rule("global1940.objective.italy_africa")
def test_italy_needs_the_whole_north_african_coast():
    coast = ("Morocco", "Algeria", "Tunisia", "Libya", "Tobruk", "Alexandria")
    Objective("italy_africa", "Italy").check_needs_each(coast, "Germany", "UK", 5)


@pytest.mark.rule("global1940.objective.italy_oil")
def test_italy_is_paid_for_each_oil_field_it_holds_itself():
    oil = Objective("italy_oil", "Italy")
    oil.check_pays_for_each(OIL, "Italy", 2)
    assert oil.pays({"Iraq": "Germany"}) == 0


@pytest.mark.rule("global1940.objective.anzac_malaya")
def test_anzac_needs_all_its_own_land_and_an_allied_malaya():
    home = Objective("anzac_malaya", "ANZAC")
    home.check_needs_each(("New Britain", "New Zealand", "Victoria"), "ANZAC", "UK", 5, war=["Japan"])
    home.check_needs_each(["Malaya"], "US", "Japan", 5, war=["Japan"])
    assert home.pays() == 0


@pytest.mark.rule("global1940.objective.anzac_perimeter")
def test_anzacs_perimeter_does_not_count_a_dutch_new_guinea_that_is_still_dutch():
    perimeter = Objective("anzac_perimeter", "ANZAC")
    islands = ("Dutch New Guinea", "New Guinea", "New Britain", "Solomon Islands")
    perimeter.check_needs_each(islands, "US", "Japan", 5, war=["Japan"])
    assert perimeter.pays(war=["Japan"]) == 0
    assert perimeter.pays({"Dutch New Guinea": "ANZAC"}) == 0
