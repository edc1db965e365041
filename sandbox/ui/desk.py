"""What the panels of one Workbench share, and what a panel is."""

import traceback
import warnings
from collections.abc import Callable, Iterable, Mapping
from typing import TYPE_CHECKING, ClassVar, Literal, NamedTuple

from sandbox.bots.general.bot import General
from sandbox.draw.palette import Theme
from sandbox.draw.scene import Scene
from sandbox.formats.bundles import File
from sandbox.game.game import Game
from sandbox.game.view import PlayerView
from sandbox.model.errors import IllegalOrder, SandboxError, SandboxWarning
from sandbox.model.events import Event
from sandbox.ui.controls import dropdown
from sandbox.ui.markup import Html

if TYPE_CHECKING:
    from sandbox.analysis.background import Background

DECIDER = "*"
"""As a viewer: whoever must answer the open question, for people who share one screen."""


class Notice(NamedTuple):
    tone: Literal["done", "warning", "refusal", "fault"]
    text: str
    rule: str = ""
    detail: str = ""


class Marks(NamedTuple):
    """What the map outlines and lights up."""

    selected: str | None = None
    attack: tuple[str, ...] = ()
    peaceful: tuple[str, ...] = ()


class Desk:
    may_assume: ClassVar[bool] = True
    """Whether a battle's result can be set instead of rolled."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self.earlier: list[Game] = []
        """The games that were open before this one, so that opening another loses nothing."""
        self.bots: dict[str, str] = {}
        """The bot that plays each power that has been handed to one."""
        self.tempers: dict[str, General] = {}
        """How the general plays each power, where that has been chosen."""
        self.futures: Background | None = None
        """The latest runs that were played out. They outlast the game, since opening one replaces it."""
        self.futures_from = ""
        self.fans = False
        """Whether the charts show those runs rather than the game."""
        self.notices: list[Notice] = []
        self.theme: Theme = "light"
        self.viewer = ""
        """The power whose view is shown, or `DECIDER`. Empty shows everything."""
        self._view: PlayerView | None = None
        self.wanted_in_sight = ""
        """A space for the map to pan to at the next refresh."""
        self.wanted_view = ""
        """The title of a view to put on show at the next refresh."""
        self.wanted_class: tuple[str, str] | None = None
        """The kind and name of a lesson or exercise to put on show at the next refresh."""
        self.downloads: list[File] = []
        """What the latest click has made for the browser to save."""

    @property
    def view(self) -> PlayerView | None:
        """What the viewer knows of the present moment; None while everything is shown."""
        power = self._decider() if self.viewer == DECIDER else self.viewer
        if not power:
            return None
        if self._view is None or self._view.power != power:
            self._view = self.game.view(power)
        return self._view

    def _decider(self) -> str:
        """Never a bot's power while a person plays, since that would show the person its secrets."""
        if (question := self.game.pending) is None:
            return ""
        return next((p for p in (question.power, *self.game.powers) if p not in self.bots), "")

    def game_changed(self) -> None:
        self._view = None

    def sees(self, power: str) -> bool:
        """Whether this power's secrets may be shown."""
        return (view := self.view) is None or view.power == power

    def seen(self, events: Iterable[Event]) -> list[Event]:
        return view.seen(events) if (view := self.view) else list(events)

    def say(self, text: str) -> None:
        self.notices.append(Notice("done", text))

    def download(self, file: File) -> None:
        self.downloads.append(file)
        self.say(f"{file.name} goes to your browser's downloads.")

    def attempt(self, action: Callable[[], object]) -> None:
        """Run an action, and turn whatever it raises or warns of into a notice."""
        with warnings.catch_warnings(record=True) as caught:
            warnings.simplefilter("always", SandboxWarning)
            try:
                action()
            except IllegalOrder as error:
                self.notices.append(Notice("refusal", error.reason, error.rule, error.summary))
            except SandboxError as error:
                self.notices.append(Notice("refusal", str(error)))
            except KeyboardInterrupt:
                self.notices.append(Notice("warning", "Interrupted."))
            except Exception as error:
                # Jupyter shows nothing of an exception in a widget's callback.
                text = f"The sandbox itself failed. {type(error).__name__}: {error}"
                self.notices.append(Notice("fault", text, detail=traceback.format_exc()))
        self.notices += [Notice("warning", str(warning.message)) for warning in caught]

    def order(self, give: Callable[[], object]) -> None:
        """Give an order, and then let the bots answer whatever falls to them."""
        give()
        self.run_bots()

    @property
    def bot_to_move(self) -> bool:
        return (question := self.game.pending) is not None and question.power in self.bots

    def tempered(self, bots: Mapping[str, str]) -> dict[str, str | General]:
        """These bots by power, each general with its power's temper."""
        return {p: self.tempers.get(p, bot) if bot == "general" else bot for p, bot in bots.items()}

    def run_bots(self) -> None:
        """Play until a person is asked, and for at most a turn of each power."""
        if self.bot_to_move:
            self.game.play(bots=self.tempered(self.bots), turns=len(self.game.powers))

    def delegate_turn(self) -> None:
        """Bots finish this turn, and give the other powers' answers in it."""
        self.game.play(bots=self.tempered(dict.fromkeys(self.game.powers, "general") | self.bots), turns=1)

    def open(self, game: Game) -> None:
        self.earlier = [each for each in (*self.earlier, self.game) if each is not game]
        self.game, self.bots, self.viewer = game, {}, ""
        self.tempers, self.fans = {}, False


class Panel:
    """A tab of the Workbench. It is drawn only while it shows, and made anew when another game is opened."""

    title: ClassVar[str] = ""

    def __init__(self, desk: Desk) -> None:
        self.desk = desk
        self.game = desk.game

    @classmethod
    def suits(cls, game: Game) -> bool:
        """Whether the game has what this tab shows."""
        return True

    def body(self) -> Html:
        return Html()

    def footer(self) -> Html:
        """What stays in sight under the body: the next thing to do."""
        return Html()

    def page_key(self) -> object:
        """The body scrolls back to its top whenever this changes."""
        return ""

    def marks(self) -> Marks:
        return Marks()

    def scene(self) -> Scene | None:
        """What the map shows in place of the game's own scene."""
        return None

    def clicked(self, space: str) -> None:
        """A space on the map was clicked."""

    def space_chooser(self, name: str, chosen: str) -> Html:
        """A list that does what a click on the map does, and brings the space into sight."""

        def choose(space: str) -> None:
            self.clicked(space)
            self.desk.wanted_in_sight = space

        return dropdown(name, {"": "Choose a space…"} | {s: s for s in self.game.spaces}, chosen, choose)

    def game_changed(self) -> None:
        """Forget whatever belonged to the position before."""

    def setter(self, attribute: str) -> Callable[[object], None]:
        """A callback for a control that only changes one of this panel's attributes."""
        return lambda value: setattr(self, attribute, value)
