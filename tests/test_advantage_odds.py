"""Exact odds count the national advantages, or refuse."""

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


def test_the_calculator_counts_an_advantage_or_says_what_it_assumed():
    battle = {"attacker": "1 tank", "defender": "1 inf", "options": {"advantages": ["dug_in_defenders"]}}
    assert "national advantages depend on who fights" in repr(sb.battle_odds(**battle))
    odds = sb.battle_odds(**battle, attacker_power="US", defender_power="Japan", space="Okinawa")
    assert (odds.attacker_wins, odds.assumed) == (approx(1 / 3), "")


def test_wolf_packs_break_up():
    odds = sb.battle_odds(
        "2 subs", "1 destroyer", attacker_power="Germany", options={"advantages": ["wolf_packs"]}, exact=True
    )
    # The pair hit on 3, and a lone boat on 2. The destroyer hits on 3, and fires even when it is hit.
    alone = 2 / 6 * 3 / 6 / (1 - 4 / 6 * 3 / 6)
    assert odds.attacker_wins == approx((3 / 4 + 1 / 4 * 1 / 2 * alone) / (1 - 1 / 4 * 1 / 2))
