"""Finishing a landing that a person began."""

from collections.abc import Iterator

from msgspec.structs import replace

from sandbox.bots.seat import Seat
from sandbox.engine.state import State
from sandbox.model.orders import Move, Selection
from sandbox.model.units import BOARDED, Group, Unit
from sandbox.rules.movement.combat_move import assaults
from sandbox.rules.movement.search import reach
from sandbox.rules.relations import enemies_in, is_hostile, was_hostile
from sandbox.rules.wording import notes_on
from sandbox.tactics.estimate import estimate
from sandbox.tactics.sketch import Sketch, army_of


def _unlanded(ship: Unit) -> list[Group]:
    return [(unit, 1) for unit in ship.cargo if unit.flags & BOARDED and not unit.mission]


def _ways_ashore(state: State, zone: str, ship: Unit) -> Iterator[tuple[float, list[Move]]]:
    """Each landing that the ship could make, with what it promises."""
    troops = _unlanded(ship)
    for end, route in {zone: (zone,), **reach(state, ship, zone)}.items():
        sail = [Move((Selection(ship.kind, 1, notes_on(state, ship)),), zone, end)] if end != zone else []
        arrived = replace(ship, spent=ship.spent + len(route) - 1)
        for shore in state.board.land_neighbours[end]:
            if was_hostile(state, shore):
                landing = [group for groups in assaults(state).get(shore, {}).values() for group in groups]
                outcome = estimate(
                    state, [*troops, *landing, *state.own_units(shore)], enemies_in(state, shore)
                )
                promise = outcome.profit + outcome.capture * (2 + 2 * state.board.spaces[shore].value)
                # Waking a neutral or running into a fleet is the last resort. The person chose this coast.
                promise -= 100 * (state.position.owner[shore] not in state.rules.powers)
                promise -= 30 * is_hostile(state, end) + 5 * bool(sail and ship.came_from)
                yield promise, [*sail, Move(army_of(troops), end, shore, aboard=notes_on(state, arrived))]


def finish_landings(seat: Seat) -> None:
    """Troops that boarded in this combat move must assault, so each ship makes for its best shore."""
    sketch = Sketch(start := seat.view())
    for zone, stack in start.position.units.items():
        for ship, count in stack:
            for _ in range(count if ship.cargo and _unlanded(ship) else 0):
                ways = sorted(_ways_ashore(sketch.state, zone, ship), key=lambda way: -way[0])
                any(sketch.add(*orders) for _, orders in ways)
    seat.give_all(sketch.orders)
