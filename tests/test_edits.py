"""Changing a position by hand."""

import pytest

import sandbox as sb

USSR = "Soviet Union"


@pytest.fixture
def game():
    return sb.new_game("lhtr", seed=1)


def test_added_units_belong_to_the_owner_unless_a_power_is_named(game):
    game.edit.add("2 inf", "Belorussia")
    game.edit.add({"fighter": 1}, "Belorussia", power="Japan")
    game.edit.add("1 sub", "sz3")
    assert game.units("Belorussia") == {"Germany": {"infantry": 5}, "Japan": {"fighter": 1}}
    assert game.units("sz3") == {USSR: {"submarine": 1}}


def test_added_units_can_move_and_fight(game):
    game.skip_to("combat_move")
    game.edit.add("1 bomber", "Russia")
    game.move("1 bomber", "Russia", "Belorussia")
    assert game.battles == ["Belorussia"]


def test_troops_and_aircraft_go_aboard_and_down_with_their_ship(game):
    game.edit.add("1 inf, 1 tank, 1 transport, 2 fighters, 1 carrier", "sz3")
    game.edit.remove("1 inf", "sz3")
    assert game.units("sz3") == {USSR: {"transport": 1, "tank": 1, "carrier": 1, "fighter": 2}}
    game.edit.remove("1 transport", "sz3")
    assert game.units("sz3") == {USSR: {"carrier": 1, "fighter": 2}}


def test_clear_everything_or_one_power(game):
    game.edit.add("1 ftr", "Russia", "UK")
    game.edit.clear("Russia", "USSR")
    assert game.units("Russia") == {"United Kingdom": {"fighter": 1}}
    game.edit.clear("Russia")
    assert game.units("Russia") == {}


def test_an_owner_gets_the_income_and_the_factory(game):
    game.edit.remove("3 inf, 1 art, 1 tank", "Caucasus")
    game.edit.owner("Caucasus", "Germany")
    assert game.units("Caucasus") == {"Germany": {"aa_gun": 1, "industrial_complex": 1}}
    assert (game.production("USSR"), game.production("Germany")) == (24 - 4, 40 + 4)
    game.edit.turn("Germany", "purchase")
    game.buy("1 tank")
    game.skip_to("mobilize")
    game.place("1 tank", "Caucasus")
    game.end_turn()
    assert game.treasury("Germany") == 40 - 5 + 44


def test_money_can_be_spent_at_once(game):
    game.skip_to("purchase")
    game.edit.treasury("USSR", 48)
    game.buy("2 battleships")
    assert game.treasury("USSR") == 0


def test_a_technology_works_until_it_is_taken_away(game):
    game.skip_to("combat_move")
    game.edit.tech("USSR", "long range")
    assert "Libya" in game.destinations("1 ftr", "Russia")
    game.edit.tech("USSR", "long range", known=False)
    assert "Libya" not in game.destinations("1 ftr", "Russia")


def test_a_damaged_battleship_sinks_at_the_first_hit(game):
    game.edit.add("1 battleship", "sz3", "Germany")
    game.edit.damage("1 battleship", "sz3", 1)
    game.skip_to("combat_move")
    game.move("1 sub", "sz4", "sz3")
    game.load_dice("1")
    game.fight()
    assert game.units("sz3") == {USSR: {"submarine": 1}}


def test_changing_the_turn_refunds_purchases_and_play_goes_on_from_there(game):
    game.skip_to("purchase")
    game.buy("4 tanks")
    game.edit.turn("US", "noncombat_move", round=4)
    assert (game.round, game.power, game.phase) == (4, "United States", "noncombat_move")
    game.end_turn()
    assert (game.round, game.power, game.treasury("USSR")) == (5, USSR, 24)


EDITS = [
    ("add", "2 inf", "Karelia"),
    ("remove", "1 ftr", "Karelia"),
    ("clear", "sz5"),
    ("owner", "Gibraltar", "Germany"),
    ("treasury", "Japan", 0),
    ("tech", "UK", "rockets"),
    ("damage", "1 bb", "sz2", 1),
    ("turn", "Japan"),
]


@pytest.mark.parametrize("edit", EDITS, ids=lambda edit: edit[0])
def test_an_edit_is_logged_and_undone_in_one_step(game, edit):
    before = game._position
    log = getattr(game.edit, edit[0])(*edit[1:])
    assert log[0].kind == "edit"
    assert game.log[-len(log) :] == log
    assert game._position != before
    game.undo()
    assert game._position == before


@pytest.mark.parametrize(
    ("edit", "reason"),
    [
        (("add", "1 inf, 1 destroyer", "Russia"), "ships stay in sea zones"),
        (("add", "1 inf", "sz4"), "No transport in Sea Zone 4"),
        (("add", "1 transport, 2 tanks", "sz4"), "has room"),
        (("add", "1 carrier, 3 ftr", "sz4"), "No carrier"),
        (("add", "1 bomber", "sz4"), "cannot stay at sea"),
        (("add", "1 inf", "Turkey", "USSR"), "No unit can be in Turkey"),
        (("add", "1 IC", "Russia"), "only one"),
        (("add", "1 IC", "Karelia", "UK"), "territory's owner"),
        (("add", "1 tank [damaged]", "Russia"), "cannot be damaged"),
        (("add", "10001 inf", "Russia"), "10,000"),
        (("remove", "1 ftr, 4 inf", "Karelia"), "does not have 4 infantry"),
        (("owner", "sz5", "Germany"), "cannot have an owner"),
        (("owner", "Spain", "Germany"), "cannot have an owner"),
        (("treasury", "USSR", -1), "whole number"),
        (("damage", "1 bb", "sz2", 2), "from 0 to 1"),
        (("turn", "Germany", "tea"), "no phase"),
    ],
    ids=lambda value: value if isinstance(value, str) else value[0],
)
def test_an_impossible_edit_is_explained_and_changes_nothing(game, edit, reason):
    before, log = game._position.copy(), game.log
    with pytest.raises(sb.SandboxError, match=reason):
        getattr(game.edit, edit[0])(*edit[1:])
    assert (game._position, game.log) == (before, log)


def test_removing_asks_whose_units_are_meant(game):
    game.edit.add("1 inf", "Russia", "UK")
    with pytest.raises(sb.IllegalEdit, match="power="):
        game.edit.remove("1 inf", "Russia")
    game.edit.remove("1 inf", "Russia", power="UK")
    assert list(game.units("Russia")) == [USSR]


def test_an_odd_position_is_explained_until_it_is_mended(game):
    with pytest.warns(sb.SandboxWarning, match="Germany has 3 infantry in Belorussia"):
        game.edit.owner("Belorussia", "USSR")
    assert len(game.problems) == 1
    game.edit.clear("Belorussia")
    assert game.problems == []


def test_the_board_is_closed_during_a_battle(game):
    game.skip_to("combat_move")
    game.move("3 inf", "Karelia", "Belorussia")
    game.end_phase(pause=True)
    for edit in EDITS[:4] + EDITS[-1:]:
        with pytest.raises(sb.IllegalEdit, match="Finish it, or undo"):
            getattr(game.edit, edit[0])(*edit[1:])


def test_a_power_with_two_treasuries_is_read_whole_but_edited_one_at_a_time():
    game = sb.new_game("global1940", seed=1)
    with pytest.raises(sb.UnknownName, match="UK Europe, UK Pacific"):
        game.edit.treasury("UK", 5)
    game.edit.treasury("UK Europe", 5)
    assert [game.treasury(name) for name in ("UK Europe", "UK Pacific", "UK")] == [5, 17, 22]
