"""Naval blocking. A fleet sails as far as the first zone where it may be halted, and waits for the answer."""

from collections.abc import Callable, Iterator, Sequence
from typing import Final

from msgspec.structs import replace

from sandbox.engine.asking import pick
from sandbox.engine.mechanic import Mechanic
from sandbox.engine.state import Refusal, State
from sandbox.model.errors import IllegalOrder
from sandbox.model.position import Frame
from sandbox.model.units import HALTED, Group, Unit, size
from sandbox.rules.movement import blockade, transports
from sandbox.rules.movement.combat_move import loose_ends
from sandbox.rules.movement.ferry import put_ashore
from sandbox.rules.movement.routes import attacking, first_challenge, hazard, may_be_halted, start_ban
from sandbox.rules.movement.travel import Leg, set_out, travel
from sandbox.rules.relations import allied, at_war, blocks
from sandbox.rules.selection import pick_units
from sandbox.rules.wording import counted, force_text
from sandbox.variants.coldwar1955.core.diplomacy import is_major
from sandbox.variants.coldwar1955.core.land import has_tech
from sandbox.variants.coldwar1955.movement.straits import TOLL

mechanic = Mechanic("coldwar1955.blocking")
SURFACE: Final = "surface ship"
SUBMARINE: Final = "submarine"
BLOCK = {SURFACE: mechanic.cite("block.surface"), SUBMARINE: mechanic.cite("block.submarines")}
WHO_STOPS = mechanic.cite("block.who_stops")
WRECKED = mechanic.cite("ruling.blocked_plans")

SUBMARINES_PER_DESTROYER = 2
_HALTS = "halts this phase"
"""One row for each ship halted: the blocking power, the zone and the class of ship."""

mechanic.insert("turn", "block.renew", after="phase:combat_move")
mechanic.insert("turn", "block.renew", after="phase:combat")


@mechanic.step("block.renew")
def renew_allowances(state: State) -> None:
    if state.turn_marked(_HALTS):
        state.mark_turn(_HALTS, ())


def _class_of(state: State, ship: Unit) -> str:
    return SUBMARINE if "submarine" in state.profile(ship).traits else SURFACE


def allowances(state: State, ship: Unit, zone: str) -> dict[str, int]:
    """How many more ships like this one each power may halt there in this phase."""
    stack = state.units(zone)
    if not stack or state.rules.domain[ship.kind] != "sea":
        return {}
    sort, found = _class_of(state, ship), dict[str, int]()
    if sort == SUBMARINE and has_tech(state, ship.power, "quiet_submarine"):
        return {}
    for unit, count in stack:
        if allied(state, ship.power, unit.power) or not blocks(state, unit):
            continue
        if is_major(state, unit.power) or at_war(state, ship.power, unit.power):
            each = (
                1 if sort == SURFACE else SUBMARINES_PER_DESTROYER * ("detect" in state.profile(unit).traits)
            )
            found[unit.power] = found.get(unit.power, 0) + each * count
    made = state.turn_marked(_HALTS, ())
    return {power: left for power, n in found.items() if (left := n - made.count((power, zone, sort))) > 0}


@mechanic.amend(may_be_halted)
def while_an_allowance_lasts(base: Callable[..., bool], state: State, ship: Unit, zone: str) -> bool:
    return bool(allowances(state, ship, zone))


@mechanic.amend(hazard)
def steer_clear(base: Callable[..., int], state: State, unit: Unit, space: str) -> int:
    return 2 * may_be_halted(state, unit, space) + base(state, unit, space)


@mechanic.amend(start_ban)
def halted_ships_stay(
    base: Callable[..., Refusal | None], state: State, unit: Unit, space: str
) -> Refusal | None:
    if unit.flags & HALTED:
        return Refusal(BLOCK[_class_of(state, unit)], "it has been halted there, which ends its move.")
    return base(state, unit, space)


@mechanic.amend(transports.loading_ban)
def halted_ships_take_on_nothing(
    base: Callable[..., Refusal | None], state: State, ship: Unit, zone: str
) -> Refusal | None:
    if ship.flags & HALTED:
        return Refusal(WRECKED, f"the transport in {zone} has been halted.")
    return base(state, ship, zone)


@mechanic.amend(transports.unloading_ban)
def halted_ships_keep_their_cargo(
    base: Callable[..., Refusal | None], state: State, ship: Unit, unit: Unit, zone: str, territory: str
) -> Refusal | None:
    if ship.flags & HALTED:
        return Refusal(WRECKED, "its transport has been halted.")
    return base(state, ship, unit, zone, territory)


@mechanic.amend(set_out)
def as_far_as_the_first_blockade(
    base: Callable[..., list[Unit]], state: State, legs: Sequence[Leg], mission: str = "", target: str = ""
) -> list[Unit]:
    stops = [first_challenge(state, leg.unit, leg.route) for leg in legs]
    if all(stop is None for stop in stops):
        return base(state, legs, mission, target)
    # The whole way must be affordable now, since nothing can be refused once the questions begin.
    base(state.trial(), legs, mission, target)
    state.push(Frame("block.next", (state.position.actor, state.phase)))
    return _advance(state, legs, stops, mission, target)


