"""Playing a position out many times, while the rest of the Workbench goes on working."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from math import ceil
from typing import TYPE_CHECKING, Any

from sandbox.draw.scene import Scene
from sandbox.game import reference
from sandbox.game.game import Game
from sandbox.rules.wording import counted
from sandbox.ui.controls import button, dropdown, number_field, primary, segments
from sandbox.ui.desk import Desk, Panel
from sandbox.ui.markup import Html, control, join, tag
from sandbox.ui.pieces import hint, labelled, section, words

if TYPE_CHECKING:
    from sandbox.analysis.report import Cell, Sheet
    from sandbox.analysis.study import Study

_SCOPES = {"here": "This position", "all": "The end of every line"}
_POSITION, _USUAL = "position", "usual"
_POLL = 400  # milliseconds


def _place(game: Game) -> str:
    return f"round {game.round}, {game.power}, {words(game.phase).lower()}"


def _time_left(seconds: float | None) -> str:
    if seconds is None:
        return "."
    if seconds > 90:
        return f", and about {seconds / 60:.0f} minutes to go."
    return f", and about {ceil(seconds / 10) * 10} seconds to go."


def _sheet(sheet: Sheet, *, named: bool) -> Html:
    def figures(line: str, cells: Sequence[Cell]) -> Html:
        rows = (
            tag(".row.estimate", tag(".grow", column), tag("b", figure), tag("small", interval))
            for column, (figure, interval) in zip(sheet.columns, cells, strict=True)
            if figure
        )
        return tag(".line", tag("b", line) if named else None, rows)

    return section(sheet.title, (figures(*row) for row in sheet.rows))


class FuturesPanel(Panel):
    title = "Futures"

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.runs, self.rounds, self.seed = 100, 5, 1
        self.scope, self.bot = "here", "general"
        self._looks = 0
        self._forget()
        # Runs that are there already came from another game.
        self.page = "Settings"

    def _forget(self) -> None:
        self.line, self.shown, self.run = "", _POSITION, 1
        self.page = "Results"
        self._scene: Scene | None = None
        self._watching = False

    @property
    def _running(self) -> bool:
        return self.desk.futures is not None and self.desk.futures.running

    def _start(self) -> None:
        from sandbox.analysis.background import Background
        from sandbox.analysis.experiment import planned

        every = self.scope == "all" and len(self.game.lines) > 1
        lines = self.game.all_lines if every else self.game
        bots = self.desk.tempered(dict.fromkeys(self.game.powers, self.bot))
        self.desk.futures = Background(planned(lines, self.runs, self.rounds, self.seed, bots))
        start = _SCOPES["all"].lower() if every else _place(self.game)
        self.desk.futures_from = f"{self.game.title}, {start}"
        self._forget()

    def _look(self, _value: str) -> None:
        self._looks += 1

    def _settings(self) -> Html:
        several = len(self.game.lines) > 1
        return section(
            "Let the bots play on",
            segments("Play out", _SCOPES, self.scope, self.setter("scope")) if several else None,
            labelled("Runs", number_field("Runs", self.runs, self.setter("runs"))),
            labelled("Rounds in each", number_field("Rounds", self.rounds, self.setter("rounds"))),
            labelled("Dice seed", number_field("Seed of the runs", self.seed, self.setter("seed"))),
            labelled("Bot", dropdown("Bot of the runs", reference.list_bots(), self.bot, self.setter("bot"))),
        )

    def body(self) -> Html:
        futures = self.desk.futures
        # Asked once, so that the body and the footer agree even if the runs end between the two.
        self._watching = self._running
        if futures is None:
            return join(self._settings(), hint("Each run has its own dice. Your game stays as it is."))
        if self._watching:
            return section(
                f"From {self.desk.futures_from}",
                tag(".meter", tag("i", style=f"width:{futures.done / futures.total:.1%}")),
                hint(f"{futures.done} of {counted(futures.total, 'run')}", _time_left(futures.seconds_left)),
                hint("You can play on meanwhile."),
                # The page asks again only when its markup has changed.
                control(
                    "i", "Look at the runs", self._look, data_after=_POLL, data_looks=self._looks, hidden=True
                ),
            )
        if futures.study is None:
            return join(tag(".notice.warning", f"The runs stopped. {futures.error}"), self._settings())
        study, sheets = futures.study, futures.sheets
        if not sheets:
            return join(self._lead(study), self._settings())
        pages: dict[str, Callable[[], Html]] = {
            "Results": lambda: join(
                self._lead(study), (_sheet(s, named=len(study.lines) > 1) for s in sheets)
            ),
            "Map and runs": partial(self._closer_look, study),
            "Settings": self._settings,
        }
        return join(segments("Futures", list(pages), self.page, self.setter("page")), pages[self.page]())

    def _lead(self, study: Study) -> Html:
        stopped = "" if study.complete else " Stopped early."
        lead = hint(f"{study.provenance()}.{stopped} In small print, 95% intervals.")
        failures = study.failures
        first = failures.row(0, named=True) if failures.height else None
        trouble = first and tag(
            ".notice.warning",
            f"{counted(failures.height, 'run')} failed. The first is run {first['run']} of {first['line']}, "
            f"with seed {first['seed']}. {first['error']}",
        )
        return section(f"From {self.desk.futures_from}", lead, trouble or None)

    def _closer_look(self, study: Study) -> Html:
        line = self.line or study.lines[0]
        start = study.start(line)
        sides = dict.fromkeys(filter(None, (start.owners[power].side for power in start.powers)))
        maps = {_POSITION: "Your position", _USUAL: "The usual holder"}
        maps |= {who: f"Held by {who}" for who in (*sides, *start.powers)}
        same_board = start.spaces.keys() == self.game.spaces.keys() and self.game.geometry is not None
        return section(
            "A closer look",
            labelled(
                "Line", dropdown("Line of the runs", study.lines, line, partial(self._show, study, "line"))
            )
            if len(study.lines) > 1
            else None,
            labelled(
                "On the map", dropdown("On the map", maps, self.shown, partial(self._show, study, "shown"))
            )
            if same_board
            else None,
            labelled(
                "Step through run number",
                number_field("Run", self.run, self.setter("run")),
                button("Open the run", partial(self._open, study, line), "Open", look="chip"),
            ),
        )

    def _show(self, study: Study, attribute: str, value: Any) -> None:
        setattr(self, attribute, value)
        self._scene = None
        if self.shown != _POSITION:
            self._scene = study.scene(None if self.shown == _USUAL else self.shown, self.line or None)
        self.desk.wanted_view = "Map"

    def _chart(self) -> None:
        self.desk.fans, self.desk.wanted_view = True, "Charts"

    def _open(self, study: Study, line: str) -> None:
        game = study.game(self.run, line)
        game.goto(study.start(line).moment)
        self.desk.open(game)
        self.desk.say(
            f"This is run {self.run} of {line}. Step through it. The Game tab leads back to your game."
        )

    def scene(self) -> Scene | None:
        return self._scene

    def page_key(self) -> object:
        return self._watching, self.page

    def footer(self) -> Html:
        if self._watching and self.desk.futures:
            return button("Stop the runs", self.desk.futures.stop, "Stop, and keep the finished runs")
        finished = self.desk.futures is not None and self.desk.futures.sheets and self.page != "Settings"
        return join(
            button("Chart these runs", self._chart) if finished else None,
            primary("Play out from here", self._start),
        )
