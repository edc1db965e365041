"""Steps 5 and 6: fire at air units and at the surface. Also the shells that meet an invasion."""

from collections.abc import Sequence

from sandbox.engine.mechanic import Mechanic
from sandbox.engine.state import State
from sandbox.model.position import Frame
from sandbox.model.units import AIRBORNE, HIT, STRUCK, Group, Unit, size
from sandbox.rules.combat.fire_plan import HIT_ROLL, Shot, Volley, arranged, kinds_in
from sandbox.rules.combat.forces import ATTACKER, DEFENDER, current, force, other
from sandbox.rules.combat.groups import by_power, has, targets_of
from sandbox.variants.coldwar1955.battle.hits import Salvo, let_fly, picked_hits
from sandbox.variants.coldwar1955.battle.sides import AIR, AT_AIR, GUNS, exposed
from sandbox.variants.coldwar1955.battle.values import (
    Rated,
    air_value,
    hit_die,
    surface_values,
    surface_victims,
)
from sandbox.variants.coldwar1955.core.land import has_tech

mechanic = Mechanic("coldwar1955.gunfire")
FIRE_AT_AIR = mechanic.cite("combat.fire_at_air")
SADARM = mechanic.cite("tech.sadarm")

_SADARM_LIMIT = 5
_STEALTH_VICTIMS = 2
_SEEKERS = {"alarm": 1, "inertial_navigation_system": 2, "anti_radiation_missile": 3}


def _manner(state: State, side: str, unit: Unit) -> tuple[str, bool, bool, int]:
    """How a unit's surface hits are assigned: the power whose technology says so, then as in a `Salvo`."""
    power = unit.power
    if has(state, unit, "submarine") and has_tech(state, power, "hunter_killer_submarine"):
        return power, True, False, 0
    if unit.kind == "rocket_artillery" and has_tech(state, power, "hot_atgm"):
        armoured = any(state.profile(enemy).hits > 1 for enemy, _ in force(state, other(side)))
        return power if armoured else "", False, armoured, 0
    ratio = next((n for technology, n in _SEEKERS.items() if has_tech(state, power, technology)), 0)
    if ratio and unit.flags & AIRBORNE and targets_of(state, side, {GUNS}):
        return power, False, False, ratio
    return "", False, False, 0


def surface_salvos(
    state: State, side: str, firing: Sequence[Group], name: str, key: str, verb: str
) -> list[Salvo]:
    """Units with nothing that they could hit do not roll."""
    alike: dict[tuple[str, bool, bool, int], list[Rated]] = {}
    for row in surface_values(state, side, firing):
        if targets_of(state, side, surface_victims(state, row[0])):
            alike.setdefault(_manner(state, side, row[0]), []).append(row)
    salvos = []
    for number, ((power, picks, outright, seeks), rows) in enumerate(alike.items(), 1):
        shots = arranged(state, (Shot(u.kind, n, value, surface_victims(state, u)) for u, n, value in rows))
        purpose = f"{name} {number}" if power else name
        volley = Volley(purpose, side, shots, key, verb=verb, sides=hit_die(state))
        salvos.append(Salvo(volley, next(iter(by_power(row[:2] for row in rows))), picks, outright, seeks))
    return salvos


@mechanic.step("fire_at_surface")
def fire_at_surface(state: State, side: str) -> None:
    firing = [group for group in exposed(state, side) if not group[0].aim]
    verb = "attacks" if side == ATTACKER else "defends"
    let_fly(state, side, surface_salvos(state, side, firing, side, HIT_ROLL, verb), HIT)


def _needs_no_die(state: State, unit: Unit) -> bool:
    return unit.kind == "fighter" and has_tech(state, unit.power, "stealth_air_domination_fighter")


@mechanic.step("fire_at_air")
def fire_at_air(state: State, side: str) -> None:
    firing = [group for group in force(state, side) if group[0].aim == AT_AIR]
    if not firing or not targets_of(state, side, {AIR}):
        return
    if rolling := [group for group in firing if not _needs_no_die(state, group[0])]:
        shots = arranged(
            state, (Shot(u.kind, n, air_value(state, side, u), frozenset({AIR})) for u, n in rolling)
        )
        volley = Volley(
            f"{side} at air", side, shots, FIRE_AT_AIR, verb="fires at aircraft", sides=hit_die(state)
        )
        let_fly(state, side, [Salvo(volley, next(iter(by_power(rolling))))], HIT)
    for power, fighters in by_power(group for group in firing if group not in rolling).items():
        victims = _STEALTH_VICTIMS * (1 if state.option("stealth_two_per_round") else size(fighters))
        state.push(picked_hits(side, power, (((AIR,), victims),), HIT))


@mechanic.step("sadarm")
def meet_the_invasion(state: State) -> None:
    pieces = size(
        (unit, count)
        for unit, count in force(state, DEFENDER)
        if unit.kind == "rocket_artillery" and has_tech(state, unit.power, "sadarm")
    )
    troops = tuple(sorted(kinds_in(state, "land")))
    if pieces and targets_of(state, DEFENDER, troops):
        space, losses = current(state).space, min(pieces, _SADARM_LIMIT)
        state.log(
            "targets", f"SADARM shells take {losses} of those that invade {space}.", SADARM, space=space
        )
        state.push(Frame("battle.losses", (ATTACKER, ((troops, losses),), STRUCK, SADARM, True)))
