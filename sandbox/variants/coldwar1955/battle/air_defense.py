"""Step 4: the dice of AAA, ships and raided facilities, and the technologies that add to and jam them."""

from collections import Counter
from dataclasses import dataclass

from sandbox.engine.mechanic import Mechanic
from sandbox.engine.state import State
from sandbox.model.units import STEALTHY, STRUCK, Unit, size
from sandbox.rules.combat.fire_plan import Shot, Volley, arranged
from sandbox.rules.combat.forces import current, other
from sandbox.rules.combat.groups import air_units, having, targets_of
from sandbox.variants.coldwar1955.battle.hits import Salvo, let_fly
from sandbox.variants.coldwar1955.battle.sides import (
    AIR,
    BOMBS,
    NAPALM,
    NUCLEAR,
    RAIDER,
    all_have,
    exposed,
    raided_facility,
)
from sandbox.variants.coldwar1955.battle.values import hampered, hit_die, in_jungle, limited, printed_value
from sandbox.variants.coldwar1955.core.diplomacy import is_major
from sandbox.variants.coldwar1955.core.land import has_tech

mechanic = Mechanic("coldwar1955.air_defense")
AIR_DEFENSE = mechanic.cite("combat.air_defence")
FACILITY_DEFENSE = mechanic.cite("combat.facility_air_defence")

_HITS_ON = 2


@dataclass
class _Battery:
    """One unit or facility, and the dice that it is left with."""

    unit: Unit
    dice: int
    value: int
    victims: str


def _batteries(state: State, side: str) -> list[_Battery]:
    """Facilities come after all other units."""
    value = hampered(state, _HITS_ON) if in_jungle(state) else _HITS_ON
    found = [
        _Battery(unit, state.profile(unit).traits["air_defense"], value, AIR)
        for unit, count in having(state, exposed(state, side), "air_defense")
        for _ in range(count)
    ]
    found.sort(key=lambda battery: -battery.dice)
    raiders: Counter[str] = Counter()
    for bomber, count in targets_of(state, side, {RAIDER}):
        raiders[raided_facility(state, bomber)] += count
    for unit, _ in state.units(current(state).space):
        if bombers := raiders[unit.kind]:
            times = 1 if state.option("facility_dice_per_facility") else bombers
            found.append(
                _Battery(unit, state.profile(unit).traits.get("air_defense", 0) * times, _HITS_ON, RAIDER)
            )
    return found


def _aims_at_surface(state: State, side: str, unit: Unit) -> bool:
    if unit.aim:
        return unit.aim in (BOMBS, NAPALM, NUCLEAR) and not raided_facility(state, unit)
    return bool(printed_value(state, side, unit))


def _add_mixed_arms(state: State, side: str, batteries: list[_Battery]) -> None:
    strafing = size(g for g in air_units(state, other(side)) if _aims_at_surface(state, other(side), g[0]))
    given: Counter[str] = Counter()
    for battery in batteries:
        power = battery.unit.power
        if has_tech(state, power, "mixed_arms_aaa") and given[power] < strafing:
            battery.dice += 1
            given[power] += 1


def _blinds(state: State, power: str, gunner: str) -> bool:
    """Whether this power's JAFF or CHILL works against that one's dice."""
    jaff = has_tech(state, power, "jaff") and not has_tech(state, gunner, "doppler_pulse")
    return jaff or has_tech(state, power, "chill")


def _jam(state: State, side: str, batteries: list[_Battery]) -> None:
    aircraft = air_units(state, other(side))
    jammers = size(g for g in aircraft if has_tech(state, g[0].power, "next_generation_jammer"))
    for battery in batteries[:jammers]:
        battery.dice, battery.value = 1, 1
    best_first = sorted(batteries, key=lambda battery: (battery.victims == RAIDER, -battery.value))
    # Those with Chaff alone choose first, since they have the fewest targets.
    for plane, left in sorted(aircraft, key=lambda g: _blinds(state, g[0].power, g[0].power)):
        for battery in best_first:
            gunner = battery.unit.power
            chaffed = has_tech(state, plane.power, "chaff") and not is_major(state, gunner)
            if chaffed or _blinds(state, plane.power, gunner):
                taken = min(left, battery.dice)
                battery.dice -= taken
                left -= taken


def air_defense_salvos(state: State, side: str, combat_round: int) -> list[Salvo]:
    if (combat_round > 1 and state.option("air_defense_first_round_only")) or all(
        unit.flags & STEALTHY for unit, _ in air_units(state, other(side))
    ):
        return []
    batteries = _batteries(state, side)
    _add_mixed_arms(state, side, batteries)
    _jam(state, side, batteries)
    salvos = []
    for victims, power in dict.fromkeys((battery.victims, battery.unit.power) for battery in batteries):
        targets = targets_of(state, side, {victims})
        camouflaged = all_have(state, targets, "multi_spectral_camouflage")
        shots = arranged(
            state,
            (
                Shot(
                    each.unit.kind, each.dice, limited(state, each.value - camouflaged), frozenset({victims})
                )
                for each in batteries
                if (each.victims, each.unit.power) == (victims, power)
            ),
        )
        name, key = ("air defence", AIR_DEFENSE) if victims == AIR else ("facility defence", FACILITY_DEFENSE)
        volley = Volley(
            f"{name} of {power}", side, shots, key, True, True, f"rolls its {name}", hit_die(state)
        )
        picks = has_tech(state, power, "fire_and_forget_infrared_system") and not all(
            _blinds(state, unit.power, power) for unit, _ in targets
        )
        salvos += [Salvo(volley, power, picks)] if shots else []
    return salvos


@mechanic.step("air_defense")
def fire_air_defense(state: State, side: str) -> None:
    let_fly(state, side, air_defense_salvos(state, side, current(state).round), STRUCK)
