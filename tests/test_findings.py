"""Estimates, comparisons and curves: the figures, and the words that they lead to."""

import polars as pl
import pytest
from scipy import stats

import sandbox as sb
from tests.experiments import simulate


def lines(**values):
    rows = [(line, run, value) for line, own in values.items() for run, value in enumerate(own, 1)]
    return pl.DataFrame(rows, ["line", "run", "score"], orient="row")


def test_a_mean_and_a_share_have_the_textbook_intervals():
    mean = sb.estimate([1, 2, 3, 4, 5, None], "IPCs")
    assert (mean.low, mean.high) == pytest.approx(stats.ttest_1samp([1, 2, 3, 4, 5], 0).confidence_interval())
    assert f"{mean}" == "3.0 IPCs (95% interval: 1.0 to 5.0)"
    assert f"{-mean:short}".replace("\N{MINUS SIGN}", "-") == "-3.0 IPCs (-5.0 to -1.0)"
    share = sb.estimate([True] * 8 + [False] * 2)
    assert (share.low, share.high) == pytest.approx(stats.binomtest(8, 10).proportion_ci(method="wilson"))
    assert f"{share:short}" == "80% (49% to 94%)"


@pytest.mark.parametrize(
    ("values", "than", "word"),
    [([4, 5, 6], 0, "up"), ([4, 5, 6], 9, "down"), ([4, 5, 6], 3, "?"), ([0, 0], 0, "?"), ([50], 0, "?")],
)
def test_a_verdict_needs_the_whole_interval(values, than, word):
    assert sb.estimate(values).verdict("up", "down", "?", than) == word


def test_a_slope_has_the_textbook_interval():
    x, y = [0, 3, 6, 9, 12], [1, 9, 11, 22, 23]
    found, fit = sb.slope(pl.DataFrame({"bid": x, "lead": y}), "bid", "lead"), stats.linregress(x, y)
    margin = stats.t.ppf(0.975, 3) * fit.stderr
    assert (found.value, found.low, found.high) == pytest.approx((1.9, 1.9 - margin, 1.9 + margin))


def test_lines_are_paired_by_run_and_ranked():
    base, close, ahead = [0, 100, 200, 300], [19, 99, 215, 301], [10, 111, 209, 310]
    table = lines(base=base, close=close, ahead=ahead).sample(fraction=1, shuffle=True, seed=1)
    result = sb.compare(table, "score", "base", unit="IPCs")
    gap = result["ahead"]
    assert (gap.low, gap.high) == pytest.approx(stats.ttest_rel(ahead, base).confidence_interval())
    assert result.words("ahead") == "“ahead” is above “base”: +10.0 IPCs (95% interval: +8.7 to +11.3)."
    assert result.words("close").startswith("“close” is not distinguishable from “base”: +8 IPCs")
    assert result.ranking.endswith("clearly ahead of “base”, and not distinguishable from “close”.")
    assert sorted(result.chart().data[-1].x) == [8.5, 10]
    reverse = sb.compare(lines(ahead=ahead, base=base), "score")
    assert reverse.table["verdict"].to_list() == ["lower"]
    assert reverse.ranking == "“ahead” is clearly ahead of “base”."
    assert "not distinguishable from any" in sb.compare(lines(base=base, close=close), "score").ranking


def test_a_few_lucky_wins_are_not_a_finding():
    result = sb.compare(lines(base=[False] * 3, bold=[True] * 3), "score")
    assert (result["bold"].value, result["bold"].sign()) == (1, 0)
    many = sb.compare(lines(base=[False] * 10, bold=[True] * 10), "score")
    assert many["bold"].sign() == 1
    assert ("rough guide" in repr(result), "rough guide" in repr(many)) == (True, False)


def test_a_lead_counts_units_and_cash_against_the_rival():
    plain, helped = sb.new_game("lhtr", seed=1), sb.new_game("lhtr", seed=1)
    helped.edit.add("2 tanks", "Germany", "Germany")
    helped.edit.treasury("Japan", 33)
    study = simulate({"plain": plain, "helped": helped}, runs=2)
    # The Allies open with 24 + 30 + 42 IPCs of production, and the Axis with 40 + 30.
    assert study.leads("Axis").filter(round=0)["production"].to_list() == [-26] * 4
    assert study.compare("Axis")["helped"].value == 2 * 5 + 3
    assert study.compare("allies", "unit value", baseline="helped")["plain"].value == 10
    assert study.compare("Axis", "wins")["helped"].value == 0


def test_curves_are_sorted_and_banded_and_text_stays_text():
    table = pl.DataFrame({"x": [2, 1], "y": [5, 3], "low": [4, 2], "high": [7, 4], "who": ["<b>"] * 2})
    band, curve = sb.plot(table, "x", "y", "who", title="<i>").data
    assert (curve.x, curve.y, band.y, curve.name) == ((1, 2), (3, 5), (4, 7, 4, 2), "&lt;b&gt;")
    assert "&lt;b&gt;" in sb.say("<b>", "")._repr_html_()
    assert "<b>" not in sb.compare(lines(**{"<b>": [1], "c": [2]}), "score")._repr_html_()


@pytest.mark.parametrize(
    ("call", "words"),
    [
        (lambda: sb.estimate([]), "at least one run"),
        (lambda: sb.estimate(3), "one number from each run"),
        (lambda: sb.estimate([1, float("nan")]), "finite number"),
        (lambda: sb.estimate(["a"]), "finite number"),
        (lambda: sb.compare(lines(a=[1], b=[2]), "scor"), "no column 'scor'"),
        (lambda: sb.compare(lines(a=[1]), "score"), "two lines"),
        (lambda: sb.compare(pl.concat([lines(a=[1], b=[2])] * 2), "score"), "Run 1 of 'a' has several rows"),
        (lambda: sb.slope(lines(a=[1], b=[2], c=[3]), "run", "score"), "not all with the same run"),
        (lambda: sb.plot(lines(a=[1]), "line", "score"), "'line' must hold numbers"),
    ],
)
def test_bad_input_is_explained(call, words):
    with pytest.raises(sb.BadInput, match=words):
        call()


def test_averages_give_each_group_its_own_interval():
    table = sb.averages(lines(a=[1, 2, 6], b=[4]), "score", "line")
    low, high = stats.ttest_1samp([1, 2, 6], 0).confidence_interval()
    assert table.rows() == [("a", 3, pytest.approx(low), pytest.approx(high), 3), ("b", 4, None, None, 1)]
    with pytest.raises(sb.BadInput, match="no column 'round'"):
        sb.averages(table, "score", "round")
