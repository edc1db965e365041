"""What losing a general costs: a turn without placing and, for the leader, the duty to buy another."""

from collections.abc import Callable, Sequence
from typing import Any

from sandbox.engine.asking import further_limits
from sandbox.engine.mechanic import Mechanic
from sandbox.engine.runner import obey
from sandbox.engine.state import Refusal, State
from sandbox.model.errors import IllegalEdit
from sandbox.model.orders import Buy, Order
from sandbox.model.units import Group, Unit
from sandbox.rules.accounts import units_lost
from sandbox.rules.factories import facility_in, factories
from sandbox.rules.mobilize import placement_ban, site_ban, waiting
from sandbox.rules.purchase import quota_ban, sale_ban
from sandbox.rules.turns import turn_opened
from sandbox.variants.anniversary2.generals.orders import SetMourning
from sandbox.variants.anniversary2.generals.staff import LEADER, capital_is_full, capital_of, is_general

mechanic = Mechanic("anniversary2.general_losses")
DEFENDING = mechanic.cite("general.loss_defending")
ATTACKING = mechanic.cite("general.loss_attacking")
LOST_LEADER = mechanic.cite("general.loss_leader")

_BANNED_NOW = "placing banned"

mechanic.insert("mobilize", "generals.remind", before="mobilize.orders")


def _banned_next(power: str) -> str:
    return f"placing banned for {power}"


def _owes_leader(power: str) -> str:
    return f"{power} must buy a general"


def ban_now(state: State, power: str) -> str:
    """The rule that keeps a power from placing in this turn, if one does."""
    return str(state.turn_marked(_BANNED_NOW, "")) if power == state.mover else ""


def ban_next(state: State, power: str) -> str:
    """The same for its next turn."""
    return str(state.marked(_banned_next(power), ""))


def owes_leader(state: State, power: str) -> bool:
    return bool(state.marked(_owes_leader(power)))


@mechanic.amend(units_lost)
def mourn(base: Callable[..., None], state: State, groups: Sequence[Group], key: str) -> None:
    base(state, groups, key)
    for unit, _ in groups if key or state.position.battle else ():
        if is_general(state, unit):
            _penalise(state, unit)


def _penalise(state: State, general: Unit) -> None:
    power, leader = general.power, LEADER in general.badges
    own_turn = power == state.mover
    key, turns = LOST_LEADER if leader else ATTACKING if own_turn else DEFENDING, []
    if own_turn and not (leader and state.option("leader_bans_next_turn_only")):
        state.mark_turn(_BANNED_NOW, ATTACKING)
        turns.append("this turn")
    if leader or not own_turn:
        state.mark(_banned_next(power), key)
        turns.append("its next turn")
    if leader:
        state.mark(_owes_leader(power))
    fallen = "its national leader" if leader else "a general"
    duty = ", and its next purchase must include a general" * leader
    text = f"{power} has lost {fallen}. It places no units in {' or '.join(turns)}{duty}."
    state.log("general", text, key, power=power)


@mechanic.amend(turn_opened)
def ban_takes_effect(base: Callable[..., None], state: State) -> None:
    base(state)
    if key := ban_next(state, state.mover):
        state.mark(_banned_next(state.mover), "")
        state.mark_turn(_BANNED_NOW, key)


def _ban(state: State) -> Refusal | None:
    if key := ban_now(state, state.power):
        reason = f"{state.power} has lost a general, so what it has bought waits for a later turn."
        return Refusal(key, reason)
    return None


@mechanic.step("generals.remind")
def remind(state: State) -> None:
    if (ban := _ban(state)) and waiting(state):
        state.log("warning", ban.reason, ban.key)


@mechanic.amend(factories)
def stand_idle(base: Callable[..., dict[str, int]], state: State) -> dict[str, int]:
    """So that no aircraft counts on a carrier that cannot be placed."""
    return dict.fromkeys(base(state), 0) if _ban(state) else base(state)


@mechanic.amend(placement_ban)
def no_units(
    base: Callable[..., Refusal | None], state: State, kind: str, count: int, space: str
) -> Refusal | None:
    return _ban(state) or base(state, kind, count, space)


@mechanic.amend(site_ban)
def no_facilities(base: Callable[..., Refusal | None], state: State, kind: str, space: str) -> Refusal | None:
    return _ban(state) or base(state, kind, space)


def _must_buy(state: State) -> str:
    """The kind of general that the mover has to buy before anything else; empty if it need not."""
    if not owes_leader(state, state.power) or capital_is_full(state):
        return ""
    if not facility_in(state, capital_of(state, state.power), "factory"):
        return ""
    kinds = state.rules.having("general")
    return next((kind for kind in kinds if not (sale_ban(state, kind) or quota_ban(state, {kind: 1}))), "")


@mechanic.amend(obey)
def a_general_first(
    base: Callable[..., None], state: State, order: Order, handler: Callable[[State, Order], None]
) -> None:
    if isinstance(order, Buy) and owes_leader(state, state.power):
        if any(is_general(state, Unit(state.power, each.kind)) for each in order.units):
            state.mark(_owes_leader(state.power), False)
        elif _must_buy(state):
            reason = f"{state.power} has lost its national leader, so it must buy a general or nothing."
            raise state.refuse(LOST_LEADER, reason)
    base(state, order, handler)


@mechanic.amend(further_limits)
def tell_the_buyer(base: Callable[..., dict[str, Any]], state: State) -> dict[str, Any]:
    limits = base(state)
    if state.phase != "purchase":
        return limits
    notices = [ban.reason] if (ban := _ban(state)) else []
    if kind := _must_buy(state):
        limits = {**limits, "must_buy": kind}
        notices.append("With its leader lost, its next purchase must include a general.")
    return {**limits, "notices": [*limits.get("notices", ()), *notices]} if notices else limits


@mechanic.order(SetMourning)
def set_mourning(state: State, order: SetMourning) -> None:
    power = order.power
    if not capital_of(state, power):
        raise IllegalEdit(f"{power} has no generals to lose.")
    state.mark(_banned_next(power), (LOST_LEADER if order.must_buy else DEFENDING) * order.banned)
    state.mark(_owes_leader(power), order.must_buy)
    ban, duty = "cannot" if order.banned else "can", "must" if order.must_buy else "need not"
    state.log("edit", f"Edit: {power} {ban} place units in its next turn, and {duty} buy a general.")
