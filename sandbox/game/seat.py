"""The seat of a bot that a user writes: the game's own calls, on what its power may know."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from sandbox.bots import seat
from sandbox.engine.history import History, Line, Node
from sandbox.game.draft import Draft
from sandbox.model.errors import SandboxError
from sandbox.model.orders import Answer, LoadDice, Order
from sandbox.model.position import Position

if TYPE_CHECKING:
    from sandbox.game.game import Game


class Seat(seat.Seat):
    """Has the orders and queries of `Game`, such as `buy`, `move`, `units` and `threats`."""

    _shown: tuple[Position, Game] | None = None

    def answer(self, choice: Any = None) -> None:
        """Answer the open question as `Game.answer` does."""
        question = self.question
        self.give(Answer(self._game()._names.answer(question, choice) if question else None))

    def _order(self, order: Order) -> None:
        if isinstance(order, LoadDice):
            raise SandboxError("A bot cannot load the dice.")
        self.give(order)

    def _game(self) -> Game:
        """A game with no past that stands at this position, and passes its orders on to the real one."""
        from sandbox.game.game import Game

        if not self._shown or self._shown[0] is not self._look():
            line = Line("main", Node(None, {}, (), self.view().position))
            game = Game(self.rules, History([line]), line, line.tip)
            vars(game).update(_give=self._order, _commit=_refuse)
            self._shown = (self._look(), game)
        return self._shown[1]

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_") or name not in dir(type(self._game())):
            raise AttributeError(f"A seat has no {name!r}. It has the orders and queries of a game.")
        return getattr(self._game(), name)

    def __dir__(self) -> list[str]:
        return sorted({*super().__dir__(), *(name for name in dir(self._game()) if name[0] != "_")})

    def __repr__(self) -> str:
        return f"<The seat of {self.power}: round {self.round}, {self.phase}>"


def _refuse(draft: Draft, call: str) -> None:
    raise SandboxError(f"A bot gives orders and answers, so it cannot use {call}. To move on, just return.")