def _advance(
    state: State, legs: Sequence[Leg], stops: Sequence[int | None], mission: str = "", target: str = ""
) -> list[Unit]:
    """Sail each leg up to its stop, if it has one, and leave the rest of the way as the ships' course."""
    sailed = [
        leg if stop is None else leg._replace(route=leg.route[: stop + 1])
        for leg, stop in zip(legs, stops, strict=True)
    ]
    arrivals = iter(travel(state, [leg for leg in sailed if len(leg.route) > 1], mission, target))
    ships = []
    for leg, part in zip(legs, sailed, strict=True):
        ship = next(arrivals) if len(part.route) > 1 else leg.unit
        ships.append(replace(ship, course=leg.route[len(part.route) :]))
        if ships[-1] != ship:
            state.swap(part.route[-1], ship, ships[-1], leg.number)
    return ships


def _waiting(state: State, zone: str, sort: str = "") -> list[Group]:
    return [g for g in state.units(zone) if g[0].course and sort in ("", _class_of(state, g[0]))]


def _blockades(state: State) -> tuple[str, ...]:
    """The zones where ships are waiting."""
    return state.board.in_order(z for z in state.board.seas if state.units(z) and _waiting(state, z))


@mechanic.step("block.next")
def next_blockade(state: State, actor: str, phase: str) -> None:
    if zones := _blockades(state):
        # Those with the longest way to go first, so that ships on one route are challenged together.
        zone = max(zones, key=lambda each: max(len(ship.course) for ship, _ in _waiting(state, each)))
        state.push(Frame("block.challenge", (actor, phase, zone)), Frame("block.next", (actor, phase)))
        return
    with state.acting(actor, phase):
        blockade.excuse_cut_off_aircraft(state)


@mechanic.step("block.challenge")
def challenge(state: State, actor: str, phase: str, zone: str) -> None:
    owner = _waiting(state, zone)[0][0].power
    demands = _demands(state, owner, zone)
    staying = [group for sort, least in demands.items() for group in _who_stays(state, zone, sort, least)]
    with state.acting(actor, phase):
        _halt(state, zone, staying, BLOCK[next(iter(demands), SURFACE)])
        _sail_on(state, zone)


def _demands(state: State, owner: str, zone: str) -> dict[str, int]:
    """Ask each blocking power how many of each class of ship it halts."""
    fleets = {sort: ships for sort in BLOCK if (ships := _waiting(state, zone, sort))}
    allowed = {sort: allowances(state, ships[0][0], zone) for sort, ships in fleets.items()}
    demands: dict[str, int] = {}
    for blocker in dict.fromkeys(power for powers in allowed.values() for power in powers):
        most = {s: min(allowed[s].get(blocker, 0), size(fleets[s]) - demands.get(s, 0)) for s in fleets}
        wanted = most = {sort: count for sort, count in most.items() if count}
        if is_major(state, blocker):
            passing = force_text(state, _waiting(state, zone))
            wanted = pick(
                state,
                blocker,
                "block",
                f"{owner} is sailing through {zone} with {passing}. How many does {blocker} halt?",
                [{"label": sort, "max": count} for sort, count in most.items()],
                key=BLOCK[next(iter(most), SURFACE)],
                least=0,
                most=sum(most.values()),
                default=most if at_war(state, owner, blocker) else {},
                space=zone,
            )
        for sort, count in wanted.items():
            demands[sort] = demands.get(sort, 0) + count
            state.extend_turn_mark(_HALTS, *[(blocker, zone, sort)] * count)
    return demands


def _who_stays(state: State, zone: str, sort: str, least: int) -> list[Group]:
    def keenness(group: Group) -> tuple[bool, int]:
        profile = state.profile(group[0])
        return not profile.attack or bool(group[0].cargo), profile.cost

    ships = sorted(_waiting(state, zone, sort), key=keenness)
    prompt = f"At least {counted(least, sort)} must stop in {zone}. Which stay behind?"
    return pick_units(
        state,
        ships[0][0].power,
        "halted",
        prompt,
        ships,
        key=WHO_STOPS,
        space=zone,
        default=least,
        least=least,
    )


def _halt(state: State, zone: str, ships: list[Group], key: str) -> None:
    for ship, count in ships:
        stopped = replace(blockade.without_landing_orders(ship), course=())
        state.swap(zone, ship, blockade.halted(state, stopped), count)
        if attacking(state):
            blockade.wreck_plans(state, zone, ship.course[-1])
    if ships:
        blockade.log_blockade(state, zone, ships, key)


def _sail_on(state: State, zone: str, *, unopposed: bool = False) -> None:
    legs = []
    for ship, count in _waiting(state, zone):
        legs.append(Leg(replace(ship, course=()), count, (zone, *ship.course)))
        state.swap(zone, ship, legs[-1].unit, count)
    # As if setting out from here, since this zone has had its say.
    stops = [
        None if unopposed else first_challenge(state, replace(leg.unit, came_from=""), leg.route)
        for leg in legs
    ]
    for leg, ship in zip(legs, _advance(state, legs, stops), strict=True):
        bound = [unit for unit in ship.cargo if unit.target and unit.mission != "assault"]
        for _ in range(leg.number if bound and not ship.course else 0):
            put_ashore(state, leg.route[-1], ship, bound, ship.target)


@mechanic.amend(loose_ends)
def as_if_let_through(base: Callable[..., Iterator[Refusal]], state: State) -> Iterator[Refusal]:
    """An order is judged by where it sends the ships, not by where they wait."""
    if zones := _blockades(state):
        trial = state.trial()
        try:
            for zone in zones:
                _sail_on(trial, zone, unopposed=True)
        except IllegalOrder as unpaid:
            yield Refusal(TOLL, unpaid.reason)
        else:
            yield from loose_ends(trial)
    else:
        yield from base(state)
