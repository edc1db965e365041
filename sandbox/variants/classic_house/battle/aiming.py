"""Shots at chosen targets: ground assaults, kamikaze dives and supersubs' torpedoes."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from msgspec.structs import replace

from sandbox.engine.asking import pick
from sandbox.engine.mechanic import Mechanic
from sandbox.engine.state import State
from sandbox.model.position import Frame
from sandbox.model.units import CASUALTY, HIT, STRUCK, Group, Unit, size, with_cargo
from sandbox.rules.combat.casualties import wound
from sandbox.rules.combat.fire import roll_volley
from sandbox.rules.combat.fire_plan import engagement, strength, volley
from sandbox.rules.combat.forces import amend_battle, commanders, current, force, other
from sandbox.rules.combat.groups import by_power, having
from sandbox.rules.selection import pick_units, unit_options
from sandbox.rules.wording import counted, force_text, listed, rows
from sandbox.variants.classic_house.battle.fire import GROUND_ASSAULT, SUPERSUBS
from sandbox.variants.classic_house.battle.parts import (
    ASSAULT,
    DIVE,
    LURKER,
    PARKED,
    SHIP,
    TROOPS,
    standing_targets,
    target_number,
)
from sandbox.variants.classic_house.battle.values import DIVE_BONUS

mechanic = Mechanic("classic_house.aiming")
KAMIKAZE = mechanic.cite("kamikaze.dive")


@dataclass
class _Target:
    """One enemy unit. `chances[n]` is the chance that the shots named so far score n hits on it."""

    unit: Unit
    option: dict[str, Any]
    worth: float
    """Of one hit."""
    hits_left: int
    chances: list[float] = field(default_factory=lambda: [1.0])

    def promise(self) -> float:
        """What a further hit is expected to be worth."""
        return self.worth * sum(self.chances[: self.hits_left])

    def take_shot(self, value: int) -> None:
        hit, before = min(1.0, value / 6), self.chances
        self.chances = [(1 - hit) * a + hit * b for a, b in zip([*before, 0], [0, *before], strict=True)]


def _worth_of_a_hit(state: State, unit: Unit) -> float:
    aboard = [(each, 1) for each in unit.aloft]
    total = sum(state.profile(each).cost for each, _ in (*with_cargo([(unit, 1)]), *aboard))
    return total / state.profile(unit).hits


def _targets(state: State, side: str, groups: Sequence[Group], shots: int) -> list[_Target]:
    """The best first. Ships that take two hits are told apart, as shots may be spread or massed on them."""
    battle, found = current(state), []
    options, behind = unit_options(state, groups)
    for option in options:
        units = [
            unit
            for unit, count in behind[option["label"]]
            for _ in range(count if unit.marked else min(count, shots))
        ]
        for number, unit in enumerate(units, 1):
            hits_left, fires_at = (
                state.profile(unit).hits - unit.damage,
                strength(state, battle, other(side), unit),
            )
            own = option | {"remark": f"{option['max']} there"}
            if hits_left > 1 and len(units) > 1:
                name, _, notes = option["label"].rstrip("]").partition(" [")
                label = f"{name} [{notes}{'; ' if notes else ''}ship {number}]"
                own = option | {
                    "label": label,
                    "notes": [*option["notes"], f"ship {number}"],
                    "remark": f"takes {hits_left} hits",
                }
            worth = _worth_of_a_hit(state, unit) + fires_at
            found.append(_Target(unit, own, worth, hits_left))
    for unit, count in force(state, side):
        for target in (each for each in found if unit.strike and each.unit.marked == unit.strike):
            for _ in range(count):
                target.take_shot(strength(state, battle, side, unit))
    return sorted(found, key=lambda target: -target.worth)


def _open_to(state: State, side: str, firer: Unit) -> list[Group]:
    if state.rules.domain[firer.kind] == "sea":
        return standing_targets(state, side, {SHIP})
    return standing_targets(state, side, {TROOPS, SHIP, LURKER}) or standing_targets(state, side, {PARKED})


def _best_spread(targets: Sequence[_Target], shots: int, value: int) -> list[int]:
    """The index of each shot's target, each in turn going where it promises most."""
    tried, chosen = [_Target(**vars(target)) for target in targets], []
    for _ in range(shots):
        chosen.append(best := max(range(len(tried)), key=lambda index: tried[index].promise()))
        tried[best].take_shot(value)
    return chosen


