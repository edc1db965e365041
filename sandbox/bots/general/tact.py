"""Moving without offending neutrals."""

from sandbox.engine.state import State
from sandbox.rules.relations import at_war
from sandbox.tactics.sketch import Sketch


class TactfulSketch(Sketch):
    """Refuses a move, such as a flight over a neutral, that would hand a territory to the enemy."""

    def approves(self, trial: State) -> bool:
        gains = (event.power for event in trial.events if event.kind == "control")
        return not any(at_war(trial, trial.power, power) for power in gains)
