"""The Workbench: a game's map, forms, timeline, charts and tables in one widget."""

import asyncio
from collections.abc import Callable
from functools import partial
from os import PathLike
from threading import Event, RLock
from typing import TYPE_CHECKING, Any

from ipywidgets import Box

from sandbox.formats.bundles import File
from sandbox.formats.files import as_path, read_bytes
from sandbox.game.game import Game
from sandbox.model.errors import BadInput
from sandbox.ui import chrome
from sandbox.ui.controls import segments
from sandbox.ui.desk import Desk, Panel
from sandbox.ui.exchange.imports import take
from sandbox.ui.host import Host
from sandbox.ui.markup import Html, join, tag
from sandbox.ui.panels.edit import EditPanel
from sandbox.ui.panels.futures import FuturesPanel
from sandbox.ui.panels.lines import LinesPanel
from sandbox.ui.panels.log import LogPanel
from sandbox.ui.panels.odds.panel import OddsPanel
from sandbox.ui.panels.play import PlayPanel
from sandbox.ui.panels.setup import SetupPanel
from sandbox.ui.recovery import Recovery
from sandbox.ui.surface import StyledSurface, Surface
from sandbox.ui.teaching.exercise import Exercise
from sandbox.ui.teaching.lesson import Lesson
from sandbox.ui.timeline import Timeline
from sandbox.ui.views.board import BoardView
from sandbox.ui.views.cards import CardsView
from sandbox.ui.views.charts import ChartsView
from sandbox.ui.views.economics import EconomicsView
from sandbox.ui.views.politics import PoliticsView
from sandbox.ui.views.powers import PowersView
from sandbox.ui.views.research import ResearchView
from sandbox.ui.views.rules import RulesView
from sandbox.ui.views.scenarios import ScenariosView
from sandbox.ui.views.tables import TablesView
from sandbox.ui.views.view import View

if TYPE_CHECKING:
    from sandbox.analysis.study import Study

PANELS: list[type[Panel]] = [PlayPanel, OddsPanel, EditPanel, LinesPanel, FuturesPanel, LogPanel, SetupPanel]
"""The tabs on the right."""
VIEWS: list[type[View]] = [
    PoliticsView,
    PowersView,
    CardsView,
    ResearchView,
    ChartsView,
    EconomicsView,
    TablesView,
    RulesView,
    ScenariosView,
]
"""The tabs on the left, after the map."""
_FITTING = "clamp(480px, 100vh - 130px, 860px)"
"""The window's height, less JupyterLab's own bars."""


