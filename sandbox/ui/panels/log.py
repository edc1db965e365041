"""What has happened, in plain words, the latest turn first."""

from functools import partial
from itertools import groupby, islice

from sandbox.ui.controls import button, segments, text_field
from sandbox.ui.desk import Desk, Panel
from sandbox.ui.markup import Html, join
from sandbox.ui.panels.forum import ForumPage
from sandbox.ui.pieces import event_line, hint, section, telling

_PAGE = 80


class LogPanel(Panel):
    title = "Log"

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.search, self.shown = "", _PAGE
        self.page, self.forum = "Events", ForumPage(desk)

    def game_changed(self) -> None:
        self.forum.game_changed()

    def clicked(self, space: str) -> None:
        self.search = "" if space == self.search else space

    def body(self) -> Html:
        pages = {"Events": self._events, "Forum": self.forum.body}
        return join(segments("Log", list(pages), self.page, self.setter("page")), pages[self.page]())

    def _events(self) -> Html:
        wanted = self.search.strip().casefold()
        latest = (
            seen
            for event in self.game.events_backwards()
            for seen in telling(self.desk.seen([event]))
            if wanted in seen.text.casefold()
        )
        events = list(islice(latest, self.shown + 1))[::-1]
        turns = [
            section(
                f"Round {number} · {mover}" if number else "Set-up", [event_line(self.game, e) for e in own]
            )
            for (number, mover), own in groupby(
                events[-self.shown :], lambda e: (e.round, e.mover * bool(e.round))
            )
        ]
        more = partial(self.setter("shown"), self.shown + 4 * _PAGE)
        return join(
            text_field("Search the log", self.search, self.setter("search"), "Search, or click a space"),
            reversed(turns) if turns else hint("Nothing matches." if wanted else "Nothing has happened yet."),
            button("Show earlier events", more) if len(events) > self.shown else None,
        )
