"""Expected values are worked by hand from the rulebooks' prices and the dice that each test loads."""

import json

import polars as pl
import pytest

import sandbox as sb
from sandbox.analysis.economics.figures import CHARTS
from sandbox.rules import accounts, income

USSR = "Soviet Union"


def rows(frame, *columns, **where):
    return (frame.filter(**where) if where else frame).select(columns).rows()


def pass_to(game, power, phase):
    game.end_turn()
    while game.power != power:
        game.end_turn()
    game.skip_to(phase)


@pytest.fixture
def game():
    """The USSR spends 6 + 5 + 10, and takes West Russia (2) for a tank (5), killing an infantry (3)."""
    game = sb.new_game("lhtr", seed=1)
    game.edit.clear("West Russia")
    game.edit.add("1 inf", "West Russia", "Germany")
    game.edit.add("1 tank", "Archangel", USSR)
    game.skip_to("purchase")
    game.buy("2 inf, 1 tank, 1 ftr")
    game.skip_to("combat_move")
    game.move("2 tanks", "Archangel", "West Russia")
    game.load_dice("1 6 1")
    game.end_turn()
    return game


def test_income_and_spending_lead_to_the_treasury(game):
    books = sb.economics(game)
    assert rows(books.income(), "round", "power", "source", "amount") == [(1, USSR, "Territory", 26)]
    assert rows(books.spending("side"), "side", "purpose", "amount") == [
        ("Allies", "Land units", 11),
        ("Allies", "Aircraft", 10),
    ]
    columns = "opening", "income", "spending", "closing", "unexplained"
    assert rows(books.reconciliation(), *columns, round=1, power=USSR) == [(24, 26, 21, 29, 0)]


def test_money_that_leaves_no_event_is_unexplained(monkeypatch):
    def leaky(state, economy, *args):
        accounts.credit(state, economy, *args)
        state.position.treasury = state.position.treasury | {economy: state.position.treasury[economy] + 2}

    monkeypatch.setattr(income, "credit", leaky)
    game = sb.new_game("lhtr")
    game.end_turn()
    books = sb.economics(game)
    assert rows(books.reconciliation().filter(pl.col("unexplained") != 0), "power", "unexplained") == [
        (USSR, 2)
    ]
    assert "2 IPCs are unexplained" in repr(books)


@pytest.mark.parametrize("variant", sb.list_variants()["variant"].to_list())
def test_every_variant_reconciles(variant):
    power = "NATO" if variant == "coldwar1955" else "Germany"
    game = sb.new_game(variant, seed=3, options={"bids": {power: 7}})
    game.edit.treasury(power, 55)
    game.play(rounds=2, bots="random")
    books = sb.economics(game)
    cash = books.reconciliation()
    assert set(cash["unexplained"]) == {0}
    for name, held in rows(game.tables.powers, "power", "treasury"):
        earned, spent = (
            flow.filter(power=name)["amount"].sum() for flow in (books.income(), books.spending())
        )
        assert cash.filter(power=name)["opening"][0] + earned - spent == held
    assert books.capacity()["built"].sum() > 0
    assert books.capacity()["idle"].min() >= 0


def test_a_bid_is_income_and_its_units_are_purchases():
    game = sb.new_game("lhtr", options={"bids": {"Germany": 7}})
    game.place("2 inf", "Libya")
    books = sb.economics(game)
    assert rows(books.income(), "round", "source", "amount") == [(0, "Bid", 7)]
    assert rows(books.purchases(), "power", "unit", "count", "cost") == [("Germany", "infantry", 2, 6)]


def test_capacity_and_purchase_mix(game):
    game.end_turn()
    books = sb.economics(game)
    # Russia 8 and Caucasus 4; Germany 10 and Southern Europe 6.
    assert rows(books.capacity(), "power", "capacity", "built", "idle") == [
        (USSR, 12, 4, 8),
        ("Germany", 16, 0, 16),
    ]
    assert rows(books.purchases(), "unit", "count", "share") == [
        ("infantry", 2, 6 / 21),
        ("tank", 1, 5 / 21),
        ("fighter", 1, 10 / 21),
    ]


