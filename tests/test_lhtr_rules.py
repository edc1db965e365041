"""LHTR rules that a case cannot express: facts of the board, sums over all dice, and results."""

import csv
from collections.abc import Callable, Iterator
from fractions import Fraction
from itertools import product
from pathlib import Path

import pytest

import sandbox as sb

DATA = Path(__file__).parent.parent / "data" / "lhtr"
STARTING_INCOME = {"Soviet Union": 24, "Germany": 40, "United Kingdom": 30, "Japan": 30, "United States": 42}
CITIES = {
    "Moscow": ("Russia", "Soviet Union"),
    "Leningrad": ("Karelia S.S.R.", "Soviet Union"),
    "London": ("United Kingdom", "United Kingdom"),
    "Calcutta": ("India", "United Kingdom"),
    "Washington": ("Eastern United States", "United States"),
    "Los Angeles": ("Western United States", "United States"),
    "Berlin": ("Germany", "Germany"),
    "Paris": ("Western Europe", "Germany"),
    "Rome": ("Southern Europe", "Germany"),
    "Tokyo": ("Japan", "Japan"),
    "Shanghai": ("Kwangtung", "Japan"),
    "Manila": ("Philippine Islands", "Japan"),
}


def rows(name):
    with (DATA / name).open(encoding="utf-8") as file:
        return list(csv.DictReader(file))


def names(text):
    return {name.strip() for name in text.split(",")}


SPACES = {row["space"]: row for row in rows("spaces.csv")}


@pytest.mark.rule("lhtr.board.size")
def test_the_board_has_79_territories_and_64_sea_zones():
    seas = {name for name, row in SPACES.items() if row["kind"] == "sea"}
    assert seas == {f"Sea Zone {number}" for number in range(1, 65)}
    assert len(SPACES) - len(seas) == 79


@pytest.mark.rule("lhtr.board.income")
def test_each_power_starts_with_its_production_in_cash():
    game = sb.new_game("lhtr", seed=1)
    assert {power: game.production(power) for power in game.powers} == STARTING_INCOME
    assert {power: game.treasury(power) for power in game.powers} == STARTING_INCOME


@pytest.mark.rule("lhtr.board.victory_cities")
def test_the_twelve_victory_cities():
    found = {row["victory_city"]: (name, row["owner"]) for name, row in SPACES.items() if row["victory_city"]}
    assert found == CITIES


@pytest.mark.rule("lhtr.board.capitals")
@pytest.mark.parametrize("city", CITIES)
def test_only_the_loss_of_a_capital_stops_income(city):
    territory, power = CITIES[city]
    game = sb.new_game("lhtr", seed=1)
    game.edit.clear(territory)
    game.edit.owner(territory, "United Kingdom" if power in ("Germany", "Japan") else "Germany")
    game.edit.turn(power)
    game.end_turn()
    collected = game.treasury(power) > STARTING_INCOME[power]
    assert collected == (city not in ("Moscow", "Berlin", "London", "Tokyo", "Washington"))


@pytest.mark.rule("lhtr.board.neutrals")
def test_the_sixteen_neutrals_are_unowned_worthless_and_impassable():
    neutrals = names(
        "Afghanistan, Angola, Argentina, Eire, Himalaya, Mongolia, Mozambique, Peru, Rio de Oro, Sahara,"
        "Saudi Arabia, Spain, Sweden, Switzerland, Turkey, Venezuela"
    )
    assert {name for name, row in SPACES.items() if row["kind"] == "land" and not row["owner"]} == neutrals
    assert {name for name, row in SPACES.items() if "impassable" in row["tags"]} == neutrals
    assert {SPACES[name]["value"] for name in neutrals} == {"0"}


@pytest.mark.rule("lhtr.board.islands", "lhtr.space.islands")
def test_thirteen_territories_lie_within_one_sea_zone():
    neighbours = {name: set() for name in SPACES}
    for a, b, *_ in (link.values() for link in rows("links.csv")):
        neighbours[a].add(b)
        neighbours[b].add(a)
    islands = {
        name
        for name, around in neighbours.items()
        if SPACES[name]["kind"] == "land" and [SPACES[other]["kind"] for other in around] == ["sea"]
    }
    assert islands == names(
        "Borneo, Caroline Islands, East Indies, Greenland, Hawaiian Islands, Midway, New Guinea, New Zealand,"
        "Okinawa, Philippine Islands, Solomon Islands, Wake Island, West Indies"
    )
    assert len(set.union(*(neighbours[island] for island in islands))) == len(islands)


