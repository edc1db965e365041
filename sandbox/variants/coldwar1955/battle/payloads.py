"""Bombers' payloads: announced in step 2 and dropped in step 8."""

from collections.abc import Sequence

from msgspec.structs import replace

from sandbox.engine.asking import pick
from sandbox.engine.dice import log_dice, roll
from sandbox.engine.mechanic import Mechanic
from sandbox.engine.state import State
from sandbox.model.units import (
    ACTED,
    AIRBORNE,
    COMMITTED,
    DONE,
    DROPPING,
    EMPTIED,
    HIT,
    PARACHUTED,
    Group,
    Unit,
    size,
)
from sandbox.rules.combat.fire_plan import Shot, Volley
from sandbox.rules.combat.forces import ATTACKER, DEFENDER, amend_battle, current, force
from sandbox.rules.combat.groups import (
    air_units,
    by_power,
    clear_flags,
    has,
    set_aim,
    set_flags,
    targets_of,
    without,
)
from sandbox.rules.selection import first
from sandbox.rules.wording import counted, force_text, rows
from sandbox.variants.coldwar1955.battle.hits import Salvo, let_fly
from sandbox.variants.coldwar1955.battle.sides import (
    AT_AIR,
    BOMBS,
    EXPOSED,
    HERBICIDE,
    HIDDEN,
    NAPALM,
    NUCLEAR,
    PARATROOPERS,
    is_foe,
)
from sandbox.variants.coldwar1955.battle.values import hit_die, in_jungle
from sandbox.variants.coldwar1955.core.land import (
    damage_facility,
    has_tech,
    is_operative,
    jungle_damage,
    spray,
)

mechanic = Mechanic("coldwar1955.payloads")
ANNOUNCE = mechanic.cite("payload.legal_targets")
ON_UNITS = mechanic.cite("payload.conventional_units")
ON_FACILITY = mechanic.cite("payload.conventional_facility")
PARACHUTES = mechanic.cite("payload.paratroopers")
BURNS = mechanic.cite("tech.napalm_bomb")
SPRAYS = mechanic.cite("tech.rainbow_herbicide")
DEFOLIATED = mechanic.cite("jungle.destroyed")

BURNT = EXPOSED | {HIDDEN}
_BOMB_DICE = 4
_NAPALM_DICE = 2
_HITS_ON = 6


def _facilities(state: State, power: str) -> list[Unit]:
    """The enemy's, working ones and dear ones first."""
    there = [
        unit for unit, _ in state.units(current(state).space) if state.rules.domain[unit.kind] == "facility"
    ]
    there.sort(key=lambda unit: (not is_operative(state, unit), -state.profile(unit).cost))
    return [unit for unit in there if is_foe(state, power, unit.power)]


def payloads_open_to(state: State, side: str, unit: Unit) -> list[str]:
    """What a unit could drop now, the usual choice first."""
    if not has(state, unit, "payload") or unit.flags & EMPTIED or not unit.flags & AIRBORNE:
        return []
    if unit.mission == NUCLEAR:
        return [NUCLEAR]
    if unit.cargo:
        return [PARATROOPERS] if current(state).kind == "land" else []
    if unit.mission == "escort":
        return []
    found = [BOMBS] if targets_of(state, side, EXPOSED) else []
    if has_tech(state, unit.power, "napalm_bomb") and targets_of(state, side, BURNT):
        found.insert(0 if in_jungle(state) else len(found), NAPALM)
    found += [facility.kind for facility in _facilities(state, unit.power)]
    return found + [HERBICIDE] * (in_jungle(state) and has_tech(state, unit.power, "rainbow_herbicide"))


def _label(state: State, payload: str) -> str:
    return state.rules.unit_types[payload].name if payload in state.rules.unit_types else payload


def _announce(state: State, bombers: Sequence[Group], payload: str) -> None:
    set_aim(state, bombers, payload)
    space, power = current(state).space, bombers[0][0].power
    load = {BOMBS: "bombs on units", NUCLEAR: "a nuclear payload"}.get(payload, payload)
    if payload in state.rules.unit_types:
        load = f"bombs on the {_label(state, payload)}"
    text = f"{power} announces {load} for {force_text(state, bombers)} over {space}."
    state.log("targets", text, ANNOUNCE, power=power, space=space, units=rows(bombers), payload=payload)


@mechanic.step("announce_payloads")
def announce_payloads(state: State, side: str) -> None:
    alike: dict[tuple[str, tuple[str, ...]], list[Group]] = {}
    for unit, count in air_units(state, side):
        if not unit.aim and (payloads := payloads_open_to(state, side, unit)):
            alike.setdefault((unit.power, tuple(payloads)), []).append((unit, count))
    for (power, choices), bombers in alike.items():
        number, space, left = size(bombers), current(state).space, bombers
        named = {_label(state, payload): payload for payload in choices}
        picked = pick(
            state,
            power,
            "payloads",
            f"Name a payload, or a facility to bomb, for {force_text(state, bombers)} over {space}.",
            [{"label": label, "max": number} for label in named],
            key=ANNOUNCE,
            least=number,
            most=number,
            default={next(iter(named)): number},
            space=space,
        )
        for label, count in picked.items():
            _announce(state, taken := first(left, count), named[label])
            left = without(left, taken)


