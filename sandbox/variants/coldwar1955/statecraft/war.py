"""Declaring war."""

from collections.abc import Callable
from typing import Any

from sandbox.engine.asking import further_limits
from sandbox.engine.mechanic import Mechanic, RuleFunction
from sandbox.engine.state import Refusal, State
from sandbox.model.edits import SetWar
from sandbox.model.errors import IllegalEdit
from sandbox.model.orders import DeclareWar
from sandbox.rules.edits import check_between_battles, refresh
from sandbox.rules.politics import has_moved
from sandbox.rules.relations import allied, at_war
from sandbox.variants.coldwar1955.core import diplomacy
from sandbox.variants.coldwar1955.core.diplomacy import DECLARE, declaration, declarations, is_major
from sandbox.variants.coldwar1955.core.effects import ban, modifier
from sandbox.variants.coldwar1955.core.names import NATO, OPPOSITE, SOUTH_VIETNAM
from sandbox.variants.coldwar1955.statecraft.minors import existing, sponsor

mechanic = Mechanic("coldwar1955.war")
SAME_SIDE = mechanic.cite("setup.communists_never_fight")
NO_REPEAT = mechanic.cite("war.no_repeat")
NATO_DELAY = mechanic.cite("war.nato_delay")
IN_ANSWER = mechanic.cite("secondstrike.declare_war")
FOR_THE_SOUTH = mechanic.cite("vietnam.south_declares")
NEUTRAL_TURNS = mechanic.cite("minor.neutral_turns")
LASTING = mechanic.cite("event.lasting")


@RuleFunction
def may_answer(state: State, power: str, target: str) -> bool:
    """Whether something that `target` did this turn lets `power` declare on it in the second strike."""
    now = state.position.turn
    return is_major(state, target) and any(
        d.power == target and d.turn == now and d.phase for d in declarations(state)
    )


def is_provoked(state: State, power: str, target: str) -> bool:
    answers = any(d.power == target and allied(state, power, d.target) for d in declarations(state))
    return answers or modifier(state, power, "provoked", target) > 0 or state.phase == "second_strike"


@RuleFunction
def declaration_ban(state: State, power: str, target: str) -> Refusal | None:
    """Why a power that is free to give the order may not declare on this target."""
    if allied(state, power, target):
        between_majors = power != target and is_major(state, power) and is_major(state, target)
        return Refusal(
            SAME_SIDE if between_majors else DECLARE, f"{power} and {target} are on the same side."
        )
    if diplomacy.has_declared(state, power, target):
        return Refusal(NO_REPEAT, f"{power} is at war with {target} already.")
    if state.phase == "second_strike" and not may_answer(state, power, target):
        return Refusal(IN_ANSWER, f"{target} has done nothing this turn that {power} may answer with war.")
    unprovoked = (
        None
        if is_provoked(state, power, target)
        else ban(state, power, "declare war unprovoked", LASTING, target)
    )
    return ban(state, power, "declare war", LASTING, target) or unprovoked


def declarable(state: State, power: str) -> list[str]:
    return [target for target in existing(state) if not declaration_ban(state, power, target)]


@mechanic.order(DeclareWar, "combat_move", "second_strike")
def declare_war(state: State, order: DeclareWar) -> None:
    power = order.by or state.power
    if order.by and (order.by != SOUTH_VIETNAM or sponsor(state, order.by) != state.power):
        raise state.refuse(FOR_THE_SOUTH, f"{state.power} cannot have {order.by} declare war.")
    if state.phase == "combat_move" and has_moved(state):
        raise state.refuse(DECLARE, "War is declared before any unit moves. Undo the moves first.")
    for target in dict.fromkeys(order.targets):
        if target not in existing(state):
            raise state.refuse(DECLARE, f"{target} has neither land nor units.")
        state.enforce(declaration_ban(state, power, target))
        if order.by:
            state.enforce(ban(state, state.power, "declare war", FOR_THE_SOUTH, target))
        diplomacy.go_to_war(state, power, target, provoked=is_provoked(state, power, target))
        if not state.side(target):
            diplomacy.align(state, target, OPPOSITE[state.side(power)], NEUTRAL_TURNS, by=power)
    refresh(state)


@mechanic.amend(diplomacy.attack_ban)
def nato_waits_a_round(
    base: Callable[..., Refusal | None], state: State, power: str, target: str
) -> Refusal | None:
    made = declaration(state, power, target) if power == NATO else None
    striking_back = NATO in state.turn_marked("responders", ())
    if made and made.phase and not made.provoked and made.turn == state.position.turn and not striking_back:
        return Refusal(
            NATO_DELAY, f"NATO declared on {target} unprovoked, so it must wait until its next turn."
        )
    return base(state, power, target)


@mechanic.amend(further_limits)
def whom_to_declare_on(base: Callable[..., dict[str, Any]], state: State) -> dict[str, Any]:
    if state.phase not in ("combat_move", "second_strike"):
        return base(state)
    targets = [] if state.phase == "combat_move" and has_moved(state) else declarable(state, state.power)
    provoked = [target for target in targets if is_provoked(state, state.power, target)]
    return {**base(state), "may_declare_on": targets, "provoked_by": provoked}


@mechanic.order(SetWar)
def edit_war(state: State, order: SetWar) -> None:
    """An edited war runs both ways, and counts as provoked."""
    check_between_battles(state)
    one, other = order.power, order.other
    if allied(state, one, other):
        raise IllegalEdit(f"{one} and {other} are on the same side.")
    state.log("edit", f"Edit: {one} and {other} are at {'war' if order.at_war else 'peace'}.")
    if not order.at_war and at_war(state, one, other):
        diplomacy.make_peace(state, one, other, "")
    for power, target in ((one, other), (other, one)) if order.at_war else ():
        if not diplomacy.has_declared(state, power, target):
            diplomacy.go_to_war(state, power, target, provoked=True, declared=False)
    refresh(state)