@pytest.mark.rule("lhtr.board.spot_checks")
def test_the_figures_that_the_book_mentions():
    values = {name: int(row["value"]) for name, row in SPACES.items()}
    mentioned = {"Gibraltar": 0, "West Russia": 2, "Eastern Canada": 3, "India": 3, "Caucasus": 4}
    assert {name: values[name] for name in mentioned} == mentioned
    assert max(values.values()) == 12
    assert sb.new_game("lhtr", seed=1).units("Germany")["Germany"]["infantry"] == 3


@pytest.mark.rule("lhtr.board.names")
@pytest.mark.parametrize(
    ("spelling", "proper"),
    [
        ("Philipine Islands", "Philippine Islands"),
        ("Kwantung", "Kwangtung"),
        ("Anglo Egypt", "Anglo-Egypt"),
        ("52 Sea Zone", "Sea Zone 52"),
    ],
)
def test_triplea_spellings_of_spaces_are_read_and_proper_names_shown(spelling, proper):
    game = sb.new_game("lhtr", seed=1)
    assert proper in game.edit.clear(spelling)[0].text
    assert game.units(proper) == {}


@pytest.mark.rule("lhtr.board.names")
def test_triplea_names_of_powers_and_units_are_read():
    game = sb.new_game("lhtr", seed=1)
    powers = ("Russians", "Germans", "British", "Japanese", "Americans")
    assert [game.treasury(power) for power in powers] == list(STARTING_INCOME.values())
    game.edit.add("1 armour, 1 aaGun, 1 factory", "Kenya")
    assert game.units("Kenya") == {"United Kingdom": {"tank": 1, "aa_gun": 1, "industrial_complex": 1}}


@pytest.mark.rule("lhtr.unit.stats")
@pytest.mark.parametrize("power", STARTING_INCOME)
def test_every_power_pays_the_same_prices(power):
    game = sb.new_game("lhtr", seed=1)
    game.edit.turn(power, "purchase")
    assert game.pending.limits["prices"] == {
        "infantry": 3,
        "artillery": 4,
        "tank": 5,
        "aa_gun": 5,
        "industrial_complex": 15,
        "fighter": 10,
        "bomber": 15,
        "battleship": 24,
        "destroyer": 12,
        "carrier": 16,
        "submarine": 8,
        "transport": 8,
    }


LAND_ROUTE = ["Soviet Far East", "Buryatia", "Yakut", "Novosibirsk", "Russia", "Archangel", "Karelia", "sz4"]
SEA_ROUTE = ["sz21", "sz25", "sz24", "sz27"]


@pytest.mark.rule("lhtr.unit.stats")
@pytest.mark.parametrize(
    ("unit", "moves", "route"),
    [
        *((unit, 1, LAND_ROUTE) for unit in ("infantry", "artillery", "aa_gun")),
        *((unit, 2, SEA_ROUTE) for unit in ("battleship", "destroyer", "carrier", "submarine", "transport")),
        ("tank", 2, LAND_ROUTE),
        ("fighter", 4, LAND_ROUTE),
        ("bomber", 6, LAND_ROUTE),
    ],
)
def test_each_unit_moves_its_allowance_and_no_further(unit, moves, route):
    game = sb.new_game("lhtr", seed=1)
    game.edit.turn("United States", "noncombat_move")
    game.edit.add({unit: 1}, route[0], "United States")
    with pytest.raises(sb.IllegalOrder, match=f"can move {moves}"):
        game.move({unit: 1}, route[0], route[moves + 1], via=route[1 : moves + 1])
    game.move({unit: 1}, route[0], route[moves], via=route[1:moves])
    assert game.units(route[moves])["United States"] == {unit: 1}


def won_by_the_axis(owners, values=None, *, individual_winner=True):
    """The result of a round that ends with these territories changed."""
    overrides = {"territories": values or {}}
    game = sb.new_game("lhtr", seed=1, options={"individual_winner": individual_winner}, overrides=overrides)
    for territory, power in owners.items():
        game.edit.clear(territory)
        game.edit.owner(territory, power)
    game.edit.turn("United States")
    game.end_turn()
    assert game.winner == "Axis"
    return game.result


THREE_CITIES = {"Karelia": "Germany", "Russia": "Germany", "India": "Japan"}


@pytest.mark.rule("lhtr.victory.individual")
def test_the_individual_winner_grew_most_in_proportion_not_in_ipcs():
    # Germany gains 10 on 40 and Japan 9 on 30.
    owners = THREE_CITIES | dict.fromkeys(("China", "Sinkiang", "Australia"), "Japan")
    result = won_by_the_axis(owners)
    assert result.growth == {"Germany": 25, "Japan": 30}
    assert result.individual_winners == ("Japan",)
    assert won_by_the_axis(owners, individual_winner=False).individual_winners == ()


