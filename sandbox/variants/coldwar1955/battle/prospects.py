"""Whether a side could do any harm in a further round."""

from collections.abc import Iterable

from sandbox.engine.state import State
from sandbox.model.units import AIRBORNE, PARACHUTED, SUBMERGED, Group
from sandbox.rules.combat.fire_plan import target_classes
from sandbox.rules.combat.forces import DEFENDER, current, force, other
from sandbox.rules.combat.groups import air_units, targets_of
from sandbox.variants.coldwar1955.battle.air_defense import air_defense_salvos
from sandbox.variants.coldwar1955.battle.payloads import BURNT, payloads_open_to
from sandbox.variants.coldwar1955.battle.scramble import able_to_scramble
from sandbox.variants.coldwar1955.battle.sides import AIR, SURFACED, exposed
from sandbox.variants.coldwar1955.battle.submarines import can_be_forced_up
from sandbox.variants.coldwar1955.battle.values import air_value, surface_values, surface_victims


def _open_classes(state: State, side: str) -> set[str]:
    """The classes of its units, with the submarines that destroyers would bring up."""
    units = [unit for unit, _ in force(state, side)]
    forced_up = any(unit.flags & SUBMERGED and can_be_forced_up(state, side, unit) for unit in units)
    return {name for unit in units for name in target_classes(state, unit)} | (
        {SURFACED} if forced_up else set()
    )


def _ready(groups: Iterable[Group], flags: int = 0) -> list[Group]:
    return [(unit.unflagged(PARACHUTED).flagged(flags), count) for unit, count in groups]


def can_fire(state: State, side: str) -> bool:
    """Whether any unit has something to roll at or to drop, air defence apart. Concealed ones have not."""
    classes, units = _open_classes(state, other(side)), _ready(exposed(state, side))
    if side == DEFENDER:
        units += _ready(able_to_scramble(state), AIRBORNE)
    rated = surface_values(state, side, units)
    return (
        any(not classes.isdisjoint(surface_victims(state, unit)) for unit, _, _ in rated)
        or (AIR in classes and any(air_value(state, side, unit) for unit, _ in units))
        or has_payload(state, side)
    )


def has_payload(state: State, side: str) -> bool:
    return any(payloads_open_to(state, side, unit) for unit, _ in air_units(state, side))


def can_harm(state: State, side: str) -> bool:
    return can_fire(state, side) or bool(air_defense_salvos(state, side, current(state).round + 1))


def napalm_burns_on(state: State) -> bool:
    return any(targets_of(state, side, BURNT) for side, _, _ in current(state).burning)
