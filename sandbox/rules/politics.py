"""War and peace between pairs of powers. A variant says who may declare, and what follows."""

from collections.abc import Callable
from typing import Any, NamedTuple

from sandbox.engine.asking import further_limits
from sandbox.engine.mechanic import Mechanic, RuleFunction
from sandbox.engine.runner import never_now
from sandbox.engine.state import Refusal, State
from sandbox.model.edits import SetWar
from sandbox.model.errors import IllegalEdit
from sandbox.model.orders import DeclareWar, Order
from sandbox.model.units import ACTED
from sandbox.rules.edits import check_between_battles, refresh
from sandbox.rules.raids import rockets
from sandbox.rules.relations import allied, at_war
from sandbox.rules.wording import listed

mechanic = Mechanic("politics")
TIMING = mechanic.cite("politics.declare_timing")
EFFECT = mechanic.cite("politics.declare_effect")


def belligerent(state: State, power: str) -> bool:
    """Whether it is at war with any playing power."""
    return not state.position.wars[power].isdisjoint(state.rules.powers)


@RuleFunction
def declaration_ban(state: State, power: str, target: str) -> Refusal | None:
    """Why one power may not declare war on another as things stand, whatever the phase."""
    if target not in state.rules.powers:
        return Refusal(TIMING, "Neutrals are attacked without a declaration.")
    if allied(state, power, target):
        return Refusal(TIMING, f"{power} and {target} are on the same side.")
    if at_war(state, power, target):
        return Refusal(TIMING, f"{power} is at war with {target} already.")
    return None


@RuleFunction
def is_provoked(state: State, power: str, target: str) -> bool:
    return False


@RuleFunction
def drawn_in(state: State, power: str, other: str) -> list[tuple[str, str]]:
    """Every pair that goes to war when these two do."""
    return [(power, other)]


@RuleFunction
def war_declared(state: State, power: str, target: str) -> None:
    """Consequences of a declaration, as opposed to an edit."""


@RuleFunction
def wars_changed(state: State) -> None:
    """Consequences of the state of war, however it came about."""


def set_war(state: State, one: str, other: str, war: bool = True) -> None:
    wars = dict(state.position.wars)
    for a, b in ((one, other), (other, one)):
        wars[a] = wars[a] | {b} if war else wars[a] - {b}
    state.position.wars = wars


@RuleFunction
def suppose_war(state: State, power: str, target: str) -> None:
    """On a scratch position, let one power attack another, with none of a declaration's consequences."""
    if target not in state.position.wars[power]:
        set_war(state, power, target)


def possible_targets(state: State, power: str) -> list[str]:
    return [target for target in state.rules.powers if not declaration_ban(state, power, target)]


def declare(state: State, target: str) -> None:
    power, provoked = state.power, is_provoked(state, state.power, target)
    pairs = drawn_in(state, power, target)
    for pair in pairs:
        set_war(state, *pair)
    joined = [name for pair in pairs for name in pair if name not in (power, target)]
    text = f"{power} declares war on {target} ({'provoked' if provoked else 'unprovoked'})."
    text += f" This draws in {listed(joined)}." if joined else ""
    state.log("war", text, EFFECT, target=target, provoked=provoked)
    state.extend_turn_mark("new_enemies", *(other for one, other in pairs if one == power))
    for one, other in pairs:
        state.mark(f"war of {' and '.join(sorted((one, other)))}", (power, state.position.round, provoked))
    war_declared(state, power, target)
    wars_changed(state)
    refresh(state)


def has_moved(state: State) -> bool:
    on_board = (unit for stack in state.position.units.values() for unit, _ in stack)
    return bool(rockets(state)) or any(unit.flags & ACTED or unit.target for unit in on_board)


@mechanic.order(DeclareWar, "combat_move")
def declare_war(state: State, order: DeclareWar) -> None:
    if order.by:
        raise state.refuse(TIMING, f"{state.power} cannot declare war for {order.by}.")
    if has_moved(state):
        raise state.refuse(TIMING, "War is declared before any unit moves. Undo the moves first.")
    for target in order.targets:
        state.enforce(declaration_ban(state, state.power, target))
    for target in order.targets:
        if not at_war(state, state.power, target):
            declare(state, target)


@mechanic.amend(never_now)
def not_free_to_declare(
    base: Callable[..., Refusal | None], state: State, order: Order, phases: tuple[str, ...]
) -> Refusal | None:
    targets = order.targets if isinstance(order, DeclareWar) else ()
    bans = (declaration_ban(state, state.power, target) for target in targets)
    return next(filter(None, bans), None) or base(state, order, phases)


@mechanic.amend(further_limits)
def whom_to_declare_on(base: Callable[..., dict[str, Any]], state: State) -> dict[str, Any]:
    if state.phase != "combat_move":
        return base(state)
    targets = possible_targets(state, state.power)
    return {**base(state), "may_declare_on": [] if targets and has_moved(state) else targets}


@mechanic.order(SetWar)
def edit_war(state: State, order: SetWar) -> None:
    check_between_battles(state)
    if not {order.power, order.other} <= set(state.rules.powers):
        raise IllegalEdit("Only playing powers go to war. Change a neutral with edit.owner().")
    if allied(state, order.power, order.other):
        raise IllegalEdit(f"{order.power} and {order.other} are on the same side.")
    for one, other in drawn_in(state, order.power, order.other):
        set_war(state, one, other, order.at_war)
        state.mark(f"war of {' and '.join(sorted((one, other)))}", ())
        state.log("edit", f"Edit: {one} and {other} are at {'war' if order.at_war else 'peace'}.")
    wars_changed(state)
    refresh(state)


class Relation(NamedTuple):
    power: str
    other: str
    at_war: bool
    declared_by: str | None
    declared_round: int | None
    provoked: bool | None
    may_declare: bool
    why_not: str | None
    rule: str | None


def relations(state: State) -> list[Relation]:
    """One row for each power and each opponent of it."""
    rows = []
    for power in state.rules.powers:
        for other in (each for each in state.rules.powers if not allied(state, power, each)):
            war, ban = at_war(state, power, other), declaration_ban(state, power, other)
            by, since, provoked = (
                state.marked(f"war of {' and '.join(sorted((power, other)))}") or (None,) * 3
            )
            why = (ban.reason, state.rules.rule_id(ban.key)) if ban and not war else (None, None)
            rows.append(Relation(power, other, war, by, since, provoked, not ban, *why))
    return rows
