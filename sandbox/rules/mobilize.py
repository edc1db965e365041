"""Placing the units bought this turn."""

from msgspec.structs import replace

from sandbox.engine.asking import await_orders
from sandbox.engine.mechanic import Mechanic, RuleFunction
from sandbox.engine.state import Refusal, State
from sandbox.model.orders import Place, Selection
from sandbox.model.position import Purchase
from sandbox.model.units import DONE, Unit, size
from sandbox.rules.accounts import credit, log_arrival
from sandbox.rules.factories import (
    Demand,
    builders,
    facility_class,
    facility_in,
    factories_of,
    factory_ban,
    room_left,
    schedule,
    serving,
    sources,
)
from sandbox.rules.matching import Matching
from sandbox.rules.movement import decks, landing
from sandbox.rules.relations import allied, economies, economy_of, held_all_turn, is_hostile, value_of
from sandbox.rules.wording import army_text, counted, listed

mechanic = Mechanic("mobilize")
ELIGIBLE = mechanic.cite("mobilize.eligible_complex")
ALLIED = mechanic.cite("mobilize.no_allied_complex")
LIMIT = mechanic.cite("mobilize.limit")
EXCESS = mechanic.cite("mobilize.excess_lost")
ON_LAND = mechanic.cite("mobilize.land_and_bombers")
AT_SEA = mechanic.cite("mobilize.sea")
ON_DECK = mechanic.cite("mobilize.fighters")
NEW_FACILITY = mechanic.cite("mobilize.new_complex")
ECONOMY = mechanic.cite("mobilize.own_economy")
ECONOMY_SITE = mechanic.cite("mobilize.own_economy_site")
BOUGHT = mechanic.cite("purchase.held_off_board")
WAITING = mechanic.cite("ruling.waiting_fighters")

mechanic.sequence("mobilize", "mobilize.orders", "mobilize.finish")


@RuleFunction
def site_ban(state: State, kind: str, space: str) -> Refusal | None:
    """Why a new facility cannot go there."""
    if not held_all_turn(state, space):
        return Refusal(NEW_FACILITY, f"{state.power} has not held {space} since its turn began.")
    return None


@RuleFunction
def placement_ban(state: State, kind: str, count: int, space: str) -> Refusal | None:
    """Why this many new units cannot go there, whoever builds them."""
    return None


@RuleFunction
def muster(state: State, kind: str, count: int, space: str) -> None:
    """Put new land units, ships or grounded aircraft on the board."""
    state.add(space, Unit(state.power, kind, flags=DONE), count)


@RuleFunction
def erect(state: State, kind: str, space: str) -> None:
    """Put a new facility on the board."""
    facility = Unit(state.power, kind, flags=DONE)
    state.add(space, facility)
    text = f"{state.power} builds {army_text(state.rules, {kind: 1})} in {space}."
    log_arrival(state, space, [(facility, 1)], text, NEW_FACILITY)


@RuleFunction
def refunds_unplaced(state: State) -> bool:
    return False


@RuleFunction
def check_placement(state: State, before: State) -> None:
    """Refuse a placement that is legal in itself but spoils something the mover owes."""
    if (lost := landing.plan(state).lost) and lost > landing.plan(before).lost:
        reason = "That would leave aircraft waiting at sea without the new carrier they were promised."
        raise state.refuse(WAITING, reason)


def waiting(state: State) -> dict[str, int]:
    counts: dict[str, int] = {}
    for purchase in state.position.purchases:
        counts[purchase.kind] = counts.get(purchase.kind, 0) + purchase.count
    return counts


@mechanic.step("mobilize.orders")
def take_orders(state: State) -> None:
    if units := waiting(state):
        prompt = f"Place {army_text(state.rules, units)}."
        await_orders(state, prompt, units=units, factories=room_left(state))
    elif state.turn_marked("placing"):
        await_orders(state, "Everything is placed.", units={}, factories=room_left(state))


@mechanic.order(Place, "mobilize")
def place(state: State, order: Place) -> None:
    before = state.trial()
    # Ships first, so that aircraft find the decks that come with them.
    for selection in sorted(order.units, key=lambda each: state.rules.domain[each.kind] != "sea"):
        _place_selection(state, selection, order.space, order.factory)
    check_placement(state, before)
    state.mark_turn("placing")


