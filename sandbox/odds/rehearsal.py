"""Runs the engine's own steps on a scratch position, following every result of the dice.

This covers what happens only once: a battle's opening, or the rest of a round that is under way.
"""

from collections.abc import Hashable, Iterator
from copy import copy
from itertools import product
from math import prod

from msgspec.structs import replace

from sandbox.engine.asking import checked_answer
from sandbox.engine.ruleset import Ruleset
from sandbox.engine.runner import next_step
from sandbox.engine.state import Asking, State
from sandbox.model.position import Frame, Position
from sandbox.odds.hits import NEGLIGIBLE, NotExact, hit_chances
from sandbox.rules.combat.fire import fire
from sandbox.rules.combat.fire_plan import Volley
from sandbox.rules.combat.forces import current, other

Branch = tuple[State, float]

ROUND = "round.land"
_VOLLEY = "volley"
_MOST_BRANCHES = 5_000


def _hold_fire(state: State, salvo: Volley, power: str = "") -> None:
    state.push(Frame(_VOLLEY, (salvo,)))


def without_dice(rules: Ruleset, position: Position) -> State:
    """A scratch state in which volleys wait on the stack unrolled, and any other die is a question."""
    if fire in rules.functions:
        raise NotExact("these rules roll a volley in a way of their own.")
    rules = copy(rules)
    rules.options = rules.options | {"dice": "manual"}
    rules.functions = rules.functions | {fire: _hold_fire}
    return State(rules, replace(position.copy(), pending=None, loaded_dice=()))


def stepped(before: State) -> State:
    """The state after the next step, with every question given its default."""
    frame = before.position.stack[-1]
    answers = frame.answers
    while True:
        try:
            return next_step(before.rules, before.position, answers)
        except Asking as asking:
            if asking.question.form == "dice":
                raise NotExact(f"the step {frame.step!r} rolls dice that are in no fire plan.") from None
            answers = (*answers, checked_answer(asking.question, None))


def _volley_results(state: State, chance: float) -> Iterator[Branch]:
    (salvo,) = state.position.stack[-1].args
    by_victims = [
        [
            (tuple(sorted(victims)), hits, float(p))
            for hits, p in enumerate(chances)
            if chance * p > NEGLIGIBLE
        ]
        for victims, chances in hit_chances(state, salvo).items()
    ]
    for result in product(*by_victims):
        if (joint := chance * prod(p for *_, p in result)) > NEGLIGIBLE:
            hits = tuple((victims, count) for victims, count, _ in result if count)
            after = state.trial()
            after.position.stack = state.position.stack[:-1]
            after.push(Frame("casualties", (other(salvo.side), hits, salvo.sudden)))
            yield after, joint


def _between_rounds(state: State) -> bool:
    steps, coming = state.rules.sequences[ROUND], [frame.step for frame in reversed(state.position.stack)]
    return coming[0] in (ROUND, "battle.round", "battle.conclude") or tuple(coming[: len(steps)]) == steps


def circumstances(state: State) -> Hashable:
    """What, besides the units, may bear on the rest of the battle."""
    at = state.position
    return at.stack, at.battle, tuple(at.marks.items()), tuple(at.turn_marks.items())


def until_next_round(start: State) -> list[Branch]:
    """Every way that things may stand when the next full round begins, with its chance."""
    arrived: list[Branch] = []
    going = [(start, 1.0)]
    while going:
        following: dict[Hashable, Branch] = {}
        for state, chance in going:
            if _between_rounds(state):
                arrived.append((state, chance))
                continue
            rolling = state.position.stack[-1].step == _VOLLEY
            for after, p in _volley_results(state, chance) if rolling else [(stepped(state), chance)]:
                key = after.units(current(after).space), circumstances(after)
                following[key] = after, p + following.get(key, (after, 0))[1]
                if len(following) > _MOST_BRANCHES:
                    raise NotExact(f"the first shots can fall in more than {_MOST_BRANCHES:,} ways.")
        going = list(following.values())
    return arrived
