"""The seat of a bot that a user writes: the game's own calls, on what its power may know."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from sandbox.bots import seat
from sandbox.formats.notation import notation_of
from sandbox.model.orders import Answer
from sandbox.model.position import Position

if TYPE_CHECKING:
    from sandbox.game.window import Window


class Seat(seat.Seat):
    """Has the orders and queries of `Game`, such as `buy`, `move`, `units` and `odds_if`."""

    _shown: tuple[Position, Window] | None = None

    def answer(self, choice: Any = None) -> None:
        """Answer the open question as `Game.answer` does."""
        question = self.question
        self.give(Answer(notation_of(self.rules).answer(question, choice) if question else None))

    def _window(self) -> Window:
        from sandbox.game.window import Window

        if not self._shown or self._shown[0] is not self._look():
            self._shown = (self._look(), Window(self.view(), self.give))
        return self._shown[1]

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_") or not hasattr(type(self._window()), name):
            raise AttributeError(f"A seat has no {name!r}. It has the orders and queries of a game.")
        return getattr(self._window(), name)

    def __dir__(self) -> list[str]:
        return sorted({*super().__dir__(), *(name for name in dir(self._window()) if name[0] != "_")})

    def __repr__(self) -> str:
        return f"<The seat of {self.power}: round {self.round}, {self.phase}>"
