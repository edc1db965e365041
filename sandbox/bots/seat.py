"""What a bot is given: a view of the game without its dice or others' secrets, and a way to give orders."""

from collections.abc import Callable, Iterable, Mapping
from random import Random
from typing import Any, Protocol

from msgspec.structs import replace

from sandbox.engine.ruleset import Ruleset
from sandbox.engine.secrecy import keeps_secrets, position_seen_by, question_seen_by
from sandbox.engine.state import State
from sandbox.model.errors import IllegalOrder
from sandbox.model.orders import Order
from sandbox.model.position import Position
from sandbox.model.questions import Question
from sandbox.rules.movement.passing_fire import passings
from sandbox.tactics.sketch import Sketch


class Seat:
    def __init__(
        self, rules: Ruleset, look: Callable[[], Position], give: Callable[[Order], object], random: Random
    ) -> None:
        self.rules = rules
        self.random = random
        self._look = look
        self._give = give
        question = look().pending
        assert question is not None
        self.power = question.power

    @property
    def question(self) -> Question | None:
        """The open question, which after an order may be another power's. None once the game is over."""
        question = self._look().pending
        return question_seen_by(question, self.power) if keeps_secrets(self.rules) else question

    @property
    def limits(self) -> Mapping[str, Any]:
        """Those of the open question, as they stand after the orders given so far."""
        question = self.question
        return question.limits if question and question.power == self.power else {}

    @property
    def round(self) -> int:
        return self._look().round

    def view(self) -> State:
        """A private copy of the position as it is now, to read or to try things on."""
        position = replace(self._look().copy(), seed=0, loaded_dice=())
        if keeps_secrets(self.rules):
            position = position_seen_by(position, self.power)
        return State(self.rules, position)

    def give(self, order: Order) -> None:
        """Give an order, or an `Answer`. Raises IllegalOrder, and changes nothing, if it is refused."""
        question = self.question
        if question is None or question.power != self.power:
            raise RuntimeError(f"The bot of {self.power} gave an order when the question was not its own.")
        self._give(order)

    def offer(self, order: Order) -> bool:
        """Give an order that may well be refused. Returns whether it was taken."""
        try:
            self.give(order)
        except IllegalOrder:
            return False
        return True

    def give_all(self, orders: Iterable[Order]) -> None:
        """An order that raises a question is the last: the bot is asked again later."""
        volleys = passings(State(self.rules, self._look()))
        for order in orders:
            if (question := self.question) is None or question.form != "orders":
                return
            # Fire on the move may have hit units that the later orders count on.
            if passings(State(self.rules, self._look())) == volleys or Sketch(self.view()).add(order):
                self.give(order)


class Bot(Protocol):
    def play(self, seat: Seat) -> None:
        """Deal with the open question. If it is still open afterwards, its default is taken."""
