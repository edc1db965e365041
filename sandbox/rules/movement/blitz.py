"""Units that blitz only in the company of a tank."""

from collections import Counter
from collections.abc import Callable, Sequence

from sandbox.engine.mechanic import Mechanic
from sandbox.engine.state import State
from sandbox.model.units import Unit
from sandbox.rules.movement.routes import attacking, blitzed_through, may_blitz
from sandbox.rules.movement.travel import Leg, travel
from sandbox.rules.wording import some

mechanic = Mechanic("blitz")
MECH_BLITZ = mechanic.cite("move.blitz_mech")


@mechanic.amend(may_blitz)
def with_a_tank_too(base: Callable[..., bool], state: State, unit: Unit) -> bool:
    return base(state, unit) or "follows_blitz" in state.profile(unit).traits


@mechanic.amend(travel)
def one_follower_to_a_tank(
    base: Callable[..., list[Unit]], state: State, legs: Sequence[Leg], mission: str = "", target: str = ""
) -> list[Unit]:
    """Tanks that blitzed in an earlier order can still take a follower along the same way."""
    blitzing = [
        leg
        for leg in legs
        if attacking(state)
        and state.rules.domain[leg.unit.kind] == "land"
        and blitzed_through(state, leg.unit, leg.route)
    ]
    spare = Counter(dict(state.turn_marked("blitzing_tanks", ())))
    for leg in sorted(blitzing, key=lambda each: "leads_blitz" not in state.profile(each.unit).traits):
        traits, way = state.profile(leg.unit).traits, (*filter(None, [leg.unit.came_from]), *leg.route)
        follows = "follows_blitz" in traits and "blitz" not in traits
        spare[way] += leg.number * (("leads_blitz" in traits) - follows)
        if spare[way] < 0:
            units = some(state, leg.unit, leg.number)
            reason = (
                f"{units} cannot blitz from {way[0]} to {way[-1]} without a tank each going the same way."
            )
            raise state.refuse(MECH_BLITZ, reason)
    if blitzing:
        state.mark_turn("blitzing_tanks", tuple(spare.items()))
    return base(state, legs, mission, target)
