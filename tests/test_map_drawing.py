"""The map picture, mostly on a board of squares whose right answers can be worked out on paper."""

import csv
import itertools
import re
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
import pytest
from msgspec.structs import replace

from sandbox.draw.card import hover_card
from sandbox.draw.geometry import Geometry
from sandbox.draw.icons import ICONS, icon_svg
from sandbox.draw.layers import outlines, place_labels, scene_layers
from sandbox.draw.palette import PALETTE, POWER_KEYS, THEMES, line_colour, swatch
from sandbox.draw.picture import render_svg
from sandbox.draw.scene import Arrow, BattleMarker, Facility, MapError, OwnerStyle, Scene, SpaceView, Stack
from sandbox.ui.map_widget import MapWidget

DATA = Path(__file__).parents[1] / "data"
BOARDS = sorted(p.parent.name for p in DATA.glob("*/map.json") if (p.parent / "setup.csv").exists())
STYLES = (OwnerStyle("Reds", "R", "red"), OwnerStyle("Blues", "B", "#123456"))
NAMES = ("West", "Inland", "Coast", "Sea Zone 1", "East")


def squares(names=NAMES, wraps=True):
    """A row of squares, each 200 wide."""
    spaces = {
        name: {
            "water": name.startswith("Sea"),
            "label": [x + 100, 100],
            "d": f"M{x},0 {x + 200},0 {x + 200},200 {x},200 {x},0Z",
        }
        for x, name in zip(itertools.count(0, 200), names)
    }
    return {"size": [200 * len(names), 200], "wraps": wraps, "spaces": spaces}


def picture(scene, data=None, **options):
    return ElementTree.fromstring(render_svg(Geometry(data or squares()), scene, legend=False, **options))


def having(root, css_class):
    return [node for node in root.iter() if css_class in node.get("class", "").split()]


def label(root, space):
    (found,) = (node for node in having(root, "label") if node.get("data-space") == space)
    return found


def texts(root, css_class):
    return ["".join(node.itertext()) for node in having(root, css_class)]


def setup_scene(board):
    def rows(name):
        return list(csv.DictReader((DATA / board / name).read_text(encoding="utf-8").splitlines()))

    spaces, units = rows("spaces.csv"), rows("setup.csv")
    powers = sorted({row["power"] for row in units} | {row["owner"] for row in spaces if row["owner"]})
    views = (
        SpaceView(
            row["space"],
            row["owner"] or None,
            int(row["value"]),
            stacks=tuple(
                Stack(u["power"], u["unit"], int(u["count"])) for u in units if u["space"] == row["space"]
            ),
        )
        for row in spaces
    )
    return Scene(
        tuple(views), tuple(OwnerStyle(p, p[:2], k) for p, k in zip(powers, itertools.cycle(PALETTE)))
    )


# Machado, Oliveira and Fernandes (2009), at full severity, for linear RGB.
VISIONS = {
    "normal": np.eye(3),
    "protanopia": [
        [0.152286, 1.052583, -0.204868],
        [0.114503, 0.786281, 0.099216],
        [-0.003882, -0.048116, 1.051998],
    ],
    "deuteranopia": [
        [0.367322, 0.860646, -0.227968],
        [0.280085, 0.672501, 0.047413],
        [-0.01182, 0.04294, 0.968881],
    ],
    "tritanopia": [
        [1.255528, -0.076749, -0.178779],
        [-0.078411, 0.930809, 0.147602],
        [0.004733, 0.691367, 0.3039],
    ],
}
TO_XYZ = np.array([[0.4124, 0.3576, 0.1805], [0.2126, 0.7152, 0.0722], [0.0193, 0.1192, 0.9505]])


def linear(colour):
    c = np.array(list(bytes.fromhex(colour[1:]))) / 255
    return np.where(c <= 0.04045, c / 12.92, ((c + 0.055) / 1.055) ** 2.4)


