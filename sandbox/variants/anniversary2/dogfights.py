"""Escorts, interceptors and island defence, each earned by a technology."""

from collections.abc import Callable

from sandbox.engine.mechanic import Mechanic
from sandbox.engine.state import Refusal, State
from sandbox.model.units import Unit
from sandbox.rules import escorts, raids, scramble
from sandbox.rules.combat.forces import DEFENDER
from sandbox.rules.movement.stranded import stranded_range
from sandbox.variants.anniversary2.names import is_island

mechanic = Mechanic("anniversary2.dogfights")

mechanic.append("combat.commit", "intercept", "scramble")
mechanic.append("combat.displaced", "scramble.return")
mechanic.insert("battle.raid", "air_battle", after="remove_struck")


def _knows(state: State, power: str, *technologies: str) -> bool:
    return state.position.techs[power].issuperset(technologies)


def _is_fighter(state: State, unit: Unit) -> bool:
    return "interceptor" in state.profile(unit).traits


@mechanic.amend(raids.raid_ban)
def escorts_need_range_or_speed(
    base: Callable[..., Refusal | None], state: State, unit: Unit, space: str, facility: str
) -> Refusal | None:
    if _is_fighter(state, unit) and "escort" not in state.profile(unit).traits:
        reason = f"{unit.power} needs Long-Range Aircraft or Jet Fighters to escort a raid."
        return Refusal(escorts.ESCORTS, reason)
    return base(state, unit, space, facility)


@mechanic.amend(escorts.may_intercept)
def with_radar_or_jets(base: Callable[..., bool], state: State, unit: Unit, space: str) -> bool:
    warned = _knows(state, state.position.owner[space], "radar") or _knows(state, unit.power, "jet_fighters")
    return warned and _is_fighter(state, unit)


@mechanic.amend(escorts.air_battle_value)
def only_fighters_fire(base: Callable[..., int], state: State, side: str, unit: Unit) -> int:
    traits = state.profile(unit).traits
    return traits.get("interceptor" if side == DEFENDER else "air_battle", 0)


@mechanic.amend(scramble.may_scramble)
def from_an_island(base: Callable[..., bool], state: State, plane: Unit, territory: str) -> bool:
    ready = _is_fighter(state, plane) and not plane.mission and is_island(state, territory)
    return ready and _knows(state, plane.power, "radar", "long_range_aircraft")


@mechanic.amend(stranded_range)
def further_with_long_range(base: Callable[..., int], state: State, plane: Unit) -> int:
    aloft = plane.mission in ("intercept", "scramble") and _knows(state, plane.power, "long_range_aircraft")
    return max(base(state, plane), 1 + aloft)


MECHANICS: tuple[Mechanic, ...] = (escorts.mechanic, scramble.mechanic, mechanic)
