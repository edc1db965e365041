"""The pages of a lesson, and the buttons that turn them."""

import re
from collections.abc import Iterator, Sequence
from functools import partial

from sandbox.game.game import Game
from sandbox.game.teaching.pages import Page
from sandbox.ui.controls import Press, button, glyph, primary
from sandbox.ui.desk import Marks
from sandbox.ui.markup import Content, Html, join, tag
from sandbox.ui.pieces import event_line, hint, section
from sandbox.ui.teaching.classroom import Sight

_RULES_IN_FULL = 2


def _emphasised(line: str) -> Html:
    runs = re.split(r"\*\*(.+?)\*\*", line)
    return join(tag("b", run) if number % 2 else run for number, run in enumerate(runs))


def prose(text: str, look: str = "note") -> Html:
    """A teacher's words. Line breaks and **bold** are all the markup there is."""
    return (
        tag(f".{look}", (tag("p", _emphasised(line)) for line in text.split("\n") if line.strip()))
        if text
        else Html()
    )


def rule_card(game: Game, rule: str) -> Html:
    return tag(".law", tag("p", game.rule_summary(rule)), tag("code", rule))


def _rules(page: Page) -> Html:
    cards = [rule_card(page.game, rule) for rule in page.rules]
    full = len(cards) if page.chosen_rules else 1 if page.refusal else _RULES_IN_FULL
    rest = tag("details.hint", tag("summary", f"{len(cards) - full} more"), cards[full:])
    title = "The rule" if len(cards) == 1 else "The rules"
    return section(title, cards[:full], rest if cards[full:] else None) if cards else Html()


def _happenings(page: Page) -> Iterator[Html]:
    """A hit is told only while it has not become a loss."""
    last_loss = max((n for n, event in enumerate(page.events) if event.kind == "lost"), default=-1)
    for number, event in enumerate(page.events):
        if event.kind == "battle_round":
            if number + 1 < len(page.events):
                yield tag(".round", f"Combat round {event.data['combat_round']}")
        elif event.kind != "hit" or number > last_loss:
            yield event_line(page.game, event)


def page_body(page: Page) -> Html:
    refusal = page.refusal and tag(".refused", tag("b", "Not allowed"), tag("p", page.refusal.reason))
    lines = list(_happenings(page))
    return join(prose(page.note), refusal, section("What happens", lines) if lines else None, _rules(page))


class Story:
    """Pages, and which of them is open."""

    def __init__(self, pages: Sequence[Page], cover: Content = None) -> None:
        self.pages, self.number, self._cover = pages, 0, cover

    @property
    def page(self) -> Page:
        return self.pages[self.number]

    @property
    def at_end(self) -> bool:
        return self.number == len(self.pages) - 1

    def _turn(self, number: int) -> Press | None:
        return partial(setattr, self, "number", number) if 0 <= number < len(self.pages) else None

    def _progress(self) -> Html:
        marks = (
            button(
                f"Page {n + 1}",
                self._turn(n),
                tag("i"),
                look="leaf.read" if n <= self.number else "leaf",
                title=page.note.replace("**", "")[:90] or None,
            )
            for n, page in enumerate(self.pages)
        )
        return tag(".leaves", marks, tag("small", f"{self.number + 1} of {len(self.pages)}"))

    def sight(self, ending: Html, pinned: Content = None) -> Sight:
        """`ending` is the button that takes the place of Next on the last page."""
        page, back = self.page, self._turn(self.number - 1)
        onward = primary("Next", self._turn(self.number + 1), "Next", glyph("forward"))
        buttons = tag(
            ".turner", button("Back", back, glyph("back"), "Back"), ending if self.at_end else onward
        )
        covered = self.number == 0 and self._cover is not None
        body = join(self._cover if covered else None, page_body(page))
        marks = Marks(page.refused_spaces[0] if page.refused_spaces else None)
        footer = join(self._progress(), buttons)
        return Sight(page.game, page.scene, page.focus, marks, body, footer, self.number, join(pinned))


def cover(question: str, pages: int) -> Html:
    advice = (
        "Press Next to step through it. " * (pages > 1) + "Point at a space on the map to see what is in it."
    )
    return join(prose(question, "question"), hint(advice))
