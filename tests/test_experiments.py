"""Experiments in one process: what a run is, what the tables say, and sweeps."""

import statistics
from collections import Counter
from dataclasses import replace

import numpy as np
import polars as pl
import pytest
from polars.testing import assert_frame_equal
from scipy import stats

import sandbox as sb
from sandbox.analysis import estimates, playout
from sandbox.analysis.players import bot_from_text, bot_text
from tests.experiments import simulate, ukraine_attacked

MARKUP = "<img src=x onerror=alert(1)>'\"&"
RUNS = 12


@pytest.fixture(scope="module")
def lines():
    quiet = sb.new_game("lhtr", seed=1)
    return {"quiet": quiet, "bold": ukraine_attacked(quiet.branch("bold"))}


@pytest.fixture(scope="module")
def study(lines):
    return simulate(lines, runs=RUNS)


@pytest.fixture(scope="module")
def by_hand(lines, study):
    """The bold line's runs, played with the game's own calls."""
    games = [lines["bold"].copy().branch(seed=seed) for seed in study.outcomes.filter(line="bold")["seed"]]
    for game in games:
        game.play(rounds=1, bots=None)
    return games


def production(game, side):
    return game.tables.powers.filter(side=side)["production"].sum()


def test_a_run_is_the_game_played_on_with_its_seed(study, by_hand, lines):
    for run, game in enumerate(by_hand, 1):
        assert_frame_equal(
            study.turns.filter(line="bold", run=run).drop("line", "run"), game.tables.turns.drop("branch")
        )
    assert lines["bold"].phase == "combat_move"
    assert lines["bold"].lines == ["main", "bold"]


def test_lines_share_their_seeds_and_runs_do_not(study, lines):
    quiet, bold = (study.outcomes.filter(line=line)["seed"].to_list() for line in lines)
    assert quiet == bold
    assert len(set(quiet)) == RUNS
    assert simulate(lines["quiet"], runs=1, seed=2).outcomes["seed"].item() not in quiet


def test_a_line_that_differs_in_nothing_shares_even_its_bots_whims():
    game = sb.new_game("lhtr", seed=1)
    twin = sb.new_game("lhtr", seed=2)
    twin.note("Nothing has changed.")
    marks = simulate({"game": game, "twin": twin}, runs=2, bots="random").outcomes["fingerprint"].to_list()
    assert marks[:2] == marks[2:]
    assert marks[0] != marks[1]


@pytest.mark.parametrize("variant", sb.list_variants()["variant"])
def test_a_run_of_any_variant_reopens_as_the_game_it_was(variant, recwarn):
    study = simulate(variant, runs=1, bots="random" if variant in ("lhtr", "classic_house") else None)
    game = study.game(1)
    assert_frame_equal(study.turns.drop("line", "run"), game.tables.turns.drop("branch"))
    assert (game.line, game.seed, game.round) == ("run 1", study.outcomes["seed"].item(), 2)
    held = dict(study.control("power").select("space", "power").rows())
    assert held == dict(game.tables.spaces.filter(kind="land").select("space", "holder").rows())
    assert not recwarn.list


def test_any_table_of_a_game_can_be_kept(lines, by_hand, study):
    kept = simulate(lines["bold"], runs=2, tables=["battles", "money"])
    assert_frame_equal(
        kept.table("battles").filter(run=2).drop("line", "run"), by_hand[1].tables.battles.drop("branch")
    )
    assert kept.sql("select distinct space from battles").rows() == [("Ukraine S.S.R.",)]
    with pytest.raises(sb.BadInput, match=r"did not keep money.*tables=\['money'\]"):
        study.table("money")


def test_each_run_draws_its_own_cards_and_its_own_first_mover():
    game = sb.new_game("coldwar1955", seed=1)
    study = simulate(game, runs=3, tables="events")
    drawn = study.table("events").filter(kind="draw").group_by("turn").agg(pl.col("data").n_unique())
    assert dict(drawn.rows())[1] == 1  # Already in hand.
    assert dict(drawn.rows())[2] > 1
    assert study.win_rates["outcome"].to_list() == [*game.powers, "unfinished"]
    assert (
        study.spread().filter(measure="morale", round=0)["mean"].to_list()
        == game.tables.powers["morale"].drop_nulls().to_list()
    )
    assert simulate("classic_house", runs=4).turns.filter(turn=1)["mover"].n_unique() > 1


