"""Who plays, saving and opening, and starting afresh."""

from functools import cached_property, partial
from pathlib import Path
from typing import Any

from sandbox.game import loading, reference
from sandbox.game.game import Game, new_game
from sandbox.model.errors import BadInput
from sandbox.model.variant import Option
from sandbox.ui.controls import button, dropdown, number_field, primary, segments, text_field, toggle
from sandbox.ui.desk import Desk, Panel
from sandbox.ui.markup import Html, join, tag
from sandbox.ui.pieces import emblem, hint, labelled, section, words

_FILES_LISTED = 30


class SetupPanel(Panel):
    title = "Game"

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.page = "Players"
        self.file, self.overwriting = "game.json", ""
        self.model: Game = self.game
        """A game of the variant to start, which knows that variant's options."""
        self.options: dict[str, Any] = self.game.options
        self.seed = ""

    def body(self) -> Html:
        pages = {"Players": self._players, "Save and open": self._files, "New game": self._new}
        return join(segments("Game", list(pages), self.page, self.setter("page")), pages[self.page]())

    def footer(self) -> Html:
        if self.page == "New game":
            return primary("Start the new game", self._start)
        playing = self.page == "Players" and self.desk.bot_to_move
        return primary("Let the bots play", self.desk.run_bots) if playing else Html()

    # Players

    def _seat(self, powers: list[str], bot: str) -> None:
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
        for power in game.powers:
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
            self.desk.say(f"Opened {source}. In a cell, this game is the Workbench's .game")

    @cached_property
    def _scenarios(self) -> dict[str, str]:
        listed = reference.list_scenarios().select("name", "title").iter_rows()
        return {name: title or name for name, title in listed}

    def _files(self) -> Html:
        saves = sorted(path.name for path in Path().glob("*.json"))[:_FILES_LISTED]
        scenarios = {"": "Choose a scenario…"} | self._scenarios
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
            section("Scenarios", dropdown("Open a scenario", scenarios, "", self._open)),
            section("Open before", earlier) if earlier else None,
        )

    # A new game

    def _choose_variant(self, variant: str) -> None:
        if variant:
            self.model = new_game(variant)
            self.options = self.model.options

    def _option(self, name: str, option: Option) -> Html:
        value, change, title = self.options[name], partial(self.options.__setitem__, name), words(name)
        text = tag("span.grow", tag("span.name", title), tag("small", option.summary))
        if isinstance(value, bool):
            return toggle(title, value, partial(change, not value), tag("span.check"), text, look="card")
        if isinstance(value, dict):
            amounts = (
                labelled(
                    e.name,
                    number_field(
                        f"{title}: {e.name}", value.get(e.name, 0), partial(value.__setitem__, e.name)
                    ),
                )
                for power in self.model.powers
                for e in self.model.owners[power].economies
            )
            return tag(".line", text, amounts)
        if option.menu:
            return tag(".line", text, (self._menu(name, *each) for each in option.menu.items()))
        if option.choices:
            return tag(".line", text, segments(title, {c: words(c) for c in option.choices}, value, change))
        field = (
            number_field(title, value, change) if isinstance(value, int) else text_field(title, value, change)
        )
        return tag(".line", text, field)

    def _menu(self, name: str, heading: str, items: tuple[str, ...]) -> Html:
        chosen = set(self.options[name])
        chips = (
            toggle(
                f"{words(name)}: {words(item)}",
                item in chosen,
                partial(self.options.__setitem__, name, tuple(sorted(chosen ^ {item}))),
                words(item),
            )
            for item in items
        )
        return join(tag("small", heading), tag(".options", chips))

    @cached_property
    def _variants(self) -> dict[str, str]:
        return dict(reference.list_variants().select("variant", "title").iter_rows())

    def _new(self) -> Html:
        variants = self._variants
        if self.model.variant not in variants:
            self._choose_variant(next(iter(variants)))
        return join(
            labelled("Variant", dropdown("Variant", variants, self.model.variant, self._choose_variant)),
            labelled("Dice seed", text_field("Dice seed", self.seed, self.setter("seed"), "Any")),
            (self._option(*each) for each in self.model.option_chart.items()),
        )

    def _start(self) -> None:
        seed = self.seed.strip()
        if seed and not (seed.isdecimal() and len(seed) < 20):
            raise BadInput(f"The dice seed must be a whole number, or empty, not {seed!r}.")
        self.desk.open(new_game(self.model.variant, int(seed) if seed else None, self.options))
        self.desk.say("A new game has begun. The one before is kept under Game, Save and open.")
