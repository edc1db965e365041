"""Positions a little way ahead, made without playing: another power's combat move, and a battle won."""

from collections.abc import Iterable

from msgspec.structs import replace

from sandbox.engine.runner import apply
from sandbox.engine.state import State
from sandbox.model.edits import SetTurn
from sandbox.model.orders import Answer
from sandbox.model.position import Battle, Position
from sandbox.model.units import ACTED, Group
from sandbox.rules.capture import capture
from sandbox.rules.combat.battle import captor
from sandbox.rules.combat.forces import ATTACKER, DEFENDER, force
from sandbox.rules.movement.combat_move import assaults
from sandbox.rules.movement.noncombat import land_aircraft


def powers_to_come(state: State, first: str = "") -> list[str]:
    """Every power once, in the printed order from `first`, or else from the next to move."""
    powers = state.rules.powers
    start = powers.index(first) if first else powers.index(state.mover) + 1
    return [*powers[start:], *powers[:start]]


def next_combat_move(state: State, power: str, *, this_round: bool = False) -> SetTurn:
    """The edit that starts the turn in which this power next makes a combat move."""
    powers, mover = state.rules.powers, state.rules.owners[power].played_by or power
    later = this_round or powers.index(mover) > powers.index(state.mover)
    return SetTurn(mover, "combat_move", max(state.position.round, 1) + (not later))


def awaits_orders(position: Position, power: str) -> bool:
    """Whether this power's combat move is open."""
    question, acting = position.pending, position.actor or position.power
    return question is not None and (question.form, position.phase, acting) == (
        "orders",
        "combat_move",
        power,
    )


def in_combat_move(state: State, edit: SetTurn, power: str) -> State | None:
    """The position after that edit, once it waits for the power's orders. None if it never does."""
    position, turn = apply(state.rules, state.position, edit)[-1].position, state.position.turn + 1
    while position.pending and position.turn == turn and position.phase in ("start", "combat_move", "combat"):
        if awaits_orders(position, power):
            return State(state.rules, position.copy())
        position = apply(state.rules, position, Answer())[-1].position
    return None


def battle_in(state: State, space: str) -> Battle:
    return Battle(space, "sea" if space in state.board.seas else "land")


def after_victory(state: State, space: str, survivors: Iterable[Group]) -> State:
    """The mover has won its attack on this space. Its aircraft land where they would by default."""
    state, at_sea = state.trial(), space in state.board.seas
    for zone in assaults(state).get(space, ()):
        _clear(state, zone, DEFENDER)
        state.update(zone, lambda ship: ship.carrying(u for u in ship.cargo if u.target != space))
    _clear(state, space, DEFENDER)
    _clear(state, space, ATTACKER)
    for unit, count in survivors:
        state.add(space, replace(unit, mission="", target="", flak=(), flags=ACTED), count)
    if not at_sea:
        state.position.battle = Battle(space, "land", attacking=state.commanded)
        taker, state.position.battle = captor(state), None
        if taker:
            with state.acting(taker):
                capture(state, space)
    state.position.phase = "noncombat_move"
    land_aircraft(state)
    return state


def _clear(state: State, space: str, side: str) -> None:
    for unit, count in force(state, side, battle_in(state, space)):
        state.remove(space, unit, count)