def test_spread_and_differences_agree_with_scipy(study, by_hand):
    bold = [production(game, "Allies") for game in by_hand]
    assert len(set(bold)) > 1
    row = study.spread().filter(line="bold", side="Allies", measure="production", round=1).row(0, named=True)
    interval = stats.ttest_1samp(bold, 0).confidence_interval()
    assert (row["mean"], row["low"], row["high"]) == pytest.approx((statistics.mean(bold), *interval))
    assert [row["p5"], row["median"], row["p75"]] == pytest.approx(np.quantile(bold, [0.05, 0.5, 0.75]))
    assert (row["runs"], row["bots"], row["seed"]) == (RUNS, "defaults", 1)
    assert "morale" not in study.spread()["measure"]

    quiet = [24 + 30 + 42] * RUNS
    row = study.differences().filter(side="Allies", measure="production").row(0, named=True)
    interval = stats.ttest_rel(bold, quiet).confidence_interval()
    assert (row["difference"], row["low"], row["high"]) == pytest.approx(
        (statistics.mean(bold) - 96, *interval)
    )


def test_differences_are_taken_run_by_run(lines):
    richer = lines["bold"].copy()
    richer.edit.add("1 tank", "Russia", power="Soviet Union")
    study = simulate({"bold": lines["bold"], "richer": richer}, runs=5)
    assert study.standings.filter(line="bold", round=1, power="Soviet Union")["unit_value"].n_unique() > 1
    gap = study.differences(by="power").filter(power="Soviet Union", measure="unit_value")
    assert gap.select("difference", "low", "high").row(0) == (5, 5, 5)


def test_the_map_counts_who_holds_each_space(study, by_hand):
    holders = Counter(game.owner("Ukraine") for game in by_hand)
    taken = holders["Soviet Union"] / RUNS
    assert 0 < taken < 1
    control = study.control("power").filter(line="bold", space="Ukraine S.S.R.")
    assert dict(control.select("power", "count").rows()) == holders
    spaces = {space.name: space for space in study.scene("Allies", "bold").spaces}
    assert (spaces["Ukraine S.S.R."].shade.share, spaces["Ukraine S.S.R."].shade.striped) == (taken, True)
    assert (spaces["Russia"].shade.share, spaces["Russia"].shade.striped, spaces["Germany"].shade) == (
        1,
        False,
        None,
    )
    usual = next(space for space in study.scene(line="bold").spaces if space.name == "Ukraine S.S.R.")
    assert usual.shade.share == holders[usual.owner] / RUNS == max(taken, 1 - taken)
    assert "12 runs of 1 round, seed 1, bots: defaults" in study.map(line="bold").svg


def test_charts_show_the_tables(study):
    spread = study.spread().filter(line="bold", side="Axis", measure="unit_value")
    fan = study.fan_chart("unit value", lines="bold")
    outer, _, median = (trace for trace in fan.data if trace.legendgroup == "Axis" and not trace.showlegend)
    assert list(median.y) == spread["median"].to_list()
    assert list(outer.y) == [*spread["p95"], *spread["p5"].reverse()]
    assert study.provenance("bold") in fan.layout.title.text
    gap = study.differences().filter(side="Axis", measure="production").row(0, named=True)
    dots = study.difference_chart().data[-1]
    assert (dots.x[0], dots.x[0] + dots.error_x.array[0]) == pytest.approx((gap["difference"], gap["high"]))
    assert study.win_chart().data[-1].x == (1, 1)
    with pytest.raises(sb.BadInput, match="no morale here"):
        study.fan_chart("morale")


def test_wins_are_counted_and_a_finished_game_stays_in_the_fan():
    # The Axis start with 6 cities, so Karelia's decides it.
    quiet = sb.new_game("lhtr", seed=1, overrides={"thresholds": {"victory_cities": 7}})
    quiet.edit.remove("1 inf, 1 ftr", "Karelia", power="Soviet Union")
    quiet.edit.turn("Germany", "combat_move")
    bold = quiet.branch("bold")
    bold.move("3 inf", "Norway", "Karelia")
    study = simulate(quiet.all_lines, runs=10, rounds=2, tables="battles")
    wins = study.table("battles")["captured"].sum()
    assert 0 < wins < 10
    rates = study.win_rates.filter(line="bold")
    assert dict(rates.select("outcome", "count").rows()) == {
        "Allies": 0,
        "Axis": wins,
        "unfinished": 10 - wins,
    }
    wilson = stats.binomtest(wins, 10).proportion_ci(method="wilson")
    assert rates.filter(outcome="Axis").select("low", "high").row(0) == pytest.approx(tuple(wilson))
    assert study.differences().filter(measure="wins")["difference"].to_list() == [0, wins / 10]
    cities = study.spread().filter(line="bold", side="Axis", measure="victory_cities", round=2)
    assert cities.select("mean", "runs").row(0) == pytest.approx((6 + wins / 10, 10))