def _place_selection(state: State, selection: Selection, space: str, factory: str) -> None:
    kind, wanted = selection.kind, selection.count
    if wanted > waiting(state).get(kind, 0):
        asked, left = army_text(state.rules, {kind: wanted}), army_text(state.rules, waiting(state))
        raise state.refuse(BOUGHT, f"{state.power} cannot place {asked}: it has {left} waiting.")
    refusal = None
    for purchase in [p for p in state.position.purchases if p.kind == kind]:
        if count := min(wanted, purchase.count):
            if problem := _deliver(state, purchase, count, space, factory):
                refusal = refusal or problem
            else:
                wanted -= count
    if wanted:
        state.enforce(refusal)


def _deliver(state: State, purchase: Purchase, count: int, space: str, factory: str = "") -> Refusal | None:
    """Place part of one purchase, or say why not and change nothing."""
    unit = Unit(state.power, purchase.kind, flags=DONE)
    if state.rules.domain[unit.kind] == "facility":
        trial = state.trial()
        for _ in range(count):
            if refusal := _facility_ban(trial, purchase, space):
                return refusal
            erect(trial, unit.kind, space)
        state.adopt(trial)
    else:
        near, able = serving(state, space), sources(state, purchase.economy, unit.kind)
        sites = tuple(site for site, at in able.items() if at in near and factory in ("", site, at))
        if refusal := (
            _domain_ban(state, unit, space)
            or placement_ban(state, unit.kind, count, space)
            or (_room_ban(state, unit, count, space, sites) if sites else _no_source(state, purchase, space))
        ):
            return refusal
        state.extend_turn_mark("placed", (count, sites))
        if space in state.board.seas and state.rules.domain[unit.kind] == "air":
            decks.put_aboard(state, space, unit, count, hosts=(state.power,))
        else:
            muster(state, unit.kind, count, space)
        text = f"{state.power} places {army_text(state.rules, {unit.kind: count})} in {space}."
        log_arrival(state, space, [(unit, count)], text, AT_SEA if space in state.board.seas else ON_LAND)
        if space in state.board.seas:
            decks.stow_own(state, space)
    purchases = list(state.position.purchases)
    purchases[purchases.index(purchase)] = replace(purchase, count=purchase.count - count)
    state.position.purchases = tuple(each for each in purchases if each.count)
    return None


def _facility_ban(state: State, purchase: Purchase, space: str) -> Refusal | None:
    if space in state.board.seas:
        return Refusal(NEW_FACILITY, f"{space} is at sea.")
    if economy_of(state, state.power, space) != purchase.economy:
        return Refusal(ECONOMY_SITE, f"{space} is not part of {purchase.economy}, which paid.")
    return site_ban(state, purchase.kind, space)


def _domain_ban(state: State, unit: Unit, space: str) -> Refusal | None:
    profile, at_sea = state.profile(unit), space in state.board.seas
    if profile.domain == "sea" and not at_sea:
        return Refusal(AT_SEA, f"New {profile.plural} go in a sea zone, not in {space}.")
    if at_sea and profile.domain != "sea" and not decks.places_needed(state, unit):
        return Refusal(ON_LAND, f"New {profile.plural} cannot be placed at sea.")
    return None


def _room_ban(state: State, unit: Unit, count: int, space: str, sites: tuple[str, ...]) -> Refusal | None:
    profile, at_sea = state.profile(unit), space in state.board.seas
    if at_sea and profile.domain == "air" and decks.room_for(state, space, unit, (state.power,)) < count:
        return Refusal(ON_DECK, f"{state.power} has no carrier in {space} with room for {count} more.")
    if short := schedule(state, [(count, sites)]).unserved:
        room = counted(max(0, count - short), "more unit")
        plants = (facility_in(state, site, "factory") for site in sites if site in state.board.spaces)
        damage = sum(factory.damage for factory in plants if factory)
        why = f", with {damage} damage" if damage else ""
        why += ", as a minor complex until next turn" * any(
            site in state.turn_marked("upgraded", ()) for site in sites
        )
        return Refusal(LIMIT, f"{count} is too many: {listed(sites)} can place {room} this turn{why}.")
    return None


def _no_source(state: State, purchase: Purchase, space: str) -> Refusal:
    bans = (factory_ban(state, purchase.kind, site) for site in builders(state, purchase.economy, space))
    return next(filter(None, bans), None) or no_builder(state, purchase.economy, space)


