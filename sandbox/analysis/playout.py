"""One future of a position."""

from collections.abc import Iterable

from msgspec.structs import replace

from sandbox.analysis.players import Seats
from sandbox.engine.dice import reshuffle
from sandbox.engine.history import Node
from sandbox.engine.runner import Moment, run
from sandbox.game.autoplay import play_on
from sandbox.game.draft import Draft, Stop
from sandbox.game.game import Game
from sandbox.model.events import Event
from sandbox.model.interning import interned

MAX_MOMENTS_IN_A_PHASE = 20_000
"""Far more than the largest battles take. Past it, a bot is going round in circles."""


class Playout(Draft):
    """Plays on from a game's cursor with new dice. Its whole history is kept, so it can become a game."""

    def __init__(self, game: Game) -> None:
        super().__init__(game._rules, game._node, interned(game._position))
        self._into_phase = 0

    @property
    def stamp(self) -> str:
        # Counted from the phase, not from the game's start, so that lines share their bots' whims too.
        return f"{self.position.power}|{self.position.phase}|{self._into_phase}"

    def play(self, seed: int, seats: Seats, last_round: int) -> None:
        state = self.state
        state.position.seed = seed
        reshuffle(state)
        state.log("seed", f"The dice now come from seed {seed}.")
        # The open question is asked again, since its default may hold dice of the old seed.
        self.extend(run(self.rules, replace(state.position, pending=None), tuple(state.events)))
        play_on(self, seats, lambda position: position.round > last_round)

    def extend(self, moments: Iterable[Moment], stop: Stop | None = None) -> bool:
        for moment in moments:
            now, then = moment.position, self.position
            self._into_phase = self._into_phase + 1 if (now.turn, now.phase) == (then.turn, then.phase) else 0
            self._keep(moment)
        if self._into_phase > MAX_MOMENTS_IN_A_PHASE:
            raise RuntimeError(f"The {self.position.phase} phase of {self.position.power} never ends.")
        return False

    def _keep(self, moment: Moment) -> None:
        super().extend([moment])


class BarePlayout(Playout):
    """The same future with no history to step through: a finished turn is its events and last position."""

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self._before_turn = game._node
        self._events: list[Event] = []

    def _keep(self, moment: Moment) -> None:
        position, events = moment
        self._events += events
        if any(event.kind == "turn_end" for event in events):
            node = Node(self._before_turn, {}, tuple(self._events), position)
            self._before_turn, self._events = node, []
        else:
            node = Node(self.at[0], {}, events, position)
        node.checkpoint = position
        self.at = (node, position)
