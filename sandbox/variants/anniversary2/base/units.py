"""Which units a game has."""

from collections.abc import Callable

from sandbox.engine.mechanic import Mechanic
from sandbox.engine.state import Refusal, State
from sandbox.rules.purchase import sale_ban
from sandbox.rules.setup import in_play

mechanic = Mechanic("anniversary2.units")
PREREQUISITES = mechanic.cite("units.prerequisites")


def _option_for(state: State, kind: str) -> str:
    return str(state.rules.settings.own["unit_options"].get(kind, ""))


@mechanic.amend(in_play)
def only_with_its_system(base: Callable[..., bool], state: State, kind: str) -> bool:
    option = _option_for(state, kind)
    return base(state, kind) and (not option or bool(state.option(option)))


@mechanic.amend(sale_ban)
def only_those_in_play(base: Callable[..., Refusal | None], state: State, kind: str) -> Refusal | None:
    if not in_play(state, kind):
        plural, option = state.rules.unit_types[kind].plural, _option_for(state, kind)
        return Refusal(PREREQUISITES, f"This game has no {plural}, as the option {option} is off.")
    return base(state, kind)
