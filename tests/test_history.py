"""Undo, lines, and stepping through time."""

import pytest

import sandbox as sb

POWERS = ["Soviet Union", "Germany", "United Kingdom", "Japan", "United States"]


@pytest.fixture
def game():
    """At the Soviet purchase, with 24 IPCs."""
    game = sb.new_game("lhtr", seed=1)
    game.skip_to("purchase")
    return game


@pytest.fixture
def idle():
    """Two rounds in which nobody did anything, made by one call."""
    game = sb.new_game("lhtr", seed=1)
    game.play(rounds=2, bots=None)
    return game


def cash(game):
    return game.treasury("USSR")


def now(game):
    return game.round, game.power, game.phase


def attack(game):
    game.skip_to("combat_move")
    game.move("3 inf, 1 tank", "Archangel", "West Russia")
    game.move("3 inf, 1 art, 2 tanks", "Russia", "West Russia")
    game.end_turn()


def dice(game, space="West Russia"):
    return [event.data["rolls"] for event in game.log if event.kind == "roll" and event.space == space]


# Undo


def test_undo_and_redo_take_one_call_each(game):
    game.buy("1 inf")
    game.buy("1 tank")
    seen = []
    for step in (game.undo, game.undo, game.redo, game.redo):
        step()
        seen.append(cash(game))
    assert seen == [21, 24, 21, 16]


def test_undo_takes_back_a_whole_play(idle):
    idle.undo()
    assert (now(idle), cash(idle), idle.can_undo, idle.can_redo) == (
        (1, POWERS[0], "research"),
        24,
        False,
        True,
    )
    idle.redo()
    assert (idle.round, cash(idle)) == (3, 72)


def test_nothing_to_undo_or_redo():
    game = sb.new_game()
    for step in (game.undo, game.redo):
        with pytest.raises(sb.SandboxError, match="nothing to"):
            step()


def test_an_order_after_undo_replaces_what_was_undone(game):
    game.buy("1 inf")
    game.buy("1 art")
    game.undo()
    game.undo()
    game.buy("1 tank")
    assert (cash(game), game.lines, game.can_redo) == (19, ["main"], False)


def test_a_refusal_leaves_no_trace_and_keeps_redo(game):
    game.buy("1 inf")
    game.undo()
    log = game.log
    with pytest.raises(sb.IllegalOrder):
        game.buy("1 tank, 1 battleship")
    assert (cash(game), game.log) == (24, log)
    game.redo()
    assert cash(game) == 21


def test_undo_does_not_buy_new_dice(game):
    attack(game)
    first = dice(game)
    game.undo()
    game.end_turn()
    assert first
    assert dice(game) == first


# Lines


def test_a_branch_leaves_its_game_where_it_was(game):
    line = game.branch("tanks")
    line.buy("4 tanks")
    game.buy("1 inf")
    assert (cash(game), cash(line)) == (21, 4)
    assert (game.line, line.line) == ("main", "tanks")
    assert game.lines == line.lines == ["main", "tanks"]
    game.switch("tanks")
    assert cash(game) == 4


def test_a_copy_shares_nothing(game):
    game.branch("side")
    heard = []
    game.on_change(lambda: heard.append(1))
    other = game.copy()
    other.buy("1 tank")
    other.rename("mine")
    other.delete_line("side")
    assert (cash(game), game.lines, game.can_redo, heard) == (24, ["main", "side"], False, [])
    assert (cash(other), other.lines) == (19, ["mine"])


def test_lines_have_names_of_their_own(game):
    game.branch("line 3")
    game.branch()
    assert game.lines == ["main", "line 3", "line 4"]
    for name in ("main", " main ", "", 5, "x" * 201):
        with pytest.raises(sb.BadInput):
            game.branch(name)
    with pytest.raises(sb.BadInput, match="already"):
        game.rename("line 3")
    with pytest.raises(sb.BadInput, match="seed"):
        game.branch("lucky", seed=-1)
    with pytest.raises(sb.BadInput, match="Switch to another line"):
        game.delete_line("main")
    assert game.lines == ["main", "line 3", "line 4"]


def test_two_cursors_on_one_line_do_not_overwrite_each_other(game):
    other = game.branch("side")
    other.switch("main")
    game.buy("1 inf")
    other.buy("1 tank")
    assert (game.line, cash(game), cash(other)) == ("main", 21, 19)
    other.switch("main")
    assert cash(other) == 21


def test_a_cursor_outlives_the_undoing_of_its_moment(game):
    game.buy("1 inf")
    other = game.branch("side")
    other.switch("main")
    game.undo()
    game.buy("1 tank")
    game.buy("1 tank")
    assert not other.can_redo
    other.buy("1 inf")
    assert (cash(game), cash(other)) == (14, 18)


