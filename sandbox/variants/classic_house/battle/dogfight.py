"""Sharing out each side's aircraft between the dogfight and ground assaults."""

from sandbox.engine.mechanic import Mechanic
from sandbox.engine.state import State
from sandbox.model.units import Group, size
from sandbox.rules.combat.fire_plan import strength
from sandbox.rules.combat.forces import commanders, current, force, other
from sandbox.rules.combat.groups import air_units, set_aim, without
from sandbox.rules.selection import pick_units
from sandbox.rules.wording import counted, force_text, rows
from sandbox.variants.classic_house.battle.parts import (
    ASSAULT,
    DOGFIGHT,
    LURKER,
    PARKED,
    SHIP,
    TROOPS,
    standing_targets,
)

mechanic = Mechanic("classic_house.dogfight")
COMMIT = mechanic.cite("dogfight.commit")


def _assaulting(state: State, side: str, planes: list[Group], enemies: int) -> list[Group]:
    """By default the paratroops go in, and every armed aircraft that is not needed to match an enemy."""
    battle, surplus = current(state), size(planes) - enemies
    loaded = [group for group in planes if group[0].cargo and battle.kind == "land"]
    targets = standing_targets(state, side, {TROOPS, SHIP, LURKER, PARKED})
    if surplus <= 0 or not (targets or loaded):
        return []
    armed = [group for group in planes if targets and strength(state, battle, side, group[0])]
    armed.sort(key=lambda group: state.profile(group[0]).cost)
    least = int(not enemies and size(planes) == size(force(state, side)))
    above = (
        f"fight {counted(enemies, 'enemy aircraft', 'enemy aircraft')}"
        if enemies
        else "hold off, out of reach"
    )
    return pick_units(
        state,
        commanders(state, side)[0],
        "ground_assault",
        f"Which aircraft make a ground assault in {battle.space}? The rest {above}.",
        [*loaded, *armed, *without(planes, loaded + armed)],
        key=COMMIT,
        space=battle.space,
        default=max(least, size(loaded) + max(0, size(armed) - enemies)),
        least=least,
        most=surplus,
    )


@mechanic.step("assign_aircraft")
def assign_aircraft(state: State, side: str) -> None:
    if not (planes := air_units(state, side)):
        return
    enemies, power = size(air_units(state, other(side))), commanders(state, side)[0]
    below = _assaulting(state, side, planes, enemies)
    above = without(planes, below)
    set_aim(state, below, ASSAULT)
    set_aim(state, above, DOGFIGHT)
    duties = (
        (above, "to the dogfight" if enemies else "into a holding pattern"),
        (below, "on a ground assault"),
    )
    sent = " and ".join(f"{force_text(state, groups)} {duty}" for groups, duty in duties if groups)
    state.log(
        "targets",
        f"{power} sends {sent}.",
        COMMIT,
        power=power,
        space=current(state).space,
        units=rows(planes),
    )
