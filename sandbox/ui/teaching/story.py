"""The pages of a lesson, and the buttons that turn them."""

from collections.abc import Sequence
from functools import partial

from sandbox.game.game import Game
from sandbox.game.teaching.pages import Page
from sandbox.rules.wording import counted
from sandbox.ui.controls import Press, button, glyph, primary
from sandbox.ui.desk import Marks
from sandbox.ui.markup import Content, Html, join, tag
from sandbox.ui.pieces import hint, section, unit_icon
from sandbox.ui.teaching.classroom import Sight
from sandbox.ui.teaching.page_parts import page_body, prose

_POSTS_SHOWN = 3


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
        return Sight(
            page.game, page.scene, page.focus, marks, body, footer, self.number, join(pinned), when=page.when
        )


def _garrison(game: Game, space: str) -> Html:
    kinds = game.unit_types()
    units = (
        tag(
            "span.garrison",
            unit_icon(game, power, kind),
            counted(count, kinds[kind].name, kinds[kind].plural),
        )
        for power, own in game.units(space).items()
        for kind, count in own.items()
    )
    return tag(".post", tag("span.name", space), tag(".ranks", units))


def cover(question: str, pages: Sequence[Page]) -> Html:
    """The question, and the pieces by name, since a new player does not know their icons."""
    game, in_sight = pages[0].game, set(pages[0].focus)
    involved = dict.fromkeys(space for page in pages if in_sight & set(page.focus) for space in page.action)
    manned = [space for space in involved if game.units(space)]
    posts = [_garrison(game, space) for space in manned[:_POSTS_SHOWN]]
    advice = hint("Point at any space on the map to see what is in it.")
    return join(prose(question, "question"), section("On the board", posts) if posts else None, advice)
