"""Atomic strikes by rocket, submarine and bomber.

A bomb that is to be fired has the mission "atomic" and its target, where it stands or aboard its submarine.
A bomber makes a raid, with the bomb as its cargo and as its `target`.
"""

from collections.abc import Callable, Iterator, Sequence
from typing import Any

from msgspec.structs import replace

from sandbox.engine.asking import further_limits
from sandbox.engine.mechanic import Mechanic
from sandbox.engine.state import Refusal, State
from sandbox.model.errors import IllegalOrder
from sandbox.model.orders import Airlift
from sandbox.model.position import Battle
from sandbox.model.units import ACTED, Group, Unit, with_cargo
from sandbox.rules import raids, rockets
from sandbox.rules.accounts import log_route
from sandbox.rules.capture import attack_made
from sandbox.rules.combat.antiaircraft import gun_shots
from sandbox.rules.combat.fire import fire
from sandbox.rules.combat.fire_plan import Shot, target_classes
from sandbox.rules.combat.forces import ATTACKER, current, force, has_trait
from sandbox.rules.combat.schedule import Fixture, declared
from sandbox.rules.combat.vouching import only_with
from sandbox.rules.movement import airlift
from sandbox.rules.movement.combat_move import may_engage
from sandbox.rules.movement.landing import will_fight
from sandbox.rules.movement.orders import send
from sandbox.rules.movement.routes import Route, attacking, end_ban
from sandbox.rules.relations import enemies_in, is_hostile
from sandbox.variants.anniversary2.atomic.blast import explode
from sandbox.variants.anniversary2.atomic.carrying import (
    BY_BOMBER,
    can_carry,
    carrier_kinds,
    is_armed,
    ready_bomb,
)
from sandbox.variants.anniversary2.atomic.orders import BOMB, AtomicStrike
from sandbox.variants.anniversary2.neutrals.standing import is_divided
from sandbox.variants.anniversary2.special_ships.gunnery import flak

mechanic = Mechanic("anniversary2.atomic_delivery")
BOMBER = mechanic.cite("atomic.deliver_bomber")
ROCKET = mechanic.cite("atomic.deliver_rocket")
SUBMARINE = mechanic.cite("atomic.deliver_submarine")
DESTROYER = mechanic.cite("atomic.destroyer_blocks")
TARGETS = mechanic.cite("ruling.atomic_targets")
ROCKET_RULING = mechanic.cite("ruling.atomic_rocket")
SUBMARINE_RULING = mechanic.cite("ruling.atomic_submarine")

MISSION = "atomic"
_ARMED = "armed bomber"

mechanic.sequence("battle.atomic", "atomic.fire")
mechanic.insert("battle.raid", "atomic.flak", before="remove_struck")
mechanic.insert("battle.raid", "atomic.drop", before="raid.bomb")


def target_ban(state: State, space: str) -> Refusal | None:
    """Why no bomb may be aimed there."""
    if space in state.board.seas:
        return None
    if not is_hostile(state, space) or is_divided(state, space):
        return Refusal(
            TARGETS, f"{space} is neither a sea zone nor a territory that {state.power} may attack."
        )
    return None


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
    if _is_watched(state, zone):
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
            return
    raise refusals[-1 if airlift.idle_planes(state, order.source, carrier_kinds(state, "air")) else 0]


@mechanic.amend(further_limits)
def where_the_bombs_are(base: Callable[..., dict[str, Any]], state: State) -> dict[str, Any]:
    if state.phase not in ("combat_move", "noncombat_move"):
        return base(state)
    bombs = [
        space
        for space, stack in state.position.units.items()
        if any(u.kind == BOMB and u == u.rested() and state.commands(u) for u, _ in with_cargo(stack))
    ]
    return (
        {**base(state), "bombs": {space: ways_from(state, space) for space in bombs}}
        if bombs
        else base(state)
    )


def _aimed(state: State) -> Iterator[tuple[str, Unit, Unit]]:
    """Each bomb that waits to be fired: its space, the submarine or else the bomb itself, and the bomb."""
    for space, stack in state.position.units.items():
        for unit, _ in stack:
            if unit.mission == MISSION:
                yield from ((space, unit, bomb) for bomb in unit.cargo or (unit,) if bomb.target)


@mechanic.amend(rockets.launch_ban)
def a_bomb_takes_the_launch(base: Callable[..., Refusal | None], state: State, source: str) -> Refusal | None:
    for unit, _ in state.own_units(source):
        if unit.mission == MISSION:
            return Refusal(
                ROCKET_RULING, f"An atomic rocket from {source} is already aimed at {unit.target}."
            )
    return base(state, source)


