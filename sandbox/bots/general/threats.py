"""What some powers could bring against a space on their next turns."""

from collections.abc import Container, Iterable, Iterator, Mapping
from functools import cached_property
from math import sqrt

from sandbox.bots.general.drop_zones import drop_zones
from sandbox.engine.state import State
from sandbox.model.units import Group, Unit, size
from sandbox.rules.movement.routes import passage_ban
from sandbox.rules.movement.transports import is_light
from sandbox.rules.relations import allied, blocks, enemies_in
from sandbox.rules.wording import moves_left
from sandbox.tactics.distances import FAR, within

Sourced = tuple[str, Unit, int]

BRUSHED_ASIDE = 2
"""The most units that one power is expected to clear from its ally's way."""


_Wing = tuple[Sourced, Mapping[str, int], int]
"""Aircraft, the spaces that they may attack with how far each is, and their whole range."""


def turns_until(state: State, power: str) -> int:
    """How many turns after the mover's this power's comes."""
    order = state.rules.powers
    return (order.index(power) - order.index(state.mover)) % len(order) if power in order else len(order)


def as_one_attack(state: State, arrivals: Iterable[Group]) -> list[Group]:
    """Powers attack one after another, which by the square law is worth less than attacking together."""
    forces: dict[str, dict[Unit, int]] = {}
    for unit, count in arrivals:
        if force := forces.get(unit.power):
            force[unit] = force.get(unit, 0) + count
        else:
            forces[unit.power] = {unit: count}
    if len(forces) < 2:
        return list(forces.popitem()[1].items()) if forces else []
    strongest, *others = ranked = sorted(forces.values(), key=lambda force: -sum(force.values()))
    sizes = [sum(force.values()) for force in ranked]
    share = 0.1 + (sqrt(sum([n * n for n in sizes])) - sizes[0]) / sum(sizes[1:])
    joined, owed = list(strongest.items()), 0.5
    for force in others:
        for unit, count in force.items():
            whole, owed = divmod(owed + share * count, 1)
            if whole:
                joined.append((unit, int(whole)))

    def is_land(unit: Unit) -> bool:
        return state.rules.domain[unit.kind] == "land"

    # One land unit is enough to walk in after an ally's aircraft.
    troops = [unit for force in others for unit in force if is_land(unit)]
    return joined if any(is_land(unit) for unit, _ in joined) else [*joined, *((u, 1) for u in troops[:1])]


