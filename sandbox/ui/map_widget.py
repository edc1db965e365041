"""The interactive map. Python draws; the browser only pans, zooms, highlights and reports clicks."""

import math
import traceback
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any

import anywidget
import traitlets

from sandbox.draw.card import hover_card
from sandbox.draw.geometry import Geometry
from sandbox.draw.layers import (
    LAYER_ORDER,
    Layers,
    all_spaces,
    check_scene,
    definitions,
    ground,
    land_classes,
    scene_layers,
)
from sandbox.draw.legend import legend
from sandbox.draw.palette import THEMES
from sandbox.draw.picture import render_svg
from sandbox.draw.scene import Scene
from sandbox.draw.stylesheet import colour_rules, map_rules

_LEVELS_PER_DOUBLING = 4
_USUAL_WIDTH = 850
_LEGEND_WIDTH = 560
_SPACES_ACROSS = 8


def _changes(old: Layers, new: Layers) -> dict[str, dict[str, str | None]]:
    """The parts that differ, with None for those that are gone."""
    changes = {}
    for layer, parts in new.items():
        before = old.get(layer, {})
        changed: dict[str, str | None] = {key: part for key, part in parts.items() if before.get(key) != part}
        changed |= dict.fromkeys(before.keys() - parts.keys())
        if changed:
            changes[layer] = changed
    return changes


class MapWidget(anywidget.AnyWidget):
    """Shows a `Scene` on a board. Assign to `scene` to change it; the view stays where it is."""

    _esm = Path(__file__).with_suffix(".js")
    _css = Path(__file__).with_suffix(".css")

    height = traitlets.Int(540, min=120).tag(sync=True)
    wheel_zooms = traitlets.Bool(True).tag(sync=True)
    """If not, the wheel scrolls the notebook, and zooms only with Ctrl or in full screen."""
    _board = traitlets.Dict().tag(sync=True)
    _marks = traitlets.Dict().tag(sync=True)
    _focus = traitlets.Dict().tag(sync=True)

    def __init__(self, geometry: Geometry, scene: Scene | None = None, *, height: int = 540) -> None:
        self.geometry = geometry
        self._scene = scene or Scene()
        check_scene(geometry, self._scene)
        self._level = round(math.log2(_USUAL_WIDTH / geometry.width) * _LEVELS_PER_DOUBLING)
        self._shown = self._draw(self._scene)
        self._revision = 0
        self._focused: tuple[str, ...] = ()
        self._click_callbacks: list[Callable[[str], object]] = []
        board = {
            "size": [geometry.width, geometry.height],
            "wraps": geometry.wraps,
            "pitch": geometry.pitch,
            "levelsPerDoubling": _LEVELS_PER_DOUBLING,
            "anchors": {name: shape.label for name, shape in geometry.shapes.items()},
            "order": LAYER_ORDER,
            "ground": ground(geometry),
            "definitions": definitions(geometry),
            "rules": "".join(map(map_rules, THEMES)),
            # The first scene travels with the board, so the map shows even while the kernel is busy.
            "parts": self._shown,
        }
        marks: dict[str, object] = {"selected": None, "attack": [], "peaceful": []}
        super().__init__(height=height, _board=board, _marks=marks, _focus={"box": None, "serial": 0})
        self.on_msg(self._receive)

    @property
    def scene(self) -> Scene:
        return self._scene

    @scene.setter
    def scene(self, scene: Scene) -> None:
        check_scene(self.geometry, scene)
        self._publish(self._draw(scene))
        self._scene = scene

    @property
    def selected(self) -> str | None:
        """The space with the selection outline. Clicks do not change it; a callback may."""
        name: str | None = self._marks["selected"]
        return name

    @selected.setter
    def selected(self, space: str | None) -> None:
        self.geometry.require([] if space is None else [space], "selected")
        self._marks = self._marks | {"selected": space}

    def highlight(self, *, attack: Iterable[str] = (), peaceful: Iterable[str] = ()) -> None:
        """Light up destinations and dim the rest. With no spaces, clear the highlights."""
        lit = {"attack": list(attack), "peaceful": list(peaceful)}
        for look, spaces in lit.items():
            self.geometry.require(spaces, f"highlight {look}")
        self._marks = self._marks | lit

    def focus(self, spaces: Iterable[str] = ()) -> None:
        """Pan and zoom to the spaces, or to the whole map."""
        names = (spaces,) if isinstance(spaces, str) else tuple(spaces)
        box = list(self.geometry.frame(names)) if names else None
        self._focused = names
        self._focus = {"box": box, "serial": self._focus["serial"] + 1}

    def reveal(self, space: str) -> None:
        """Bring a space to the middle if it is out of sight, and keep the zoom."""
        self.geometry.require([space], "reveal")
        self.send({"type": "reveal", "space": space})

    def look_around(self, space: str) -> None:
        """Centre on a space, just close enough that the units around it are listed."""
        self.geometry.require([space], "look around")
        (x, y), width = self.geometry.shapes[space].label, _SPACES_ACROSS * self.geometry.pitch
        self._focused = ()
        self._focus = {"box": [x - width / 2, y, width, 1], "serial": self._focus["serial"] + 1}

    def on_click(self, callback: Callable[[str], object]) -> None:
        """Call `callback(space)` whenever a space or its label is clicked."""
        self._click_callbacks.append(callback)

    def to_svg(self) -> str:
        """A static picture of the scene, at the last focus."""
        return render_svg(self.geometry, self._scene, focus=self._focused)

    def _repr_mimebundle_(self, **kwargs: Any) -> tuple[dict[str, Any], dict[str, Any]]:
        data, metadata = super()._repr_mimebundle_(**kwargs) or ({}, {})
        return data | {"image/svg+xml": self.to_svg()}, metadata

    def __repr__(self) -> str:
        return f"MapWidget({len(self.geometry.shapes)} spaces)"

    def _draw(self, scene: Scene) -> Layers:
        battles = {marker.space: marker.state for marker in scene.battles}
        colours = ["impassable", "gray", *(style.colour for style in scene.styles)]
        key = legend(scene, _LEGEND_WIDTH)
        return scene_layers(self.geometry, scene, 2 ** (self._level / _LEVELS_PER_DOUBLING)) | {
            "owners": land_classes(self.geometry, scene),
            "cards": {
                name: hover_card(space, battles.get(name), scene.styles)
                for name, space in all_spaces(self.geometry, scene).items()
            },
            "extras": {
                "colours": "".join(colour_rules(colours, theme) for theme in THEMES),
                "legend": f'<svg width="{key.width}" viewBox="0 0 {key.width} {key.height}">'
                f"{key.markup}</svg>",
            },
        }

    def _publish(self, parts: Layers, *, whole: bool = False) -> None:
        changes = parts if whole else _changes(self._shown, parts)
        self._shown = parts
        self._revision += 1
        self.send(
            {
                "type": "parts",
                "revision": self._revision,
                "whole": whole,
                "level": self._level,
                "parts": changes,
            }
        )

    def _receive(self, _widget: object, message: dict[str, Any], _buffers: object) -> None:
        # An exception in a widget callback would otherwise show nowhere in the notebook.
        try:
            if message["type"] == "click":
                for callback in self._click_callbacks:
                    callback(message["space"])
            elif message["type"] == "zoom":
                self._level = message["level"]
                self._publish(self._draw(self._scene))
            elif message["type"] == "resend":
                self._publish(self._shown, whole=True)
        except Exception as error:
            self.send({"type": "error", "text": "".join(traceback.format_exception_only(error)).strip()})
            raise
        finally:
            if message["type"] == "click":
                self.send({"type": "answered"})
