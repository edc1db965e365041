"""Landing other powers' aircraft in the noncombat move: those that struck back, and stranded defenders."""

from collections.abc import Callable, Iterator

from sandbox.engine.asking import pick
from sandbox.engine.mechanic import Mechanic
from sandbox.engine.state import State
from sandbox.model.position import Frame
from sandbox.model.units import ACTED, DONE, Unit
from sandbox.rules.accounts import destroy
from sandbox.rules.movement import decks, landing
from sandbox.rules.movement.noncombat import reluctance
from sandbox.rules.movement.search import flights
from sandbox.rules.movement.stranded import must_land_now
from sandbox.rules.movement.travel import Leg, travel
from sandbox.rules.relations import allied
from sandbox.rules.wording import moves_left, some

mechanic = Mechanic("coldwar1955.homecoming")
RESPONDERS_LAND = mechanic.cite("noncombat.responders_land")

_CLOSING = "noncombat move closing"

mechanic.insert("turn", "responders.stow", before="phase:combat")
mechanic.insert("noncombat_move", "responders.land", "stranded", before="move.ready")
mechanic.insert("noncombat_move", "stranded.friends", after="noncombat.finish")


def _others(state: State) -> list[str]:
    return [power for power in state.rules.powers if power != state.mover]


@mechanic.step("responders.stow")
def idle_aircraft_stay_on_deck(state: State) -> None:
    """Getting ready to strike back put them all in the air."""
    for zone in state.board.in_order(state.board.seas):
        for power in _others(state) if decks.loose_aircraft(state, zone) else ():
            decks.stow(state, zone, power, lambda plane: not plane.came_from)


@mechanic.step("responders.land")
def each_responder_in_turn(state: State) -> None:
    def free_to_fly_on(unit: Unit) -> Unit:
        reinforced = unit.mission == "reinforce" and state.rules.domain[unit.kind] == "air"
        return unit.unflagged(DONE).flagged(ACTED) if reinforced else unit

    responders = state.turn_marked("responders", ())
    for space in state.board.spaces if responders else ():
        state.update(space, free_to_fly_on)
    state.push(*(Frame("responders.flight", (power,)) for power in _others(state) if power in responders))


def _flights(state: State) -> Iterator[landing.Flight]:
    """The acting power's aircraft that flew this turn and have not landed."""
    for space in state.board.spaces:
        for plane, count in decks.loose_aircraft(state, space, state.power):
            landed = (
                plane.flags & DONE
                and space not in state.board.seas
                and landing.is_parked(state, plane, space)
            )
            if plane.came_from and not landed:
                yield landing.Flight(
                    space, plane, count, flights(state, plane, space, moves_left(state, plane))
                )


def _places(state: State, flight: landing.Flight) -> dict[str, int]:
    """Where it can land, best first, and how many each place takes."""
    fields = sorted(landing.airfields(state, flight), key=lambda f: (f != flight.space, reluctance(state, f)))
    zones = [zone for zone in flight.routes if zone in state.board.seas and state.units(zone)]
    room = {z: decks.room_for(state, z, flight.unit, decks.hosts_of(state, state.power, z)) for z in zones}
    return dict.fromkeys(fields, flight.number) | {z: min(n, flight.number) for z, n in room.items() if n}


@mechanic.step("responders.flight")
def land_one_flight(state: State, power: str) -> None:
    with state.acting(power):
        waiting = [(flight, _places(state, flight)) for flight in _flights(state)]
        if not waiting:
            return
        state.push(Frame("responders.flight", (power,)))
        # Those with the fewest places choose first.
        flight, places = min(waiting, key=lambda each: sum(each[1].values()))
        count = left = min(flight.number, sum(places.values()))
        default = {}
        for place, room in places.items():
            default[place] = min(room, left)
            left -= default[place]
        shares = pick(
            state,
            power,
            "landing",
            f"Where does {power} land {some(state, flight.unit, count)} from {flight.space}?",
            [{"label": place, "max": room} for place, room in places.items()],
            key=RESPONDERS_LAND,
            least=count,
            most=count,
            default={place: number for place, number in default.items() if number},
            space=flight.space,
        )
        for place, number in shares.items():
            _land(state, flight, place, number)
        lost = [(flight.unit, flight.number - count)] * (count < flight.number)
        destroy(state, flight.space, lost, f"in {flight.space}, with nowhere to land", RESPONDERS_LAND)


def _land(state: State, flight: landing.Flight, place: str, count: int) -> None:
    plane = flight.unit
    if place != flight.space:
        [plane] = travel(state, [Leg(plane, count, flight.routes[place])])
    if place in state.board.seas:
        state.remove(place, plane, count)
        decks.put_aboard(state, place, plane.flagged(DONE), count, decks.hosts_of(state, state.power, place))
    else:
        state.swap(place, plane, plane.flagged(DONE), count)


@mechanic.amend(must_land_now)
def enemies_first_and_friends_last(base: Callable[..., bool], state: State, plane: Unit) -> bool:
    due = state.turn_marked(_CLOSING) or not allied(state, state.mover, plane.power)
    return state.phase == "noncombat_move" and bool(due) and base(state, plane)


@mechanic.step("stranded.friends")
def friends_land_last(state: State) -> None:
    state.mark_turn(_CLOSING)
    state.push("stranded")
