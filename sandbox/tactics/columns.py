"""Sending as many units as the rules allow."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from sandbox.engine.state import State
from sandbox.model.orders import Move, Order, Selection
from sandbox.model.units import Unit
from sandbox.rules.movement.routes import Route, crossed, first_challenge, halt
from sandbox.rules.wording import notes_on
from sandbox.tactics.sketch import Sketch


class Column(NamedTuple):
    """Alike units, and their way to one space."""

    unit: Unit
    number: int
    route: Route


def could_be_blocked(state: State, ship: Unit, route: Route) -> bool:
    """Where enemy ships need not stop a ship that passes, a threat still supposes that they do."""
    stopped = any(halt.default(state, ship, zone) for zone in crossed(ship, route))
    return stopped or first_challenge(state, ship, route) is not None


def _move(state: State, columns: Sequence[Column]) -> Move:
    """For columns on one route. Notes are added only where they tell units apart."""
    route, units = columns[0].route, []
    for unit, number, _ in columns:
        notes = notes_on(state, unit)
        others = [
            notes_on(state, u) for u, _ in state.own_units(route[0]) if u.kind == unit.kind and u != unit
        ]
        telling = tuple(note for note in notes if any(note not in other for other in others))
        units.append(Selection(unit.kind, number, telling))
    return Move(tuple(units), route[0], route[-1], route[1:-1])


def _standing(state: State, columns: Iterable[Column]) -> list[Column]:
    """Less whatever earlier orders have sent elsewhere."""
    left = (c._replace(number=min(c.number, dict(state.units(c.route[0])).get(c.unit, 0))) for c in columns)
    return [column for column in left if column.number]


def _send_most(sketch: Sketch, column: Column, give: Callable[[Order], bool]) -> None:
    """All of the column or else, by halves, as much as is accepted."""
    left = step = column.number
    while left and step:
        if give(_move(sketch.state, [column._replace(number=min(step, left))])):
            left -= min(step, left)
        else:
            step //= 2


def send(sketch: Sketch, columns: Iterable[Column]) -> None:
    by_route: dict[Route, list[Column]] = {}
    for column in columns:
        by_route.setdefault(column.route, []).append(column)
    # The farthest go first, since they have the least choice of where to land.
    for route in sorted(by_route, key=len, reverse=True):
        together = _standing(sketch.state, by_route[route])
        if together and not sketch.add(_move(sketch.state, together)):
            # The strongest first, since some may blitz only behind them.
            for column in sorted(together, key=lambda each: -sketch.state.profile(each.unit).attack):
                _send_most(sketch, column, sketch.add)


def send_proven(sketch: Sketch, columns: Iterable[Column]) -> None:
    """Slower: each order must by itself leave the phase able to end."""
    for wanted in columns:
        for column in _standing(sketch.state, [wanted]):
            _send_most(sketch, column, sketch.attempt)
