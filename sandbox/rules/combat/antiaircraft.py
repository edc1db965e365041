"""AA guns: one to a territory fires a die at each aircraft that attacks it, kind by kind."""

from collections.abc import Callable, Sequence

from sandbox.engine.mechanic import Mechanic, RuleFunction
from sandbox.engine.state import State
from sandbox.model.units import Group, Unit, census
from sandbox.rules.combat.fire_plan import Engagement, Shot, Volley, arranged, volley
from sandbox.rules.combat.forces import DEFENDER
from sandbox.rules.combat.vouching import plain

mechanic = Mechanic("antiaircraft")
FIRE = mechanic.cite("aa.fire")


@RuleFunction
def gun_value(state: State, unit: Unit, space: str) -> int:
    """What this unit needs to hit an aircraft from there; 0 if it is no gun."""
    return state.profile(unit).traits.get("anti_air", 0)


def best_gun(state: State, groups: Sequence[Group], space: str) -> int:
    return max((gun_value(state, unit, space) for unit, _ in groups), default=0)


def is_exposed(state: State, unit: Unit) -> bool:
    return state.rules.domain[unit.kind] == "air" and "evades_aa" not in state.profile(unit).traits


@RuleFunction
def gun_shots(state: State, aircraft: Sequence[Group], value: int, over: str = "") -> tuple[Shot, ...]:
    counts = census(group for group in aircraft if is_exposed(state, group[0]))
    shots = (Shot(kind, n, value, frozenset({flak_class(kind, over)})) for kind, n in counts.items())
    return arranged(state, shots)


def flak_class(kind: str, over: str) -> str:
    return f"{kind} over {over}" if over else kind


@mechanic.amend(volley)
@plain
def air_defense(base: Callable[..., Volley], state: State, fight: Engagement, name: str) -> Volley:
    if name != "air_defense":
        return base(state, fight, name)
    shots = gun_shots(state, fight.attackers, best_gun(state, fight.guns, fight.battle.space))
    return Volley(name, DEFENDER, shots, FIRE, sudden=True, anti_air=True)
