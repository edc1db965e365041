"""Exact odds against reference values, hand calculations and the dice engine."""

import json
import subprocess
import sys
from pathlib import Path

import pytest
from pytest import approx

import sandbox as sb
from sandbox.engine.dice import roll
from sandbox.engine.mechanic import Mechanic
from sandbox.odds import calculator
from sandbox.rules.accounts import destroy
from sandbox.rules.combat import battle
from sandbox.rules.combat.fire_plan import volley
from sandbox.rules.combat.forces import force
from sandbox.variants import lhtr

DATA = Path(__file__).parent / "data" / "odds"
REFERENCE = [
    case for name in ("reference", "benchmark") for case in json.loads((DATA / f"{name}.json").read_text())
]


def chances(odds):
    return odds.attacker_wins, odds.defender_wins, odds.draw


def duel(attack, defense):
    """One unit against one, from their chances to hit."""
    decisive = 1 - (1 - attack) * (1 - defense)
    return attack * (1 - defense) / decisive, defense * (1 - attack) / decisive, attack * defense / decisive


@pytest.mark.parametrize("case", REFERENCE, ids=lambda case: case["name"])
def test_reference_battles(case):
    odds = sb.battle_odds(
        case["attacker"],
        case["defender"],
        variant=case["variant"],
        attacker_losses=case["attacker_losses"],
        defender_losses=case["defender_losses"],
        bombard=case.get("bombard"),
    )
    assert odds.exact
    assert sum(chances(odds)) == approx(1, abs=1e-9)
    for name in case.keys() & {"attacker_wins", "defender_wins", "draw"}:
        assert getattr(odds, name) == approx(case[name], abs=1e-9)


def test_one_infantry_against_one():
    odds = sb.battle_odds("1 inf", "1 inf")
    assert chances(odds) == approx((1 / 4, 5 / 8, 1 / 8))
    assert odds.capture == approx(1 / 4)
    assert odds.attacker_survivors == approx({"infantry": 1 / 4})
    assert odds.defender_survivors == approx({"infantry": 5 / 8})
    assert odds.swing == approx(3 * 3 / 8 - 3 * 3 / 4)
    assert odds.outcomes.select("outcome", "swing").rows() == [("attacker", 3), ("draw", 0), ("defender", -3)]


def test_aircraft_win_but_do_not_capture():
    odds = sb.battle_odds("1 ftr", "1 inf")
    assert chances(odds) == approx(duel(3 / 6, 2 / 6))
    assert odds.capture == 0


def test_an_empty_territory_is_taken():
    assert sb.battle_odds("1 inf", "").capture == 1


@pytest.mark.rule("lhtr.combat.opening_casualties")
def test_bombardment_casualties_do_not_fire():
    assert sb.battle_odds("1 inf", "1 inf", bombard="1 battleship").capture == approx(3 / 4)


@pytest.mark.rule("lhtr.aa.one_gun")
def test_one_gun_fires_once_and_is_no_casualty():
    wins, _, draw = duel(3 / 6, 2 / 6)
    odds = sb.battle_odds("1 ftr", "1 inf, 2 aa")
    assert (odds.attacker_wins, odds.draw) == approx((5 / 6 * wins, 5 / 6 * draw))
    assert odds.defenders == {"infantry": 1}


@pytest.mark.rule("europe1940.amphib.bombard_casualties")
def test_bombardment_casualties_fire_back_in_1940():
    odds = sb.battle_odds("1 inf", "1 inf", variant="europe1940", bombard="1 battleship")
    assert odds.capture == approx(19 / 36)


@pytest.mark.rule("europe1940.ruling.lone_aaa")
def test_a_lone_aaa_neither_fires_nor_fights():
    odds = sb.battle_odds("1 ftr", "2 aaa", variant="europe1940")
    assert (odds.attacker_wins, odds.capture, odds.swing) == (1, 0, 10)


@pytest.mark.rule("europe1940.ruling.aaa_left_last")
def test_aaa_left_last_lives_only_if_no_attacker_does():
    wins, loses, both = duel(1 / 6, 2 / 6)
    odds = sb.battle_odds("1 inf", "1 inf, 1 aaa", variant="europe1940", defender_losses="infantry")
    assert chances(odds) == approx((wins, loses + both, 0))
    brief = sb.battle_odds("1 inf", "1 inf, 1 aaa", "europe1940", defender_losses="inf", retreat_after=1)
    assert brief.capture == approx(1 / 6 * 4 / 6)


