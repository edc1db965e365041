"""Troops that can be taken from their post for an errand."""

from sandbox.bots.general.detachments import CAPITAL_RISK, FACTORY_RISK, Detachment
from sandbox.bots.general.survey import Survey
from sandbox.engine.state import State
from sandbox.model.units import stacked


def spare(survey: Survey, state: State, troops: Detachment, wanted: int) -> int:
    """How many of those wanted can leave without endangering a stronghold. `state` has the orders so far."""
    space, most = troops.space, 0 if troops.bounds else min(wanted, troops.count)
    if not most or space not in survey.strongholds:
        return most
    held = [*survey.defenders(state, space), *survey.recruits(space)]
    limit = CAPITAL_RISK if space in state.rules.capitals else FACTORY_RISK
    for count in range(most, 0, -1):
        if survey.attack_on(space, stacked([*held, (troops.unit, -count)])).capture <= limit:
            return count
    return 0
