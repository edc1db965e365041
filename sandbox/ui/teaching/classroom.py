"""The frame that lessons and exercises share: a title, the map, and a column beside it."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from pathlib import Path
from threading import RLock
from typing import Any, NamedTuple

from ipywidgets import Box

from sandbox.draw.palette import line_colour
from sandbox.draw.scene import Scene
from sandbox.formats.notation import whole_number
from sandbox.formats.scenario import Scenario
from sandbox.game.game import Game
from sandbox.game.teaching.pages import detached
from sandbox.model.errors import BadInput
from sandbox.model.events import Event
from sandbox.ui import chrome
from sandbox.ui.controls import button, full_screen_button
from sandbox.ui.desk import Desk, Marks
from sandbox.ui.host import Host
from sandbox.ui.map_widget import MapWidget
from sandbox.ui.markup import Html, join, tag
from sandbox.ui.pieces import emblem, words
from sandbox.ui.surface import StyledSurface, Surface


class Sight(NamedTuple):
    """All that is on show at one time."""

    game: Game
    scene: Scene
    focus: Sequence[str]
    marks: Marks
    body: Html
    footer: Html
    key: object
    """The body scrolls back to its top whenever this changes."""
    pinned: Html = Html()
    """What stays in sight above the body."""
    verdict: Html = Html()
    when: tuple[int, str, str] | None = None
    """The round, mover and phase for the title bar, if not the game's own."""


class _PupilsDesk(Desk):
    """It offers only orders, and keeps quiet about how the teacher set the scene."""

    may_assume = False

    def seen(self, events: Iterable[Event]) -> list[Event]:
        return [event for event in events if event.kind not in ("assumption", "edit", "note")]


class _Side(Surface):
    _css = Path(__file__).with_name("classroom.css")


class Classroom(Host):
    label = ""

    def __init__(self, scenario: Scenario, game: Game, height: int) -> None:
        super().__init__(layout={"height": f"{whole_number(height, 'The height', 300, 3000)}px"})
        self.add_class("wb").add_class("wb-classroom")
        self.title, self.question = scenario.title, scenario.question
        self._desk, self._lock, self._acting = _PupilsDesk(game), RLock(), False
        self._top, self._side = StyledSurface("top", self._perform), _Side("side", self._perform)
        self._top.observe(self._theme_changed, "theme")
        self._scores = Surface("figures-bar", self._perform)
        self._stage = Box().add_class("wb-stage")
        self._map: MapWidget | None = None
        self._focus: Sequence[str] | None = None
        self.children = (self._top, self._stage, self._scores, self._side)

    @property
    def controls(self) -> list[str]:
        """The names of the buttons and fields that can be used now."""
        return [*self._top.controls, *self._side.controls]

    @property
    def html(self) -> str:
        """Everything on show but the map."""
        return str(self._top.html + self._side.html)

    def use(self, control: str, value: str = "") -> None:
        """Press a button or fill a field by its name, as the mouse would."""
        if control not in self.controls:
            raise BadInput(f"There is no control {control!r} now, but: {'; '.join(self.controls)}.")
        (self._top if control in self._top.controls else self._side).use(control, value)

    def close(self) -> None:
        self._dismiss()
        for child in (*self._stage.children, *self.children) if self.children else ():
            child.close()
        super().close()

    def _sight(self) -> Sight:
        raise NotImplementedError

    def _clicked(self, space: str) -> None:
        """A space on the map was clicked."""

    def _theme_changed(self, change: dict[str, Any]) -> None:
        self._perform(partial(setattr, self._desk, "theme", change["new"]))

    def _perform(self, action: Callable[[], object]) -> None:
        with self._lock:
            notices, shown = self._desk.notices, list(self._desk.notices)
            self._acting = True
            self._desk.attempt(action)
            self._acting = False
            if notices[: len(shown)] == shown:
                del notices[: len(shown)]
            before = len(notices)
            self._desk.attempt(self._refresh)
            if any(notice.tone == "fault" for notice in notices[before:]):
                self._side.show(tag(".notices", chrome.notices(self._desk)))

    def _refresh(self) -> None:
        self._shown = sight = self._sight()
        game = sight.game
        self._draw_map(sight)
        self._top.show(self._title_bar(sight))
        self._scores.show(join(tag("small", "IPCs in hand, + production"), chrome.scoreboard(game)))
        self._side.show(
            join(
                tag(".pinned", sight.pinned),
                tag(".body", sight.body, data_key=sight.key),
                tag(".notices", sight.verdict, chrome.notices(self._desk)),
                tag(".footer", sight.footer),
            )
        )

    def _draw_map(self, sight: Sight) -> None:
        if (geometry := sight.game.geometry) is None:
            return
        if self._map is None:
            self._map = MapWidget(geometry, sight.scene).add_class("wb-map")
            self._map.wheel_zooms = False
            self._map.on_click(lambda space: self._perform(partial(self._clicked, space)))
            self._stage.children = (self._map,)
        elif sight.scene != self._map.scene:
            self._map.scene = sight.scene
        self._map.selected = sight.marks.selected
        self._map.highlight(attack=sight.marks.attack, peaceful=sight.marks.peaceful)
        if sight.focus != self._focus:
            self._map.focus(sight.focus)
            self._focus = sight.focus
        if space := self._desk.wanted_in_sight:
            self._map.reveal(space)
            self._desk.wanted_in_sight = ""

    def _title_bar(self, sight: Sight) -> Html:
        game = sight.game
        round, mover, phase = sight.when or (game.round, game.power, game.phase)
        stage = f"{game.winner} won" if game.winner else words(phase)
        if not sight.when and game.pending and game.pending.power != mover:
            mover, stage = game.pending.power, f"{stage}, in the turn of {mover}"
        when = f"Round {round} · {stage}" if round else stage
        board = f"{game.title} (partly our reconstruction)" if game.reconstructed else game.title
        return tag(
            ".bar",
            tag("span.badge", self.label),
            tag(".grow.title", tag("b", self.title), tag("small", board, title=game.reconstructed or None)),
            emblem(game, mover, 24),
            tag(".mover", tag("b", mover), tag("small", when)),
            button("Open in a Workbench", self._open_workbench, "Workbench", look="chip", title=_PLAY_ON),
            full_screen_button(),
            style=f"--wb-power:{line_colour(game.colour(mover), self._desk.theme)}",
        )

    def _position(self) -> Game:
        return detached(self._shown.game)

    def _open_workbench(self) -> None:
        # Imported here because the Workbench opens lessons in its turn.
        from sandbox.ui.workbench import Workbench

        self._make_way(Workbench(self._position(), height=570), f"Back to the {self.label.lower()}")

    def _repr_mimebundle_(self, **kwargs: Any) -> dict[str, Any]:
        """A saved notebook keeps no live widget, so it shows the map instead."""
        bundle: dict[str, Any] = super()._repr_mimebundle_(**kwargs)
        return bundle | ({"image/svg+xml": self._map.to_svg()} if self._map else {})

    def __repr__(self) -> str:
        return f"<{self.label}: {self.title}>"


_PLAY_ON = "Play on freely from this position"
