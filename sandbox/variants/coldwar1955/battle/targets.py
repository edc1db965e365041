"""Step 2: the air battle, and what every other unit aims at."""

from collections.abc import Sequence

from sandbox.engine.mechanic import Mechanic
from sandbox.engine.state import State
from sandbox.model.units import AIRBORNE, STEALTHY, Group, Unit, size
from sandbox.rules.combat.forces import commanders, current
from sandbox.rules.combat.groups import air_units, by_power, set_aim, targets_of
from sandbox.rules.selection import pick_units
from sandbox.rules.wording import counted, force_text, rows
from sandbox.variants.coldwar1955.battle.payloads import payloads_open_to
from sandbox.variants.coldwar1955.battle.sides import AIR, AT_AIR, exposed
from sandbox.variants.coldwar1955.battle.values import air_value, hit_die, printed_value, surface_victims

mechanic = Mechanic("coldwar1955.targets")
TARGETS = mechanic.cite("combat.choose_targets")
AIR_BATTLE = mechanic.cite("combat.air_battle")


def _has_work_below(state: State, side: str, unit: Unit) -> bool:
    if printed_value(state, side, unit):
        return bool(targets_of(state, side, surface_victims(state, unit)))
    return bool(payloads_open_to(state, side, unit))


def _edge_in_the_air(state: State, side: str, unit: Unit) -> int:
    """How much better it fires at air units than at the surface. A payload is worth any die."""
    return air_value(state, side, unit) - (printed_value(state, side, unit) or hit_die(state) + 1)


def _enough(state: State, side: str, groups: Sequence[Group], committed: Sequence[Group]) -> int:
    """How many of these, best first, should join those committed to make the expected hits suffice."""
    wanted = hit_die(state) * size(targets_of(state, side, {AIR}))
    wanted -= sum(air_value(state, side, unit) * count for unit, count in committed)
    number = 0
    for unit, count in groups:
        if wanted > 0 and _edge_in_the_air(state, side, unit) >= 0:
            value = air_value(state, side, unit)
            joining = min(count, -(-wanted // value))
            number, wanted = number + joining, wanted - joining * value
    return number


def _split(state: State, side: str, groups: Sequence[Group]) -> tuple[list[Group], list[Group]]:
    """Those with nothing else to do, and those with a choice, the best in the air first."""
    torn = [group for group in groups if _has_work_below(state, side, group[0])]
    torn.sort(key=lambda group: -_edge_in_the_air(state, side, group[0]))
    return [group for group in groups if group not in torn], torn


def _air_battle(state: State, side: str, enemies: int) -> list[Group]:
    planes, space = air_units(state, side), current(state).space
    committed, torn = _split(state, side, planes)
    seen = size(group for group in planes if not group[0].flags & STEALTHY)
    least = max(0, min(seen, enemies) - size(committed))
    return committed + pick_units(
        state,
        commanders(state, side)[0],
        "air_battle",
        f"Which aircraft fight the {counted(enemies, 'enemy air unit')} over {space}? The rest attack below.",
        torn,
        key=AIR_BATTLE,
        space=space,
        default=max(least, _enough(state, side, torn, committed)),
        least=least,
    )


@mechanic.step("choose_targets")
def choose_targets(state: State, side: str) -> None:
    if not (enemies := targets_of(state, side, {AIR})):
        return
    space, aiming = current(state).space, _air_battle(state, side, size(enemies))
    below = [g for g in exposed(state, side) if not g[0].flags & AIRBORNE and air_value(state, side, g[0])]
    for power, groups in by_power(below).items():
        idle, torn = _split(state, side, groups)
        aiming += idle
        prompt = f"Which units in {space} aim at {force_text(state, enemies)}, and not at the surface?"
        usual = _enough(state, side, torn, aiming)
        aiming += pick_units(state, power, "targets", prompt, torn, key=TARGETS, space=space, default=usual)
    set_aim(state, aiming, AT_AIR)
    for power, groups in by_power(aiming).items():
        text = f"{power} aims {force_text(state, groups)} at air units."
        state.log("targets", text, TARGETS, power=power, space=space, units=rows(groups))
