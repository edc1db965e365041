"""The exact odds count the United Kingdom's advantages."""

import pytest

import sandbox as sb


def position(tmp_path, advantage, start):
    path = tmp_path / "position.yaml"
    path.write_text(f"variant: lhtr\noptions: {{advantages: [{advantage}]}}\nposition: {start}\n")
    return sb.load(path)


@pytest.mark.rule("lhtr.advantage.radar")
def test_odds_count_radar(tmp_path):
    units = '{Libya: {Germany: 1 fighter}, Egypt: {UK: "1 infantry, 1 AA gun"}}'
    game = position(
        tmp_path, "radar", f"{{board: empty, power: Germany, phase: combat_move, units: {units}}}"
    )
    game.move("1 fighter", "Libya", "Egypt")
    # It passes the gun 2 times in 3, then wins (1/2 * 2/3) / (1 - 1/2 * 2/3) = 1/2 of the duels.
    assert game.odds("Egypt").attacker_wins == pytest.approx(1 / 3)


@pytest.mark.rule("lhtr.advantage.joint_strike_nationality")
def test_odds_count_both_partners_and_only_british_jets(tmp_path):
    units = '{Egypt: {UK: 1 fighter, US: 1 fighter}, Libya: {Germany: "1 infantry, 1 AA gun"}}'
    start = f"{{board: empty, technologies: {{UK: [jet_fighters]}}, units: {units}}}"
    game = position(tmp_path, "joint_strike", start)
    game.answer("declare")
    for _ in range(4):
        game.end_turn()
    game.skip_to("combat_move")
    game.move("2 fighters", "Egypt", "Libya")
    # Two fighters hit 3 times in 4. If they miss and the infantry hits, one is left to win half its duels.
    alone, together = 1 / 2, (3 / 4 + 1 / 4 * 1 / 3 * 1 / 2) / (1 - 1 / 4 * 2 / 3)
    assert game.odds("Libya").attacker_wins == pytest.approx(alone / 6 + together * 5 / 6)
