"""Political conquest: paying for a chance to take over a minor's territory."""

from collections.abc import Callable
from typing import Any

from sandbox.engine.asking import further_limits, pick
from sandbox.engine.dice import log_dice, roll
from sandbox.engine.mechanic import Mechanic
from sandbox.engine.state import Refusal, State
from sandbox.model.orders import Court
from sandbox.model.position import Frame
from sandbox.model.units import DONE, Unit
from sandbox.rules.capture import attack_made, convert, hand_over
from sandbox.rules.purchase import charge, spending_ban
from sandbox.rules.relations import allied, at_war, is_friendly, original_owner, value_of
from sandbox.rules.wording import counted
from sandbox.variants.coldwar1955.core.diplomacy import is_major
from sandbox.variants.coldwar1955.core.effects import modifier
from sandbox.variants.coldwar1955.core.relocation import withdraw_to

mechanic = Mechanic("coldwar1955.conquest")
TARGET = mechanic.cite("conquest.target")
PAYMENTS = mechanic.cite("conquest.payments")
INTERFERE = mechanic.cite("conquest.interfere")
ROLL = mechanic.cite("conquest.roll")
VOIDED = mechanic.cite("conquest.voided")
SUCCESS = mechanic.cite("conquest.success")
EVICTION = mechanic.cite("conquest.eviction")

MOST_PAYMENTS = 6
DISTURBED = "disturbed territories"
"""The turn mark that lists the territories invaded, or affected by a card."""

mechanic.insert("purchase", "conquest.rivals", after="purchase.orders")
mechanic.insert("mobilize", "conquest.rolls", after="mobilize.finish")


def target_ban(state: State, payer: str, territory: str) -> Refusal | None:
    holder = state.position.owner.get(territory)
    if not holder or is_major(state, holder):
        return Refusal(TARGET, f"{territory} is not held by a minor power.")
    if at_war(state, payer, holder):
        return Refusal(TARGET, f"{payer} is at war with {holder}.")
    if all(state.position.owner[land] != payer for land in state.board.land_neighbours[territory]):
        return Refusal(TARGET, f"{territory} has no land border with {payer}.")
    return None


