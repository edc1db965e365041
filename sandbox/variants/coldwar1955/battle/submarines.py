"""Step 3: submarines strike first or submerge, unless destroyers pin them."""

from collections.abc import Sequence

from sandbox.engine.mechanic import Mechanic
from sandbox.engine.state import State
from sandbox.model.units import STRUCK, SUBMERGED, WITHDRAWN, Group, Unit, size
from sandbox.rules.combat.fire_plan import SUB_FIRE
from sandbox.rules.combat.forces import commanders, current, force, other
from sandbox.rules.combat.groups import by_power, clear_flags, having, in_domain, set_aim, set_flags, without
from sandbox.rules.decrees import standing_orders
from sandbox.rules.selection import first, pick_units
from sandbox.rules.wording import force_text, rows
from sandbox.variants.coldwar1955.battle.gunfire import surface_salvos
from sandbox.variants.coldwar1955.battle.hits import let_fly
from sandbox.variants.coldwar1955.battle.sides import SURPRISE, exposed
from sandbox.variants.coldwar1955.core.land import has_tech

mechanic = Mechanic("coldwar1955.submarines")
CHOICE = mechanic.cite("combat.submarine_choice")
PINNED = mechanic.cite("combat.destroyers_pin")
LEAD_COOLED = mechanic.cite("tech.lead_cooled_submarine_reactor")

_PINNED_BY_A_DESTROYER = 2


def _boats(state: State, side: str) -> list[Group]:
    return having(state, force(state, side), "submarine")


def _destroyers(state: State, side: str) -> int:
    return size(having(state, force(state, side), "detect"))


def can_be_forced_up(state: State, side: str, boat: Unit) -> bool:
    return bool(_destroyers(state, other(side))) and not has_tech(state, boat.power, "quiet_submarine")


def _pinned(state: State, side: str) -> list[Group]:
    """By default those that lose least by it."""
    boats = sorted(_boats(state, side), key=lambda g: not has_tech(state, g[0].power, "quiet_submarine"))
    number, space = (
        min(size(boats), _PINNED_BY_A_DESTROYER * _destroyers(state, other(side))),
        current(state).space,
    )
    prompt = f"Which {number} of the submarines in {space} do the destroyers pin?"
    power = commanders(state, side)[0]
    return pick_units(
        state,
        power,
        "pinned",
        prompt,
        boats,
        key=PINNED,
        space=space,
        default=number,
        least=number,
        most=number,
    )


def _dive(state: State, side: str, boats: Sequence[Group], most: int, key: str) -> list[Group]:
    """Ask one power which of these submerge. By default they do when there is no ship to fire at."""
    space, power, enemies = current(state).space, boats[0][0].power, force(state, other(side))
    usual = most if standing_orders(state, power).submerge or not in_domain(state, enemies, "sea") else 0
    prompt = f"Submerge any submarines in {space}? They face {force_text(state, enemies)}."
    diving = pick_units(
        state, power, "submerge", prompt, boats, key=key, space=space, default=usual, most=most
    )
    if diving:
        hunted = any(
            has_tech(state, u.power, "hunter_killer_submarine") for u, _ in _boats(state, other(side))
        )
        alone = _boats(state, side) == force(state, side)
        leaves = has_tech(state, power, "lead_cooled_submarine_reactor") and alone and not hunted
        set_flags(state, diving, SUBMERGED | (WITHDRAWN if leaves else 0))
        text = f"{power} submerges {force_text(state, diving)} in {space}{', leaving the battle' * leaves}."
        state.log("submerged", text, key, power=power, space=space, units=rows(diving))
    return diving


@mechanic.step("strike_or_submerge")
def strike_or_submerge(state: State, side: str) -> None:
    if not _boats(state, side) or not force(state, other(side)):
        return
    clear_flags(state, _boats(state, side), SUBMERGED)
    pinned = by_power(_pinned(state, side))
    for power, boats in by_power(_boats(state, side)).items():
        free = size(boats) - size(pinned.get(power, ()))
        quiet = has_tech(state, power, "quiet_submarine")
        diving = _dive(state, side, boats, size(boats) if quiet else free, CHOICE)
        staying = without(boats, diving)
        if not has_tech(state, power, "silent_submarines"):
            # Quiet boats that are pinned are the first to dive.
            staying = first(staying, free if quiet else free - size(diving))
        set_aim(state, staying, SURPRISE)


def _strikers(state: State, side: str) -> list[Group]:
    return [group for group in exposed(state, side) if group[0].aim == SURPRISE]


@mechanic.step("surprise_strike")
def surprise_strike(state: State, side: str) -> None:
    if boats := _strikers(state, side):
        salvos = surface_salvos(state, side, boats, f"{side}_submarines", SUB_FIRE, "strikes first")
        let_fly(state, side, salvos, STRUCK)


@mechanic.step("submerge_after_strike")
def submerge_after_strike(state: State, side: str) -> None:
    for power, boats in by_power(_strikers(state, side)).items():
        if has_tech(state, power, "lead_cooled_submarine_reactor") and force(state, other(side)):
            _dive(state, side, boats, size(boats), LEAD_COOLED)
