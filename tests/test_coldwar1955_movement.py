"""Cold War's movement, where a rule needs a position that no scenario can set, or an independent search."""

from itertools import pairwise, product
from random import Random

import networkx as nx
import pytest

import sandbox as sb
from sandbox.engine.runner import run
from sandbox.game.game import started
from sandbox.model.units import Unit
from sandbox.rules.movement.berths import Berths, Decks, Demand
from sandbox.rules.movement.routes import route_ban
from sandbox.rules.movement.search import reach, surface_routes
from sandbox.variants.coldwar1955.core import effects
from sandbox.variants.coldwar1955.core.diplomacy import align
from sandbox.variants.coldwar1955.core.land import spray
from sandbox.variants.coldwar1955.movement import straits

PACT = "Warsaw Pact"


def arranged(power, phase, units, *wars, change=lambda state: None):
    """A game at the start of a phase, with only these units and the facilities, after `change`."""
    game = sb.new_game("coldwar1955", seed=1, options={"event_cards": False})
    for pair in wars:
        game.edit.war(*pair)
    game.edit.turn(power, "purchase")
    state = game._state()
    for space, stack in state.position.units.items():
        state.position.units[space] = tuple(g for g in stack if state.rules.domain[g[0].kind] == "facility")
    for space, owner, kind, count in units:
        state.add(space, Unit(owner, kind), count)
    change(state)
    state.position.pending = None
    state.drop_until(f"phase:{phase}")
    return started(state.rules, run(state.rules, state.position))


def refusal(order, *arguments):
    with pytest.raises(sb.IllegalOrder) as refused:
        order(*arguments)
    return refused.value.rule.removeprefix("coldwar1955.")


def bare_malaya(power):
    units = [("Malaya", PACT, "infantry", 3), ("Malaya", "NATO", "infantry", 1)]
    return arranged(power, "combat_move", units, (PACT, "NATO"), change=lambda s: spray(s, "Malaya", 10))


@pytest.mark.rule("coldwar1955.jungle.revealed")
def test_exposed_infantry_choose_in_the_next_second_strike_and_only_once():
    game = bare_malaya("China")
    game.end_phase()
    question = game.pending
    assert (question.kind, question.power, game.phase) == ("exposed", PACT, "second_strike")
    assert [option["label"] for option in question.limits["options"]] == ["Malaya", "Thailand"]
    game.load_dice("1 1 6")
    game.answer({"Malaya": 2, "Thailand": 1})
    while game.pending.kind == "exposed":
        game.answer()
    game.skip_to("noncombat_move")
    assert (game.owner("Malaya"), game.owner("Thailand")) == (PACT, PACT)
    game.edit.add("1 infantry", "Malaya", "NATO")
    game.edit.turn("China", "combat_move")
    game.end_phase()
    assert game.phase == "noncombat_move"


@pytest.mark.rule("coldwar1955.jungle.revealed")
def test_exposed_infantry_must_fight_on_their_own_turn_when_it_comes_first():
    assert bare_malaya(PACT).battles == ["Malaya"]
    units = [("Malaya", PACT, "infantry", 3), ("Malaya", "NATO", "infantry", 1)]
    hidden = arranged(PACT, "combat_move", units, (PACT, "NATO"), change=lambda s: spray(s, "Malaya", 9))
    assert hidden.battles == []


@pytest.mark.rule("coldwar1955.air.landing_territory")
def test_a_minor_that_turned_friendly_this_turn_takes_troops_but_no_aircraft():
    units = [("Georgia", PACT, "fighter", 1), ("Georgia", PACT, "infantry", 1)]
    game = arranged(
        PACT, "noncombat_move", units, change=lambda s: align(s, "Iran", "Communist", "event.lasting")
    )
    assert refusal(game.move, "1 fighter", "Georgia", "Iran") == "air.landing_territory"
    game.move("1 infantry", "Georgia", "Iran")
    game.edit.turn(PACT, "noncombat_move")
    game.move("1 fighter", "Georgia", "Iran")


@pytest.mark.rule("coldwar1955.noncombat.stranded")
def test_the_movers_friends_land_stranded_aircraft_last_and_only_one_space_away():
    units = [("NP-6", "China", "fighter", 1), ("NP-9", "China", "fighter", 1), ("NP-5", "NATO", "fighter", 1)]
    game = arranged(PACT, "noncombat_move", units)
    assert (game.pending.kind, game.units("NP-5")) == ("noncombat_move", {})
    assert game.units("NP-6") == game.units("NP-9") == {"China": {"fighter": 1}}
    game.end_phase()
    assert (game.pending.kind, game.pending.power) == ("stranded", "China")
    assert game.pending.limits["options"] == ["North Korea", "Vladivostok"]
    game.answer("North Korea")
    assert (game.units("North Korea"), game.units("NP-9")) == ({"China": {"fighter": 1}}, {})


