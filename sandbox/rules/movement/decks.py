"""Aircraft on carriers.

An aircraft at rest is its carrier's cargo. It stands loose in the zone while its owner moves, while it
defends, and while it waits for a carrier that is yet to be built.
"""

from collections.abc import Callable, Collection, Sequence

from msgspec.structs import replace

from sandbox.engine.mechanic import RuleFunction
from sandbox.engine.state import Refusal, State
from sandbox.model.units import Group, Unit
from sandbox.rules.relations import allied

WIDE = 2
"""The places that a large aircraft takes. They must be on one ship, and that ship its owner's."""


@RuleFunction
def may_share(state: State, guest: str, host: str, zone: str) -> bool:
    """Whether one power's units may use another's carriers and transports."""
    return allied(state, guest, host)


def hosts_of(state: State, power: str, zone: str) -> tuple[str, ...]:
    """The powers whose ships this power's units may board, itself first."""
    return (
        power,
        *(host for host in state.rules.powers if host != power and may_share(state, power, host, zone)),
    )


@RuleFunction
def deck_size(state: State, ship: Unit) -> int:
    return state.rules.unit_types[ship.kind].traits.get("deck", 0)


@RuleFunction
def places_needed(state: State, plane: Unit) -> int:
    """How much of a deck it takes: 1, WIDE, or 0 if it cannot use a carrier."""
    return int("carrier_based" in state.profile(plane).traits)


def deck_room(state: State, ship: Unit) -> int:
    """Free places on this ship's deck. Nothing lands on a damaged carrier."""
    if ship.damage or not (deck := deck_size(state, ship)):
        return 0
    planes = (unit for unit in ship.cargo if state.rules.domain[unit.kind] == "air")
    return max(0, deck - sum(places_needed(state, plane) or WIDE for plane in planes))


def free_places(state: State, zone: str, hosts: Sequence[str]) -> int:
    return sum(deck_room(state, ship) * count for ship, count in state.units(zone) if ship.power in hosts)


def room_for(state: State, zone: str, plane: Unit, hosts: Sequence[str]) -> int:
    """How many aircraft like this one the hosts' decks can take."""
    return sum(_takes(state, ship, plane) * count for ship, count in state.units(zone) if ship.power in hosts)


def _takes(state: State, ship: Unit, plane: Unit) -> int:
    width = places_needed(state, plane)
    return deck_room(state, ship) // width if width == 1 or (width and ship.power == plane.power) else 0


def put_aboard(state: State, zone: str, plane: Unit, count: int, hosts: Sequence[str]) -> int:
    """Add aircraft to the hosts' decks, filling one ship at a time. Returns how many found room."""
    left = count
    ships = [g for g in state.units(zone) if g[0].power in hosts and _takes(state, g[0], plane)]
    for ship, alike in sorted(ships, key=lambda g: (hosts.index(g[0].power), deck_room(state, g[0]))):
        room = _takes(state, ship, plane)
        filled = min(alike, left // room)
        state.swap(zone, ship, ship.carrying((*ship.cargo, *[plane] * room)), filled)
        left -= filled * room
        if left and filled < alike:
            state.swap(zone, ship, ship.carrying((*ship.cargo, *[plane] * left)))
            left = 0
    return count - left


def loose_aircraft(state: State, space: str, power: str = "") -> list[Group]:
    domain = state.rules.domain
    return [g for g in state.units(space) if domain[g[0].kind] == "air" and power in ("", g[0].power)]


def own_aircraft(state: State, space: str) -> list[Group]:
    return [group for group in state.own_units(space) if state.rules.domain[group[0].kind] == "air"]


def stow_own(state: State, zone: str) -> None:
    for power in dict.fromkeys((*state.commanded, *(plane.power for plane, _ in own_aircraft(state, zone)))):
        stow(state, zone, power)


def stow(state: State, zone: str, power: str, only: Callable[[Unit], bool] = lambda plane: True) -> None:
    """Put a power's loose aircraft on decks, the widest first, as far as there is room."""
    for plane, count in sorted(loose_aircraft(state, zone, power), key=lambda g: -places_needed(state, g[0])):
        if only(plane):
            state.remove(zone, plane, put_aboard(state, zone, plane, count, hosts_of(state, power, zone)))


def launch(
    state: State, zone: str, powers: Collection[str], *, remember: bool = False, hosts: Collection[str] = ()
) -> None:
    """These powers' aircraft take off, from any carrier or from those of `hosts`.

    With `remember`, each carrier notes which were its own.
    """
    for ship, count in state.units(zone):
        if not ship.cargo or ship.damage or (hosts and ship.power not in hosts):
            continue
        planes = [u for u in ship.cargo if u.power in powers and state.rules.domain[u.kind] == "air"]
        if planes:
            emptied = ship.carrying(unit for unit in ship.cargo if unit not in planes)
            state.swap(
                zone, ship, replace(emptied, aloft=(*ship.aloft, *planes)) if remember else emptied, count
            )
            for plane in planes:
                state.add(zone, plane, count)


def recover(state: State, zone: str) -> None:
    """Defending aircraft that survived return to their own carriers, if those can still take them."""
    for ship, count in state.units(zone):
        for _ in range(count if ship.aloft else 0):
            back = []
            for plane in () if ship.damage else ship.aloft:
                if any(unit == plane for unit, _ in state.units(zone)):
                    state.remove(zone, plane)
                    back.append(plane)
            state.swap(zone, ship, replace(ship, aloft=()).carrying((*ship.cargo, *back)))


def trapped_ban(state: State, asked: str, kind: str, zone: str, key: str) -> Refusal | None:
    """The refusal for ordering the mover's aircraft off a damaged carrier, if that is where they are."""
    if any(ship.damage and Unit(state.power, kind) in ship.cargo for ship, _ in state.units(zone)):
        return Refusal(key, f"{asked} in {zone}: nothing can leave a damaged carrier until it is repaired.")
    return None