def test_exchange_and_gap(game):
    game.end_turn()
    game.edit.remove("1 bomber", "Germany", "Germany")
    books = sb.economics(game)
    assert set(rows(books.exchange(), "power", "destroyed", "lost", "net")) == {
        (USSR, 3, 5, -2),
        ("Germany", 5, 3, 2),
    }
    # The Allies have collected 26 and lost 5, the Axis 38 and 3.
    assert rows(books.gap(), "side", "measure", "gap", round=1) == [
        ("Allies", "income", -12),
        ("Axis", "income", 12),
        ("Allies", "income_less_losses", -14),
        ("Axis", "income_less_losses", 14),
    ]


def test_a_conquest_earns_until_it_is_lost(game):
    columns = "kind", "subject", "cost", "returned", "payback", "ended"
    assert rows(sb.economics(game).investments(), *columns) == [
        ("conquest", "West Russia", 5, 3 + 2, 0, None)
    ]
    game.end_turn()  # Germany goes without its 2.
    game.edit.clear("West Russia")
    game.edit.owner("West Russia", "Germany")
    pass_to(game, "Germany", "purchase")
    assert rows(sb.economics(game).investments(), "returned", "ended") == [(7, 1)]


def test_a_factory_pays_back_when_it_has_built_its_price():
    game = sb.new_game("lhtr", seed=1)
    game.skip_to("purchase")
    for units, paid_back in (("1 ic", None), ("2 tanks", None), ("2 inf", 2)):
        game.buy(units)
        game.skip_to("mobilize")
        game.place(units, "Archangel")
        pass_to(game, USSR, "purchase")
        assert rows(sb.economics(game).investments(), "cost", "payback") == [(15, paid_back)]
    books = sb.economics(game)
    assert rows(books.payback(), "kind", "returned", "paid_back", "median_rounds") == [("factory", 16, 1, 2)]
    assert rows(books.capacity(), "capacity", power=USSR) == [(12,), (14,), (14,)]


def bombing_game():
    game = sb.new_game("lhtr", seed=1)
    game.edit.add("1 bomber", "Ukraine", "Germany")
    game.edit.remove("1 aa", "Russia", USSR)
    return game


def send_bomber(game, dice):
    game.raid("1 bomber", "Ukraine", "Russia")
    game.load_dice(dice)
    game.skip_to("noncombat_move")
    game.move("1 bomber", "Russia", "Ukraine")


def test_raids_pay_back_the_bomber():
    game = bombing_game()
    for die in "654":
        pass_to(game, "Germany", "combat_move")
        send_bomber(game, die)
    books = sb.economics(game)
    assert rows(books.investments(), "kind", "subject", "cost", "returned", "payback") == [
        ("raid", "Russia", 15, 15, 2)
    ]
    assert rows(books.income(), "amount", source="Raid losses") == [(-6,), (-5,), (-4,)]


def test_research_is_credited_with_its_share_of_a_raid():
    game = bombing_game()
    game.end_turn()
    game.load_dice("6 1")
    game.research("heavy bombers", 2)
    pass_to(game, "Germany", "combat_move")
    send_bomber(game, "2 5")
    # The better of two dice averages 161/36, and a heavy bomber adds 1. A plain one averages 126/36.
    gain = pytest.approx(6 * (1 - 126 / 197))
    assert rows(sb.economics(game).investments(), "cost", "returned", "payback", kind="research") == [
        (10, gain, None)
    ]


def test_research_is_credited_with_extra_hits():
    game = sb.new_game("lhtr", seed=1)
    game.load_dice("1")
    game.research("jet fighters", 1)
    game.edit.clear("Archangel")
    game.edit.add("1 ftr", "Archangel", USSR)
    pass_to(game, "Germany", "combat_move")
    game.move("1 inf", "West Russia", "Archangel")
    game.load_dice("6 5")
    game.end_turn()
    # One die at 5 instead of 4, against an infantry worth 3.
    assert rows(sb.economics(game).investments(), "cost", "returned", kind="research") == [
        (5, pytest.approx(3 / 6))
    ]


