"""What a complex places, and how much damage it can take."""

from collections.abc import Callable

from sandbox.engine.mechanic import Mechanic
from sandbox.engine.state import State
from sandbox.model.units import Unit
from sandbox.rules.edits import most_damage
from sandbox.rules.factories import output
from sandbox.rules.relations import value_of

mechanic = Mechanic("anniversary2.industry")

LARGE_ENOUGH_TO_EXPAND = 3


@mechanic.amend(output)
def value_less_damage(base: Callable[..., int], state: State, space: str, factory: Unit) -> int:
    value = value_of(state, space)
    extra = state.profile(factory).traits.get("extra_output", 0) if value >= LARGE_ENOUGH_TO_EXPAND else 0
    return max(0, value + extra - factory.damage)


@mechanic.amend(most_damage)
def twice_the_value(base: Callable[..., int], state: State, unit: Unit, space: str) -> int:
    if "factory" in state.profile(unit).traits:
        return 2 * value_of(state, space)
    return base(state, unit, space)