class Workbench(Host):
    """Play, rewind, edit and chart a game by mouse. Orders given from a cell show here too."""

    def __init__(self, game: Game, *, height: int | None = None) -> None:
        self._views: dict[str, View] = {}
        self._frames: dict[str, Box] = {}
        self._stop_listening: Callable[[], None] = lambda: None
        super().__init__(layout={"height": _FITTING if height is None else f"{height}px"})
        if not isinstance(game, Game):
            raise BadInput(f"A Workbench needs a game, such as sb.new_game('lhtr'), not {game!r}.")
        self.add_class("wb")
        self._desk = Desk(game)
        self._sight: tuple[str, ...] = ()
        # JupyterLab may deliver clicks on one thread while a cell runs on another.
        self._lock = RLock()
        self._acting = self._changed = False
        self._idle = Event()
        self._recovery = Recovery(self._desk, self._give_way)
        self._top = StyledSurface("top", self._perform, self._desk.downloads)
        self._top.observe(self._theme_changed, "theme")
        self._tabs, self._page, self._side, self._bottom = (
            Surface(area, self._perform, self._desk.downloads)
            for area in ("switcher", "page", "side", "timeline")
        )
        self._stage = Box().add_class("wb-stage")
        self._mount()
        self.children = (self._top, self._tabs, self._stage, self._side, self._bottom)
        self._perform(lambda: None)

    @property
    def game(self) -> Game:
        """The game on show, which is another object once one has been opened or started here."""
        return self._desk.game

    @property
    def study(self) -> "Study | None":
        """The result of the latest "Play out from here". Reading it waits for any runs that are left."""
        if (futures := self._desk.futures) is None:
            return None
        futures.wait()
        self._perform(lambda: None)
        return futures.study

    @property
    def controls(self) -> list[str]:
        """The names of the buttons and fields that can be used now."""
        return [name for surface in self._surfaces for name in surface.controls]

    @property
    def html(self) -> str:
        """Everything on show but the map and the chart."""
        return "".join(surface.html for surface in self._surfaces)

    def use(self, control: str, value: str = "") -> None:
        """Press a button or fill a field by its name, as the mouse would."""
        surface = next((each for each in self._surfaces if control in each.controls), None)
        if surface is None:
            raise BadInput(f"There is no control {control!r} now, but: {'; '.join(self.controls)}.")
        surface.use(control, value)

    def upload(self, *paths: str | PathLike[str]) -> None:
        """Take files, as if they were chosen under Game, Import."""
        files = [File(path.name, read_bytes(path)) for path in map(as_path, paths)]
        self._perform(partial(take, self._desk, files))

    @property
    def downloads(self) -> dict[str, bytes]:
        """The files that the latest click offered to the browser, by name."""
        return dict(self._desk.downloads)

    def click(self, space: str) -> None:
        """Click a space on the map."""
        if space not in self.game.spaces:
            raise BadInput(f"The board has no space {space!r}. Give its full name.")
        self._perform(partial(self._clicked, space))

    def close(self) -> None:
        self._dismiss()
        if self._desk.futures:
            self._desk.futures.stop()
        self._stop_listening()
        self._recovery.flush()
        for view in self._views.values():
            view.close()
        for child in (*self._frames.values(), *self.children):
            child.close()
        super().close()

    @property
    def _surfaces(self) -> tuple[Surface, ...]:
        return self._top, self._tabs, self._page, self._side, self._bottom

    def _mount(self) -> None:
        desk, old = self._desk, [*self._frames.values(), *self._views.values()]
        self._stop_listening()
        self._mounted, self._stop_listening = desk.game, desk.game.on_change(self._game_changed)
        self._board = BoardView(desk, self._perform, self._clicked)
        views = (kind(desk) for kind in VIEWS if kind.suits(desk.game))
        self._views = {view.title: view for view in (self._board, *views)}
        self._panels = {kind.title: kind(desk) for kind in PANELS if kind.suits(desk.game)}
        self._timeline = Timeline(desk)
        self._view, self._panel = self._board.title, PANELS[0].title
        # Each in a box to hide it by, since an anywidget's view misses later changes to its classes.
        self._frames = {
            v.title: Box([v.widget]).add_class("wb-frame") for v in self._views.values() if v.widget
        }
        self._stage.children = (self._page, *self._frames.values())
        for each in old:
            each.close()

    def _hold_class(self, kind: str, name: str) -> None:
        self._make_way(
            (Exercise if kind == "exercise" else Lesson)(name, height=570), "Back to the Workbench"
        )

    def _clicked(self, space: str) -> None:
        self._panels[self._panel].clicked(space)

    def _theme_changed(self, change: dict[str, Any]) -> None:
        self._perform(partial(setattr, self._desk, "theme", change["new"]))

    def _give_way(self) -> None:
        """Python runs one thread at a time, so an autosave rests while a click is served."""
        self._idle.wait(0.1)

    def _game_changed(self) -> None:
        self._recovery.game_changed()
        with self._lock:
            waiting, self._changed = self._changed, True
            if self._acting or waiting:
                return
        try:
            # Once the cell has finished, so that a loop of orders is drawn once.
            asyncio.get_running_loop().call_soon(self._perform, lambda: None)
        except RuntimeError:
            self._perform(lambda: None)

    def _perform(self, action: Callable[[], object]) -> None:
        with self._lock:
            desk, self._acting = self._desk, True
            self._idle.clear()
            shown = list(desk.notices)
            desk.downloads.clear()
            try:
                desk.attempt(action)
                # What was said before goes, unless the action was to dismiss a part of it.
                if desk.notices[: len(shown)] == shown:
                    del desk.notices[: len(shown)]
                self._refresh()
            finally:
                self._acting = False
                self._idle.set()

    def _drawn(self, draw: Callable[[], Html]) -> Html:
        """A part that fails leaves a notice and a gap, and the rest still works."""
        drawn: list[Html] = []
        self._desk.attempt(lambda: drawn.append(draw()))
        return join(drawn)

    def _refresh(self) -> None:
        desk = self._desk
        if wanted := desk.wanted_class:
            desk.wanted_class = None
            desk.attempt(partial(self._hold_class, *wanted))
        if desk.game is not self._mounted:
            desk.attempt(self._mount)
            self._recovery.game_changed()
        if desk.wanted_view in self._views:
            self._view, desk.wanted_view = desk.wanted_view, ""
        sight = (desk.viewer, *desk.bots) if desk.viewer else ()
        if self._changed or sight != self._sight:
            self._changed, self._sight = False, sight
            desk.game_changed()
            for each in (*self._panels.values(), *self._views.values(), self._timeline):
                desk.attempt(each.game_changed)
        panel, view = self._panels[self._panel], self._views[self._view]
        body, footer = self._drawn(panel.body), self._drawn(panel.footer)
        desk.attempt(lambda: setattr(self._board, "lit", panel.marks()))
        self._board.show_instead(panel.scene())
        for title, frame in self._frames.items():
            (frame.remove_class if title == self._view else frame.add_class)("wb-away")
        self._page.show(self._drawn(view.body))
        desk.attempt(view.update)
        views = segments("View", list(self._views), self._view, partial(setattr, self, "_view"), "tabs")
        self._top.show(self._drawn(partial(chrome.title_bar, desk)))
        self._tabs.show(join(views, self._drawn(partial(chrome.scoreboard, desk.game))))
        self._bottom.show(self._drawn(self._timeline.body))
        self._side.show(
            join(
                segments("Panel", list(self._panels), self._panel, partial(setattr, self, "_panel"), "tabs"),
                # A new key starts the body at its top.
                tag(".body", body, data_key=f"{self._panel} {panel.page_key()}"),
                tag(".notices", self._recovery.notices(), chrome.notices(desk)),
                tag(".footer", footer),
            )
        )

    def _repr_mimebundle_(self, **kwargs: Any) -> dict[str, Any]:
        """A saved notebook keeps no live widget, so it shows the map instead."""
        bundle: dict[str, Any] = super()._repr_mimebundle_(**kwargs)
        return bundle | ({"image/svg+xml": self.game.map().svg} if self.game.geometry else {})

    def __repr__(self) -> str:
        return f"Workbench({self.game!r})"