def _ask_for_targets(state: State, side: str, firers: Sequence[Group], key: str) -> list[_Target]:
    """One target for each of these alike units. Shots at alike targets are spread over them."""
    firer, shots, space = firers[0][0], size(firers), current(state).space
    targets = _targets(state, side, _open_to(state, side, firer), shots)
    value = strength(state, current(state), side, firer)
    options = {target.option["label"]: target.option | {"max": shots} for target in targets}
    usual = Counter(targets[index].option["label"] for index in _best_spread(targets, shots, value))
    who = force_text(state, firers) + (", diving" if firer.aim == DIVE else "")
    prompt = f"Name the {'target' if shots == 1 else 'targets'} in {space} of {who}, hitting at {value}."
    picked = pick(
        state,
        firer.power,
        "aim",
        prompt,
        list(options.values()),
        key=key,
        least=shots,
        most=shots,
        default=usual,
        space=space,
    )
    chosen = []
    for label, count in picked.items():
        alike = [target for target in targets if target.option["label"] == label]
        chosen += [alike[index] for index in _best_spread(alike, count, value)]
    return chosen


def _unaimed(state: State, side: str, weapon: str) -> list[Group]:
    """The units that have yet to name a target, divers first."""
    groups = [group for group in force(state, side) if not group[0].strike]
    if weapon == "supersubs":
        return [group for group in having(state, groups, "picks_targets") if not group[0].aim]
    armed = [g for g in groups if g[0].aim in (ASSAULT, DIVE) and strength(state, current(state), side, g[0])]
    return sorted(armed, key=lambda group: group[0].aim != DIVE)


@mechanic.step("aim")
def name_targets(state: State, volley_name: str) -> None:
    side, _, weapon = volley_name.partition("_")
    waiting, space = _unaimed(state, side, weapon), current(state).space
    if not waiting or not _open_to(state, side, first := waiting[0][0]):
        return
    firers = [g for g in waiting if (g[0].power, g[0].kind, g[0].aim) == (first.power, first.kind, first.aim)]
    key = SUPERSUBS if weapon == "supersubs" else GROUND_ASSAULT
    chosen = _ask_for_targets(state, side, firers, key)
    for firer, target in zip((unit for unit, count in firers for _ in range(count)), chosen, strict=True):
        if not target.unit.marked:
            number = 1 + max(unit.marked for unit, _ in force(state, other(side)))
            state.swap(space, target.unit, marked := replace(target.unit, marked=number))
            target.unit = marked
        state.swap(space, firer, replace(firer, strike=target.unit.marked))
    shots = Counter(target.unit for target in chosen)
    named = [f"{counted(count, 'shot')} at {state.profile(unit).name}" for unit, count in shots.items()]
    text = f"{first.power} aims {force_text(state, firers)} in {space}: {listed(named)}."
    state.log("targets", text, key, power=first.power, space=space, units=rows(firers))
    state.push(Frame("aim", (volley_name,)))


def _dives_worth_making(state: State, side: str, planes: Sequence[Group]) -> int:
    """One for each target where the better shot, and the shot that it is denied, repay the aircraft."""
    battle, price = current(state), state.profile(planes[0][0]).cost
    cheapest = min(state.profile(unit).cost for unit, _ in force(state, side))
    return size(
        (unit, count)
        for unit, count in _open_to(state, side, planes[0][0])
        if DIVE_BONUS * _worth_of_a_hit(state, unit)
        + (0 if unit.aim else strength(state, battle, other(side), unit)) * cheapest
        > 6 * price
    )


@mechanic.step("dive")
def declare_dives(state: State, side: str) -> None:
    space, able = current(state).space, having(state, _unaimed(state, side, "assault"), "kamikaze")
    able.sort(key=lambda group: state.profile(group[0]).cost)
    for power, planes in by_power(able).items() if able and _open_to(state, side, able[0][0]) else ():
        prompt = f"Do any aircraft dive in {space}? Each is lost, but adds {DIVE_BONUS} and stops its target."
        usual = _dives_worth_making(state, side, planes)
        diving = pick_units(state, power, "dive", prompt, planes, key=KAMIKAZE, space=space, default=usual)
        for plane, count in diving:
            state.swap(space, plane, replace(plane, aim=DIVE).flagged(HIT), count)
        if diving:
            text = f"{power} dives with {force_text(state, diving)} in {space}."
            state.log("targets", text, KAMIKAZE, power=power, space=space, units=rows(diving))


@mechanic.step("aimed_fire")
def fire_at_targets(state: State, name: str) -> None:
    """Nobody picks the casualties, and spare hits on a target are wasted."""
    salvo = volley(state, engagement(state), name)
    if not salvo.shots:
        return
    amend_battle(state, stalled=False)
    for victims, hits in roll_volley(state, salvo, commanders(state, salvo.side)[0]).items():
        for _ in range(hits):
            struck = [
                (unit, 1)
                for unit, _ in force(state, other(salvo.side))
                if target_number(unit.marked) in victims and not unit.flags & CASUALTY
            ]
            wound(state, struck, STRUCK if salvo.sudden else HIT, salvo.key)