class Threats:
    """Generous to them: it forgets that a unit attacks only one space, and that one ship can block."""

    def __init__(self, state: State, powers: frozenset[str]) -> None:
        self._state, self.powers = state, powers
        self.troops: dict[str, list[Group]] = {}
        self.aircraft: list[Sourced] = []
        self.ships: list[Sourced] = []
        self._fast: dict[str, list[Group]] = {}
        self._air_bases: set[str] = set()
        self._harbours: set[str] = set()
        self._ranges: dict[tuple[str, str], int] = {}
        self._voyages: dict[tuple[str, str, str], set[str]] = {}
        self._blockades: dict[str, set[str]] = {}
        self._passengers: dict[tuple[tuple[str, ...], str], list[Sourced]] = {}
        self._found: dict[str, list[Sourced]] = {}
        self._beaten: set[str] = set()
        self._forces: dict[tuple[str, str], list[Group]] = {}
        for space, stack in state.position.units.items():
            for unit, count in stack:
                if unit.power in powers:
                    self._note(space, unit, count)

    @cached_property
    def _wings(self) -> list[_Wing]:
        return [self._wing(group) for group in self.aircraft]

    @cached_property
    def _warships(self) -> list[Sourced]:
        return [group for group in self.ships if self._state.profile(group[1]).attack]

    @cached_property
    def _transports(self) -> list[tuple[str, Unit, int, set[str]]]:
        """Each group, with the zones that it can reach."""
        ships = [group for group in self.ships if "hold" in self._state.profile(group[1]).traits]
        return [(zone, ship, count, self._sailing_range(zone, ship)) for zone, ship, count in ships]

    @cached_property
    def _drops(self) -> dict[str, list[Sourced]]:
        return drop_zones(self._state, self.aircraft, self.troops)

    def _note(self, space: str, unit: Unit, count: int) -> None:
        profile = self._state.profile(unit)
        if "air_base" in profile.traits:
            self._air_bases.add(space)
        if "naval_base" in profile.traits:
            self._harbours.update(self._state.board.sea_neighbours[space])
        if profile.domain == "land" and profile.attack:
            self.troops.setdefault(space, []).append((unit, count))
            if profile.move > 1:
                self._fast.setdefault(space, []).append((unit, count))
        elif profile.domain == "air":
            self.aircraft.append((space, unit, count))
        elif profile.domain == "sea":
            if unit.cargo and (planes := [u for u in unit.cargo if u.kind in self._state.rules.aircraft]):
                self.aircraft += [(space, plane, count) for plane in planes]
                unit = unit.carrying(())
            self.ships.append((space, unit, count))

    def against(self, space: str, without: str = "") -> list[Group]:
        """Their forces as one attack, leaving out the units in `without`."""
        if (force := self._forces.get((space, without))) is None:
            at_sea = space in self._state.board.seas
            if space not in self._found:
                surface = (
                    self._by_sea(space) if at_sea else [*self._landings(space), *self._drops.get(space, ())]
                )
                self._found[space] = [*surface, *self._by_air(space)]
            # Enemies can share a sea zone, but those in a territory would be gone once it was taken.
            left_out = {without, *self._beaten} if at_sea else {without, space, *self._beaten}
            coming = self._found[space] if at_sea else self._overland(space, left_out) + self._found[space]
            force = self._forces[space, without] = as_one_attack(
                self._state, [(unit, count) for source, unit, count in coming if source not in left_out]
            )
        return force

    def write_off(self, space: str) -> None:
        """Forget the units there, and the way through it, since an attack on them is planned."""
        self._beaten.add(space)
        self._forces.clear()

    def behind(self, gap: str, space: str) -> Iterator[Sourced]:
        """The fast units that could come to `space` only through a gap."""
        around = self._state.board.land_neighbours
        for source in around[gap]:
            if source in self._fast and source != space and source not in around[space]:
                for unit, count in self._fast[source]:
                    yield source, unit, count

    def _overland(self, space: str, closed: Container[str]) -> list[Sourced]:
        around, troops, fast = self._state.board.land_neighbours, self.troops, self._fast.keys()
        near: list[Sourced] = []
        farther: dict[Sourced, None] = {}
        for source in around[space]:
            for unit, count in troops.get(source, ()):
                near.append((source, unit, count))
            for group in (
                () if source in closed or fast.isdisjoint(around[source]) else self.behind(source, space)
            ):
                if group not in farther and self._is_open(source, space, group[1].power):
                    farther[group] = None
        return [*near, *farther]

    def _is_open(self, gap: str, space: str, power: str) -> bool:
        """Before a capital, a thin screen is no bar if another of them moves first and can clear it."""
        state, owner = self._state, self._state.position.owner[gap]
        if allied(state, power, owner) or (owner in state.rules.powers and not state.units(gap)):
            return True
        if space not in state.rules.capitals or size(state.units(gap)) > BRUSHED_ASIDE:
            return False
        return owner in state.rules.powers and any(
            turns_until(state, unit.power) < turns_until(state, power)
            for source in state.board.land_neighbours[gap]
            for unit, _ in self.troops.get(source, ())
        )

    def _wing(self, group: Sourced) -> _Wing:
        state, (source, plane, _) = self._state, group
        if (key := (plane.power, plane.kind)) not in self._ranges:
            # Less than its move, where part of that is kept for the way home.
            with state.acting(plane.power, "combat_move"):
                self._ranges[key] = moves_left(state, Unit(*key))
        extra = source in self._air_bases
        reach = within(state.board, source, self._ranges[key] + extra)
        return group, reach, state.profile(plane).move + extra

    def _way_home(self, space: str) -> float:
        owner = self._state.position.owner
        for field, steps in within(self._state.board, space, 4).items():
            if steps and owner.get(field) in self.powers:
                return steps
        return FAR

    def _by_air(self, space: str) -> list[Sourced]:
        near, seas = [wing for wing in self._wings if space in wing[1]], self._state.board.seas
        home = self._way_home(space) if near else 0
        return [
            group for group, reach, move in near if reach[space] + (1 if group[0] in seas else home) <= move
        ]

    def _sailing_range(self, zone: str, ship: Unit) -> set[str]:
        if (found := self._voyages.get(key := (zone, ship.power, ship.kind))) is None:
            state, profile = self._state, self._state.profile(ship)
            around, passages = state.board.sea_neighbours, state.rules.passages
            blocked = () if "submarine" in profile.traits else self._blockade(ship.power)
            found, layer = {zone}, [zone]
            for _ in range(profile.move + (zone in self._harbours)):
                ahead = {
                    b
                    for a in layer
                    for b in around[a]
                    if b not in found and not ((a, b) in passages and self._is_shut(ship, a, b))
                }
                found |= ahead
                layer = list(ahead.difference(blocked))
            self._voyages[key] = found
        return found

    def _is_shut(self, ship: Unit, here: str, there: str) -> bool:
        """To that ship on its own turn: a strait is often open to one side only."""
        with self._state.acting(ship.power):
            return bool(passage_ban(self._state, ship, self._state.rules.passages[here, there]))

    def _blockade(self, power: str) -> set[str]:
        if power not in self._blockades:
            self._blockades[power] = {zone for zone in self._crowded if self._is_blocked(zone, power)}
        return self._blockades[power]

    @cached_property
    def _crowded(self) -> list[str]:
        units = self._state.position.units
        return [zone for zone in self._state.board.zones if units[zone] and size(units[zone]) > BRUSHED_ASIDE]

    def _is_blocked(self, zone: str, power: str) -> bool:
        """By warships that stay there, and that are too many to be swept aside by one ally."""
        state = self._state
        staying = 0
        for unit, count in enemies_in(state, zone, power):
            if (unit.came_from or unit.power != state.power) and blocks(state, unit):
                staying += count
        return staying > BRUSHED_ASIDE

    def _by_sea(self, zone: str) -> list[Sourced]:
        near = within(self._state.board, zone, 5, by_sea=True)
        return [g for g in self._warships if g[0] in near and zone in self._sailing_range(g[0], g[1])]

    def _landings(self, space: str) -> list[Sourced]:
        state, board = self._state, self._state.board
        coast, found = board.sea_neighbours[space], list[Sourced]()
        holds: dict[str, int] = {}
        berths: dict[str, None] = {}
        for zone, ship, count, reach in self._transports if coast else ():
            if not reach.isdisjoint(coast):
                found += [(zone, unit, count) for unit in ship.cargo]
                holds[ship.power] = holds.get(ship.power, 0) + count * (not ship.cargo)
                berths[zone] = None
        for power, ships in holds.items():
            loaded = 0
            for port, unit, count in self._waiting(tuple(berths), power) if ships else ():
                if loaded >= 2 * ships:
                    break
                overseas = port != space and port not in board.land_neighbours[space]
                if overseas and (taken := min(count, ships * (1 + is_light(state, unit)) - loaded)) > 0:
                    loaded += taken
                    found.append((port, unit, taken))
        return found

    def _waiting(self, berths: tuple[str, ...], power: str) -> list[Sourced]:
        """A power's troops on the shores of these zones and the next, the strongest first."""
        if (found := self._passengers.get((berths, power))) is None:
            state, board = self._state, self._state.board
            quays = [quay for zone in berths for quay in (zone, *board.sea_neighbours[zone])]
            ports = {
                port: None for quay in quays for port in board.land_neighbours[quay] if port in self.troops
            }
            found = [
                (port, unit, n) for port in ports for unit, n in self.troops[port] if unit.power == power
            ]
            found.sort(key=lambda each: -state.profile(each[1]).attack)
            self._passengers[berths, power] = found
        return found
