"""What the other side could bring against a space on its next turn."""

from collections import Counter
from collections.abc import Iterator

from sandbox.engine.state import State
from sandbox.model.units import Group, Unit, size
from sandbox.rules.factories import facility_in
from sandbox.rules.movement.transports import is_light
from sandbox.rules.relations import allied, enemies_in
from sandbox.rules.selection import first
from sandbox.rules.wording import moves_left
from sandbox.tactics.distances import FAR, spread, within

Sourced = tuple[str, Unit, int]


class Threats:
    """Generous to the enemy: it ignores blockers at sea, canals, and that a unit attacks only one space."""

    def __init__(self, state: State, powers: frozenset[str]) -> None:
        self._state, self._powers = state, powers
        self._troops: dict[str, list[Group]] = {}
        self._aircraft: list[Sourced] = []
        self._ships: list[Sourced] = []
        self._air_bases: set[str] = set()
        self._harbours: set[str] = set()
        self._ranges: dict[tuple[str, str], int] = {}
        self._found: dict[str, list[Sourced]] = {}
        for space, stack in state.position.units.items():
            for unit, count in stack:
                if unit.power in powers:
                    self._note(space, unit, count)
        bases = {space: 0 for space, owner in state.position.owner.items() if owner in powers}
        self._way_home = spread(bases, state.board.neighbours.__getitem__)

    def _note(self, space: str, unit: Unit, count: int) -> None:
        profile = self._state.profile(unit)
        if "air_base" in profile.traits:
            self._air_bases.add(space)
        if "naval_base" in profile.traits:
            self._harbours.update(self._state.board.sea_neighbours[space])
        if profile.domain == "land" and profile.attack:
            self._troops.setdefault(space, []).append((unit, count))
        elif profile.domain == "air":
            self._aircraft.append((space, unit, count))
        elif profile.domain == "sea":
            planes = [each for each in unit.cargo if self._state.rules.domain[each.kind] == "air"]
            self._aircraft += [(space, plane, count) for plane in planes]
            self._ships.append((space, unit.carrying(()) if planes else unit, count))

    def against(self, space: str, without: str = "") -> list[Group]:
        """The strongest power's force and half of the others', leaving out the units in `without`."""
        if space not in self._found:
            at_sea = space in self._state.board.seas
            surface = self._by_sea(space) if at_sea else (*self._overland(space), *self._landings(space))
            self._found[space] = [*surface, *self._by_air(space)]
        forces: dict[str, dict[Unit, int]] = {}
        for source, unit, count in self._found[space]:
            if source not in (without, space):
                force = forces.setdefault(unit.power, {})
                force[unit] = force.get(unit, 0) + count
        strongest, *others = sorted(forces.values(), key=lambda force: -sum(force.values())) or [{}]
        return [*strongest.items(), *((u, n // 2) for force in others for u, n in force.items() if n > 1)]

    def _overland(self, space: str) -> Iterator[Sourced]:
        state = self._state
        near = state.board.land_neighbours[space]
        for source in near:
            yield from ((source, unit, count) for unit, count in self._troops.get(source, ()))
        gaps = [
            gap
            for gap in near
            if state.position.owner[gap] in self._powers
            or (not state.units(gap) and allied(state, state.power, state.position.owner[gap]))
        ]
        for source in dict.fromkeys(far for gap in gaps for far in state.board.land_neighbours[gap]):
            if source not in near:
                yield from (
                    (source, u, n) for u, n in self._troops.get(source, ()) if state.profile(u).move > 1
                )

    def _by_air(self, space: str) -> Iterator[Sourced]:
        state = self._state
        home = max(1, self._way_home.get(space, FAR))
        for source, unit, count in self._aircraft:
            move = state.profile(unit).move + (source in self._air_bases)
            back = 1 if source in state.board.seas else home
            way = within(state.board, source, move).get(space, FAR)
            if way + back <= move and way <= self._striking_range(unit) + (source in self._air_bases):
                yield source, unit, count

    def _striking_range(self, plane: Unit) -> int:
        """Less than its move, where part of that is kept for the way home."""
        if (key := (plane.power, plane.kind)) not in self._ranges:
            with self._state.acting(plane.power, "combat_move"):
                self._ranges[key] = moves_left(self._state, Unit(*key))
        return self._ranges[key]

    def _sailing_range(self, zone: str, ship: Unit) -> dict[str, int]:
        state = self._state
        return within(state.board, zone, state.profile(ship).move + (zone in self._harbours), by_sea=True)

    def _by_sea(self, zone: str) -> Iterator[Sourced]:
        for source, ship, count in self._ships:
            if self._state.profile(ship).attack and zone in self._sailing_range(source, ship):
                yield source, ship, count

    def _landings(self, space: str) -> Iterator[Sourced]:
        state, board = self._state, self._state.board
        coast = board.sea_neighbours[space]
        holds: Counter[str] = Counter()
        ports: dict[str, None] = {}
        for zone, ship, count in self._ships if coast else ():
            if "hold" in state.profile(ship).traits and any(
                z in self._sailing_range(zone, ship) for z in coast
            ):
                yield from ((zone, unit, count) for unit in ship.cargo)
                holds[ship.power] += count * (not ship.cargo)
                quays = (zone, *board.sea_neighbours[zone])
                ports |= dict.fromkeys(port for quay in quays for port in board.land_neighbours[quay])
        for power, ships in holds.items():
            waiting = [
                (port, unit, count)
                for port in ports
                if port != space and port not in board.land_neighbours[space]
                for unit, count in self._troops.get(port, ())
                if unit.power == power
            ]
            loaded: list[Group] = []
            for port, unit, count in sorted(waiting, key=lambda each: -state.profile(each[1]).attack):
                if taken := min(count, max(0, ships * (1 + is_light(state, unit)) - size(loaded))):
                    loaded.append((unit, taken))
                    yield port, unit, taken


def on_alert(state: State, zone: str) -> list[Group]:
    """The aircraft that the mover's enemies could scramble into a sea zone."""
    found: list[Group] = []
    for territory in state.board.land_neighbours[zone]:
        planes = [g for g in enemies_in(state, territory) if "scrambles" in state.profile(g[0]).traits]
        if planes and facility_in(state, territory, "air_base"):
            found += first(planes, state.rules.settings.thresholds.get("scramble_limit", 0))
    return found
