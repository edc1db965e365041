"""What can fill the large part of the Workbench."""

from typing import Any

from ipywidgets import DOMWidget

from sandbox.draw.palette import line_colour
from sandbox.ui.desk import Desk, Panel


class View(Panel):
    """Its body comes first, and then its own widget if it has one."""

    widget: DOMWidget | None = None

    def rows(self, table: str, **having: Any) -> list[dict[str, Any]]:
        """The rows that the viewer may see and that have these values. None if the game lacks the table."""
        tables = (self.desk.view or self.game).tables
        if table not in tables.names:
            return []
        return (tables[table].filter(**having) if having else tables[table]).to_dicts()

    def ink(self, power: str) -> str:
        """A style that gives everything inside an element this power's colour."""
        return f"--wb-power:{line_colour(self.game.colour(power), self.desk.theme)}"

    def update(self) -> None:
        """Bring the widget up to date. Called only while the view shows."""

    def close(self) -> None:
        if self.widget is not None:
            self.widget.close()


class PowerView(View):
    """Shows one power at a time: the one chosen, until another has its turn."""

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.power = self._mover = self.game.power

    def game_changed(self) -> None:
        if self.game.power != self._mover:
            self.power = self._mover = self.game.power
