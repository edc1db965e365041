"""China has no turn of its own."""

from collections.abc import Callable

from sandbox.engine.mechanic import Mechanic
from sandbox.engine.state import State
from sandbox.rules.turns import next_power
from sandbox.variants.anniversary2.names import CHINA

mechanic = Mechanic("anniversary2.china.turn")


@mechanic.amend(next_power)
def never_china(base: Callable[..., str], state: State, after: str) -> str:
    following = base(state, after)
    return base(state, following) if following == CHINA else following
