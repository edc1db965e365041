import polars as pl
import pytest

import sandbox as sb


def test_numbers_are_rounded_and_shares_become_percentages():
    frame = pl.DataFrame({"plan": ["bold", None], "win_rate": [0.4567, 1.0], "swing": [-0.04, 12.26]})
    assert repr(sb.show(frame, percent="win_rate", title="Plans")).splitlines() == [
        "Plans",
        "Plan  Win rate  Swing",
        "bold     45.7%    0.0",
        "        100.0%   12.3",
    ]


def test_text_is_shown_whole_and_stays_text():
    html = sb.show([{"<i>": "<b>" + "long " * 50}], title="<u>")._repr_html_()
    assert "&lt;b&gt;" + "long " * 50 in html
    assert "&lt;i&gt;" in html and "&lt;u&gt;" in html


def test_rows_may_differ_in_their_keys():
    assert sb.show([{"a": True}, {"b": ["x", "y"]}]).rows == (("yes", ""), ("", "x, y"))


def test_a_long_table_says_what_it_leaves_out():
    assert repr(sb.show(pl.DataFrame({"n": range(1500)}))).endswith("199\nand 1,300 more")
    assert repr(sb.show([])) == "No rows."


@pytest.mark.parametrize(
    ("table", "settings", "cause"),
    [
        (3, {}, "not this int"),
        ({"a": 1}, {}, "not this dict"),
        ([{"a": 1}], {"percent": ["b"]}, "'b', but the columns are a"),
        ([{"a": 1}], {"digits": -1}, "not -1"),
    ],
)
def test_bad_input_is_named(table, settings, cause):
    with pytest.raises(sb.BadInput, match=cause):
        sb.show(table, **settings)