def _dropping(state: State, side: str, payload: str) -> dict[str, list[Group]]:
    return by_power(group for group in air_units(state, side) if group[0].aim == payload)


@mechanic.step("open_bomb_bays")
def open_bomb_bays(state: State) -> None:
    for side in (ATTACKER, DEFENDER):
        clear_flags(state, force(state, side), PARACHUTED)
        set_flags(state, [group for group in air_units(state, side) if group[0].aim == NUCLEAR], DROPPING)


def _bomb_dice(state: State) -> int:
    return _BOMB_DICE // 2 if in_jungle(state) else _BOMB_DICE


@mechanic.step("bomb_units")
def bomb_units(state: State, side: str) -> None:
    fresh = [(side, power, _NAPALM_DICE * size(own)) for power, own in _dropping(state, side, NAPALM).items()]
    burning = current(state).burning
    drops = [
        *(
            (BOMBS, power, _bomb_dice(state) * size(own))
            for power, own in _dropping(state, side, BOMBS).items()
        ),
        *((NAPALM, power, dice) for _, power, dice in fresh),
        *(("burning napalm", power, dice) for whose, power, dice in burning if whose == side),
    ]
    salvos = []
    for payload, power, dice in drops:
        victims, key = (EXPOSED, ON_UNITS) if payload == BOMBS else (BURNT, BURNS)
        shots = (Shot("bomber", dice, _HITS_ON, victims),) if targets_of(state, side, victims) else ()
        name, verb = f"{payload} of {power}", f"rolls its {payload}"
        volley = Volley(name, side, shots, key, verb=verb, sides=hit_die(state), counts_dice=True)
        salvos.append(Salvo(volley, power, picks=True))
    if burning or fresh:
        still = [row for row in burning if row[0] != side] + (fresh if in_jungle(state) else [])
        amend_battle(state, burning=tuple(still))
    let_fly(state, side, salvos, HIT)


@mechanic.step("bomb_facilities")
def bomb_facilities(state: State, side: str) -> None:
    space = current(state).space
    for kind in dict.fromkeys(
        unit.aim for unit, _ in air_units(state, side) if unit.aim in state.rules.domain
    ):
        for power, bombers in _dropping(state, side, kind).items():
            if not (facility := next((unit for unit, _ in state.units(space) if unit.kind == kind), None)):
                break
            count, name, purpose = (
                _bomb_dice(state) * size(bombers),
                _label(state, kind),
                f"{kind} raid of {power}",
            )
            prompt = f"Roll {counted(count, 'die', 'dice')} for the damage to the {name}."
            faces = roll(state, count, purpose, prompt, power=power, space=space)
            text = f"{power} rolls {' '.join(map(str, faces))} against the {name}: {sum(faces)} damage."
            log_dice(
                state, text, ON_FACILITY, purpose, force_text(state, bombers), faces, power=power, space=space
            )
            damage_facility(state, space, facility, sum(faces), ON_FACILITY)


def drop_troops(state: State, bombers: Sequence[Group]) -> None:
    space = current(state).space
    for bomber, count in bombers:
        state.swap(space, bomber, bomber.carrying(()).flagged(EMPTIED), count)
        troops = [(unit, count) for unit in bomber.cargo]
        for unit in bomber.cargo:
            flags = ACTED | DONE | COMMITTED | PARACHUTED
            state.add(space, Unit(unit.power, unit.kind, unit.damage, flags=flags), count)
        text = f"{bomber.power} drops {force_text(state, troops)} into {space}."
        state.log("landing", text, PARACHUTES, power=bomber.power, space=space, units=rows(troops))


@mechanic.step("drop_paratroopers")
def drop_paratroopers(state: State, side: str) -> None:
    drop_troops(state, [group for group in air_units(state, side) if group[0].aim == PARATROOPERS])


@mechanic.step("spray_jungle")
def spray_jungle(state: State) -> None:
    space = current(state).space
    for side in (ATTACKER, DEFENDER):
        for power, bombers in _dropping(state, side, HERBICIDE).items():
            spray(state, space, size(bombers))
            text = f"The jungle in {space} now has {jungle_damage(state, space)} damage"
            text, key = (f"{text}.", SPRAYS) if in_jungle(state) else (f"{text} and is gone.", DEFOLIATED)
            state.log("herbicide", text, key, power=power, space=space, damage=size(bombers))


def after_the_drop(unit: Unit, is_bomber: bool) -> Unit:
    """The unit with its aim for the round forgotten."""
    dropped = is_bomber and unit.aim not in ("", AT_AIR)
    return replace(unit, aim="", flags=unit.flags & ~DROPPING | (EMPTIED if dropped else 0))
