"""Ordering atomic strikes by rocket, submarine and bomber.

A bomb that is to be fired has the mission "atomic" and its target, where it stands or aboard its submarine.
A bomber makes a raid, with the bomb as its cargo and as its `target`.
"""

from collections.abc import Callable, Sequence
from typing import Any

from msgspec.structs import replace

from sandbox.engine.asking import further_limits
from sandbox.engine.mechanic import Mechanic
from sandbox.engine.state import Refusal, State
from sandbox.model.errors import IllegalOrder
from sandbox.model.orders import Airlift
from sandbox.model.units import ACTED, Group, Unit
from sandbox.rules import raids, rockets
from sandbox.rules.accounts import log_route
from sandbox.rules.combat.forces import has_trait
from sandbox.rules.movement import airlift
from sandbox.rules.movement.combat_move import may_engage
from sandbox.rules.movement.landing import will_fight
from sandbox.rules.movement.orders import send
from sandbox.rules.movement.routes import Route, attacking, end_ban
from sandbox.rules.relations import allied, enemies_in, is_hostile
from sandbox.rules.wording import force_text
from sandbox.variants.anniversary2.atomic.carrying import (
    BY_BOMBER,
    can_carry,
    carrier_kinds,
    is_armed,
    ready_bomb,
)
from sandbox.variants.anniversary2.atomic.orders import BOMB, AtomicStrike
from sandbox.variants.anniversary2.names import is_island
from sandbox.variants.anniversary2.neutrals.standing import is_divided

mechanic = Mechanic("anniversary2.atomic_aiming")
BOMBER = mechanic.cite("atomic.deliver_bomber")
ROCKET = mechanic.cite("atomic.deliver_rocket")
SUBMARINE = mechanic.cite("atomic.deliver_submarine")
DESTROYER = mechanic.cite("atomic.destroyer_blocks")
TARGETS = mechanic.cite("ruling.atomic_targets")
ROCKET_RULING = mechanic.cite("ruling.atomic_rocket")
AT_SEA = mechanic.cite("ruling.atomic_sea")

MISSION = "atomic"


def target_ban(state: State, space: str) -> Refusal | None:
    """Why no bomb may be aimed there."""
    if space in state.board.seas:
        return None
    if not is_hostile(state, space) or is_divided(state, space):
        return Refusal(
            TARGETS, f"{space} is neither a sea zone nor a territory that {state.power} may attack."
        )
    return None


def is_watched(state: State, zone: str) -> bool:
    return zone in state.board.seas and has_trait(state, enemies_in(state, zone), "detect")


def _by_rocket(state: State, order: AtomicStrike) -> None:
    source, target = order.source, order.target
    bomb = ready_bomb(state, source, ROCKET)
    if not (reach := state.profile(bomb).traits.get("rocket_range")):
        raise state.refuse(ROCKET, f"{state.power} needs Rockets to fire a bomb from the ground.")
    state.enforce(
        rockets.launch_ban(state, source) or rockets.range_ban(state, source, target, reach, ROCKET)
    )
    state.swap(source, bomb, replace(bomb, mission=MISSION, target=target, flags=ACTED))
    text = f"{state.power} aims an atomic rocket from {source} at {target}."
    log_route(state, [(bomb, 1)], [source, target], text, ROCKET, MISSION)


def _by_submarine(state: State, order: AtomicStrike) -> None:
    zone, target = order.source, order.target
    boats = [u for u, _ in state.own_units(zone) if is_armed(u) and can_carry(state, u) and not u.mission]
    if zone not in state.board.seas or not boats:
        reason = (
            f"{state.power} has no submarine in {zone} with a bomb to fire. One is loaded with load_bomb()."
        )
        raise state.refuse(SUBMARINE, reason)
    if target not in state.board.neighbours[zone]:
        raise state.refuse(
            SUBMARINE, f"A submarine fires only into a neighbouring space, which {target} is not."
        )
    [bomb] = boats[0].cargo
    aimed = boats[0].carrying([replace(bomb, mission=MISSION, target=target)]).flagged(ACTED)
    state.swap(zone, boats[0], replace(aimed, mission=MISSION))
    text = f"{state.power} aims the atomic bomb of a submarine in {zone} at {target}."
    log_route(state, [(bomb, 1)], [zone, target], text, SUBMARINE, MISSION)
    if is_watched(state, zone):
        state.log("warning", f"The enemy destroyer in {zone} will cancel the launch.", DESTROYER, space=zone)


def _by_bomber(state: State, order: AtomicStrike) -> None:
    source = order.source
    bomb = ready_bomb(state, source, BOMBER)
    if not (kinds := carrier_kinds(state, "air")):
        raise state.refuse(BOMBER, f"{state.power} needs Heavy Bombers to drop a bomb.")
    if not airlift.idle_planes(state, source, kinds):
        raise state.refuse(BY_BOMBER, f"{state.power} has no bomber that has stood in {source} all turn.")
    send(
        state,
        airlift.board(state, [(bomb, 1)], Airlift((), source, order.target, order.via), kinds),
        "raid",
        BOMB,
    )


