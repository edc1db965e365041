"""The map widget in a real JupyterLab."""

import itertools
import re

import pytest
from playwright.sync_api import expect

from tests.browser.lab import Lab

NOTEBOOK = """
from pathlib import Path
import sandbox
from sandbox.draw.geometry import Geometry
from sandbox.draw.scene import OwnerStyle, Scene, SpaceView, Stack
from sandbox.ui.map_widget import MapWidget

geometry = Geometry.load(Path(sandbox.__file__).parents[1] / "data" / "lhtr" / "map.json")
styles = (OwnerStyle("Reds", "R", "red"), OwnerStyle("Custom", "C", "#000000"))

def scene(tanks=3, owner="Reds"):
    army = (Stack(owner, "infantry", 4), Stack(owner, "tank", tanks))
    held = [name for name, shape in geometry.shapes.items() if not shape.water]
    spaces = tuple(SpaceView(name, owner, 2, stacks=army, notes=("<b>note</b>",)) for name in held)
    return Scene(spaces, styles)

def clicked(space):
    if space == "Brazil":
        raise ValueError("no landing in <Brazil>")
    clicks.append(space)

clicks = []
board = MapWidget(geometry, scene(tanks=1))
board.scene = scene()
board.layout.width = "850px"
board.on_click(clicked)
board
"""


@pytest.fixture(scope="module")
def opened(module_lab):
    module_lab.open(NOTEBOOK)
    module_lab.wait_for_map()
    # The scene changed before the page could listen, and the page must catch up.
    expect(module_lab.label("Australia").locator(".total")).to_have_text("7")
    return module_lab


@pytest.fixture
def lab(opened):
    opened.run(
        "clicks.clear(); board.scene = scene(); board.selected = None; board.highlight(); board.focus()"
    )
    opened.wait_for_map()
    return opened


def view_box(lab):
    return [float(n) for n in lab.map.locator(".aa-canvas").get_attribute("viewBox").split()]


def test_clicks_reach_python_at_any_pan_and_zoom(lab):
    spaces = ["Germany", "Germany", "Midway", "Sea Zone 5"]
    for focus in ("[]", "['Japan']"):
        lab.run(f"clicks.clear(); board.focus({focus})")
        for space in spaces:
            lab.click_space(space)
        assert lab.run("print(clicks)") == str(spaces)


def test_a_badge_counts_as_its_space(lab):
    lab.run("board.focus(['Midway'])")
    lab.wait_for_map()
    lab.label("Midway").locator(".piece").last.click()
    assert lab.run("print(clicks)") == "['Midway']"


def test_zooming_shows_units_and_an_update_keeps_the_view(lab):
    whole = view_box(lab)
    # Until the map fills the panel's height it stays centred, whatever the pointer does.
    lab.hover_space("Australia")
    lab.page.mouse.wheel(0, -240)
    expect(lab.map.locator(".aa-canvas")).not_to_have_attribute("viewBox", re.compile(r"^\S+ -"))
    x, y = lab.point_in("Australia")
    lab.page.mouse.move(x, y)
    for _ in range(2):
        lab.page.mouse.wheel(0, -240)
    expect(lab.label("Australia").locator(".count")).to_have_text(["4", "3"])
    lab.wait_for_map()
    assert lab.point_in("Australia") == pytest.approx([x, y], abs=40)
    close = view_box(lab)
    lab.run("board.scene = scene(tanks=9, owner='Custom')")
    expect(lab.label("Australia").locator(".count")).to_have_text(["4", "9"])
    # Black, 35% of the way to white.
    expect(lab.map.locator("path[data-space=Australia]").first).to_have_css("fill", "rgb(89, 89, 89)")
    assert view_box(lab) == close
    lab.map.get_by_title("Zoom out").click()
    assert view_box(lab)[2] > close[2]
    lab.map.get_by_title("Whole map").click()
    assert view_box(lab) == whole


def test_a_drag_wraps_round_the_world_and_is_no_click(lab):
    x, y = lab.point_in("Japan")
    lab.page.mouse.move(x, y)
    lab.page.mouse.down()
    lab.page.mouse.move(x + 300, y, steps=4)
    lab.page.mouse.up()
    assert lab.run("print(clicks)") == "[]"
    assert (lab.point_in("Japan")[0] - x) % 850 == pytest.approx(300, abs=8)
    assert lab.point_in("Japan")[0] < x


def test_the_hover_card(lab):
    lab.hover_space("India")
    card = lab.map.locator(".aa-card")
    expect(card.locator("header")).to_have_text("India")
    expect(card.locator("li")).to_have_text(["4 Infantry", "3 Tank"])
    expect(card).to_contain_text("<b>note</b>")


def test_highlights_dim_the_rest(lab):
    lab.run("board.selected = 'India'; board.highlight(attack=['China'], peaceful=['Persia'])")
    for look, space in {"selected": "India", "attack": "China", "peaceful": "Persia"}.items():
        expect(lab.map.locator(f".aa-edge.aa-{look}").first).to_have_attribute("data-marks", space)
        expect(lab.label(space)).to_have_css("opacity", "1")
    expect(lab.label("Australia")).to_have_css("opacity", "0.5")
    lab.run("board.highlight()")
    expect(lab.label("Australia")).to_have_css("opacity", "1")


def test_rendered_names_and_badges_do_not_overlap(lab):
    lab.run("board.focus(['United Kingdom', 'Caucasus', 'Libya'])")
    lab.wait_for_map()
    boxes = lab.map.locator("[data-layer=labels]").first.evaluate(
        """layer => [...layer.querySelectorAll('.label')].flatMap(label =>
            [...label.querySelectorAll('.name, .body')].map(part =>
                ({ space: label.dataset.space, ...part.getBoundingClientRect().toJSON() })))"""
    )
    assert sum(box["width"] > 0 for box in boxes) > 100  # labels far out of view are not laid out
    for a, b in itertools.combinations(boxes, 2):
        across = min(a["right"], b["right"]) - max(a["left"], b["left"])
        down = min(a["bottom"], b["bottom"]) - max(a["top"], b["top"])
        assert a["space"] == b["space"] or min(across, down) < 1.5, (a, b)


def test_a_failing_callback_shows_its_error(lab):
    lab.click_space("Brazil")
    alert = lab.map.get_by_role("alert")
    expect(alert).to_have_text("ValueError: no landing in <Brazil>")
    alert.click()
    expect(alert).to_be_hidden()


def test_the_map_follows_the_theme(lab):
    def sea_brightness():
        fill = lab.map.locator(".sea").first.evaluate("sea => getComputedStyle(sea).fill")
        return sum(map(int, fill.strip("rgb()").split(","))) / 3

    lab.set_theme("dark")
    assert sea_brightness() < 80
    lab.set_theme("light")
    assert sea_brightness() > 180


def test_a_map_that_does_not_wrap_stops_at_its_edge(lab_server, chromium):
    lab = Lab(lab_server, chromium)
    lab.open(NOTEBOOK.replace("styles = (", "geometry.wraps = False\nstyles = ("))
    lab.wait_for_map()
    lab.map.get_by_title("Zoom in").click()
    x, y = lab.point_in("India")
    lab.page.mouse.move(x, y)
    lab.page.mouse.down()
    lab.page.mouse.move(x + 500, y, steps=4)
    lab.page.mouse.up()
    assert view_box(lab)[0] == pytest.approx(0, abs=0.01)
    lab.click_space("New Zealand")
    assert lab.run("print(clicks)") == "['New Zealand']"
    assert not lab.problems
    lab.close()
