"""Cold War battles: the unit table, odds, assumed results, and random battles with random answers."""

from collections import Counter
from random import Random

import pytest

import sandbox
from sandbox.formats.scenario import Scenario, Start
from sandbox.game.scenarios import play_scenario
from sandbox.model.errors import IllegalOrder
from sandbox.model.units import ABSTAINING, AIRBORNE, CASUALTY, DROPPING, HIDING, STEALTHY, with_cargo

PACT, NATO = "Warsaw Pact", "NATO"

# Cost, surface attack, surface defence, air combat, air defence dice, move, and hits or damage to destroy.
PRINTED = {
    "infantry": (3, 1, 2, 0, 0, 2, 1),
    "mechanized_infantry": (4, 1, 2, 0, 0, 4, 1),
    "rocket_artillery": (5, 2, 3, 0, 0, 2, 1),
    "tank": (6, 3, 3, 0, 0, 4, 1),
    "aaa": (5, 0, 0, 0, 3, 2, 1),
    "fighter": (10, 1, 1, 6, 0, 8, 1),
    "attack_aircraft": (12, 4, 4, 3, 0, 8, 1),
    "bomber": (14, 0, 0, 1, 0, 12, 1),
    "heavy_cruiser": (16, 4, 4, 1, 0, 3, 2),
    "carrier": (18, 0, 2, 1, 0, 4, 2),
    "light_cruiser": (12, 3, 3, 2, 0, 4, 1),
    "destroyer": (8, 2, 2, 2, 0, 4, 1),
    "submarine": (6, 2, 1, 0, 0, 4, 1),
    "transport": (6, 0, 0, 0, 0, 4, 1),
    "major_complex": (30, 0, 0, 0, 3, 0, 80),
    "minor_complex": (12, 0, 0, 0, 3, 0, 24),
    "air_base": (15, 0, 0, 0, 3, 0, 24),
    "naval_base": (15, 0, 0, 0, 3, 0, 24),
    "research_center": (20, 0, 0, 0, 3, 0, 24),
}


def position(units, owners=None, technologies=None, seed=1, **options):
    start = Start(
        board="empty",
        wars=[(PACT, NATO)],
        owners=owners or {},
        technologies=technologies or {},
        units=units,
        power=PACT,
        phase="combat_move",
    )
    options = {"event_cards": False, **options}
    return play_scenario(Scenario("coldwar1955", seed=seed, options=options, position=start), "test")


def attack_on_hungary(attackers, defenders):
    game = position({"Romania": {PACT: attackers}, "Hungary": {NATO: defenders}}, {"Hungary": NATO})
    game.move(attackers, "Romania", "Hungary")
    return game


@pytest.mark.rule("coldwar1955.units.stats")
def test_units_have_their_printed_values():
    found = {
        kind: (
            *(unit.cost, unit.attack, unit.defense),
            *(unit.traits.get("air_combat", 0), unit.traits.get("air_defense", 0), unit.move),
            unit.traits["max_damage"] + 1 if unit.domain == "facility" else unit.hits,
        )
        for kind, unit in position({})._rules.unit_types.items()
    }
    assert found == PRINTED


@pytest.mark.rule("coldwar1955.units.ship_classes")
def test_only_surface_warships_make_a_zone_hostile():
    warships = {"heavy_cruiser", "carrier", "light_cruiser", "destroyer"}
    for ship in (*warships, "submarine", "transport"):
        assert position({"SA-2": {NATO: {ship: 1}}}).hostile(["SA-2"]) == ["SA-2"] * (ship in warships), ship


def test_odds_are_sampled_with_the_reason():
    odds = sandbox.battle_odds("3 tanks", "2 infantry", "coldwar1955", runs=10)
    assert (odds.exact, odds.runs) == (False, 10)
    assert "does not know the step" in odds.why_sampled
    with pytest.raises(sandbox.BadInput, match="Exact odds are not available"):
        attack_on_hungary("3 tanks", "1 infantry").odds("Hungary", exact=True)


def test_a_result_can_be_assumed():
    game = attack_on_hungary("3 tanks, 1 fighter", "2 infantry, 1 fighter")
    game.resolve("Hungary", "1 tank")
    assert (game.owner("Hungary"), game.units("Hungary")) == (PACT, {PACT: {"tank": 1}})