_WAYS: dict[str, Callable[[State, AtomicStrike], None]] = {
    "rocket": _by_rocket,
    "bomber": _by_bomber,
    "submarine": _by_submarine,
}


def ways_from(state: State, source: str) -> list[str]:
    """The means of delivery that the mover has for a bomb in this space."""
    if source in state.board.seas:
        return ["submarine"]
    fires = "rocket_range" in state.profile(Unit(state.power, BOMB)).traits
    return ["rocket"] * fires + ["bomber"] * bool(carrier_kinds(state, "air"))


@mechanic.order(AtomicStrike, "combat_move")
def atomic_strike(state: State, order: AtomicStrike) -> None:
    state.enforce(target_ban(state, order.target))
    ways = [order.by] if order.by else ways_from(state, order.source)
    if not ways:
        ready_bomb(state, order.source, BOMBER)
        raise state.refuse(BOMBER, f"{state.power} needs Heavy Bombers or Rockets to deliver it from there.")
    refusals = []
    for by in ways:
        try:
            _WAYS[by](trial := state.trial(), order)
        except IllegalOrder as refusal:
            refusals.append(refusal)
        else:
            state.adopt(trial)
            _warn_of_friends(state, order.target)
            return
    raise refusals[-1 if airlift.idle_planes(state, order.source, carrier_kinds(state, "air")) else 0]


def _warn_of_friends(state: State, target: str) -> None:
    if target not in state.board.seas:
        return
    islands = [land for land in state.board.land_neighbours[target] if is_island(state, land)]
    friends = [
        (unit, count)
        for space in (target, *islands)
        for unit, count in state.units(space)
        if allied(state, state.power, unit.power) and unit.mission != "raid"
    ]
    if friends:
        text = f"The blast in {target} will also catch its own side's {force_text(state, friends)}."
        state.log("warning", text, AT_SEA, space=target)


@mechanic.amend(further_limits)
def where_the_bombs_are(base: Callable[..., dict[str, Any]], state: State) -> dict[str, Any]:
    if state.phase not in ("combat_move", "noncombat_move"):
        return base(state)
    bombs = [
        space
        for space, holder, _ in state.find((BOMB,))
        if any(u.kind == BOMB and u == u.rested() and state.commands(u) for u in (holder, *holder.cargo))
    ]
    return (
        {**base(state), "bombs": {space: ways_from(state, space) for space in bombs}}
        if bombs
        else base(state)
    )


@mechanic.amend(rockets.launch_ban)
def a_bomb_takes_the_launch(base: Callable[..., Refusal | None], state: State, source: str) -> Refusal | None:
    for unit, _ in state.own_units(source):
        if unit.mission == MISSION:
            return Refusal(
                ROCKET_RULING, f"An atomic rocket from {source} is already aimed at {unit.target}."
            )
    return base(state, source)


def armed_bombers(state: State, space: str) -> list[Group]:
    return [group for group in state.own_units(space) if group[0].mission == "raid" and is_armed(group[0])]


@mechanic.amend(raids.target_ban)
def escorts_follow_the_bomb(
    base: Callable[..., Refusal | None], state: State, space: str, facility: str
) -> Refusal | None:
    escortable = space not in state.board.seas and not facility and armed_bombers(state, space)
    return None if escortable else base(state, space, facility)


@mechanic.amend(raids.raid_ban)
def other_bombers_need_a_complex(
    base: Callable[..., Refusal | None], state: State, unit: Unit, space: str, facility: str
) -> Refusal | None:
    bombs = "raid" in state.profile(unit).traits and not facility
    if bombs and (refusal := raids.target_ban(state, space, state.rules.having("factory")[0])):
        return refusal
    return base(state, unit, space, facility)


@mechanic.amend(end_ban)
def any_sea_zone(
    base: Callable[..., Refusal | None], state: State, unit: Unit, route: Route
) -> Refusal | None:
    """A submarine that then neither fires nor fights keeps the combat move from ending."""
    if unit.cargo and attacking(state) and route[-1] in state.board.seas and can_carry(state, unit):
        return None if is_armed(unit) else base(state, unit, route)
    return base(state, unit, route)


def _without(state: State, zone: str, missions: Sequence[str]) -> State:
    """The position as if those who are there only to deliver a bomb were not."""
    delivering = [
        (unit, count)
        for unit, count in state.units(zone)
        if unit.mission in missions and (unit.mission == MISSION or unit.target == BOMB)
    ]
    if delivering:
        state = state.trial()
        for unit, count in delivering:
            state.remove(zone, unit, count)
    return state


@mechanic.amend(will_fight)
def a_delivery_starts_no_battle(base: Callable[..., bool], state: State, zone: str) -> bool:
    engaged = zone in state.turn_marked("engaged", ())
    return base(_without(state, zone, ("raid",) if engaged else ("raid", MISSION)), zone)


@mechanic.amend(may_engage)
def the_bomber_makes_no_other_attack(base: Callable[..., bool], state: State, zone: str) -> bool:
    return base(_without(state, zone, ("raid",)), zone)
