"""The short cuts along a long line arrive where a walk would."""

from itertools import product

import pytest

import sandbox as sb
from sandbox.engine.history import Node


def test_jumps_find_ancestors_and_forks():
    position = sb.new_game()._position

    def grown(node, count):
        return [node := Node(node, {}, (), position) for _ in range(count)]

    trunk = grown(None, 70)
    assert [trunk[-1].ancestor(depth) for depth in range(70)] == trunk
    for fork, length in product(trunk, (1, 7, 40)):
        assert trunk[-1].last_shared(grown(fork, length)[-1]) is fork


@pytest.mark.parametrize("by", ["event", "phase", "turn", "round"])
def test_steps_visit_every_stop(by):
    game = sb.new_game(seed=1)
    game.play(rounds=3, bots=None)
    stops = game.moments(by)
    for moment in range(game.last_moment):
        game.goto(moment)
        game.forward(by)
        assert game.moment == min((stop for stop in stops if stop > moment), default=game.last_moment)
        game.goto(moment)
        game.back(by)
        assert game.moment == max((stop for stop in stops if stop < moment), default=moment)
