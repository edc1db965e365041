"""Who has declared on whom, and which way each minor leans.

A declaration in either direction makes two powers hostile to each other (`at_war`), but a major may
attack only those it has itself declared on.
"""

from collections.abc import Callable
from typing import NamedTuple

from sandbox.engine.mechanic import Mechanic, RuleFunction
from sandbox.engine.state import Refusal, State, spokesman
from sandbox.model.units import Unit
from sandbox.rules.edits import may_lurk
from sandbox.rules.politics import set_war, suppose_war
from sandbox.rules.relations import alignment_of, allied, at_war, blocks, city_in
from sandbox.variants.coldwar1955.core.land import is_razed
from sandbox.variants.coldwar1955.core.names import (
    ALIGNMENTS,
    CHINA,
    EAST,
    NATO,
    NORTH_VIETNAM,
    PACT,
    SOUTH_VIETNAM,
    WEST,
)

mechanic = Mechanic("coldwar1955.diplomacy")
NEEDS_WAR = mechanic.cite("war.needed_to_attack")
MUST_ANSWER = mechanic.cite("war.target_must_answer")
DECLARE = mechanic.cite("war.declare")
PEACE = mechanic.cite("war.peace")


class Declaration(NamedTuple):
    power: str
    target: str
    provoked: bool
    round: int
    turn: int
    phase: str
    """Empty for a war that a card, a rule or an edit began."""


def is_major(state: State, power: str) -> bool:
    return power in state.rules.powers


def declarations(state: State) -> list[Declaration]:
    """Those whose wars are still running."""
    return [Declaration(*row) for row in state.marked("declarations", ())]


def declaration(state: State, power: str, target: str) -> Declaration | None:
    for row in state.marked("declarations", ()):
        if row[0] == power and row[1] == target:
            return Declaration(*row)
    return None


def has_declared(state: State, power: str, target: str) -> bool:
    """Minors declare back by themselves."""
    return at_war(state, power, target) and (
        not is_major(state, power) or bool(declaration(state, power, target))
    )


@RuleFunction
def attack_ban(state: State, power: str, target: str) -> Refusal | None:
    """Why one power may not attack or invade another just now."""
    if not at_war(state, power, target):
        return Refusal(NEEDS_WAR, f"{power} is not at war with {target}.")
    if not has_declared(state, power, target):
        return Refusal(MUST_ANSWER, f"{power} has not declared war on {target} in return.")
    return None


@RuleFunction
def go_to_war(state: State, power: str, target: str, *, provoked: bool, declared: bool = True) -> None:
    """`declared` is false for a war that the power did not choose. Nothing is checked here."""
    at = state.position
    row = (power, target, provoked, at.round, at.turn, state.phase if declared else "")
    others = [tuple(each) for each in declarations(state) if each[:2] != (power, target)]
    state.mark("declarations", (*others, row))
    set_war(state, power, target)
    state.extend_turn_mark(f"new enemies of {power}", target)
    manner = "provoked" if provoked else "unprovoked"
    how = f"declares war on {target} ({manner})" if declared else f"is at war with {target}"
    state.log("war", f"{power} {how}.", DECLARE, power=power, target=target, provoked=provoked)


@mechanic.amend(suppose_war)
def and_a_declaration(base: Callable[..., None], state: State, power: str, target: str) -> None:
    base(state, power, target)
    if not has_declared(state, power, target):
        state.mark("declarations", (*state.marked("declarations", ()), (power, target, True, 0, 0, "")))


@RuleFunction
def make_peace(state: State, one: str, other: str, key: str = PEACE) -> None:
    """End their war in both directions."""
    kept = [tuple(each) for each in declarations(state) if {each.power, each.target} != {one, other}]
    state.mark("declarations", tuple(kept))
    set_war(state, one, other, war=False)
    state.log("peace", f"{one} and {other} are at peace.", key, power=one, target=other)


@RuleFunction
def align(state: State, minor: str, side: str, key: str, by: str = "") -> None:
    """Turn a minor to a side, which ends its wars with that side. `by` is the aggressor to blame."""
    state.position.sides = {**state.position.sides, minor: side}
    state.log("alignment", f"{minor} is now {ALIGNMENTS[side]}.", key, power=minor, side=side)
    for enemy in sorted(state.position.wars[minor]):
        if allied(state, minor, enemy):
            make_peace(state, minor, enemy, key)


def exists(state: State, power: str) -> bool:
    """Whether it has any land or units."""
    on_board = (unit for stack in state.position.units.values() for unit, _ in stack)
    return power in state.position.owner.values() or any(unit.power == power for unit in on_board)


@mechanic.amend(spokesman)
def a_major_of_its_side(base: Callable[..., str], state: State, owner: str) -> str:
    side = state.side(owner)
    if side == WEST:
        return NATO
    if side == EAST:
        return CHINA if owner in (NORTH_VIETNAM, SOUTH_VIETNAM) or not exists(state, PACT) else PACT
    harmer = state.power if state.power != owner else state.mover
    opponents = (
        power for power in state.rules.powers if not allied(state, power, harmer) and exists(state, power)
    )
    return next(opponents, state.mover)


@mechanic.amend(alignment_of)
def by_the_side_it_leans_to(base: Callable[..., str], state: State, owner: str) -> str:
    return ALIGNMENTS[state.side(owner)]


@mechanic.amend(city_in)
def unless_destroyed(base: Callable[..., str], state: State, space: str) -> str:
    city = base(state, space)
    return "" if city and is_razed(state, space) else city


@mechanic.amend(may_lurk)
def infantry_in_jungles(base: Callable[..., bool], state: State, unit: Unit, territory: str) -> bool:
    """They may still be there when the jungle has been destroyed."""
    return "on_foot" in state.profile(unit).traits and "jungle" in state.board.spaces[territory].tags


@mechanic.amend(blocks)
def only_surface_warships(base: Callable[..., bool], state: State, unit: Unit) -> bool:
    return "warship" in state.profile(unit).traits
