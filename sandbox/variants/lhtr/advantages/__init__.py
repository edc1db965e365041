"""The optional national advantages. Each is a mechanic, and only the chosen ones join the ruleset."""

from collections.abc import Callable, Sequence
from importlib import import_module

from sandbox.engine.mechanic import Mechanic
from sandbox.engine.state import State
from sandbox.model.errors import BadInput
from sandbox.rules.combat.fire_plan import why_powers_matter

_NATIONS = ("soviet_union", "germany", "united_kingdom", "japan", "united_states")

any_advantage = Mechanic("lhtr.advantages")


@any_advantage.amend(why_powers_matter)
def advantages_are_national(base: Callable[..., str], state: State) -> str:
    return "national advantages depend on who fights and where."


def mechanics(chosen: Sequence[str]) -> list[Mechanic]:
    if not chosen:
        return []
    known: dict[str, Mechanic] = {}
    for nation in _NATIONS:
        known |= import_module(f"{__name__}.{nation}").ADVANTAGES
    if unknown := [name for name in chosen if name not in known]:
        raise BadInput(f"These rules have no national advantage called {unknown[0]!r}.")
    return [any_advantage, *(known[name] for name in chosen)]