def test_technologies():
    jets = sb.battle_odds(
        "1 ftr", "1 ftr, 1 aa", attacker_technologies="jets", defender_technologies=["jets"]
    )
    assert chances(jets) == approx(duel(3 / 6, 5 / 6))
    heavy = sb.battle_odds("1 bomber", "1 inf", attacker_technologies="heavy bombers")
    assert chances(heavy) == approx(duel(8 / 9, 2 / 6))
    shelled = sb.battle_odds("1 inf", "1 inf", bombard="1 dd", attacker_technologies="combined bombardment")
    assert shelled.capture == approx(1 / 2 + 1 / 2 * 1 / 4)


def test_overrides_and_a_unit_with_two_hits():
    assert chances(sb.battle_odds("1 inf", "1 inf", overrides={"units": {"inf": {"attack": 4}}})) == approx(
        duel(4 / 6, 2 / 6)
    )
    wins, wounded, both = duel(3 / 6, 2 / 6)
    odds = sb.battle_odds("1 tank", "1 inf", overrides={"units": {"tank": {"hits": 2}}})
    assert odds.attacker_wins == approx(wins + both + wounded * wins)


def test_low_luck():
    # Two tanks score exactly one hit; the infantry has one die at 2.
    odds = sb.battle_odds("2 tanks", "1 inf", options={"low_luck": True})
    assert odds.attacker_wins == approx(1)
    assert odds.attacker_survivors == approx({"tank": 2 - 1 / 3})
    assert sb.battle_odds("6 ftr", "1 aa", options={"low_luck_aa": True}).outcomes[
        "attackers_left"
    ].to_list() == ["5 fighters"]


def test_keeping_a_land_unit_loses_the_aircraft_first():
    kept = sb.battle_odds("1 inf, 1 ftr", "1 inf", keep_land_unit=True)
    hit = 1 - 5 / 6 * 1 / 2
    assert kept.capture == approx((hit + (1 - hit) / 3 * 1 / 4) / (1 - (1 - hit) * 2 / 3))
    assert sb.battle_odds("1 inf, 1 ftr", "1 inf").capture == approx(hit * 2 / 3 / (1 - (1 - hit) * 2 / 3))


def test_units_that_retreat_survive():
    odds = sb.battle_odds("2 inf, 1 ftr", "3 inf", retreat_after=1)
    assert sum(odds.attacker_survivors.values()) == approx(2)
    assert odds.attacker_survivors["fighter"] == approx(26 / 27)
    assert odds.retreat == approx(26 / 27 * (1 - 1 / 72))
    assert sb.battle_odds("1 inf", "1 inf", retreat_after=3).retreat == approx((5 / 6 * 4 / 6) ** 3)


def test_the_largest_battle():
    # Every unit hits, so both sides are gone after one round.
    sure = {"units": {"inf": {"attack": 6, "defense": 6}}}
    assert sb.battle_odds("1000 inf", "1000 inf", overrides=sure).draw == approx(1)


def test_equal_sides_have_equal_chances():
    odds = sb.battle_odds("150 tanks", "150 tanks")
    assert odds.attacker_wins == approx(odds.defender_wins, abs=1e-10)
    assert odds.outcomes["chance"].sum() == approx(1, abs=1e-10)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"attacker": "1 sub"}, "Submarines and infantry cannot be in one battle"),
        ({"defender": "1 inf, 1 bb"}, "go in bombard="),
        ({"attacker": "1001 inf"}, "attacker has 1,001 units"),
        ({"defender": "1001 inf"}, "defender has 1,001 units"),
        ({"attacker": ""}, "at least one unit"),
        ({"attacker": "1 inf, 1 aa"}, "AA guns, which cannot attack"),
        ({"attacker": "2 infantri"}, "Did you mean infantry"),
        ({"attacker": "1 inf [Germany]"}, r"cannot be \[Germany\] here"),
        ({"attacker_losses": 3}, "attacker_losses is a list"),
        ({"defender_losses": ["horse"]}, "no unit called 'horse'"),
        ({"bombard": "1 destroyer"}, "destroyers cannot bombard"),
        ({"attacker": "1 ftr", "bombard": "1 bb"}, "at least one land unit"),
        ({"by_sea": "3 inf"}, "3 infantry are not"),
        ({"retreat_when": "soon"}, "retreat_when is 'best' or 'only aircraft'"),
        ({"territory_value": 3}, "counts only towards"),
        ({"retreat_when": "best", "exact": False}, "best retreat needs exact odds"),
        ({"space": "sz3"}, "Only ships and aircraft"),
        ({"runs": 0}, "runs must be"),
        ({"attacker_power": "UK", "defender_power": "US"}, "on its own side"),
        ({"attacker": "1 sub", "defender": "1 sub", "space": "Egypt"}, "cannot fight in"),
        ({"retreat_after": 0}, "retreat_after must be"),
        (
            {
                "overrides": {"units": {"inf": {"attack": 0}, "tank": {"defense": 0}}},
                "defender": "1 tank",
                "exact": True,
            },
            "neither side can hit",
        ),
        ({"attacker": "1 inf", "bombard": "2 bb", "variant": "europe1940"}, "a landing of 1 allows 1"),
        ({"variant": "chess"}, "no variant called"),
    ],
)
def test_refusals(arguments, message):
    with pytest.raises(sb.BadInput, match=message):
        sb.battle_odds(**{"attacker": "2 inf", "defender": "1 inf, 1 tank"} | arguments)


