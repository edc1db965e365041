"""One suite for every variant: seeded games keep the invariants, and go on alike from a copy or a save."""

import os
import subprocess
import sys
from collections import Counter
from functools import cache
from random import Random

import pytest
from msgspec.structs import replace

import sandbox as sb
from sandbox.engine.state import State
from sandbox.formats.board import built_in
from sandbox.model.position import Purchase
from sandbox.model.units import ACTED, Unit
from tests.conformance import invariants
from tests.conformance.audit import audited_game, drawn_options, fingerprint, option_sets
from tests.conformance.invariants import Broken
from tests.conformance.questions import question_kinds

ROUNDS = 3
SETS = ("defaults", "switched", "bids and real dice")

every_variant = pytest.mark.parametrize("variant", built_in())
every_option_set = pytest.mark.parametrize("options", SETS)


@cache
def played(variant, options):
    met = Counter()
    return audited_game(variant, SETS.index(options), ROUNDS, option_sets(variant)[options], met=met), met


SAMPLES = {
    "defaults": [("orders", False), ("pick", True)],
    "switched": [("choice", True)],
    "bids and real dice": [("dice", True)],
}
"""For each option set, the forms of question to stop at, and whether in the middle of a battle."""


def sampled_questions(variant, options):
    game, _ = played(variant, options)
    path = game._node.path()
    nodes = [node for node in path[: len(path) // 2] if node.asks]
    Random(1).shuffle(nodes)
    for wanted in SAMPLES[options]:
        positions = ((node.depth, node.position()) for node in nodes)
        cursor = game.copy()
        cursor.goto(next(moment for moment, at in positions if (at.pending.form, bool(at.battle)) == wanted))
        yield cursor


def all_of(game):
    return fingerprint(game._position), game.moment, game.last_moment, game.lines, len(game.log)


@every_variant
@every_option_set
def test_random_games_keep_the_invariants(variant, options):
    game, met = played(variant, options)
    assert game.winner or game.round == ROUNDS + 1
    assert met["event", "battle (sea)"] and met["event", "landing"] and met["event", "control"]


@every_variant
@pytest.mark.parametrize("seed", [11, 12])
def test_randomly_drawn_options_keep_the_invariants(variant, seed):
    game = audited_game(variant, seed, 2, drawn_options(variant, seed))
    assert game.winner or game.round == 3


@pytest.mark.parametrize(("variant", "rare"), [("anniversary2", "lend"), ("classic_house", "a_bombs")])
def test_an_enriched_start_meets_rare_questions_and_all_are_of_known_kinds(variant, rare):
    met = Counter()
    game = audited_game(variant, 0, 1, met=met, enriched=True)
    asked = {kind for group, kind in met if group == "question"} - {event.phase for event in game.log}
    assert rare in asked
    assert asked <= question_kinds(variant)


@every_variant
def test_the_general_keeps_the_invariants(variant):
    game = audited_game(variant, 7, 2, option_sets(variant)["switched"], bots="general")
    assert game.winner or game.round == 3


@every_variant
@every_option_set
def test_a_copy_and_a_reloaded_save_go_on_alike(variant, options, tmp_path):
    for game in sampled_questions(variant, options):
        before = all_of(game)
        game.save(tmp_path / "game.json")
        others = [game.copy(), sb.load(tmp_path / "game.json")]
        assert [other.pending for other in others] == [game.pending] * 2
        logs = [[event.text for event in other.play(turns=2, bots="random")] for other in others]
        assert all_of(game) == before
        assert logs == [[event.text for event in game.play(turns=2, bots="random")]] * 2
        assert [other._position for other in others] == [game._position] * 2


@every_variant
def test_a_refused_order_changes_nothing(variant):
    game, _ = played(variant, "defaults")
    game, refused = game.copy(), 0
    for moment in game.moments("phase")[:12]:
        game.goto(moment)
        state = game._state()
        space = max(state.board.territories, key=lambda name: len(state.own_units(name)))
        real = {unit.kind: 1 for unit, _ in state.own_units(space) if state.profile(unit).move}
        # The last kind cannot be had, so that the order fails after some of it has been dealt with.
        army = {**real, state.rules.having("deck")[0]: 999}
        before = all_of(game)
        for order, arguments in [
            (game.buy, [army]),
            (game.place, [army, space]),
            *((game.move, [army, space, other]) for other in state.board.neighbours[space]),
        ]:
            with pytest.raises(sb.IllegalOrder):
                order(*arguments)
            assert all_of(game) == before
            refused += 1
    assert refused > 40


def test_games_do_not_depend_on_the_hash_seed():
    script = """
import hashlib, sandbox as sb
from sandbox.formats.board import built_in
for variant in built_in():
    for bot in ("random", "general"):
        log = sb.new_game(variant, seed=5).play(turns=4, bots=bot)
        told = repr([(event.text, event.data) for event in log])
        print(variant, bot, len(log), hashlib.sha256(told.encode()).hexdigest())
"""
    first, second = (
        subprocess.check_output([sys.executable, "-c", script], env=os.environ | {"PYTHONHASHSEED": seed})
        for seed in ("1", "2")
    )
    assert len(first.splitlines()) == 2 * len(built_in())
    assert first.splitlines() == second.splitlines()


# The invariants must be able to fail.

TANK, INFANTRY, FIGHTER = (Unit("Germany", kind) for kind in ("tank", "infantry", "fighter"))


def smuggle(space, unit):
    """Put a unit on the board with the event that accounts for it, so that only its place is wrong."""

    def change(state):
        state.add(space, unit)
        state.log("placed", "", units=[[each.power, each.kind, 1] for each in (unit, *unit.cargo)])

    return change


def amend(field, **changes):
    return lambda state: setattr(state.position, field, getattr(state.position, field) | changes)


def land_on_a_conquest(state):
    state.position.power = "Germany"
    state.position.opening = state.position.opening | {"Norway": "Soviet Union"}


SABOTAGE = {
    "units changed by": lambda state: state.remove("Germany", TANK),
    "the treasuries are": amend("treasury", Germany=41),
    "in debt": amend("treasury", Germany=-1),
    "no event explains": amend("owner", Persia="Japan"),
    "but not they with it": amend("wars", Germany=frozenset()),
    "without a ship": smuggle("Sea Zone 5", TANK),
    "is ashore": smuggle("Germany", Unit("Germany", "submarine")),
    "in impassable": smuggle("Turkey", TANK),
    r"cannot carry \['tank', 'tank'": smuggle("Sea Zone 5", Unit("Germany", "transport", cargo=(TANK,) * 2)),
    r"cannot carry \['infantry'": smuggle("Sea Zone 5", Unit("Germany", "transport", cargo=(INFANTRY,) * 3)),
    r"cannot carry \['fighter'": smuggle("Sea Zone 5", Unit("Germany", "carrier", cargo=(FIGHTER,) * 3)),
    "carries an enemy": smuggle("Sea Zone 2", Unit("United Kingdom", "transport", cargo=(TANK,))),
    "without a deck": smuggle("Sea Zone 5", FIGHTER),
    "hostile this turn": land_on_a_conquest,
    "enemies share": smuggle("Russia", TANK),
    "keeps something": smuggle("Germany", replace(TANK, flags=ACTED)),
    "all its hits": smuggle("Sea Zone 5", Unit("Germany", "battleship", damage=2)),
    "keeps a battle or a purchase": lambda state: setattr(
        state.position, "purchases", (Purchase("Germany", "tank", 5, 1),)
    ),
}


@pytest.mark.parametrize("complaint", SABOTAGE)
def test_each_invariant_catches_its_flaw(complaint):
    game = sb.new_game("lhtr", seed=1)
    state = State(game._rules, game._position.copy())
    state.log("turn_end", "")
    invariants.check(game._rules, game._position, state.position, state.events)
    SABOTAGE[complaint](state)
    with pytest.raises(Broken, match=complaint):
        invariants.check(game._rules, game._position, state.position, state.events)


def test_the_audit_catches_an_illegal_default(monkeypatch):
    from sandbox.rules.combat import retreat

    ask = retreat.choose
    monkeypatch.setattr(retreat, "choose", lambda *given, **named: ask(*given, **named | {"default": "flee"}))
    with pytest.raises((Broken, sb.IllegalOrder), match="'flee' is not an answer"):
        audited_game("lhtr", 0, 2)


def test_the_audit_catches_a_position_changed_in_place(monkeypatch):
    def mark_in_place(state, name, value=True):
        state.position.turn_marks[name] = value

    monkeypatch.setattr(State, "mark_turn", mark_in_place)
    with pytest.raises(Broken, match="changed the position that it was applied to"):
        audited_game("lhtr", 0, 10)
