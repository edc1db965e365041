"""Retreats, submerging, waves, and the tables of a result, against calculations made here."""

from functools import cache
from math import comb

import pytest
from pytest import approx

import sandbox as sb


def binomial(number, value):
    chance = value / 6
    return list(
        enumerate(comb(number, k) * chance**k * (1 - chance) ** (number - k) for k in range(number + 1))
    )


def tanks_against_infantry(tanks, infantry, choose, prize=0):
    """The mean swing. `choose` is given the tanks left and the swing to be had by fighting on."""

    @cache
    def fighting(ours, theirs):
        results = [
            (min(lost, ours), min(killed, theirs), p * q)
            for lost, p in binomial(theirs, 2)
            for killed, q in binomial(ours, 3)
        ]
        changes = sum(p * (3 * k - 5 * n + after(ours - n, theirs - k)) for n, k, p in results if n or k)
        return changes, results[0][2]

    def after(ours, theirs):
        if not (ours and theirs):
            return prize if ours else 0
        changes, nothing = fighting(ours, theirs)
        return choose(ours, changes / (1 - nothing))

    changes, nothing = fighting(tanks, infantry)
    return changes + nothing * after(tanks, infantry)


@pytest.mark.parametrize("prize", [0, 6])
def test_the_best_retreat(prize):
    odds = sb.battle_odds("6 tanks", "7 inf", retreat_when="best", territory_value=prize)
    best = tanks_against_infantry(6, 7, lambda _, value: max(0, value), prize)
    assert odds.swing + prize * odds.capture == approx(best)
    assert 0.1 < odds.retreat < 0.9


def test_retreating_at_so_many_units():
    odds = sb.battle_odds("6 tanks", "7 inf", retreat_at=3)
    assert odds.swing == approx(tanks_against_infantry(6, 7, lambda left, value: value * (left > 3)))


def test_retreating_when_only_aircraft_remain():
    odds = sb.battle_odds("1 inf, 1 ftr", "1 inf", retreat_when="only aircraft")
    miss = 5 / 6 * 1 / 2
    assert odds.retreat == approx(miss / 3 / (1 - miss * 2 / 3))
    assert odds.attacker_survivors["fighter"] == approx(1)


def test_troops_from_the_sea_fight_on_when_the_rest_retreat():
    battle = {"attacker": "1 inf, 1 tank", "defender": "1 inf", "by_sea": "1 inf", "retreat_after": 1}
    miss = 5 / 6 * 1 / 2
    odds = sb.battle_odds(**battle, variant="europe1940")
    assert (odds.capture, odds.retreat) == approx((1 - miss + miss * 2 / 3 / 4, miss / 3))
    assert odds.attacker_survivors["tank"] == approx(1)
    # In LHTR one landing commits them all.
    assert sb.battle_odds(**battle, variant="lhtr").retreat == 0


def test_submerging():
    hunted = sb.battle_odds("1 cruiser", "1 sub", "europe1940", defender_submerges=True)
    assert (hunted.attacker_wins, hunted.swing, hunted.defender_survivors) == (1, 0, {"submarine": 1})
    found = sb.battle_odds("1 destroyer", "1 sub", "europe1940", defender_submerges=True)
    assert found.defender_loss == approx(6 * (2 / 6) / (1 - 4 / 6 * 5 / 6))
    # In LHTR it must sit through a round first.
    raider = sb.battle_odds("1 sub", "1 carrier", attacker_submerges=True)
    assert (raider.attacker_wins, raider.retreat, raider.rounds) == approx((2 / 6, 4 / 6 * 3 / 6, 1))


def test_a_damaged_ship_and_an_ally():
    odds = sb.battle_odds("1 sub", "1 bb [damaged]", "europe1940")
    assert odds.attacker_wins == approx(2 / 6 / (1 - 4 / 6 * 2 / 6))
    allies = sb.battle_odds("1 tank", "1 inf, 1 inf [Japan]", defender_power="Germany")
    assert allies.capture == approx(sb.battle_odds("1 tank", "2 inf").capture)


