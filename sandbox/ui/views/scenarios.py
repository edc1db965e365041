"""The built-in lessons, exercises and positions, each a click from opening."""

from functools import cache, partial

from sandbox.game import loading, reference
from sandbox.ui.controls import button, segments, text_field
from sandbox.ui.desk import Desk
from sandbox.ui.markup import Html, join, tag
from sandbox.ui.pieces import hint, section
from sandbox.ui.views.view import View

_SHELVES = {
    "lesson": ("Lessons", "Step through"),
    "exercise": ("Exercises", "Give the orders"),
    "position": ("Positions", "Play on"),
}


@cache
def _variants() -> dict[str, str]:
    return dict(reference.list_variants().select("variant", "title").iter_rows())


class ScenariosView(View):
    title = "Scenarios"

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.variant, self.search = self.game.variant, ""

    def _choose(self, variant: str) -> None:
        self.variant, self.search = variant, ""

    def _open(self, row: dict[str, str]) -> None:
        if row["kind"] == "position":
            self.desk.open(loading.load(row["name"]))
            self.desk.say(f"{row['title']}\n{row['question']}")
        else:
            self.desk.wanted_class = row["kind"], row["name"]

    def _card(self, row: dict[str, str]) -> Html:
        face = tag("span.name", row["title"]), tag("small", row["question"]), tag("code", row["name"])
        return button(f"Open {row['name']}", partial(self._open, row), face, look="card")

    def body(self) -> Html:
        variants, sought = _variants(), self.search.casefold().split()
        chosen = "" if sought else self.variant if self.variant in variants else next(iter(variants))
        rows = [
            row
            for row in reference.list_scenarios(chosen or None).sort("title").to_dicts()
            if all(word in " ".join(row.values()).casefold() for word in sought)
        ]
        shelves = [
            section(title, tag(".shelf", cards), aside=tag("span", purpose))
            for kind, (title, purpose) in _SHELVES.items()
            if (cards := [self._card(row) for row in rows if row["kind"] == kind])
        ]
        search = text_field("Search the scenarios", self.search, self.setter("search"), "Search them all")
        return join(
            tag(".toolbar", segments("Scenarios", variants, chosen, self._choose), search),
            tag(".columns.shelves", shelves or hint("Nothing matches."), data_key=f"{chosen} {self.search}"),
        )
