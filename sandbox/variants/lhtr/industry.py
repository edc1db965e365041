"""What becomes of units that cannot be placed."""

from collections.abc import Callable

from sandbox.engine.mechanic import Mechanic
from sandbox.engine.state import State
from sandbox.rules import mobilize

mechanic = Mechanic("lhtr.industry")


@mechanic.amend(mobilize.refunds_unplaced)
def by_option(base: Callable[..., bool], state: State) -> bool:
    return bool(state.option("refund_unplaced"))
