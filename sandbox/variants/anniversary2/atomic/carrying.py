"""Moving bombs: as an AA gun does, in a heavy bomber, or aboard a super submarine."""

from collections.abc import Callable

from sandbox.engine.mechanic import Mechanic
from sandbox.engine.state import Refusal, State
from sandbox.model.units import ACTED, DONE, Unit, census
from sandbox.rules.accounts import log_route
from sandbox.rules.movement import airlift
from sandbox.rules.movement.routes import attacking, start_ban
from sandbox.rules.wording import cargo_note, notes_on
from sandbox.variants.anniversary2.atomic.orders import BOMB, LoadBomb

mechanic = Mechanic("anniversary2.atomic_movement")
ON_THE_GROUND = mechanic.cite("atomic.move_ground")
BY_BOMBER = mechanic.cite("atomic.move_bomber")
BY_SUBMARINE = mechanic.cite("atomic.move_submarine")


def can_carry(state: State, unit: Unit) -> bool:
    return "bomb_bay" in state.profile(unit).traits


def is_armed(unit: Unit) -> bool:
    return any(each.kind == BOMB for each in unit.cargo)


def carrier_kinds(state: State, domain: str) -> list[str]:
    kinds = (kind for kind, own in state.rules.domain.items() if own == domain)
    return [kind for kind in kinds if can_carry(state, Unit(state.power, kind))]


def ready_bomb(state: State, territory: str, key: str) -> Unit:
    """One of the mover's bombs that has stood in this territory since the turn began, or a refusal."""
    bombs = [unit for unit, _ in state.own_units(territory) if unit.kind == BOMB]
    if not bombs:
        raise state.refuse(key, f"{state.power} has no atomic bomb in {territory}.")
    if not (ready := [bomb for bomb in bombs if bomb == bomb.rested()]):
        raise state.refuse(key, f"The atomic bomb in {territory} has been moved or given orders this turn.")
    return ready[0]


@mechanic.amend(start_ban)
def only_in_noncombat(
    base: Callable[..., Refusal | None], state: State, unit: Unit, space: str
) -> Refusal | None:
    if unit.kind == BOMB and attacking(state):
        return Refusal(ON_THE_GROUND, "in the combat move a bomb can only be used in an atomic strike.")
    return base(state, unit, space)


@mechanic.amend(airlift.seats)
def room_for_a_bomb(base: Callable[..., int], state: State, plane: Unit) -> int:
    return base(state, plane) or int(state.rules.domain[plane.kind] == "air" and can_carry(state, plane))


@mechanic.amend(airlift.passenger_kinds)
def bombs_too(base: Callable[..., tuple[str, ...]], state: State) -> tuple[str, ...]:
    return (*base(state), BOMB) if carrier_kinds(state, "air") else base(state)


@mechanic.amend(airlift.flight_ban)
def ferrying_takes_a_heavy_bomber(
    base: Callable[..., Refusal | None], state: State, plane: Unit, source: str, target: str
) -> Refusal | None:
    refusal = base(state, plane, source, target)
    if refusal or attacking(state) or can_carry(state, plane):
        return refusal
    return Refusal(BY_BOMBER, "In the noncombat move only a heavy bomber carries cargo, and only a bomb.")


@mechanic.order(LoadBomb, "combat_move", "noncombat_move")
def load_bomb(state: State, order: LoadBomb) -> None:
    source, coast = order.source, state.board.sea_neighbours[order.source]
    bomb = ready_bomb(state, source, BY_SUBMARINE)
    if not (kinds := carrier_kinds(state, "sea")):
        raise state.refuse(BY_SUBMARINE, f"{state.power} needs Super Submarines to put a bomb aboard one.")
    if order.zone and order.zone not in coast:
        raise state.refuse(BY_SUBMARINE, f"{source} does not border {order.zone}.")
    boats = [
        (zone, boat)
        for zone in ([order.zone] if order.zone else coast)
        for boat, _ in state.own_units(zone)
        if boat.kind in kinds and not (boat.cargo or boat.came_from or boat.flags & (ACTED | DONE))
    ]
    if not boats:
        where = f"in {order.zone}" if order.zone else f"off {source}"
        raise state.refuse(BY_SUBMARINE, f"{state.power} has no empty submarine that began the turn {where}.")
    zone, boat = boats[0]
    state.remove(source, bomb)
    state.swap(zone, boat, boat.carrying([bomb]))
    text = f"{state.power} loads an atomic bomb from {source} onto a submarine in {zone}."
    log_route(state, [(bomb, 1)], [source, zone], text, BY_SUBMARINE, "load")


@mechanic.amend(notes_on)
def and_a_submarines_bomb(base: Callable[..., tuple[str, ...]], state: State, unit: Unit) -> tuple[str, ...]:
    notes, traits = base(state, unit), state.profile(unit).traits
    if "submarine" in traits and (unit.cargo or "bomb_bay" in traits):
        return (*notes, cargo_note(state.rules.data, census((each, 1) for each in unit.cargo)))
    return notes
