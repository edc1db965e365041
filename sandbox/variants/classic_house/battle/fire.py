"""The volleys of a round, as a fire plan."""

from collections.abc import Callable, Iterable

from sandbox.engine.mechanic import Mechanic
from sandbox.engine.state import State
from sandbox.model.units import CASUALTY, Group, Unit, size
from sandbox.rules.combat.fire import fire
from sandbox.rules.combat.fire_plan import (
    BOMBARD,
    HIT_ROLL,
    SUB_FIRE,
    Engagement,
    Shot,
    Volley,
    arranged,
    strength,
    target_classes,
    victims,
    volley,
)
from sandbox.rules.combat.forces import ATTACKER, DEFENDER, amend_battle, other
from sandbox.rules.combat.groups import has, having, in_domain
from sandbox.variants.classic_house.battle.parts import (
    ASSAULT,
    ASSAULTER,
    DIVE,
    DOGFIGHT,
    DOGFIGHTER,
    LANDED,
    LURKER,
    PARKED,
    SHIP,
    SHORE_DEFENCE,
    TROOPS,
    is_fought_here,
    target_number,
)
from sandbox.variants.classic_house.battle.values import dogfight_value, fights_as_damaged
from sandbox.variants.classic_house.installations import gun_fire

mechanic = Mechanic("classic_house.fire")
AA_FIRE = mechanic.cite("aa.every_round")
SHIP_AA = mechanic.cite("unit.battleship_aa")
SHORE = mechanic.cite("amphib.shore_defence")
SUPERSUBS = mechanic.cite("tech.supersubs")
GROUND_ASSAULT = mechanic.cite("assault.choose_target")
DOGFIGHTS = mechanic.cite("dogfight.separate")

_SURFACE = frozenset({TROOPS, SHIP, ASSAULTER, PARKED})
_QUIET_SHORE = 2
"""What a bombardment hits at when no defender has shown itself."""


@mechanic.amend(victims)
def by_part(
    base: Callable[..., frozenset[str]], state: State, fight: Engagement, side: str, unit: Unit
) -> frozenset[str]:
    if not is_fought_here(fight.battle):
        return base(state, fight, side, unit)
    if has(state, unit, "submarine"):
        return frozenset({SHIP})
    return _SURFACE | {LURKER} if has(state, unit, "detect") else _SURFACE


def flak_shots(
    state: State, space: str, firing: Iterable[Group], aircraft: int, targets: frozenset[str]
) -> tuple[Shot, ...]:
    """The AA dice of the territory's gun, or of the ships among `firing`, against so many aircraft."""
    most, value = (0, 0) if space in state.board.seas else gun_fire(state, space)
    shots = [Shot("aa_gun", min(most, aircraft), value, targets)] + [
        Shot(ship.kind, count, state.profile(ship).traits["anti_air"], targets)
        for ship, count in having(state, in_domain(state, firing, "sea"), "anti_air")
        if aircraft and not fights_as_damaged(ship)
    ]
    return arranged(state, shots)


def _flak(state: State, fight: Engagement, side: str) -> Volley:
    assaulting = size(group for group in fight.side(other(side)) if group[0].aim == ASSAULT)
    shots = flak_shots(state, fight.battle.space, fight.side(side), assaulting, frozenset({ASSAULTER}))
    key = SHIP_AA if fight.battle.kind == "sea" else AA_FIRE
    return Volley("", side, shots, key, sudden=True, anti_air=True, verb="fires its AA guns")


def _bombardment(state: State, fight: Engagement, side: str) -> Volley:
    manned, ashore = any(u.aim == SHORE_DEFENCE for u, _ in fight.defenders), frozenset({TROOPS, PARKED})
    shots = tuple(
        Shot(ship.kind, count, state.profile(ship).traits["bombard"] if manned else _QUIET_SHORE, ashore)
        for ship, count in fight.offshore
    )
    return Volley("", side, shots, BOMBARD, sudden=True, verb="bombards")


def _shots(state: State, fight: Engagement, side: str, firing: Iterable[Group]) -> tuple[Shot, ...]:
    return tuple(
        Shot(unit.kind, count, strength(state, fight.battle, side, unit), victims(state, fight, side, unit))
        for unit, count in firing
    )