@RuleFunction
def no_builder(state: State, economy: str, space: str) -> Refusal:
    """Why none of this treasury's factories serves a space."""
    usable, owner = factories_of(state, economy), state.position.owner.get(space, "")
    key, why = ELIGIBLE, f"{state.power} has no complex in {space}"
    if any(builders(state, other, space) for other in economies(state) if other != economy):
        key, why = ECONOMY, f"{economy} paid for it, and only another treasury's complex serves {space}"
    elif not owner:
        key, why = AT_SEA, f"{space} borders no complex that may build these units"
    elif space in usable:
        why = f"The complex in {space} is not the one named"
    elif facility_in(state, space, "factory") and owner == state.power:
        why = f"{state.power} has not had the complex in {space} since its turn began"
    elif facility_in(state, space, "factory") and allied(state, state.power, owner):
        key, why = ALLIED, f"The complex in {space} belongs to {owner}"
    return Refusal(key, f"{why}. It can build in: {listed(list(usable)) or 'no territory'}.")


def demand_of(state: State, purchase: Purchase) -> Demand:
    """A waiting purchase and the factories that could build it, largest first."""
    able = sources(state, purchase.economy, purchase.kind)
    return purchase.count, [site for site, at in able.items() if _doorsteps(state, purchase.kind, at)]


def _doorsteps(state: State, kind: str, territory: str) -> list[str]:
    """Where a new unit from this territory may go, the safest harbour first."""
    spaces = state.board.sea_neighbours[territory] if state.rules.domain[kind] == "sea" else (territory,)
    allowed = [space for space in spaces if not placement_ban(state, kind, 1, space)]
    return sorted(allowed, key=lambda zone: (is_hostile(state, zone), -size(state.own_units(zone))))


def needing_factories(state: State) -> list[Purchase]:
    return [p for p in state.position.purchases if state.rules.domain[p.kind] != "facility"]


@mechanic.step("mobilize.finish")
def place_the_rest(state: State) -> None:
    for kind, zone in landing.plan(state).new_carriers:
        # The ship that bars it may have been expected to sail away.
        if not placement_ban(state, kind, 1, zone):
            _place_selection(state, Selection(kind, 1), zone, "")
    dearest_first = sorted(needing_factories(state), key=lambda purchase: -purchase.price)
    shares = schedule(state, [demand_of(state, purchase) for purchase in dearest_first]).shares
    for purchase, share in zip(dearest_first, shares[len(shares) - len(dearest_first) :], strict=True):
        kind, able = purchase.kind, sources(state, purchase.economy, purchase.kind)
        for site, left in share.items():
            while left and (spaces := _doorsteps(state, kind, able[site])):
                count = next(n for n in range(left, 0, -1) if not placement_ban(state, kind, n, spaces[0]))
                state.enforce(_deliver(state, purchase, count, spaces[0], site))
                purchase, left = replace(purchase, count=purchase.count - count), left - count
    facilities, sites = site_facilities(state)
    for purchase, plots in zip(facilities, sites.shares, strict=True):
        for space, _ in plots:
            state.enforce(_deliver(state, purchase, 1, space))
            purchase = replace(purchase, count=purchase.count - 1)
    give_up_unplaced(state)
    landing.crash_unlanded(state, everyone=True)


def site_facilities(state: State) -> tuple[list[Purchase], Matching[tuple[str, str]]]:
    """The facilities waiting, dearest first, and sites for as many as possible, most valuable first."""
    facilities = [p for p in state.position.purchases if state.rules.domain[p.kind] == "facility"]
    facilities.sort(key=lambda purchase: -purchase.price)
    held = [space for space, owner in state.position.owner.items() if facilities and owner == state.power]
    held.sort(key=lambda name: -value_of(state, name))
    demands = [
        (
            p.count,
            [(space, facility_class(state, p.kind)) for space in held if not _facility_ban(state, p, space)],
        )
        for p in facilities
    ]
    return facilities, Matching(demands, {site: 1 for _, sites in demands for site in sites})


@RuleFunction
def give_up_unplaced(state: State) -> None:
    for purchase in state.position.purchases:
        units = army_text(state.rules, {purchase.kind: purchase.count})
        if refunds_unplaced(state):
            cost = purchase.price * purchase.count
            text = f"{purchase.economy} cannot place {units} and gets {counted(cost, 'IPC')} back."
            credit(state, purchase.economy, cost, "refund", text, EXCESS)
        else:
            state.log("warning", f"{purchase.economy} cannot place {units}, and the money is lost.", EXCESS)
    state.position.purchases = ()
