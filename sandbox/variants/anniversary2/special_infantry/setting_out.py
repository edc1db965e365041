"""Ordering a commando raid: who goes, by which route, and against what.

A raider has the mission "commando". Ashore its `target` is the space it will return to, and aboard a
transport the territory it is bound for.
"""

from collections.abc import Callable, Iterator, Sequence

from msgspec.structs import replace

from sandbox.engine.mechanic import Mechanic, RuleFunction
from sandbox.engine.state import Refusal, State
from sandbox.model.errors import IllegalOrder
from sandbox.model.orders import Airlift, Ferry
from sandbox.model.units import Group, Unit, stacked, with_cargo
from sandbox.rules.accounts import log_route
from sandbox.rules.factories import facility_in
from sandbox.rules.movement import airlift, transports
from sandbox.rules.movement.combat_move import assaults, has_business, loose_ends
from sandbox.rules.movement.ferry import ferry
from sandbox.rules.movement.landing import will_fight
from sandbox.rules.movement.orders import legs_for, send
from sandbox.rules.relations import enemies_in, is_hostile
from sandbox.rules.selection import select
from sandbox.rules.wording import force_text, listed, notes_on
from sandbox.variants.anniversary2.special_infantry.orders import (
    AIMS,
    BOMBS,
    COMPLEX,
    GENERAL,
    GUN,
    CommandoRaid,
)

mechanic = Mechanic("anniversary2.commando_orders")
RAID = mechanic.cite("commando.raid")
ESCORTS = mechanic.cite("commando.escorts")
ROUTES = mechanic.cite("ruling.raid_routes")
TOTAL = mechanic.cite("ruling.raid_total")

MISSION = "commando"
ESCORT = "escort"
_WANTED = {COMPLEX: "complex", GENERAL: "general", BOMBS: "atomic bomb", GUN: "anti-ship gun"}


@RuleFunction
def possible_aims(state: State, target: str) -> set[str]:
    """What raiders would find in this hostile territory."""
    generals = any("general" in state.profile(unit).traits for unit, _ in enemies_in(state, target))
    return {
        aim for aim, there in ((COMPLEX, facility_in(state, target, "factory")), (GENERAL, generals)) if there
    }


@RuleFunction
def route_ban(state: State, aims: Sequence[str], by: str) -> Refusal | None:
    """Why a raid with these aims cannot come this way."""
    return None


def aims_of(state: State, target: str) -> tuple[str, ...]:
    return tuple(dict(state.turn_marked("commando raids", ())).get(target, ()))


def raided(state: State) -> list[str]:
    return [target for target, _ in state.turn_marked("commando raids", ())]


def is_commando(state: State, unit: Unit) -> bool:
    return "commando" in state.profile(unit).traits and unit.aim != ESCORT


def afloat(state: State, target: str) -> dict[str, list[Group]]:
    """The raiders on transports that are bound for this territory, by sea zone."""
    found = {
        zone: [
            (u, n)
            for ship, n in state.units(zone)
            for u in ship.cargo
            if (u.mission, u.target) == (MISSION, target)
        ]
        for zone in state.board.sea_neighbours[target]
    }
    return {zone: groups for zone, groups in found.items() if groups}


def raiders(state: State, target: str) -> list[Group]:
    """All the troops sent on the raid, wherever they are."""
    there = with_cargo(state.own_units(target))
    ashore = [g for g in there if g[0].mission == MISSION and state.rules.domain[g[0].kind] == "land"]
    return [*ashore, *(group for groups in afloat(state, target).values() for group in groups)]


def _aims(state: State, order: CommandoRaid) -> tuple[str, ...]:
    target = order.target
    if target in state.board.seas or not is_hostile(state, target):
        raise state.refuse(RAID, f"{target} is not a hostile territory.")
    possible, earlier = possible_aims(state, target), aims_of(state, target)
    if missing := [aim for aim in order.aims if aim not in possible]:
        raise state.refuse(TOTAL, f"{target} has no enemy {_WANTED[missing[0]]} to raid.")
    if not possible:
        raise state.refuse(TOTAL, f"{target} has nothing that commandos can raid.")
    aims = {*earlier, *order.aims} or {min(possible, key=AIMS.index)}
    if GUN in aims and len(aims) > 1:
        raise state.refuse(TOTAL, f"A raid on the gun in {target} can have no other aim.")
    if GUN not in aims:
        aims |= possible & {BOMBS}
    return tuple(sorted(aims, key=AIMS.index))


def _enlisted(state: State, unit: Unit, order: CommandoRaid, target: str) -> Unit:
    escorts = order.heroes_escort and "raid_escort" in state.profile(unit).traits
    return replace(unit, mission=MISSION, target=target, aim=ESCORT if escorts else "")


def _overland(state: State, order: CommandoRaid) -> None:
    source, target = order.source, order.target
    if source in state.board.seas or source not in state.board.neighbours[target]:
        raise state.refuse(RAID, f"Raiders walk only from a neighbouring territory, which {source} is not.")
    legs = legs_for(state, order.units, source, target, ())
    if any(leg.unit.came_from for leg in legs):
        raise state.refuse(RAID, f"Raiders set out from where they began the turn, not from {source}.")
    for leg in legs:
        state.swap(source, leg.unit, _enlisted(state, leg.unit, order, source), leg.number)
    send(
        state, [leg._replace(unit=_enlisted(state, leg.unit, order, source)) for leg in legs], MISSION, source
    )


