"""Can every aircraft land? One search serves the proof before combat and the duty to save them after it."""

from collections.abc import Iterable, Iterator
from typing import Literal, NamedTuple

from sandbox.engine.mechanic import Mechanic, RuleFunction
from sandbox.engine.state import State
from sandbox.model.units import ACTED, CAPTURED, DONE, LENT, Group, Unit
from sandbox.rules.accounts import destroy
from sandbox.rules.factories import builders, factories_of, schedule
from sandbox.rules.matching import Matching
from sandbox.rules.movement.berths import Berths, Decks, Demand
from sandbox.rules.movement.decks import WIDE, deck_room, free_places, hosts_of, own_aircraft, places_needed
from sandbox.rules.movement.routes import Route, attacking, is_airfield, runway_ban
from sandbox.rules.movement.search import flights, reach_among
from sandbox.rules.relations import enemies_in
from sandbox.rules.wording import force_text, listed, moves_left

mechanic = Mechanic("landing")
CRASH = mechanic.cite("noncombat.crash")

Outlook = Literal["so_far", "final"]
"""During the combat move, whether more attacks and carrier moves may still be ordered."""


class Flight(NamedTuple):
    """Aircraft that are not yet safe, and the way to each space they can reach."""

    space: str
    unit: Unit
    number: int
    routes: dict[str, Route]


class _Carrier(NamedTuple):
    """A carrier that is free to go to one of several zones: by sailing, or by being built there."""

    unit: Unit
    room: int
    home: str
    economy: str
    zones: tuple[str, ...]


class Plan(NamedTuple):
    """A way to save as many as possible of the aircraft that cannot reach land."""

    decks: list[tuple[Flight, dict[str, int]]]
    sailings: list[tuple[Unit, str, str]]
    new_carriers: list[tuple[str, str]]
    lost: int

    def doomed(self, state: State) -> str:
        short = [(f, f.number - sum(share.values())) for f, share in self.decks]
        return listed([f"{force_text(state, [(f.unit, n)])} in {f.space}" for f, n in short if n])


@RuleFunction
def is_parked(state: State, plane: Unit, territory: str) -> bool:
    """Whether one of the mover's aircraft may stay in the territory where it is."""
    return is_airfield(state, territory) or bool(plane.flags & CAPTURED)


def _unparked(state: State) -> Iterator[tuple[str, Unit, int]]:
    powers, aircraft, seas = state.commanded, state.rules.aircraft, state.board.seas
    for space, stack in state.position.units.items():
        for unit, count in stack:
            ours = unit.kind in aircraft and (unit.power in powers or unit.flags & LENT)
            if ours and (space in seas or not is_parked(state, unit, space)):
                yield space, unit, count


def _flight(state: State, space: str, plane: Unit, count: int) -> Flight:
    return Flight(space, plane, count, flights(state, plane, space, moves_left(state, plane)))


def airborne(state: State) -> Iterator[Flight]:
    """The mover's aircraft that are at sea or over a territory where they may not stay."""
    return (_flight(state, *each) for each in _unparked(state))


def _airfields(state: State, plane: Unit, spaces: Iterable[str]) -> Iterator[str]:
    seas = state.board.seas
    return (s for s in spaces if s not in seas and is_airfield(state, s) and not runway_ban(state, plane, s))


def airfields(state: State, flight: Flight) -> list[str]:
    return list(_airfields(state, flight.unit, flight.routes))


def _has_airfield(state: State, plane: Unit, space: str) -> bool:
    """Most have one next door, which spares the search of their whole range."""
    left = moves_left(state, plane)
    ranges = (1, left) if left > 1 else (left,)
    return any(any(_airfields(state, plane, flights(state, plane, space, reach))) for reach in ranges)


def can_reach_land(state: State, plane: Unit, space: str) -> bool:
    """Whether it has an airfield in range, however the turn's battles go."""
    with state.acting(state.power, "noncombat_move"):
        return _has_airfield(state, plane, space)


@RuleFunction
def best_case(state: State, outlook: Outlook) -> None:
    """Turn a copy of the combat move into the noncombat move that would follow if every attack succeeded."""
    units = state.position.units
    for zone in state.board.seas:
        if not (units[zone] and (enemies := enemies_in(state, zone))):
            continue
        fights = outlook == "final" and will_fight(state, zone)
        if outlook == "so_far" or (fights and any(state.profile(u).attack for u, _ in state.own_units(zone))):
            units[zone] = tuple([group for group in units[zone] if group not in enemies])
        if fights:
            state.update(zone, lambda unit: unit.flagged(ACTED))
    state.position.phase = "noncombat_move"


@RuleFunction
def will_fight(state: State, zone: str) -> bool:
    """Whether the mover's units in this sea zone will be in a battle, as far as is decided yet."""
    own = state.own_units(zone)
    if not (own and enemies_in(state, zone)):
        return False
    # Aircraft whose carrier has sailed without them may wait for the noncombat move instead.
    left_behind = all(state.rules.domain[unit.kind] == "air" and not unit.flags for unit, _ in own)
    on_a_deck = free_places(state, zone, hosts_of(state, state.power, zone))
    return bool(on_a_deck) or not left_behind or zone in state.turn_marked("engaged", ())