def test_the_tables_of_a_result():
    odds = sb.battle_odds("1 inf", "1 inf")
    assert odds.rounds == approx(1 / (1 - 5 / 6 * 4 / 6))
    assert odds.swing_chances == approx({-3: 5 / 8, 0: 1 / 8, 3: 1 / 4})
    assert odds.swings["at_least"].to_list() == approx([1 / 4, 3 / 8, 1])
    assert odds.survivors.select("side", "left").rows() == [
        (s, n) for s in ("attacker", "defender") for n in (1, 0)
    ]
    assert odds.survivors["at_least"].to_list() == approx([1 / 4, 1, 5 / 8, 1])
    assert (odds.percentile(0), odds.percentile(9)) == approx((100 * (5 / 8 + 1 / 16), 100))
    assert odds.survivors_if_successful == approx({"infantry": 1})
    assert odds.interval("swing") == (odds.swing, odds.swing)
    swing, margin = sb.charts.odds(odds).data
    assert list(swing.x) == [-3, 0, 3]
    assert (list(margin.x), list(margin.y)) == ([-1, 0, 1], approx([5 / 8, 1 / 8, 1 / 4]))


def test_a_sample_says_so_and_repeats_by_its_seed():
    odds, again, other = (sb.battle_odds("1 inf", "1 inf", exact=False, runs=100, seed=s) for s in (1, 1, 2))
    assert odds.swing_chances == again.swing_chances != other.swing_chances
    low, high = odds.interval()
    # Wilson's bounds are the chances from which the sample is 1.96 standard errors away.
    for bound in (low, high):
        assert abs(odds.attacker_wins - bound) == approx(1.96 * (bound * (1 - bound) / 100) ** 0.5, rel=1e-3)
    assert f"{low:.1%} to {high:.1%}" in repr(odds) and "sampled from 100 runs" in odds._repr_html_()


def test_a_second_wave_meets_what_the_first_left():
    waves = sb.wave_odds(["1 inf", "1 tank"], "1 inf")
    assert waves.success == approx(1 / 4 + 1 / 8 + 5 / 8 * 1 / 2)
    assert waves.table["needed"].to_list() == approx([1, 3 / 4])
    assert waves.attacker_loss == approx(3 * 3 / 4 + 5 / 8 * 5 * 1 / 2)
    assert waves.waves[1].capture == approx((1 / 8 + 5 / 16) / (3 / 4))


def test_the_gun_stays_for_the_next_wave_and_a_wave_may_have_its_own_policy():
    waves = sb.wave_odds([{"attacker": "1 inf", "retreat_after": 1}, "1 ftr"], "1 inf, 1 aa")
    assert waves.waves[0].retreat == approx(5 / 6 * 4 / 6)
    empty, held = 1 / 6 * 2 / 6, 5 / 6
    assert waves.table["swing"][1] == approx(-10 / 6 * (empty + held) + held * 5 / 6 * (3 * 3 / 4 - 10 / 2))


@pytest.mark.parametrize(("variant", "repaired"), [("lhtr", True), ("europe1940", False)])
def test_battleships_stay_damaged_between_waves_where_the_rules_say_so(variant, repaired):
    waves = sb.wave_odds([{"attacker": "1 ftr", "retreat_after": 1}] * 2, "1 bb", variant)
    assert waves.success == approx(0 if repaired else 1 / 4)


@pytest.mark.parametrize(
    ("waves", "settings", "message"),
    [
        ("1 inf", {}, "waves is a list"),
        (["1 inf", "1 horse"], {}, "Wave 2: There is no unit called 'horse'"),
        ([{"attacker": "1 inf", "variant": "lhtr"}], {}, "Wave 1 cannot have its own 'variant'"),
        (["1 inf"], {"retreat": 1}, "no argument 'retreat'"),
    ],
)
def test_bad_waves(waves, settings, message):
    with pytest.raises(sb.BadInput, match=message):
        sb.wave_odds(waves, "1 inf", **settings)
