"""Where a new complex may stand, and what becomes of units that cannot be placed."""

from collections.abc import Callable

from sandbox.engine.mechanic import Mechanic
from sandbox.engine.state import Refusal, State
from sandbox.rules import mobilize
from sandbox.rules.factories import facility_in

mechanic = Mechanic("lhtr.industry")


@mechanic.amend(mobilize.site_ban)
def one_complex_on_land_of_value(
    base: Callable[..., Refusal | None], state: State, kind: str, space: str
) -> Refusal | None:
    if refusal := base(state, kind, space):
        return refusal
    if not state.board.spaces[space].value:
        return Refusal(mobilize.NEW_FACILITY, f"{space} is worth nothing.")
    if facility_in(state, space, "factory"):
        return Refusal(mobilize.NEW_FACILITY, f"{space} can hold only one complex.")
    return None


@mechanic.amend(mobilize.refunds_unplaced)
def by_option(base: Callable[..., bool], state: State) -> bool:
    return bool(state.option("refund_unplaced"))
