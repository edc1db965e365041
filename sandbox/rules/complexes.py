"""One size of industrial complex: one to a territory, and only where the land is worth something."""

from collections.abc import Callable

from sandbox.engine.mechanic import Mechanic
from sandbox.engine.state import Refusal, State
from sandbox.rules import mobilize
from sandbox.rules.factories import facility_in
from sandbox.rules.relations import value_of

mechanic = Mechanic("complexes")


@mechanic.amend(mobilize.site_ban)
def one_complex_on_land_of_value(
    base: Callable[..., Refusal | None], state: State, kind: str, space: str
) -> Refusal | None:
    if (refusal := base(state, kind, space)) or "factory" not in state.rules.unit_types[kind].traits:
        return refusal
    if not value_of(state, space):
        return Refusal(mobilize.NEW_FACILITY, f"{space} is worth nothing.")
    if facility_in(state, space, "factory"):
        return Refusal(mobilize.NEW_FACILITY, f"{space} can hold only one complex.")
    return None
