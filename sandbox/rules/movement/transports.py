"""Loading and unloading land units."""

from collections import Counter
from collections.abc import Sequence

from msgspec.structs import replace

from sandbox.engine.mechanic import Mechanic, RuleFunction
from sandbox.engine.state import Refusal, State
from sandbox.model.orders import Army, Selection
from sandbox.model.units import ACTED, BOARDED, DONE, WITHDRAWN, Group, Unit
from sandbox.rules.accounts import log_route
from sandbox.rules.movement.decks import hosts_of
from sandbox.rules.movement.routes import attacking, entry_ban, start_ban
from sandbox.rules.relations import blocks, enemies_in, is_hostile, was_hostile
from sandbox.rules.selection import matches, select, shortage
from sandbox.rules.wording import army_text, force_text

mechanic = Mechanic("transports")
CAPACITY = mechanic.cite("transport.capacity")
LOAD = mechanic.cite("transport.load_en_route")
WHOLE_MOVE = mechanic.cite("transport.whole_move")
HOSTILE_ZONE = mechanic.cite("transport.not_in_hostile")
CONTESTED = mechanic.cite("move.contested_no_load")
COMBAT_LOAD = mechanic.cite("transport.combat_load")
ONE_TERRITORY = mechanic.cite("transport.one_territory")
UNLOADED = mechanic.cite("transport.unload_ends_turn")
RETREATED = mechanic.cite("transport.retreat_no_unload")
ALLIED = mechanic.cite("transport.allied")
NONCOMBAT = mechanic.cite("noncombat.transports")
ASSAULT = mechanic.cite("amphib.declare")


def is_light(state: State, unit: Unit) -> bool:
    return "light" in state.rules.unit_types[unit.kind].traits


@RuleFunction
def fits(state: State, ship: Unit, cargo: Sequence[Unit]) -> bool:
    """Whether a hold takes all this: at most one unit in it may be other than light."""
    hold = state.profile(ship).traits.get("hold", 0)
    return len(cargo) <= hold and (len(cargo) < 2 or sum([not is_light(state, unit) for unit in cargo]) <= 1)


def takes_passengers(state: State, ship: Unit) -> bool:
    """A warship with a `cabin` takes those whom `fits` allows, and is no transport otherwise."""
    traits = state.profile(ship).traits
    return "hold" in traits or "cabin" in traits


def transports_in(state: State, zone: str, power: str) -> list[Group]:
    hosts = hosts_of(state, power, zone)
    return [g for g in state.units(zone) if g[0].power in hosts and takes_passengers(state, g[0])]


@RuleFunction
def boarding_ban(state: State, unit: Unit, territory: str) -> Refusal | None:
    if unit.came_from:
        return Refusal(WHOLE_MOVE, "it has moved already, and boarding takes a whole move.")
    return start_ban(state, unit, territory)


def _spent_ban(state: State, ship: Unit, zone: str) -> Refusal | None:
    if attacking(state) or not ship.flags & (ACTED | DONE):
        return None
    if ship.flags & WITHDRAWN:
        return Refusal(RETREATED, f"the transport in {zone} retreated this turn.")
    return Refusal(NONCOMBAT, f"the transport in {zone} was used in the combat move or has fought.")


@RuleFunction
def zone_bars_loading(state: State, ship: Unit, zone: str) -> bool:
    return is_hostile(state, zone)


def was_hostile_before(state: State, zone: str, new_enemies: Sequence[str]) -> bool:
    """Whether the zone would be hostile without the wars that have just begun."""
    return any(blocks(state, unit) and unit.power not in new_enemies for unit, _ in enemies_in(state, zone))


@RuleFunction
def no_ship_reason(state: State, zone: str) -> Refusal:
    """Why no ship that the mover may use there has room."""
    if not transports_in(state, zone, state.power):
        return Refusal(CAPACITY, f"there is no transport in {zone}.")
    return Refusal(CAPACITY, f"the transports in {zone} do not have the room.")


