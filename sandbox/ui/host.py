"""A widget that can give its place to another for a while."""

from collections.abc import Callable

from ipywidgets import Box, DOMWidget

from sandbox.ui.controls import button, glyph
from sandbox.ui.surface import Surface


class Host(Box):  # type: ignore[misc]
    """A lesson makes way for a Workbench, and a Workbench for a lesson."""

    guest: DOMWidget | None = None
    """What is on show in this widget's place."""
    children: tuple[DOMWidget, ...]
    _door: Surface | None = None

    def _make_way(self, guest: DOMWidget, way_back: str) -> None:
        self._dismiss()
        self._door = Surface("door", _at_once)
        self._door.show(button(way_back, self._dismiss, glyph("back"), way_back, look="way-back"))
        self._own_height, self.layout.height = self.layout.height, "auto"
        # The host's own children stay, hidden, because one of them brings the style sheet.
        self.guest, self.children = guest, (*self.children, self._door, guest.add_class("wb-guest"))
        self.add_class("wb-hosting")

    def _dismiss(self) -> None:
        if self.guest is None or self._door is None:
            return
        self.children, self.layout.height = self.children[:-2], self._own_height
        self.remove_class("wb-hosting")
        self.guest.close()
        self._door.close()
        self.guest = self._door = None


def _at_once(action: Callable[[], object]) -> None:
    action()
