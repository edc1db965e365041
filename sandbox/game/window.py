"""The game as a bot sees it through its seat."""

from collections.abc import Callable
from typing import NoReturn

from sandbox.engine.history import History, Line, Node
from sandbox.engine.state import State
from sandbox.game.draft import Draft
from sandbox.game.game import Game
from sandbox.game.log import Log
from sandbox.model.errors import SandboxError
from sandbox.model.orders import Note, Order, Ruling, StandingOrders


class Window(Game):
    """A game with no past that stands at one position, and passes its orders on to the real one."""

    def __init__(self, view: State, give: Callable[[Order], None]) -> None:
        line = Line("main", Node(None, {}, (), view.position))
        super().__init__(view.rules, History([line]), line, line.tip)
        self._pass_on = give

    def _give(self, order: Order) -> Log:
        its_own = isinstance(order, StandingOrders) and self.pending and order.power == self.pending.power
        if isinstance(order, Ruling) and not (its_own or isinstance(order, Note)):
            raise SandboxError("A bot plays by the rules: it cannot edit the game or load the dice.")
        self._pass_on(order)
        return Log()

    def _commit(self, draft: Draft, call: str) -> NoReturn:
        raise SandboxError(f"A bot gives orders and answers, and cannot use {call}. To move on, just return.")

    def __copy__(self) -> Game:
        """A copy is an ordinary game, on which to try things."""
        game = Game.__new__(Game)
        vars(game).update({name: value for name, value in vars(self).items() if name != "_pass_on"})
        return game