@pytest.mark.rule("lhtr.example.individual")
def test_growing_from_25_to_40_scores_60():
    owners = THREE_CITIES | dict.fromkeys(("Western United States", "China"), "Japan")
    assert won_by_the_axis(owners, {"Japan": 3}).growth["Japan"] == 60


@pytest.mark.rule("lhtr.ruling.individual_tie")
def test_equal_percentages_share_the_win_even_when_negative():
    # Germany goes from 40 to 36 and Japan from 30 to 27.
    lost = ("Norway", "Eastern Europe", "Balkans", "Ukraine", "Belorussia", "Manchuria", "French Indochina")
    result = won_by_the_axis(THREE_CITIES | dict.fromkeys(lost, "United States"))
    assert result.growth == {"Germany": -10, "Japan": -10}
    assert result.individual_winners == ("Germany", "Japan")


def typed_dice_game(power, forces):
    game = sb.new_game("lhtr", seed=1, options={"dice": "manual"})
    for space, (owner, units) in forces.items():
        game.edit.clear(space)
        game.edit.add(units, space, owner)
    game.edit.turn(power, "combat_move")
    return game


def test_typed_dice_are_asked_of_each_side_checked_and_used():
    game = typed_dice_game("Germany", {"West Russia": ("Germany", "2 tanks"), "Archangel": ("USSR", "1 inf")})
    game.move("2 tanks", "West Russia", "Archangel")
    game.end_phase()
    assert (game.pending.kind, game.pending.power, game.pending.limits["count"]) == ("dice", "Germany", 2)
    for wrong in ("3", "3 3 3", "3 7"):
        with pytest.raises(sb.SandboxError):
            game.answer(wrong)
    game.answer("4 3")
    assert (game.pending.kind, game.pending.power) == ("dice", "Soviet Union")
    game.answer("2")
    assert game.units("Archangel") == {"Germany": {"tank": 1}}


def outcomes(game, finished: Callable, chance=Fraction(1)) -> Iterator[tuple[sb.Game, Fraction]]:
    """Every way the dice can fall until `finished`, with its chance. Choices take their defaults."""
    if finished(game):
        yield game, chance
        return
    rolls = [None]
    if game.pending.kind == "dice":
        rolls = [list(faces) for faces in product(range(1, 7), repeat=game.pending.limits["count"])]
    for faces in rolls:
        game.answer(faces)
        yield from outcomes(game, finished, chance / len(rolls))
        game.undo()


@pytest.mark.rule("lhtr.amphib.bombard", "lhtr.combat.opening_casualties")
def test_one_infantry_behind_a_battleship_beats_one_infantry_three_times_in_four():
    forces = {"sz3": ("UK", "1 transport, 1 battleship, 1 inf"), "Norway": ("Germany", "1 inf")}
    game = typed_dice_game("UK", forces)
    game.move("1 inf", "sz3", "Norway")
    game.end_phase()

    def rounds_begun(game):
        return sum(event.kind == "battle_round" for event in game.log)

    def chance_of_capture_in(rounds):
        ends = outcomes(game, lambda game: game.phase != "combat" or rounds_begun(game) > rounds)
        return sum(chance for end, chance in ends if end.owner("Norway") == "United Kingdom")

    by_bombardment = chance_of_capture_in(0)
    in_first_round = chance_of_capture_in(1) - by_bombardment
    # Both miss with chance 5/6 x 4/6, and then the round repeats.
    assert by_bombardment == Fraction(2, 3)
    assert by_bombardment + in_first_round / (1 - Fraction(20, 36)) == Fraction(3, 4)


@pytest.mark.rule("lhtr.retreat.air", "lhtr.combat.casualties_fire_back")
def test_a_strafe_of_one_round_brings_two_of_three_attackers_home_on_average():
    forces = {"Belorussia": ("Germany", "2 inf, 1 fighter"), "Karelia": ("USSR", "3 inf")}
    game = typed_dice_game("Germany", forces)
    game.standing_orders("Germany", retreat_after=1)
    game.move("2 inf, 1 fighter", "Belorussia", "Karelia")
    game.end_phase()
    # What the attacker rolls changes nothing for it, since casualties fire back.
    for attack in ("6 6 6", "1 1 6"):
        game.answer(attack)
        survivors = fighters = Fraction(0)
        for end, chance in outcomes(game, lambda game: game.phase != "combat"):
            fighter = end.units("Karelia").get("Germany", {}).get("fighter", 0)
            infantry = end.units("Belorussia").get("Germany", {}).get("infantry", 0)
            survivors += chance * (fighter + infantry)
            fighters += chance * fighter
        assert (survivors, fighters) == (2, Fraction(26, 27))
        game.undo()
