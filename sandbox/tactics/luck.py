"""How each battle that was fought compares with its odds."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from operator import itemgetter
from typing import NamedTuple

from sandbox.engine.history import Node
from sandbox.engine.ruleset import Ruleset
from sandbox.engine.state import State
from sandbox.model.events import Event
from sandbox.odds.on_board import Method, odds_in
from sandbox.odds.policy import Policy
from sandbox.rules.relations import allied

USUAL = Method(runs=100)


class Fortune(NamedTuple):
    opening: Event
    depth: int
    """The moment at which the battle ended."""
    defender: str
    swing: int
    expected: float
    percentile: float
    chance: float
    """That of success, as the battle opened."""
    outcome: str
    exact: bool

    @property
    def luck(self) -> float:
        """The attacker's, in IPCs."""
        return self.swing - self.expected


def fortunes(rules: Ruleset, path: Sequence[Node], method: Method) -> Iterator[Fortune]:
    """Raids, walk-ins and assumed results are left out."""
    under_way: dict[str, tuple[Node, Event, list[Event]]] = {}
    for node in path:
        for event in node.events:
            if event.kind == "battle" and event.data["battle"] in ("land", "sea") and event.data["defenders"]:
                under_way[event.space] = (node, event, [])
            elif event.kind == "lost" and event.space in under_way:
                under_way[event.space][2].append(event)
            elif event.kind == "battle_end" and event.space in under_way:
                start, opening, losses = under_way.pop(event.space)
                if not event.data["assumed"]:
                    yield _fortune(rules, start, opening, losses, event, node.depth, method)


def _fortune(
    rules: Ruleset,
    start: Node,
    opening: Event,
    losses: Sequence[Event],
    end: Event,
    depth: int,
    method: Method,
) -> Fortune:
    state, outcome = State(rules, start.position()), end.data["outcome"]
    swing = sum(
        rules.list_price(power, kind) * count * (-1 if allied(state, opening.power, event.power) else 1)
        for event in losses
        for power, kind, count in event.data["units"]
    )
    # A retreat is no bad luck, so the battle is compared with others broken off after as many rounds.
    rounds = max(end.data["rounds"], 1) if outcome == "retreat" else 0
    expected, percentile, chance, exact = _measured(rules, start, opening.space, rounds, swing, method)
    defender = max(opening.data["defenders"], key=itemgetter(2))[0]
    return Fortune(opening, depth, defender, swing, expected, percentile, chance, outcome, exact)


@lru_cache(maxsize=4096)
def _measured(
    rules: Ruleset, start: Node, space: str, rounds: int, swing: int, method: Method
) -> tuple[float, float, float, bool]:
    odds = odds_in(rules, start.position(), space, "", Policy(retreat_after=rounds), method)
    return odds.swing, odds.percentile(swing), odds.success, odds.exact
