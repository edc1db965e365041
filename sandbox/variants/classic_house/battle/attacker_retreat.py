"""The attacker's retreat: everything at once, each unit back the way it came."""

from collections.abc import Callable, Sequence

from sandbox.engine.asking import choose
from sandbox.engine.mechanic import Mechanic
from sandbox.engine.state import State
from sandbox.model.units import COMMITTED, WITHDRAWN, Group, size
from sandbox.rules.accounts import destroy
from sandbox.rules.combat.assume import give_up
from sandbox.rules.combat.battle import captor, clear_battlefield
from sandbox.rules.combat.forces import ATTACKER, DEFENDER, amend_battle, current, force
from sandbox.rules.combat.groups import in_domain, set_flags, without
from sandbox.rules.combat.retreat import (
    AIR_WITHDRAWS,
    PRESS_ON,
    RETREAT,
    RETREAT_TO,
    WITHDRAW_AIRCRAFT,
    fall_back,
    withdraw_aircraft,
)
from sandbox.rules.decrees import standing_orders
from sandbox.rules.relations import is_hostile
from sandbox.rules.wording import force_text, rows
from sandbox.variants.classic_house.battle.havens import havens
from sandbox.variants.classic_house.battle.landings import (
    call_off_landings,
    is_landing_due,
    loaded_aircraft,
    reembark,
)
from sandbox.variants.classic_house.battle.values import is_outmatched

mechanic = Mechanic("classic_house.attacker_retreat")
ORIGIN = mechanic.cite("retreat.attacker_origin")
ARTILLERY = mechanic.cite("tech.artillery_no_capture")
STALEMATE = mechanic.cite("ruling.stalemate")


def _free(state: State) -> list[Group]:
    return [group for group in force(state, ATTACKER) if not group[0].flags & COMMITTED]


def _by_origin(state: State, groups: Sequence[Group]) -> dict[str, list[Group]]:
    """Land units and ships. Those that never moved are under the empty name."""
    found: dict[str, list[Group]] = {}
    for group in without(groups, in_domain(state, groups, "air")):
        found.setdefault(group[0].came_from, []).append(group)
    return found


def _way_out(state: State) -> str:
    """The retreat as an answer; empty if there is none."""
    free = _free(state)
    if state.option("paratroops_forbid_retreat") and free != force(state, ATTACKER):
        return ""
    if not (origins := list(_by_origin(state, free))):
        return WITHDRAW_AIRCRAFT if free else "call off the landing" * is_landing_due(state)
    if origins == [""]:
        return "retreat"
    return RETREAT_TO + (origins[0] if len(origins) == 1 else "where they came from")


def _move_unmoved(state: State, groups: Sequence[Group], key: str, *, ask: bool) -> None:
    space, units = current(state).space, force_text(state, groups)
    if found := havens(state, space, groups)[: None if ask else 1]:
        prompt = f"{units} began the turn in {space}. Where to?"
        there = choose(state, state.power, "retreat_to", prompt, found, key=AIR_WITHDRAWS, space=space)
        fall_back(state, groups, there, AIR_WITHDRAWS)
    elif space in state.board.seas:
        set_flags(state, groups, WITHDRAWN)
        text = (
            f"With nowhere to go, {state.power} takes {units} out of the battle and leaves them in {space}."
        )
        state.log("withdrawn", text, AIR_WITHDRAWS, space=space, units=rows(groups))
    else:
        destroy(state, space, groups, f"in {space}, with no way to retreat", key)


def _send_back(state: State, groups: Sequence[Group], key: str, *, ask: bool = True) -> None:
    for origin, alike in _by_origin(state, groups).items():
        if not origin:
            _move_unmoved(state, alike, key, ask=ask)
        elif current(state).kind == "land" and origin in state.board.seas:
            reembark(state, alike, origin)
        else:
            fall_back(state, alike, origin, key)


def _retreat(state: State, *, ask: bool = True) -> None:
    call_off_landings(state, f"{state.power} retreats from {current(state).space}")
    withdraw_aircraft(state, in_domain(state, _free(state), "air"))
    _send_back(state, _free(state), ORIGIN, ask=ask)
    amend_battle(state, retreated=not force(state, ATTACKER))


@mechanic.amend(give_up)
def back_the_way_they_came(base: Callable[..., None], state: State) -> None:
    """An order cannot stop to ask, so ships that never moved take their default."""
    if _way_out(state):
        _retreat(state, ask=False)


@mechanic.step("retreat")
def offer_retreat(state: State) -> None:
    battle, attackers, defenders = current(state), force(state, ATTACKER), force(state, DEFENDER)
    if not (battle.round and (defenders or loaded_aircraft(state)) and (way := _way_out(state))):
        return
    orders = standing_orders(state, state.power)
    ordered = 0 < orders.retreat_after <= battle.round or 0 < size(attackers) <= orders.retreat_at
    usual = way if ordered or is_outmatched(state, ATTACKER) else PRESS_ON
    standing = f"{force_text(state, attackers)} against {force_text(state, defenders)}"
    prompt = f"{battle.space}, after round {battle.round}: {standing}. Press on?"
    options = [PRESS_ON, way]
    if (
        choose(state, state.power, "retreat", prompt, options, key=RETREAT, default=usual, space=battle.space)
        == way
    ):
        _retreat(state)


@mechanic.amend(clear_battlefield)
def of_troops_that_cannot_stay(base: Callable[..., None], state: State) -> None:
    """Artillery that has won alone, and an army in a stalemate."""
    battle = current(state)
    if battle.kind == "land" and is_hostile(state, battle.space) and not captor(state):
        key = STALEMATE if force(state, DEFENDER) else ARTILLERY
        _send_back(state, _free(state), key)
        stuck = in_domain(state, force(state, ATTACKER), "land")
        destroy(state, battle.space, stuck, f"in {battle.space}, with no way to retreat", key)
    base(state)
