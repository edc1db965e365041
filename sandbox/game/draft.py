"""One public call in the making. Until it is committed, no line knows of it."""

from collections.abc import Callable, Iterable

from sandbox.engine.history import Node, difference
from sandbox.engine.ruleset import Ruleset
from sandbox.engine.runner import Moment, apply
from sandbox.engine.state import State
from sandbox.model.orders import Answer, Order
from sandbox.model.position import Position

Stop = Callable[[Moment], bool]


class Draft:
    def __init__(self, rules: Ruleset, node: Node, position: Position) -> None:
        self.rules = rules
        self.start = node
        # One attribute, so that an interrupt cannot come between the two.
        self.at = (node, position)

    @property
    def position(self) -> Position:
        return self.at[1]

    @property
    def state(self) -> State:
        return State(self.rules, self.position.copy())

    @property
    def stamp(self) -> str:
        """Tells this moment from the others of its round, for a bot's random stream."""
        return str(self.at[0].depth)

    def preview(self, order: Order | None = None) -> list[Moment]:
        """What an order, or else the default, would lead to."""
        return apply(self.rules, self.position, order or Answer())

    def give(self, order: Order | None = None, stop: Stop | None = None) -> bool:
        """Apply an order, or else the default. Returns whether `stop` ended it early or at its end."""
        return self.extend(self.preview(order), stop)

    def extend(self, moments: Iterable[Moment], stop: Stop | None = None) -> bool:
        for moment in moments:
            node, before = self.at
            self.at = (
                Node(node, difference(before, moment.position), moment.events, moment.position),
                moment.position,
            )
            if stop and stop(moment):
                return True
        return False


def before_dice() -> Stop:
    """Stops as a battle opens, and between two of its rounds."""
    rolled = False

    def stop(moment: Moment) -> bool:
        nonlocal rolled
        rolled = rolled or any(event.kind == "roll" for event in moment.events)
        return any(
            (event.kind == "battle" and bool(event.data["defenders"] or event.data["battle"] == "raid"))
            or (event.kind == "battle_round" and rolled and event.data["combat_round"] > 1)
            for event in moment.events
        )

    return stop
