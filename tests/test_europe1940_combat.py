"""The Europe 1940 unit table, each figure checked in play, and battles too long for a case."""

from typing import NamedTuple

import pytest

import sandbox as sb
from sandbox.model.errors import IllegalOrder


class Printed(NamedTuple):
    domain: str
    cost: int
    attack: int
    defense: int
    move: int
    hits: int


UNITS = {
    "infantry": Printed("land", 3, 1, 2, 1, 1),
    "artillery": Printed("land", 4, 2, 2, 1, 1),
    "mechanized_infantry": Printed("land", 4, 1, 2, 2, 1),
    "tank": Printed("land", 6, 3, 3, 2, 1),
    "aaa": Printed("land", 5, 0, 0, 1, 1),
    "fighter": Printed("air", 10, 3, 4, 4, 1),
    "tactical_bomber": Printed("air", 11, 3, 3, 4, 1),
    "bomber": Printed("air", 12, 4, 1, 6, 1),
    "battleship": Printed("sea", 20, 4, 4, 2, 2),
    "carrier": Printed("sea", 16, 0, 2, 2, 2),
    "cruiser": Printed("sea", 12, 3, 3, 2, 1),
    "destroyer": Printed("sea", 8, 2, 2, 2, 1),
    "submarine": Printed("sea", 6, 2, 1, 2, 1),
    "transport": Printed("sea", 7, 0, 0, 2, 1),
}
FACILITY_COSTS = {"minor_complex": 12, "major_complex": 30, "air_base": 15, "naval_base": 15}

# Neither route starts at a base.
BY_SEA = ["sz102", "sz107", "sz108", "sz109"]
OVERLAND = [
    "Romania",
    "Slovakia/Hungary",
    "Germany",
    "Western Germany",
    "Holland/Belgium",
    "Normandy/Bordeaux",
    "Southern France",
    "Northern Italy",
]
ROUTES = {"land": OVERLAND, "air": OVERLAND, "sea": BY_SEA}


def battle(attackers, defenders, domain):
    """Germany's attack on British units, about to be rolled, and where it is."""
    home, field = ("sz107", "sz108") if domain == "sea" else ("Tobruk", "Alexandria")
    game = sb.new_game("europe1940", seed=1)
    for space, units, power in ((home, attackers, "Germany"), (field, defenders, "UK")):
        if game.units(space):
            game.edit.clear(space)
        game.edit.add(units, space, power)
    game.skip_to("combat_move")
    game.move(attackers, home, field)
    return game, field


def first_round(game, dice):
    """Roll exactly these dice, with default casualties."""
    game.load_dice(dice)
    game.end_phase()
    while game.pending.kind == "casualties":
        game.answer()
    rolls = [roll for event in game.log if event.kind == "roll" for roll in event.data["rolls"]]
    assert [face for roll in rolls for face in roll["dice"]] == dice


def count(game, space, power, kind):
    return game.units(space).get(power, {}).get(kind, 0)


@pytest.mark.rule("europe1940.unit.stats")
@pytest.mark.parametrize(
    ("kind", "cost"), [*((k, u.cost) for k, u in UNITS.items()), *FACILITY_COSTS.items()]
)
def test_cost(kind, cost):
    game = sb.new_game("europe1940")
    game.buy({kind: 1})
    assert game.treasury("Germany") == 30 - cost


@pytest.mark.rule("europe1940.unit.stats", "europe1940.combat.roll")
@pytest.mark.parametrize("kind", [kind for kind, unit in UNITS.items() if unit.attack])
def test_an_attacker_hits_on_its_value_and_misses_one_above(kind):
    unit = UNITS[kind]
    target = "destroyer" if unit.domain == "sea" else "infantry"
    game, field = battle({kind: 2}, {target: 3}, unit.domain)
    first_round(game, [unit.attack, unit.attack + 1, 6, 6, 6])
    assert count(game, field, "United Kingdom", target) == 2


@pytest.mark.rule("europe1940.unit.stats", "europe1940.combat.roll")
@pytest.mark.parametrize("kind", [kind for kind, unit in UNITS.items() if unit.defense])
def test_a_defender_hits_on_its_value_and_misses_one_above(kind):
    unit = UNITS[kind]
    target = "destroyer" if unit.domain == "sea" else "infantry"
    game, field = battle({target: 3}, {kind: 2}, unit.domain)
    first_round(game, [6, 6, 6, unit.defense, unit.defense + 1])
    assert count(game, field, "Germany", target) == 2


@pytest.mark.rule("europe1940.unit.stats", "europe1940.combat.roll")
def test_units_without_a_value_roll_no_die():
    game, _ = battle("1 destroyer, 1 carrier, 1 transport", "1 destroyer, 1 transport", "sea")
    first_round(game, [6, 6])
    game, _ = battle("1 infantry", "1 infantry, 1 AAA", "land")
    first_round(game, [6, 6])


@pytest.mark.rule("europe1940.unit.stats")
@pytest.mark.parametrize("kind", [kind for kind, unit in UNITS.items() if unit.defense])
def test_hits_to_destroy(kind):
    unit = UNITS[kind]
    shooter = "destroyer" if unit.domain == "sea" else "infantry"
    for hits in range(1, unit.hits + 1):
        game, field = battle({shooter: hits}, {kind: 1}, unit.domain)
        first_round(game, [*[1] * hits, 6])
        assert count(game, field, "United Kingdom", kind) == (hits < unit.hits)


@pytest.mark.rule("europe1940.unit.stats", "europe1940.move.range")
@pytest.mark.parametrize("kind", UNITS)
def test_a_unit_goes_as_far_as_its_move_value_and_no_further(kind):
    unit = UNITS[kind]
    start, *way = ROUTES[unit.domain]
    game = sb.new_game("europe1940")
    for territory in ("Normandy/Bordeaux", "Southern France"):
        game.edit.clear(territory)
        game.edit.owner(territory, "Germany")
    game.edit.clear("sz109")
    game.edit.add({kind: 1}, start, "Germany")
    game.skip_to("noncombat_move")
    with pytest.raises(IllegalOrder) as refusal:
        game.move({kind: 1}, start, way[unit.move], via=way[: unit.move])
    assert refusal.value.rule in ("europe1940.move.range", "europe1940.air.total_range")
    end = way[unit.move - 1]
    before = count(game, end, "Germany", kind)
    game.move({kind: 1}, start, end, via=way[: unit.move - 1])
    assert count(game, end, "Germany", kind) == before + 1


@pytest.mark.rule("europe1940.combat.round")
def test_a_battle_has_no_limit_on_rounds():
    game, field = battle("1 tank", "1 infantry", "land")
    game.load_dice([6, 6] * 150 + [3, 6])
    game.fight()
    assert sum(event.kind == "battle_round" for event in game.log) == 151
    assert game.owner(field) == "Germany"