@pytest.fixture
def house_rule(monkeypatch):
    mechanic, usual = Mechanic("house"), lhtr.mechanics
    monkeypatch.setattr(lhtr, "mechanics", lambda options: [*usual(options), mechanic])
    calculator.forget_fields()
    yield mechanic
    calculator.forget_fields()


def assert_sampled(reason, attacker="2 inf", defender="2 inf"):
    odds = sb.battle_odds(attacker, defender, runs=20)
    assert (odds.exact, odds.runs) == (False, 20)
    assert reason in odds.why_sampled
    with pytest.raises(sb.BadInput, match=reason):
        sb.battle_odds(attacker, defender, exact=True)


@pytest.mark.parametrize(
    ("sequence", "after"),
    [("round.land", "fire:attacker"), ("opening.land", "flak"), ("battle.land", "battle.round")],
)
def test_a_step_with_dice_of_its_own_means_sampling(house_rule, sequence, after):
    house_rule.step("mines")(lambda state: roll(state, 5, "mines", "Roll."))
    house_rule.insert(sequence, "mines", after=after)
    assert_sampled("'mines'")


def test_an_unknown_rule_means_sampling(house_rule):
    @house_rule.amend(battle.settled_without_dice)
    def truce(base, state):
        return state.position.battle.round == 1 or base(state)

    assert_sampled("'truce'")
    assert sb.battle_odds("3 inf", "3 inf", runs=20).rounds == approx(1)


def test_a_few_dice_in_the_opening_are_followed(house_rule):
    @house_rule.step("mines")
    def mines(state):
        if roll(state, 1, "mines", "Roll.") == [1]:
            destroy(state, state.position.battle.space, force(state, "attacker"), "to mines", "")

    house_rule.insert("opening.land", "mines", after="flak")
    odds = sb.battle_odds("1 inf", "1 inf", exact=True)
    assert (odds.attacker_wins, odds.attacker_loss) == approx((5 / 6 / 4, 3 - 3 * 5 / 6 / 4))


def with_bonus(house_rule, applies):
    @house_rule.amend(volley)
    def charge(base, state, fight, name):
        salvo = base(state, fight, name)
        bonus = name == "attacker" and applies(state, fight)
        return salvo._replace(shots=tuple(shot._replace(value=shot.value + bonus) for shot in salvo.shots))


def test_fire_that_differs_in_the_second_round_is_solved(house_rule):
    with_bonus(house_rule, lambda state, fight: fight.battle.round == 2)
    expected = 1 / 6 * 4 / 6 + 5 / 6 * 4 / 6 * (2 / 6 * 4 / 6 + 4 / 6 * 4 / 6 / 4)
    assert sb.battle_odds("1 inf", "1 inf", exact=True).attacker_wins == approx(expected)


@pytest.mark.parametrize(
    ("applies", "reason"),
    [
        (lambda state, fight: fight.battle.round == 9, "changing with the round"),
        (lambda state, fight: fight.battle.round % 2 == 0, "changing with the round"),
        (lambda state, fight: sum(n for _, n in fight.defenders) == 1, "more than its own units"),
        (lambda state, fight: len(state.units(fight.battle.space)) == 1, "more than its own units"),
    ],
)
def test_fire_that_hangs_on_anything_else_means_sampling(house_rule, applies, reason):
    with_bonus(house_rule, applies)
    assert_sampled(reason)


