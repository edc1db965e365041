"""Command transfer: a unit becomes an ally's for good, so that the ally's ship or aircraft may carry it."""

from collections.abc import Callable, Iterator
from typing import Any

from sandbox.engine.asking import choose, further_limits
from sandbox.engine.mechanic import Mechanic
from sandbox.engine.state import Refusal, State
from sandbox.model.errors import IllegalOrder
from sandbox.model.orders import Selection
from sandbox.model.position import Frame
from sandbox.model.units import DONE, Group, Unit
from sandbox.rules.availability import limit_quotas, ownership_ban
from sandbox.rules.capture import convert
from sandbox.rules.movement import airlift, decks, transports
from sandbox.rules.movement.routes import Route
from sandbox.rules.movement.search import find_route, reach_among
from sandbox.rules.movement.travel import Leg, travel
from sandbox.rules.relations import allied, is_hostile
from sandbox.rules.selection import select
from sandbox.rules.wording import force_text, some
from sandbox.variants.classic_house.movement.orders import Transfer

mechanic = Mechanic("classic_house.transfers")
TRANSFER = mechanic.cite("ruling.command_transfer")

_SEATS_TAKEN = "seats promised"
_DECLINED = "transfers declined"


def _allies(state: State) -> list[str]:
    return [
        power for power in state.rules.powers if power != state.power and allied(state, state.power, power)
    ]


def _free_seats(state: State, ally: str, space: str) -> int:
    seats = sum(
        airlift.seats(state, unit) * count for unit, count in state.units(space) if unit.power == ally
    )
    return seats - int(state.turn_marked(_SEATS_TAKEN, ()).count((ally, space)))


def _way_aboard(state: State, unit: Unit, order: Transfer) -> Route | Refusal:
    source, zone = order.source, order.zone
    if ban := ownership_ban(state, order.ally, unit.kind):
        return Refusal(TRANSFER, ban.reason)
    if not zone:
        seated = unit.kind in airlift.passenger_kinds(state)
        return (source,) if seated else Refusal(TRANSFER, "only infantry can fly in an air transport.")
    if decks.places_needed(state, unit):
        return (source,) if source == zone else find_route(state, unit, source, zone)
    if state.rules.domain[unit.kind] != "land" or zone not in state.board.sea_neighbours[source]:
        return Refusal(TRANSFER, f"it cannot board a ship in {zone}.")
    if is_hostile(state, zone):
        return Refusal(transports.HOSTILE_ZONE, f"the enemy controls {zone}.")
    return transports.boarding_ban(state, unit, source) or (source, zone)


def _give_one(state: State, unit: Unit, way: Route, order: Transfer) -> None:
    source, ally, zone = order.source, order.ally, order.zone
    given, what = Unit(ally, unit.kind, flags=DONE), some(state, unit)
    for quota in limit_quotas(state, ally):
        if unit.kind in quota.kinds and not quota.room:
            raise state.refuse(TRANSFER, f"{quota.reason}.")
    if not zone:
        if _free_seats(state, ally, source) < 1:
            raise state.refuse(TRANSFER, f"No air transport of {ally} in {source} has room for {what}.")
        state.extend_turn_mark(_SEATS_TAKEN, (ally, source))
        convert(state, source, unit, given, 1, TRANSFER)
    elif decks.places_needed(state, unit):
        if not decks.room_for(state, zone, given, [ally]):
            raise state.refuse(TRANSFER, f"No carrier of {ally} in {zone} has room for {what}.")
        [plane] = travel(state, [Leg(unit, 1, way)]) if len(way) > 1 else [unit]
        convert(state, zone, plane, given, 1, TRANSFER)
        state.remove(zone, given, decks.put_aboard(state, zone, given, 1, [ally]))
    else:
        ships = [s for s, _ in transports.transports_in(state, zone, ally)]
        if not (ships := [ship for ship in ships if transports.fits(state, ship, (*ship.cargo, given))]):
            raise state.refuse(TRANSFER, f"No transport of {ally} in {zone} has room for {what}.")
        convert(state, source, unit, given, 1, TRANSFER)
        transports.embark(state, source, [given], zone, max(ships, key=lambda ship: len(ship.cargo)))


