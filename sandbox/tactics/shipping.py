"""The most that the mover's transports can put ashore."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence, Set
from functools import cache
from typing import NamedTuple

from msgspec.structs import replace

from sandbox.engine.state import State
from sandbox.model.orders import Ferry
from sandbox.model.units import Unit
from sandbox.rules.movement.routes import end_ban
from sandbox.rules.movement.search import surface_routes
from sandbox.rules.movement.transports import boarding_ban, cargo_of, fits, loading_ban
from sandbox.rules.wording import moves_left
from sandbox.tactics.columns import could_be_blocked
from sandbox.tactics.distances import within
from sandbox.tactics.sketch import Sketch, army_of

Troops = Sequence[tuple[str, Unit]]
"""Units one by one, each with the space it is in."""


class _Voyage(NamedTuple):
    home: str
    ship: Unit
    shores: tuple[str, ...]
    """The territories that it can load from on its way."""


class Shipping:
    """The voyages that end in one of `zones`."""

    def __init__(self, state: State, zones: Set[str]) -> None:
        self._state = state
        self._voyages: dict[str, dict[_Voyage, None]] = defaultdict(dict)
        self._manned = cache(
            lambda zone: {land for land, _ in _boarders(state, state.board.land_neighbours[zone])}
        )
        for home in state.board.in_order(zone for zone in state.board.seas if zones and state.units(zone)):
            for ship, _ in state.units(home):
                if "hold" in state.profile(ship).traits and (state.commands(ship) or cargo_of(state, ship)):
                    self._plot(ship, home, zones)
        self.zones = self._voyages.keys()

    def _plot(self, ship: Unit, home: str, zones: Set[str]) -> None:
        state = self._state
        near = not zones.isdisjoint(within(state.board, home, moves_left(state, ship), by_sea=True))
        under_way = replace(ship, came_from=home)
        quay = cache(lambda there, zone: set() if loading_ban(state, there, zone) else self._manned(zone))
        for route in ((home,), *(surface_routes(state, ship, home) if near and state.commands(ship) else ())):
            if route[-1] in zones and not could_be_blocked(state, ship, route):
                shores = quay(ship, home).union(*(quay(under_way, zone) for zone in route[1:]))
                voyage = _Voyage(home, ship, state.board.in_order(shores))
                is_new = voyage not in self._voyages.get(route[-1], ())
                if (
                    is_new
                    and (shores or cargo_of(state, ship))
                    and not (route[1:] and end_ban(state, ship, route))
                ):
                    self._voyages[route[-1]][voyage] = None

    def zones_off(self, territory: str) -> list[str]:
        """The sea zones that a landing there could come from, the one that most ships reach first."""
        zones = [zone for zone in self._state.board.sea_neighbours[territory] if zone in self._voyages]
        return sorted(zones, key=lambda zone: -len({voyage[:2] for voyage in self._voyages[zone]}))

    def land(self, sketch: Sketch, target: str, zone: str) -> bool:
        """Add the landing of whatever is still free. Returns whether anything is on its way."""
        loads = self._loads(sketch.state, target, zone)
        whole = [unit for load in loads for unit in load]
        if not loads or sketch.add(_ferry(whole, target, zone)):
            return bool(loads)
        return sum(sketch.add(_ferry(load, target, zone)) for load in loads) > 0

    def _loads(self, state: State, target: str, zone: str) -> list[Troops]:
        ways: dict[tuple[str, Unit], list[tuple[str, ...]]] = defaultdict(list)
        for home, ship, shores in self._voyages[zone]:
            ways[home, ship].append(shores)
        waiting = _boarders(
            state, {land for voyage in self._voyages[zone] for land in voyage.shores} - {target}
        )
        loads = []
        # Ships with few shores choose first, so that others do not take the only troops they could.
        for home, ship in sorted(ways, key=lambda key: len(set().union(*ways[key]))):
            aboard = [(home, unit) for unit in cargo_of(state, ship) if state.profile(unit).attack]
            for _ in range(dict(state.units(home)).get(ship, 0)):
                boarding = max(
                    (_filled(state, ship, shores, waiting) for shores in ways[home, ship]),
                    key=lambda load: (len(load), sum(state.profile(unit).attack for _, unit in load)),
                )
                waiting -= Counter(boarding)
                loads += [[*aboard, *boarding]] if aboard or boarding else []
        return list(loads)


def _boarders(state: State, territories: Iterable[str]) -> Counter[tuple[str, Unit]]:
    """The strongest first."""
    found = [
        ((land, unit), count)
        for land in state.board.in_order(territories)
        for unit, count in state.own_units(land)
        if state.rules.domain[unit.kind] == "land"
        and state.profile(unit).attack
        and not boarding_ban(state, unit, land)
    ]
    return Counter(dict(sorted(found, key=lambda each: -state.profile(each[0][1]).attack)))


def _filled(state: State, ship: Unit, shores: Sequence[str], waiting: Counter[tuple[str, Unit]]) -> Troops:
    cargo, boarding = list(ship.cargo), []
    for (land, unit), count in waiting.items():
        while land in shores and count and fits(state, ship, (*cargo, unit)):
            cargo.append(unit)
            boarding.append((land, unit))
            count -= 1
    return boarding


def _ferry(troops: Troops, target: str, zone: str) -> Ferry:
    sources = dict.fromkeys(source for source, _ in troops)
    armies = ((source, army_of((unit, 1) for space, unit in troops if space == source)) for source in sources)
    return Ferry(tuple(armies), target, zone)
