"""When to go to war."""

from collections.abc import Sequence

from sandbox.bots.general.attacks import Offensive
from sandbox.bots.general.survey import Survey
from sandbox.engine.state import State
from sandbox.model.orders import DeclareWar
from sandbox.rules.accounts import standings
from sandbox.rules.politics import belligerent, possible_targets
from sandbox.rules.relations import allied
from sandbox.tactics.sketch import Sketch

PATIENCE = 4
"""The round by which it expects every power to be at war anyway."""
LEAST_GAIN = 15


def after_declaring(state: State, targets: Sequence[str]) -> State:
    sketch = Sketch(state)
    sketch.add(DeclareWar(tuple(targets)))
    return sketch.state


def _production_roused(before: State, after: State) -> int:
    """That of the opposing powers which were at peace, and now are at war or free to declare it."""
    figures = standings(before)
    return sum(
        figures[power]["production"]
        for power in before.rules.powers
        if not allied(before, before.power, power)
        and not belligerent(before, power)
        and (belligerent(after, power) or possible_targets(after, power) != possible_targets(before, power))
    )


def wars_to_start(state: State, targets: Sequence[str]) -> list[str]:
    """Early on, only wars whose first attacks pay for the sleeping powers they wake."""
    opponents = [power for power in state.rules.powers if not allied(state, state.power, power)]
    waiting = PATIENCE - state.position.round
    if waiting <= 0 or (list(targets) == opponents and not belligerent(state, state.power)):
        return list(targets)
    prospects = Offensive(Survey(after_declaring(state, targets))).prospects()
    chosen: list[str] = []
    for target in targets:
        after = after_declaring(state, [target])
        enemies = after.position.wars[state.power] - state.position.wars[state.power]
        gain = sum(promise for victim, promise in prospects if victim in enemies)
        if gain > LEAST_GAIN + _production_roused(state, after) * waiting / 2:
            chosen.append(target)
            state = after
    return chosen
