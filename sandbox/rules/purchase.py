"""Buying units."""

from collections.abc import Mapping
from typing import NamedTuple

from sandbox.engine.asking import await_orders
from sandbox.engine.mechanic import Mechanic, RuleFunction
from sandbox.engine.state import Refusal, State
from sandbox.model.orders import Buy
from sandbox.model.position import Purchase
from sandbox.model.units import Unit
from sandbox.rules.accounts import credit
from sandbox.rules.factories import depots, factories_of
from sandbox.rules.matching import Matching
from sandbox.rules.relations import economies, free_economies, has_capital
from sandbox.rules.wording import army_text, counted

mechanic = Mechanic("purchase")
PAY = mechanic.cite("purchase.pay")
OVERBUY = mechanic.cite("ruling.overbuy")
NO_CAPITAL = mechanic.cite("capital.lost")

mechanic.sequence("purchase", "purchase.orders")


@RuleFunction
def sale_ban(state: State, kind: str) -> Refusal | None:
    """Why the mover may not buy this kind of unit."""
    return None


class Quota(NamedTuple):
    """A cap on how many more units of some kinds, all together, can be bought now."""

    key: str
    kinds: tuple[str, ...]
    room: int
    reason: str
    """A sentence without its full stop."""
    title: str = ""
    """For a cap that a buyer should keep in sight, such as "ports"."""


@RuleFunction
def quotas(state: State) -> list[Quota]:
    return []


def quota_ban(state: State, counts: Mapping[str, int]) -> Refusal | None:
    for quota in quotas(state):
        wanted = {kind: counts[kind] for kind in quota.kinds if kind in counts}
        if sum(wanted.values()) > quota.room:
            return Refusal(quota.key, f"{quota.reason}, so it cannot buy {army_text(state.rules, wanted)}.")
    return None


def quota_limits(state: State) -> dict[str, object]:
    """The quotas as part of a question's limits."""
    found = [{"units": list(each.kinds), "room": each.room, "title": each.title} for each in quotas(state)]
    return {"quotas": found} if found else {}


@RuleFunction
def price(state: State, kind: str) -> int:
    return state.profile(Unit(state.power, kind)).cost


def prices(state: State) -> dict[str, int]:
    return {kind: price(state, kind) for kind in state.rules.unit_types if not sale_ban(state, kind)}


def bought(state: State, economy: str) -> int:
    """How many units waiting for this treasury need room in a factory."""
    waiting = [p for p in state.position.purchases if p.economy == economy]
    units, others = [p for p in waiting if state.rules.domain[p.kind] != "facility"], depots(state)
    demands = [(p.count, [depot.name for depot in others if p.kind in depot.kinds]) for p in units]
    return Matching(demands, {depot.name: depot.room for depot in others}).unserved


@mechanic.step("purchase.orders")
def take_orders(state: State) -> None:
    free = free_economies(state)
    cash = {economy: state.position.treasury[economy] for economy in free}
    room = {e: max(0, sum(factories_of(state, e).values()) - bought(state, e)) for e in free}
    prompt = f"Buy units with up to {counted(sum(cash.values()), 'IPC')}."
    await_orders(state, prompt, treasuries=cash, prices=prices(state), room=room, **quota_limits(state))


@RuleFunction
def spending_ban(state: State, economy: str) -> Refusal | None:
    if not has_capital(state, economy):
        return Refusal(NO_CAPITAL, f"{economy} cannot spend while its capital is held by the enemy.")
    return None


def charge(state: State, economy: str, cost: int, reason: str, what: str, key: str, **data: object) -> None:
    """Make one of the mover's treasuries pay, or refuse. `what` reads on from "pays 5 IPCs for"."""
    if economy not in economies(state):
        raise state.refuse(PAY, f"{state.power} cannot spend the money of {economy}.")
    state.enforce(spending_ban(state, economy))
    cash = state.position.treasury[economy]
    if cost > cash:
        raise state.refuse(key, f"{economy} has {counted(cash, 'IPC')} and cannot pay {cost} for {what}.")
    credit(state, economy, -cost, reason, f"{economy} pays {counted(cost, 'IPC')} for {what}.", key, **data)


def note_advance(state: State, economy: str, cost: int, purpose: str) -> None:
    """The payment is for something that comes later this turn, so restarting the turn refunds it."""
    state.extend_turn_mark("advances", (economy, cost, purpose))


def advances(state: State) -> tuple[tuple[str, int, str], ...]:
    return tuple(state.turn_marked("advances", ()))


def settle_advances(state: State, purpose: str) -> None:
    if paid := advances(state):
        state.mark_turn("advances", tuple(each for each in paid if each[2] != purpose))


@mechanic.order(Buy, "purchase")
def buy(state: State, order: Buy) -> None:
    economy = order.economy or (free_economies(state) or economies(state))[0]
    counts: dict[str, int] = {}
    for selection in order.units:
        state.enforce(sale_ban(state, selection.kind))
        counts[selection.kind] = counts.get(selection.kind, 0) + selection.count
    state.enforce(quota_ban(state, counts))
    new = [Purchase(economy, kind, price(state, kind), count) for kind, count in counts.items()]
    cost = sum(purchase.price * purchase.count for purchase in new)
    units = [[state.power, kind, count] for kind, count in counts.items()]
    charge(state, economy, cost, "purchase", army_text(state.rules, counts), PAY, units=units)
    state.position.purchases += tuple(new)
    room, waiting = sum(factories_of(state, economy).values()), bought(state, economy)
    if waiting > room:
        text = f"{economy} has bought {counted(waiting, 'unit')} but can place only {room} this turn."
        state.log("warning", text, OVERBUY)