def _by_parachute(state: State, order: CommandoRaid) -> None:
    source, target = order.source, order.target
    bombers = [kind for kind in state.rules.having("raid") if kind in airlift.carrier_kinds(state)]
    if not bombers:
        state.enforce(airlift.no_aircraft_reason(state))
    state.enforce(airlift.flight_ban(state, Unit(state.power, bombers[0]), source, target))
    taken = select(
        state,
        order.units,
        state.own_units(source),
        source,
        lambda unit: airlift.passenger_ban(state, unit, source, target),
    )
    for unit, count, _ in taken:
        state.swap(source, unit, _enlisted(state, unit, order, source), count)
    troops = [(_enlisted(state, unit, order, source), count) for unit, count, _ in taken]
    flight = Airlift(order.units, source, target, order.via)
    send(state, airlift.board(state, troops, flight, bombers), MISSION)


def _by_sea(state: State, order: CommandoRaid) -> None:
    """The crossing is found as for an assault, and those whom it names for one then become raiders."""
    target = order.target
    before = {zone: dict(stacked(troops)) for zone, troops in assaults(state).get(target, {}).items()}
    ferry(state, Ferry(((order.source, order.units),), target, order.via[-1] if order.via else ""))
    for zone, troops in assaults(state)[target].items():
        for unit, count in stacked(troops):
            for _ in range(count - before.get(zone, {}).get(unit, 0)):
                ship = next(each for each, _ in state.units(zone) if unit in each.cargo)
                cargo = list(ship.cargo)
                cargo[cargo.index(unit)] = _enlisted(state, unit, order, target)
                state.swap(zone, ship, ship.carrying(cargo))


_WAYS: dict[str, Callable[[State, CommandoRaid], None]] = {
    "land": _overland,
    "air": _by_parachute,
    "sea": _by_sea,
}


def _ways(state: State, order: CommandoRaid) -> list[str]:
    """The routes worth trying, with the one whose refusal would say most at the head."""
    board, source = state.board, order.source
    if order.by or source in board.seas or source in board.neighbours[order.target]:
        return [order.by or ("sea" if source in board.seas else "land")]
    has_bombers = airlift.idle_planes(state, source, state.rules.having("raid"))
    return ["air", "sea"] if has_bombers or not board.sea_neighbours[source] else ["sea"]


@mechanic.order(CommandoRaid, "combat_move")
def commando_raid(state: State, order: CommandoRaid) -> None:
    for selection in order.units:
        profile = state.profile(Unit(state.power, selection.kind))
        if not {"commando", "raid_escort"} & profile.traits.keys():
            raise state.refuse(ESCORTS, f"{profile.plural.capitalize()} cannot go on a commando raid.")
    aims, refusals = _aims(state, order), []
    for by in _ways(state, order):
        trial = state.trial()
        trial.mark_turn("sending raiders")
        try:
            trial.enforce(route_ban(trial, aims, by))
            _WAYS[by](trial, order)
        except IllegalOrder as refusal:
            refusals.append(refusal)
            continue
        state.adopt(trial)
        state.mark_turn("sending raiders", False)
        raids = dict(state.turn_marked("commando raids", ())) | {order.target: aims}
        state.mark_turn("commando raids", tuple(raids.items()))
        aimed_at = listed([f"the {_WANTED[aim]}" for aim in aims])
        state.log(
            "commando_raid", f"The raid on {order.target} aims at {aimed_at}.", RAID, space=order.target
        )
        return
    raise refusals[0]


@mechanic.amend(transports.report_landing)
def as_a_raid(
    base: Callable[..., None], state: State, groups: Sequence[Group], zone: str, territory: str
) -> None:
    if not state.turn_marked("sending raiders"):
        base(state, groups, zone, territory)
        return
    text = f"{state.power} names {force_text(state, groups)} in {zone} for a raid on {territory}."
    log_route(state, groups, [zone, territory], text, ROUTES, MISSION)


@mechanic.amend(has_business)
def ships_that_bring_raiders(base: Callable[..., bool], state: State, unit: Unit, space: str) -> bool:
    sails = state.rules.domain[unit.kind] == "sea"
    return base(state, unit, space) or (sails and any(space in afloat(state, each) for each in raided(state)))


@mechanic.amend(loose_ends)
def raids_need_commandos_and_calm_water(
    base: Callable[..., Iterator[Refusal]], state: State
) -> Iterator[Refusal]:
    yield from base(state)
    for target in raided(state):
        party = raiders(state, target)
        if party and not any(is_commando(state, unit) for unit, _ in party):
            yield Refusal(ESCORTS, f"The raid on {target} has escorts but no commando.")
        for zone in afloat(state, target):
            if will_fight(state, zone):
                yield Refusal(ROUTES, f"Raiders land before the sea battles, so {zone} must be free of one.")


@mechanic.amend(notes_on)
def told_from_the_army(base: Callable[..., tuple[str, ...]], state: State, unit: Unit) -> tuple[str, ...]:
    notes = base(state, unit)
    if unit.mission != MISSION:
        return notes
    return (*notes, "escort" if unit.aim == ESCORT else "raiding")
