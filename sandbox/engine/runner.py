"""Applies an order, then runs steps until one needs an answer."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from msgspec.structs import replace

from sandbox.engine.asking import checked_answer
from sandbox.engine.mechanic import RuleFunction
from sandbox.engine.rehearsals import Rehearsal
from sandbox.engine.ruleset import Ruleset
from sandbox.engine.state import Asking, Refusal, State
from sandbox.model.errors import IllegalOrder
from sandbox.model.events import Event
from sandbox.model.orders import Answer, Order, Ruling
from sandbox.model.position import Position


class Moment(NamedTuple):
    """A position, and the events that led to it from the moment before."""

    position: Position
    events: tuple[Event, ...]


@RuleFunction
def never_now(state: State, order: Order, phases: tuple[str, ...]) -> Refusal | None:
    """A deeper reason than the phase why an order given in the wrong phase cannot be had."""
    return None


def apply(rules: Ruleset, position: Position, order: Order) -> list[Moment]:
    """Every moment from the order to the next question. `position` itself is never changed."""
    if position.result and not isinstance(order, Ruling):
        raise IllegalOrder(f"The game is over. {position.result!r} Undo or branch to play on.")
    if position.pending is None and not isinstance(order, Ruling):
        return _apply_between_questions(rules, position, order)
    state = State(rules, position.copy())
    if isinstance(order, Answer):
        _record_answer(state, order)
    elif _takes_orders(position) and (rehearsed := rules.rehearsals.take(order, position)):
        state.position, state.events = rehearsed[0], list(rehearsed[1])
    else:
        carry_out(state, order)
    if position.pending is None and state.position.stack is position.stack:
        return [Moment(state.position, tuple(state.events))]
    state.position.pending = None
    return run(rules, state.position, tuple(state.events))


def _takes_orders(position: Position) -> bool:
    return position.pending is not None and position.pending.form == "orders"


def rehearse(state: State, order: Order) -> None:
    """Carry out an order on a copy of the game. If it is then given for real, `apply` takes the result."""
    rehearsals, before, first = state.rules.rehearsals, state.position.copy(), len(state.events)
    draws = rehearsals.draws
    carry_out(state, order)
    if rehearsals.draws == draws and not isinstance(order, Ruling):
        rehearsals.keep(Rehearsal(order, before, state.position.copy(), state.events[first:]))


def carry_out(state: State, order: Order) -> None:
    """Hand an order to its handler, if this is the time for it."""
    if type(order) not in state.rules.orders:
        raise IllegalOrder(
            f"{state.rules.settings.title} has no {order.name} order, or needs an option for it."
        )
    handlers = state.rules.orders[type(order)]
    question = state.position.pending
    if isinstance(order, Ruling):
        handlers[""](state, order)
    elif question and question.form != "orders":
        raise state.refuse("game.phases", f"{question.power} must answer() first: {question.prompt}")
    elif question is None or state.phase not in handlers:
        state.enforce(never_now(state, order, tuple(handlers)))
        wanted = " or ".join(phase for phase in handlers if phase != "bid")
        reason = f"{order.name}() belongs to the {wanted} phase, and {state.power} is in {state.phase}."
        ahead = any(frame.step.removeprefix("phase:") in handlers for frame in state.position.stack)
        advice = "Use skip_to() or end_phase() to move on." if ahead else "Use undo() to go back."
        raise state.refuse("game.phases", f"{reason} {advice}")
    else:
        obey(state, order, handlers[state.phase])


@RuleFunction
def obey(state: State, order: Order, handler: Callable[[State, Order], None]) -> None:
    """Carry out an order of play. For limits that hold whichever order would break them."""
    handler(state, order)


def next_step(rules: Ruleset, position: Position, answers: Iterable[object]) -> State:
    """Run the top frame on a copy of the position. Raises `Asking` if it needs more answers than these."""
    frame, state = position.stack[-1], State(rules, position.copy(), answers)
    state.position.stack = position.stack[:-1]
    if frame.step in rules.sequences:
        state.push(*rules.sequences[frame.step])
    else:
        name, *argument = frame.step.split(":", 1)
        rules.steps[name](state, *argument, *frame.args)
    return state


def run(rules: Ruleset, position: Position, events: tuple[Event, ...] = ()) -> list[Moment]:
    """Run steps from a position that nobody else holds. Only steps that log something get a moment."""
    moments = [Moment(position, events)] if events else []
    while position.result is None:
        try:
            state = next_step(rules, position, position.stack[-1].answers)
        except Asking as asking:
            position = replace(position, pending=asking.question)
            break
        position = state.position
        if state.events:
            moments.append(Moment(position, tuple(state.events)))
    last_events = moments.pop().events if moments else ()
    return [*moments, Moment(position, last_events)]


def _apply_between_questions(rules: Ruleset, position: Position, order: Order) -> list[Moment]:
    """A cursor can rest between two steps. Any answer runs on; so does an order meant for this phase."""
    moments = run(rules, position.copy())
    reached = moments[-1].position
    if isinstance(order, Answer):
        return moments
    if (reached.turn, reached.phase) != (position.turn, position.phase):
        carry_out(State(rules, position.copy()), order)
    return moments + apply(rules, reached, order)


def _record_answer(state: State, order: Answer) -> None:
    position = state.position
    question = position.pending
    assert question is not None
    try:
        answer = checked_answer(question, order.choice)
    except ValueError as error:
        rule = state.rules.data.index.rules.get(question.rule)
        raise IllegalOrder(str(error), question.rule, rule.summary if rule else "") from None
    top = position.stack[-1]
    position.stack = (*position.stack[:-1], replace(top, answers=(*top.answers, answer)))
