"""Exact odds count the national advantages, or refuse."""

import pytest
from pytest import approx

import sandbox as sb

POSITION = """
variant: lhtr
options: {{advantages: [{}]}}
position: {{board: empty, power: {}, phase: combat_move, units: {{{}}}}}
"""


def game_at(tmp_path, advantage, power, units):
    (path := tmp_path / "position.yaml").write_text(POSITION.format(advantage, power, units))
    return sb.load(path)


def attacker_wins(first, later):
    """One unit against one, from the attacker's and the defender's chances to hit in each round."""
    (attack, defense), (then_attack, then_defense) = first, later
    in_the_end = then_attack * (1 - then_defense) / (1 - (1 - then_attack) * (1 - then_defense))
    return attack * (1 - defense) + (1 - attack) * (1 - defense) * in_the_end


def test_dive_bombers(tmp_path):
    units = "Norway: {Germany: 1 fighter}, Karelia: {USSR: 1 infantry}"
    game = game_at(tmp_path, "luftwaffe_dive_bomber", "Germany", units)
    game.move("1 fighter", "Norway", "Karelia")
    assert game.odds("Karelia").attacker_wins == approx(attacker_wins((5 / 6, 2 / 6), (3 / 6, 2 / 6)))


def test_atlantic_wall(tmp_path):
    units = "sz3: {UK: '1 transport, 1 tank'}, Norway: {Germany: 1 infantry}"
    game = game_at(tmp_path, "atlantic_wall", "UK", units)
    game.move("1 tank", "sz3", "Norway")
    assert game.odds("Norway").attacker_wins == approx(attacker_wins((3 / 6, 3 / 6), (3 / 6, 2 / 6)))


def test_dug_in_defenders(tmp_path):
    units = "sz58: {US: '1 transport, 1 tank'}, Okinawa: {Japan: 1 infantry}"
    game = game_at(tmp_path, "dug_in_defenders", "US", units)
    game.move("1 tank", "sz58", "Okinawa")
    assert game.odds("Okinawa").attacker_wins == approx(1 / 3)


def test_armies_of_no_nation_are_refused():
    with pytest.raises(sb.BadInput, match=r"Name attacker_power.* national advantages depend on who fights"):
        sb.battle_odds("1 inf", "1 inf", options={"advantages": ["dug_in_defenders"]})
