"""The most that the mover's transports can put ashore."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from sandbox.engine.state import State
from sandbox.model.orders import Ferry
from sandbox.model.units import Unit
from sandbox.rules.movement.routes import Route, end_ban, surface_routes
from sandbox.rules.movement.transports import boarding_ban, cargo_of, fits, loading_ban
from sandbox.rules.wording import moves_left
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
    """With `only`, ships that cannot get to that territory are left out."""

    def __init__(self, state: State, only: str = "") -> None:
        self._state = state
        self._voyages: dict[str, dict[_Voyage, None]] = defaultdict(dict)
        for zone in state.board.in_order(zone for zone in state.board.seas if state.units(zone)):
            for ship, _ in state.units(zone):
                if "hold" in state.profile(ship).traits and (state.commands(ship) or cargo_of(state, ship)):
                    near = not only or zone in within(state.board, only, moves_left(state, ship) + 1)
                    for route in self._routes(ship, zone) if near else ():
                        voyage = _Voyage(zone, ship, self._shores(ship, route))
                        if voyage.shores or cargo_of(state, ship):
                            self._voyages[route[-1]][voyage] = None
        self.coasts = {land for zone in self._voyages for land in state.board.land_neighbours[zone]}

    def _routes(self, ship: Unit, zone: str) -> list[Route]:
        state = self._state
        sailing = surface_routes(state, ship, zone) if state.commands(ship) else ()
        return [(zone,), *(route for route in sailing if not end_ban(state, ship, route))]

    def _shores(self, ship: Unit, route: Route) -> tuple[str, ...]:
        state = self._state
        stops = zip((ship, *(replace(ship, came_from=zone) for zone in route)), route, strict=False)
        quays = [zone for there, zone in stops if not loading_ban(state, there, zone)]
        shores = {land for zone in quays for land in state.board.land_neighbours[zone]}
        return state.board.in_order(land for land in shores if _boarders(state, [land]))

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