def plan(state: State, outlook: Outlook = "final") -> Plan:
    if attacking(state):
        state = state.trial()
        best_case(state, outlook)
    needy = [
        _flight(state, space, plane, count)
        for space, plane, count in _unparked(state)
        if (space in state.board.seas or plane.flags & ACTED) and not _has_airfield(state, plane, space)
    ]
    if not needy:
        return Plan([], [], [], 0)
    demands = [Demand(f.number, _zones(state, f), places_needed(state, f.unit) == WIDE) for f in needy]
    room = {zone: _decks(state, zone) for zone in dict.fromkeys(z for each in demands for z in each.zones)}
    as_it_stands = Berths(demands, room)
    if not as_it_stands.unserved:
        return Plan(list(zip(needy, as_it_stands.shares, strict=True)), [], [], 0)
    carriers = _free_carriers(state, set(room))
    for carrier in carriers:
        if carrier.home in room:
            room[carrier.home] = room[carrier.home].with_deck(carrier.room, -1)
    best, moves = _Search(state, demands, room, carriers).best(())
    return Plan(
        list(zip(needy, best.shares, strict=True)),
        [(c.unit, c.home, zone) for c, zone in moves if c.home and c.home != zone],
        [(c.unit.kind, zone) for c, zone in moves if not c.home],
        best.unserved,
    )


def _decks(state: State, zone: str) -> Decks:
    if not state.units(zone):
        return Decks(0, 0)
    wide = sum(deck_room(state, ship) // WIDE * count for ship, count in state.own_units(zone))
    return Decks(free_places(state, zone, hosts_of(state, state.power, zone)), wide)


def _zones(state: State, flight: Flight) -> list[str]:
    if not places_needed(state, flight.unit):
        return []
    return [space for space in flight.routes if space in state.board.seas]


@RuleFunction
def may_await_new_carriers(state: State) -> bool:
    """Whether aircraft can count on a carrier that is bought but not yet placed."""
    return True


def _free_carriers(state: State, wanted: set[str]) -> list[_Carrier]:
    carriers = []
    if state.phase == "noncombat_move":
        for zone in state.board.zones:
            for ship, count in state.own_units(zone):
                if (room := deck_room(state, ship)) and _is_near(state, ship, zone, wanted):
                    zones = tuple(z for z in (zone, *reach_among(state, ship, zone, wanted)) if z in wanted)
                    carriers += [_Carrier(ship, room, zone, "", zones)] * count
    for purchase in state.position.purchases if may_await_new_carriers(state) else ():
        ship = Unit(state.power, purchase.kind)
        if room := deck_room(state, ship):
            coasts = (state.board.sea_neighbours[site] for site in factories_of(state, purchase.economy))
            zones = state.board.in_order({zone for coast in coasts for zone in coast} & wanted)
            carriers += [_Carrier(ship, room, "", purchase.economy, zones)] * purchase.count
    return [carrier for carrier in carriers if carrier.zones]


def _is_near(state: State, ship: Unit, zone: str, wanted: set[str]) -> bool:
    steps, left = state.board.steps_from(zone), moves_left(state, ship)
    return any(other in steps and steps[other] <= left for other in wanted)


_Moves = tuple[tuple[_Carrier, str], ...]


class _Search:
    """Sends carriers, one at a time, to the zones where another deck would save an aircraft."""

    def __init__(
        self,
        state: State,
        demands: list[Demand],
        room: dict[str, Decks],
        carriers: list[_Carrier],
    ) -> None:
        self.state, self.demands, self.room, self.carriers = state, demands, room, carriers
        self.seen: set[_Moves] = set()
        # No plan beats one in which each deck could be shared out among all its zones.
        pooled: dict[str | int, int] = {**dict(enumerate(c.room for c in carriers))}
        pooled |= {zone: decks.places for zone, decks in room.items()}
        hopeful: list[tuple[int, list[str | int]]] = [
            (count, [*zones, *(i for i, c in enumerate(carriers) if not set(zones).isdisjoint(c.zones))])
            for count, zones, _ in demands
        ]
        self.floor = Matching[str | int](hopeful, pooled).unserved

    def best(self, moves: _Moves) -> tuple[Berths, _Moves]:
        room, idle = dict(self.room), list(self.carriers)
        for carrier, zone in moves:
            room[zone] = room[zone].with_deck(carrier.room)
            idle.remove(carrier)
        best = (Berths(self.demands, room), moves)
        options = [(c, zone) for c in dict.fromkeys(idle) for zone in c.zones if zone in best[0].crowded]
        for option in sorted(options, key=lambda o: (o[0].home != o[1], not o[0].home)):
            if best[0].unserved <= self.floor:
                break
            more = tuple(sorted((*moves, option)))
            if more not in self.seen and self._can_build(more):
                self.seen.add(more)
                if (found := self.best(more))[0].unserved < best[0].unserved:
                    best = found
        return best

    def _can_build(self, moves: _Moves) -> bool:
        new = [(1, builders(self.state, c.economy, zone)) for c, zone in moves if not c.home]
        return not new or not schedule(self.state, new).unserved


def crash_unlanded(state: State, *, everyone: bool = False) -> None:
    """Destroy the mover's aircraft that have no place, sparing those a new carrier will take."""
    spared: dict[tuple[str, Unit], int] = {}
    if not everyone:
        spared = {(f.space, f.unit): share.get(f.space, 0) for f, share in plan(state).decks}
    for space in dict.fromkeys(space for space, _, _ in _unparked(state)):
        lost: list[Group] = [
            (unit, count - spared.get((space, unit), 0))
            for unit, count in own_aircraft(state, space)
            if count > spared.get((space, unit), 0)
        ]
        destroy(state, space, lost, f"in {space}, with nowhere to land", CRASH)


def ground(state: State) -> None:
    """No aircraft of the mover flies any further this turn."""
    for space, plane, count in list(_unparked(state)):
        state.swap(space, plane, plane.flagged(DONE | ACTED), count)