def _armed_bombers(state: State, space: str) -> list[Group]:
    return [group for group in state.own_units(space) if group[0].mission == "raid" and is_armed(group[0])]


@mechanic.amend(raids.target_ban)
def escorts_follow_the_bomb(
    base: Callable[..., Refusal | None], state: State, space: str, facility: str
) -> Refusal | None:
    escortable = space not in state.board.seas and not facility and _armed_bombers(state, space)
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


@mechanic.amend(declared)
def atomic_strikes_too(base: Callable[..., list[Fixture]], state: State) -> list[Fixture]:
    """A raid that has a bomb with it is flown as part of the atomic strike on its space."""
    others = base(state)
    flown = [each for each in others if each.kind == "raid" and _armed_bombers(state, each.space)]
    targets = dict.fromkeys([*(bomb.target for *_, bomb in _aimed(state)), *(each.space for each in flown)])
    return [*(Fixture(MISSION, space) for space in targets), *(each for each in others if each not in flown)]


def _is_watched(state: State, zone: str) -> bool:
    return zone in state.board.seas and has_trait(state, enemies_in(state, zone), "detect")


@mechanic.step("atomic.fire")
def fire_the_next(state: State) -> None:
    """Rockets and submarines one at a time, and then the bombers."""
    space = current(state).space
    if not (shot := next((each for each in _aimed(state) if each[2].target == space), None)):
        flies = _armed_bombers(state, space) or force(state, ATTACKER, Battle(space, "raid"))
        waits = Fixture("raid", space) in map(Fixture._make, state.turn_marked("battles", ()))
        state.position.battle = Battle(space, "raid") if flies and not waits else None
        state.push(*["battle.raid"] * bool(state.position.battle))
        return
    source, launcher, bomb = shot
    state.push("atomic.fire")
    if _is_watched(state, source):
        state.swap(source, launcher, launcher.carrying([bomb.rested()]))
        state.log("atomic", f"An enemy destroyer cancels the launch in {source}.", DESTROYER, space=source)
        return
    if launcher != bomb:
        state.swap(source, launcher, launcher.carrying(()))
        state.add(source, bomb)
    if space not in state.board.seas:
        attack_made(state, space)
    key = SUBMARINE if launcher != bomb else ROCKET
    state.log("atomic", f"{state.power} fires an atomic bomb from {source} at {space}.", key, space=space)
    explode(state, bomb, source)


@mechanic.step("atomic.flak")
def escort_cruisers_fire(state: State) -> None:
    space = current(state).space
    ships = [group for group in enemies_in(state, space) if "flak" in state.profile(group[0]).traits]
    if ships:
        fire(state, flak(state, ships, force(state, ATTACKER)), ships[0][0].power)


@mechanic.step("atomic.drop")
def drop_the_next(state: State) -> None:
    space = current(state).space
    for bomber, _ in _armed_bombers(state, space)[:1]:
        state.swap(space, bomber, bomber.carrying(()))
        state.add(space, bomber.cargo[0])
        state.log("atomic", f"{state.power} drops an atomic bomb on {space}.", BOMBER, space=space)
        state.push("atomic.drop")
        explode(state, bomber.cargo[0], space)


@mechanic.amend(target_classes)
@only_with(BOMB)
def apart_from_other_bombers(
    base: Callable[..., tuple[str, ...]], state: State, unit: Unit
) -> tuple[str, ...]:
    classes = base(state, unit)
    if unit.mission != "raid" or "raid" not in state.profile(unit).traits:
        return classes
    return (*classes, _ARMED if is_armed(unit) else f"plain {unit.kind}")


@mechanic.amend(gun_shots)
@only_with(BOMB)
def each_bomb_draws_its_own_die(
    base: Callable[..., tuple[Shot, ...]], state: State, aircraft: Sequence[Group], value: int, over: str = ""
) -> tuple[Shot, ...]:
    """Other bombers in the raid cannot take the hit for it. Its dice come last."""
    armed = [group for group in aircraft if is_armed(group[0]) and not over]
    if not armed:
        return base(state, aircraft, value, over)
    others = base(state, [group for group in aircraft if group not in armed], value)
    return (
        *(
            s._replace(victims=frozenset({f"plain {s.kind}"})) if s.kind == armed[0][0].kind else s
            for s in others
        ),
        *(shot._replace(victims=frozenset({_ARMED})) for shot in base(state, armed, value)),
    )