def _give(state: State, order: Transfer) -> list[Group]:
    source = order.source
    taken = select(
        state, order.units, state.own_units(source), source, lambda u: _way_aboard(state, u, order)
    )
    for unit, count, way in sorted(taken, key=lambda each: transports.is_light(state, each[0])):
        for _ in range(count):
            _give_one(state, unit, way, order)
    return [(unit, count) for unit, count, _ in taken]


@mechanic.order(Transfer, "noncombat_move")
def offer(state: State, order: Transfer) -> None:
    if not state.option("command_transfers"):
        raise state.refuse(TRANSFER, "No unit can change hands, as the option command_transfers is off.")
    if order.ally not in _allies(state):
        raise state.refuse(TRANSFER, f"{order.ally} is not an ally of {state.power}.")
    if order.zone and order.zone not in state.board.seas:
        raise state.refuse(TRANSFER, f"{order.zone} is not a sea zone.")
    what = force_text(state, _give(state.trial(), order))
    army = tuple((each.kind, each.count, each.notes) for each in order.units)
    state.push(Frame("transfer.consent", (what, army, order.source, order.ally, order.zone)))


@mechanic.step("transfer.consent")
def accept_or_decline(
    state: State,
    what: str,
    army: tuple[tuple[str, int, tuple[str, ...]], ...],
    source: str,
    ally: str,
    zone: str,
) -> None:
    use = f"aboard your ships in {zone}" if zone else "for your air transports"
    prompt = f"Take over {what} of {state.power} from {source}, for good, {use}?"
    if choose(state, ally, "transfer", prompt, ["accept", "decline"], key=TRANSFER, space=source) == "accept":
        _give(state, Transfer(tuple(Selection(*each) for each in army), source, ally, zone))
    else:
        state.extend_turn_mark(_DECLINED, ally)
        state.log("consent", f"{ally} declines to take over {what} in {source}.", TRANSFER, power=ally)


def _candidates(state: State) -> Iterator[Transfer]:
    """An order for one unit wherever an ally has something to carry it."""
    allies, board = _allies(state), state.board
    carriers = {zone for zone, ship, _ in state.find(state.rules.having("deck")) if ship.power in allies}
    for space, own in state.own_forces().items():
        for unit, _ in own:
            if decks.places_needed(state, unit):
                in_reach = reach_among(state, unit, space, carriers) if carriers else {}
                trait, places = "deck", [zone for zone in (space, *in_reach) if zone in carriers]
            elif state.rules.domain[unit.kind] == "land":
                trait, places = "hold", [space, *board.sea_neighbours[space]]
            else:
                continue
            for place in places:
                zone, needed = (place, trait) if place in board.seas else ("", "seats")
                for host, _ in state.units(place):
                    if host.power in allies and needed in state.profile(host).traits:
                        yield Transfer((Selection(unit.kind, 1),), space, host.power, zone)


def _how_many(state: State, order: Transfer) -> int:
    trial, given = state.trial(), 0
    try:
        while _give(trial, order):
            given += 1
    except IllegalOrder:
        pass
    return given


@mechanic.amend(further_limits)
def what_could_be_given(base: Callable[..., dict[str, Any]], state: State) -> dict[str, Any]:
    if state.phase != "noncombat_move" or not state.option("command_transfers"):
        return base(state)
    offers = [
        {
            "space": order.source,
            "ally": order.ally,
            "zone": order.zone,
            "unit": order.units[0].kind,
            "max": most,
            "declined": order.ally in state.turn_marked(_DECLINED, ()),
        }
        for order in dict.fromkeys(_candidates(state))
        if (most := _how_many(state, order))
    ]
    return {**base(state), "transfers": offers}
