"""What the open question tells a form or a bot about the strikes that the acting power could declare."""

from collections.abc import Callable, Iterator
from typing import Any

from sandbox.engine.asking import further_limits
from sandbox.engine.mechanic import Mechanic
from sandbox.engine.state import State
from sandbox.model.units import Unit
from sandbox.rules.relations import enemies_in, is_hostile
from sandbox.variants.coldwar1955.core.effects import in_force
from sandbox.variants.coldwar1955.strikes import launchers, rights
from sandbox.variants.coldwar1955.strikes.declaring import fires_in_battle, ready_for
from sandbox.variants.coldwar1955.strikes.responding import has_acted
from sandbox.variants.coldwar1955.strikes.weapons import usable

mechanic = Mechanic("coldwar1955.strike_offers")


def weapons_free(state: State) -> dict[str, int]:
    """The weapons that the acting power may fire in this phase."""
    if state.phase == "second_strike":
        held = rights.replies_left(state, state.power) == 0
    else:
        held = bool(in_force(state, state.power, "start a nuclear attack"))
    return {} if held else usable(state, state.power)


def _targets(state: State, unit: Unit, space: str, among: list[str], nuclear: bool) -> list[str]:
    if not (among and launchers.range_of(state, unit, nuclear)):
        return []
    if launchers.launcher_ban(state, unit, space, nuclear):
        return []
    near = launchers.in_range(state, unit, space, among, nuclear)
    return ready_for(state, unit, space, near)


def _launchers(state: State, enemy_spaces: list[str], armed: bool) -> Iterator[dict[str, Any]]:
    second = state.phase == "second_strike"
    located = [strike.source for strike in rights.batteries_located(state, state.power)]
    for space, own in state.own_forces().items():
        for unit, count in own:
            if unit.kind not in launchers.KINDS:
                continue
            if space in enemy_spaces and not fires_in_battle(state, unit.power, unit.kind):
                continue
            open_to_shells = enemy_spaces if not second else located if unit.kind == launchers.ROCKETS else []
            shell = _targets(state, unit, space, open_to_shells, nuclear=False)
            nuke = _targets(state, unit, space, enemy_spaces if armed else [], nuclear=True)
            if shell or nuke:
                yield {"space": space, "unit": unit.kind, "count": count, "shell": shell, "nuke": nuke}


@mechanic.amend(further_limits)
def strikes_on_offer(base: Callable[..., dict[str, Any]], state: State) -> dict[str, Any]:
    if state.phase not in ("combat_move", "second_strike"):
        return base(state)
    weapons = weapons_free(state)
    enemy_spaces = [
        space
        for space in (state.board.spaces if state.position.wars[state.power] else ())
        if (is_hostile(state, space) or enemies_in(state, space))
        and not launchers.target_ban(state, state.power, space, nuclear=False)
    ]
    bombers = [
        {"space": space, "unit": unit.kind, "count": count}
        for space, own in (state.own_forces().items() if weapons and enemy_spaces else ())
        for unit, count in own
        if "payload" in state.profile(unit).traits and not (has_acted(unit) or unit.cargo)
    ]
    return {
        **base(state),
        "weapons": weapons,
        "enemy_spaces": enemy_spaces,
        "launchers": list(_launchers(state, enemy_spaces, bool(weapons))) if enemy_spaces else [],
        "bombers": bombers,
    }