def test_a_sampled_result_can_be_assumed():
    game = attack_on_hungary("8 tanks", "1 infantry")
    game.resolve("Hungary", percentile=50)
    # The infantry hits one time in three, so the middling battle costs nothing.
    assert (game.owner("Hungary"), game.units("Hungary")) == (PACT, {PACT: {"tank": 8}})


def test_a_battle_saved_at_a_question_goes_on_alike(tmp_path):
    game = attack_on_hungary("4 tanks, 2 fighters, 2 bombers", "9 infantry, 2 tanks, 1 fighter, 1 air base")
    game.end_phase()
    while game.battle:
        game.save(tmp_path / "battle.json")
        copy = sandbox.load(tmp_path / "battle.json")
        assert [event.text for event in copy.answer()] == [event.text for event in game.answer()]


_LAND = ["infantry", "infantry", "mechanized_infantry", "rocket_artillery", "tank"]
_AIR = ["fighter", "attack_aircraft", "bomber"]
_SEA = ["submarine", "submarine", "destroyer", "light_cruiser", "heavy_cruiser", "carrier", "transport"]
_FRONTS = [("Romania", "Hungary"), ("Yunnan", "Burma"), ("SA-5", "SA-2")]


def _random_battle(random):
    def some(kinds, least):
        return dict(Counter(random.choices(kinds, k=random.randint(least, 6))))

    source, target = random.choice(_FRONTS)
    at_sea = target == "SA-2"
    field = "French West Africa" if at_sea else source
    surface = {**some(_SEA, 0), "destroyer": 1} if at_sea else some(_LAND, 0)
    aircraft = some(_AIR, 0 if surface else 1)
    defenders = {**some(_SEA, 0), "carrier": 1, "fighter": 2} if at_sea else some([*_LAND, *_AIR, "aaa"], 1)
    known = list(position({})._rules.settings.technologies)
    game = position(
        {target: None},
        {field: PACT} | ({} if at_sea else {target: NATO}),
        {power: random.sample(known, random.choice([0, 15, 50])) for power in (PACT, NATO)},
        seed=random.randrange(1000),
        low_luck=random.random() < 0.2,
        values_may_reach_zero=random.random() < 0.2,
    )
    game.edit.add(defenders | ({} if at_sea else {"air_base": 1}), target, NATO)
    if random.random() < 0.3:
        game.edit.add("2 destroyers" if at_sea else "2 infantry", target, "Spain")
    for units, start in ((surface, source), (aircraft, field)):
        if units:
            game.edit.add(units, start, PACT)
            game.move(units, start, target)
    return game, target


def _any_answer(question, random):
    if question.form == "choice":
        return random.choice(question.limits["options"]) if random.random() < 0.3 else None
    labels = [option["label"] for option in question.limits["options"] for _ in range(option["max"])]
    return dict(
        Counter(random.sample(labels, random.randint(question.limits["min"], question.limits["max"])))
    )


def _census(game):
    counts = Counter()
    for unit, count in with_cargo(group for stack in game._position.units.values() for group in stack):
        counts[unit.kind] += count
    return counts


@pytest.mark.parametrize("seed", range(60))
def test_random_battles_end_with_every_loss_logged_and_nothing_left_over(seed):
    random = Random(seed)
    game, target = _random_battle(random)
    before, log = _census(game), list(game.end_phase())
    for _ in range(1000):
        if game.pending.form == "orders":
            break
        try:
            log += game.answer(_any_answer(game.pending, random) if seed % 2 else None)
        except IllegalOrder:
            log += game.answer()
    assert game.phase == "noncombat_move"
    assert [event.space for event in log if event.kind == "battle_end"] == [target]
    for _, kind, count in (row for event in log if event.kind == "lost" for row in event.data["units"]):
        before[kind] -= count
    assert +before == _census(game)
    of_a_battle = ABSTAINING | AIRBORNE | CASUALTY | DROPPING | HIDING | STEALTHY
    left = [u for stack in game._position.units.values() for u, _ in stack if u.aim or u.flags & of_a_battle]
    assert left == []
