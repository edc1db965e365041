"""The board shaded by a user's own figures."""

from xml.etree import ElementTree

import pytest

import sandbox as sb


def drawn(figures, title="Steps", **more):
    root = ElementTree.fromstring(sb.new_game("lhtr", seed=1).heat_map(figures, title, **more).svg)
    badges = {"".join(each.itertext()) for each in root.iter() if each.get("class") == "share"}
    return root, badges


def test_each_space_shows_its_figure_and_the_legend_their_range():
    root, badges = drawn({"Moscow": 8, "Algeria": 2.5, "sz12": 1200}, "<b>Steps</b>")
    assert badges == {"8", "2.5", "1,200"}
    assert "<b>Steps</b>, 0 to 1,200" in list(root.itertext())
    assert drawn({"Moscow": 0.25}, percent=True)[1] == {"25%"}


def test_the_highest_figure_is_darkest():
    game = sb.new_game("lhtr", seed=1)
    svg = game.heat_map({"Russia": 10, "Algeria": 5, "Brazil": 0}).svg
    for space, step in (("Russia", 4), ("Algeria", 2), ("Brazil", 0)):
        assert f'class="shade-{step}" d="{game.geometry.shapes[space].d[:12]}' in svg


@pytest.mark.parametrize(
    ("figures", "message"),
    [
        ({}, "a number for each"),
        ({"Atlantis": 1}, "Atlantis"),
        ({"Russia": float("nan")}, "figure for Russia must be a number"),
        ({"Russia": 1, "Moscow": 2}, "two figures for Russia"),
    ],
)
def test_bad_figures_are_refused(figures, message):
    with pytest.raises(sb.SandboxError, match=message):
        sb.new_game("lhtr", seed=1).heat_map(figures)
