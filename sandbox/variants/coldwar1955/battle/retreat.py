"""Step 10: each attacking power may withdraw any of its units."""

from collections.abc import Callable, Sequence

from msgspec.structs import replace

from sandbox.engine.asking import choose
from sandbox.engine.mechanic import Mechanic
from sandbox.engine.state import State
from sandbox.model.position import Frame
from sandbox.model.units import (
    AIRBORNE,
    BLOODED,
    COMMITTED,
    EMPTIED,
    WITHDRAWN,
    Group,
    Unit,
    size,
)
from sandbox.rules.combat.forces import ATTACKER, DEFENDER, amend_battle, current, force
from sandbox.rules.combat.groups import in_domain
from sandbox.rules.combat.retreat import (
    AIR_WITHDRAWS,
    PRESS_ON,
    RETREAT,
    RETREAT_TO,
    WITHDRAW_AIRCRAFT,
    fall_back,
    log_retreat,
)
from sandbox.rules.combat.schedule import outstanding
from sandbox.rules.decrees import standing_orders
from sandbox.rules.movement import decks
from sandbox.rules.movement.routes import Route, end_ban, entry_ban
from sandbox.rules.movement.search import flights
from sandbox.rules.relations import allied, blocks, is_friendly
from sandbox.rules.selection import pick_units
from sandbox.rules.turns import turn_opened
from sandbox.rules.wording import force_text, moves_left

mechanic = Mechanic("coldwar1955.retreat")

SOME = "retreat some units"
STAY = "stay"


@mechanic.amend(turn_opened)
def note_fleets(base: Callable[..., None], state: State) -> None:
    """Whose warships lay in which zone before anything moved."""
    base(state)
    fleets = (
        (zone, unit.power)
        for zone, stack in state.position.units.items()
        if zone in state.board.seas
        for unit, _ in stack
        if blocks(state, unit)
    )
    state.mark_turn("opening fleets", tuple(dict.fromkeys(fleets)))


def _is_refuge(state: State, space: str) -> bool:
    """Friendly to the acting power since the turn opened, and with no battle to come."""
    if space == current(state).space or any(fixture.space == space for fixture in outstanding(state)):
        return False
    if space not in state.board.seas:
        return is_friendly(state, space) and allied(state, state.power, state.position.opening[space])
    fleets = [power for zone, power in state.turn_marked("opening fleets", ()) if zone == space]
    fleets += [unit.power for unit, _ in state.units(space) if blocks(state, unit)]
    return all(allied(state, state.power, power) for power in fleets)


def _refuges(state: State, groups: Sequence[Group]) -> list[str]:
    """Where these surface units may all go: back the way they came first."""
    battle = current(state)
    around = state.board.sea_neighbours if battle.kind == "sea" else state.board.land_neighbours
    found = [
        there
        for there in around[battle.space]
        if groups
        and _is_refuge(state, there)
        and not any(entry_ban(state, unit, battle.space, there) for unit, _ in groups)
    ]
    return sorted(found, key=lambda there: there not in battle.entries)


def _flights(state: State, plane: Unit) -> dict[str, Route]:
    """Where an aircraft may go, the nearest that it could land in first."""
    routes = flights(state, plane, current(state).space, moves_left(state, plane))

    def is_no_landing(there: str) -> bool:
        if there not in state.board.seas:
            return bool(end_ban(state, plane, routes[there]))
        return not decks.room_for(state, there, plane, decks.hosts_of(state, plane.power, there))

    return {
        there: routes[there]
        for there in sorted(filter(lambda s: _is_refuge(state, s), routes), key=is_no_landing)
    }


def _can_fly_off(state: State, plane: Unit) -> bool:
    routes = flights(state, plane, current(state).space, moves_left(state, plane))
    return any(_is_refuge(state, there) for there in routes)


def free_to_leave(state: State, power: str) -> list[Group]:
    with state.acting(power):
        return [
            (unit, count)
            for unit, count in force(state, ATTACKER)
            if unit.power == power
            and not unit.flags & COMMITTED
            and (_can_fly_off(state, unit) if unit.flags & AIRBORNE else _refuges(state, [(unit, count)]))
        ]


def offers(state: State, stay: str = PRESS_ON, *, leave: bool = False) -> list[Frame]:
    """The steps that ask each attacking power. `leave` makes going the default."""
    return [Frame("retreat.offer", (power, stay, leave)) for power in current(state).attacking]


@mechanic.step("retreat.offer")
def offer_retreat(state: State, power: str, stay: str, leave: bool) -> None:
    battle, attackers, free = current(state), force(state, ATTACKER), free_to_leave(state, power)
    aircraft = in_domain(state, free, "air")
    others = [group for group in free if group not in aircraft]
    if not (others if stay == STAY else free):
        return
    with state.acting(power):
        ways = [RETREAT_TO + there for there in _refuges(state, others)]
        ways += [WITHDRAW_AIRCRAFT] * bool(aircraft) + [SOME] * (size(free) > 1)
        orders = standing_orders(state, power)
        leave = leave or 0 < orders.retreat_after <= battle.round or size(attackers) <= orders.retreat_at
        standing = f"{force_text(state, attackers)} against {force_text(state, force(state, DEFENDER))}"
        prompt = f"{battle.space}, after round {battle.round}: {standing}. {stay.capitalize()}?"
        usual = ways[0] if leave else stay
        way = choose(
            state, power, "retreat", prompt, [stay, *ways], key=RETREAT, default=usual, space=battle.space
        )
        if way == SOME:
            _retreat_some(state, free)
            state.push(Frame("retreat.offer", (power, stay, False)))
        elif way != stay:
            if way != WITHDRAW_AIRCRAFT:
                fall_back(state, others, way.removeprefix(RETREAT_TO))
            _fly_off(state, aircraft)
    if way != stay:
        amend_battle(state, retreated=not force(state, ATTACKER))


def _retreat_some(state: State, free: Sequence[Group]) -> None:
    space = current(state).space
    prompt = f"Which units retreat together from {space}? Others may follow, to the same or another space."
    going = pick_units(
        state, state.power, "retreat_units", prompt, free, key=RETREAT, space=space, default=1, least=1
    )
    aircraft = in_domain(state, going, "air")
    if others := [group for group in going if group not in aircraft]:
        if not (refuges := _refuges(state, others)):
            raise state.refuse(
                RETREAT, f"No space next to {space} is open to all of {force_text(state, others)}."
            )
        prompt = f"Where do {force_text(state, others)} retreat to?"
        fall_back(
            state, others, choose(state, state.power, "retreat_to", prompt, refuges, key=RETREAT, space=space)
        )
    _fly_off(state, aircraft)


def _fly_off(state: State, aircraft: Sequence[Group]) -> None:
    """Aircraft with the same choices go together."""
    space, alike = current(state).space, dict[tuple[str, ...], list[Group]]()
    for group in aircraft:
        alike.setdefault(tuple(_flights(state, group[0])), []).append(group)
    for refuges, groups in alike.items():
        prompt = (
            f"Where does the flight of {force_text(state, groups)} from {space} end? It may move on later."
        )
        refuge = choose(state, state.power, "retreat_to", prompt, refuges, key=AIR_WITHDRAWS, space=space)
        route = _flights(state, groups[0][0])[refuge]
        for plane, count in groups:
            state.remove(space, plane, count)
            flown = replace(plane, spent=plane.spent + len(route) - 1)
            state.add(refuge, flown.unflagged(AIRBORNE | BLOODED | EMPTIED).flagged(WITHDRAWN), count)
        log_retreat(state, groups, route, AIR_WITHDRAWS)