def difference(first, second, vision):
    """The CIE76 distance of two colours as seen; about 2.3 is just noticeable."""

    def lab(colour):
        xyz = TO_XYZ @ np.clip(VISIONS[vision] @ linear(colour), 0, 1) / TO_XYZ.sum(1)
        x, y, z = np.where(xyz > 0.008856, np.cbrt(xyz), 7.787 * xyz + 16 / 116)
        return np.array([116 * y - 16, 500 * (x - y), 200 * (y - z)])

    return np.linalg.norm(lab(first) - lab(second))


def contrast(first, second):
    darker, lighter = sorted(TO_XYZ[1] @ linear(colour) for colour in (first, second))
    return (lighter + 0.05) / (darker + 0.05)


def test_the_simulation_confuses_a_red_and_a_green():
    assert difference("#d62728", "#2ca02c", "normal") > 100
    assert difference("#d62728", "#2ca02c", "deuteranopia") < 12


@pytest.mark.parametrize("vision", VISIONS)
@pytest.mark.parametrize("theme", THEMES)
def test_powers_are_told_apart(theme, vision):
    for a, b in itertools.combinations(POWER_KEYS, 2):
        assert difference(swatch(a).land.on(theme), swatch(b).land.on(theme), vision) > 12, (a, b)
        assert difference(swatch(a).piece, swatch(b).piece, vision) > 12, (a, b)
        assert difference(line_colour(a, theme), line_colour(b, theme), vision) > 12, (a, b)


def test_powers_have_their_own_emblems_and_readable_pieces():
    assert len({swatch(key).emblem for key in POWER_KEYS}) == 9
    for key in PALETTE:
        assert contrast(swatch(key).piece, swatch(key).ink) >= 4.5, key


def test_icons():
    assert len({icon.path for icon in ICONS.values()}) == len(ICONS)
    assert ElementTree.fromstring(icon_svg("aaa"))[0].get("d") == ICONS["aa_gun"].path
    assert ElementTree.fromstring(icon_svg("heavy_tank"))[0].text == "HT"
    assert ElementTree.fromstring(icon_svg("<b>"))[0].text == "<b"


ARMY = (Stack("Reds", "infantry", 12), Stack("Reds", "tank", 3), Stack("Blues", "fighter", 2))
INLAND = SpaceView("Inland", "Reds", 8, capital=True, facilities=(Facility("major_complex", 5),), stacks=ARMY)
SCENE = Scene((INLAND,), STYLES, battles=(BattleMarker("Inland", "current"),))


def test_a_close_view_lists_everything():
    root = picture(SCENE, width=1000)
    inland = label(root, "Inland")
    assert texts(inland, "name") == ["Inland"]
    assert texts(inland, "count") == ["12", "3", "2"]
    assert texts(inland, "coin") == ["8"]
    assert texts(inland, "damage") == ["5"]
    assert len(having(inland, "capital")) == len(having(inland, "current")) == 1
    assert [node.get("data-space") for node in having(root, "k-red") if node.get("data-space")] == ["Inland"]
    assert texts(label(root, "Sea Zone 1"), "number") == ["1"]


def test_a_far_view_totals_each_power():
    inland = label(picture(SCENE, width=300), "Inland")
    assert texts(inland, "total") == ["15", "2"]
    assert not having(inland, "count")


@pytest.mark.parametrize(("wraps", "spans"), [(True, [(-100, 100), (900, 1100)]), (False, [(100, 900)])])
def test_an_arrow_takes_the_short_way(wraps, spans):
    scene = Scene(styles=STYLES, arrows=(Arrow(("West", "East"), "Reds"),))
    (markup,) = scene_layers(Geometry(squares(wraps=wraps)), scene, 0.5)["shafts"].values()
    drawn = []
    for group in ElementTree.fromstring(f"<g>{markup}</g>"):
        scale = float(group.get("transform").strip("scale()"))
        xs = [float(x) * scale for x in re.findall(r"(-?[\d.]+),", group[0].get("d"))]
        drawn.append((min(xs), max(xs)))
    assert np.allclose(drawn, spans, atol=60)


def test_focus_takes_the_short_way():
    box = Geometry(squares()).frame(["West", "East"])
    assert box.centre[0] % 1000 == 0
    assert 400 <= box.width <= 600
    assert Geometry(squares(wraps=False)).frame(["West", "East"]) == (0, 0, 1000, 200)


