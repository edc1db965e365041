"""The eleven phases, which the other parts fill with steps."""

from collections.abc import Callable

from sandbox.engine.mechanic import Mechanic
from sandbox.engine.state import State
from sandbox.rules.relations import has_capital

mechanic = Mechanic("coldwar1955.turn")

_PHASES = (
    "event_card",
    "research",
    "purchase",
    "combat_move",
    "second_strike",
    "combat",
    "noncombat_move",
    "mobilize",
    "morale",
    "income",
    "victory",
)

mechanic.sequence("turn", "turn.opening", *(f"phase:{phase}" for phase in _PHASES), "turn.end")
for name in ("turn.opening", "event_card", "research", "second_strike", "morale", "victory"):
    mechanic.sequence(name)
for name in ("opening.land", "opening.sea"):
    mechanic.sequence(name)
for name in ("round.land", "round.sea"):
    mechanic.sequence(name, "fire:attacker", "fire:defender", "remove_casualties", "retreat")


@mechanic.amend(has_capital)
def powers_play_on_without(base: Callable[..., bool], state: State, economy: str) -> bool:
    return True