def _shore_defence(state: State, fight: Engagement, side: str) -> Volley:
    firing = [group for group in fight.defenders if group[0].aim == SHORE_DEFENCE]
    shots = tuple(shot._replace(victims=frozenset({LANDED})) for shot in _shots(state, fight, side, firing))
    return Volley("", side, shots, SHORE, sudden=True, verb="fires on the beaches")


def _torpedoes(state: State, fight: Engagement, side: str) -> Volley:
    boats = [g for g in having(state, fight.side(side), "submarine") if not (g[0].aim or g[0].strike)]
    return Volley("", side, _shots(state, fight, side, boats), SUB_FIRE, sudden=True, verb="fires torpedoes")


def _aimed_shots(state: State, fight: Engagement, side: str) -> tuple[Shot, ...]:
    names = {unit.marked: state.profile(unit).name for unit, _ in fight.side(other(side))}
    return tuple(
        Shot(
            unit.kind,
            count,
            strength(state, fight.battle, side, unit),
            frozenset({target_number(unit.strike)}),
            quarry=names[unit.strike],
        )
        for unit, count in sorted(fight.side(side), key=lambda group: group[0].strike)
        if unit.strike
    )


def _aimed_torpedoes(state: State, fight: Engagement, side: str) -> Volley:
    return Volley("", side, _aimed_shots(state, fight, side), SUPERSUBS, sudden=True, verb="aims torpedoes")


def _assault(state: State, fight: Engagement, side: str) -> Volley:
    return Volley("", side, _aimed_shots(state, fight, side), GROUND_ASSAULT, verb="strikes from the air")


def _dogfight(state: State, fight: Engagement, side: str) -> Volley:
    shots = tuple(
        Shot(plane.kind, count, dogfight_value(state, plane), frozenset({DOGFIGHTER}))
        for plane, count in fight.side(side)
        if plane.aim == DOGFIGHT
    )
    return Volley("", side, shots, DOGFIGHTS, verb="dogfights")


def _surface_fire(state: State, fight: Engagement, side: str) -> Volley:
    dived_on = {plane.strike for plane, _ in fight.side(other(side)) if plane.aim == DIVE}
    firing = [
        (unit, count)
        for unit, count in fight.side(side)
        if not (unit.aim or has(state, unit, "submarine") or (unit.marked and unit.marked in dived_on))
    ]
    verb = "attacks" if side == ATTACKER else "defends"
    return Volley("", side, _shots(state, fight, side, firing), HIT_ROLL, verb=verb)


_EITHER_SIDE = {
    "": _surface_fire,
    "_aa": _flak,
    "_submarines": _torpedoes,
    "_supersubs": _aimed_torpedoes,
    "_assault": _assault,
    "_dogfight": _dogfight,
}
_VOLLEYS = {
    "bombardment": (ATTACKER, _bombardment),
    "shore_defence": (DEFENDER, _shore_defence),
    **{side + name: (side, plan) for side in (ATTACKER, DEFENDER) for name, plan in _EITHER_SIDE.items()},
}


@mechanic.amend(volley)
def of_either_phase(base: Callable[..., Volley], state: State, fight: Engagement, name: str) -> Volley:
    """Units with nothing left that they could hit do not roll."""
    if not is_fought_here(fight.battle) or name not in _VOLLEYS:
        return base(state, fight, name)
    side, plan = _VOLLEYS[name]
    salvo = plan(state, fight, side)
    standing = (unit for unit, _ in fight.side(other(side)) if salvo.shots and not unit.flags & CASUALTY)
    present = {each for unit in standing for each in target_classes(state, unit)}
    shots = arranged(state, (shot for shot in salvo.shots if shot.victims & present))
    return salvo._replace(name=name, shots=shots)


@mechanic.amend(fire)
def ends_any_lull(base: Callable[..., None], state: State, salvo: Volley, power: str = "") -> None:
    if salvo.shots and state.position.battle:
        amend_battle(state, stalled=False)
    base(state, salvo, power)