def test_restricted_hits_on_land_are_solved(house_rule):
    @house_rule.amend(volley)
    def tanks_first(base, state, fight, name):
        salvo = base(state, fight, name)
        only_tanks = tuple(shot._replace(victims=frozenset({"tank"})) for shot in salvo.shots)
        return salvo._replace(shots=only_tanks) if name == "attacker" else salvo

    odds = sb.battle_odds("1 tank", "1 inf, 1 tank", exact=True)
    assert odds.defender_survivors == approx({"infantry": 1, "tank": duel(3 / 6, 1 - 4 / 6 * 3 / 6)[1]})


def test_importing_the_package_compiles_nothing():
    script = "import sandbox, sys; sandbox.new_game('lhtr'); print('numba' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", script], capture_output=True, text=True).stdout == "False\n"


def test_display():
    overrides = {"units": {"raider": {"like": "infantry", "name": "raider<i>", "plural": "raiders<i>"}}}
    odds = sb.battle_odds({"raider": 1}, "1 inf, 1 aa", overrides=overrides)
    assert "1 raider<i> against 1 infantry, 1 AA gun" in repr(odds)
    assert "attacker wins 25.0%, draw 12.5%, defender wins 62.5%" in repr(odds)
    assert "raider&lt;i&gt;" in odds._repr_html_() and "<i>" not in odds._repr_html_()


# In a game


def attack(attackers, defenders, **settings):
    game = sb.new_game("lhtr", seed=1, **settings)
    for space, army, power in (("Archangel", attackers, "USSR"), ("West Russia", defenders, "Germany")):
        game.edit.clear(space)
        game.edit.add(army, space, power)
    game.skip_to("combat_move")
    game.move(attackers, "Archangel", "West Russia")
    return game


def landing():
    game = sb.new_game("lhtr", seed=1)
    game.edit.clear("Norway")
    game.edit.add("2 inf, 1 aa", "Norway", "Germany")
    game.edit.add("1 transport, 1 battleship", "sz4", "USSR")
    game.edit.add("1 fighter", "Karelia", "USSR")
    game.skip_to("combat_move")
    game.land("1 inf, 1 tank", "Archangel", "Norway", zone="sz3")
    game.move("1 battleship", "sz4", "sz3")
    game.move("1 fighter", "Karelia", "Norway")
    return game


def test_a_landing_in_a_game_is_that_of_the_calculator():
    alike = sb.battle_odds("1 inf, 1 tank, 1 ftr", "2 inf, 1 aa", bombard="1 bb")
    assert chances(landing().odds("Norway")) == approx(chances(alike))


def test_a_landing_waits_for_its_sea_battle():
    game = sb.new_game("lhtr", seed=1)
    game.edit.clear("sz3")
    game.edit.add("1 transport, 1 destroyer, 1 tank", "sz3", "USSR")
    game.edit.add("1 destroyer", "sz3", "Germany")
    game.standing_orders("USSR", losses=["destroyer"])
    game.edit.clear("Norway")
    game.edit.add("1 inf", "Norway", "Germany")
    game.skip_to("combat_move")
    game.move("1 tank", "sz3", "Norway")
    # The destroyers fight it out. A transport left alone cannot win.
    wins, _, both = duel(3 / 6, 3 / 6)
    ashore = duel(3 / 6, 2 / 6)
    odds = game.odds("Norway")
    assert (odds.exact, odds.sea_battles) == (True, ("Sea Zone 3",))
    assert odds.capture == approx((wins + both) * ashore[0])
    assert odds.swing == approx((wins + both) * (3 * (1 - ashore[1]) - 5 * (1 - ashore[0])))


def test_standing_orders_count():
    game = attack("1 inf, 1 ftr", "1 inf")
    game.standing_orders("USSR", keep_land_unit=True)
    hit = 1 - 5 / 6 * 1 / 2
    assert game.odds("wru").capture == approx((hit + (1 - hit) / 3 * 1 / 4) / (1 - (1 - hit) * 2 / 3))


def test_allies_defend_together_each_with_its_technologies():
    game = attack("1 tank", "1 ftr")
    game.edit.add("1 ftr", "West Russia", "Japan")
    game.edit.tech("Japan", "jet fighters")
    # The German fighter, at 4, is lost before the jet, at 5.
    neither = 2 / 6 * 1 / 6
    assert game.odds("wru").capture == approx(neither / 2 / (1 - neither / 2) * duel(3 / 6, 5 / 6)[0])
    game.standing_orders("Japan", losses=["fighter"])
    assert "different standing orders" in game.odds("wru", runs=5).why_sampled


