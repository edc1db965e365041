"""The noncombat move phase. Ending it lands every aircraft that can be landed."""

from sandbox.engine.asking import await_orders, pick
from sandbox.engine.mechanic import Mechanic
from sandbox.engine.state import State
from sandbox.model.position import Frame
from sandbox.model.units import DONE, SUBMERGED, size
from sandbox.rules.movement import decks, landing
from sandbox.rules.movement.passing_fire import gauntlet
from sandbox.rules.movement.routes import first_challenge, is_lodging, trespasses
from sandbox.rules.movement.search import reach
from sandbox.rules.movement.travel import Leg, set_out, travel
from sandbox.rules.relations import is_hostile
from sandbox.rules.selection import first
from sandbox.rules.wording import counted

mechanic = Mechanic("noncombat")
DECK = mechanic.cite("noncombat.landing_carrier")

mechanic.sequence(
    "noncombat_move", "move.ready", "noncombat.orders", "noncombat.land_aircraft", "noncombat.finish"
)


@mechanic.step("noncombat.orders")
def take_orders(state: State) -> None:
    await_orders(state, "Move the units that did not attack, and land your aircraft.")


@mechanic.step("noncombat.land_aircraft")
def land_aircraft(state: State) -> None:
    plan = landing.plan(state)
    for carrier, home, zone in plan.sailings:
        route = reach(state, carrier, home).get(zone)
        if not route or first_challenge(state, carrier, route) is not None or gauntlet(state, carrier, route):
            # An earlier carrier spent the money for a toll, or this one may not arrive: plan again after.
            state.push("noncombat.land_aircraft")
            set_out(state, [Leg(carrier, 1, route)] if route else [])
            return
        travel(state, [Leg(carrier, 1, route)])
    # Pushed first, so that it waits for any fire that the flights draw.
    state.push("noncombat.fill_decks")
    for flight, share in plan.decks:
        for zone, count in share.items():
            _fly(state, flight, zone, count)
    # Those that could also reach land take the decks that are left: first where they are, then nearby.
    for flight in _undecided(state):
        _fly(state, flight, flight.space, min(flight.number, _spare_places(state, flight, flight.space)))
    for flight in _undecided(state):
        left = flight.number
        for zone in flight.routes if flight.space in state.board.seas else ():
            left -= _fly(state, flight, zone, min(left, _spare_places(state, flight, zone)))
        if fields := landing.airfields(state, flight):
            harmless = [field for field in fields if not trespasses(state, flight.routes[field])]
            _fly(state, flight, min(harmless or fields, key=lambda field: reluctance(state, field)), left)
    landing.ground(state)


@mechanic.step("noncombat.fill_decks")
def fill_decks(state: State) -> None:
    zones = dict.fromkeys(f.space for f in landing.airborne(state) if f.space in state.board.seas)
    state.push(*(Frame("noncombat.stow", (zone,)) for zone in zones))


def reluctance(state: State, field: str) -> tuple[bool, bool, bool]:
    """Not as a guest, then away from the front, then at home. Among equals the nearest comes first anyway."""
    front = any(is_hostile(state, land) and state.units(land) for land in state.board.land_neighbours[field])
    return is_lodging(state, field), front, state.position.owner[field] != state.power


def _undecided(state: State) -> list[landing.Flight]:
    return [flight for flight in landing.airborne(state) if not flight.unit.flags & DONE]


def _spare_places(state: State, flight: landing.Flight, zone: str) -> int:
    if zone not in state.board.seas or not (width := decks.places_needed(state, flight.unit)):
        return 0
    hosts = decks.hosts_of(state, state.power, zone)
    loose = decks.own_aircraft(state, zone)
    settled = [(decks.places_needed(state, plane), count) for plane, count in loose if plane.flags & DONE]
    places = decks.free_places(state, zone, hosts) - sum(each * count for each, count in settled)
    alike = sum(count for each, count in settled if each == width)
    return max(0, min(places // width, decks.room_for(state, zone, flight.unit, hosts) - alike))


def _fly(state: State, flight: landing.Flight, space: str, count: int) -> int:
    if space == flight.space:
        state.swap(space, flight.unit, flight.unit.flagged(DONE), count)
    elif count:
        travel(state, [Leg(flight.unit, count, flight.routes[space])])
    return count


@mechanic.step("noncombat.stow")
def stow(state: State, zone: str) -> None:
    """Whose deck an aircraft is on decides who carries it off, so the mover picks when there is a choice."""
    decks.stow(state, zone, state.power, lambda plane: decks.places_needed(state, plane) == decks.WIDE)
    hosts = decks.hosts_of(state, state.power, zone)
    room = {host: places for host in hosts if (places := decks.free_places(state, zone, (host,)))}
    planes = size(decks.own_aircraft(state, zone))
    if len(room) > 1 and planes < sum(room.values()):
        default, left = {}, planes
        for host, places in room.items():
            default[host] = min(left, places)
            left -= default[host]
        options = [{"label": host, "max": places, "power": host} for host, places in room.items()]
        prompt = f"Whose carriers in {zone} take the {counted(planes, 'aircraft', 'aircraft')}?"
        shares = pick(
            state,
            state.power,
            "decks",
            prompt,
            options,
            key=DECK,
            least=planes,
            most=planes,
            default=default,
            space=zone,
        )
        for host, wanted in shares.items():
            for plane, count in first(decks.own_aircraft(state, zone), wanted):
                state.remove(zone, plane, decks.put_aboard(state, zone, plane, count, (host,)))
    decks.stow_own(state, zone)


@mechanic.step("noncombat.finish")
def finish(state: State) -> None:
    for zone in state.board.seas:
        if state.units(zone):
            state.update(zone, lambda unit: unit.flagged(DONE).unflagged(SUBMERGED))
    landing.crash_unlanded(state)
