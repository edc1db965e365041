"""The optional national advantages. Each is a mechanic, and only the chosen ones join the ruleset."""

from collections.abc import Sequence
from importlib import import_module

from sandbox.engine.mechanic import Mechanic
from sandbox.model.errors import BadInput

_NATIONS = ("soviet_union", "germany", "united_kingdom", "japan", "united_states")


def mechanics(chosen: Sequence[str]) -> list[Mechanic]:
    if not chosen:
        return []
    known: dict[str, Mechanic] = {}
    for nation in _NATIONS:
        known |= import_module(f"{__name__}.{nation}").ADVANTAGES
    if unknown := [name for name in chosen if name not in known]:
        raise BadInput(f"These rules have no national advantage called {unknown[0]!r}.")
    return [known[name] for name in chosen]