@RuleFunction
def loading_ban(state: State, ship: Unit, zone: str) -> Refusal | None:
    """Why this ship can take nothing aboard here."""
    if ship.target:
        return Refusal(UNLOADED, f"the transport in {zone} has unloaded this turn.")
    if zone_bars_loading(state, ship, zone):
        return Refusal(
            CONTESTED if attacking(state) and not ship.came_from else HOSTILE_ZONE, f"{zone} is hostile."
        )
    if attacking(state) and not state.commands(ship):
        return Refusal(
            ALLIED, "units board an ally's transport in the noncombat move, and land in a later turn."
        )
    return _spent_ban(state, ship, zone)


@RuleFunction
def embark(state: State, territory: str, units: Sequence[Unit], zone: str, ship: Unit) -> Unit:
    """Put units on one ship, and return the ship as it now is."""
    loaded = ship.carrying((*ship.cargo, *(unit.flagged(BOARDED) for unit in units)))
    if attacking(state):
        loaded = loaded.flagged(ACTED)
    for unit in units:
        state.remove(territory, unit)
    state.swap(zone, ship, loaded)
    return loaded


def log_loading(state: State, groups: Sequence[Group], territory: str, zone: str) -> None:
    text = f"{state.power} loads {force_text(state, groups)} from {territory} in {zone}."
    log_route(state, groups, [territory, zone], text, LOAD, "load")


def load(state: State, army: Army, territory: str, zone: str, aboard: Sequence[str]) -> None:
    if zone not in state.board.neighbours[territory]:
        raise state.refuse(LOAD, f"{territory} does not border {zone}, so nothing can board there.")
    taken = select(
        state, army, state.own_units(territory), territory, lambda u: boarding_ban(state, u, territory)
    )
    groups = [(unit, count) for unit, count, _ in taken]
    for unit, count in sorted(groups, key=lambda each: is_light(state, each[0])):
        for _ in range(count):
            if isinstance(ship := _ship_for(state, unit, zone, aboard), Refusal):
                units = force_text(state, groups)
                raise state.refuse(ship.key, f"{units} in {territory} cannot board: {ship.reason}")
            embark(state, territory, [unit], zone, ship)
    log_loading(state, groups, territory, zone)


def _ship_for(state: State, unit: Unit, zone: str, aboard: Sequence[str]) -> Unit | Refusal:
    ships = [
        ship
        for ship, _ in transports_in(state, zone, state.power)
        if fits(state, ship, (*ship.cargo, unit)) and matches(state, ship, aboard)
    ]
    if usable := [ship for ship in ships if not loading_ban(state, ship, zone)]:
        # Own ships first, and the fullest of those, which keeps empty ones free for heavy units.
        return min(
            usable,
            key=lambda s: (
                not state.commands(s),
                "hold" not in state.profile(s).traits,
                -len(s.cargo),
                all(is_light(state, u) for u in s.cargo),
                -state.profile(s).traits.get("hold", 0),
            ),
        )
    return (loading_ban(state, ships[0], zone) if ships else None) or no_ship_reason(state, zone)


@RuleFunction
def shore_ban(state: State, unit: Unit, zone: str, territory: str) -> Refusal | None:
    """Why this unit cannot go ashore there, whatever ship it is on."""
    if territory not in state.board.land_neighbours[zone]:
        return Refusal(ONE_TERRITORY, f"{territory} is not a territory on the coast of {zone}.")
    if refusal := start_ban(state, unit, zone) or entry_ban(state, unit, zone, territory):
        return refusal
    if attacking(state) and not was_hostile(state, territory):
        return Refusal(COMBAT_LOAD, f"{territory} is not hostile. Land there in the noncombat move.")
    if not attacking(state) and is_hostile(state, zone):
        return Refusal(HOSTILE_ZONE, f"{zone} is hostile.")
    return None


@RuleFunction
def unloading_ban(state: State, ship: Unit, unit: Unit, zone: str, territory: str) -> Refusal | None:
    if ship.target not in ("", territory):
        return Refusal(ONE_TERRITORY, f"its transport has already unloaded into {ship.target}.")
    if ship.power != unit.power and unit.flags & BOARDED and not state.commands(ship):
        return Refusal(ALLIED, "it boarded an ally's transport this turn.")
    return _spent_ban(state, ship, zone) or shore_ban(state, unit, zone, territory)


