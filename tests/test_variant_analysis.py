"""Tables and threats where a variant's own systems bear on them."""

import pytest

from tests.test_bots import position

pytestmark = pytest.mark.filterwarnings("ignore::sandbox.SandboxWarning")


def test_a_bombed_installation_is_valued_at_its_cost():
    game = position(
        "United Kingdom", "bombing", {("United Kingdom", "United Kingdom"): "1 bomber"}, "classic_house"
    )
    game.edit.remove("1 AA gun", "Western Europe")
    game.raid("1 bomber", "United Kingdom", "Western Europe", facility="port")
    game.load_dice([6])
    game.end_turn()
    # A port costs 4 times the territory's value, which is 6.
    assert game.tables.losses.filter(battle=1)["value"][-1] == 24
    assert game.tables.battles["defender_loss"].to_list() == [24]
    assert game.tables.exchanges["destroyed"].sum() == 24


def test_a_counterattack_can_be_tried_though_a_gun_would_have_sunk_the_landing():
    armies = {
        ("United Kingdom", "United Kingdom"): "2 inf",
        ("sz6", "United Kingdom"): "1 transport",
        ("Northwestern Europe", "Germany"): "1 anti-ship gun, 1 inf",
        ("Germany", "Germany"): "3 tanks",
    }
    game = position("United Kingdom", "combat_move", armies, "anniversary2")
    game.load_dice([1])
    line = game.threats(by="United Kingdom")["Northwestern Europe"].counterattack.branch()
    assert (line.power, line.owner("Northwestern Europe")) == ("Germany", "United Kingdom")
    assert line.units("Northwestern Europe")["Germany"] == {"tank": 3}