def test_the_best_choice_in_the_middle_of_a_battle():
    game = attack("2 inf", "2 tanks")
    game.load_dice("6 6  1 6")
    game.end_phase()
    while game.pending.kind != "retreat":
        game.answer()
    now = game.odds("wru", retreat_when="best")
    assert (now.retreat, now.swing, now.rounds) == (1, 0, 1)
    assert game.odds("wru").swing < 0


def test_a_raid_takes_no_more_than_the_territory_is_worth():
    game = sb.new_game("lhtr", seed=1)
    game.edit.add("1 bomber", "Karelia", "USSR")
    game.edit.add("1 ic, 1 aa", "Norway", "Germany")
    game.skip_to("combat_move")
    game.raid("1 bomber", "Karelia", "Norway")
    odds = game.odds("Norway (raid)")
    assert odds.exact
    assert odds.damage_chances == approx({0: 1 / 6, 1: 5 / 36, 2: 5 / 36, 3: 20 / 36})
    assert odds.attacker_loss == approx(15 / 6)
    assert "Mean damage: 2.1" in repr(odds)


def test_a_large_raid_by_heavy_bombers_is_exact():
    game = sb.new_game("global1940", seed=1)
    game.edit.tech("Germany", "heavy bombers")
    game.skip_to("combat_move")
    game.raid("2 bombers", "Germany", "United Kingdom")
    # The better of two dice averages 161/36, and the complex can take all 16 points.
    assert game.odds("United Kingdom", exact=True).damage == approx(2 * 5 / 6 * (161 / 36 + 2))


def test_a_raid_in_1940_with_and_without_interceptors():
    game = sb.new_game("global1940", seed=1)
    game.skip_to("combat_move")
    game.raid("1 bomber", "Germany", "United Kingdom")
    fighters = sum(game.tables.units.filter(space="United Kingdom", unit="fighter")["count"])
    assert game.odds("United Kingdom").damage == approx(5 / 6 * 5.5)
    assert game.odds("United Kingdom", scramble=True).damage == approx((5 / 6) ** (fighters + 1) * 5.5)


def test_guns_on_the_way_fire_too():
    game = attack("1 ftr", "1 inf")
    game.undo()
    game.edit.add("1 aa", "Belorussia", "Germany")
    game.move("1 ftr", "Archangel", "West Russia", via=["Karelia", "Belorussia"])
    assert game.odds("West Russia").attacker_wins == approx(5 / 6 * duel(3 / 6, 2 / 6)[0])


def test_odds_follow_a_battle_event_by_event():
    game = attack("1 inf", "2 inf")
    game.load_dice("1 6 6  6 6  1 6")
    start = game.moment
    game.fight()
    seen = []
    for moment in range(start, game.last_moment):
        game.goto(moment)
        if any(event.kind == "battle_end" for event in game.log):
            break
        if (wins := game.odds("West Russia").attacker_wins) != approx(seen[-1] if seen else -1):
            seen.append(wins)
    first = 1 / 6 * 4 / 9 / 4 / (1 - 5 / 6 * 4 / 9)
    # Hit: two defenders must miss. They do. Miss: one must miss. It does. Hit: it must miss again, and does.
    assert seen == approx([first, 4 / 9 / 4, 1 / 4, 2 / 3 / 4, 1 / 4, 2 / 3, 1])


def test_asking_changes_nothing_and_ignores_a_standing_retreat():
    game = attack("1 inf", "1 inf", options={"dice": "manual"})
    game.standing_orders("USSR", retreat_after=1)
    game.end_phase()
    before = game.moment, game.pending, game.units("West Russia")
    assert game.pending.kind == "dice"
    assert chances(game.odds("wru")) == approx((1 / 4, 5 / 8, 1 / 8))
    assert (game.moment, game.pending, game.units("West Russia")) == before
    game.answer("6")
    game.answer("6")
    assert game.pending.kind == "retreat"
    assert chances(game.odds("wru")) == approx((1 / 4, 5 / 8, 1 / 8))


def test_a_space_without_a_battle_is_refused():
    with pytest.raises(sb.BadInput, match=r"No battle .* Belorussia\. There are: West Russia"):
        attack("1 inf", "1 inf").odds("Belorussia")
