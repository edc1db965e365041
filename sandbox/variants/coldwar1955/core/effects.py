"""Lasting effects: changes to named rule numbers, and bans on named actions, each for a span of turns."""

from typing import Final, NamedTuple

from sandbox.engine.state import Refusal, State

FOREVER: Final = 10**9
_MARK: Final = "effects"

Span = tuple[int, int]
"""The first and the last turn, by `clock`."""


class Effect(NamedTuple):
    """`name` is a rule number, changed by `amount`, or an action, banned if `amount` is 0.

    `subject` narrows it to one power, territory or state; empty means any. `source` is what players are told.
    """

    power: str
    name: str
    subject: str
    amount: int
    first: int
    last: int
    source: str


def clock(state: State) -> int:
    """This turn's number, counting the turns of eliminated powers too."""
    order = state.rules.powers
    return state.position.round * len(order) + order.index(state.mover)


def from_now_on(state: State) -> Span:
    return clock(state), FOREVER


def for_rounds(state: State, rounds: int) -> Span:
    return clock(state), clock(state) + (rounds - 1) * len(state.rules.powers)


def next_turns(state: State, turns: int) -> Span:
    return clock(state) + 1, clock(state) + turns


def next_turn_of(state: State, power: str) -> Span:
    order = state.rules.powers
    turn = clock(state) + ((order.index(power) - order.index(state.mover)) % len(order) or len(order))
    return turn, turn


def next_round(state: State) -> Span:
    first = next_turn_of(state, state.rules.powers[0])[0]
    return first, first + len(state.rules.powers) - 1


def all_effects(state: State) -> list[Effect]:
    """Those in force and those yet to begin."""
    now = clock(state)
    return [effect for row in state.marked(_MARK, ()) if (effect := Effect(*row)).last >= now]


def impose(
    state: State, power: str, name: str, span: Span, source: str, *, amount: int = 0, subject: str = ""
) -> None:
    effects = [*all_effects(state), Effect(power, name, subject, amount, *span, source)]
    state.mark(_MARK, tuple(map(tuple, effects)))


def lift(state: State, power: str, name: str) -> None:
    state.mark(_MARK, tuple(tuple(e) for e in all_effects(state) if (e.power, e.name) != (power, name)))


def holders(state: State, name: str) -> list[str]:
    """The powers for which an effect of this name is in force."""
    named = [Effect(*row) for row in state.marked(_MARK, ()) if row[1] == name]
    return [effect.power for effect in named if effect.first <= clock(state) <= effect.last]


def in_force(state: State, power: str, name: str, subject: str = "") -> list[Effect]:
    rows = [row for row in state.marked(_MARK, ()) if row[1] == name and row[0] == power]
    return [
        e
        for row in rows
        if (e := Effect(*row)).first <= clock(state) <= e.last and e.subject in ("", subject)
    ]


def modifier(state: State, power: str, number: str, subject: str = "") -> int:
    return sum(effect.amount for effect in in_force(state, power, number, subject))


def ban(state: State, power: str, action: str, key: str, subject: str = "") -> Refusal | None:
    """`action` reads on from "may not", as in "buy weapons"."""
    for effect in in_force(state, power, action, subject):
        return Refusal(
            key, f"{power} may not {action}{f' ({subject})' if effect.subject else ''}: {effect.source}."
        )
    return None