def test_a_cursor_outlives_its_deleted_line(game):
    side = game.branch("side")
    game.delete_line("side")
    side.buy("1 tank")
    game.switch(side.line)
    assert cash(game) == 19


# Luck


def test_lines_share_their_luck_whatever_was_rolled_before(game):
    other = game.branch()
    other.skip_to("combat_move")
    other.move("3 inf", "Karelia", "Belorussia")
    attack(other)
    attack(game)
    assert next(event.space for event in other.log if event.kind == "roll") == "Belorussia"
    assert dice(game) == dice(other)


def test_a_seed_changes_the_luck_and_can_be_undone(game):
    lines = [game.branch(seed=seed) for seed in (2, 2, 3)]
    for line in (game, *lines):
        attack(line)
    assert dice(lines[0]) == dice(lines[1])
    assert dice(game) != dice(lines[0]) != dice(lines[2])
    line = game.branch(seed=9)
    assert (game.seed, line.seed) == (1, 9)
    line.undo()
    assert line.seed == 1


# Time


@pytest.mark.parametrize(
    ("where", "reached", "treasury"),
    [
        ((), (1, "Soviet Union", "research"), 24),
        ((2,), (2, "Soviet Union", "research"), 48),
        ((1, "Japan"), (1, "Japan", "research"), 48),
        ((2, "USSR", "noncombat"), (2, "Soviet Union", "noncombat_move"), 48),
        ((2, "USSR", "combat"), (2, "Soviet Union", "combat"), 48),
    ],
)
def test_rewind(idle, where, reached, treasury):
    past = idle.at(*where)
    assert (now(past), cash(past), idle.round) == (reached, treasury, 3)
    idle.rewind(*where)
    assert (now(idle), idle.log) == (reached, past.log)


def test_rewind_to_what_never_happened(idle):
    with pytest.raises(sb.BadInput, match="not been through round 3, Japan"):
        idle.rewind(3, "Japan")
    assert idle.moment == idle.last_moment


def test_stepping_by_turn_and_round(idle):
    seen = []
    for _ in range(5):
        idle.back("turn")
        seen.append(idle.power)
    assert (seen, idle.round) == (POWERS[::-1], 2)
    idle.back("round", times=9)
    assert now(idle) == (1, "Soviet Union", "research")
    idle.forward("turn", times=7)
    assert now(idle) == (2, "United Kingdom", "research")
    idle.forward("round", times=9)
    assert (idle.round, idle.moment) == (3, idle.last_moment)


def test_stepping_by_phase_and_event(idle):
    idle.rewind(1)
    seen = []
    for _ in range(6):
        idle.forward("phase")
        seen.append(idle.phase)
    assert seen == ["purchase", "combat_move", "combat", "noncombat_move", "mobilize", "income"]
    assert cash(idle) == 24
    idle.forward("event")
    assert cash(idle) == 48


def test_every_moment_is_as_it_was_when_played(game):
    moments = {}
    for amount in range(150):
        game.edit.treasury("USSR", amount)
        game.edit.add("1 inf", "Russia")
        moments[game.moment] = amount
    for moment, amount in moments.items():
        game.goto(moment)
        assert (cash(game), game.units("Russia")["Soviet Union"]["infantry"]) == (amount, 4 + amount)
    with pytest.raises(sb.BadInput):
        game.goto(game.last_moment + 1)


def test_acting_in_the_past_makes_a_line_and_keeps_the_old(idle):
    log = idle.log
    idle.rewind(2, "USSR", "purchase")
    idle.buy("1 tank")
    assert (idle.lines, idle.line, cash(idle)) == (["main", "line 2"], "line 2", 43)
    idle.switch("main")
    assert (idle.log, cash(idle)) == (log, 72)


def test_undo_in_the_past_takes_back_only_that_order(idle):
    idle.rewind(2, "USSR", "purchase")
    later = idle.branch("later")
    later.buy("1 tank")
    later.undo()
    assert (now(later), cash(later)) == ((2, "Soviet Union", "purchase"), 48)
    idle.switch("main")
    idle.undo()
    assert idle.round == 1


def test_replaying_the_past_with_the_same_bots_repeats_it():
    game = sb.new_game(seed=4)
    game.play(turns=3, bots="random")
    again = game.at(1, "Germany")
    again.play(turns=2, bots="random")
    assert again.log == game.log


# Listening


def test_on_change_hears_each_change_once_until_it_is_stopped(game):
    heard = []
    stop = game.on_change(lambda: heard.append(cash(game)))
    game.buy("1 inf")
    game.undo()
    line = game.branch()
    line.end_turn()
    with pytest.raises(sb.IllegalOrder):
        game.buy("9 tanks")
    assert heard == [21, 24, 24, 24]
    stop()
    stop()
    game.redo()
    assert len(heard) == 4


def test_on_change_needs_a_function(game):
    with pytest.raises(sb.BadInput):
        game.on_change("redraw")
