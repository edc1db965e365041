"""Carrying out atomic strikes: the launch, or the bomber's way through the defences."""

from collections.abc import Callable, Iterator, Sequence

from sandbox.engine.mechanic import Mechanic
from sandbox.engine.state import State
from sandbox.model.position import Battle
from sandbox.model.units import Group, Unit
from sandbox.rules.capture import attack_made
from sandbox.rules.combat.antiaircraft import gun_shots
from sandbox.rules.combat.fire import fire
from sandbox.rules.combat.fire_plan import Shot, target_classes
from sandbox.rules.combat.forces import ATTACKER, current, force
from sandbox.rules.combat.schedule import Fixture, declared
from sandbox.rules.combat.vouching import only_with
from sandbox.rules.relations import enemies_in
from sandbox.variants.anniversary2.atomic.aiming import (
    BOMBER,
    DESTROYER,
    MISSION,
    ROCKET,
    SUBMARINE,
    armed_bombers,
    is_watched,
)
from sandbox.variants.anniversary2.atomic.blast import explode
from sandbox.variants.anniversary2.atomic.carrying import (
    is_armed,
)
from sandbox.variants.anniversary2.atomic.orders import BOMB
from sandbox.variants.anniversary2.special_ships.gunnery import flak

mechanic = Mechanic("anniversary2.atomic_delivery")

_ARMED = "armed bomber"

mechanic.sequence("battle.atomic", "atomic.fire")
mechanic.insert("battle.raid", "atomic.flak", before="remove_struck")
mechanic.insert("battle.raid", "atomic.drop", before="raid.bomb")


def _aimed(state: State) -> Iterator[tuple[str, Unit, Unit]]:
    """Each bomb that waits to be fired: its space, the submarine or else the bomb itself, and the bomb."""
    for space, stack in state.position.units.items():
        for unit, _ in stack:
            if unit.mission == MISSION:
                yield from ((space, unit, bomb) for bomb in unit.cargo or (unit,) if bomb.target)


@mechanic.amend(declared)
def atomic_strikes_too(base: Callable[..., list[Fixture]], state: State) -> list[Fixture]:
    """A raid that has a bomb with it is flown as part of the atomic strike on its space."""
    others = base(state)
    flown = [each for each in others if each.kind == "raid" and armed_bombers(state, each.space)]
    targets = dict.fromkeys([*(bomb.target for *_, bomb in _aimed(state)), *(each.space for each in flown)])
    return [*(Fixture(MISSION, space) for space in targets), *(each for each in others if each not in flown)]


@mechanic.step("atomic.fire")
def fire_the_next(state: State) -> None:
    """Rockets and submarines one at a time, and then the bombers."""
    space = current(state).space
    if not (shot := next((each for each in _aimed(state) if each[2].target == space), None)):
        flies = armed_bombers(state, space) or force(state, ATTACKER, Battle(space, "raid"))
        waits = Fixture("raid", space) in map(Fixture._make, state.turn_marked("battles", ()))
        state.position.battle = Battle(space, "raid") if flies and not waits else None
        state.push(*["battle.raid"] * bool(state.position.battle))
        return
    source, launcher, bomb = shot
    state.push("atomic.fire")
    if is_watched(state, source):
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
    for bomber, _ in armed_bombers(state, space)[:1]:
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