@pytest.mark.parametrize(("up", "down"), [(0.01, 0.01), (0.2, 0.05), (0.3, 0.4)])
def test_the_interval_for_paired_wins_covers_the_truth(up, down):
    pairs = 50
    cells = [(g, lost) for g in range(pairs + 1) for lost in range(pairs + 1 - g)]
    chances = stats.multinomial.pmf(
        [(g, lost, pairs - g - lost) for g, lost in cells], pairs, [up, down, 1 - up - down]
    )
    intervals = (estimates.paired_share_interval(*cell, pairs) for cell in cells)
    covered = sum(
        chance for chance, (low, high) in zip(chances, intervals, strict=True) if low <= up - down <= high
    )
    assert 0.94 < covered < (1.001 if up < 0.1 else 0.97)


def unlucky(seat):
    if seat.power == "Germany" and seat.phase == "purchase" and seat.random.random() < 0.5:
        raise ValueError(MARKUP)


def test_a_failed_run_is_reported_with_its_seed_and_reopens_where_it_failed():
    with pytest.warns(sb.SandboxWarning, match=r"of 8 runs failed.*with seed \d+\. ValueError"):
        study = simulate({MARKUP: "lhtr"}, runs=8, bots=unlucky)
    failures = study.failures
    assert 0 < failures.height < 8
    assert study.outcomes["run"].to_list() == list(range(1, 9))
    assert study.win_rates.filter(outcome="failed")["share"].item() == failures.height / 8
    assert study.spread()["runs"].unique().to_list() == [8 - failures.height]
    assert "in unlucky" in failures["traceback"][0]
    with pytest.warns(sb.SandboxWarning, match="fails at this point"):
        game = study.game(failures["run"][0])
    assert (game.power, game.phase, game.seed) == ("Germany", "purchase", failures["seed"][0])
    for shown in (study._repr_html_(), study.map().svg, study.win_chart().layout.yaxis.ticktext[0]):
        assert "<img" not in shown
        assert "&lt;img" in shown


def test_a_bot_that_goes_round_in_circles_fails_its_run(monkeypatch):
    def dither(seat):
        while seat.phase == "purchase":
            seat.note("Hmm.")

    monkeypatch.setattr(playout, "MAX_MOMENTS_IN_A_PHASE", 20)
    with pytest.warns(sb.SandboxWarning, match="purchase phase of Soviet Union never ends"):
        study = simulate("lhtr", runs=1, bots=dither)
    assert study.turns.is_empty()
    assert "turn" in study.turns.columns


def test_what_a_bot_remembers_does_not_reach_the_next_run():
    class Once:
        bought = False

        def play(self, seat):
            if seat.phase == "purchase" and not self.bought:
                seat.buy("1 tank")
                self.bought = True

    study = simulate("lhtr", runs=3, bots=Once())
    assert study.sql("select sum(spent) from turns group by run").to_series().to_list() == [5, 5, 5]


def test_an_interruption_keeps_the_finished_runs_and_finish_plays_the_rest():
    calls = []

    def impatient(seat):
        if (seat.power, seat.phase) == ("Japan", "purchase"):
            calls.append(1)
            if len(calls) == 3:
                raise KeyboardInterrupt

    with pytest.warns(sb.SandboxWarning, match="Stopped after 2 of 5 runs"):
        study = simulate("lhtr", runs=5, bots=impatient)
    assert (study.complete, study.win_rates["runs"][0]) == (False, 2)
    assert study.finish(workers=1, progress=False).outcomes["run"].to_list() == [1, 2, 3, 4, 5]
    assert (study.complete, len(calls)) == (True, 6)


def test_the_progress_bar_counts_runs(capsys):
    sb.simulate("lhtr", runs=2, rounds=1, bots=None, workers=1)
    assert "/2 [" in capsys.readouterr().err


