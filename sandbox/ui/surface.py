"""A widget that shows `Html` and calls back when its controls are used."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import Any

import anywidget
import traitlets

from sandbox.formats.bundles import File
from sandbox.ui.markup import Html

Perform = Callable[[Callable[[], object]], None]


class Surface(anywidget.AnyWidget):
    """`perform` runs each callback, and is where errors are caught and the screen is brought up to date."""

    _esm = Path(__file__).with_suffix(".js")

    html = traitlets.Unicode().tag(sync=True)

    def __init__(self, area: str, perform: Perform, downloads: Sequence[File] = ()) -> None:
        super().__init__()
        self._perform = perform
        self._downloads = downloads
        self._parts: list[str] = []
        self._shown = Html()
        self.add_class(f"wb-{area}")
        self.on_msg(self._receive)

    @property
    def controls(self) -> list[str]:
        """The names of the controls that can be used now."""
        return list(self._shown.actions)

    def show(self, content: Html) -> None:
        self._shown, self.html = content, content.text

    def use(self, name: str, value: str = "") -> None:
        """Do what a click or an entry does. A control that has gone in the meantime does nothing."""
        self._perform(partial(self._call, name, value))

    def _call(self, name: str, value: str) -> None:
        if action := self._shown.actions.get(name):
            action(value)

    def _receive(self, _widget: object, message: dict[str, Any], _buffers: object) -> None:
        if "part" in message:
            self._parts[message["number"] :] = [message["part"]]
            return
        parts, self._parts = self._parts[: message.get("parts", 0)], []
        try:
            self.use(message["name"], "".join([*parts, message["value"]]))
        finally:
            files = list(self._downloads)
            self.send({"type": "done", "files": [f.name for f in files]}, [f.content for f in files])


class StyledSurface(Surface):
    """The one surface of a Workbench that brings the style sheet and reports JupyterLab's theme."""

    _css = Path(__file__).with_name("workbench.css")

    theme = traitlets.Enum(("light", "dark"), "light").tag(sync=True)