def disembark(state: State, zone: str, ship: Unit, units: Sequence[Unit], territory: str) -> None:
    """Unload one ship. In the combat move the units stay aboard, named for the assault, until it begins."""
    cargo = list(ship.cargo)
    for unit in units:
        cargo.remove(unit)
        if attacking(state):
            cargo.append(replace(unit, mission="assault", target=territory))
        else:
            state.add(territory, replace(unit, flags=DONE, came_from=zone))
    flags = ship.flags | ACTED if attacking(state) else ship.flags
    state.swap(zone, ship, replace(ship.carrying(cargo), target=territory, flags=flags))


@RuleFunction
def report_landing(state: State, groups: Sequence[Group], zone: str, territory: str) -> None:
    units = force_text(state, groups)
    if attacking(state):
        text, key = f"{state.power} names {units} in {zone} for an assault on {territory}.", ASSAULT
    else:
        text, key = f"{state.power} unloads {units} from {zone} into {territory}.", NONCOMBAT
    manner = "assault" if attacking(state) else "unload"
    log_route(state, groups, [zone, territory], text, key, manner)


def cargo_of(state: State, ship: Unit) -> list[Unit]:
    """The mover's land units aboard that have no orders yet, those that boarded this turn first."""
    own = [u for u in ship.cargo if state.commands(u) and state.rules.domain[u.kind] == "land"]
    return sorted((unit for unit in own if not unit.mission), key=lambda unit: not unit.flags & BOARDED)


def share_of(units: Sequence[Unit], wanted: Counter[str]) -> list[Unit]:
    """As many of these units as are still wanted."""
    share: list[Unit] = []
    for unit in units:
        if sum(each.kind == unit.kind for each in share) < wanted[unit.kind]:
            share.append(unit)
    return share


def unload(state: State, army: Army, zone: str, territory: str, aboard: Sequence[str]) -> None:
    by_owner: dict[str, list[Selection]] = {}
    for selection in army:
        named = next((power for power in state.commanded if power in selection.notes), "")
        by_owner.setdefault(named, []).append(selection)
    for owner in sorted(by_owner, reverse=True):
        _unload(state, tuple(by_owner[owner]), owner, zone, territory, aboard)


def _unload(state: State, army: Army, owner: str, zone: str, territory: str, aboard: Sequence[str]) -> None:
    """Without an `owner`, the units may be those of any power under the mover's command."""

    def troops(ship: Unit) -> list[Unit]:
        return [unit for unit in cargo_of(state, ship) if owner in ("", unit.power)]

    wanted: Counter[str] = Counter()
    for selection in army:
        wanted[selection.kind] += selection.count
    landed: list[Group] = []
    while wanted.total():
        offers, refusal = [], None
        for ship, _ in state.units(zone):
            asked = [u for u in troops(ship) if wanted[u.kind] and matches(state, ship, aboard)]
            bans = {unit: unloading_ban(state, ship, unit, zone, territory) for unit in asked}
            refusal = refusal or next(filter(None, bans.values()), None)
            if units := share_of([unit for unit in asked if not bans[unit]], wanted):
                offers.append((ship, units))
        if not offers:
            missing = army_text(state.rules, wanted)
            aboard_now = [(u, n) for s, n in state.units(zone) for u in troops(s)]
            if not refusal:
                raise state.refuse(*shortage(state, missing, next(iter(wanted)), aboard_now, zone))
            raise state.refuse(refusal.key, f"{missing} in {zone} cannot land: {refusal.reason}")
        # Use as few ships as possible, and leave as little as possible on a ship that is then spent.
        ship, units = min(
            offers,
            key=lambda o: (not o[0].target, -len(o[1]), len(o[0].cargo), not o[1][0].flags & BOARDED),
        )
        disembark(state, zone, ship, units, territory)
        wanted -= Counter(unit.kind for unit in units)
        landed += [(unit, 1) for unit in units]
    report_landing(state, landed, zone, territory)