def price(state: State, payer: str, territory: str) -> int:
    """Of one payment."""
    holder, cost = state.position.owner[territory], value_of(state, territory)
    if allied(state, payer, holder):
        cost = -(-cost // 2)
    elif state.side(holder) or state.option("neutrals_cost_double"):
        cost *= 2
    for unit, count in state.units(territory):
        if state.rules.domain[unit.kind] != "facility":
            cost += -count if unit.power == payer else count
    cost += 0 if state.side(holder) else modifier(state, payer, "conquest price for strict neutrals")
    return max(1, cost + modifier(state, payer, "conquest price"))


def _bids(state: State) -> dict[str, int]:
    """The payments that stand, by territory."""
    return dict(state.turn_marked("bids", ()))


def _set_bid(state: State, territory: str, payments: int) -> None:
    state.mark_turn("bids", tuple((_bids(state) | {territory: payments}).items()))


@mechanic.order(Court, "purchase")
def court(state: State, order: Court) -> None:
    territory, payments = order.territory, order.payments
    state.enforce(target_ban(state, state.power, territory))
    if territory in _bids(state) or not 1 <= payments <= MOST_PAYMENTS:
        raise state.refuse(
            PAYMENTS, f"A bid for {territory} is made once a turn, with up to {MOST_PAYMENTS} payments."
        )
    what = f"{counted(payments, 'payment')} towards {territory}"
    charge(
        state,
        state.power,
        payments * price(state, state.power, territory),
        "conquest",
        what,
        PAYMENTS,
        space=territory,
    )
    _set_bid(state, territory, payments)
    if territory in state.turn_marked(DISTURBED, ()):
        state.log(
            "warning", f"A card has affected {territory} this turn, so this bid will get no roll.", VOIDED
        )


@mechanic.step("conquest.rivals")
def find_rivals(state: State) -> None:
    order = state.rules.powers
    after = order.index(state.power) + 1
    rivals = (*order[after:], *order[: after - 1])
    state.push(
        *(Frame("conquest.interfere", (territory, rival)) for territory in _bids(state) for rival in rivals)
    )


@mechanic.step("conquest.interfere")
def interfere(state: State, territory: str, rival: str) -> None:
    if target_ban(state, rival, territory) or spending_ban(state, rival):
        return
    standing, cost = _bids(state)[territory], price(state, rival, territory)
    most = min(standing, state.position.treasury[rival] // cost)
    options = [{"label": "payments", "max": most, "cost": cost}]
    prompt = (
        f"{state.power} has made {counted(standing, 'payment')} for {territory}. Cancel any, at {cost} each?"
    )
    picked = pick(
        state,
        rival,
        "interfere",
        prompt,
        options,
        key=INTERFERE,
        least=0,
        most=most,
        default={},
        space=territory,
        budget=state.position.treasury[rival],
        standing=standing,
    )
    if payments := picked.get("payments"):
        with state.acting(rival):
            charge(
                state,
                rival,
                payments * cost,
                "conquest",
                f"cancelling {payments} in {territory}",
                INTERFERE,
                space=territory,
            )
        _set_bid(state, territory, standing - payments)


@mechanic.amend(attack_made)
def invasions_void_bids(base: Callable[..., None], state: State, territory: str) -> None:
    base(state, territory)
    if territory in _bids(state):
        state.extend_turn_mark(DISTURBED, territory)


@mechanic.step("conquest.rolls")
def queue_rolls(state: State) -> None:
    state.push(*(Frame("conquest.roll", bid) for bid in _bids(state).items() if bid[1]))


@mechanic.step("conquest.roll")
def roll_for(state: State, territory: str, payments: int) -> None:
    power, holder = state.power, state.position.owner[territory]
    if (
        territory in state.turn_marked(DISTURBED, ())
        or is_major(state, holder)
        or at_war(state, power, holder)
    ):
        state.log("conquest", f"The bid for {territory} is void.", VOIDED, space=territory)
        return
    [face] = roll(
        state, 1, "conquest", f"Roll 1 die for {territory}, which needs {payments} or less.", space=territory
    )
    text = f"{power} rolls {face} for {territory}, needing {payments} or less."
    log_dice(state, text, ROLL, "conquest", territory, [face], space=territory)
    if face > payments:
        return
    state.mark(f"original owner of {territory}", power)
    text = f"{power} wins {territory} from {holder} by political conquest."
    hand_over(state, territory, power, text, SUCCESS, lambda unit: False)
    for unit, count in state.units(territory):
        if unit.power == holder:
            convert(state, territory, unit, Unit(power, unit.kind, unit.damage, flags=DONE), count, SUCCESS)
    others = dict.fromkeys(unit.power for unit, _ in state.units(territory))
    unwelcome = [
        o for o in others if at_war(state, power, o) or (state.side(o) and not allied(state, power, o))
    ]
    state.push(*(Frame("conquest.evict", (territory, other)) for other in unwelcome))


@mechanic.step("conquest.evict")
def evict(state: State, territory: str, power: str) -> None:
    refuges = [land for land in state.board.land_neighbours[territory] if is_friendly(state, land, power)]
    withdraw_to(state, territory, power, refuges, EVICTION)


@mechanic.amend(original_owner)
def conquests_count_as_original(base: Callable[..., str], state: State, territory: str) -> str:
    return str(state.marked(f"original owner of {territory}") or base(state, territory))


@mechanic.amend(further_limits)
def territories_to_court(base: Callable[..., dict[str, Any]], state: State) -> dict[str, Any]:
    if state.phase != "purchase":
        return base(state)
    closed = {*_bids(state), *state.turn_marked(DISTURBED, ())}
    targets = [
        t for t in state.board.territories if t not in closed and not target_ban(state, state.power, t)
    ]
    offers = [
        {"territory": t, "minor": state.position.owner[t], "price": price(state, state.power, t)}
        for t in targets
    ]
    return {**base(state), "conquests": offers}
