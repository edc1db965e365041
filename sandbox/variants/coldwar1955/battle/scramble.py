"""Step 1: defending aircraft take to the air, unless stealth gives them no warning."""

from collections.abc import Callable, Sequence

from msgspec.structs import replace

from sandbox.engine.mechanic import Mechanic
from sandbox.engine.state import State
from sandbox.model.units import ACTED, AIRBORNE, BLOODED, STEALTHY, Group, Unit, size, stacked
from sandbox.rules.combat.battle import clear_the_decks, on_battle_board
from sandbox.rules.combat.forces import ATTACKER, DEFENDER, current, force
from sandbox.rules.combat.groups import air_units, by_power, having, in_domain, set_flags
from sandbox.rules.movement.routes import runway_ban
from sandbox.rules.relations import allied
from sandbox.rules.selection import first, pick_units
from sandbox.rules.wording import force_text, rows
from sandbox.variants.coldwar1955.core.diplomacy import is_major
from sandbox.variants.coldwar1955.core.land import has_tech, operative

mechanic = Mechanic("coldwar1955.scramble")
SCRAMBLE = mechanic.cite("combat.scramble")
STEALTH = mechanic.cite("ruling.stealth_scope")

_WITHOUT_BASE = 6
_WITH_BASE = 18
_STEALTH = {
    "fighter": "stealth_air_domination_fighter",
    "attack_aircraft": "stealth_attack_aircraft",
    "bomber": "stealth_bomber",
}


@mechanic.amend(clear_the_decks)
def only_by_scrambling(base: Callable[..., None], state: State) -> None:
    """Aircraft stay aboard until step 1."""


@mechanic.amend(on_battle_board)
def attacking_aircraft_are_airborne(base: Callable[..., Unit], state: State, unit: Unit) -> Unit:
    return base(state, unit).flagged(AIRBORNE if state.rules.domain[unit.kind] == "air" else 0)


@mechanic.step("already_airborne")
def already_airborne(state: State) -> None:
    """Defending aircraft that flew in this turn, or have left their decks, need not scramble."""
    at_sea, planes = current(state).kind == "sea", in_domain(state, force(state, DEFENDER), "air")
    set_flags(state, [g for g in planes if at_sea or g[0].flags & ACTED or g[0].mission], AIRBORNE)


def _has_stealth(state: State, unit: Unit) -> bool:
    return unit.kind in _STEALTH and has_tech(state, unit.power, _STEALTH[unit.kind])


@mechanic.step("stealth")
def cloak(state: State, side: str) -> None:
    planes, space = air_units(state, side), current(state).space
    unseen = [group for group in planes if not group[0].flags & BLOODED]
    if unseen and all(_has_stealth(state, unit) for unit, _ in planes):
        set_flags(state, unseen, STEALTHY)
        text = f"Nothing can fire at {force_text(state, unseen)} over {space} this round."
        state.log("targets", text, STEALTH, power=unseen[0][0].power, space=space, units=rows(unseen))


def able_to_scramble(state: State) -> list[Group]:
    defenders, space = force(state, DEFENDER), current(state).space
    if current(state).kind == "sea":
        aboard = stacked(
            (plane, count) for ship, count in defenders if not ship.damage for plane in ship.cargo
        )
        return having(state, aboard, "scrambles")
    grounded = [group for group in having(state, defenders, "scrambles") if not group[0].flags & AIRBORNE]
    return [group for group in grounded if not runway_ban(state, group[0], space)]


def _limit(state: State, ready: Sequence[Group]) -> int:
    if current(state).kind == "sea":
        return size(ready)
    base = operative(state, current(state).space, "air_base")
    return (
        _WITH_BASE - base.damage if base and allied(state, base.power, ready[0][0].power) else _WITHOUT_BASE
    )


def _launch(state: State, plane: Unit) -> None:
    """Its carrier notes it, to take it back after the battle."""
    space = current(state).space
    ship = next(ship for ship, _ in force(state, DEFENDER) if plane in ship.cargo and not ship.damage)
    cargo = list(ship.cargo)
    cargo.remove(plane)
    state.swap(space, ship, replace(ship.carrying(cargo), aloft=tuple(sorted((*ship.aloft, plane)))))
    state.add(space, plane)


@mechanic.step("scramble")
def scramble(state: State) -> None:
    ready, raiders, space = able_to_scramble(state), air_units(state, ATTACKER), current(state).space
    if not ready or not force(state, ATTACKER) or any(unit.flags & STEALTHY for unit, _ in raiders):
        return
    room = _limit(state, ready)
    # Fighters go first against aircraft, and attack aircraft against the rest.
    ready.sort(key=lambda group: state.profile(group[0]).defense * (1 if raiders else -1))
    for power, planes in sorted(by_power(ready).items(), key=lambda item: is_major(state, item[0])):
        rising = first(planes, room)
        if is_major(state, power):
            prompt = (
                f"Scramble any aircraft in {space}? They face {force_text(state, force(state, ATTACKER))}."
            )
            rising = pick_units(
                state, power, "scramble", prompt, planes, key=SCRAMBLE, space=space, default=room, most=room
            )
        for plane, count in rising if current(state).kind == "sea" else ():
            for _ in range(count):
                _launch(state, plane)
        set_flags(state, rising, AIRBORNE)
        room -= size(rising)
        if rising:
            text = f"{power} scrambles {force_text(state, rising)} in {space}."
            state.log("intercept", text, SCRAMBLE, power=power, space=space, units=rows(rising))