@pytest.mark.rule("coldwar1955.strait.suez")
def test_a_card_can_give_suez_to_egypt_or_shut_it():
    def suez_under(controller):
        def change(state):
            straits.set_controller(state, "Suez", controller, effects.for_rounds(state, 1))

        return arranged("NATO", "noncombat_move", [("I-1", "NATO", "destroyer", 2)], change=change)

    game = suez_under("Egypt")
    game.move("2 destroyers", "I-1", "M-12")
    assert game.treasury("NATO") == 124 - 6
    game = suez_under("nobody")
    assert refusal(game.move, "1 destroyer", "I-1", "M-12") == "event.lasting"
    game.edit.turn("NATO", "noncombat_move", 2)
    game.move("2 destroyers", "I-1", "M-12")
    assert game.treasury("NATO") == 124


def test_a_fleet_that_could_not_pay_a_toll_beyond_a_blockade_does_not_set_out():
    game = arranged(
        PACT, "noncombat_move", [("NP-31", PACT, "destroyer", 2), ("NP-33", "NATO", "destroyer", 1)]
    )
    game.edit.treasury(PACT, 5)
    assert refusal(game.move, "2 destroyers", "NP-31", "NA-23", ["NP-33", "NP-34"]) == "strait.toll"
    game.move("1 destroyer", "NP-31", "NA-23", ["NP-33", "NP-34"])
    assert (game.pending.kind, game.treasury(PACT)) == ("block", 5)
    game.answer(0)
    assert (game.units("NA-23"), game.treasury(PACT)) == ({PACT: {"destroyer": 1}}, 2)


def test_a_game_saved_at_a_blockade_goes_on(tmp_path):
    game = arranged(
        PACT, "noncombat_move", [("NA-7", PACT, "destroyer", 2), ("NA-6", "NATO", "destroyer", 1)]
    )
    game.move("2 destroyers", "NA-7", "NA-3")
    game.save(tmp_path / "blockade.json")
    game = sb.load(tmp_path / "blockade.json")
    game.answer(1)
    game.answer("1 destroyer")
    assert game.units("NA-3") == {PACT: {"destroyer": 1}}
    assert game.units("NA-6") == {PACT: {"destroyer": 1}, "NATO": {"destroyer": 1}}


def test_a_ship_reaches_what_a_graph_search_does_without_trying_every_route():
    game = arranged(PACT, "noncombat_move", [], (PACT, "NATO"))
    state, ship = game._state(), Unit(PACT, "destroyer", spent=-3)
    seas = nx.Graph(link for link in state.board.links if set(link) <= state.board.seas)
    seas.remove_node("I-7")
    lengths = nx.single_source_shortest_path_length(seas, "SP-10", 7)
    routes = reach(state, ship, "SP-10")
    assert {"SP-10": 0} | {zone: len(route) - 1 for zone, route in routes.items()} == lengths
    assert all(seas.has_edge(*step) for route in routes.values() for step in pairwise(route))
    assert not any(route_ban(state, ship, route) for route in routes.values())
    assert len(list(surface_routes(state, ship, "SP-10"))) <= len(lengths)


def test_decks_are_shared_out_as_well_as_by_trying_every_placing():
    random = Random(1)
    for _ in range(150):
        ships = [(random.choice("ABC"), random.randint(1, 4)) for _ in range(3)]
        planes = [(random.sample("ABC", random.randint(1, 2)), random.choice((1, 2))) for _ in range(4)]
        options = [[None, *(i for i, ship in enumerate(ships) if ship[0] in zones)] for zones, _ in planes]
        fewest_lost = min(
            placing.count(None)
            for placing in product(*options)
            if all(
                sum(width for at, (_, width) in zip(placing, planes, strict=True) if at == index) <= room
                for index, (_, room) in enumerate(ships)
            )
        )
        room = dict.fromkeys("ABC", Decks(0, 0))
        for zone, places in ships:
            room[zone] = room[zone].with_deck(places)
        assert Berths([Demand(1, zones, width == 2) for zones, width in planes], room).unserved == fewest_lost
