"""The game's rule index, by topic or by search."""

from functools import cached_property

from sandbox.game import reference
from sandbox.ui.controls import dropdown, text_field
from sandbox.ui.desk import Desk
from sandbox.ui.markup import Html, join, tag
from sandbox.ui.pieces import hint
from sandbox.ui.views.view import View

_MOST_FOUND = 40


class RulesView(View):
    title = "Rules"

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.topic, self.search = "", ""
        self._found: list[dict[str, str]] = []

    @cached_property
    def _topics(self) -> dict[str, list[dict[str, str]]]:
        topics: dict[str, list[dict[str, str]]] = {}
        for row in reference.find_rules("", self.game).to_dicts():
            topics.setdefault(row["topic"] or "Other rules", []).append(row)
        return topics

    def _choose(self, topic: str) -> None:
        self.topic, self.search = topic, ""

    def _ask(self, search: str) -> None:
        self._found = reference.find_rules(search, self.game).to_dicts()
        self.search = search.strip()

    def body(self) -> Html:
        topic = "" if self.search else self.topic or next(iter(self._topics))
        rows = self._found[:_MOST_FOUND] if self.search else self._topics[topic]
        titles = ({"": "Best matches"} if self.search else {}) | {each: each for each in self._topics}
        rules = [
            tag(".statute", tag("p", row["summary"]), tag("code", row["rule"], title=row["source"] or None))
            for row in rows
        ]
        return join(
            tag(
                ".toolbar.wide",
                text_field("Search the rules", self.search, self._ask, "Search, as in: can tanks blitz"),
                dropdown("Topic", titles, topic, self._choose),
            ),
            tag(".columns.statutes", rules or hint("Nothing matches."), data_key=f"{topic} {self.search}"),
        )
