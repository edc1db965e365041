"""How the players are taken to decide, beyond their standing orders."""

from typing import Any, NamedTuple

from sandbox.engine.state import State
from sandbox.formats.notation import whole_number
from sandbox.model.errors import BadInput
from sandbox.model.questions import Question
from sandbox.model.units import size
from sandbox.rules.combat.forces import ATTACKER, current, force
from sandbox.rules.combat.retreat import PRESS_ON

BEST, AIRCRAFT = "best", "only aircraft"
_ENDLESS = 50
"""From this round on, the rules' own default may break off a battle that is going nowhere."""


class Policy(NamedTuple):
    """The attacker retreats when any condition holds, and otherwise fights to the end."""

    retreat_after: int = 0
    retreat_at: int = 0
    retreat_when: str = ""
    territory_value: float = 0
    scramble: bool = False
    """The defenders scramble and intercept with all they can."""
    submerge: bool = True
    """Submarines follow their standing orders. Otherwise they stay."""

    @property
    def retreats(self) -> bool:
        return bool(self.retreat_after or self.retreat_at or self.retreat_when)


TO_THE_END = Policy()


def checked_policy(after: Any, at: Any, when: Any, territory_value: Any, scramble: Any = False) -> Policy:
    if when not in (None, BEST, AIRCRAFT):
        raise BadInput(f"retreat_when is {BEST!r} or {AIRCRAFT!r}, not {when!r}.")
    if territory_value != 0 and when != BEST:
        raise BadInput(f"territory_value counts only towards retreat_when={BEST!r}.")
    if not isinstance(territory_value, int | float) or not abs(territory_value) <= 1_000_000:
        raise BadInput(f"territory_value is a number of IPCs, not {territory_value!r}.")
    return Policy(
        0 if after is None else whole_number(after, "retreat_after", 1, 100),
        0 if at is None else whole_number(at, "retreat_at", 1, 10_000),
        when or "",
        territory_value,
        bool(scramble),
    )


def answer(state: State, question: Question, policy: Policy, space: str) -> Any:
    """None for the default. Only the battle in `space` is ever broken off."""
    if question.form == "choice" and question.kind in ("retreat", "defender_retreat"):
        stay, way, *_ = question.limits["options"]
        battle = current(state)
        if (
            question.kind == "retreat"
            and battle.space == space
            and stay == PRESS_ON
            and _leaves(state, policy)
        ):
            return way
        return stay if battle.round < _ENDLESS else None
    if question.form == "pick" and question.kind == "submerge" and not policy.submerge:
        return {}
    if question.form == "pick" and question.kind in ("scramble", "intercept") and policy.scramble:
        room, sent = question.limits["max"], {}
        for option in question.limits["options"]:
            sent[option["label"]] = min(room, option["max"])
            room -= sent[option["label"]]
        return sent
    return None


def _leaves(state: State, policy: Policy) -> bool:
    attackers = force(state, ATTACKER)
    return (
        0 < policy.retreat_after <= current(state).round
        or 0 < size(attackers) <= policy.retreat_at
        or (policy.retreat_when == AIRCRAFT and {state.rules.domain[u.kind] for u, _ in attackers} == {"air"})
    )