def test_the_seam_is_no_border_inside_a_space():
    data = squares()
    data["spaces"]["West"]["d"] += data["spaces"].pop("East")["d"]
    assert outlines(Geometry(data))["West"] == "M0,0 200,0 200,200 0,200M800,0 1000,0M1000,200 800,200 800,0"
    assert outlines(Geometry(squares()))["West"] == "M0,0 200,0 200,200 0,200 0,0"


@pytest.mark.parametrize("board", BOARDS)
@pytest.mark.parametrize("scale", [0.42, 0.7, 1.2, 3])
def test_real_labels_never_overlap_and_no_army_is_left_out(board, scale):
    scene = setup_scene(board)
    placed = place_labels(Geometry.load(DATA / board / "map.json"), scene, scale)
    assert {space.name for space in scene.spaces if space.stacks} <= placed.keys()
    for (first, a), (second, b) in itertools.combinations(((n, p.box) for n, p in placed.items()), 2):
        apart = a.x + a.width <= b.x or b.x + b.width <= a.x or a.y + a.height <= b.y or b.y + b.height <= a.y
        assert apart, (first, second)


def test_text_stays_text():
    name = '"><script>&'
    styles = (OwnerStyle(name, name, "red"),)
    space = SpaceView(name, name, victory_city=name, stacks=(Stack(name, name, 1),), notes=(name,))
    svg = render_svg(Geometry(squares([name, "East"])), Scene((space,), styles))
    card = hover_card(space, None, styles)
    assert texts(label(ElementTree.fromstring(svg), name), "name") == [name]
    assert ElementTree.fromstring(f"<div>{card}</div>")[-1].text == name
    assert "<script" not in svg + card


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"d": 'M0,0 1,1"/><script>'}, "space 'Coast': a path must look like"),
        ({"d": ""}, "space 'Coast': it has no outline"),
        ({"label": [5000, 0]}, "space 'Coast': its label .* is off the map"),
        ({"water": "yes"}, "space 'Coast': Expected `bool`"),
    ],
)
def test_bad_geometry_is_refused(change, message):
    data = squares()
    data["spaces"]["Coast"] |= change
    with pytest.raises(MapError, match=message):
        Geometry(data)


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"spaces": (SpaceView("Inlnd"),)}, "no space 'Inlnd'. Did you mean 'Inland'"),
        ({"spaces": (SpaceView("West", "Greens"),)}, "West: the scene has no style for 'Greens'"),
        ({"spaces": (SpaceView("West", stacks=(Stack("Reds", "tank", 0),)),)}, "West: cannot draw 0 tank"),
        ({"styles": (OwnerStyle("Reds", "R", "red}"),)}, "style of Reds: 'red}' is not a colour"),
        ({"arrows": (Arrow(("West", "East"), "Reds", "walk"),)}, "arrow 1: 'walk' is not one of"),
        ({"battles": (BattleMarker("Moon"),)}, "battle marker: the map has no space 'Moon'"),
    ],
)
def test_a_bad_scene_is_refused_and_changes_nothing(change, message):
    widget = MapWidget(Geometry(squares()), SCENE)
    with pytest.raises(MapError, match=message):
        widget.scene = replace(SCENE, **change)
    assert widget.scene is SCENE


def test_an_update_sends_only_what_changed(monkeypatch):
    widget, sent = MapWidget(Geometry(squares()), SCENE), []
    monkeypatch.setattr(widget, "send", sent.append)
    widget.scene = replace(SCENE, spaces=(INLAND, SpaceView("East", "Blues")))
    (message,) = sent
    changed = {layer: list(parts) for layer, parts in message["parts"].items()}
    assert changed == {"owners": ["East"], "labels": ["East"], "cards": ["East"]}


def test_a_saved_notebook_keeps_a_picture():
    data, _ = MapWidget(Geometry(squares()), SCENE)._repr_mimebundle_()
    assert "application/vnd.jupyter.widget-view+json" in data
    assert texts(label(ElementTree.fromstring(data["image/svg+xml"]), "Inland"), "coin") == ["8"]
