"""The armies of the minors that the mover commands."""

from collections.abc import Iterator, Mapping
from typing import Any

from sandbox.engine.state import State
from sandbox.model.units import Group, size, stacked
from sandbox.rules.relations import allied, at_war
from sandbox.tactics.estimate import estimate
from sandbox.tactics.sketch import army_of
from sandbox.variants.coldwar1955.statecraft.minors import PROXIES, area_of
from sandbox.variants.coldwar1955.statecraft.orders import Command
from sandbox.variants.coldwar1955.statecraft.vietnam import UNITS_PER_TURN

WORRY = 0.15
"""The chance of losing its homeland at which a minor is sent more troops."""


def _foes(state: State, minor: str, space: str) -> list[Group]:
    return [g for g in state.units(space) if not allied(state, minor, g[0].power)]


def _strongest(state: State, minor: str, target: str, most: int) -> list[tuple[str, Group]]:
    """So many of its units that can attack there, by the space that they are in."""
    near = (s for s in area_of(state, minor) if s == target or s in state.board.land_neighbours[target])
    units = [
        (space, (unit, 1))
        for space in near
        for unit, count in state.units(space)
        if unit.power == minor and state.profile(unit).attack and not (unit.flags or unit.came_from)
        for _ in range(count)
    ]
    return sorted(units, key=lambda each: (-state.profile(each[1][0]).attack, each[0] != target))[:most]


def _risk_to(state: State, space: str, holder: str, away: list[Group]) -> float:
    """The chance that a rival proxy takes this space while those units are away."""
    held = stacked([*(g for g in state.units(space) if allied(state, holder, g[0].power)), *away])
    rivals = (p for p in PROXIES if at_war(state, holder, p) and space in area_of(state, p))
    armies = (stacked(g for _, g in _strongest(state, rival, space, UNITS_PER_TURN)) for rival in rivals)
    return max((estimate(state, army, held).capture for army in armies), default=0)


def needs_troops(state: State, minor: str) -> bool:
    """A proxy wants as many as can be given orders, and enough to hold its homeland. Others want all."""
    if minor not in PROXIES:
        return bool(state.position.wars[minor])
    army = size(g for space in area_of(state, minor) for g in state.units(space) if g[0].power == minor)
    return army < UNITS_PER_TURN or _risk_to(state, minor, minor, []) > WORRY


def attacks(state: State, limits: Mapping[str, Any], least_chance: float) -> Iterator[list[Command]]:
    """Each proxy's attack, if it has one at good odds that leaves its homeland safe."""
    for offer in limits["proxies"]:
        minor = offer["minor"]
        for target in offer["area"]:
            foes, owner = _foes(state, minor, target), state.position.owner[target]
            army = _strongest(state, minor, target, offer["orders_left"])
            if not army or not (foes or at_war(state, minor, owner)):
                continue
            odds = estimate(state, stacked(group for _, group in army), foes)
            away = [(unit, -1) for space, (unit, _) in army if space == minor != target]
            # A rival's army that stands in the target is gone if the attack wins.
            exposed = target not in PROXIES and away and _risk_to(state, minor, minor, away) > WORRY
            if odds.capture >= least_chance and not exposed:
                yield [
                    Command(minor, army_of(group for at, group in army if at == source), source, target)
                    for source in dict(army)
                ]
                break
