"""Canals and straits, which a power at peace may open by consent."""

from collections.abc import Callable
from typing import Any

from sandbox.engine.asking import further_limits
from sandbox.engine.mechanic import Mechanic
from sandbox.engine.state import Refusal, State
from sandbox.model.orders import AskPassage
from sandbox.model.units import Unit
from sandbox.model.variant import Passage
from sandbox.rules.movement.consent import ask_holders, has_opened
from sandbox.rules.movement.routes import passage_ban
from sandbox.rules.relations import allied, at_war
from sandbox.rules.wording import listed
from sandbox.variants.europe1940.peace import neutrality_ban

mechanic = Mechanic("europe1940.passages")
PERMISSION = mechanic.cite("canal.permission")


def _holders(state: State, passage: Passage) -> dict[str, str]:
    return {state.position.opening[gate]: gate for gate in passage.gates}


def _closure(state: State, passage: Passage) -> str:
    """Why nobody's consent could open it, short of war with a holder."""
    holders = _holders(state, passage)
    if unheld := [gate for holder, gate in holders.items() if holder not in state.rules.powers]:
        return f"no power controls {listed(unheld)}"
    return "each side holds one bank" if len({state.rules.side[holder] for holder in holders}) > 1 else ""


def _is_closed(state: State, passage: Passage) -> bool:
    enemy_held = any(at_war(state, state.power, holder) for holder in _holders(state, passage))
    return enemy_held or bool(_closure(state, passage))


def _yet_to_consent(state: State, passage: Passage) -> list[str]:
    return [
        holder
        for holder, gate in _holders(state, passage).items()
        if (not allied(state, state.power, holder) or neutrality_ban(state, state.power, holder, gate))
        and not has_opened(state, holder, passage.name, state.power)
    ]


def _worth_asking(state: State, passage: Passage) -> bool:
    holders = _yet_to_consent(state, passage)
    return bool(holders) and not _is_closed(state, passage)


@mechanic.amend(passage_ban)
def open_by_consent(
    base: Callable[..., Refusal | None], state: State, unit: Unit, passage: Passage
) -> Refusal | None:
    if unit.kind in passage.open_to:
        return None
    if _is_closed(state, passage):
        closed = Refusal(
            passage.rule, f"passage through the {passage.name} is closed: {_closure(state, passage)}."
        )
        return base(state, unit, passage) or closed
    if holders := _yet_to_consent(state, passage):
        return Refusal(
            PERMISSION,
            f"passage through the {passage.name} needs the consent of {listed(holders)}. Use ask_passage().",
        )
    return None


@mechanic.order(AskPassage, "combat_move", "noncombat_move")
def ask_passage(state: State, order: AskPassage) -> None:
    passage = next(each for each in state.rules.settings.passages if each.name == order.passage)
    if not _worth_asking(state, passage):
        standing = "shut, and nobody can open it" if _is_closed(state, passage) else "open already"
        raise state.refuse(PERMISSION, f"To {state.power}, passage through the {passage.name} is {standing}.")
    ask_holders(state, passage.name, _yet_to_consent(state, passage), PERMISSION)


@mechanic.amend(further_limits)
def passages_to_ask_for(base: Callable[..., dict[str, Any]], state: State) -> dict[str, Any]:
    if state.phase not in ("combat_move", "noncombat_move"):
        return base(state)
    return {
        **base(state),
        "may_ask_for": [p.name for p in state.rules.settings.passages if _worth_asking(state, p)],
    }
