"""The lesson widget."""

from functools import partial
from os import PathLike

from sandbox.formats.notation import whole_number
from sandbox.game.game import Game
from sandbox.game.loading import find_scenario
from sandbox.game.scenarios import Board
from sandbox.game.teaching.pages import lesson_pages
from sandbox.ui.controls import button
from sandbox.ui.teaching.classroom import Classroom, Sight
from sandbox.ui.teaching.story import Story, cover


class Lesson(Classroom):
    """Step through a scenario: a built-in one such as "lhtr/blitz", or a file of your own."""

    label = "Lesson"

    def __init__(
        self,
        source: str | PathLike[str],
        number: int | None = None,
        *,
        board: Board = None,
        height: int = 540,
    ) -> None:
        scenario, where = find_scenario(source, number)
        pages = lesson_pages(scenario, where, board)
        super().__init__(scenario, pages[0].game, height)
        self._story = Story(pages, cover(scenario.question, pages))
        self._refresh()

    @property
    def pages(self) -> int:
        """How many there are. The first shows the position before any step."""
        return len(self._story.pages)

    @property
    def page(self) -> int:
        """The page on show, counting from 1. Assign to it to turn to another."""
        return self._story.number + 1

    @page.setter
    def page(self, number: int) -> None:
        self._perform(
            partial(setattr, self._story, "number", whole_number(number, "The page", 1, self.pages) - 1)
        )

    @property
    def game(self) -> Game:
        """A copy of the position on show, to play on from or to give to a Workbench."""
        return self._position()

    def _sight(self) -> Sight:
        return self._story.sight(button("From the start", partial(setattr, self._story, "number", 0)))
