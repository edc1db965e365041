"""The noncombat move phase. Ending it lands every aircraft that can be landed."""

from sandbox.engine.asking import await_orders, pick
from sandbox.engine.mechanic import Mechanic
from sandbox.engine.state import State
from sandbox.model.position import Frame
from sandbox.model.units import DONE, SUBMERGED, size
from sandbox.rules.movement import decks, landing
from sandbox.rules.movement.routes import reach
from sandbox.rules.movement.travel import Leg, travel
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
        travel(state, [Leg(carrier, 1, reach(state, carrier, home)[zone])])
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
            _fly(state, flight, min(fields, key=lambda field: _reluctance(state, field)), left)
    landing.ground(state)
    zones = dict.fromkeys(f.space for f in landing.airborne(state) if f.space in state.board.seas)
    state.push(*(Frame("noncombat.stow", (zone,)) for zone in zones))


def _reluctance(state: State, field: str) -> tuple[bool, bool]:
    """Away from the front first, then at home. Among equals the nearest comes first anyway."""
    front = any(is_hostile(state, land) and state.units(land) for land in state.board.land_neighbours[field])
    return front, state.position.owner[field] != state.power


def _undecided(state: State) -> list[landing.Flight]:
    return [flight for flight in landing.airborne(state) if not flight.unit.flags & DONE]


def _spare_places(state: State, flight: landing.Flight, zone: str) -> int:
    if zone not in state.board.seas or "carrier_based" not in state.profile(flight.unit).traits:
        return 0
    settled = size(g for g in decks.loose_aircraft(state, zone, state.power) if g[0].flags & DONE)
    return max(0, decks.free_places(state, zone, decks.hosts_of(state, state.power, zone)) - settled)


def _fly(state: State, flight: landing.Flight, space: str, count: int) -> int:
    if space == flight.space:
        state.swap(space, flight.unit, flight.unit.flagged(DONE), count)
    elif count:
        travel(state, [Leg(flight.unit, count, flight.routes[space])])
    return count


@mechanic.step("noncombat.stow")
def stow(state: State, zone: str) -> None:
    """Whose deck an aircraft is on decides who carries it off, so the mover picks when there is a choice."""
    hosts = decks.hosts_of(state, state.power, zone)
    room = {host: places for host in hosts if (places := decks.free_places(state, zone, (host,)))}
    planes = size(decks.loose_aircraft(state, zone, state.power))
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
            for plane, count in first(decks.loose_aircraft(state, zone, state.power), wanted):
                state.remove(zone, plane, decks.put_aboard(state, zone, plane, count, (host,)))
    decks.stow(state, zone, state.power)


@mechanic.step("noncombat.finish")
def finish(state: State) -> None:
    for zone in state.board.seas:
        if state.units(zone):
            state.update(zone, lambda unit: unit.flagged(DONE).unflagged(SUBMERGED))
    landing.crash_unlanded(state)
