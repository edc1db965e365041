"""The range that air and naval bases lend."""

from collections.abc import Callable
from functools import partial

from sandbox.engine.mechanic import Mechanic
from sandbox.engine.state import State
from sandbox.rules.movement.bases import lend_range
from sandbox.rules.movement.combat_move import make_ready
from sandbox.rules.relations import is_friendly
from sandbox.variants.coldwar1955.core.land import in_service

mechanic = Mechanic("coldwar1955.bases")

EXTRA_RANGE = 2


def _serves(state: State, territory: str, trait: str) -> bool:
    return is_friendly(state, territory) and bool(in_service(state, territory, trait))


@mechanic.amend(make_ready)
def bases_lend_range(base: Callable[..., None], state: State, space: str) -> None:
    base(state, space)
    lend_range(state, space, EXTRA_RANGE, partial(_serves, state))
