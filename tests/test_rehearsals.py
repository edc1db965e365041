"""An order that was tried on a copy is not worked out again, and that never changes the game."""

import pytest

import sandbox as sb
from sandbox.engine.dice import roll
from sandbox.engine.rehearsals import Rehearsals
from sandbox.engine.runner import apply, obey, rehearse
from sandbox.model.errors import IllegalOrder
from sandbox.model.orders import Move, Selection
from sandbox.model.units import Unit

ADVANCE = Move((Selection("infantry", 1),), "Archangel", "West Russia")


@pytest.fixture
def state():
    game = sb.new_game("lhtr", seed=5)
    game.skip_to("combat_move")
    return game._state()


def amend_orders(monkeypatch, state, besides):
    def amended(state, order, handler):
        besides(state)
        handler(state, order)

    monkeypatch.setitem(state.rules.functions, obey, amended)


def as_a_bot_sees(state):
    copy = state.trial()
    copy.position.seed = 0
    return copy


def test_a_rehearsed_order_is_carried_out_once(state, monkeypatch):
    unrehearsed, checks = apply(state.rules, state.position, ADVANCE), []
    amend_orders(monkeypatch, state, checks.append)
    copy = as_a_bot_sees(state)
    rehearse(copy, ADVANCE)
    copy.add("Russia", Unit(state.power, "tank"), 50)
    assert apply(state.rules, state.position, ADVANCE) == unrehearsed
    assert len(checks) == 1


def test_a_rehearsal_in_another_position_counts_for_nothing(state):
    copy, march = as_a_bot_sees(state), Move((Selection("infantry", 50),), "Archangel", "West Russia")
    copy.add("Archangel", Unit(state.power, "infantry"), 50)
    rehearse(copy, march)
    with pytest.raises(IllegalOrder, match="does not have 50 infantry"):
        apply(state.rules, state.position, march)


def test_an_order_that_rolls_dice_rolls_the_real_ones(state, monkeypatch):
    amend_orders(
        monkeypatch, state, lambda state: state.mark("faces", tuple(roll(state.trial(), 20, "", "")))
    )
    rehearse(as_a_bot_sees(state), ADVANCE)
    position = apply(state.rules, state.position, ADVANCE)[-1].position
    assert position.marks["faces"] == tuple(roll(state, 20, "", ""))


@pytest.mark.parametrize("variant", ["lhtr", "classic_house", "coldwar1955"])
def test_bots_play_the_same_game_without_rehearsals(variant, monkeypatch):
    usual = list(sb.new_game(variant, seed=3).play(rounds=1, bots="general"))
    monkeypatch.setattr(Rehearsals, "keep", lambda self, rehearsal: None)
    assert list(sb.new_game(variant, seed=3).play(rounds=1, bots="general")) == usual
