"""Who plays, and saving and opening."""

from functools import partial
from pathlib import Path

from sandbox.game import loading, reference
from sandbox.model.errors import BadInput
from sandbox.ui.controls import button, dropdown, primary, segments, text_field
from sandbox.ui.desk import Desk, Panel
from sandbox.ui.exchange.exports import ExportPage
from sandbox.ui.exchange.imports import ImportPage
from sandbox.ui.markup import Html, join, tag
from sandbox.ui.panels.new_game import NewGamePage
from sandbox.ui.panels.tempers import TemperForm
from sandbox.ui.pieces import emblem, hint, labelled, section
from sandbox.ui.recovery import autosaves_section

_FILES_LISTED = 30


class SetupPanel(Panel):
    title = "Game"

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.page = "Players"
        self.file, self.overwriting = "game.json", ""
        self.tempers = TemperForm(desk)
        self.new_game = NewGamePage(desk)
        self.imports = ImportPage(desk)
        self.exports = ExportPage(desk)

    def body(self) -> Html:
        pages = {"Players": self._players, "Save and open": self._files, "New game": self.new_game.body}
        pages |= {"Import": self.imports.body, "Export": self.exports.body}
        return join(segments("Game", list(pages), self.page, self.setter("page")), pages[self.page]())

    def footer(self) -> Html:
        if self.page == "New game":
            return self.new_game.footer()
        if self.page == "Import":
            return self.imports.footer()
        playing = self.page == "Players" and self.desk.bot_to_move
        return primary("Let the bots play", self.desk.run_bots) if playing else Html()

    # Players

    def _seat(self, powers: list[str], bot: str) -> None:
        powers = [*powers, *(name for name, owner in self.game.owners.items() if owner.played_by in powers)]
        kept = {power: each for power, each in self.desk.bots.items() if power not in powers}
        self.desk.bots = kept | dict.fromkeys(powers if bot else (), bot)

    def _chooser(self, name: str, powers: list[str]) -> Html:
        choices = {"": "You"} | {bot: f"Bot: {bot}" for bot in reference.list_bots()}
        seated = {self.desk.bots.get(power, "") for power in powers}
        chosen = seated.pop() if len(seated) == 1 else "?"
        mixed = {"?": "Mixed"} if chosen == "?" else {}
        return dropdown(name, choices | mixed, chosen, partial(self._seat, powers))

    def _players(self) -> Html:
        game, sides = self.game, dict[str, list[str]]()
        for power in (each for each in game.powers if not game.owners[each].played_by):
            sides.setdefault(game.owners[power].side or "Powers", []).append(power)
        return join(
            (
                section(
                    side,
                    (
                        labelled(join(emblem(game, p), " ", p), self._chooser(f"Player of {p}", [p]))
                        for p in powers
                    ),
                    aside=self._chooser(f"Player of the {side}", powers),
                )
                for side, powers in sides.items()
            ),
            hint("Bots play whenever the turn comes to them, and stop when you have something to decide."),
            self.tempers.body(),
        )

    # Files

    def _path(self) -> Path:
        if not (name := self.file.strip()):
            raise BadInput("Give the file a name, such as game.json.")
        return Path(name if Path(name).suffix else f"{name}.json")

    def _save(self) -> None:
        path = self._path()
        if path.exists() and self.overwriting != self.file:
            self.overwriting = self.file
            return
        self.overwriting = ""
        self.game.save(path)
        self.desk.say(f"Saved, with all its lines, as {path.resolve()}")

    def _open(self, source: str | Path) -> None:
        if source:
            self.desk.open(loading.load(source))
            self.desk.say(f"Opened {source}. The game before is kept under Game, Save and open.")

    def _files(self) -> Html:
        saves = sorted(path.name for path in Path().glob("*.json"))[:_FILES_LISTED]
        replacing = bool(self.overwriting) and self.overwriting == self.file
        earlier = [
            button(
                f"Return to game {index + 1}", partial(self.desk.open, game), repr(game)[1:-1], look="card"
            )
            for index, game in enumerate(self.desk.earlier)
        ]
        return join(
            section(
                "File",
                text_field("File name", self.file, self.setter("file")),
                tag("p.alarm", "That file exists already.") if replacing else None,
                tag(
                    ".pair",
                    button("Replace it" if replacing else "Save", self._save),
                    button("Open", lambda: self._open(self._path())),
                ),
            ),
            section(
                "In this folder",
                tag(
                    ".chips",
                    (button(f"Open {n}", partial(self._open, Path(n)), n, look="chip") for n in saves),
                ),
            )
            if saves
            else None,
            section("Earlier games", earlier) if earlier else None,
            autosaves_section(self.desk),
        )