# Sweeps


def tank_buyer(seat):
    if seat.phase == "purchase" and seat.power == "Germany":
        seat.buy("1 tank")


def test_a_sweep_plays_every_combination():
    grid = sb.sweep(
        "lhtr",
        bids={"ger": [0, 9]},
        prices={"tanks": [5, 7]},
        bots={"Axis": [None, tank_buyer]},
        options={"low_luck": True},
    )
    study = simulate(grid, runs=1)
    assert study.lines[-1] == "Germany bid 9, tank price 7, Axis bot tank_buyer"
    cash = study.sql(
        "select bid_germany, price_tank, bot_axis, treasury from standings join lines using (line) "
        "where power = 'Germany' and round = 1 and option_low_luck"
    )
    assert set(cash.rows()) == {
        (bid, price, bot, 40 + bid + 40 - price * (bot == "tank_buyer"))
        for bid in (0, 9)
        for price in (5, 7)
        for bot in ("defaults", "tank_buyer")
    }
    assert study.win_rates["bots"][-1] == "Allies: defaults; Axis: tank_buyer"
    assert study.start(study.lines[0]).options["low_luck"]


def test_prices_and_dice_can_be_swept_in_the_middle_of_a_game_but_not_bids(lines):
    grid = sb.sweep(lines["bold"], prices={"tank": 8}, options={"low_luck": [False, True]})
    study = simulate(grid, runs=1, bots=tank_buyer, tables="rolls")
    assert study.turns.filter(mover="Germany", power="Germany")["spent"].to_list() == [8, 8]
    dice = dict(
        study.sql("select line, sum(len(dice)) from rolls where combat_round = 1 group by line").rows()
    )
    assert dice["low_luck on"] <= 2 < dice["low_luck off"]
    with pytest.raises(sb.BadInput, match="Germany bid 3: that changes how the game opens"):
        sb.sweep(lines["bold"], bids={"Germany": [0, 3]})


def test_tempers_are_named_and_made_again_from_their_names():
    tempers = [sb.General(aggression=each) for each in np.linspace(0.25, 0.75, 3)]
    assert list(sb.sweep(bots={"Axis": tempers})) == [
        "Axis bot general(aggression=0.25)",
        "Axis bot general",
        "Axis bot general(aggression=0.75)",
    ]
    fussy = replace(tempers[0], theatre="Japan", mix={"tank": 2}, purchases={"Germany": {1: "1 carrier"}})
    assert bot_from_text(bot_text(fussy)) == fussy
    with pytest.raises(sb.BadInput, match="cannot be made"):
        bot_from_text("general(aggression=print(1))")


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: simulate("lhtr", runs=0), "runs must be a whole number"),
        (lambda: simulate("lhtr", rounds="5"), "rounds must be a whole number"),
        (lambda: simulate({}), "at least one line"),
        (lambda: simulate({"a": 3}), "a game or a variant's name, not 3"),
        (lambda: simulate({1: "lhtr"}), "name is text"),
        (lambda: simulate(["lhtr", "lhtr"]), "Two lines are called 'lhtr'"),
        (lambda: simulate("lhtr", tables="batles"), "battles"),
        (lambda: simulate("lhtr", bots={"Prussia": "random"}), "Prussia"),
        (lambda: simulate("lhtr", workers=0), "workers must be"),
        (lambda: simulate("lhtr", cluster="anywhere"), "workers or a cluster, not both"),
        (lambda: simulate("lhtr", runs=1).differences(), "two lines or more"),
        (lambda: simulate("lhtr", runs=1).game(2), "from 1 to 1"),
        (lambda: simulate("lhtr", runs=1).control(round=2), "from 1 to 1"),
        (lambda: sb.sweep("lhtr"), "needs bids, options, prices or bots"),
        (lambda: sb.sweep(bids=[0, 3]), "list of values under each name"),
        (lambda: sb.sweep(bids={"Germany": [3, 3]}), "3 twice for Germany"),
        (lambda: sb.sweep(bids={"Germany": [-1]}), "A bid for Germany must be"),
        (lambda: sb.sweep(options={"low_luck": ["yes"]}), "true or false"),
        (lambda: sb.sweep(bids={"Germany": range(30), "Japan": range(30)}), "900 combinations"),
    ],
)
def test_bad_input_is_refused(call, message):
    with pytest.raises(sb.BadInput, match=message):
        call()