def test_unit_efficiency_follows_the_prices():
    dear = {"infantry": {"cost": 60}, "artillery": {"cost": 70}, "tank": {"cost": 60}}
    units = sb.economics(sb.new_game("lhtr", overrides={"units": dear})).efficiency()
    tank = units.filter(unit="tank").to_dicts()[0]
    assert (tank["against"], tank["budget"], tank["attack_per_ipc"], tank["exact"]) == (
        "infantry",
        60,
        3 / 60,
        True,
    )
    # One against one. Attacking: (1/2 * 2/3) / (1 - 1/2 * 2/3). Defending: (1/2 * 5/6) / (1 - 1/2 * 5/6).
    assert (tank["attacking"], tank["defending"]) == pytest.approx((1 / 2, 5 / 7))
    # The infantry dies in 3/4 of those attacks and the tank in 1/2; on defence, in 6/7 and 2/7.
    assert (tank["attack_trade"], tank["defense_trade"]) == pytest.approx((3 / 5, 3 / 4))
    assert rows(units, "against", "budget", unit="submarine") == [("destroyer", 48)]


def test_variants_side_by_side(game):
    pass_to(game, USSR, "purchase")
    table = sb.economics({"played": game, "1940": "global1940"}).comparison()
    assert rows(table, "line", "value", side="Axis", measure="opening_production") == [
        ("played", 70),
        ("1940", 66),
    ]
    assert rows(table, "line", "side", "value", measure="income") == [
        ("played", "Allies", 98),
        ("played", "Axis", 68),
    ]


def test_a_study_gives_means_whether_kept_or_replayed(game):
    kept, replayed = (
        sb.simulate(game, runs=2, rounds=1, bots="random", tables=tables, workers=1, progress=False)
        for tables in ("economics", ())
    )
    assert "cash_flows" in kept.table_names
    books = sb.economics(kept)
    assert books.spending().equals(sb.economics(replayed).spending())
    assert rows(books.spending(), "amount", power=USSR) == [(11,), (10,)]
    assert books.spending()["amount"].sum() == kept.turns["spent"].sum() / 2
    assert set(rows(books.reconciliation(), "run", "unexplained")) == {(1, 0), (2, 0)}
    assert books.gap()["low"].null_count() == 0
    assert "2 runs of 1 round" in books.chart("gap").layout.title.text


@pytest.mark.parametrize("chart", CHARTS.values())
def test_charts_keep_names_as_text_and_draw_an_unplayed_game(game, chart):
    books = sb.economics({"<i>mine": game, "new": "lhtr"})
    layout = json.loads(books.chart(chart, "power").to_json())
    assert "&lt;i&gt;mine" in str(layout)
    assert (
        "<i>"
        not in str([layout["layout"], [each.get("name") for each in layout["data"]]]) + books._repr_html_()
    )
    assert sb.economics("lhtr").chart(chart, theme="dark").layout.paper_bgcolor == "#111111"


def test_the_workbench_reaches_the_charts(game):
    bench = sb.Workbench(game)
    bench.use("View: Economics")
    bench.use("Economics: Spending")
    bars = next(iter(bench._views["Economics"].output.outputs[0]["data"].values()))["data"]
    assert [(bar["name"], bar["y"]) for bar in bars if "meta" in bar] == [
        ("Land units", [11]),
        ("Aircraft", [10]),
    ]


@pytest.mark.parametrize(
    ("call", "words"),
    [
        (lambda: sb.economics(7), "needs a game, a study"),
        (lambda: sb.economics({}), "at least one"),
        (lambda: sb.economics(["lhtr", "lhtr"]), "same name"),
        (lambda: sb.economics("lhtr").income("team"), "'side' or by 'power'"),
        (lambda: sb.economics("lhtr").chart("weather"), "weather"),
    ],
)
def test_bad_input(call, words):
    with pytest.raises(sb.SandboxError, match=words):
        call()
