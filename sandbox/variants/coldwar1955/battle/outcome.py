"""Step 11: who takes the territory."""

from collections.abc import Callable

from sandbox.engine.mechanic import Mechanic
from sandbox.engine.state import State
from sandbox.model.units import ABSTAINING, AIRBORNE, BLOODED, EMPTIED, HIDING, PARACHUTED, STEALTHY, size
from sandbox.rules.combat.battle import captor, clear_battlefield
from sandbox.rules.combat.forces import ATTACKER, DEFENDER, current, force
from sandbox.rules.combat.groups import by_power, has, in_domain
from sandbox.variants.coldwar1955.battle.payloads import after_the_drop
from sandbox.variants.coldwar1955.battle.sides import exposed, is_foe
from sandbox.variants.coldwar1955.core.diplomacy import is_major

mechanic = Mechanic("coldwar1955.outcome")

_OF_THE_BATTLE = ABSTAINING | AIRBORNE | BLOODED | EMPTIED | HIDING | PARACHUTED | STEALTHY


@mechanic.amend(captor)
def most_land_units_left(base: Callable[..., str], state: State) -> str:
    """A major before a minor under its orders; ties go to the first to declare."""
    battle = current(state)
    if battle.kind != "land" or exposed(state, DEFENDER):
        return ""
    holder = state.position.owner[battle.space]
    troops = by_power(
        group
        for group in in_domain(state, exposed(state, ATTACKER), "land")
        if not has(state, group[0], "anti_air")
    )
    able = [power for power in battle.attacking if power in troops and is_foe(state, power, holder)]
    taker = max(able, key=lambda power: (is_major(state, power), size(troops[power])), default="")
    hiding_holds = force(state, DEFENDER) and not state.option("hiding_never_holds_land")
    return "" if hiding_holds and not (is_major(state, holder) and is_major(state, taker)) else taker


@mechanic.amend(clear_battlefield)
def and_forget_the_parts_played(base: Callable[..., None], state: State) -> None:
    state.update(current(state).space, lambda unit: after_the_drop(unit, False).unflagged(_OF_THE_BATTLE))
    base(state)
