"""Bids: extra units or cash for a power before the first round."""

from sandbox.engine.asking import await_orders
from sandbox.engine.mechanic import Mechanic
from sandbox.engine.state import Refusal, State
from sandbox.model.orders import Place
from sandbox.model.position import Frame
from sandbox.model.units import Unit
from sandbox.rules.accounts import credit, log_arrival
from sandbox.rules.mobilize import erect, site_ban
from sandbox.rules.movement import decks
from sandbox.rules.purchase import charge, price, prices, quota_ban, quota_limits, sale_ban
from sandbox.rules.turns import rest_units
from sandbox.rules.wording import counted, some

mechanic = Mechanic("bids")
BID = mechanic.cite("ruling.bid")

mechanic.insert("game", "bids", after="game.begin")


@mechanic.step("bids")
def queue_bids(state: State) -> None:
    bids = state.option("bids")
    state.push(*(Frame("bid.begin", (name, bids[name])) for name in state.rules.economies if bids.get(name)))


@mechanic.step("bid.begin")
def begin_bid(state: State, economy: str, amount: int) -> None:
    position = state.position
    position.power, position.phase = state.rules.power_of[economy], "bid"
    position.turn_marks = {"bidder": economy, "bid": amount}
    credit(state, economy, amount, "bid", f"{economy} has a bid of {counted(amount, 'IPC')}.", BID)
    state.push("bid.orders")


@mechanic.step("bid.orders")
def take_orders(state: State) -> None:
    left = state.turn_marked("bid")
    prompt = f"Place units worth up to {counted(left, 'IPC')}; the rest is banked."
    await_orders(state, prompt, budget=left, prices=prices(state), **quota_limits(state))
    rest_units(state)


@mechanic.order(Place, "bid")
def place_bid(state: State, order: Place) -> None:
    space = order.space
    for selection in sorted(order.units, key=lambda each: state.rules.domain[each.kind] != "sea"):
        unit, count = Unit(state.power, selection.kind), selection.count
        state.enforce(
            sale_ban(state, unit.kind)
            or quota_ban(state, {unit.kind: count})
            or _ban(state, unit, count, space)
        )
        cost, left, what = price(state, unit.kind) * count, state.turn_marked("bid"), some(state, unit, count)
        if cost > left:
            raise state.refuse(BID, f"{what} would cost {cost}, and {left} of the bid is left.")
        charge(state, state.turn_marked("bidder"), cost, "purchase", what, BID)
        state.mark_turn("bid", left - cost)
        state.extend_turn_mark("bid_spaces", space)
        if state.rules.domain[unit.kind] == "facility":
            for _ in range(count):
                state.enforce(site_ban(state, unit.kind, space))
                erect(state, unit.kind, space)
            continue
        state.add(space, unit, count)
        if space in state.board.seas:
            decks.stow(state, space, state.power)
        log_arrival(state, space, [(unit, count)], f"{state.power} places {what} in {space}.", BID)


def _ban(state: State, unit: Unit, count: int, space: str) -> Refusal | None:
    profile = state.profile(unit)
    if state.option("bid_one_per_space") and (count > 1 or space in state.turn_marked("bid_spaces", ())):
        return Refusal(BID, f"A bid may put only one unit in {space}.")
    if space not in state.board.seas:
        if profile.domain == "sea":
            return Refusal(BID, f"{profile.plural.capitalize()} go in a sea zone, not in {space}.")
        if state.position.owner[space] != state.power:
            return Refusal(BID, f"{state.power} does not hold {space}.")
    elif not state.own_units(space):
        return Refusal(BID, f"{state.power} has no units in {space}.")
    elif profile.domain != "sea" and decks.room_for(state, space, unit, (state.power,)) < count:
        return Refusal(BID, f"No carrier of {state.power} in {space} can take {some(state, unit, count)}.")
    return None
