"""The charts' data and labels."""

import pytest

import sandbox as sb
from sandbox.draw.palette import line_colour
from sandbox.engine.mechanic import Mechanic
from sandbox.game.charting import CHARTS
from sandbox.rules.victory import Goal, city_goals
from sandbox.variants import lhtr


def traces(figure, axis="x"):
    return {(t.meta["line"], t.meta["group"]): t for t in figure.data if t.meta and t.xaxis == axis}


def values(figure, axis="x"):
    return {key: list(trace.y) for key, trace in traces(figure, axis).items()}


@pytest.fixture
def game():
    """The Soviet Union buys a tank, and on the line "gift" is also given West Russia."""
    game = sb.new_game("lhtr", seed=1)
    game.skip_to("purchase")
    game.buy("1 tank")
    gift = game.branch("gift")
    gift.edit.clear("West Russia")
    gift.edit.owner("West Russia", "USSR")
    game.end_turn()
    gift.end_turn()
    return game


def test_production_overlays_the_lines(game):
    figure = sb.charts.production(game)
    assert values(figure) == {
        ("main", "Allies"): [96, 96],
        ("main", "Axis"): [70, 70],
        ("gift", "Allies"): [96, 98],
        ("gift", "Axis"): [70, 68],
    }
    main, gift = traces(figure)["main", "Axis"], traces(figure)["gift", "Axis"]
    assert list(main.x) == [0, 0.2]
    assert main.line.dash != gift.line.dash
    assert main.line.color == gift.line.color == line_colour("gray")


def test_each_chart_reads_its_own_figure(game):
    def gift(chart, power="Soviet Union"):
        return values(chart(game, "gift", by="power"))["gift", power]

    assert gift(sb.charts.income) == [24, 26]
    assert gift(sb.charts.income, "Germany") == [40, 40]
    assert gift(sb.charts.treasury) == [24, 24 - 5 + 26]
    before, after = gift(sb.charts.unit_value, "Germany")
    assert before - after == 3 * 3 + 4 + 5


def test_a_power_without_its_capital_has_no_income():
    game = sb.new_game(seed=1)
    game.edit.clear("Germany")
    game.edit.owner("Germany", "UK")
    game.play(turns=2, bots=None)
    assert values(sb.charts.income(game, by="power"))["main", "Germany"] == [40, 40, 0]


@pytest.mark.parametrize(("victory", "needed"), [("standard", 9), ("domination", 12)])
def test_victory_cities_show_the_threshold(victory, needed):
    figure = sb.charts.victory_cities(sb.new_game(options={"victory": victory}))
    assert values(figure) == {("main", "Allies"): [6], ("main", "Axis"): [6]}
    assert [shape.y0 for shape in figure.layout.shapes] == [needed]
    assert figure.layout.yaxis.range[1] > needed


def test_a_regional_goal_counts_only_the_cities_of_its_region(monkeypatch):
    mechanic, usual = Mechanic("regions"), lhtr.mechanics
    mechanic.amend(city_goals)(lambda base, state: [*base(state), Goal("Axis", 2, "moon")])
    monkeypatch.setattr(lhtr, "mechanics", lambda options: [*usual(options), mechanic])
    figure = sb.charts.victory_cities(sb.new_game())
    assert values(figure)["main", "Axis"] == [6]
    assert values(figure, "x2")["main", "Axis"] == [0]
    assert [(shape.yref, shape.y0) for shape in figure.layout.shapes] == [("y", 9), ("y2", 2)]


@pytest.mark.parametrize("title", [title for title in CHARTS if title != "Income by source"])
def test_a_lone_point_is_visible_in_both_themes(title):
    light, dark = (CHARTS[title](sb.new_game(), theme=theme) for theme in ("light", "dark"))
    assert title in light.layout.title.text
    assert light.layout.paper_bgcolor != dark.layout.paper_bgcolor
    for trace in traces(dark).values():
        assert len(trace.y) == 1 and trace.marker.size[0] > 0
        assert dark.layout.yaxis.range[0] < trace.y[0] < dark.layout.yaxis.range[1]
    assert traces(dark)["main", "Axis"].line.color == line_colour("gray", "dark")


def test_an_edit_shows_at_once_and_undo_takes_it_away():
    game = sb.new_game(seed=1)
    game.edit.treasury("Germany", 100)
    assert values(sb.charts.treasury(game))["main", "Axis"] == [70, 130]
    game.undo()
    assert values(sb.charts.treasury(game))["main", "Axis"] == [70]


def test_looking_back_marks_the_cursor(game):
    assert not sb.charts.production(game).layout.shapes
    game.rewind(1)
    figure = sb.charts.production(game)
    assert [shape.x0 for shape in figure.layout.shapes] == [0.1]
    assert len(values(figure)["main", "Axis"]) == 2


def test_line_names_stay_text(game):
    game.rename("<b>$x$</b>")
    names = [trace.name for trace in sb.charts.production(game).data]
    assert "&lt;b&gt;&#36;x&#36;&lt;/b&gt;" in names
    assert not any("<" in name or "$" in name for name in names)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"lines": ["gifted"]}, "Did you mean gift"),
        ({"lines": []}, "at least one line"),
        ({"by": "team"}, "'side' or by 'power'"),
        ({"theme": "pink"}, "'light' or 'dark'"),
        ({"game": "lhtr"}, "needs a game"),
    ],
)
def test_bad_arguments(game, arguments, message):
    with pytest.raises(sb.BadInput, match=message):
        sb.charts.victory_cities(**{"game": game} | arguments)


def test_income_is_split_into_territory_objectives_and_convoy_losses():
    game = sb.new_game("global1940", seed=1)
    game.edit.add("1 submarine", "sz125", power="UK")
    game.load_dice("2 5")
    game.end_turn()
    bars = {
        bar.meta["source"]: (bar.x, bar.y)
        for bar in sb.charts.income_sources(game).data
        if bar.meta and bar.meta["group"] == "Germany"
    }
    # Trade with the USSR and Swedish ore pay 5 each. Of the dice off Norway only the 2 counts.
    assert bars == {"Territory": ((1,), (30,)), "Objectives": ((1,), (10,)), "Convoy losses": ((1,), (-2,))}
