"""The solver against the engine, and the odds' scratch battles against real play, in every variant."""

from itertools import islice
from random import Random

import pytest
from msgspec.structs import replace
from pytest import approx

import sandbox as sb
from sandbox.engine.runner import apply
from sandbox.model.orders import Answer
from sandbox.odds import calculator, rehearsal
from sandbox.rules.combat.vouching import MEANINGS
from tests.benchmarks.odds_agreement import disagreements, random_battle

VARIANTS = sb.list_variants()["variant"].to_list()
SOLVED = ["lhtr", "europe1940", "global1940", "anniversary2"]


def endings(odds):
    return {row[:-1]: row[-1] for row in odds.outcomes.rows() if row[-1] > 1e-9}


def solved_battles(variant, count, most=3, **changes):
    battles = (random_battle(variant, seed, most) | changes for seed in range(4 * count))
    results = ((given, sb.battle_odds(**given, runs=1)) for given in battles)
    # Only Anniversary II has units that the solver does not know.
    found = list(islice((pair for pair in results if pair[1].exact or variant != "anniversary2"), count))
    assert [odds.why_sampled for _, odds in found] == [""] * count
    return found


@pytest.mark.parametrize("variant", SOLVED)
def test_seeded_battles_fall_as_the_solver_says(variant):
    for given, solved in solved_battles(variant, 5):
        assert disagreements(solved, sb.battle_odds(**given, runs=80, exact=False), 4) == [], given


@pytest.mark.parametrize("variant", SOLVED)
def test_a_round_is_solved_as_the_engine_fights_it_with_every_roll(variant, monkeypatch):
    battles = solved_battles(variant, 14, 2, retreat_after=1, by_sea=None, bombard=None)
    monkeypatch.setattr(rehearsal, "_entry", lambda state: None)
    for given, solved in battles:
        followed = sb.battle_odds(**given | {"exact": True})
        assert endings(solved) == approx(endings(followed), abs=1e-12), given
        assert solved.rounds == approx(followed.rounds), given


@pytest.mark.parametrize("variant", SOLVED)
def test_rules_that_vouch_for_themselves_give_what_asking_about_every_force_does(variant, monkeypatch):
    battles = solved_battles(variant, 10)
    for function in [function for function, meaning in MEANINGS.items() if meaning == "plain"]:
        monkeypatch.delitem(MEANINGS, function)
    calculator.forget_fields()
    try:
        for given, solved in battles:
            assert endings(solved) == approx(endings(sb.battle_odds(**given, exact=True)), abs=1e-12), given
    finally:
        calculator.forget_fields()


@pytest.mark.parametrize("variant", ["coldwar1955", "classic_house"])
def test_variants_that_are_sampled_agree_with_a_duel_worked_out_here(variant):
    attack, defense = 1 / 6, 2 / 6
    odds = sb.battle_odds("1 infantry", "1 infantry", variant, runs=200)
    low, high = odds.interval()
    assert not odds.exact
    assert low < attack * (1 - defense) / (1 - (1 - attack) * (1 - defense)) < high


def played_on(game, space):
    """The game itself with the seed of a sample's first run: the outcome, and the value lost there."""
    position, lost = replace(game._position, seed=-1), 0
    while True:
        question = position.pending
        stays = question and question.kind in ("retreat", "defender_retreat")
        moments = apply(game._rules, position, Answer(question.limits["options"][0] if stays else None))
        position = moments[-1].position
        for _, events in moments:
            for event in (event for event in events if event.space == space):
                if event.kind == "lost":
                    lost += sum(game._rules.list_price(*row[:2]) * row[2] for row in event.data["units"])
                if event.kind == "battle_end":
                    return event.data["outcome"], event.data["captured"], lost


@pytest.mark.parametrize("variant", VARIANTS)
def test_with_the_same_dice_a_sample_ends_as_the_game_does(variant):
    game, moments = sb.new_game(variant, seed=1), []
    while len(moments) < 8:
        before = game.moment
        game.play(rounds=1, bots="random")
        for moment in range(before, (end := game.moment)):
            game.goto(moment)
            if (battle := game._position.battle) and battle.defenders_at_start and not battle.retreated:
                moments += [(moment, battle.space)] * (battle.kind in ("land", "sea"))
        game.goto(end)
    for moment, space in Random(1).sample(moments, 8):
        game.goto(moment)
        [ending] = game.odds(space, runs=1, exact=False).endings
        assert (ending.outcome, ending.captured, ending.attacker_loss + ending.defender_loss) == played_on(
            game, space
        )
        assert ending.swing in game.odds(space, runs=1).swing_chances
