"""The shortcuts in finding routes give what the full search gives."""

from random import Random

import pytest

import sandbox as sb
from sandbox.formats.board import built_in
from sandbox.model.units import Unit
from sandbox.rules.movement.search import best_route, flights, reach
from sandbox.rules.wording import moves_left


def positions_in_move_phases(variant, count):
    game = sb.new_game(variant, seed=3)
    game.play(rounds=1, bots="random")
    moving = [node for node in game._node.path() if any(event.kind == "move" for event in node.events)]
    for node in Random(0).sample(moving, count):
        game.goto(node.depth)
        yield game._state()


@pytest.mark.parametrize("variant", built_in())
def test_the_search_for_one_space_finds_the_route_of_the_search_for_all(variant):
    routes = 0
    for state in positions_in_move_phases(variant, 8):
        groups = [(space, unit) for space, own in state.own_forces().items() for unit, _ in own]
        for start, unit in Random(0).sample(groups, min(len(groups), 20)):
            everywhere, left = reach(state, unit, start), moves_left(state, unit)
            steps = state.board.steps_from(start, by_air=True)
            near = [space for space in steps if steps[space] <= left + 1]
            for end in Random(0).sample(near, min(len(near), 25)):
                assert best_route(state, unit, start, end) == everywhere.get(end), (unit, start, end)
                routes += end in everywhere
    assert routes > 100


def test_a_ship_goes_the_long_way_when_the_direct_one_is_shut():
    """Through the Suez Canal is one step. A ship with range enough sails round Africa instead."""
    game = sb.new_game("lhtr", seed=1)
    state = game._state()
    suez = next(passage for passage in state.rules.settings.passages if "Suez" in passage.name)
    state.position.actor, state.position.phase = "Germany", "noncombat_move"
    state.position.units = dict.fromkeys(state.position.units, ())
    ship = Unit("Germany", "destroyer", spent=-20)
    route = best_route(state, ship, *suez.zones)
    assert len(route) > 8
    assert route == reach(state, ship, suez.zones[0])[suez.zones[1]]


def test_remembered_flights_follow_a_change_of_owner():
    state = sb.new_game("global1940", seed=1)._state()
    state.position.phase = "noncombat_move"
    fighter, as_it_was = Unit("Germany", "fighter"), state.position.copy()
    assert "Sweden" not in flights(state, fighter, "Norway", 1)
    state.position.owner = state.position.opening = state.position.owner | {"Sweden": "Germany"}
    assert "Sweden" in flights(state, fighter, "Norway", 1)
    state.position = as_it_was
    assert "Sweden" not in flights(state, fighter, "Norway", 1)
